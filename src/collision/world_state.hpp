// What a World is made of.
#pragma once

#include "collision/body_store.hpp"
#include "collision/shape_store.hpp"

#include <ledge/collision/grid.hpp>

#include <memory>
#include <vector>

namespace ledge::detail {

/// A body, and something that it senses and overlapped when the last tick ended.
struct Overlap {
    BodyId body;
    Part other;

    auto operator<=>(const Overlap&) const = default;
};

/// Working memory that one operation keeps from call to call so as not to allocate. It holds no
/// state, so a copy starts without it, and assigning leaves it alone.
class Scratch {
public:
    Scratch() = default;
    Scratch(const Scratch& /*other*/) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it assigns nothing
    Scratch& operator=(const Scratch& /*other*/) { return *this; }
    ~Scratch() = default;

    /// Always with the same type.
    template <class Memory>
    Memory& as() {
        if (!memory_) memory_ = std::make_shared<Memory>();
        return *static_cast<Memory*>(memory_.get());
    }

private:
    std::shared_ptr<void> memory_;
};

struct WorldState {
    std::vector<Grid> grids;
    ShapeStore shapes;
    BodyStore bodies;
    std::vector<Overlap> overlaps; ///< Sorted.
    Scratch carrying;
    Scratch sensing;
    std::vector<Point> path; ///< Empty between moves.
};

} // namespace ledge::detail
