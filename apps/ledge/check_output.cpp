// How `ledge check` says what it found.
#include "check.hpp"
#include "json.hpp"

#include <fmt/format.h>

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
    case Verdict::no_route: return fmt::format("no_route: all {} states were tried", report.states);
    case Verdict::undecided: break;
    case Verdict::no_exit:
        return "no_exit: give an object the class \"exit\" to have the level proved";
    }
    return fmt::format("undecided after {} states: {}", report.states, limit_met(report.status));
}

} // namespace

std::string check_as_json(const std::string& map, const CheckReport& report) {
    const Json all =
        Json::object({{"map", map},
                      {"verdict", name_of(report.verdict)},
                      {"ticks", report.verdict == Verdict::beatable ? report.ticks : Json()},
                      {"states", report.states},
                      {"unreached", Json::list(report.unreached, unreached_json)},
                      {"traps", Json::list(report.traps, trap_json)},
                      {"complete", report.complete},
                      {"problems", Json::list(report.problems, problem_json)},
                      {"ignored", Json::list(report.ignored, ignored_json)}});
    return all.text() + '\n';
}

std::string check_as_text(const std::string& map, const CheckReport& report, bool explore) {
    std::string text = printable(map) + ": " + verdict_text(report) + '\n';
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
