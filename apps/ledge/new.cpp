// `ledge new`: a starter project. Either all of its files are written, or none.
#include "command.hpp"
#include "map/native_path.hpp"
#include "starter.hpp"
#include "write_file.hpp"

#include <filesystem>
#include <iostream>

namespace ledge::app {
namespace {

struct NewFlags {
    std::string folder;
    bool classic = false;
};

using detail::native_path;

/// Even a link that leads nowhere.
bool is_taken(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

/// Adds to `made` the file and each folder that it needed, outermost first.
std::optional<Diagnostic> create_file(const std::string& path, std::string_view bytes,
                                      std::vector<std::filesystem::path>& made) {
    std::filesystem::path folder;
    for (const std::filesystem::path& step : native_path(path).parent_path()) {
        folder /= step;
        std::error_code error;
        if (std::filesystem::is_directory(folder, error)) continue;
        if (std::filesystem::create_directory(folder, error)) made.push_back(folder);
        if (error) {
            return Diagnostic{detail::utf8_path(folder), 0,
                              "cannot make this folder: " + error.message()};
        }
    }
    if (auto problem = write_file(path, bytes)) return problem;
    made.push_back(native_path(path));
    return std::nullopt;
}

Exit make_project(const NewFlags& flags) {
    if (flags.folder.empty()) return fail({.message = "DIR is empty; for this folder, write ."});
    const Result<std::vector<StarterFile>> files = starter_files(flags.classic);
    if (!files) return fail(files.error());

    const std::string folder = flags.folder + (flags.folder.ends_with('/') ? "" : "/");
    for (const StarterFile& file : *files) {
        if (is_taken(native_path(folder + file.path)))
            return fail({folder + file.path, 0, "it is already there, so nothing was written"});
    }
    std::vector<std::filesystem::path> made;
    for (const StarterFile& file : *files) {
        const std::optional<Diagnostic> problem = create_file(folder + file.path, file.bytes, made);
        if (!problem) continue;
        for (; !made.empty(); made.pop_back()) {
            std::error_code ignored;
            std::filesystem::remove(made.back(), ignored);
        }
        return fail(*problem);
    }
    std::cout << "Made a project in " << printable(flags.folder) << ". In that folder:\n"
              << "  ledge play level.tmx                   plays the level\n"
                 "  tiled game.tiled-project               edits it\n"
                 "  cmake -B build && cmake --build build  makes main.cpp into build/game\n";
    return Exit::done;
}

} // namespace

Command new_command() {
    const auto flags = std::make_shared<NewFlags>();
    return {"new",
            "Make a starter project: a level, art, settings, a Tiled project and a small game",
            {{"DIR", "", "Where to make it; no file there is overwritten", &flags->folder, true},
             {"--classic", "", "Start from the classic scene, with buttons on the screen",
              &flags->classic}},
            [flags] { return make_project(*flags); }};
}

} // namespace ledge::app
