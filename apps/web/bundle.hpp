// What `ledge export` puts into a page. Only the player of the same build reads it.
#pragma once

#include <ledge/level/level.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::web {

/// A level's files, and how to load it from them.
struct Bundle {
    std::string map;
    std::string level;
    std::vector<std::string> set;
    std::vector<std::string> solid;
    std::map<std::string, std::string> files;

    [[nodiscard]] std::string bytes() const;
    /// Nothing if the bytes are cut short.
    [[nodiscard]] static std::optional<Bundle> from(std::string_view bytes);

    [[nodiscard]] MemoryFiles reader() const;
    [[nodiscard]] LevelOptions options(const FileReader& reader) const;

    bool operator==(const Bundle&) const = default;
};

/// "page.html", "player.wasm" and "worker.js", or nothing in a build without the web player.
[[nodiscard]] MemoryFiles player_files();

} // namespace ledge::web
