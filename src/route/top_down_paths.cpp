// Paths seen from above, and their follower.
#include "base/access.hpp"
#include "route/corner_graph.hpp"

#include <ledge/collision/state.hpp>

#include <algorithm>

namespace ledge {

TopDownPaths::TopDownPaths(std::shared_ptr<const detail::CornerGraph> data)
    : data_(std::move(data)) {}

Result<TopDownPaths> TopDownPaths::make(const World& world, const Box& area,
                                        const TopDownSettings& settings,
                                        const PathOptions& options) {
    if (std::optional<Diagnostic> problem = detail::area_problem(world, area))
        return *std::move(problem);
    if (std::optional<Diagnostic> problem = settings.problem()) return *std::move(problem);
    if (settings.run_speed <= 0) return Diagnostic{.message = "paths need a run_speed above 0"};
    auto graph = std::make_shared<detail::CornerGraph>(world, area, settings, options);
    graph->build(nullptr, {});
    return TopDownPaths(std::move(graph));
}

bool TopDownPaths::update(const World& world) {
    const detail::CornerGraph& before = *data_;
    auto graph =
        std::make_shared<detail::CornerGraph>(world, before.area, before.settings, before.options);
    if (graph->terrain.fingerprint == before.terrain.fingerprint) return false;
    if (const std::optional<Box> changed = graph->terrain.changes_since(before.terrain)) {
        graph->build(&before, *changed);
    } else {
        graph->corners = before.corners;
        graph->edges = before.edges;
    }
    data_ = std::move(graph);
    return true;
}

std::optional<Path> TopDownPaths::find(Vec2 from, Vec2 to) const {
    const std::optional<Vec2> start = data_->position_for(from);
    const std::optional<Vec2> end = data_->position_for(to);
    const std::optional<std::vector<Vec2>> points =
        start && end ? data_->way(*start, *end) : std::nullopt;
    if (!start || !points) return std::nullopt;
    Path path;
    Vec2 before = *start;
    for (const Vec2 point : *points) {
        path.seconds += detail::distance(before, point) / data_->settings.run_speed;
        path.steps.push_back({PathMove::walk, data_->feet_at(point)});
        before = point;
    }
    return path;
}

TopDownInput TopDownFollower::steer(const TopDownPaths& paths, const TopDown& character,
                                    Vec2 target) {
    const detail::CornerGraph& graph = *detail::Access::data(paths);
    const Vec2 feet = character.box().feet();
    const double stride = character.settings().run_speed / character.settings().tick_rate;
    // From afar, a small move of the target seldom changes the way.
    const double slack = last_stretch_ ? 0 : detail::distance(feet, target) / 8;
    const bool same = ground_ == graph.terrain.fingerprint &&
                      detail::distance(target, target_) <= slack &&
                      detail::distance(feet, expected_) <= stride / 8;
    if (!same || (feet == waypoint_ && status_ != FollowStatus::no_path && !last_stretch_)) {
        const std::optional<Path> path = paths.find(feet, target);
        ground_ = graph.terrain.fingerprint;
        target_ = target;
        waypoint_ = path ? path->steps.front().to : feet;
        last_stretch_ = path && path->steps.size() == 1;
        status_ = path ? FollowStatus::on_the_way : FollowStatus::no_path;
    }
    const double gap = detail::distance(feet, waypoint_);
    if (last_stretch_) status_ = gap <= 1 ? FollowStatus::arrived : FollowStatus::on_the_way;
    const Vec2 move = (waypoint_ - feet) * (1 / std::max(gap, stride));
    expected_ = feet + move * stride;
    return {move};
}

void TopDownFollower::visit_state(Archive& archive) {
    archive(status_, last_stretch_, ground_, target_, waypoint_, expected_);
}

void TopDownFollower::hash_into(Hash& hash) const {
    hash.add(static_cast<int>(status_)).add(last_stretch_).add(ground_);
    for (const Vec2 point : {target_, waypoint_, expected_}) hash.add(point.x).add(point.y);
}

} // namespace ledge
