#include <ledge/character/platformer.hpp>
#include <ledge/route/search.hpp>

#include <array>
#include <cmath>
#include <iostream>
#include <string_view>

// The key lies too high to reach, but from the top of the crate. The door opens to the key.
constexpr int columns = 12;
constexpr std::string_view level = "############"
                                   "#......#...#"
                                   "#.....K#...#"
                                   "#......#...#"
                                   "#......D...#"
                                   "#......D..E#"
                                   "############";

ledge::Cell cell_of(char letter) {
    const auto index = static_cast<int>(level.find(letter));
    return {index % columns, index / columns};
}

struct Rules {
    struct State {
        ledge::World world;
        ledge::Platformer hero;
        ledge::BodyId crate;
        bool has_key = false;
    };
    using Action = ledge::PlatformerInput;

    static std::array<Action, 6> actions(const State& /*state*/) {
        return {{{1}, {-1}, {0}, {1, 0, true}, {-1, 0, true}, {0, 0, true}}};
    }

    static void step(State& state, const Action& input) {
        for (int tick = 0; tick < 6; ++tick) {
            state.hero.step(state.world, input);
            for (const ledge::Contact& contact : state.hero.contacts()) {
                const ledge::Part part = contact.part;
                if (part == state.crate) state.world.move_body(state.crate, {-contact.normal.x, 0});
                ledge::Grid& grid = *state.world.grid();
                const bool is_cell = part.kind() == ledge::Part::Kind::cell;
                if (is_cell && state.has_key && grid.at(part.cell()) == 'D')
                    grid.set(part.cell(), 0);
            }
            state.has_key = state.has_key || is_in(state, 'K');
        }
    }

    // All that makes a difference, no more finely than it does.
    static std::uint64_t key(const State& state) {
        const ledge::Box& box = state.hero.box();
        const ledge::Vec2 velocity = state.hero.state().velocity;
        ledge::Hash hash;
        hash.add(std::floor(box.x / 4)).add(std::floor(box.y / 4));
        hash.add(std::round(velocity.x / 100)).add(std::round(velocity.y / 50));
        hash.add(state.hero.memory().jump_held).add(state.has_key);
        hash.add(std::floor(state.world.bounds(state.crate).value_or(box).x / 4));
        state.world.grid()->hash_into(hash);
        return hash.value();
    }

    static bool goal(const State& state) { return is_in(state, 'E'); }
    static bool dead(const State& /*state*/) { return false; }

    static double estimate(const State& state) {
        const ledge::Box target = state.world.grid()->box_of(cell_of(state.has_key ? 'E' : 'K'));
        const ledge::Vec2 gap = target.centre() - state.hero.box().centre();
        return std::abs(gap.x) + std::abs(gap.y) + (state.has_key ? 0 : 1000);
    }

    static bool is_in(const State& state, char letter) {
        return state.world.grid()->cell_at(state.hero.box().centre()) == cell_of(letter);
    }
};

std::string_view verdict(double crate_x) {
    ledge::Grid grid = *ledge::Grid::make({16, 16});
    grid.fill(level, columns);
    for (const char letter : {'.', 'K', 'E'}) grid.define(letter, {{.layers = 0}});
    ledge::World world(grid);
    const ledge::BodyId crate = world.add_body({.box = {crate_x, 80, 16, 16}});
    const ledge::Platformer hero(
        world, {40, 96},
        {.run_speed = 60, .jump_height = 32, .blocked_by = ledge::solid_layer | ledge::body_layer});

    ledge::Search search(Rules{}, {world, hero, crate});
    if (search.advance() == ledge::SearchStatus::exhausted) return "no route";
    return search.route() ? "beatable" : "undecided";
}

int main() {
    std::cout << "With the crate free: " << verdict(48) << ". In the corner: " << verdict(16)
              << '\n';
}
