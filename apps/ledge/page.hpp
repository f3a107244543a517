// Puts a level into the web player's page.
#pragma once

#include "export_files.hpp"

namespace ledge::app {

/// One of `web::player_files`. In a build without them, the error says how to get them.
[[nodiscard]] Result<std::string> player_file(const std::string& name);

/// `head` is HTML, and `title` is text.
[[nodiscard]] Result<std::string> page_of(const web::Bundle& bundle, std::string_view title,
                                          const std::string& head);

/// For a page with no icon, so that the browser asks for none.
inline constexpr const char* no_icon = R"(<link rel="icon" href="data:,">)";

/// Replaces the first `mark`, which must be there.
void fill_in(std::string& text, std::string_view mark, const std::string& filling);

} // namespace ledge::app
