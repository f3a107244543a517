#include "map/paths.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

bool is_slash(char c) {
    return c == '/' || c == '\\';
}

/// The length of "/", "//", "C:/" or "file:///" at the start.
std::size_t root_length(std::string_view path) {
    std::size_t length = 0;
    while (length < path.size() && (path[length] | 0x20) >= 'a' && (path[length] | 0x20) <= 'z')
        ++length;
    const bool has_scheme =
        length + 1 < path.size() && path[length] == ':' && is_slash(path[length + 1]);
    length = has_scheme ? length + 1 : 0;
    while (length < path.size() && is_slash(path[length])) ++length;
    return length;
}

} // namespace

bool is_absolute(std::string_view path) {
    return root_length(path) > 0;
}

std::vector<std::string_view> parts_of(std::string_view path) {
    std::vector<std::string_view> parts;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find_first_of("/\\"));
        if (!part.empty() && part != ".") parts.push_back(part);
        path.remove_prefix(std::min(path.size(), part.size() + 1));
    }
    return parts;
}

std::string normal_path(std::string_view path) {
    std::string out(path.substr(0, root_length(path)));
    std::ranges::replace(out, '\\', '/');
    std::vector<std::string_view> kept;
    for (const std::string_view part : parts_of(path.substr(out.size()))) {
        if (part == ".." && !kept.empty() && kept.back() != "..")
            kept.pop_back();
        else if (part != ".." || out.empty())
            kept.push_back(part);
    }
    for (const std::string_view part : kept) out.append(part).append("/");
    if (!kept.empty()) out.pop_back();
    return out;
}

std::string join_path(std::string_view folder, std::string_view path) {
    if (folder.empty() || is_absolute(path)) return normal_path(path);
    return normal_path(std::string(folder).append(folder.ends_with('/') ? "" : "/").append(path));
}

std::string folder_of(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    if (slash == std::string_view::npos) return "";
    return std::string(path.substr(0, std::max(slash, root_length(path))));
}

std::string file_name_of(std::string_view path) {
    return std::string(path.substr(path.rfind('/') + 1));
}

std::string stem_of(std::string_view path) {
    const std::string name = file_name_of(path);
    return name.substr(0, name.rfind('.'));
}

} // namespace ledge::detail
