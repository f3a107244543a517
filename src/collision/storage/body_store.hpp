// A world's bodies, and the paths that they have taken in this tick.
#pragma once

#include "collision/storage/body_index.hpp"
#include "collision/storage/boxed.hpp"
#include "collision/storage/collider.hpp"

#include <ledge/collision/body.hpp>

#include <span>
#include <vector>

namespace ledge::detail {

/// One straight stretch of a body's path.
struct Leg {
    Rect from;
    Point by;
    std::uint32_t previous; ///< The same body's leg before, or `no_index`.

    void visit_state(Archive& archive);
};

/// What others have done to a body in this tick.
struct BodyNote {
    std::uint32_t body = no_index;
    Influence influence;
    Part crushed_by;
    Point crush_normal{};

    void visit_state(Archive& archive);
};

/// A body, and something that it senses and overlapped.
struct Overlap {
    BodyId body;
    Part other;

    auto operator<=>(const Overlap&) const = default;
};

struct BodySlot {
    Rect box{};
    Point travel{}; ///< Since the tick began, or since it last jumped to a new box.
    Surface surface;
    Filter blocked_by;
    double max_slope = 0;
    BodyId id;
    Layers senses = 0;
    Layers pushes = 0;
    std::int32_t recovery = 0;
    std::int32_t leeway = 0;
    std::uint32_t last_leg = no_index; ///< Legs are kept only for a body that senses.
    std::uint32_t note = no_index;
    /// While others move it, its place in their list. Once it is removed, the slot removed before.
    std::uint32_t link = no_index;
    /// How far it has been pushed since its character last looked. Each is within the range.
    std::int32_t shoved_x = 0;
    std::int32_t shoved_y = 0;
    BodyId ridden; ///< A shape's handle or a body's, by `ridden_kind`.
    Part::Kind ridden_kind = Part::Kind::none;
    Direction up = Direction::up;
    bool holds_on : 1 = false;    ///< It was its character that chose what it rides, not the game.
    bool was_carried : 1 = false; ///< Since its character last looked.
    bool may_be_ridden : 1 = false;
    bool carries : 1 = false;
    bool is_plain : 1 = true; ///< It is upright, and moves nobody else.
    bool alive : 1 = false;

    [[nodiscard]] Collider collider() const {
        return {box, nullptr, {}, blocking_sides(surface), surface.layers, id};
    }

    [[nodiscard]] Body as_body() const;

    [[nodiscard]] Part rides() const {
        if (ridden_kind == Part::Kind::shape) return ShapeId{ridden.index, ridden.generation};
        return ridden_kind == Part::Kind::body ? Part(ridden) : Part();
    }

    [[nodiscard]] bool is_blocked_by(const Surface& other, Part part) const {
        const Filter& filter = blocked_by;
        return (filter.mask & other.layers) != 0 && part != Part(id) &&
               part != Part(filter.ignore) && (filter.one_ways || !other.one_way) &&
               (!filter.accepts || !*filter.accepts || (*filter.accepts)(part));
    }
    [[nodiscard]] bool is_blocked_by(const BodySlot& other) const {
        return is_blocked_by(other.surface, other.id);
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

    // ---- What has happened in this tick

    [[nodiscard]] const Leg& leg(std::uint32_t index) const { return log_->legs[index]; }
    [[nodiscard]] std::span<const BodyNote> notes() const {
        return log_.has_value() ? log_->notes : std::span<const BodyNote>();
    }
    /// What turning shapes swept through, and may have left again.
    [[nodiscard]] std::span<const Overlap> brushes() const {
        return log_.has_value() ? log_->brushes : std::span<const Overlap>();
    }

    void note_carry(BodySlot& slot, Point by, Part carrier);
    void note_push(BodySlot& slot, Point by, Part pusher);
    void note_crush(BodySlot& slot, Part crusher, Point normal);
    void note_brush(const Overlap& brush);

    // ----

    /// Makes it go with a shape or a body. Any other part is none.
    void set_rides(BodySlot& slot, Part part);
    [[nodiscard]] bool any_rides() const { return riders_ > 0; }
    [[nodiscard]] bool any_rides_a_body() const { return riders_of_bodies_ > 0; }

    /// Of every body that there has been.
    [[nodiscard]] Layers layers() const { return layers_; }
    [[nodiscard]] Layers senses() const { return senses_; }
    [[nodiscard]] Layers blocked_by() const { return blocked_by_; }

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
        shift(slot, by);
    }

    /// The same, on trial: it is no part of its path, and has to be undone.
    void shift(BodySlot& slot, Point by) {
        slot.box = slot.box + by;
        if (is_indexed()) index_->shift(slot.id.index, by);
    }

    void forget_travel();
    void hash_into(Hash& hash) const;
    /// It is loaded into an empty store. `before` is the one that it replaces.
    void visit_state(Archive& archive, const BodyStore& before);

private:
    struct Log {
        std::vector<Leg> legs;
        std::vector<BodyNote> notes;
        std::vector<Overlap> brushes;

        [[nodiscard]] bool is_blank() const {
            return legs.empty() && notes.empty() && brushes.empty();
        }
    };

    void visit_slot(Archive& archive, std::uint32_t index, const BodyStore& before);
    [[nodiscard]] bool has_sound_log(const Log& log) const;
    BodyNote& note_of(BodySlot& slot);
    void note_leg(BodySlot& slot, Point by);
    void file(const BodySlot& slot);

    /// A few bodies are quicker to search one by one, and make a smaller snapshot.
    static constexpr std::size_t few = 8;
    [[nodiscard]] bool is_indexed() const { return slots_.size() > few; }

    Layers layers_ = 0;
    Layers senses_ = 0;
    Layers blocked_by_ = 0;
    std::uint32_t last_removed_ = no_index;
    std::uint32_t riders_ = 0;
    std::uint32_t riders_of_bodies_ = 0;
    Boxed<BodyIndex> index_;
    std::vector<BodySlot> slots_;
    Boxed<Log> log_;
};

} // namespace ledge::detail
