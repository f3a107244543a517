#include "route/queue.hpp"

#include <ledge/base/hash.hpp>
#include <ledge/route/search.hpp>

#include <algorithm>
#include <limits>
#include <numeric>

namespace ledge::detail {
namespace {

using Slot = SearchSpace::Slot;
using StateNumber = std::uint32_t;

constexpr std::uint32_t nothing = ~std::uint32_t{0};

/// A state, as the way to it.
struct Trail {
    StateNumber parent = nothing;
    std::uint32_t action = 0;
    Slot slot = nothing; ///< Of its copy, if there is one.
    std::uint8_t depth = 0;
    bool tried = false;
    bool way_out =
        false;           ///< It is a goal, or one action from a goal, a death or what was left out.
    bool wanted = false; ///< Its copy has been used since the last look for one to drop.

    /// A tried state's copy is kept every few steps, so that no state is far from one.
    [[nodiscard]] bool is_milestone() const { return depth % 8 == 0; }
};

struct Transition {
    StateNumber from;
    StateNumber to;
};

// At the worst moment: while a table grows, or while traps are worked out.
constexpr std::size_t bytes_per_state = 96;
constexpr std::size_t bytes_per_region = 54;
constexpr std::size_t bytes_per_transition = 13;

/// A count for each key. A search looks up several keys for each state, so each takes one probe of
/// memory, where a FlatMap would take two.
class Tally {
public:
    /// 0 for a new key. The caller must then raise it.
    std::uint32_t& operator[](std::uint64_t key) {
        if (3 * size_ >= 2 * cells_.size()) grow();
        Entry& entry = find(key);
        size_ += entry.count == 0 ? 1 : 0;
        entry.low = static_cast<std::uint32_t>(key);
        entry.high = static_cast<std::uint32_t>(key >> 32U);
        return entry.count;
    }

    [[nodiscard]] std::uint32_t at(std::uint64_t key) {
        return cells_.empty() ? 0 : find(key).count;
    }
    [[nodiscard]] std::size_t size() const { return size_; }

private:
    struct Entry {
        std::uint32_t low = 0;
        std::uint32_t high = 0;
        std::uint32_t count = 0;

        [[nodiscard]] std::uint64_t key() const { return std::uint64_t{high} << 32U | low; }
    };

    Entry& find(std::uint64_t key) {
        const std::size_t mask = cells_.size() - 1;
        auto index = static_cast<std::size_t>(Hash().add(key).value());
        while (cells_[index & mask].count != 0 && cells_[index & mask].key() != key) ++index;
        return cells_[index & mask];
    }

    void grow() {
        const std::size_t room = std::max<std::size_t>(16, 2 * cells_.size());
        for (const Entry& entry : std::exchange(cells_, std::vector<Entry>(room)))
            if (entry.count != 0) find(entry.key()) = entry;
    }

    std::vector<Entry> cells_;
    std::size_t size_ = 0;
};

} // namespace

class Searcher::Engine {
public:
    Engine(SearchSpace& space, const SearchOptions& options)
        : space_(space), options_(options),
          max_slots_(std::clamp<std::size_t>(options.max_bytes / 4 /
                                                 std::max<std::size_t>(options.state_bytes, 16),
                                             8, nothing / 2)) {
        options_.max_states = std::min<std::size_t>(options_.max_states, nothing / 2);
        owners_.push_back(nothing);
        const SearchSpace::Fate fate = space_.fate(0);
        if (fate != SearchSpace::Fate::dead) add({}, 0, fate);
        update_status();
    }

    SearchStatus advance(std::size_t tries) {
        for (; tries > 0 && status == SearchStatus::running; --tries) {
            try_actions(next_state());
            update_status();
        }
        return status;
    }

    [[nodiscard]] std::vector<std::size_t> trapped() const;

    std::deque<Trail> trails;
    std::optional<std::size_t> goal;
    SearchStatus status = SearchStatus::running;

private:
    void update_status() {
        const std::size_t bytes = trails.size() * bytes_per_state +
                                  visits_.size() * bytes_per_region +
                                  transitions_.size() * bytes_per_transition;
        if (goal && !options_.explore) {
            status = SearchStatus::at_goal;
        } else if (untried_ == 0) {
            status = SearchStatus::exhausted;
        } else if (trails.size() >= options_.max_states) {
            status = SearchStatus::out_of_states;
        } else if (bytes > options_.max_bytes / 4 * 3) {
            status = SearchStatus::out_of_memory;
        }
    }

    /// An estimate alone can fill a dead end for ever, and regions alone never press on. Taking
    /// turns costs at most twice as much as the better of the two.
    StateNumber next_state() {
        // Going a few steps on from where it is uses copies that are still in the cache.
        constexpr int longest_dive = 12;
        const StateNumber child = std::exchange(best_child_, nothing);
        if (child != nothing && !trails[child].tried && ++dive_ <= longest_dive) return child;
        dive_ = 0;
        regions_turn_ = !regions_turn_;
        while (true) {
            // Every state is in the second, but only those with a region are in the first.
            const StateNumber state =
                (regions_turn_ && !by_visits_.empty() ? by_visits_ : by_estimate_).pop();
            if (!trails[state].tried) return state;
        }
    }

    void try_actions(StateNumber state) {
        const Slot from = restore(state);
        owners_[from] = nothing;
        Trail& trail = trails[state];
        trail.tried = true;
        --untried_;
        const auto depth = static_cast<std::uint8_t>(trail.depth + 1);
        const std::size_t count = space_.list_actions(from);
        // The last action may use up the state's own copy.
        const bool keep = trail.is_milestone() || count == 0;
        if (!keep) trail.slot = nothing;
        for (std::uint32_t action = 0; action < count; ++action) {
            const Slot slot = keep || action + 1 < count ? copy_of(from) : from;
            space_.step(slot, action);
            if (!arrive({state, action, nothing, depth}, slot)) free_.push_back(slot);
        }
        if (keep && state != 0) owners_[from] = state;
    }

    /// Whether the state is new, and now owns the slot.
    bool arrive(const Trail& trail, Slot slot) {
        const SearchSpace::Fate fate = space_.fate(slot);
        if (fate != SearchSpace::Fate::alive) trails[trail.parent].way_out = true;
        if (fate == SearchSpace::Fate::dead) return false;
        const std::size_t before = trails.size();
        const StateNumber state = add(trail, slot, fate);
        if (state == nothing) trails[trail.parent].way_out = true;
        if (options_.explore && state != trail.parent && state != nothing)
            transitions_.push_back({trail.parent, state});
        return trails.size() > before;
    }

    /// `nothing` if it is left out.
    StateNumber add(Trail trail, Slot slot, SearchSpace::Fate fate) {
        const bool is_goal = fate == SearchSpace::Fate::goal;
        // A coarse key must not hide a goal behind a state that only just missed it.
        Tally& numbers = is_goal ? goals_ : numbers_;
        const std::uint64_t key = space_.key(slot);
        if (const std::uint32_t known = numbers.at(key); known != 0) return known - 1;
        if (!is_goal && !trails.empty() && space_.leaves_out(slot)) return nothing;
        const auto state = static_cast<StateNumber>(trails.size());
        numbers[key] = state + 1;
        trail.slot = slot;
        trail.tried = trail.way_out = is_goal;
        trails.push_back(trail);
        if (state != 0) owners_[slot] = state;

        const SearchSpace::Rank rank = space_.discover(slot);
        if (is_goal) {
            if (!goal) goal = state;
            return state;
        }
        ++untried_;
        by_estimate_.push(rank.estimate, state);
        if (!rank.region) return state;
        by_visits_.push(visits_[*rank.region]++, state);
        if (best_child_ == nothing || rank.estimate < best_estimate_) {
            best_child_ = state;
            best_estimate_ = rank.estimate;
        }
        return state;
    }

    /// The state's copy, played again from the nearest one before it if it was dropped.
    Slot restore(StateNumber state) {
        way_.clear();
        StateNumber kept = state;
        for (; trails[kept].slot == nothing; kept = trails[kept].parent) way_.push_back(kept);
        for (Slot slot = trails[kept].slot; !way_.empty(); way_.pop_back()) {
            Trail& before = trails[kept];
            if (before.slot != nothing) {
                before.wanted = true;
                owners_[slot] = nothing;
                const Slot copy = copy_of(slot);
                if (kept != 0) owners_[slot] = kept;
                slot = copy;
            }
            kept = way_.back();
            Trail& trail = trails[kept];
            if (trail.action < space_.list_actions(slot)) space_.step(slot, trail.action);
            if (kept == state || trail.is_milestone()) trail.slot = slot;
        }
        return trails[state].slot;
    }

    Slot copy_of(Slot from) {
        if (free_.empty() && owners_.size() < max_slots_) {
            free_.push_back(static_cast<Slot>(owners_.size()));
            owners_.push_back(nothing);
        }
        if (free_.empty()) drop_a_copy();
        const Slot slot = free_.back();
        free_.pop_back();
        space_.copy(slot, from);
        return slot;
    }

    void drop_a_copy() {
        while (free_.empty()) {
            hand_ = static_cast<Slot>((hand_ + 1) % owners_.size());
            if (owners_[hand_] == nothing) continue;
            Trail& trail = trails[owners_[hand_]];
            if (std::exchange(trail.wanted, false)) continue;
            trail.slot = owners_[hand_] = nothing;
            free_.push_back(hand_);
        }
    }

    SearchSpace& space_;
    SearchOptions options_;

    Tally numbers_; // By key: a state's number plus one.
    Tally goals_;
    Tally visits_; // By region.
    std::deque<Transition> transitions_;
    Queue by_estimate_;
    Queue by_visits_;
    std::size_t untried_ = 0;
    bool regions_turn_ = false;
    StateNumber best_child_ = nothing; // Of the state last tried, if there are regions.
    double best_estimate_ = 0;
    int dive_ = 0;

    std::size_t max_slots_;
    std::vector<StateNumber> owners_; // Of each slot. With none, it is not to be dropped.
    std::vector<Slot> free_;
    Slot hand_ = 0;
    std::vector<StateNumber> way_;
};

std::vector<std::size_t> Searcher::Engine::trapped() const {
    if (!options_.explore) return {};
    std::vector<std::size_t> first(trails.size() + 1);
    for (const Transition& transition : transitions_) ++first[transition.to];
    std::partial_sum(first.begin(), first.end(), first.begin());
    std::vector<StateNumber> sources(transitions_.size());
    for (const Transition& transition : transitions_)
        sources[--first[transition.to]] = transition.from;

    std::vector<bool> escapes(trails.size());
    std::vector<StateNumber> pending;
    const auto escape = [&](StateNumber state) {
        if (!escapes[state]) pending.push_back(state);
        escapes[state] = true;
    };
    for (StateNumber state = 0; state < trails.size(); ++state) {
        if (trails[state].way_out || !trails[state].tried) escape(state);
    }
    while (!pending.empty()) {
        const StateNumber state = pending.back();
        pending.pop_back();
        for (std::size_t i = first[state]; i < first[state + 1]; ++i) escape(sources[i]);
    }
    std::vector<std::size_t> states;
    for (std::size_t state = 0; state < trails.size(); ++state) {
        if (!escapes[state]) states.push_back(state);
    }
    return states;
}

Searcher::Searcher(SearchSpace& space, const SearchOptions& options)
    : engine_(std::make_unique<Engine>(space, options)) {}

Searcher::~Searcher() = default;

SearchStatus Searcher::advance(std::size_t tries) {
    return engine_->advance(tries);
}

SearchStatus Searcher::status() const {
    return engine_->status;
}

std::size_t Searcher::states() const {
    return engine_->trails.size();
}

std::optional<std::size_t> Searcher::goal() const {
    return engine_->goal;
}

std::vector<std::size_t> Searcher::choices_to(std::size_t state) const {
    std::vector<std::size_t> choices;
    for (; state != 0; state = engine_->trails[state].parent)
        choices.push_back(engine_->trails[state].action);
    std::ranges::reverse(choices);
    return choices;
}

std::vector<std::size_t> Searcher::trapped() const {
    return engine_->trapped();
}

} // namespace ledge::detail
