// A world's shapes. Copies of the world share those that have not changed since the first copy was
// taken, so a snapshot costs only the shapes that move or were edited.
#pragma once

#include "base/access.hpp"
#include "base/flat_map.hpp"
#include "collision/box_tree.hpp"
#include "collision/thing.hpp"

#include <ledge/geometry/shape.hpp>

#include <memory>

namespace ledge::detail {

struct PlacedShape {
    std::shared_ptr<const ShapeData> shape; ///< Null once removed.
    Point position{};
    Surface surface;
    ShapeId id;
    Point travel{}; ///< How far it has moved in this tick.
    Point step{};   ///< How far it is about to move. Zero except during `World::move_shapes`.

    [[nodiscard]] Thing thing() const { return placed_shape(*shape, position, surface, id); }
};

class ShapeStore {
public:
    [[nodiscard]] const PlacedShape* find(ShapeId id) const;

    /// Gives it an id.
    ShapeId add(PlacedShape shape);

    /// Replaces the one with the same id. With no outline, removes it.
    void put(const PlacedShape& shape);

    /// Of every shape that there has been.
    [[nodiscard]] Layers layers() const { return layers_; }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    /// Visits those on the layers of `mask` whose bounds the beam touches.
    template <class Visit>
    void each(const Beam& beam, Layers mask, const Visit& visit) const {
        if ((layers_ & mask) == 0) return;
        const auto visit_shared = [&](std::uint32_t index) {
            if (!changed_.find(index)) visit(shared_->slots[index].shape);
        };
        if (shared_) shared_->tree.each(beam, visit_shared, mask);
        changed_tree_.each(
            beam, [&](std::uint32_t index) { visit(changed_.find(index)->shape); }, mask);
    }

    /// Those that have moved in this tick, perhaps with some that have since gone.
    [[nodiscard]] const std::vector<ShapeId>& travellers() const { return travellers_; }
    void forget_travel();

private:
    struct Slot {
        PlacedShape shape;
        BoxTree::Node leaf = BoxTree::none;
        bool travelling = false;

        void set(const PlacedShape& next, BoxTree& tree);
    };

    struct Shelf {
        std::vector<Slot> slots;
        BoxTree tree;
    };

    [[nodiscard]] const PlacedShape* at(std::uint32_t index) const;

    Layers layers_ = 0;
    std::uint32_t count_ = 0; // Of indices ever given out.
    std::uint64_t hash_ = 0;  // A sum over the shapes.
    std::shared_ptr<Shelf> shared_;
    FlatMap<Slot> changed_; // These hide the shared slots with the same index.
    BoxTree changed_tree_;
    std::vector<ShapeId> removed_;
    std::vector<ShapeId> travellers_;
};

} // namespace ledge::detail
