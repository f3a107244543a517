// Finds where a character can be, joins those places into surfaces, and looks them up.
#include "route/pilot.hpp"
#include "route/trials.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <ranges>

namespace ledge::detail {
namespace {

/// Nearer than this, in pixels, two heights are one place.
constexpr double same_height = 0.5;

/// Appends the height of each face on these layers that the character could come down on at `x`.
void find_floors(const SideGraph& graph, double x, Layers mask, std::vector<double>& heights) {
    const SideBrief& brief = graph.brief;
    constexpr double thin = 1.0 / 16;
    const double stride = std::max(brief.settings.height / 2, 1.0);
    const double bottom = brief.area.bottom() + thin;
    for (double y = brief.area.y - thin; y < bottom;) {
        const Box feeler{x - brief.settings.width / 2, y - thin, brief.settings.width, thin};
        const Motion motion =
            graph.terrain.world.sweep(feeler, {0, bottom - y}, {mask}, brief.settings.max_slope);
        if (motion.embedded) {
            y += stride;
            continue;
        }
        if (!motion.hit()) return;
        heights.push_back(motion.box.bottom());
        y = motion.box.bottom() + same_height;
    }
}

/// Whether this is the column nearest to the middle of a ladder that is in reach.
bool is_on_a_ladder(const SideGraph& graph, Vec2 feet) {
    const SideBrief& brief = graph.brief;
    const World& world = graph.terrain.world;
    std::array<Part, 16> parts;
    const std::size_t count =
        world.overlapping(brief.box_at(feet), parts, {brief.settings.ladders});
    return std::ranges::any_of(
        std::span(parts).first(std::min(count, parts.size())), [&](Part part) {
            const std::optional<Box> ladder = world.bounds(part);
            return ladder && brief.column_at(ladder->centre().x) == brief.column_at(feet.x);
        });
}

double friction_at(const SideGraph& graph, Vec2 feet) {
    const World& world = graph.terrain.world;
    const std::optional<Contact> floor = world.ground_below(graph.brief.box_at(feet), same_height,
                                                            {graph.brief.settings.blocked_by});
    return floor ? world.surface(floor->part).value_or(Surface{}).friction : 1;
}

/// Whether two feet that are near each other are no more than a step apart, or on one slope.
bool is_same_floor(const SideGraph& graph, Vec2 from, Vec2 to) {
    const PlatformerSettings& settings = graph.brief.settings;
    const double step = settings.step_height + same_height;
    if (std::abs(to.y - from.y) <= step) return true;
    const Motion walk = graph.terrain.world.walk(graph.brief.box_at(from), {to.x - from.x, 0},
                                                 {settings.blocked_by}, settings.max_slope);
    return std::abs(to.y - walk.box.bottom()) <= step;
}

void add_column(SideGraph& graph, Trials& trials, double x, bool has_ladders) {
    const SideBrief& brief = graph.brief;
    std::vector<double> floors;
    find_floors(graph, x, brief.settings.blocked_by, floors);
    if (has_ladders) find_floors(graph, x, brief.settings.ladders, floors);

    std::vector<std::pair<double, bool>> found;
    const auto add = [&](double y, bool on_ladder) {
        const double apart = on_ladder ? brief.spacing / 4 : same_height;
        const auto is_near = [&](const auto& other) { return std::abs(other.first - y) < apart; };
        if (std::ranges::none_of(found, is_near) && trials.holds({x, y}, on_ladder))
            found.emplace_back(y, on_ladder);
    };
    for (const double y : floors) add(y, false);
    const auto rungs = has_ladders ? static_cast<int>(brief.area.h / brief.spacing) : 0;
    for (int rung = 1; rung <= rungs; ++rung) {
        const double y = std::round(brief.area.y) + rung * brief.spacing;
        if (is_on_a_ladder(graph, {x, y})) add(y, true);
    }
    std::ranges::sort(found);
    for (const auto& [y, on_ladder] : found) {
        graph.feet.push_back({x, y});
        graph.places.push_back(
            {.on_ladder = on_ladder, .friction = on_ladder ? 1 : friction_at(graph, {x, y})});
    }
}

/// The place that it comes to by going one step along its floor or ladder.
PlaceNumber neighbour(const SideGraph& graph, Trials& trials, PlaceNumber place, int way) {
    const bool on_ladder = graph.places[place].on_ladder;
    Manoeuvre stroll = trials.plain(PathMove::walk, place, place);
    if (on_ladder) {
        const auto [first, end] = graph.column(graph.brief.column_at(stroll.from.x));
        PlaceNumber rung = place + way;
        if (rung >= first && rung < end && !graph.places[rung].on_ladder) rung += way;
        if (rung < first || rung >= end || !graph.places[rung].on_ladder) return no_number;
        stroll.aim = graph.feet[rung];
    } else {
        stroll.aim.x += way * graph.brief.spacing;
    }
    const Outcome outcome = trials.play(stroll);
    if (!outcome.safe || outcome.on_ladder != on_ladder) return no_number;
    const PlaceNumber end = graph.place_at(outcome.end, on_ladder);
    const bool is_there = end != no_number && end != place &&
                          distance(graph.feet[end], outcome.end) <= graph.brief.spacing / 4;
    return is_there ? end : no_number;
}

} // namespace

void find_places(SideGraph& graph, Trials& trials) {
    const SideBrief& brief = graph.brief;
    const World& world = graph.terrain.world;
    for (int column = 0; column < brief.columns; ++column) {
        graph.column_starts.push_back(static_cast<PlaceNumber>(graph.feet.size()));
        const double x = brief.x_of(column);
        const Box strip{x - brief.settings.width / 2, brief.area.y, brief.settings.width,
                        brief.area.h};
        add_column(graph, trials, x, world.overlap(strip, {brief.settings.ladders}));
    }
    graph.column_starts.push_back(static_cast<PlaceNumber>(graph.feet.size()));
    graph.places.emplace_back();
}

void join_surfaces(SideGraph& graph, Trials& trials) {
    std::uint32_t surfaces = 0;
    for (PlaceNumber place = 0; place < graph.feet.size(); ++place) {
        Place& here = graph.places[place];
        if (here.surface == no_number) here.surface = surfaces++;
        const PlaceNumber next = neighbour(graph, trials, place, 1);
        if (next == no_number || next < place || neighbour(graph, trials, next, -1) != place)
            continue;
        here.next = next;
        graph.places[next].previous = place;
        graph.places[next].surface = here.surface;
        graph.places[next].friction = std::min(graph.places[next].friction, here.friction);
    }
    for (Place& place : graph.places | std::views::reverse) {
        if (place.next != no_number) place.friction = graph.places[place.next].friction;
    }
}

int SideBrief::column_at(double x) const {
    const double column = std::floor((x - left) / spacing + 0.5);
    constexpr double margin = 8;
    return static_cast<int>(column > -margin ? std::min(column, columns + margin) : -margin);
}

std::pair<PlaceNumber, PlaceNumber> SideGraph::column(int index) const {
    if (index < 0 || index >= brief.columns) return {};
    return {column_starts[index], column_starts[index + 1]};
}

std::pair<PlaceNumber, PlaceNumber> SideGraph::column(int index, double top, double bottom) const {
    auto [first, end] = column(index);
    while (first < end && feet[first].y < top - 1) ++first;
    PlaceNumber stop = first;
    while (stop < end && feet[stop].y <= bottom + 1) ++stop;
    return {first, stop};
}

PlaceNumber SideGraph::place_at(Vec2 point, bool on_ladder) const {
    PlaceNumber best = no_number;
    double least = std::numeric_limits<double>::infinity();
    const int middle = brief.column_at(point.x);
    const int reach = on_ladder ? 3 : 1;
    for (int index = middle - reach; index <= middle + reach; ++index) {
        const double across = std::abs(brief.x_of(index) - point.x);
        const double allowed =
            on_ladder ? 2 * brief.spacing : 2 * across + brief.settings.step_height + same_height;
        const auto [first, end] = column(index, point.y - allowed, point.y + allowed);
        for (PlaceNumber place = first; place < end; ++place) {
            const double up = std::abs(feet[place].y - point.y);
            if (places[place].on_ladder != on_ladder || !(up <= allowed) || across + up >= least)
                continue;
            if (!on_ladder && !is_same_floor(*this, point, feet[place])) continue;
            least = across + up;
            best = place;
        }
    }
    return best;
}

PlaceNumber SideGraph::place_for(Vec2 point) const {
    const PlaceNumber floor = place_at(point, false);
    if (floor != no_number && distance(feet[floor], point) <= brief.spacing / 2) return floor;
    // Nearness across counts for much more, since it will fall. Being under a floor, for most.
    PlaceNumber best = floor;
    double least =
        floor == no_number ? std::numeric_limits<double>::infinity() : distance(feet[floor], point);
    const World& world = terrain.world;
    const Motion fall = world.sweep(brief.box_at(point), {0, brief.view.bottom() - point.y},
                                    {brief.settings.blocked_by}, brief.settings.max_slope);
    const double lowest = (fall.embedded ? point.y : fall.box.bottom()) + brief.settings.height;
    const int middle = brief.column_at(point.x);
    for (int index = middle - 2; index <= middle + 2; ++index) {
        const auto [first, end] = column(index);
        for (PlaceNumber place = first; place < end && feet[place].y <= lowest; ++place) {
            const double down = feet[place].y - point.y;
            const double cost =
                std::abs(feet[place].x - point.x) + (down < 0 ? -4 * down : down / 16);
            if (down < -brief.settings.height || cost >= least) continue;
            least = cost;
            best = place;
        }
    }
    return best;
}

} // namespace ledge::detail
