// Ledge's paths are UTF-8. On Windows, a path made from char would be read in the system's code
// page.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ledge::detail {

[[nodiscard]] inline std::filesystem::path native_path(std::string_view path) {
    return std::u8string(path.begin(), path.end());
}

/// With forward slashes.
[[nodiscard]] inline std::string utf8_path(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace ledge::detail
