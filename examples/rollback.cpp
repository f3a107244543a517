// Two peers play one game over a slow link. Each guesses the other's input and plays on. When a
// guess proves wrong, it goes back to a snapshot, which is just a copy, and plays forward again.
#include <ledge/character/platformer.hpp>

#include <array>
#include <iostream>
#include <vector>

namespace {

struct Buttons {
    int move = 0;
    bool jump = false;
    bool operator==(const Buttons&) const = default;
};

struct State {
    ledge::World world;
    std::array<ledge::Platformer, 2> heroes{{{world, {24, 48}}, {world, {104, 48}}}};

    void step(const std::array<Buttons, 2>& held) {
        for (std::size_t i = 0; i < 2; ++i)
            heroes[i].step(world, {.move = held[i].move * 1.0, .jump = held[i].jump});
    }

    [[nodiscard]] std::uint64_t hash() const {
        ledge::Hash hash;
        world.hash_into(hash);
        for (const ledge::Platformer& hero : heroes) hero.hash_into(hash);
        return hash.value();
    }
};

struct Peer {
    std::size_t me;
    State sure;                       // Both players' input is known up to here.
    State shown = sure;               // The present, by guesses.
    std::vector<Buttons> unconfirmed; // Its own input, from `sure` to `shown`.
    Buttons guess;                    // The other player holds what they last held.
    int rollbacks = 0;

    void advance(State& state, Buttons own) const {
        state.step(me == 0 ? std::array{own, guess} : std::array{guess, own});
    }

    void play(Buttons own) {
        unconfirmed.push_back(own);
        advance(shown, own);
    }

    void receive(Buttons theirs) {
        const bool wrong = theirs != guess;
        guess = theirs;
        advance(sure, unconfirmed.front());
        unconfirmed.erase(unconfirmed.begin());
        if (!wrong) return;
        shown = sure;
        for (const Buttons own : unconfirmed) advance(shown, own);
        ++rollbacks;
    }
};

Buttons pressed(int player, int tick) {
    return {tick / (23 + 8 * player) % 3 - 1, tick % (50 + 7 * player) < 12};
}

} // namespace

int main() {
    const std::array tiles{1, 0, 0, 0, 0, 0, 0, 1, //
                           1, 0, 0, 0, 0, 0, 0, 1, //
                           1, 0, 0, 1, 0, 0, 0, 1, //
                           1, 1, 1, 1, 1, 1, 1, 1};
    auto grid = ledge::Grid::make({16, 16});
    if (!grid || !grid->fill(tiles, 8)) return 1;
    State offline{ledge::World{*grid}};
    Peer left{0, offline};
    Peer right{1, offline};

    constexpr int ticks = 600;
    constexpr int lag = 6;
    for (int tick = 0; tick < ticks + lag; ++tick) {
        if (tick < ticks) {
            left.play(pressed(0, tick));
            right.play(pressed(1, tick));
            offline.step({pressed(0, tick), pressed(1, tick)});
        }
        if (tick < lag) continue;
        left.receive(pressed(1, tick - lag));
        right.receive(pressed(0, tick - lag));
        if (left.sure.hash() != right.sure.hash()) return 1;
    }
    if (left.shown.hash() != offline.hash() || right.shown.hash() != offline.hash()) return 1;
    std::cout << "In step after " << left.rollbacks + right.rollbacks << " rollbacks\n";
}
