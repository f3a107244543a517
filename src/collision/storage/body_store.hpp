// A world's bodies, and the paths that they have taken in this tick.
#pragma once

#include "collision/storage/body_index.hpp"
#include "collision/storage/boxed.hpp"
#include "collision/storage/collider.hpp"

#include <ledge/collision/body.hpp>

#include <vector>

namespace ledge::detail {

/// One straight stretch of a body's path.
struct Leg {
    Rect from;
    Point by;
    std::uint32_t previous; ///< The same body's leg before, or `no_index`.
};

struct BodySlot {
    Rect box{};
    Point travel{}; ///< Since the tick began, or since it last jumped to a new box.
    Surface surface;
    Filter blocked_by;
    Layers senses = 0;
    BodyId id;
    bool alive = false;
    double max_slope = 0;
    std::int32_t recovery = 0;
    std::uint32_t next_removed = no_index;
    std::uint32_t last_leg = no_index;  ///< Legs are kept only for a body that senses.
    std::uint32_t passenger = no_index; ///< Used only during `World::move_shapes`.
    Part crushed_by;                    ///< In this tick.
    Point crush_normal{};

    [[nodiscard]] Collider collider() const {
        return {box, nullptr, {}, blocking_sides(surface), surface.layers, id};
    }
};

class BodyStore {
public:
    [[nodiscard]] const BodySlot* find(BodyId id) const {
        if (id.index >= slots_.size()) return nullptr;
        const BodySlot& slot = slots_[id.index];
        return slot.alive && slot.id == id ? &slot : nullptr;
    }
    [[nodiscard]] BodySlot* find(BodyId id) {
        return static_cast<const BodyStore&>(*this).find(id) ? &slots_[id.index] : nullptr;
    }

    /// With the removed ones too.
    [[nodiscard]] const std::vector<BodySlot>& slots() const { return slots_; }
    [[nodiscard]] BodySlot& operator[](std::uint32_t index) { return slots_[index]; }
    [[nodiscard]] const std::vector<Leg>& legs() const { return legs_; }

    /// Of every body that there has been.
    [[nodiscard]] Layers layers() const { return layers_; }
    [[nodiscard]] Layers senses() const { return senses_; }

    /// Visits the index of each that the beam touches, of those on the layers of `mask` if there is
    /// one. A beam that moves may visit one more than once.
    template <class Visit>
    void each(const Beam& beam, std::optional<Layers> mask, const Visit& visit) const {
        if (mask && (layers_ & *mask) == 0) return;
        if (is_indexed()) return index_->each(beam, mask, visit);
        for (const BodySlot& slot : slots_) {
            if (slot.alive && (!mask || (slot.surface.layers & *mask) != 0) &&
                beam.touches(slot.box))
                visit(slot.id.index);
        }
    }

    /// Null, or false, if a field is unusable.
    BodyId add(const Body& body);
    bool set(BodySlot& slot, const Body& body);
    void remove(BodySlot& slot);

    /// Moves it along a straight line.
    void advance(BodySlot& slot, Point by) {
        if (slot.senses != 0 && by != Point{}) note_leg(slot, by);
        slot.travel = slot.travel + by;
        slot.box = slot.box + by;
        if (is_indexed()) index_->shift(slot.id.index, by);
    }

    void forget_travel();
    void hash_into(Hash& hash) const;

private:
    void note_leg(BodySlot& slot, Point by);
    void file(const BodySlot& slot);

    /// A few bodies are quicker to search one by one, and make a smaller snapshot.
    static constexpr std::size_t few = 8;
    [[nodiscard]] bool is_indexed() const { return slots_.size() > few; }

    Layers layers_ = 0;
    Layers senses_ = 0;
    std::uint32_t last_removed_ = no_index;
    Boxed<BodyIndex> index_;
    std::vector<BodySlot> slots_;
    std::vector<Leg> legs_;
};

} // namespace ledge::detail
