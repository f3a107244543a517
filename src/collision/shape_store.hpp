// A world's shapes, in three sets, each of which hides the one before. Copies of the world share
// the shapes that were there when the first copy was taken, and the edits since until one of them
// makes another. So a snapshot costs only the shapes that move.
#pragma once

#include "base/access.hpp"
#include "base/flat_map.hpp"
#include "collision/box_tree.hpp"
#include "collision/boxed.hpp"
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
            if (!moved(index)) visit(edited_->slots.find(index)->shape);
        };
        if (loaded_) loaded_->tree.each(beam, visit_loaded, mask);
        if (edited_) edited_->tree.each(beam, visit_edited, mask);
        if (moved_.size() > few) {
            return moved_index_->tree.each(
                beam, [&](std::uint32_t index) { visit(moved(index)->shape); }, mask);
        }
        for (const Slot& slot : moved_) {
            const PlacedShape& placed = slot.shape;
            if ((placed.surface.layers & mask) != 0 && placed.shape &&
                beam.touches(placed.shape->bounds + placed.position))
                visit(placed);
        }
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
        void file_in(BoxTree& tree);
    };

    struct Shelf {
        std::vector<Slot> slots;
        BoxTree tree;
    };

    struct Overlay {
        FlatMap<Slot> slots;
        BoxTree tree;
    };

    struct MovedIndex {
        FlatMap<std::uint32_t> places;
        BoxTree tree;
    };

    /// A few moving shapes are quicker to search one by one, and make a smaller snapshot.
    static constexpr std::size_t few = 8;

    [[nodiscard]] const Slot* moved(std::uint32_t index) const {
        if (moved_.size() > few) {
            const std::uint32_t* place = moved_index_->places.find(index);
            return place ? &moved_[*place] : nullptr;
        }
        for (const Slot& slot : moved_)
            if (slot.shape.id.index == index) return &slot;
        return nullptr;
    }

    /// Adds it if it is not there, with no outline.
    Slot& moved_slot(std::uint32_t index);

    [[nodiscard]] const Slot* changed(std::uint32_t index) const {
        const Slot* slot = moved(index);
        return slot || !edited_ ? slot : edited_->slots.find(index);
    }
    [[nodiscard]] const PlacedShape* at(std::uint32_t index) const;

    Layers layers_ = 0;
    std::uint32_t count_ = 0; // Of indices ever given out.
    std::uint64_t hash_ = 0;  // A sum over the shapes.
    std::shared_ptr<Shelf> loaded_;
    std::shared_ptr<Overlay> edited_;
    std::vector<Slot> moved_;
    Boxed<MovedIndex> moved_index_;
    std::shared_ptr<std::vector<ShapeId>> removed_;
    std::vector<ShapeId> travellers_;
};

} // namespace ledge::detail
