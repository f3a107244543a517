// What the quick ways are compared with.
#pragma once

#include "base/access.hpp"
#include "collision/quick/static_index.hpp"
#include "collision/storage/world_state.hpp"

#include <ledge/collision/world.hpp>

namespace ledge::test {

/// A copy whose index says that it lacks everything, so that all its answers come from storage,
/// the general way.
inline World without_index(World world) {
    auto index = std::make_shared<detail::StaticIndex>();
    index->key_shift = detail::Access::state(world).index->key_shift;
    index->complete = detail::nowhere;
    index->left_out = detail::whole_range.grown(detail::max_units);
    index->layers = index->left_out_layers = all_layers;
    detail::Access::writable_state(world).index = index;
    return world;
}

} // namespace ledge::test
