// What play has done to one room, in the room's own pixels and handles.
#pragma once

#include "collision/storage/shape_store.hpp"
#include "level/rooms/joined.hpp"

namespace ledge::detail {

struct ShapeChange {
    std::uint32_t index = 0;
    bool removed = false;
    std::shared_ptr<const ShapeData> outline; ///< Null if it is as loaded.
    Point position{};
    Surface surface;

    void visit_state(Archive& archive);
};

struct SleepingBody {
    Body body;

    void visit_state(Archive& archive);
};

struct RoomChanges {
    std::vector<CellChange> cells;
    std::vector<ShapeChange> shapes;

    // The game's own things that were left in it.
    std::vector<ShapeChange> own_shapes;
    std::vector<SleepingBody> bodies;

    std::optional<Box> moved_beyond; ///< Around its objects that have been moved out of it.
    ChangeKeys key;
};

/// The shapes of a level, sorted by where they came from.
class ShapeLedger {
public:
    /// `rooms` are those of the level, each as it was loaded.
    ShapeLedger(const Level& level, std::span<const Level* const> rooms);

    struct Entry {
        std::size_t room = 0;
        ShapeId own; ///< Its handle in that room alone.
    };

    /// Nothing if it is an edge or the game's own.
    [[nodiscard]] std::optional<Entry> find(ShapeId shape) const;

    /// For each room, its cells and shapes.
    [[nodiscard]] std::vector<RoomChanges> changes() const;
    /// For each room, only the key of those.
    void add_keys(std::span<ChangeKeys> keys) const;

    /// The game's own, that are in the world now.
    [[nodiscard]] std::vector<const PlacedShape*> own_shapes() const;

private:
    /// Calls `visit(room, change, as loaded)`.
    template <class Visit>
    void each_change(const Visit& visit) const;

    const Level& level_;
    std::span<const Level* const> rooms_;
    const ShapeStore& now_;
    const ShapeStore& loaded_;
    std::vector<std::uint32_t> changed_;
};

/// Of a shape of the game's own, whose position is taken from `origin`.
[[nodiscard]] std::uint64_t key_of_own(const PlacedShape& shape, Vec2 origin);

/// Changes a room's cells and shapes, which are as loaded. What does not fit them is left out.
void apply_changes(Level& level, std::size_t room, const RoomChanges& changes);

} // namespace ledge::detail
