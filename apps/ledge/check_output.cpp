// How `ledge check` says what it found.
#include "check.hpp"
#include "json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledge::app {
namespace {

std::string_view severity_name(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

Json problem_json(const Problem& problem) {
    const Diagnostic& said = problem.diagnostic;
    return Json::object({{"code", problem.code},
                         {"severity", severity_name(problem.severity)},
                         {"message", said.message},
                         {"x", problem.at ? problem.at->x : Json()},
                         {"y", problem.at ? problem.at->y : Json()},
                         {"file", said.file},
                         {"line", said.line > 0 ? said.line : Json()}});
}

Json unreached_json(const Unreached& thing) {
    return Json::object({{"role", name_of(thing.role)},
                         {"x", thing.box.x},
                         {"y", thing.box.y},
                         {"box", thing.box}});
}

Json trap_json(const Trap& trap) {
    return Json::object({{"x", trap.feet.x}, {"y", trap.feet.y}, {"box", trap.box}});
}

Json ignored_json(const IgnoredClass& kind) {
    return Json::object({{"class", kind.name}, {"count", kind.count}});
}

/// What ended a search early, and what to do about it.
std::string_view limit_met(SearchStatus status) {
    if (status == SearchStatus::out_of_memory) return "memory ran out; raise --memory";
    if (status == SearchStatus::out_of_states)
        return "the budget ran out; raise --states, or give --seconds";
    return "time ran out; raise --seconds";
}

std::string verdict_text(const CheckReport& report) {
    switch (report.verdict) {
    case Verdict::beatable:
        return fmt::format("beatable, in {} ticks ({} states tried)", report.ticks, report.states);
    case Verdict::no_route:
        if (report.proved) return "no_route, proved: no input gets to an exit";
        return fmt::format("no_route, at the search's resolution: all {} states were tried",
                           report.states);
    case Verdict::undecided: break;
    case Verdict::no_exit:
        return "no_exit: give an object the class \"exit\" to have the level proved";
    }
    return fmt::format("undecided after {} states: {}", report.states, limit_met(report.status));
}

/// Null for the map that was named.
Json map_json(const std::optional<MapAddress>& map) {
    if (!map) return {};
    return Json::object({{"file", map->file}, {"level", map->level}});
}

std::string place_text(Vec2 feet, const std::optional<MapAddress>& map) {
    const std::string place =
        fmt::format("{}, {}", std::round(feet.x) + 0.0, std::round(feet.y) + 0.0);
    return map ? place + " in " + printable(map->level.empty() ? map->file : map->level) : place;
}

Json dead_end_json(const DeadEnd& end) {
    return Json::object({{"cause", name_of(end.cause)},
                         {"message", end.text},
                         {"x", end.feet.x},
                         {"y", end.feet.y},
                         {"box", end.box},
                         {"map", map_json(end.map)}});
}

Json margin_json(const Margin& margin) {
    return Json::object({{"ticks", margin.ticks},
                         {"at_tick", margin.at_tick},
                         {"x", margin.feet.x},
                         {"y", margin.feet.y},
                         {"map", map_json(margin.map)}});
}

Json remedy_json(const Remedy& remedy) {
    return Json::object({{"set", remedy.set}, {"message", remedy.text}});
}

struct Assumption {
    std::string_view code;
    std::string text;
};

/// What a verdict may be wrong by, though the search is right.
std::vector<Assumption> assumptions_of(const CheckResult& result) {
    const Level& level = *result.level;
    std::vector<Assumption> all;
    if (result.report.verdict == Verdict::undecided || result.report.verdict == Verdict::no_exit)
        return all;
    for (const Assumption& guess : {Assumption{"guess_view", "a guessed view"},
                                    {"guess_ground", "guessed ground"},
                                    {"guess_spawn", "a guessed spawn"},
                                    {"guess_exit", "a guessed exit"},
                                    {"guess_hazard", "guessed hazards"},
                                    {"guess_role", "guessed roles"}}) {
        if (std::ranges::count(level.report().warnings, guess.code, &Diagnostic::code) > 0)
            all.push_back(guess);
    }
    if (level.settings().character == CharacterSettings{})
        all.push_back({"default_character", "a character that nobody set"});
    if (!result.report.ignored.empty())
        all.push_back({"ignored_objects", "objects that were ignored"});
    return all;
}

std::string margin_text(const CheckResult& result, const Margin& margin) {
    const double seconds = 1.0 * margin.ticks / result.level->settings().tick_rate;
    const std::string shortfall = margin.ticks < result.least_margin
                                      ? fmt::format(", and {} were asked for", result.least_margin)
                                      : "";
    if (4 * (margin.ticks + 1) > result.level->settings().tick_rate && shortfall.empty())
        return fmt::format("  every change of buttons has {} ticks or more to be made in\n",
                           margin.ticks);
    return fmt::format(
        "  the tightest moment is at {}, on tick {}: it allows {} {} ({:.0f} ms){}\n",
        place_text(margin.feet, margin.map), margin.at_tick, margin.ticks,
        margin.ticks == 1 ? "tick" : "ticks", 1000 * seconds, shortfall);
}

/// The lines that say why, and what would help.
std::string reasons_text(const CheckResult& result) {
    const CheckReport& report = result.report;
    std::string text;
    if (const auto& end = report.dead_end)
        text +=
            fmt::format("  it gets as far as {}: {}\n", place_text(end->feet, end->map), end->text);
    for (const Remedy& remedy : result.remedies)
        text += fmt::format("  it can be finished {}: --set {}\n", remedy.text, remedy.set);
    if (report.margin) text += margin_text(result, *report.margin);
    const std::vector<Assumption> assumptions = assumptions_of(result);
    for (const Assumption& one : assumptions)
        text += (&one == assumptions.data() ? "  this rests on " : "; ") + one.text;
    return assumptions.empty() ? text : text + '\n';
}

} // namespace

std::string check_as_json(const CheckResult& result) {
    const CheckReport& report = result.report;
    const Json all =
        Json::object({{"map", result.map},
                      {"verdict", name_of(report.verdict)},
                      {"ticks", report.verdict == Verdict::beatable ? report.ticks : Json()},
                      {"states", report.states},
                      {"unreached", Json::list(report.unreached, unreached_json)},
                      {"traps", Json::list(report.traps, trap_json)},
                      {"complete", report.complete},
                      {"problems", Json::list(report.problems, problem_json)},
                      {"ignored", Json::list(report.ignored, ignored_json)},
                      {"proved", report.proved},
                      {"dead_end", report.dead_end ? dead_end_json(*report.dead_end) : Json()},
                      {"remedies", Json::list(result.remedies, remedy_json)},
                      {"margin", report.margin ? margin_json(*report.margin) : Json()},
                      {"rests_on", Json::list(assumptions_of(result),
                                              [](const Assumption& one) { return one.code; })}});
    return all.text() + '\n';
}

std::string check_as_text(const CheckResult& result) {
    const CheckReport& report = result.report;
    const bool explore = result.explored;
    std::string text =
        printable(result.map) + ": " + verdict_text(report) + '\n' + reasons_text(result);
    for (const Unreached& thing : report.unreached)
        text += fmt::format("  not reached: {} at {}, {}\n", name_of(thing.role), thing.box.x,
                            thing.box.y);
    for (const Trap& trap : report.traps)
        text += fmt::format("  trap at {}, {}, within {}\n", trap.feet.x, trap.feet.y,
                            Json(trap.box).text());
    if (explore && !report.complete) {
        text += fmt::format("  what is not reached and the traps are not complete: {}\n",
                            limit_met(report.status));
    } else if (explore) {
        text += report.unreached.empty() && report.traps.empty()
                    ? "  all is reached, and there are no traps\n"
                    : "  these lists are complete\n";
    }
    for (const IgnoredClass& kind : report.ignored) {
        text += &kind == report.ignored.data() ? "  ignored, having no role: " : ", ";
        text += fmt::format("{} ({})", printable(kind.name), kind.count);
    }
    return report.ignored.empty() ? text : text + '\n';
}

std::string problems_as_text(const CheckReport& report) {
    std::string text;
    for (const Problem& problem : report.problems) {
        text += fmt::format("{}: {} [{}]\n", severity_name(problem.severity),
                            printable(problem.diagnostic.text()), problem.code);
    }
    return text;
}

} // namespace ledge::app
