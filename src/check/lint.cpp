// The spawn, the portals and the exits. The other files of the linter have the rest.
#include "check/problems.hpp"
#include "check/things.hpp"
#include "map/text.hpp"
#include "route/terrain.hpp"

#include <ledge/game/game.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ledge {
namespace detail {
namespace {

/// How far a character with its feet here has to be moved to fit, as a share of its shorter side.
double depth_in_solid(const Level& level, const Box& character) {
    const double side = std::min(character.w, character.h);
    const std::optional<Box> free = level.world.nearest_free(character, side);
    return free ? distance(free->feet(), character.feet()) / side : 1;
}

Origin spawn_origin(const Level& level) {
    const LevelObject* marker = level.settings().spawn ? nullptr : level.spawn_marker();
    return marker ? Origin{marker->layer, marker->object} : Origin{};
}

void lint_spawn(Problems& problems) {
    const Level& level = problems.level;
    const std::optional<Vec2> marked = level.report().spawn;
    if (!marked) return;
    const auto say = [&](std::string_view code, Severity severity, const std::string& fault) {
        const Origin origin = spawn_origin(level);
        problems.add(code, severity, origin, *marked,
                     (origin.layer ? "is a spawn " : "has its spawn ") + fault);
    };

    // A marker is seldom placed to the pixel, and the character is nudged out by so little.
    const Box character = character_at(level, *marked);
    if (const double depth = depth_in_solid(level, character); depth > 0.25) {
        say("spawn_in_solid", depth > 0.5 ? Severity::error : Severity::warning,
            fmt::format(
                "inside something solid, so the character starts at {}, {} instead; move it "
                "to where {} by {} px are free",
                level.spawn.x, level.spawn.y, character.w, character.h));
    }

    const double bottom = extent_of(level).bottom();
    Game game(level);
    for (int tick = 0; tick < 20 * level.settings().tick_rate && !game.finished(); ++tick) {
        game.step({});
        const auto death = std::ranges::find(game.events(), GameEvent::Type::die, &GameEvent::type);
        const bool dies = death != game.events().end();
        // With an open edge below, it would fall for ever.
        if (dies ? level.in_pit(death->box)
                 : game.box().y > bottom && level.settings().edges.bottom == Edge::open)
            return say("spawn_over_pit", Severity::error,
                       "over a pit; move it, or put ground under it");
        if (dies)
            return say("spawn_on_hazard", Severity::error,
                       "on or over something deadly; move it to safe ground");
        if (game.grounded() || game.level().address() != level.address()) return;
    }
}

class DoorLinter {
public:
    explicit DoorLinter(Problems& problems) : problems_(problems), level_(problems.level) {}

    void check(const Listed& door, Role role) {
        const Origin origin = level_.origin(door.part);
        if (!seen_.emplace(role, origin.layer, origin.object, origin.object ? 0 : origin.gid)
                 .second)
            return;
        const auto say = [&](std::string_view code, const std::string& fault) {
            problems_.add(code, Severity::error, origin, {door.box.x, door.box.y},
                          (role == Role::exit ? "is an exit " : "is a portal ") + fault);
        };
        const Level* level = &level_;
        if (const std::optional<MapAddress> map = level_.destination(origin)) {
            const Result<Level>& other = load(*map);
            if (!other) {
                return say(role == Role::exit ? "exit_to_nowhere" : "portal_to_nowhere",
                           "to a map that does not load (" + other.error().text() +
                               "), so it does nothing; correct its property \"map\"");
            }
            level = &*other;
        }
        if (role == Role::exit) return;
        const std::optional<Vec2> feet = level->arrival(origin);
        if (!feet) {
            return say("portal_to_nowhere",
                       "with no target, so it does nothing; give it a property \"target\" that "
                       "names an object" +
                           (level == &level_ ? "" : " of " + quote(level->map().name)));
        }
        const Box character = character_at(level_, *feet);
        if (depth_in_solid(*level, character) <= 0.5) return;
        say("portal_into_wall",
            fmt::format(
                "to {}, {}, which is inside something solid; move its target to where {} by "
                "{} px are free",
                feet->x, feet->y, character.w, character.h));
    }

private:
    const Result<Level>& load(const MapAddress& map) {
        auto found = maps_.find(map);
        if (found == maps_.end()) found = maps_.emplace(map, level_.load_linked(map)).first;
        return found->second;
    }

    Problems& problems_;
    const Level& level_;
    std::map<MapAddress, Result<Level>> maps_;
    std::set<std::tuple<Role, const MapLayer*, const MapObject*, Gid>> seen_;
};

} // namespace

std::vector<Problem> lint_within(const Level& level, const Allowance& time) {
    Problems problems(level, time);
    const std::vector<Sample> samples = samples_of(level);
    lint_spawn(problems);
    DoorLinter doors(problems);
    for (const Role role : {Role::portal, Role::exit}) {
        for (const Listed& door : list_parts(level, layer_of(role))) {
            if (!problems.is_out_of_time()) doors.check(door, role);
        }
    }
    lint_warnings(problems, samples);
    if (!problems.is_out_of_time()) lint_names(problems, samples);
    if (!problems.is_out_of_time()) lint_enclosure(problems);
    if (!problems.is_out_of_time()) lint_locks(problems);
    lint_seams(problems);
    return problems.in_order();
}

} // namespace detail

std::vector<Problem> lint_level(const Level& level) {
    return detail::lint_within(level, {});
}

} // namespace ledge
