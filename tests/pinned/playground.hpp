// A seeded level with every kind of ground, and a character that plays in it at random.
// It needs only ledge::core, and draws its numbers in the same way on every platform.
#pragma once

#include <ledge/character/platformer.hpp>

#include <array>
#include <vector>

namespace ledge::test {

class Dice {
public:
    explicit Dice(std::uint64_t seed) { state_.add(seed); }

    /// From 0 to one less than `sides`.
    int roll(int sides) {
        return static_cast<int>(state_.add(1).value() % static_cast<std::uint64_t>(sides));
    }
    bool one_in(int sides) { return roll(sides) == 0; }

private:
    Hash state_;
};

class Playground {
public:
    static constexpr int columns = 40;
    static constexpr int rows = 16;
    static constexpr Layers zone_layer = 1U << 20U;

    Playground(std::uint64_t seed, PlatformerSettings settings, bool mirrored)
        : dice(seed), hero(world, {}, sensing(settings)), hand_(mirrored ? -1 : 1) {
        add_cells();
        add_shapes();
        hero.teleport(world, free_place());
    }

    void step() {
        const int phase = tick_++ / 50 % 2 == 0 ? 1 : -1;
        const std::array moves{ShapeMove{lifts_[0], point(1.3 * phase, 0)},
                               ShapeMove{lifts_[1], point(0.4 * phase, -0.9 * phase)}};
        world.move_shapes(moves);
        if (dice.one_in(8)) choose_input();
        if (dice.one_in(300)) hero.launch(40 + dice.roll(80));
        if (dice.one_in(300)) hero.knock_back(point(dice.roll(900) - 450, -170), 0.2);
        hero.step(world, input_);
        world.finish_tick(events_);
        if (dice.one_in(120) || hero.box().y > 16 * rows) hero.teleport(world, free_place());
    }

    [[nodiscard]] std::uint64_t hash() const {
        Hash all;
        world.hash_into(all);
        hero.hash_into(all);
        for (const Event& event : events_) all.add(event.fraction).add(event.normal.x);
        for (const Contact& contact : hero.contacts())
            all.add(contact.fraction).add(contact.normal.y);
        return all.value();
    }

    /// Where the feet of a box of up to 16 by 16 px are clear of everything.
    Vec2 free_place() {
        while (true) {
            const int x = dice.roll(16 * columns);
            const Vec2 feet = point(x, dice.roll(16 * rows));
            if (!world.overlap({feet.x - 8, feet.y - 16, 16, 16})) return feet;
        }
    }

    Dice dice;
    World world;
    Platformer hero;

private:
    static PlatformerSettings sensing(PlatformerSettings settings) {
        settings.senses = zone_layer;
        return settings;
    }

    [[nodiscard]] Vec2 point(double x, double y) const { return {hand_ * x, y}; }

    [[nodiscard]] Tile outlined(std::vector<Vec2> points, const Surface& surface = {}) const {
        for (Vec2& p : points) p.x = hand_ < 0 ? 16 - p.x : p.x;
        return {surface, *Shape::polygon(points)};
    }

    void add_cells() {
        const std::array kinds{Tile{},
                               outlined({{0, 16}, {16, 16}, {16, 0}}),
                               outlined({{0, 0}, {0, 16}, {16, 16}}),
                               outlined({{0, 16}, {16, 16}, {16, 8}}),
                               outlined({{9, 16}, {16, 16}, {16, 0}}),
                               outlined({{0, 13}, {0, 16}, {16, 16}, {16, 13}}),
                               outlined({{0, 0}, {16, 0}, {16, 16}}),
                               Tile{{.one_way = Direction::up}},
                               Tile{{.layers = ladder_layer}},
                               Tile{{.layers = zone_layer}}};
        Grid grid = *Grid::make({16, 16});
        for (TileId id = 1; id <= kinds.size(); ++id) grid.define(id, kinds[id - 1]);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const int kind = dice.one_in(5) ? 1 + dice.roll(kinds.size()) : 0;
                grid.set({hand_ < 0 ? -1 - column : column, row},
                         static_cast<TileId>(row % 6 == 3 && column % 9 < 6 ? 1 : kind));
            }
        }
        world.add_grid(grid);
    }

    ShapeId add(std::vector<Vec2> points, const Surface& surface) {
        for (Vec2& p : points) p = point(p.x, p.y);
        return world.add_shape(*Shape::polygon(points), surface);
    }

    void add_shapes() {
        add({{0, 239.5}, {200, 239.5}, {200, 260}, {0, 260}}, {.friction = 0.1});
        add({{300, 239.5}, {500, 239.5}, {500, 260}, {300, 260}}, {.conveyor = hand_ * 37.3});
        add(ellipse_points({210.3, 180.7, 83.1, 41.9}), {});
        add(capsule_points({400.2, 60.1, 90.6, 30.3}), {.layers = zone_layer});
        // One-way, so that they crush nobody.
        lifts_ = {add({{90, 100}, {150, 100}, {150, 104}, {90, 104}}, {.one_way = Direction::up}),
                  add({{330, 130}, {390, 117}, {390, 134}}, {.one_way = Direction::up})};
    }

    void choose_input() {
        input_.move = hand_ * (dice.roll(9) - 4) / 3.0;
        input_.climb = dice.one_in(3) ? dice.roll(3) - 1 : 0;
        input_.jump = dice.one_in(2);
        // It faces right at first in either hand.
        input_.dash = dice.one_in(5) && input_.move != 0;
    }

    double hand_;
    int tick_ = 0;
    PlatformerInput input_;
    std::array<ShapeId, 2> lifts_;
    std::vector<Event> events_;
};

} // namespace ledge::test
