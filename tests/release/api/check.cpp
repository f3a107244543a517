// The released interface of `check`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/check/check.hpp>
#include <ledge/check/lint.hpp>
#include <ledge/check/overlay.hpp>

namespace ledge::released {

void check_check() {
    static_assert(numbered_from_zero<Severity, std::uint8_t>({Severity::warning, Severity::error}));
    static_assert(std::copyable<Problem>);
    expect_fields("Problem", field<std::string>(&Problem::code),
                  field<Severity>(&Problem::severity, Severity::warning),
                  field<Diagnostic>(&Problem::diagnostic),
                  field<std::optional<Vec2>>(&Problem::at));
    static_assert(std::copyable<IgnoredClass>);
    expect_fields("IgnoredClass", field<std::string>(&IgnoredClass::name),
                  field<std::size_t>(&IgnoredClass::count, 0));
    static_assert(numbered_from_zero<Verdict, std::uint8_t>(
        {Verdict::beatable, Verdict::no_route, Verdict::undecided, Verdict::no_exit}));
    static_assert(std::copyable<CheckOptions>);
    expect_fields("CheckOptions", field<bool>(&CheckOptions::explore, false),
                  field<std::size_t>(&CheckOptions::max_states, SearchOptions{}.max_states),
                  field<std::size_t>(&CheckOptions::max_bytes, SearchOptions{}.max_bytes));
    static_assert(std::copyable<Unreached>);
    expect_fields("Unreached", field<Role>(&Unreached::role, Role::pickup),
                  field<Box>(&Unreached::box));
    static_assert(std::copyable<Trap>);
    expect_fields("Trap", field<Vec2>(&Trap::feet), field<Box>(&Trap::box));
    static_assert(std::copyable<CheckReport>);
    expect_fields("CheckReport", field<Verdict>(&CheckReport::verdict, Verdict::undecided),
                  field<SearchStatus>(&CheckReport::status, SearchStatus::running),
                  field<std::size_t>(&CheckReport::states, 0),
                  field<std::vector<ScriptRun>>(&CheckReport::route),
                  field<std::int64_t>(&CheckReport::ticks, 0),
                  field<std::vector<std::vector<Vec2>>>(&CheckReport::trail),
                  field<std::vector<Box>>(&CheckReport::ground),
                  field<std::vector<Unreached>>(&CheckReport::unreached),
                  field<std::vector<Trap>>(&CheckReport::traps),
                  field<bool>(&CheckReport::complete, false),
                  field<std::vector<Problem>>(&CheckReport::problems),
                  field<std::vector<IgnoredClass>>(&CheckReport::ignored));
    static_assert(std::movable<LevelCheck>);
}

// Compiled and linked, but never run.
void call_check() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<bool>(some<const Problem&>() == some<const Problem&>());
    gives<std::vector<Problem>>(lint_level(some<const Level&>()));
    gives<bool>(some<const IgnoredClass&>() == some<const IgnoredClass&>());
    gives<std::vector<IgnoredClass>>(ignored_classes(some<const Level&>()));
    gives<std::string_view>(name_of(some<Verdict>()));
    gives<bool>(some<const Unreached&>() == some<const Unreached&>());
    gives<bool>(some<const Trap&>() == some<const Trap&>());
    gives<LevelCheck>(LevelCheck(some<const Game&>()));
    gives<LevelCheck>(LevelCheck(some<const Game&>(), some<const CheckOptions&>()));
    gives<LevelCheck>(LevelCheck(some<LevelCheck&&>()));
    gives<LevelCheck&>(some<LevelCheck&>() = some<LevelCheck&&>());
    gives<bool>(some<LevelCheck&>().advance());
    gives<bool>(some<LevelCheck&>().advance(some<std::size_t>()));
    gives<std::size_t>(some<const LevelCheck&>().states());
    gives<CheckReport>(some<const LevelCheck&>().report());
    draw_check(some<const CheckReport&>(), some<const Viewport&>(), some<std::vector<Quad>&>());
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
