// What the editors export, which people try to open in place of what they save.
#pragma once

#include <string>
#include <string_view>

namespace ledge::detail {

/// Tiled's JavaScript export is its JSON inside a call. This blanks the call, and keeps the lines
/// and offsets. Any other text stays as it is.
void unwrap_javascript(std::string& text);

/// For text that is neither XML nor JSON: what it is instead, and what to do.
[[nodiscard]] std::string name_other_format(std::string_view text);

} // namespace ledge::detail
