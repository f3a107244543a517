// Finds a way through any game that can be copied, by playing it.
//
// You describe the game with a type that has these members:
//
//     using State = ...;                            // All that changes. It is copied often.
//     using Action = ...;
//     auto actions(const State&);                   // Any range of the actions worth trying.
//     void step(State&, const Action&);             // Always the same result for the same input.
//     std::uint64_t key(const State&);              // Of states with one key, only one is tried.
//     bool goal(const State&);
//     bool dead(const State&);
//
// and, if you like:
//
//     double estimate(const State&);                // Asked once a state. Lower is tried sooner.
//     std::uint64_t region(const State&);           // Every other try goes to a neglected region.
//                                                   // It may be optional.
//     void discovered(const State&);                // Told of state 0, then 1, and so on.
//     bool leaves_out(const State&);                // Drops a state, though its key is new.
//
// A route is a real play of the game, whatever the key. "No route" is as true as the key is fine.
// With no estimate and no regions, the route has the fewest actions. docs/search.md has an example.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace ledge {

template <class Rules>
concept SearchRules =
    std::copyable<typename Rules::State> && std::copyable<typename Rules::Action> &&
    requires(Rules& rules, typename Rules::State& state, const typename Rules::State& seen,
             const typename Rules::Action& action) {
        { rules.actions(seen) } -> std::ranges::input_range;
        rules.step(state, action);
        { rules.key(seen) } -> std::convertible_to<std::uint64_t>;
        { rules.goal(seen) } -> std::convertible_to<bool>;
        { rules.dead(seen) } -> std::convertible_to<bool>;
    };

struct SearchOptions {
    std::size_t max_states = 5'000'000;
    /// A quarter of it holds copies of states. Those that do not fit are played again when needed.
    std::size_t max_bytes = std::size_t{1} << 30U;
    /// About how much one state holds on the heap. It counts toward `max_bytes`.
    std::size_t state_bytes = 2048;
    /// Goes on after the first goal, and keeps what `Search::trapped` needs.
    bool explore = false;
};

enum class SearchStatus : std::uint8_t {
    running,
    at_goal,   ///< It stopped at the first route.
    exhausted, ///< Every state was tried.
    out_of_states,
    out_of_memory,
};

namespace detail {

/// A game with its types hidden. Its states are in numbered slots.
class SearchSpace {
public:
    using Slot = std::uint32_t;
    enum class Fate : std::uint8_t { alive, goal, dead };
    struct Rank {
        double estimate = 0;
        std::optional<std::uint64_t> region;
    };

    virtual ~SearchSpace() = default;
    /// `to` may be one past the last slot.
    virtual void copy(Slot to, Slot from) = 0;
    virtual std::size_t list_actions(Slot slot) = 0;
    /// Plays one of the actions last listed.
    virtual void step(Slot slot, std::size_t action) = 0;
    virtual Fate fate(Slot slot) = 0;
    virtual std::uint64_t key(Slot slot) = 0;
    virtual Rank discover(Slot slot) = 0;
    virtual bool leaves_out(Slot slot) = 0;
};

/// The search itself. It starts from slot 0.
class Searcher {
public:
    Searcher(SearchSpace& space, const SearchOptions& options);
    Searcher(const Searcher&) = delete;
    Searcher& operator=(const Searcher&) = delete;
    ~Searcher();

    SearchStatus advance(std::size_t tries);
    [[nodiscard]] SearchStatus status() const;
    [[nodiscard]] std::size_t states() const;
    [[nodiscard]] std::optional<std::size_t> goal() const;
    [[nodiscard]] std::vector<std::size_t> choices_to(std::size_t state) const;
    [[nodiscard]] std::vector<std::size_t> trapped() const;

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

} // namespace detail

/// One search, which you run for as long as you like. The same game gives the same result, however
/// the work is divided among calls.
template <SearchRules Rules>
class Search {
public:
    using State = typename Rules::State;
    using Action = typename Rules::Action;

    Search(Rules rules, State start, SearchOptions options = {})
        : space_(std::move(rules), std::move(start)), searcher_(space_, with_size(options)) {}

    /// Tries every action of up to this many states. Between calls, read a clock or show progress.
    SearchStatus advance(std::size_t tries = ~std::size_t{0}) { return searcher_.advance(tries); }

    [[nodiscard]] SearchStatus status() const { return searcher_.status(); }

    /// How many have been discovered. They are numbered from 0, the start. Dead ones do not count.
    [[nodiscard]] std::size_t states() const { return searcher_.states(); }

    /// The actions from the start to the first goal that was found.
    [[nodiscard]] std::optional<std::vector<Action>> route() {
        const std::optional<std::size_t> goal = searcher_.goal();
        return goal ? route_to(*goal) : std::nullopt;
    }

    /// The same to any state. Nothing if there is none with that number.
    [[nodiscard]] std::optional<std::vector<Action>> route_to(std::size_t state) {
        if (state >= states()) return std::nullopt;
        return space_.actions_for(searcher_.choices_to(state));
    }

    /// With `explore`, the states that lead to no goal, no death and no state left out or yet to be
    /// tried.
    [[nodiscard]] std::vector<std::size_t> trapped() const { return searcher_.trapped(); }

    [[nodiscard]] Rules& rules() { return space_.rules; }

private:
    class Space final : public detail::SearchSpace {
    public:
        Space(Rules given, State start) : rules(std::move(given)) {
            slots_.push_back(std::move(start));
        }

        void copy(Slot to, Slot from) override {
            if (to < slots_.size()) {
                slots_[to] = slots_[from];
            } else {
                slots_.push_back(slots_[from]);
            }
        }

        std::size_t list_actions(Slot slot) override { return list(slots_[slot]); }

        void step(Slot slot, std::size_t action) override {
            rules.step(slots_[slot], std::as_const(actions_)[action]);
        }

        Fate fate(Slot slot) override {
            if (rules.dead(at(slot))) return Fate::dead;
            return rules.goal(at(slot)) ? Fate::goal : Fate::alive;
        }

        std::uint64_t key(Slot slot) override {
            return static_cast<std::uint64_t>(rules.key(at(slot)));
        }

        Rank discover(Slot slot) override {
            const State& state = at(slot);
            Rank rank;
            if constexpr (requires { rules.discovered(state); }) rules.discovered(state);
            if constexpr (requires { rules.estimate(state); })
                rank.estimate = static_cast<double>(rules.estimate(state));
            if constexpr (requires { rules.region(state).has_value(); }) {
                rank.region = rules.region(state);
            } else if constexpr (requires { rules.region(state); }) {
                rank.region = static_cast<std::uint64_t>(rules.region(state));
            }
            return rank;
        }

        bool leaves_out([[maybe_unused]] Slot slot) override {
            if constexpr (requires { rules.leaves_out(at(slot)); }) {
                return rules.leaves_out(at(slot));
            } else {
                return false;
            }
        }

        std::optional<std::vector<Action>> actions_for(std::span<const std::size_t> choices) {
            State state = slots_.front();
            std::vector<Action> route;
            for (const std::size_t choice : choices) {
                if (choice >= list(state)) return std::nullopt;
                route.push_back(actions_[choice]);
                rules.step(state, std::as_const(route).back());
            }
            return route;
        }

        Rules rules;

    private:
        [[nodiscard]] const State& at(Slot slot) const { return slots_[slot]; }

        std::size_t list(const State& state) {
            actions_.clear();
            for (const auto& action : rules.actions(state)) actions_.push_back(action);
            return actions_.size();
        }

        std::deque<State> slots_;
        std::vector<Action> actions_;
    };

    static SearchOptions with_size(SearchOptions options) {
        options.state_bytes += sizeof(State);
        return options;
    }

    Space space_;
    detail::Searcher searcher_;
};

} // namespace ledge
