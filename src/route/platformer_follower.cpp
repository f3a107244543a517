// A follower knows only its next link. It plans again after each, and whenever anything changes.
#include "base/access.hpp"
#include "route/pilot.hpp"
#include "route/side_graph.hpp"

#include <ledge/collision/state.hpp>

#include <algorithm>

namespace ledge {

using detail::no_number;

/// One tick of one follower.
class PlatformerFollower::Tick {
public:
    Tick(PlatformerFollower& follower, const detail::SideGraph& graph, const Platformer& character)
        : me_(follower), graph_(graph), character_(character),
          pilot_(graph.terrain.world, character) {}

    PlatformerInput steer(Vec2 target) {
        const bool moved = detail::distance(std::exchange(me_.last_feet_, pilot_.feet()),
                                            pilot_.feet()) > detail::place_tolerance;
        me_.idle_ticks_ = moved ? 0 : std::min(me_.idle_ticks_ + 1, 1'000'000);
        if (std::exchange(me_.ground_, graph_.terrain.fingerprint) != graph_.terrain.fingerprint) {
            me_.link_ = me_.shunned_ = none;
            if (me_.phase_ != Phase::manoeuvre) me_.phase_ = Phase::unplanned;
        }
        me_.status_ = FollowStatus::on_the_way;
        if (character_.state().stunned) me_.phase_ = Phase::unplanned;
        if (me_.phase_ == Phase::manoeuvre && !pilot_.is_over(me_.manoeuvre_, me_.flight_))
            return pilot_.fly(me_.manoeuvre_, me_.flight_);

        const bool on_ladder = character_.state().climbing;
        const detail::PlaceNumber here =
            pilot_.supported() ? graph_.place_at(pilot_.feet(), on_ladder) : no_number;
        if (me_.phase_ == Phase::manoeuvre) judge_landing(here);
        if (here == no_number) return find_footing();

        friction_ = graph_.places[here].friction;
        const detail::PlaceNumber goal = graph_.place_for(target);
        if (me_.phase_ == Phase::unplanned || goal != me_.goal_ ||
            graph_.places[here].surface != me_.surface_)
            plan(here, goal);
        if (me_.phase_ == Phase::approach) return approach();
        if (me_.phase_ == Phase::last_stretch && goal != no_number) return finish(target);
        me_.status_ = FollowStatus::no_path;
        return pilot_.make_for(graph_.feet[here], friction_);
    }

private:
    void judge_landing(detail::PlaceNumber here) {
        me_.phase_ = Phase::unplanned;
        if (me_.link_ >= graph_.links.size()) return;
        const bool went_well =
            here != no_number &&
            graph_.places[here].surface == graph_.places[graph_.links[me_.link_].to].surface;
        if (!went_well && me_.careful_) me_.shunned_ = me_.link_;
        me_.careful_ = !went_well;
    }

    /// Falling, or on something that the paths do not know: makes for the nearest place below.
    PlatformerInput find_footing() {
        me_.phase_ = Phase::unplanned;
        const detail::PlaceNumber place = graph_.place_for(pilot_.feet());
        if (place == no_number) {
            if (!pilot_.supported()) return nearest_landing();
            me_.status_ = FollowStatus::no_path;
            return {};
        }
        PlatformerInput input = pilot_.make_for(graph_.feet[place]);
        if (graph_.places[place].on_ladder && !character_.state().climbing) input.climb = -1;
        return unstick(input, graph_.feet[place]);
    }

    /// Over a pit: the place that asks for the steepest fall.
    [[nodiscard]] PlatformerInput nearest_landing() const {
        const int middle = graph_.brief.column_at(pilot_.feet().x);
        std::optional<Vec2> best;
        double least = 0;
        for (int column = middle - 16; column <= middle + 16; ++column) {
            const auto [first, end] = graph_.column(column);
            for (detail::PlaceNumber place = first; place < end; ++place) {
                const Vec2 gap = graph_.feet[place] - pilot_.feet();
                const double slant = std::abs(gap.x) / std::max(gap.y, 1.0);
                if (gap.y < 0 || (best && slant >= least)) continue;
                least = slant;
                best = graph_.feet[place];
            }
        }
        return best ? pilot_.make_for(*best) : PlatformerInput{};
    }

    void plan(detail::PlaceNumber here, detail::PlaceNumber goal) {
        me_.goal_ = goal;
        me_.surface_ = graph_.places[here].surface;
        me_.link_ = none;
        const auto hops = goal == no_number ? std::nullopt : graph_.way(here, goal, me_.shunned_);
        me_.phase_ = hops ? Phase::last_stretch : Phase::waiting;
        if (!hops) return;
        const auto hop = std::ranges::find_if(*hops, [](detail::Hop h) { return h.link != none; });
        if (hop == hops->end()) return;
        me_.phase_ = Phase::approach;
        me_.link_ = hop->link;
        me_.manoeuvre_ = graph_.links[hop->link].manoeuvre;
    }

    PlatformerInput approach() {
        const detail::Manoeuvre& next = me_.manoeuvre_;
        const double gap = std::abs(next.from.x - pilot_.feet().x);
        const bool running = !me_.careful_ && pilot_.runs_toward(next);
        const bool near_enough =
            me_.idle_ticks_ > patience() / 2 && detail::distance(next.from, pilot_.feet()) < 1;
        if (pilot_.rests_at(next.from) || near_enough || (running && gap <= pilot_.stride())) {
            me_.phase_ = Phase::manoeuvre;
            me_.flight_ = {};
            return pilot_.fly(next, me_.flight_);
        }
        if (running) return {.move = static_cast<double>(next.run)};
        return unstick(pilot_.make_for(next.from, friction_));
    }

    PlatformerInput finish(Vec2 target) {
        const detail::Place& goal = graph_.places[me_.goal_];
        Vec2 end = graph_.feet[me_.goal_];
        // It is safe to go between two places of a surface, but not beyond the last.
        const auto x_of = [&](detail::PlaceNumber place) {
            return place == no_number ? end.x : graph_.feet[place].x;
        };
        end.x = std::clamp(target.x, x_of(goal.previous), x_of(goal.next));
        const Vec2 gap = end - pilot_.feet();
        if (std::abs(gap.x) > 1 || (goal.on_ladder && std::abs(gap.y) > 1))
            return unstick(pilot_.make_for(end, friction_));
        me_.status_ = FollowStatus::arrived;
        me_.idle_ticks_ = 0;
        return pilot_.make_for(end, friction_);
    }

    [[nodiscard]] int patience() const { return character_.settings().tick_rate / 2; }

    /// Something that the paths do not know is in the way, such as a body: it hops.
    PlatformerInput unstick(PlatformerInput input, std::optional<Vec2> landing = std::nullopt) {
        if (me_.idle_ticks_ <= patience() || character_.memory().jump_held) return input;
        me_.idle_ticks_ = 0;
        const Vec2 feet = pilot_.feet();
        const double over = feet.x + detail::sign_of(input.move) * 3 * graph_.brief.spacing;
        const bool has_ground = graph_.place_at({over, feet.y}, false) != no_number;
        const Vec2 aim = landing.value_or(Vec2{has_ground ? over : feet.x, feet.y});
        const int ticks = 8 * patience() + 1;
        me_.manoeuvre_ = {.move = PathMove::jump,
                          .hold = ticks,
                          .max_ticks = ticks,
                          .from = feet,
                          .takeoff = feet.x,
                          .via = aim.x,
                          .clear = feet.y,
                          .aim = aim};
        me_.phase_ = Phase::manoeuvre;
        me_.link_ = none;
        me_.flight_ = {};
        return pilot_.fly(me_.manoeuvre_, me_.flight_);
    }

    PlatformerFollower& me_;
    const detail::SideGraph& graph_;
    const Platformer& character_;
    detail::Pilot pilot_;
    double friction_ = 1;
};

PlatformerInput PlatformerFollower::steer(const PlatformerPaths& paths, const Platformer& character,
                                          Vec2 target) {
    return Tick(*this, *detail::Access::data(paths), character).steer(target);
}

void PlatformerFollower::visit_state(Archive& archive) {
    detail::Manoeuvre& m = manoeuvre_;
    archive(phase_, status_, careful_, idle_ticks_, ground_, goal_, surface_, link_, shunned_);
    archive(last_feet_, m.move, m.from_ladder, m.to_ladder, m.through, m.run, m.hold);
    archive(m.extra_jumps, m.max_ticks, m.from, m.takeoff, m.via, m.clear, m.aim, flight_);
    const auto [least, most] = std::minmax({idle_ticks_, m.run, m.hold, m.extra_jumps, m.max_ticks,
                                            flight_.ticks, flight_.jumps, flight_.held});
    const double sum = m.from.length() + m.aim.length() + std::abs(m.takeoff) + std::abs(m.via) +
                       std::abs(m.clear);
    archive.expect(phase_ <= Phase::manoeuvre && least >= -1 && most <= 1'000'000'000 &&
                   sum <= 10 * max_coordinate);
}

void PlatformerFollower::hash_into(Hash& hash) const {
    hash.add(static_cast<int>(phase_)).add(careful_).add(idle_ticks_).add(ground_).add(goal_);
    hash.add(surface_).add(link_).add(shunned_).add(last_feet_.x).add(last_feet_.y);
    if (phase_ != Phase::approach && phase_ != Phase::manoeuvre) return;
    manoeuvre_.hash_into(hash);
    hash.add(flight_.ticks).add(flight_.jumps).add(flight_.held);
    hash.add(flight_.left).add(flight_.cleared);
}

} // namespace ledge
