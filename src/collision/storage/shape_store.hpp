// A world's shapes, in three sets, each of which hides the one before: those that were there when
// the first copy was taken, the edits since, and those that move. Copies of the world share the
// first whole and the second in pages, so a snapshot costs only the shapes that move.
#pragma once

#include "base/flat_map.hpp"
#include "base/paged_array.hpp"
#include "collision/storage/box_tree.hpp"
#include "collision/storage/boxed.hpp"
#include "collision/storage/collider.hpp"

#include <ledge/geometry/shape.hpp>

#include <array>
#include <memory>
#include <span>

namespace ledge::detail {

struct PlacedShape {
    std::shared_ptr<const ShapeData> shape; ///< Null once removed.
    Point position{};
    Surface surface;
    ShapeId id;
    Point travel{}; ///< How far it has moved in this tick.
    Point step{};   ///< Its motion in this tick's latest `World::move_shapes`, made or to come.
    std::uint32_t next_removed = no_index;

    [[nodiscard]] Rect bounds() const { return shape->bounds + position; }
    [[nodiscard]] Collider collider() const { return placed_shape(*shape, position, surface, id); }

    [[nodiscard]] bool collides_as(const PlacedShape& other) const {
        return shape == other.shape && position == other.position &&
               surface.layers == other.surface.layers &&
               blocking_sides(surface) == blocking_sides(other.surface);
    }
};

/// Whether the index of a shape that is removed may go to another.
enum class Reuse : std::uint8_t { allowed, never };

class ShapeStore {
public:
    struct MovingShape {
        PlacedShape shape;
        std::array<std::int32_t, 4> sides{}; ///< Of `room`. Narrow, since every snapshot has them.
        TreeNode leaf = no_node;
        bool recent = true; ///< It has moved since idle shapes were last looked for.

        /// Round it, with a margin, so that the tree seldom changes.
        [[nodiscard]] Rect room() const { return {sides[0], sides[1], sides[2], sides[3]}; }
    };

    [[nodiscard]] const PlacedShape* find(ShapeId id) const {
        const PlacedShape* placed = at(id.index);
        return placed && placed->shape && placed->id == id ? placed : nullptr;
    }

    /// The one with this index, unless it is removed or is among those that move.
    [[nodiscard]] const PlacedShape* find_still(std::uint32_t index) const {
        const PlacedShape* placed = find_moving(index) ? nullptr : still_at(index);
        return placed && placed->shape ? placed : nullptr;
    }

    /// The id for a new shape, which has then to be `put`.
    ShapeId next_id();

    /// Replaces the one with the same index. With no outline, removes it.
    void put(PlacedShape shape, Reuse reuse = Reuse::allowed);

    /// The one with this index, even if it is removed. It may be null, or have a null id.
    [[nodiscard]] const PlacedShape* at(std::uint32_t index) const {
        const PlacedShape* placed = find_moving(index);
        return placed ? placed : still_at(index);
    }

    /// How many indices have been given out, and which of them wait to be used again, in order.
    [[nodiscard]] std::uint32_t count() const { return count_; }
    [[nodiscard]] std::vector<std::uint32_t> free_indices() const;
    void set_indices(std::uint32_t count, std::span<const std::uint32_t> free);

    /// The indices, in order, whose shapes differ from those of an earlier copy.
    [[nodiscard]] std::vector<std::uint32_t> changed_since(const ShapeStore& earlier) const;

    /// Makes the second set part of the first, so that `changed_since` is quick for later copies.
    void merge_edits();

    /// Of every shape that there has been.
    [[nodiscard]] Layers layers() const { return layers_; }
    [[nodiscard]] bool any_slip() const { return any_slip_; } ///< Friction or a conveyor.
    [[nodiscard]] Layers moving_layers() const { return moving_layers_; }
    [[nodiscard]] std::uint64_t hash() const;

    /// Each visits those on the layers of `mask` whose bounds the beam touches.
    template <class Visit>
    void each(const Beam& beam, Layers mask, const Visit& visit) const {
        each_still(beam, mask, visit);
        each_moving(beam, mask, visit);
    }

    template <class Visit>
    void each_still(const Beam& beam, Layers mask, const Visit& visit) const {
        const auto visit_loaded = [&](std::uint32_t index) {
            if (!find_moving(index) && !find_edited(index)) visit(loaded_->slots[index].shape);
        };
        const auto visit_edited = [&](std::uint32_t index) {
            if (!find_moving(index)) visit(edited_->slots[index].shape);
        };
        if (loaded_) loaded_->tree.each(beam, visit_loaded, mask);
        if (edited_) edited_->tree.each(beam, visit_edited, mask);
    }

    template <class Visit>
    void each_moving(const Beam& beam, Layers mask, const Visit& visit) const {
        if ((moving_layers_ & mask) == 0) return;
        const auto offer = [&](const MovingShape& moving) {
            const PlacedShape& placed = moving.shape;
            if (touches(moving.room(), beam.bounds()) && (placed.surface.layers & mask) != 0 &&
                beam.touches(placed.bounds()))
                visit(placed);
        };
        if (is_indexed())
            return moving_index_->tree.each(
                beam, [&](std::uint32_t place) { offer(moving_[place]); }, mask);
        for (const MovingShape& moving : moving_) offer(moving);
    }

    // ---- Those that move. Some of them may have been removed.

    [[nodiscard]] std::span<const MovingShape> moving() const { return moving_; }

    /// False if the area surely touches none of them.
    [[nodiscard]] bool may_have_moving_in(const Rect& area) const {
        return is_indexed() || std::ranges::any_of(moving_, [&](const MovingShape& moving) {
                   return touches(moving.room(), area);
               });
    }

    /// The place in `moving` of the one with this index, or `no_index`.
    [[nodiscard]] std::uint32_t moving_place(std::uint32_t index) const {
        if (is_indexed()) {
            const std::uint32_t* place = moving_index_->places.find(index);
            return place ? *place : no_index;
        }
        std::uint32_t place = 0;
        for (const MovingShape& moving : moving_) {
            if (moving.shape.id.index == index) return place;
            ++place;
        }
        return no_index;
    }

    /// Puts a still shape among them, and returns its place.
    std::uint32_t start_moving(std::uint32_t index);

    void set_step(std::uint32_t place, Point step) { moving_[place].shape.step = step; }

    void take_step(std::uint32_t place) {
        MovingShape& moving = moving_[place];
        PlacedShape& placed = moving.shape;
        placed.position = placed.position + placed.step;
        placed.travel = placed.travel + placed.step;
        moving.recent = true;
        if (!contains(moving.room(), placed.bounds())) file(place);
    }

    void forget_travel() {
        for (MovingShape& moving : moving_) moving.shape.travel = moving.shape.step = {};
    }

    void forget_steps() {
        for (MovingShape& moving : moving_) moving.shape.step = {};
    }

    /// Whether their number has doubled since `settle_idle` was last called.
    [[nodiscard]] bool has_many_moving() const { return moving_.size() >= moving_limit_; }

    /// Makes those that have not moved since the last call still again, and returns their indices.
    std::vector<std::uint32_t> settle_idle();

private:
    struct Slot {
        PlacedShape shape;
        TreeNode leaf = no_node;

        template <class Tree>
        void set(const PlacedShape& next, Tree& tree);
    };

    struct Loaded {
        std::vector<Slot> slots;
        BoxTree tree;
    };

    struct Edited {
        PagedArray<Slot, 4> slots; ///< One with a null id hides nothing.
        PagedBoxTree tree;
    };

    struct MovingIndex {
        FlatMap<std::uint32_t> places;
        BoxTree tree;
    };

    /// A few moving shapes are quicker to search one by one, and make a smaller snapshot.
    static constexpr std::size_t few = 16;
    [[nodiscard]] bool is_indexed() const { return moving_.size() > few; }

    [[nodiscard]] const PlacedShape* find_moving(std::uint32_t index) const {
        const std::uint32_t place = moving_place(index);
        return place == no_index ? nullptr : &moving_[place].shape;
    }
    [[nodiscard]] const PlacedShape* find_edited(std::uint32_t index) const {
        const Slot* slot = edited_ ? edited_->slots.find(index) : nullptr;
        return slot && slot->shape.id ? &slot->shape : nullptr;
    }
    [[nodiscard]] const PlacedShape* still_at(std::uint32_t index) const {
        if (const PlacedShape* placed = find_edited(index)) return placed;
        return loaded_ && index < loaded_->slots.size() ? &loaded_->slots[index].shape : nullptr;
    }

    [[nodiscard]] bool can_change_loaded(std::uint32_t index) const;
    void put_still(const PlacedShape& shape);
    void file(std::uint32_t place);
    void index_moving();

    Layers layers_ = 0;
    Layers moving_layers_ = 0;
    bool any_slip_ = false;
    std::uint32_t count_ = 0; // Of indices ever given out.
    std::uint32_t last_removed_ = no_index;
    std::uint32_t moving_limit_ = 2 * few;
    std::uint64_t still_hash_ = 0; // A sum over the shapes.
    std::shared_ptr<Loaded> loaded_;
    std::shared_ptr<Edited> edited_;
    std::vector<MovingShape> moving_;
    Boxed<MovingIndex> moving_index_;
};

} // namespace ledge::detail
