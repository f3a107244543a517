// `ledge export`: one page, or an app, that plays a level in a browser.
#include "command.hpp"
#include "guard.hpp"
#include "map/native_path.hpp"
#include "page.hpp"
#include "player/shared/assets.hpp"
#include "web_app.hpp"
#include "write_file.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <iostream>

namespace ledge::app {
namespace {

struct ExportFlags {
    MapFlags map;
    std::string output;
    std::string app;
    std::string name;
    std::string icon;
};

Result<std::vector<std::string>> export_paths(const ExportFlags& flags) {
    if (flags.output.empty() == flags.app.empty())
        return Diagnostic{.message = "give one of -o, for a page, and --app, for an app's folder; "
                                     "see `ledge export --help`"};
    if (flags.app.empty() && !flags.icon.empty())
        return Diagnostic{.message = "only an app has an icon, so --icon needs --app"};
    if (flags.app.empty()) return std::vector{flags.output};
    if (std::optional<Diagnostic> refusal = refuse_other_site(flags.app)) return *refusal;
    std::vector<std::string> paths;
    paths.reserve(app_file_names.size());
    for (const char* name : app_file_names) paths.push_back(fmt::format("{}/{}", flags.app, name));
    return paths;
}

Result<std::vector<std::string>>
export_contents(const ExportFlags& flags, const player::Player& player, const web::Bundle& bundle) {
    const std::string& name = flags.name.empty() ? player.game().level().map().name : flags.name;
    if (flags.app.empty()) {
        const Result<std::string> page = page_of(bundle, name, no_icon);
        if (!page) return page.error();
        return std::vector{*page};
    }
    const Result<Image> icon =
        flags.icon.empty() ? icon_of(player) : player::read_image(DiskFiles(), flags.icon);
    if (!icon) return icon.error();
    return app_files(bundle, name, *icon);
}

Exit export_page(const ExportFlags& flags) {
    const Result<std::vector<std::string>> paths = export_paths(flags);
    if (!paths) return fail(paths.error());
    const std::optional<Level> level = open_level(flags.map);
    if (!level) return Exit::bad_input;
    if (const auto refusal = guard_outputs(*paths, flags.map, flags.icon)) return fail(*refusal);
    if (const Result<std::string> page = player_file("page.html"); !page) return fail(page.error());

    const Result<player::Player> player = player::Player::make(*level, *source_of(flags.map).files);
    if (!player) return fail(player.error());
    if (!report_warnings(player->warnings(), flags.map.strict)) return Exit::bad_input;
    const Result<Gathered> gathered = gather_files(flags.map);
    if (!gathered) return fail(gathered.error());
    if (!report_warnings(gathered->warnings, flags.map.strict)) return Exit::bad_input;
    const auto contents = export_contents(flags, *player, gathered->bundle);
    if (!contents) return fail(contents.error());

    // If this fails, so does the first file, which says why.
    std::error_code ignored;
    if (!flags.app.empty())
        std::filesystem::create_directories(detail::native_path(flags.app), ignored);
    std::size_t size = 0;
    for (std::size_t i = 0; i < paths->size(); ++i) {
        if (const auto problem = write_file((*paths)[i], (*contents)[i])) return fail(*problem);
        size += (*contents)[i].size();
    }
    std::cerr << fmt::format("Wrote {}: {} {}, {} kB\n", printable(flags.output + flags.app),
                             gathered->maps, gathered->maps == 1 ? "map" : "maps",
                             (size + 999) / 1000);
    return Exit::done;
}

} // namespace

Command export_command() {
    const auto flags = std::make_shared<ExportFlags>();
    return {"export", "Write a web page or an app that plays a level, on phones too",
            with_map_options(
                {map_argument(flags->map),
                 {"-o,--output", "FILE.html", "The page to write", &flags->output},
                 {"--app", "DIR", "Instead, write an app that phones can install", &flags->app},
                 {"--name", "TEXT", "The title; by default, the map's name", &flags->name},
                 {"--icon", "FILE.png", "The app's icon; by default, the character at its spawn",
                  &flags->icon}},
                flags->map),
            [flags] { return export_page(*flags); },
            "The page holds the player, the level, its art and the maps that it leads to.\n"
            "An app installs, and plays with no network, once it is served over HTTPS."};
}

} // namespace ledge::app
