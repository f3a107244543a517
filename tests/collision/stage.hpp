// A level for a test, drawn as rows of text, that can be built and played mirrored.
//
// A test gives and reads every position as drawn. In the mirrored run the stage flips them about
// x = 0 on the way in and out, so the same expectations check the other hand.
#pragma once

#include "collision/exact/contact_list.hpp"

#include <ledge/collision/world.hpp>

#include <gmock/gmock.h>

#include <ostream>
#include <string_view>
#include <vector>

namespace ledge {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) {
    out.precision(17);
    return out << '{' << v.x << ", " << v.y << '}';
}

inline std::ostream& operator<<(std::ostream& out, const Box& box) {
    out.precision(17);
    return out << '{' << box.x << ", " << box.y << ", " << box.w << ", " << box.h << '}';
}

} // namespace ledge

namespace ledge::test {

inline constexpr Vec2 up{0, -1};
inline constexpr Vec2 down{0, 1};
inline constexpr Surface one_way_up{.one_way = Direction::up};

/// The usual box of the tests, by its left edge and its feet.
constexpr Box at(double x, double feet, double width = 8, double height = 16) {
    return {x, feet - height, width, height};
}

class Stage : public testing::TestWithParam<bool> {
protected:
    /// Cells of 16 px. `#` is solid, `/` and `\` are ramps, `_` is the lower half of a cell, `-` is
    /// one-way, and `H` is a ladder.
    void draw(std::initializer_list<std::string_view> rows) {
        Grid grid = *Grid::make({16, 16});
        const auto tile = [&](std::vector<Vec2> points) {
            for (Vec2& point : points) point.x = GetParam() ? 16 - point.x : point.x;
            return Tile{.shape = *Shape::polygon(points)};
        };
        grid.define('/', tile({{0, 16}, {16, 16}, {16, 0}}));
        grid.define('\\', tile({{0, 0}, {0, 16}, {16, 16}}));
        grid.define('_', tile({{0, 8}, {16, 8}, {16, 16}, {0, 16}}));
        grid.define('-', {one_way_up});
        grid.define('H', {{.layers = ladder_layer}});
        int row = 0;
        for (const std::string_view text : rows) {
            int column = 0;
            for (const char c : text) grid.set(flip(Cell{column++, row}), c == '.' ? 0 : c);
            ++row;
        }
        world.add_grid(grid);
    }

    ShapeId block(const Box& box, const Surface& surface = {}) {
        return world.add_shape(*Shape::rectangle(flip(box)), flip(surface));
    }
    ShapeId polygon(const std::vector<Vec2>& points, const Surface& surface = {}) {
        return world.add_shape(*Shape::polygon(flip(points)), flip(surface));
    }
    ShapeId line(const std::vector<Vec2>& points, const Surface& surface = {}) {
        return world.add_shape(*Shape::polyline(flip(points)), flip(surface));
    }
    BodyId body(Body body) {
        body.box = flip(body.box);
        return world.add_body(body);
    }

    [[nodiscard]] Box box_of(Part part) const { return flip(*world.bounds(part)); }
    [[nodiscard]] static Part cell(int column, int row) { return {{}, flip(Cell{column, row})}; }

    [[nodiscard]] Motion sweep(const Box& box, Vec2 by, const Filter& filter = {}) const {
        return flip(world.sweep(flip(box), flip(by), filter));
    }
    [[nodiscard]] Motion move(const Box& box, Vec2 by, const Filter& filter = {}) const {
        return flip(world.move(flip(box), flip(by), filter));
    }
    [[nodiscard]] Motion walk(const Box& box, Vec2 by, double max_slope = default_max_slope) const {
        return flip(world.walk(flip(box), flip(by), {}, max_slope));
    }
    [[nodiscard]] RayHit ray(Vec2 from, Vec2 by) const {
        RayHit hit = world.ray(flip(from), flip(by));
        hit.point = flip(hit.point);
        hit.contact.normal = flip(hit.contact.normal);
        return hit;
    }
    Motion move(BodyId id, Vec2 by) { return flip(world.move_body(id, flip(by))); }
    Motion walk_body(BodyId id, Vec2 by) { return flip(world.walk_body(id, flip(by))); }

    void move_shapes(std::vector<ShapeMove> moves) {
        for (ShapeMove& move : moves) move.by = flip(move.by);
        ASSERT_TRUE(world.move_shapes(moves));
    }

    std::vector<Event> finish_tick() {
        std::vector<Event> events;
        world.finish_tick(events);
        for (Event& event : events) event.normal = flip(event.normal);
        return events;
    }

    static Vec2 flip(Vec2 v) { return {GetParam() ? 0 - v.x : v.x, v.y}; }
    static Box flip(const Box& b) { return {GetParam() ? 0 - b.right() : b.x, b.y, b.w, b.h}; }
    static Cell flip(Cell c) { return {GetParam() ? -1 - c.column : c.column, c.row}; }
    static Direction flip(Direction d) {
        if (!GetParam() || d == Direction::up || d == Direction::down) return d;
        return d == Direction::left ? Direction::right : Direction::left;
    }
    static Surface flip(Surface surface) {
        if (surface.one_way) surface.one_way = flip(*surface.one_way);
        return surface;
    }
    static std::vector<Vec2> flip(std::vector<Vec2> points) {
        for (Vec2& point : points) point = flip(point);
        return points;
    }
    static Motion flip(const Motion& motion) {
        Motion result = motion;
        result.box = flip(motion.box);
        result.unspent = flip(motion.unspent);
        result.contacts = {};
        for (const Contact& contact : motion.contacts)
            detail::ContactList::add(result.contacts,
                                     {flip(contact.normal), contact.fraction, contact.part});
        return result;
    }

    World world;
};

inline std::string hand_name(const testing::TestParamInfo<bool>& info) {
    return info.param ? "Mirrored" : "AsDrawn";
}

} // namespace ledge::test

/// Declares a suite whose tests each run as drawn and mirrored.
#define LEDGE_BOTH_HANDS(Suite)                                                                    \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::Bool(), ledge::test::hand_name)
