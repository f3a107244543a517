// `ledge init`: a ledge.toml that states all that was guessed about some maps.
#include "command.hpp"
#include "level/level_data.hpp"
#include "level/settings/stating.hpp"
#include "map/native_path.hpp"
#include "map/paths.hpp"
#include "player/shared/assets.hpp"
#include "write_file.hpp"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <set>

namespace ledge::app {
namespace {

struct InitFlags {
    std::vector<std::string> maps;
    MapFlags each;
    bool print = false;
};

/// The nearest folder that holds them all.
std::filesystem::path folder_around(const std::vector<std::string>& maps) {
    std::optional<std::filesystem::path> around;
    for (const std::string& map : maps) {
        std::error_code ignored;
        const auto folder = std::filesystem::absolute(detail::native_path(map), ignored)
                                .lexically_normal()
                                .parent_path();
        std::filesystem::path common;
        for (auto a = folder.begin(), b = (around ? *around : folder).begin();
             a != folder.end() && b != (around ? *around : folder).end() && *a == *b; ++a, ++b)
            common /= *a;
        around = common;
    }
    std::error_code ignored;
    return std::filesystem::proximate(around.value_or("."), ignored);
}

/// Each map, and then all that they lead to. Those are read as a game would come to them.
Result<std::vector<Level>> levels_of(const InitFlags& flags) {
    std::vector<Level> levels;
    std::set<MapAddress> seen;
    for (const std::string& map : flags.maps) {
        if (player::built_in_level(map))
            return Diagnostic{map, 0, "a built-in level has its settings already"};
        MapFlags one = flags.each;
        one.map = map;
        Result<Level> level = load(one);
        if (!level) return level.error();
        if (seen.insert(level->address()).second) levels.push_back(*std::move(level));
    }
    for (std::size_t i = 0; i < levels.size(); ++i) {
        for (const MapAddress& address : levels[i].linked_maps()) {
            Result<Level> next =
                seen.insert(address).second ? levels[i].load_linked(address) : Diagnostic{};
            if (next && (next->address() == address || seen.insert(next->address()).second))
                levels.push_back(*std::move(next));
        }
    }
    return levels;
}

Exit init(const InitFlags& flags) {
    const Result<std::vector<Level>> levels = levels_of(flags);
    if (!levels) return fail(levels.error());
    const std::string text =
        detail::stated_settings(*levels, std::min(flags.maps.size(), levels->size()));
    if (flags.print) {
        std::cout << text;
        return Exit::done;
    }
    const std::filesystem::path path =
        (folder_around(flags.maps) / "ledge.toml").lexically_normal();
    const std::string name = detail::utf8_path(path);
    const std::string instead = ", so nothing was written; --print shows what would have been";
    std::error_code ignored;
    if (std::filesystem::exists(std::filesystem::symlink_status(path, ignored)))
        return fail({name, 0, "it is already there" + instead});
    for (const std::string& map : flags.maps) {
        // A new one would hide it, or be hidden by it.
        if (const std::string other = detail::nearest_settings_file({}, map); !other.empty())
            return fail(
                {other, 0,
                 std::string("it already holds the settings of ").append(map).append(instead)});
    }
    if (const auto problem = write_file(name, text)) return fail(*problem);
    std::cout << "Wrote " << printable(name)
              << ". Correct what it says, and run `ledge play` to try it.\n";
    return Exit::done;
}

} // namespace

Command init_command() {
    const auto flags = std::make_shared<InitFlags>();
    return {
        "init", "Write a ledge.toml that states every guess about some maps, ready to edit",
        with_map_options({{"MAP", "", "Tiled maps or worlds, or LDtk projects", &flags->maps, true},
                          {"--print", "", "Print it, and write no file", &flags->print}},
                         flags->each),
        [flags] { return init(*flags); }};
}

} // namespace ledge::app
