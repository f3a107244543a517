#include "check/game_key.hpp"

#include "geometry/boxes.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

Digits digits_of(Part thing) {
    Digits digits;
    digits.add(static_cast<int>(thing.kind())).add(static_cast<std::uint32_t>(thing.grid()));
    return digits.add(thing.cell().column).add(thing.cell().row);
}

// NOLINTNEXTLINE(*-virtual-class-destructor): it is final, and never deleted through its base
class KeyMaker final : public SearchKey {
public:
    KeyMaker(const Game& game, const Resolution& resolution, const Box& passed,
             std::set<Cycle>& met)
        : at_(resolution), met_(met), tick_(game.tick()), near_(grown(game.box(), at_.near)),
          // The controller feels a little way about, and a lift moves before the character does.
          felt_(grown(passed, at_.tile / 2)),
          grain_(at_.rough ? std::max(at_.tile / 2, at_.grain) : at_.grain) {
        // They may be in rooms that sleep.
        for (const Cycle& cycle : at_.kept)
            if (!cycle.own_clock) add_phase(cycle, tick_);
    }

    void add_timer(Part thing, int ticks) override {
        add_clock([&](double grain) {
            return digits_of(thing).add(ticks, at_.ticks * grain / at_.grain);
        });
        keys.is_rounded = keys.has_timers = true;
    }

    void add_place(Part thing, const Box& box) override {
        const auto digits_at = [&](double grain) {
            return digits_of(thing).add(box.x, grain).add(box.y, grain);
        };
        add_both(digits_at);
        keys.places += Hash().add(digits_at(at_.tile / 4).value()).value();
        keys.is_rounded = true;
    }

    void add_mover(Part thing, const Box& box, Vec2 velocity) override {
        keys.has_movers = keys.is_rounded = true;
        if (!(at_.rough ? near_ : grown(near_, at_.near)).overlaps(box)) return;
        add_clock([&](double grain) {
            const double step = at_.rough ? 4 * grain : grain;
            Digits digits = digits_of(thing).add(box.x, step).add(box.y, step);
            if (at_.rough) return digits;
            return digits.add(velocity.x, at_.speed_band).add(velocity.y, at_.speed_band);
        });
    }

    void add_cycle(const Box& reach, double period, double pace, std::int64_t tick) override {
        if (const bool moves = period > 0 && pace > 0; !moves) return;
        const Cycle cycle{period, pace, tick != tick_};
        if (felt_.overlaps(reach)) met_.insert(cycle);
        if (at_.rough ? near_.overlaps(reach)
                      : cycle.own_clock && std::ranges::binary_search(at_.kept, cycle))
            add_phase(cycle, tick);
    }

    void add_progress(double tiles) override {
        if (std::isfinite(tiles)) keys.progress += tiles;
    }

    GameKeys keys;

private:
    void add_hash(std::uint64_t hash, Kind kind) override {
        if (kind == Kind::lasting) keys.lasting += hash;
        if (kind == Kind::incidental) keys.incidental += hash;
        if (kind == Kind::passing) keys.fine += hash;
        keys.has_passing = keys.has_passing || kind == Kind::passing;
    }

    void add_both(const auto& digits_at) {
        keys.fine += Hash().add(digits_at(grain_).value()).value();
        keys.coarse += Hash().add(digits_at(2 * at_.tile).value()).value();
    }

    void add_clock(const auto& digits_at) {
        keys.has_clocks = true;
        add_both(digits_at);
    }

    void add_phase(const Cycle& cycle, std::int64_t tick) {
        const double phase = cycle.phase_at(tick);
        add_clock([&](double grain) {
            return Digits().add(std::bit_cast<std::uint64_t>(cycle.period)).add(phase, grain);
        });
    }

    const Resolution& at_;
    std::set<Cycle>& met_;
    std::int64_t tick_;
    Box near_;
    Box felt_;
    double grain_;
};

} // namespace

GameKeys keys_of(const Game& game, const Resolution& resolution, const Box& passed,
                 std::set<Cycle>& met) {
    KeyMaker maker(game, resolution, passed, met);
    game.key_into(maker);
    return maker.keys;
}

} // namespace ledge::detail
