// What a World is made of.
#pragma once

#include "collision/storage/body_store.hpp"
#include "collision/storage/shape_store.hpp"

#include <ledge/collision/grid.hpp>

#include <memory>
#include <vector>

namespace ledge {
class World;
}

namespace ledge::detail {

/// Working memory that operations keep from call to call so as not to allocate. It holds no
/// state, so a copy starts without it, and assigning leaves it alone.
class Scratch {
public:
    Scratch() = default;
    Scratch(const Scratch& /*other*/) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it assigns nothing
    Scratch& operator=(const Scratch& /*other*/) { return *this; }
    ~Scratch() = default;

    /// Empty between moves.
    std::vector<Point>& path() { return all().path; }

    // Each always with the same type.
    template <class Memory>
    Memory& carrying() {
        return made<Memory>(all().carrying);
    }
    template <class Memory>
    Memory& hauling() {
        return made<Memory>(all().hauling);
    }
    template <class Memory>
    Memory& turning() {
        return made<Memory>(all().turning);
    }
    template <class Memory>
    Memory& sensing() {
        return made<Memory>(all().sensing);
    }
    template <class Memory>
    Memory& lifts() {
        return made<Memory>(all().lifts);
    }

private:
    struct All {
        std::vector<Point> path;
        std::shared_ptr<void> carrying;
        std::shared_ptr<void> hauling;
        std::shared_ptr<void> turning;
        std::shared_ptr<void> sensing;
        std::shared_ptr<void> lifts;
    };

    All& all() {
        if (!all_) all_ = std::make_unique<All>();
        return *all_;
    }

    template <class Memory>
    static Memory& made(std::shared_ptr<void>& memory) {
        if (!memory) memory = std::make_shared<Memory>();
        return *static_cast<Memory*>(memory.get());
    }

    std::unique_ptr<All> all_;
};

struct StaticIndex;

struct WorldState {
    std::shared_ptr<StaticIndex>
        index; ///< Derived from the grids and the still shapes. Never null.
    std::vector<Grid> grids;
    ShapeStore shapes;
    BodyStore bodies;
    std::vector<Overlap> overlaps;         ///< Sorted.
    std::shared_ptr<const World> baseline; ///< What saves leave out. Null for nothing.
    Scratch scratch;
};

inline GridId id_of(const WorldState& world, const Grid& grid) {
    return GridId{static_cast<std::uint32_t>(&grid - world.grids.data())};
}

} // namespace ledge::detail
