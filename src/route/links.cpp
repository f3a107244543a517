// Finds the jumps, drops and climbs between surfaces.
//
// From each surface it aims at every other in reach, from the nearest place first and in a few
// manners. A move is kept wherever it lands, unless one to that surface already starts close by.
#include "route/pilot.hpp"
#include "route/trials.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace ledge::detail {
namespace {

/// In columns. Links to one surface start at least this far apart.
constexpr int link_spacing = 10;

/// What it costs, in seconds, to stop at a move's start and set off again.
constexpr double stopping_time = 0.15;

struct Aim {
    std::uint32_t surface = 0;
    double distance = 0;
    PlaceNumber from = 0;
    PlaceNumber to = 0;
};

class SurfaceLinker {
public:
    SurfaceLinker(SideGraph& graph, Trials& trials, PlaceNumber first)
        : graph_(graph), trials_(trials), brief_(graph.brief), settings_(brief_.settings),
          on_ladder_(graph.places[first].on_ladder), surface_(graph.places[first].surface),
          first_link_(graph.links.size()), spacing_(brief_.spacing) {
        for (PlaceNumber place = first; place != no_number; place = graph.places[place].next)
            chain_.push_back(place);
    }

    void link() {
        for (const PlaceNumber place : chain_) link_in_column(place);
        for (const int way : {-1, 1}) walk_off(way);
        for (const Aim& aim : aims()) {
            if (!is_linked(aim.from, aim.surface)) try_all(aim.from, aim.to);
        }
        for (const int way : {-1, 1}) leap_blindly(way);
    }

private:
    [[nodiscard]] PlaceNumber end(int way) const {
        return way < 0 ? chain_.front() : chain_.back();
    }
    [[nodiscard]] Vec2 at(PlaceNumber place) const { return graph_.feet[place]; }

    [[nodiscard]] double run_up() const {
        return settings_.run_speed * settings_.acceleration_time / 2 + 5 * spacing_;
    }
    [[nodiscard]] bool is_near_end(PlaceNumber place, int way) const {
        return std::abs(at(end(way)).x - at(place).x) <= run_up();
    }

    [[nodiscard]] bool can_drop_through(PlaceNumber place) const {
        return on_ladder_ ||
               graph_.terrain.world.can_move(brief_.box_at(at(place)), Direction::down, 1,
                                             {settings_.blocked_by, {}, false});
    }

    /// More than it can cover on the way to something this much lower.
    [[nodiscard]] double reach(double down) const {
        const double top = settings_.jump_time / settings_.gravity_scale;
        const double height = settings_.jump_height / settings_.gravity_scale;
        const double drop = std::max(brief_.rise() + down, 0.0);
        const double falling = std::max(top * std::sqrt(drop / height),
                                        drop / std::max(settings_.max_fall_speed, 1.0) + top / 2);
        const double seconds = settings_.coyote_time + top * (1 + settings_.extra_jumps) + falling;
        return settings_.run_speed * seconds + 2 * spacing_;
    }

    /// For each place, the nearest one of every surface that might be reached from it.
    [[nodiscard]] std::vector<Aim> aims() const {
        std::vector<Aim> all;
        for (const PlaceNumber from : chain_) add_aims(from, all);
        std::ranges::sort(all, {}, [](const Aim& aim) {
            return std::tie(aim.distance, aim.surface, aim.from, aim.to);
        });
        return all;
    }

    void add_aims(PlaceNumber from, std::vector<Aim>& all) const {
        const double height = brief_.rise() + spacing_;
        const double depth = 3 * brief_.rise();
        const double farthest = reach(depth) + run_up();
        const bool drops = can_drop_through(from);
        std::map<std::uint32_t, Aim> nearest;
        const int last = brief_.column_at(at(from).x + farthest);
        for (int column = brief_.column_at(at(from).x - farthest); column <= last; ++column) {
            const auto [first, stop] =
                graph_.column(column, at(from).y - height, at(from).y + depth);
            for (PlaceNumber to = first; to < stop; ++to) {
                const Vec2 gap = at(to) - at(from);
                const std::uint32_t surface = graph_.places[to].surface;
                if (surface == surface_ || gap.y < -height || gap.y > depth) continue;
                const bool at_end = is_near_end(from, gap.x < 0 ? -1 : 1);
                const bool at_any_end = from == end(-1) || from == end(1);
                if (std::abs(gap.x) > reach(gap.y) + run_up() ||
                    (gap.y >= 0 && !at_end && !at_any_end && !drops))
                    continue;
                const Aim aim{surface, std::abs(gap.x) + std::abs(gap.y) / 2, from, to};
                Aim& known = nearest.try_emplace(surface, aim).first->second;
                if (aim.distance < known.distance) known = aim;
            }
        }
        for (const auto& [surface, aim] : nearest) all.push_back(aim);
    }

    /// Onto a ladder from a floor, and off it again.
    void link_in_column(PlaceNumber place) {
        const auto [first, stop] = graph_.column(brief_.column_at(at(place).x));
        for (const PlaceNumber other : {place - 1, place + 1}) {
            if (other >= first && other < stop && graph_.places[other].on_ladder != on_ladder_)
                attempt(place, trials_.plain(PathMove::climb, place, other), true);
        }
    }

    [[nodiscard]] double beyond(int way) const {
        return at(end(way)).x + way * (spacing_ + (on_ladder_ ? settings_.width : 0));
    }

    /// Goes one step past the end, and takes what comes.
    void walk_off(int way) {
        if (on_ladder_) return;
        Manoeuvre step = trials_.plain(PathMove::walk, end(way), end(way));
        step.via = step.aim.x = beyond(way);
        if (attempt(end(way), step)) return;
        step.move = PathMove::drop;
        attempt(end(way), step);
    }

    /// Finds what lies too far below to aim at.
    void leap_blindly(int way) {
        const PlaceNumber from = on_ladder_ ? chain_.back() : end(way);
        for (const int columns : {2, 4, 7, 11, 16, 24}) {
            Manoeuvre leap =
                trials_.plain(columns < 16 ? PathMove::drop : PathMove::jump, from, from);
            leap.via = leap.aim.x = beyond(way) + way * columns * spacing_;
            leap.hold = leap.max_ticks;
            leap.to_ladder = false;
            attempt(from, leap);
        }
        if (!can_drop_through(from)) return;
        Manoeuvre drop = trials_.plain(PathMove::drop, from, from);
        drop.through = true;
        drop.to_ladder = false;
        attempt(from, drop);
    }

    void try_all(PlaceNumber from, PlaceNumber to) {
        const std::uint32_t wanted = graph_.places[to].surface;
        std::vector<Manoeuvre> manners;
        if (at(to).y > at(from).y) add_drops(from, to, manners);
        add_jumps(from, to, 0, manners);
        if (settings_.extra_jumps > 0) add_jumps(from, to, settings_.extra_jumps, manners);
        for (const Manoeuvre& manner : manners) {
            if (attempt(from, manner) && is_linked(from, wanted)) return;
        }
    }

    void add_drops(PlaceNumber from, PlaceNumber to, std::vector<Manoeuvre>& manners) const {
        const Manoeuvre drop = trials_.plain(PathMove::drop, from, to);
        for (const int way : {-1, 1}) {
            const bool ahead = way * (drop.aim.x - at(end(way)).x) > 0;
            if (on_ladder_ ? !ahead : from != end(way)) continue;
            manners.push_back(drop);
            if (!ahead) manners.back().via = beyond(way);
        }
        if (!can_drop_through(from)) return;
        manners.push_back(drop);
        manners.back().through = true;
    }

    void add_jumps(PlaceNumber from, PlaceNumber to, int extra,
                   std::vector<Manoeuvre>& manners) const {
        Manoeuvre jump = trials_.plain(PathMove::jump, from, to);
        jump.extra_jumps = extra;
        jump.hold = jump.max_ticks;
        const Vec2 gap = jump.aim - jump.from;
        const auto add = [&]() -> Manoeuvre& { return manners.emplace_back(jump); };

        if (extra == 0 && std::abs(gap.x) < reach(gap.y) / 3 && -gap.y < settings_.jump_height / 2)
            add().hold =
                std::max(1, static_cast<int>(settings_.jump_time * settings_.tick_rate / 6));
        if (std::abs(gap.x) <= reach(gap.y)) add();
        if (gap.y < 0 && std::abs(gap.x) < reach(gap.y) / 2) {
            // Straight up first, so as not to hit the underside.
            Manoeuvre& up = add();
            up.via = jump.from.x;
            up.clear = jump.aim.y + settings_.height / 2;
        }
        if (on_ladder_) return;
        add_run_ups(jump, from, manners);
        for (const int out : {-1, 1}) {
            if (from != end(out) || gap.y >= 0 || std::abs(gap.x) > 2 * spacing_) continue;
            // Out and back, round the end of what is overhead.
            Manoeuvre& round = add();
            round.takeoff = jump.from.x + out * (settings_.width / 2 + spacing_ / 4);
            round.via = round.takeoff + out * spacing_ / 4;
            round.clear = jump.aim.y + settings_.height;
        }
    }

    void add_run_ups(Manoeuvre jump, PlaceNumber from, std::vector<Manoeuvre>& manners) const {
        const Vec2 gap = jump.aim - jump.from;
        const int way = gap.x < 0 ? -1 : 1;
        const double edge = at(end(way)).x;
        const auto add = [&](double takeoff) -> Manoeuvre& {
            jump.takeoff = takeoff;
            return manners.emplace_back(jump);
        };
        const bool off_the_end = is_near_end(from, way) && way * (jump.aim.x - edge) > 0;
        if (off_the_end && from != end(way)) add(edge + way * spacing_ / 4);
        // These do not brake for the near edge of where they land.
        jump.via = jump.aim.x += way * 2 * spacing_;
        if (off_the_end) add(jump.aim.x); // On the last tick of coyote time.

        // From short of the end: before a hazard, or at the top of a hill.
        const double takeoff = jump.from.x + way * (run_up() - 3 * spacing_);
        if (way * (edge - takeoff) < 0 || std::abs(gap.x) < reach(gap.y) / 2) return;
        add(takeoff);
        if (!off_the_end || brief_.options.avoid == 0) return;
        add(takeoff + way * spacing_ / 2);
        // Lower, for where there is a ceiling too.
        add(takeoff).hold = static_cast<int>(settings_.jump_time * settings_.tick_rate / 2) + 1;
    }

    [[nodiscard]] bool is_linked(PlaceNumber from, std::uint32_t surface) const {
        return std::ranges::any_of(
            std::span(graph_.links).subspan(first_link_), [&](const Link& link) {
                return graph_.places[link.to].surface == surface &&
                       distance(at(link.from), at(from)) < link_spacing * spacing_;
            });
    }

    [[nodiscard]] PlaceNumber landing(const Outcome& outcome) const {
        return outcome.safe ? graph_.place_at(outcome.end, outcome.on_ladder) : no_number;
    }

    /// Keeps the move if it leads somewhere new, and does so from a little to either side too.
    bool attempt(PlaceNumber from, Manoeuvre manoeuvre, bool even_if_linked = false) {
        const Outcome outcome = trials_.play(manoeuvre);
        const PlaceNumber to = landing(outcome);
        if (to == no_number) return false;
        const std::uint32_t surface = graph_.places[to].surface;
        if (surface == surface_ || (!even_if_linked && is_linked(from, surface))) return false;

        int ticks = outcome.ticks;
        const auto agrees = [&](double offset, int run) {
            const Outcome other = trials_.play(manoeuvre, offset, run);
            const PlaceNumber place = landing(other);
            ticks = std::max(ticks, other.ticks);
            return place != no_number && graph_.places[place].surface == surface;
        };
        if (!agrees(-3 * place_tolerance, 0) || !agrees(3 * place_tolerance, 0)) return false;
        const int way = sign_of(manoeuvre.via - manoeuvre.from.x);
        const double stride = settings_.run_speed / settings_.tick_rate;
        const bool runs = way != 0 && !on_ladder_ && agrees(0, way) &&
                          agrees(-way * stride / 2, way) && agrees(-way * stride, way);

        manoeuvre.run = runs ? way : 0;
        manoeuvre.max_ticks = 2 * ticks + settings_.tick_rate / 2;
        const double seconds = static_cast<double>(outcome.ticks) / settings_.tick_rate;
        graph_.links.push_back({from, to, seconds + (runs ? 0 : stopping_time), manoeuvre});
        return true;
    }

    SideGraph& graph_;
    Trials& trials_;
    const SideBrief& brief_;
    const PlatformerSettings& settings_;
    bool on_ladder_;
    std::uint32_t surface_;
    std::size_t first_link_;
    double spacing_;
    std::vector<PlaceNumber> chain_;
};

} // namespace

void link_surfaces(SideGraph& graph, Trials& trials) {
    for (PlaceNumber place = 0; place < graph.feet.size(); ++place) {
        if (graph.places[place].previous == no_number) SurfaceLinker(graph, trials, place).link();
    }
    std::vector<std::vector<Link>> by_place(graph.places.size());
    for (const Link& link : std::exchange(graph.links, {})) by_place[link.from].push_back(link);
    for (PlaceNumber place = 0; place < graph.places.size(); ++place) {
        graph.places[place].first_link = static_cast<std::uint32_t>(graph.links.size());
        graph.links.insert(graph.links.end(), by_place[place].begin(), by_place[place].end());
    }
}

} // namespace ledge::detail
