#include "route/trials.hpp"

#include "geometry/boxes.hpp"
#include "route/pilot.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

/// In pixels, kept from whatever is to be avoided.
constexpr double clearance = 0.25;

PlatformerSettings senseless(PlatformerSettings settings) {
    settings.senses = 0;
    return settings;
}

} // namespace

Trials::Trials(SideGraph& graph, const EarlierTrials& earlier)
    : graph_(graph), earlier_(earlier), brief_(graph.brief), world_(graph.terrain.world),
      fresh_(world_, brief_.area.centre(), senseless(brief_.settings)), character_(fresh_),
      body_(world_.body(fresh_.body()).value_or(Body{})) {}

Manoeuvre Trials::plain(PathMove move, PlaceNumber from, PlaceNumber to) const {
    const PlatformerSettings& settings = brief_.settings;
    const Vec2 start = graph_.feet[from];
    const Vec2 aim = graph_.feet[to];
    const double fall = brief_.area.h / std::max(settings.max_fall_speed, 1.0);
    const double seconds = std::min(4 + 4 * settings.jump_time + fall, 60.0);
    return {.move = move,
            .from_ladder = graph_.places[from].on_ladder,
            .to_ladder = graph_.places[to].on_ladder,
            .max_ticks = static_cast<int>(seconds * settings.tick_rate),
            .from = start,
            .takeoff = start.x,
            .via = aim.x,
            .clear = start.y,
            .aim = aim};
}

bool Trials::holds(Vec2 feet, bool on_ladder) {
    return begin(feet, on_ladder);
}

Outcome Trials::play(const Manoeuvre& manoeuvre, double offset, int run) {
    FlatMap<Outcome>& outcomes = *graph_.outcomes;
    Hash key;
    manoeuvre.hash_into(key);
    key.add(offset).add(run);
    if (const Outcome* known = outcomes.find(key.value())) return *known;
    const Outcome* old = earlier_.outcomes ? earlier_.outcomes->find(key.value()) : nullptr;
    if (old && earlier_.stands(old->swept)) return outcomes[key.value()] = *old;

    Outcome outcome;
    bool ready = begin(manoeuvre.from, manoeuvre.from_ladder);
    if (ready && run == 0) {
        ready = settle(manoeuvre.from + Vec2{offset, 0});
    } else if (ready) {
        const Filter filter{brief_.settings.blocked_by, character_.body()};
        const Motion back =
            world_.walk(character_.box(), {offset, 0}, filter, brief_.settings.max_slope);
        ready = character_.transfer(world_, world_, back.box.feet()) &&
                character_.set_velocity({run * brief_.settings.run_speed, 0});
    }
    outcome.safe = ready && fly(manoeuvre, outcome.ticks) && brake();
    outcome.end = character_.box().feet();
    outcome.on_ladder = character_.state().climbing;
    // The controller feels about for corners, steps and the middle of a ladder.
    const PlatformerSettings& settings = brief_.settings;
    outcome.swept = grown(swept_, settings.corner_allowance + settings.step_height +
                                      2 * brief_.spacing + std::abs(offset));
    return outcomes[key.value()] = outcome;
}

bool Trials::begin(Vec2 feet, bool on_ladder) {
    swept_ = brief_.box_at(feet);
    character_ = fresh_;
    world_.set_body(character_.body(), body_);
    if (world_.overlap(swept_, {brief_.settings.blocked_by, character_.body()}) ||
        !character_.teleport(world_, feet) || !step({.climb = on_ladder ? -0.5 : 0}))
        return false;
    return on_ladder ? character_.state().climbing : character_.state().grounded;
}

bool Trials::step(const PlatformerInput& input) {
    const Box before = character_.box();
    character_.step(world_, input);
    const Box passed = around(before, character_.box());
    swept_ = around(swept_, passed);
    const Box& view = brief_.view;
    if (passed.x < view.x || passed.right() > view.right() || passed.y < view.y ||
        passed.bottom() > view.bottom())
        return false;
    const Filter harm{brief_.options.avoid, character_.body()};
    if (harm.mask == 0 || !world_.overlap(grown(passed, clearance), harm)) return true;
    // Having met nothing, it went straight, and may have passed a corner.
    if (!character_.contacts().empty()) return false;
    const Motion line =
        world_.sweep(grown(before, clearance), character_.box().feet() - before.feet(), harm);
    return !line.hit() && !line.embedded;
}

/// Comes to rest there, or as near as a wall allows.
bool Trials::settle(Vec2 feet) {
    for (int tick = 0; tick < brief_.settings.tick_rate; ++tick) {
        const Pilot pilot(world_, character_);
        if (pilot.rests_at(feet)) break;
        if (!pilot.supported() || !step(pilot.make_for(feet))) return false;
        if (character_.box().feet() == pilot.feet()) break;
    }
    return Pilot(world_, character_).supported();
}

bool Trials::fly(const Manoeuvre& manoeuvre, int& ticks) {
    Flight flight;
    while (true) {
        const Pilot pilot(world_, character_);
        ticks = flight.ticks;
        if (pilot.is_over(manoeuvre, flight))
            return pilot.supported() && flight.ticks < manoeuvre.max_ticks;
        if (!step(pilot.fly(manoeuvre, flight))) return false;
        const bool too_low = character_.box().bottom() > manoeuvre.aim.y + brief_.settings.height;
        if (character_.state().bumped && too_low && manoeuvre.extra_jumps == 0) return false;
    }
}

/// A landing is no good if it skids off again.
bool Trials::brake() {
    for (int tick = 0; tick < 5 * brief_.settings.tick_rate; ++tick) {
        const PlatformerState& state = character_.state();
        if (state.climbing || !state.grounded || state.velocity.x == 0)
            return state.climbing || state.grounded;
        if (!step({})) return false;
    }
    return false;
}

} // namespace ledge::detail
