// Saves, loads and hashes state: a world, a character, a level, a game, or structs of your own.
//
//     std::string bytes = ledge::save_state(level, hero, score);
//     if (auto error = ledge::load_state(bytes, level, hero, score)) return report(*error);
//
// State is made of numbers, enums, strings, boxes and handles; optionals, variants, arrays and
// vectors of state; plain structs of up to 12 fields; and classes that list their own in a member
// `void visit_state(ledge::Archive&)`. The bytes are the same on every platform. docs/saves.md has
// the format.
#pragma once

#include <ledge/base/fields.hpp>
#include <ledge/base/hash.hpp>
#include <ledge/base/result.hpp>
#include <ledge/collision/surface.hpp>
#include <ledge/geometry/box.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace ledge {

/// The newest format of saved state that this Ledge reads, and the one that it writes.
inline constexpr int save_version = 1;

namespace detail {

struct Access;

/// What becomes of places and handles when a world is made anew around another room.
struct Relocation {
    Vec2 shift;
    std::function<Part(Part)> part;
    std::function<Vec2(BodyId)> shift_of; ///< By its old handle.
};

struct ArchiveJob {
    enum class Kind : std::uint8_t { save, load, hash, relocate };

    Kind kind = Kind::hash;
    Hash hash;
    const Relocation* relocation = nullptr;
    std::string written;
    std::string_view unread;
    std::size_t size = 0; ///< Of all that there is to read, for errors.
    std::optional<std::string> error;

    [[nodiscard]] static ArchiveJob saving();
    [[nodiscard]] static ArchiveJob loading(std::string_view bytes);
    [[nodiscard]] std::string finish_saving();
    [[nodiscard]] std::optional<Diagnostic> finish_loading();
};

} // namespace detail

/// Is shown state, always in the same order, and writes, reads or hashes it.
class Archive {
public:
    explicit Archive(detail::ArchiveJob& job) : data_(&job) {}

    template <class... State>
    void operator()(State&... state) {
        (visit(state), ...);
    }

    /// If not, the state must be left as it is: it may be const.
    [[nodiscard]] bool is_loading() const { return data_->kind == Kind::load; }

    /// Makes the load fail, for this cause. All that is read after that is zero.
    void refuse(const std::string& cause);
    /// The same unless `sound` is true, for a value that no save holds unless it is damaged.
    bool expect(bool sound);
    [[nodiscard]] bool has_failed() const { return data_->error.has_value(); }

private:
    friend struct detail::Access;
    using Kind = detail::ArchiveJob::Kind;

    /// Each returns what it was given or, when loading, what was read.
    std::uint64_t whole(std::uint64_t value);
    std::size_t count(std::size_t value);

    void visit(double& value);
    void visit(float& value);
    void visit(std::string& text);
    void visit(Vec2& vector);
    void visit(Box& box);
    void visit(Direction& direction);
    void visit(Part& part);
    void visit(ShapeId& shape);
    void visit(BodyId& body);

    template <std::integral Number>
    void visit(Number& value) {
        auto bits = static_cast<std::uint64_t>(value);
        // The sign goes in the lowest bit, so that small negative numbers are short too.
        if constexpr (std::is_signed_v<Number>) bits = (bits << 1U) ^ (0 - (bits >> 63U));
        bits = whole(bits);
        if (!is_loading()) return;
        if constexpr (std::is_signed_v<Number>) bits = (bits >> 1U) ^ (0 - (bits & 1U));
        value = static_cast<Number>(bits);
        expect(static_cast<std::uint64_t>(value) == bits);
    }

    /// Its sign differs from one platform to another.
    void visit(char& letter) { visit_as<unsigned char>(letter); }

    template <class Plain, class State>
    void visit_as(State& state) {
        auto plain = static_cast<Plain>(state);
        visit(plain);
        if (is_loading()) state = static_cast<State>(plain);
    }

    template <class State>
    void visit(std::optional<State>& state) {
        bool present = state.has_value();
        visit(present);
        if (is_loading() && !present) state.reset();
        if constexpr (std::is_default_constructible_v<State>) {
            if (present && !state) state.emplace();
        }
        if (expect(state.has_value() == present) && state) visit(*state);
    }

    template <class State, std::size_t Size>
    void visit(std::array<State, Size>& states) {
        for (State& state : states) visit(state);
    }

    template <class State>
    void visit(std::vector<State>& states) {
        const std::size_t size = count(states.size());
        while (states.size() > size) states.pop_back();
        for (std::size_t i = 0; i < size && !has_failed(); ++i) {
            if constexpr (std::is_default_constructible_v<State>) {
                if (i == states.size()) states.emplace_back();
            }
            if (expect(i < states.size())) visit(states[i]);
        }
    }

    template <class... State>
    void visit(std::variant<State...>& state) {
        const std::uint64_t index = whole(state.index());
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            ((Index == index && index != state.index() ? void(state.template emplace<Index>())
                                                       : void()),
             ...);
        }(std::index_sequence_for<State...>{});
        if (expect(index == state.index())) std::visit([this](auto& one) { (*this)(one); }, state);
    }

    template <class State>
        requires(!std::integral<State>)
    void visit(State& state) {
        if constexpr (std::is_enum_v<State>) {
            visit_as<std::int64_t>(state);
        } else if constexpr (requires { state.visit_state(*this); }) {
            if constexpr (requires { state.hash_into(data_->hash); }) {
                if (data_->kind == Kind::hash) return state.hash_into(data_->hash);
            }
            state.visit_state(*this);
        } else {
            static_assert(std::is_aggregate_v<State> && !std::is_const_v<State>,
                          "this is not plain state: see ledge/collision/state.hpp");
            visit_fields(state);
        }
    }

    /// A save from before a struct's last fields were added leaves those at their defaults.
    template <class State>
    void visit_fields(State& state) {
        constexpr std::size_t all = detail::count_fields<State>();
        std::uint64_t left = whole(all);
        if (left > all) return refuse("it holds more than this program knows of");
        if constexpr (std::is_default_constructible_v<State>) {
            if (left < all) state = State();
        }
        std::apply([&](auto&... field) { ((left > 0 ? (--left, (*this)(field)) : void()), ...); },
                   detail::fields_of(state));
    }

    detail::ArchiveJob* data_;
};

/// A world or a level writes only what has changed since it was loaded.
template <class... State>
[[nodiscard]] std::string save_state(const State&... state) {
    detail::ArchiveJob job = detail::ArchiveJob::saving();
    Archive{job}(const_cast<State&>(state)...);
    return job.finish_saving();
}

/// Takes the same kinds of state as were saved, in the same order. A world, a level or a game must
/// come from the same map, and may have been played since. On an error, nothing has changed.
template <class... State>
[[nodiscard]] std::optional<Diagnostic> load_state(std::string_view bytes, State&... state) {
    detail::ArchiveJob job = detail::ArchiveJob::loading(bytes);
    std::tuple<State...> loaded(state...);
    if (!job.error) std::apply(Archive{job}, loaded);
    std::optional<Diagnostic> error = job.finish_loading();
    if (!error) std::tie(state...) = std::move(loaded);
    return error;
}

/// Equal for states that have the same future, on any platform.
template <class... State>
[[nodiscard]] std::uint64_t hash_state(const State&... state) {
    detail::ArchiveJob job;
    Archive{job}(const_cast<State&>(state)...);
    return job.hash.value();
}

} // namespace ledge
