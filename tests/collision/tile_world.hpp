// Seeded worlds like a game's levels, and boxes that run about in them: what the quick ways of
// moving are compared with the general one on. It uses only the core's public headers.
#pragma once

#include <ledge/collision/world.hpp>

#include <array>
#include <cstdint>
#include <random>
#include <vector>

namespace ledge::test {

class TileWorld {
public:
    static constexpr Layers coin_layer = 1U << 5U;

    struct Runner {
        Box box;
        Vec2 by;
    };

    explicit TileWorld(std::uint64_t seed) : random_(seed) {
        constexpr std::array<Vec2, 9> cells{{{16, 16},
                                             {16, 16},
                                             {16, 16},
                                             {8, 8},
                                             {32, 16},
                                             {16, 15},
                                             {21, 12},
                                             {70, 70},
                                             {4099.0 / 256, 3001.0 / 256}}};
        cell_ = pick(cells);
        grain_ = pick(std::array{lattice_step, lattice_step, 0.25, 1.0, 2.0});
        if (chance(30)) origin_ = {between(-1, 1) * 3'997'000.25, between(-1, 1) * 3'997'000.0};
        plain_ = chance(30);
        world.add_grid(hills());
        if (!plain_ && chance(15)) world.add_grid(litter());
        if (chance(30)) add_edges();
        for (int i = !plain_ && chance(30) ? between(1, 12) : 0; i > 0; --i) add_clutter();
        if (chance(20)) edit();
        if (chance(20))
            filter.mask = pick(std::array{all_layers, solid_layer | coin_layer, coin_layer});
        filter.one_ways = chance(90);
        if (chance(30)) max_slope = pick(std::array{0.0, 30.0, 45.0, 70.0, 85.0});
    }

    Runner runner() {
        const Vec2 corner = place();
        Vec2 size{length(1, 1.4 * cell_.x), length(1, 2 * cell_.y)};
        if (chance(10)) size = cell_;
        if (chance(3)) size = {between(1, 3) * lattice_step, between(1, 3) * lattice_step};
        if (chance(3)) size = {length(1, 7 * cell_.x), length(1, 9 * cell_.y)};
        return {{corner.x, corner.y, size.x, size.y}, push()};
    }

    /// Takes it to where a motion ended, and gives it its next.
    void steer(Runner& runner, const Motion& motion) {
        if (motion.embedded || motion.refused || chance(1)) {
            runner = this->runner();
            return;
        }
        runner.box = motion.box;
        if (chance(3)) runner.box.y -= between(0, 6) * lattice_step;
        if (motion.wall && chance(50)) runner.by.x = -runner.by.x;
        runner.by.y = motion.floor ? length(0, 0.5) : runner.by.y + length(0, 2);
        if (chance(motion.floor ? 8 : 3)) runner.by = push();
    }

    /// From somewhere in the level, often along a line of the grid or through its corners.
    Runner ray() {
        Vec2 from = place();
        Vec2 by{length(-12 * cell_.x, 12 * cell_.x), length(-12 * cell_.y, 12 * cell_.y)};
        if (chance(30)) from = at(between(0, 2 * columns) / 2.0, between(0, 2 * rows) / 2.0);
        if (chance(30)) by = {between(-8, 8) * cell_.x / 2, between(-8, 8) * cell_.y / 2};
        return {{from.x, from.y}, by};
    }

    /// The standard's distributions differ between platforms.
    int between(int low, int high) {
        return low + static_cast<int>(random_() % static_cast<std::uint64_t>(high - low + 1));
    }
    bool chance(int percent) { return between(0, 99) < percent; }

    World world;
    Filter filter;
    double max_slope = default_max_slope;

private:
    static constexpr int columns = 40;
    static constexpr int rows = 20;
    enum Kind : std::uint8_t {
        air,
        full,
        ramp_up,
        ramp_down,
        low_up,
        high_up,
        high_down,
        low_down,
        half,
        ledge,
        ledge_up,
        roof,
        spike,
        coin,
        gem,
        icy,
        wide,
        gate
    };

    template <class Value, std::size_t Count>
    Value pick(const std::array<Value, Count>& values) {
        return values.at(static_cast<std::size_t>(between(0, Count - 1)));
    }

    double length(double low, double high) {
        const double grain = chance(5) ? lattice_step : grain_;
        const double value =
            grain * between(static_cast<int>(low / grain), static_cast<int>(high / grain));
        return value < low ? low : value;
    }

    [[nodiscard]] Vec2 at(double column, double row) const {
        return origin_ + Vec2{(column - 20) * cell_.x, (row - 10) * cell_.y};
    }
    Vec2 place() {
        return at(-1, -1) +
               Vec2{length(0, (columns + 1) * cell_.x), length(0, (rows - 3) * cell_.y)};
    }

    Vec2 push() {
        const double reach = pick(std::array{0.03, 1.0, 3.0, 3.0, 3.0, 8.0, 40.0});
        Vec2 by{length(-reach, reach), length(-2 * reach, 2 * reach)};
        if (chance(8)) by.x = 0;
        if (chance(8)) by.y = 0;
        if (chance(10)) by.x += 0.5 * lattice_step; // A tie in rounding.
        return by;
    }

    [[nodiscard]] Grid empty_grid(Vec2 origin) const {
        Grid grid = *Grid::make(cell_, origin);
        const auto shape = [this](std::vector<Vec2> points) {
            for (Vec2& p : points) p = {p.x * cell_.x, p.y * cell_.y};
            return *Shape::polygon(points);
        };
        const Surface one_way{.one_way = Direction::up};
        grid.define(ramp_up, {.shape = shape({{0, 1}, {1, 0}, {1, 1}})});
        grid.define(ramp_down, {.shape = shape({{0, 0}, {0, 1}, {1, 1}})});
        grid.define(low_up, {.shape = shape({{0, 1}, {1, 0.5}, {1, 1}})});
        grid.define(high_up, {.shape = shape({{0, 0.5}, {1, 0}, {1, 1}, {0, 1}})});
        grid.define(high_down, {.shape = shape({{0, 0}, {1, 0.5}, {1, 1}, {0, 1}})});
        grid.define(low_down, {.shape = shape({{0, 0.5}, {1, 1}, {0, 1}})});
        grid.define(half, {.shape = shape({{0, 0.5}, {1, 0.5}, {1, 1}, {0, 1}})});
        grid.define(ledge, {one_way});
        grid.define(ledge_up, {one_way, shape({{0, 1}, {1, 0}, {1, 1}})});
        grid.define(roof, {.shape = shape({{0, 0}, {1, 0}, {1, 1}})});
        grid.define(spike, {.shape = shape({{0, 1}, {0.5, 0.75}, {1, 1}})});
        grid.define(coin, {{.layers = coin_layer}});
        grid.define(gem, {{.layers = coin_layer}, shape({{0, 0.5}, {0.5, 0}, {1, 0.5}, {0.5, 1}})});
        grid.define(icy, {{.layers = solid_layer | coin_layer}});
        grid.define(wide, {.shape = shape({{0, 1}, {2, 0}, {2, 1}})});
        grid.define(gate, {{.one_way = Direction::left}});
        return grid;
    }

    TileId odd_tile(int last) {
        return plain_ ? TileId{full} : static_cast<TileId>(between(full, last));
    }

    Grid hills() {
        struct Stretch {
            std::array<Kind, 2> tops;
            int rise;
        };
        constexpr std::array<Stretch, 8> stretches{{{{full, air}, 0},
                                                    {{full, full}, 0},
                                                    {{ramp_up, air}, 1},
                                                    {{ramp_up, air}, 1},
                                                    {{ramp_down, air}, -1},
                                                    {{ramp_down, air}, -1},
                                                    {{low_up, high_up}, 1},
                                                    {{high_down, low_down}, -1}}};
        Grid grid = empty_grid(origin_);
        const auto set = [&](int column, int row, TileId id) {
            grid.set({column - 20, row - 10}, id);
        };
        const auto pile = [&](int column, int row, Kind top) {
            set(column, row, top);
            for (int r = row + 1; r < rows; ++r) set(column, r, full);
        };
        for (int column = 0, level = 14; column < columns;) {
            const Stretch stretch = plain_ ? stretches[0] : pick(stretches);
            if (chance(plain_ ? 30 : 6)) level += between(-1, 1);
            const int row = level - (stretch.rise > 0 ? 1 : 0);
            for (const Kind top : stretch.tops) {
                if (top == air) continue;
                if (!chance(4) && row < rows) pile(column, row, top);
                ++column;
            }
            level -= stretch.rise;
        }
        const int last = chance(15) ? gate : icy;
        for (int i = between(5, 40); i > 0; --i) {
            const int row = between(0, rows - 4);
            const TileId id = odd_tile(last);
            for (int column = between(0, columns - 4), n = between(1, 4); n > 0; --n)
                set(column++, row, id);
        }
        return grid;
    }

    Grid litter() {
        Grid grid = empty_grid(chance(50) ? origin_ : origin_ + Vec2{length(0, 9), length(0, 9)});
        for (int i = 0; i < 50; ++i)
            grid.set({between(-20, 19), between(-10, 6)},
                     chance(70) ? TileId{full} : odd_tile(gate));
        return grid;
    }

    void add_edges() {
        for (const Vec2 corner : {at(0, 0) - Vec2{500, 900}, at(columns + 1, 0) - Vec2{0, 900}})
            world.add_shape(*Shape::rectangle({corner.x, corner.y, 500, 2500}));
    }

    void add_clutter() {
        const Vec2 a = place();
        const Vec2 size{length(1, 90), length(1, 40)};
        Surface surface;
        if (chance(25)) surface.one_way = Direction::up;
        const std::array<Vec2, 4> hill{a + Vec2{0, size.y}, a + Vec2{size.x, 0},
                                       a + Vec2{2 * size.x, 0}, a + Vec2{3 * size.x, size.y}};
        switch (between(0, 4)) {
        case 0: world.add_shape(*Shape::rectangle({a.x, a.y, size.x, size.y}), surface); break;
        case 1: world.add_shape(*Shape::polygon(hill), surface); break;
        case 2: world.add_shape(*Shape::polyline(hill), surface); break;
        case 3: world.add_shape(*Shape::polygon(std::array{hill[0], hill[1], a + size})); break;
        default: world.add_body({{a.x, a.y, size.x, size.y}, surface});
        }
    }

    /// While a copy is alive, so that the edits are kept apart from what was loaded.
    void edit() {
        const World before = world;
        for (int i = 0; i < 12; ++i)
            world.grid()->set({between(-20, 19), between(-10, 9)},
                              chance(50) ? TileId{air} : odd_tile(icy));
    }

    std::mt19937_64 random_;
    Vec2 cell_;
    Vec2 origin_;
    double grain_ = 1;   // Most lengths are a multiple of this, which makes for exact fits.
    bool plain_ = false; // It has only full cells.
};

} // namespace ledge::test
