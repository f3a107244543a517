// A world's shapes, in three sets, each of which hides the one before. Copies of the world share
// the shapes that were there when the first copy was taken, and the edits since until one of them
// makes another. So a snapshot costs only the shapes that move.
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
        const auto visit_loaded = [&](std::uint32_t index) {
            if (!changed(index)) visit(loaded_->slots[index].shape);
        };
        const auto visit_edited = [&](std::uint32_t index) {
            if (!moved_.slots.find(index)) visit(edited_->slots.find(index)->shape);
        };
        if (loaded_) loaded_->tree.each(beam, visit_loaded, mask);
        if (edited_) edited_->tree.each(beam, visit_edited, mask);
        moved_.tree.each(
            beam, [&](std::uint32_t index) { visit(moved_.slots.find(index)->shape); }, mask);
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

    struct Overlay {
        FlatMap<Slot> slots;
        BoxTree tree;
    };

    [[nodiscard]] const Slot* changed(std::uint32_t index) const {
        const Slot* slot = moved_.slots.find(index);
        return slot || !edited_ ? slot : edited_->slots.find(index);
    }
    [[nodiscard]] const PlacedShape* at(std::uint32_t index) const;

    Layers layers_ = 0;
    std::uint32_t count_ = 0; // Of indices ever given out.
    std::uint64_t hash_ = 0;  // A sum over the shapes.
    std::shared_ptr<Shelf> loaded_;
    std::shared_ptr<Overlay> edited_;
    Overlay moved_;
    std::shared_ptr<std::vector<ShapeId>> removed_;
    std::vector<ShapeId> travellers_;
};

} // namespace ledge::detail
