// The files that settings name.
#pragma once

#include "level/settings/setting_table.hpp"

namespace ledge::app {

struct SettingPath {
    std::string key;
    std::string path;
};

/// Of a settings table, keeps the paths that are set.
struct PathKeys {
    std::vector<SettingPath> found;

    void path(const std::string& key, const std::string& value) {
        if (!value.empty()) found.push_back({key, value});
    }
    static void whole(const auto&... /*field*/) {}
    static void number(const auto&... /*field*/) {}
    static void point(const auto&... /*field*/) {}
    static void frames(const auto&... /*field*/) {}
    static void flag(const auto&... /*field*/) {}
};

[[nodiscard]] inline std::vector<SettingPath> paths_in(const Settings& settings) {
    PathKeys keys;
    detail::other_keys(keys, settings);
    return keys.found;
}

} // namespace ledge::app
