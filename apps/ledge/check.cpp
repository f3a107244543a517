// `ledge check`: lints levels and searches for a way through each.
#include "check.hpp"

#include "command.hpp"
#include "guard.hpp"
#include "json.hpp"
#include "write_file.hpp"

#include <ledge/check/overlay.hpp>
#include <ledge/draw/raster.hpp>
#include <ledge/game/replay.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <future>
#include <iostream>
#include <thread>

namespace ledge::app {
namespace {

using Clock = std::chrono::steady_clock;

struct CheckFlags {
    MapFlags map;
    std::vector<std::string> maps;
    std::string replay;
    std::string picture;
    bool json = false;
    bool explore = false;
    std::optional<double> seconds;
    std::optional<double> states;
    std::optional<double> memory;
    std::optional<double> jobs;
    std::optional<double> margin;
};

/// All that is to be said of one map, so that maps checked together are told of in order.
struct Checked {
    Exit status = Exit::done;
    std::string out;
    std::string errors;

    void fail(const Diagnostic& error) {
        status = Exit::bad_input;
        errors += "error: " + printable(error.text()) + '\n';
    }
};

std::optional<std::string> usage_problem(const CheckFlags& flags) {
    if (flags.maps.size() > 1 && !(flags.replay.empty() && flags.picture.empty()))
        return "--replay and --picture take one map";
    const auto is_within = [](std::optional<double> value, double least, double most) {
        return !value || (*value >= least && *value <= most);
    };
    if (flags.seconds == 0 || !is_within(flags.seconds, 0, 1e9)) return "--seconds must be above 0";
    if (!is_within(flags.states, 1, 2e9)) return "--states must be from 1 to 2,000,000,000";
    if (!is_within(flags.memory, 1, 1e9)) return "--memory must be at least 1 MB";
    if (!is_within(flags.jobs, 1, 1024)) return "--jobs must be from 1 to 1024";
    if (!is_within(flags.margin, 1, 60)) return "--margin must be from 1 to 60 ticks";
    return std::nullopt;
}

CheckOptions budget_of(const CheckFlags& flags) {
    constexpr std::size_t most = ~std::size_t{0} / 2;
    CheckOptions options{.explore = flags.explore, .forgiving = flags.margin.has_value()};
    if (flags.seconds) options.max_states = most;
    if (flags.states) options.max_states = static_cast<std::size_t>(*flags.states);
    if (flags.memory)
        options.max_bytes =
            static_cast<std::size_t>(std::min(*flags.memory * 0x1p20, static_cast<double>(most)));
    return options;
}

CheckReport report_of(const LevelCheck& check, const CheckFlags& flags) {
    CheckReport report = check.report();
    for (Problem& problem : report.problems) {
        if (flags.map.strict) problem.severity = Severity::error;
    }
    return report;
}

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// The share of the time that has gone.
std::function<double()> spent_since(Clock::time_point start, const CheckFlags& flags) {
    return
        [start, seconds = flags.seconds] { return seconds ? seconds_since(start) / *seconds : 0; };
}

/// `has_told` is set if the search is a long one, and so has printed the problems.
CheckReport search(const Game& game, const std::string& map, const CheckFlags& flags,
                   Clock::time_point start, bool& has_told) {
    LevelCheck check(game, budget_of(flags), spent_since(start, flags));
    double next_word = 2;
    while (check.advance(64)) {
        const double seconds = seconds_since(start);
        if (flags.seconds && seconds >= *flags.seconds) break;
        if (seconds < next_word) continue;
        // They may say why there is no route, so they should not have to wait for the verdict.
        if (!has_told) std::cerr << problems_as_text(report_of(check, flags));
        has_told = true;
        next_word = seconds + std::clamp(seconds / 2, 2.0, 30.0);
        std::cerr << fmt::format("{}: searching, {} states in {:.0f} s\n", printable(map),
                                 check.states(), seconds);
    }
    return report_of(check, flags);
}

std::optional<Diagnostic> write_picture(const std::string& path, const Level& level,
                                        const CheckReport& report) {
    // A map whose ground has no picture would show a route through nothing.
    const bool is_bare = std::ranges::none_of(level.map().tilesets, [](const Tileset& tileset) {
        return !tileset.image || tileset.image->bytes;
    });
    Result<RenderedMap> picture =
        render_map(level.map(), {.collision = is_bare ? &level.world : nullptr});
    if (!picture) return picture.error();
    Image& image = picture->image;
    const Viewport viewport{picture->origin, image.width(), image.height()};
    std::vector<Quad> quads;
    draw_check(report, viewport, quads);
    rasterise(quads, Pictures{}, viewport, image);
    const Result<std::string> png = encode_png(image);
    if (!png) return Diagnostic{path, 0, png.error().message};
    return write_file(path, *png);
}

Checked check_one(const std::string& map, const CheckFlags& flags) {
    const Clock::time_point start = Clock::now();
    Checked checked;
    MapFlags source = flags.map;
    source.map = map;
    const Result<Level> level = load(source);
    if (!level) {
        checked.fail(level.error());
        if (flags.json)
            checked.out =
                Json::object({{"map", map}, {"error", level.error().text()}}).text() + '\n';
        return checked;
    }

    if (const auto refusal = guard_outputs({flags.replay, flags.picture}, source)) {
        checked.fail(*refusal);
        return checked;
    }

    const Game game(*level);
    bool has_told = false;
    CheckResult result{map, &*level,       search(game, map, flags, start, has_told),
                       {},  flags.explore, static_cast<int>(std::ceil(flags.margin.value_or(0)))};
    const CheckReport& report = result.report;
    result.remedies =
        find_remedies(source, *level, report.verdict, budget_of(flags), spent_since(start, flags));
    const bool is_forgiving = (report.margin ? report.margin->ticks : 0) >= result.least_margin;
    const bool passes =
        ((report.verdict == Verdict::beatable && is_forgiving) ||
         report.verdict == Verdict::no_exit) &&
        std::ranges::count(report.problems, Severity::error, &Problem::severity) == 0;
    checked = {passes ? Exit::done : Exit::no,
               flags.json ? check_as_json(result) : check_as_text(result),
               has_told ? "" : problems_as_text(report)};

    if (!flags.replay.empty() && report.verdict != Verdict::beatable) {
        checked.errors +=
            "warning: there is no route, so " + printable(flags.replay) + " is not written\n";
    } else if (!flags.replay.empty()) {
        if (const auto problem =
                write_file(flags.replay, Replay::record(game, report.route).text()))
            checked.fail(*problem);
    }
    if (!flags.picture.empty()) {
        if (const auto problem = write_picture(flags.picture, *level, report))
            checked.fail(*problem);
    }
    return checked;
}

Exit check_all(const CheckFlags& flags) {
    if (const std::optional<std::string> problem = usage_problem(flags))
        return fail({.message = *problem + "; see `ledge check --help`"});

    std::vector<std::packaged_task<Checked()>> tasks;
    std::vector<std::future<Checked>> results;
    for (const std::string& map : flags.maps) {
        tasks.emplace_back([&] { return check_one(map, flags); });
        results.push_back(tasks.back().get_future());
    }
    // Each search may take all of its memory, so there are few unless more are asked for.
    const auto jobs = static_cast<std::size_t>(
        flags.jobs.value_or(std::clamp(std::thread::hardware_concurrency(), 1U, 4U)));
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers;
    while (workers.size() < std::min(jobs, tasks.size())) {
        workers.push_back(std::async(std::launch::async, [&] {
            for (std::size_t i = next++; i < tasks.size(); i = next++) tasks[i]();
        }));
    }

    Exit status = Exit::done;
    for (std::future<Checked>& result : results) {
        const Checked checked = result.get();
        std::cerr << checked.errors;
        std::cout << checked.out << std::flush;
        status = std::max(status, checked.status);
    }
    return status;
}

} // namespace

Command check_command() {
    const auto flags = std::make_shared<CheckFlags>();
    return {
        "check", "Lint levels, and prove that they can be finished or that they cannot",
        with_map_options(
            {{"MAP", "", "Tiled maps or worlds, LDtk projects, or names of built-in levels",
              &flags->maps, true},
             {"--json", "", "Print one line of JSON for each map", &flags->json},
             {"--replay", "FILE", "Write the route as a replay", &flags->replay},
             {"--picture", "FILE.png", "Draw the route, the reachable ground and the problems",
              &flags->picture},
             {"--explore", "", "Go on, to list what cannot be reached and the traps",
              &flags->explore},
             {"--margin", "N",
              "Find the most forgiving route, and fail if its tightest moment allows under N ticks",
              &flags->margin},
             {"--seconds", "N", "A budget in time for each map, in place of the one in states",
              &flags->seconds},
             {"--states", "N", "The budget in states for each map (default 5000000)",
              &flags->states},
             {"--memory", "MB", "The most that each check may take (default 1024)", &flags->memory},
             {"--jobs", "N", "How many maps to check at once (default: one a core, up to 4)",
              &flags->jobs}},
            flags->map),
        [flags] { return check_all(*flags); },
        "The verdict is beatable, no_route, undecided or no_exit.\n"
        "It exits with 1 for no_route, for undecided, for too small a margin, and for a problem "
        "that is an error."};
}

} // namespace ledge::app
