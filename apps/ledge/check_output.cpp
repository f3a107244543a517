// How `ledge check` says what it found.
#include "check.hpp"
#include "json.hpp"

#include <fmt/core.h>

namespace ledge::app {
namespace {

std::string_view severity_name(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

std::string json_place(std::optional<Vec2> at) {
    return fmt::format(R"("x": {}, "y": {})", at ? json(at->x) : "null", at ? json(at->y) : "null");
}

std::string json_problem(const Problem& problem) {
    const Diagnostic& said = problem.diagnostic;
    return fmt::format(
        R"({{"code": {}, "severity": "{}", "message": {}, {}, "file": {}, "line": {}}})",
        json_string(problem.code), severity_name(problem.severity), json_string(said.message),
        json_place(problem.at), json_string(said.file),
        said.line > 0 ? std::to_string(said.line) : "null");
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
    const std::string unreached = json_list(report.unreached, [](const Unreached& thing) {
        return fmt::format(R"({{"role": "{}", {}, "box": {}}})", name_of(thing.role),
                           json_place(Vec2{thing.box.x, thing.box.y}), json(thing.box));
    });
    const std::string traps = json_list(report.traps, [](const Trap& trap) {
        return fmt::format(R"({{{}, "box": {}}})", json_place(trap.feet), json(trap.box));
    });
    const std::string ignored = json_list(report.ignored, [](const IgnoredClass& kind) {
        return fmt::format(R"({{"class": {}, "count": {}}})", json_string(kind.name), kind.count);
    });
    return fmt::format(
        R"({{"map": {}, "verdict": "{}", "ticks": {}, "states": {}, "unreached": {}, )"
        R"("traps": {}, "complete": {}, "problems": {}, "ignored": {}}})"
        "\n",
        json_string(map), name_of(report.verdict),
        report.verdict == Verdict::beatable ? std::to_string(report.ticks) : "null", report.states,
        unreached, traps, report.complete, json_list(report.problems, json_problem), ignored);
}

std::string check_as_text(const std::string& map, const CheckReport& report, bool explore) {
    std::string text = printable(map) + ": " + verdict_text(report) + '\n';
    for (const Unreached& thing : report.unreached)
        text += fmt::format("  not reached: {} at {}, {}\n", name_of(thing.role), thing.box.x,
                            thing.box.y);
    for (const Trap& trap : report.traps)
        text +=
            fmt::format("  trap at {}, {}, within {}\n", trap.feet.x, trap.feet.y, json(trap.box));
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
