// The released interface of `route`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/route/paths.hpp>
#include <ledge/route/search.hpp>

namespace ledge::released {

void check_route() {
    static_assert(std::copyable<SearchOptions>);
    expect_fields("SearchOptions", field<std::size_t>(&SearchOptions::max_states, 5'000'000),
                  field<std::size_t>(&SearchOptions::max_bytes, std::size_t{1} << 30U),
                  field<std::size_t>(&SearchOptions::state_bytes, 2048),
                  field<bool>(&SearchOptions::explore, false));
    static_assert(numbered_from_zero<SearchStatus, std::uint8_t>(
        {SearchStatus::running, SearchStatus::at_goal, SearchStatus::exhausted,
         SearchStatus::out_of_states, SearchStatus::out_of_memory}));
    static_assert(std::copyable<PathOptions>);
    expect_fields("PathOptions", field<Layers>(&PathOptions::avoid, 0),
                  field<Layers>(&PathOptions::ignore, 0));
    static_assert(numbered_from_zero<PathMove, std::uint8_t>(
        {PathMove::walk, PathMove::climb, PathMove::jump, PathMove::drop}));
    static_assert(std::copyable<PathStep>);
    expect_fields("PathStep", field<PathMove>(&PathStep::move, PathMove::walk),
                  field<Vec2>(&PathStep::to));
    static_assert(std::copyable<Path>);
    expect_fields("Path", field<std::vector<PathStep>>(&Path::steps),
                  field<double>(&Path::seconds, 0));
    static_assert(numbered_from_zero<FollowStatus, std::uint8_t>(
        {FollowStatus::on_the_way, FollowStatus::arrived, FollowStatus::no_path}));
    static_assert(std::copyable<PlatformerPaths>);
    static_assert(std::copyable<PlatformerFollower>);
    static_assert(std::copyable<TopDownPaths>);
    static_assert(std::copyable<TopDownFollower>);
}

// Compiled and linked, but never run.
void call_route() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<bool>(some<const PathStep&>() == some<const PathStep&>());
    gives<bool>(some<const Path&>() == some<const Path&>());
    gives<Result<PlatformerPaths>>(PlatformerPaths::make(some<const World&>(), some<const Box&>(),
                                                         some<const PlatformerSettings&>()));
    gives<Result<PlatformerPaths>>(PlatformerPaths::make(some<const World&>(), some<const Box&>(),
                                                         some<const PlatformerSettings&>(),
                                                         some<const PathOptions&>()));
    gives<bool>(some<PlatformerPaths&>().update(some<const World&>()));
    gives<std::optional<Path>>(some<const PlatformerPaths&>().find(some<Vec2>(), some<Vec2>()));
    gives<std::span<const Vec2>>(some<const PlatformerPaths&>().places());
    gives<PlatformerInput>(some<PlatformerFollower&>().steer(
        some<const PlatformerPaths&>(), some<const Platformer&>(), some<Vec2>()));
    gives<FollowStatus>(some<const PlatformerFollower&>().status());
    some<const PlatformerFollower&>().hash_into(some<Hash&>());
    gives<Result<TopDownPaths>>(TopDownPaths::make(some<const World&>(), some<const Box&>(),
                                                   some<const TopDownSettings&>()));
    gives<Result<TopDownPaths>>(TopDownPaths::make(some<const World&>(), some<const Box&>(),
                                                   some<const TopDownSettings&>(),
                                                   some<const PathOptions&>()));
    gives<bool>(some<TopDownPaths&>().update(some<const World&>()));
    gives<std::optional<Path>>(some<const TopDownPaths&>().find(some<Vec2>(), some<Vec2>()));
    gives<TopDownInput>(some<TopDownFollower&>().steer(some<const TopDownPaths&>(),
                                                       some<const TopDown&>(), some<Vec2>()));
    gives<FollowStatus>(some<const TopDownFollower&>().status());
    some<const TopDownFollower&>().hash_into(some<Hash&>());
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
