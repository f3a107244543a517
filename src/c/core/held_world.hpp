// What a `ledge_world` names: a bare world, a level or a game.
#pragma once

#include "c/core/context.hpp"

#include <ledge/character/platformer.hpp>
#include <ledge/character/top_down.hpp>
#include <ledge/collision/state.hpp>

#include <variant>

namespace ledge::c {

using Character = std::variant<Platformer, TopDown>;

/// What is saved beside a world or a level. Add new fields last.
struct Cast {
    std::int64_t tick = 0;
    std::vector<std::optional<Character>> characters; ///< By the index of their bodies.
};

class HeldWorld : public Owned {
public:
    static constexpr Type handle_type = Type::world;
    enum class Kind : std::uint8_t { bare, level, game };

    HeldWorld(Kind held_kind, std::uint32_t first_owner)
        : Owned(handle_type), kind(held_kind), owner(first_owner) {}

    [[nodiscard]] virtual const World& world() const = 0;
    /// It fails for a game, which only its own rules may change.
    [[nodiscard]] virtual World& edit() = 0;

    [[nodiscard]] virtual std::unique_ptr<HeldWorld> copy() const = 0;
    /// `snapshot` has the same owner, and so the same class.
    virtual void restore(const HeldWorld& snapshot) = 0;
    virtual void hash_into(Hash& hash) const;

    virtual void finish_tick();
    /// The part is there.
    virtual void remove(Part part);
    /// Adds its role, its tile and its object.
    virtual void describe(Part part, ledge_part_info& info) const;
    [[nodiscard]] virtual std::variant<PlatformerSettings, TopDownSettings> own_character() const {
        return PlatformerSettings{};
    }

    [[nodiscard]] ledge_part to_c(Part part) const;
    [[nodiscard]] ledge_contact to_c(const Contact& contact) const;
    /// It fails for one of another world, but may be gone.
    [[nodiscard]] Part from_c(const ledge_part& part) const;
    /// One that is there, and is of this kind unless that is `none`.
    [[nodiscard]] Part present(const ledge_part* part, Part::Kind wanted = Part::Kind::none) const;
    [[nodiscard]] Character& character(const ledge_part* part);

    Kind kind;
    std::uint32_t owner;
    Cast cast;
    std::vector<Event> events;
};

/// Gives a class the functions that copy it.
template <class Self, class Base = HeldWorld>
class Copyable : public Base {
public:
    [[nodiscard]] std::unique_ptr<HeldWorld> copy() const final {
        return std::make_unique<Self>(static_cast<const Self&>(*this));
    }
    void restore(const HeldWorld& snapshot) final {
        static_cast<Self&>(*this) = static_cast<const Self&>(snapshot);
    }

private:
    friend Self;
    template <class... Arguments>
    explicit Copyable(HeldWorld::Kind held_kind, Arguments... arguments)
        : Base(held_kind, std::move(arguments)...) {}
};

inline HeldWorld& held(ledge_context* context, ledge_world world) {
    return context->get<HeldWorld>(world.bits);
}

inline Vec2 from_c(const ledge_vec2& vector) {
    return {vector.x, vector.y};
}
inline Box from_c(const ledge_box& box) {
    return {box.x, box.y, box.w, box.h};
}
inline ledge_vec2 to_c(Vec2 vector) {
    return {vector.x, vector.y};
}
inline ledge_box to_c(const Box& box) {
    return {box.x, box.y, box.w, box.h};
}
inline ledge_direction to_c(std::optional<Direction> direction) {
    return direction ? static_cast<ledge_direction>(*direction) + 1 : LEDGE_DIRECTION_NONE;
}

[[nodiscard]] ledge_character_state state_of(const Platformer& character, const Box& box);
[[nodiscard]] ledge_character_state state_of(const TopDown& character, const Box& box);

/// It fails for a motion that was refused.
void give_motion(const HeldWorld& world, const Motion& motion, ledge_motion& out);

/// For what the core refuses without saying why. `what` must be usable.
void require(bool is_done, const char* what);

} // namespace ledge::c
