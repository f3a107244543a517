// Makes a side-view graph, and finds ways through it.
#include "base/access.hpp"
#include "geometry/boxes.hpp"
#include "route/queue.hpp"
#include "route/side_graph.hpp"
#include "route/trials.hpp"

#include <algorithm>
#include <limits>

namespace ledge {
namespace detail {
namespace {

/// Half a cell, so that there are places in the middle of shafts one and two cells wide, but kept
/// near the character's own width.
double spacing_for(const Grid* grid, double width) {
    double spacing = grid ? grid->cell_size().x / 2 : width / 2;
    while (spacing > std::max(width, 1.0)) spacing /= 2;
    while (spacing <= std::max(width / 5, 0.5)) spacing *= 2;
    return std::round(spacing / lattice_step) * lattice_step;
}

Result<SideBrief> brief_for(const World& world, const Box& area, const PlatformerSettings& settings,
                            const PathOptions& options) {
    if (std::optional<Diagnostic> problem = area_problem(world, area)) return *std::move(problem);
    if (std::optional<Diagnostic> problem = settings.problem()) return *std::move(problem);
    if (settings.run_speed <= 0 || settings.gravity_scale <= 0)
        return Diagnostic{.message = "paths need a run_speed and a gravity_scale above 0"};
    if (settings.up != Direction::up)
        return Diagnostic{.message = "paths need a character whose `up` is up"};

    SideBrief brief{settings, options, area};
    const Grid* grid = world.grid();
    brief.spacing = spacing_for(grid, settings.width);
    if (area.w / brief.spacing * std::max(area.h / brief.spacing, 64.0) > 0x1p26)
        return area_too_large();
    const double origin = grid ? grid->box_of({}).x : 0;
    brief.left = origin + std::ceil((area.x - origin) / brief.spacing) * brief.spacing;
    brief.columns = static_cast<int>(std::floor((area.right() - brief.left) / brief.spacing)) + 1;
    const double side = settings.width + 2 * brief.spacing;
    const double above = brief.rise() + 2 * settings.height;
    brief.view = {area.x - side, area.y - above, area.w + 2 * side, area.h + above + side};
    return brief;
}

Terrain terrain_for(const World& world, const SideBrief& brief) {
    const PlatformerSettings& settings = brief.settings;
    return {world, grown(brief.view, settings.corner_allowance + settings.step_height + 1),
            settings.blocked_by | settings.ladders | brief.options.avoid, brief.options.ignore};
}

std::shared_ptr<const SideGraph> build_side_graph(const SideBrief& brief, Terrain terrain,
                                                  const EarlierTrials& earlier) {
    auto graph = std::make_shared<SideGraph>(brief, std::move(terrain));
    Trials trials(*graph, earlier);
    find_places(*graph, trials);
    join_surfaces(*graph, trials);
    link_surfaces(*graph, trials);
    return graph;
}

} // namespace

double SideGraph::seconds_along(PlaceNumber from, PlaceNumber to) const {
    if (!places[from].on_ladder) return brief.spacing / brief.settings.run_speed;
    return std::abs(feet[to].y - feet[from].y) / std::max(brief.settings.climb_speed, 0.001);
}

std::optional<std::vector<Hop>> SideGraph::way(PlaceNumber from, PlaceNumber to,
                                               std::uint32_t shunned) const {
    struct Best {
        float seconds = std::numeric_limits<float>::infinity();
        PlaceNumber before = no_number;
        std::uint32_t link = no_number;
        bool settled = false;
    };
    std::vector<Best> best(feet.size());
    Queue queue;
    const double pace = 1 / brief.settings.run_speed;
    const auto offer = [&](PlaceNumber place, double seconds, PlaceNumber before,
                           std::uint32_t link) {
        if (best[place].settled || seconds >= best[place].seconds) return;
        best[place] = {static_cast<float>(seconds), before, link};
        queue.push(seconds + std::abs(feet[to].x - feet[place].x) * pace, place);
    };

    offer(from, 0, no_number, no_number);
    while (!best[to].settled) {
        if (queue.empty()) return std::nullopt;
        const PlaceNumber place = queue.pop();
        if (std::exchange(best[place].settled, true)) continue;
        const double seconds = best[place].seconds;
        const Place& here = places[place];
        for (const PlaceNumber beside : {here.previous, here.next}) {
            if (beside != no_number)
                offer(beside, seconds + seconds_along(place, beside), place, no_number);
        }
        for (std::uint32_t i = here.first_link; i < places[place + 1].first_link; ++i)
            offer(links[i].to, seconds + links[i].seconds + (i == shunned ? 1000 : 0), place, i);
    }

    std::vector<Hop> hops;
    for (PlaceNumber place = to; place != from; place = best[place].before)
        hops.push_back({place, best[place].link});
    std::ranges::reverse(hops);
    return hops;
}

} // namespace detail

PlatformerPaths::PlatformerPaths(std::shared_ptr<const detail::SideGraph> data)
    : data_(std::move(data)) {}

Result<PlatformerPaths> PlatformerPaths::make(const World& world, const Box& area,
                                              const PlatformerSettings& settings,
                                              const PathOptions& options) {
    const Result<detail::SideBrief> brief = detail::brief_for(world, area, settings, options);
    if (!brief) return brief.error();
    return PlatformerPaths(
        detail::build_side_graph(*brief, detail::terrain_for(world, *brief), {}));
}

std::vector<Result<PlatformerPaths>> PlatformerPaths::make_each(const World& world,
                                                                std::span<const Box> areas,
                                                                const PlatformerSettings& settings,
                                                                const PathOptions& options) {
    std::vector<Result<PlatformerPaths>> made;
    // Only those in which the edge of an area had no say.
    detail::FlatMap<detail::Outcome> outcomes;
    for (const Box& area : areas) {
        const Result<detail::SideBrief> brief = detail::brief_for(world, area, settings, options);
        if (!brief) {
            made.emplace_back(brief.error());
            continue;
        }
        const auto is_in_view = [&view = brief->view](const Box& swept) {
            return swept.x > view.x && swept.right() < view.right() && swept.y > view.y &&
                   swept.bottom() < view.bottom();
        };
        auto graph = detail::build_side_graph(*brief, detail::terrain_for(world, *brief),
                                              {&outcomes, is_in_view});
        for (const auto& [key, outcome] : graph->outcomes->entries())
            if (is_in_view(outcome.swept)) outcomes[key] = outcome;
        made.emplace_back(PlatformerPaths(std::move(graph)));
    }
    return made;
}

bool PlatformerPaths::update(const World& world) {
    const detail::SideGraph& before = *data_;
    detail::Terrain terrain = detail::terrain_for(world, before.brief);
    if (terrain.fingerprint == before.terrain.fingerprint) return false;
    if (const std::optional<Box> changed = terrain.changes_since(before.terrain)) {
        const auto is_untouched = [&](const Box& swept) { return !swept.overlaps(*changed); };
        data_ = detail::build_side_graph(before.brief, std::move(terrain),
                                         {before.outcomes.get(), is_untouched});
    } else {
        // A query near the edge sees beyond the view, where the two worlds may differ.
        auto same = std::make_shared<detail::SideGraph>(before);
        same->terrain = std::move(terrain);
        data_ = std::move(same);
    }
    return true;
}

std::optional<Path> PlatformerPaths::find(Vec2 from, Vec2 to) const {
    const detail::SideGraph& graph = *data_;
    detail::PlaceNumber place = graph.place_for(from);
    const detail::PlaceNumber goal = graph.place_for(to);
    if (place == detail::no_number || goal == detail::no_number) return std::nullopt;
    const std::optional<std::vector<detail::Hop>> hops = graph.way(place, goal);
    if (!hops) return std::nullopt;

    Path path;
    for (const detail::Hop& hop : *hops) {
        PathMove move = graph.places[place].on_ladder ? PathMove::climb : PathMove::walk;
        if (hop.link == detail::no_number) {
            path.seconds += graph.seconds_along(place, hop.to);
        } else {
            move = graph.links[hop.link].manoeuvre.move;
            path.seconds += graph.links[hop.link].seconds;
        }
        const bool goes_on =
            hop.link == detail::no_number && !path.steps.empty() && path.steps.back().move == move;
        if (goes_on) path.steps.pop_back();
        path.steps.push_back({move, graph.feet[hop.to]});
        place = hop.to;
    }
    return path;
}

std::span<const Vec2> PlatformerPaths::places() const {
    return data_->feet;
}

} // namespace ledge
