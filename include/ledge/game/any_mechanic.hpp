// How a game holds mechanics of any type. It is not for use on its own.
#pragma once

#include <ledge/game/mechanic.hpp>

#include <concepts>
#include <memory>

namespace ledge::detail {

enum class Hook : std::uint8_t { enter, before_move, after_move, leave };

/// What a type of mechanic declares.
struct MechanicTraits {
    std::string_view name;
    const void* type = nullptr;
    Layers layers = 0;
    Role role = Role::none;
    std::uint32_t buttons = 0;
    bool starts = false;
    bool touches = false;
    bool ticks = false;
    bool has_key = false;
    std::optional<MechanicEffects> effects = std::nullopt;
};

class AnyMechanic {
public:
    AnyMechanic() = default;
    AnyMechanic(const AnyMechanic&) = delete;
    AnyMechanic& operator=(const AnyMechanic&) = delete;
    virtual ~AnyMechanic() = default;

    [[nodiscard]] virtual MechanicTraits traits() const = 0;
    [[nodiscard]] virtual const void* state() const = 0;

    [[nodiscard]] virtual std::unique_ptr<AnyMechanic> clone() const = 0;
    // The other is of the same type. With no `==` and some state, two are never the same.
    virtual void assign(const AnyMechanic& other) = 0;
    [[nodiscard]] virtual bool is_same(const AnyMechanic& other) const = 0;
    virtual void visit_state(Archive& archive) = 0;

    virtual void start(GameContext& play, Part thing) = 0;
    virtual void start(GameContext& play, const LevelRoom& room) = 0;
    virtual void call(Hook hook, GameContext& play) = 0;
    virtual void touch(GameContext& play, const GameTouch& touch) = 0;
    virtual void draw(const Game& game, GameLooks& looks) const = 0;
    virtual void key(const Game& game, SearchKey& key) const = 0;

    std::unique_ptr<AnyMechanic> next;  ///< In a game's list.
    const AnyMechanic* added = nullptr; ///< The one that it began as a copy of.
};

template <class M>
class MechanicOf final : public AnyMechanic {
public:
    explicit MechanicOf(M state) : state_(std::move(state)) {}

    [[nodiscard]] MechanicTraits traits() const override {
        MechanicTraits traits{M::name, &mechanic_type<M>};
        if constexpr (requires { M::layers; }) traits.layers = M::layers;
        if constexpr (requires { M::role; }) traits.layers = layer_of(traits.role = M::role);
        if constexpr (requires { M::buttons; }) traits.buttons = M::buttons;
        traits.starts = starts_thing || starts_room;
        traits.touches = requires { &M::touch; };
        traits.ticks = requires { &M::before_move; } || requires { &M::after_move; };
        traits.has_key = requires { &M::key; };
        if constexpr (requires { &M::effects; }) traits.effects = state_.effects();
        return traits;
    }

    [[nodiscard]] const void* state() const override { return &state_; }

    [[nodiscard]] std::unique_ptr<AnyMechanic> clone() const override {
        return std::make_unique<MechanicOf>(state_);
    }
    void assign(const AnyMechanic& other) override {
        state_ = static_cast<const MechanicOf&>(other).state_;
    }
    [[nodiscard]] bool is_same([[maybe_unused]] const AnyMechanic& other) const override {
        if constexpr (std::equality_comparable<M>) {
            return state_ == static_cast<const MechanicOf&>(other).state_;
        } else {
            return std::is_empty_v<M>;
        }
    }
    void visit_state(Archive& archive) override { archive(state_); }

    // Each is looked for by its name alone, so that one with the wrong arguments is an error.

    void start([[maybe_unused]] GameContext& play, [[maybe_unused]] Part thing) override {
        static_assert(
            starts_thing || starts_room || !requires { &M::start; },
            "start takes a GameContext&, and a Part or a const LevelRoom&");
        if constexpr (starts_thing) state_.start(play, thing);
    }
    void start([[maybe_unused]] GameContext& play,
               [[maybe_unused]] const LevelRoom& room) override {
        if constexpr (starts_room) state_.start(play, room);
    }

    void call([[maybe_unused]] Hook hook, [[maybe_unused]] GameContext& play) override {
        if constexpr (requires { &M::before_move; }) {
            if (hook == Hook::before_move) state_.before_move(play);
        }
        if constexpr (requires { &M::after_move; }) {
            if (hook == Hook::after_move) state_.after_move(play);
        }
        if constexpr (requires { &M::enter; }) {
            if (hook == Hook::enter) state_.enter(play);
        }
        if constexpr (requires { &M::leave; }) {
            if (hook == Hook::leave) state_.leave(play);
        }
    }

    void touch([[maybe_unused]] GameContext& play,
               [[maybe_unused]] const GameTouch& touch) override {
        if constexpr (requires { &M::touch; }) state_.touch(play, touch);
    }
    void draw([[maybe_unused]] const Game& game, [[maybe_unused]] GameLooks& looks) const override {
        if constexpr (requires { &M::draw; }) state_.draw(game, looks);
    }
    void key([[maybe_unused]] const Game& game, [[maybe_unused]] SearchKey& key) const override {
        if constexpr (requires { &M::key; }) state_.key(game, key);
    }

private:
    static constexpr bool starts_thing =
        requires(M& state, GameContext& play, Part thing) { state.start(play, thing); };
    static constexpr bool starts_room =
        requires(M& state, GameContext& play, const LevelRoom& room) { state.start(play, room); };

    M state_;
};

struct Journey;
struct TickMemory;

/// What a game holds beside its rooms and its character, in as few bytes as can be.
class GameParts {
public:
    explicit GameParts(std::shared_ptr<const Journey> first);
    GameParts(const GameParts& other);
    GameParts(GameParts&& other) noexcept;
    GameParts& operator=(const GameParts& other);
    GameParts& operator=(GameParts&& other) noexcept;
    ~GameParts();

    /// Each takes a mechanic as it was added. One that is still so takes no room in a copy.
    [[nodiscard]] const AnyMechanic& read(const AnyMechanic& added) const;
    [[nodiscard]] AnyMechanic& write(const AnyMechanic& added);
    /// Makes all as they were added.
    void reset() { first_.reset(); }

    [[nodiscard]] std::span<const GameEvent> events() const;
    [[nodiscard]] TickMemory& memory();

    Kept<const Journey> journey; ///< What changes seldom.

private:
    std::unique_ptr<AnyMechanic> first_;
    std::unique_ptr<TickMemory> memory_;
};

} // namespace ledge::detail
