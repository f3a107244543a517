// A quick walk over JSON before it is parsed, so that a file which is over a limit or cut short
// is refused before its tree takes any memory.
#pragma once

#include "map/document.hpp"

namespace ledge::detail {

void survey_json(Document& document, const LoadLimits& limits);

/// If the array under `key`, whose items start at `items`, is one of cells: the text of those.
/// The text must end in a zero byte.
[[nodiscard]] std::string_view cells_in_array(std::string_view key, const char* items);

} // namespace ledge::detail
