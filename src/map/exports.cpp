#include "map/exports.hpp"

#include "map/text.hpp"

#include <algorithm>

namespace ledge::detail {

void unwrap_javascript(std::string& text) {
    if (!trim(text).starts_with("(function")) return;
    // The JSON is the first thing to start a line with a brace, which is how Tiled finds it too.
    const std::size_t first = text.find("\n{");
    const std::size_t last = text.find_last_not_of(" \t\r\n);");
    if (first == std::string::npos) return;
    text.resize(last + 1);
    std::replace_if(
        text.begin(), text.begin() + static_cast<std::ptrdiff_t>(first),
        [](char c) { return !is_space(c); }, ' ');
}

std::string name_other_format(std::string_view text) {
    if (text.starts_with("return") && text.find("luaversion") != std::string_view::npos) {
        return "this is Tiled's Lua export, which Ledge does not read: open the .tmx or .tmj file "
               "that it was exported from";
    }
    if (text.find(',') != std::string_view::npos &&
        text.find_first_not_of("0123456789,- \t\r\n") == std::string_view::npos) {
        return "this is a CSV export, which has only cells: open the Tiled map or the LDtk project "
               "that it was exported from";
    }
    return "the file is neither XML nor JSON, so it is not from Tiled or LDtk";
}

} // namespace ledge::detail
