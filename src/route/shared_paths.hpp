// Making and updating paths with the help of work that was done for others.
#pragma once

#include "route/side_graph.hpp"

namespace ledge::detail {

/// Makes side-view paths for many areas of one world. Where areas overlap, characters with the same
/// settings would try the same moves, so each of those is played only once.
class PlatformerPathsMaker {
public:
    /// The world must outlast it, and not change.
    PlatformerPathsMaker(const World& world, const PathOptions& options)
        : world_(world), options_(options) {}

    /// What `PlatformerPaths::make` would give.
    [[nodiscard]] Result<PlatformerPaths> make(const Box& area, const PlatformerSettings& settings);

private:
    struct Kind {
        PlatformerSettings settings;
        FlatMap<Outcome> outcomes; ///< Only those in which the edge of an area had no say.
    };

    const World& world_;
    PathOptions options_;
    std::vector<Kind> kinds_;
};

/// As `paths.update(world)`, but it works from `nearer`: the same paths, as updated for some world
/// that is more like this one.
bool update_from(PlatformerPaths& paths, const World& world, const PlatformerPaths& nearer);
bool update_from(TopDownPaths& paths, const World& world, const TopDownPaths& nearer);

} // namespace ledge::detail
