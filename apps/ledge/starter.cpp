#include "starter.hpp"

#include "player/shared/assets.hpp"

#include <ledge/map/load.hpp>

namespace ledge::app {
namespace {

/// A file of the project, and the one in Ledge's sources that it is made from.
struct StarterCopy {
    std::string path;
    std::string source;
    /// Text to replace, so that it finds the art in its new place.
    std::vector<std::pair<std::string_view, std::string_view>> edits;
};

void add_art(std::vector<StarterCopy>& copies, const std::string& folder,
             std::initializer_list<std::string> names) {
    const std::string from = "assets/" + folder + "/";
    for (const std::string& name : names) copies.push_back({"art/" + name, from + name});
}

std::vector<StarterCopy> usual_copies() {
    std::vector<StarterCopy> copies{
        {"level.tmx", "starter/level.tmx", {{"../assets/islands/", "art/"}}},
        {"ledge.toml", "starter/ledge.toml", {{"../assets/classic/", "art/"}}},
        {"main.cpp", "starter/game.cpp"},
        {"balloons.hpp", "starter/balloons.hpp"}};
    add_art(copies, "islands",
            {"tiles.tsx", "tiles.png", "raft.tsx", "raft.png", "props.tsx", "props.png", "sky.png",
             "far_peaks.png", "cloud_sea.png"});
    return copies;
}

std::vector<StarterCopy> classic_copies() {
    std::vector<StarterCopy> copies{
        {"level.tmx",
         "assets/classic/classic.tmx",
         {{"../art/", ""}, {"source=\"", "source=\"art/"}}},
        {"ledge.toml", "assets/classic/ledge.toml", {{"hero.png", "art/hero.png"}}},
        {"main.cpp", "starter/classic.cpp"}};
    add_art(copies, "art", {"tiles.tsx", "tiles.png", "clouds.png"});
    add_art(copies, "classic", {"sky.png", "far_hills.png", "near_hills.png"});
    add_art(copies, "player",
            {"left.png", "left_pressed.png", "right.png", "right_pressed.png", "jump.png",
             "jump_pressed.png"});
    return copies;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

} // namespace

Result<std::vector<StarterFile>> starter_files(bool classic) {
    std::vector<StarterCopy> copies = classic ? classic_copies() : usual_copies();
    add_art(copies, "classic", {"hero.png"});
    copies.push_back({"game.tiled-project", "starter/game.tiled-project", {{"../", ""}}});
    // Without a session, Tiled 1.8 ignores a project that is named on its command line.
    copies.push_back({"game.tiled-session", "starter/game.tiled-session"});
    if (classic) copies.back().edits = {{"\"y\": 820", "\"y\": 168"}}; // Where Tiled looks first.
    copies.push_back({".gitignore", "starter/gitignore"});
    for (const std::string name : {"README.md", "CMakeLists.txt", "loading.hpp", "window.hpp"})
        copies.push_back({name, "starter/" + name});
    for (const char* path : {"tiled/ledge.js", "tiled/ledge-types.xml"})
        copies.push_back({path, path});

    constexpr std::string_view assets_folder = "assets/";
    const MemoryFiles assets = player::asset_files();
    const MemoryFiles sources = starter_sources();
    const std::size_t limit = LoadLimits{}.file_bytes;
    std::vector<StarterFile> files;
    for (const StarterCopy& copy : copies) {
        Result<std::string> bytes =
            copy.source.starts_with(assets_folder)
                ? assets.read(copy.source.substr(assets_folder.size()), limit)
                : sources.read(copy.source, limit);
        if (!bytes) return bytes.error();
        for (const auto& [from, to] : copy.edits) replace_all(*bytes, from, to);
        files.push_back({copy.path, *std::move(bytes)});
    }
    return files;
}

} // namespace ledge::app
