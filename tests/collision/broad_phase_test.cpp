#include "collision/stage.hpp"

#include <map>
#include <random>

namespace ledge::test {
namespace {

/// Adds, moves and removes things of every size in copies of a world, beside a plain list of them.
class Churn {
public:
    void change() {
        if (number(400) == 0) versions_.push_back(versions_[number(versions_.size())]);
        auto& [world, boxes] = versions_[number(versions_.size())];
        const Box box = any_box();
        if (boxes.empty() || number(3) == 0) {
            const Part part = number(2) == 0 ? Part(world.add_body({box}))
                                             : Part(world.add_shape(*Shape::rectangle(box)));
            boxes[part] = box;
            return;
        }
        const Part part =
            std::next(boxes.begin(), static_cast<std::ptrdiff_t>(number(boxes.size())))->first;
        if (number(4) == 0) {
            ASSERT_TRUE(world.remove_body(part.body()) || world.remove_shape(part.shape()));
            boxes.erase(part);
        } else {
            ASSERT_TRUE(world.set_body(part.body(), {box}) ||
                        world.set_shape(part.shape(), *Shape::rectangle(box)));
            boxes[part] = box;
        }
    }

    void check() {
        const auto& [world, boxes] = versions_[number(versions_.size())];
        const Box area = any_box();
        std::vector<Part> wanted;
        for (const auto& [part, b] : boxes)
            if (b.x < area.right() && area.x < b.right() && b.y < area.bottom() &&
                area.y < b.bottom())
                wanted.push_back(part);
        std::vector<Part> found(boxes.size());
        found.resize(world.overlapping(area, found, {.mask = all_layers}));
        ASSERT_EQ(found, wanted);
    }

private:
    std::size_t number(std::size_t limit) { return random_() % limit; }

    Box any_box() {
        const auto below = [&](std::size_t limit) { return static_cast<double>(number(limit)); };
        const std::size_t size = std::size_t{4} << number(10);
        return {below(2000) - 1000, below(2000) - 1000, 1 + below(size), 1 + below(size)};
    }

    std::mt19937 random_{11};
    std::vector<std::pair<World, std::map<Part, Box>>> versions_{1};
};

TEST(BroadPhase, FindsJustWhatAPlainSearchDoesInEveryCopy) {
    Churn churn;
    for (int i = 0; i < 3000 && !HasFailure(); ++i) {
        churn.change();
        churn.check();
    }
}

TEST(BroadPhase, ALongSweepFindsTheFirstOfManyBodies) {
    World world;
    std::vector<BodyId> row;
    for (int i = 0; i < 200; ++i)
        row.push_back(world.add_body({{100.0 * i, 50.0 * i + (i < 150 ? 30 : 0), 8, 8}}));
    EXPECT_EQ(
        world.sweep({-100, -50, 4, 4}, {40'000, 20'000}, {.mask = body_layer}).contacts[0].part,
        Part(row[150]));
}

/// Lifts and crates, made in a given order, after some seeded ticks: where the crates are.
std::vector<Box> after_random_lifts(int seed, bool reversed) {
    std::mt19937 random(seed);
    const auto below = [&](unsigned limit) { return static_cast<double>(random() % limit); };
    std::array<Box, 4> slabs;
    std::array<Box, 10> crates;
    for (std::size_t i = 0; i < slabs.size(); ++i)
        slabs.at(i) = {30.0 * static_cast<double>(i), 64 + 8 * below(3), 30, 8};
    for (std::size_t i = 0; i < crates.size(); ++i)
        crates.at(i) = {11.0 * static_cast<double>(i), 10 * below(4), 8 + below(4), 10};

    World world;
    world.add_shape(*Shape::rectangle({-200, 120, 600, 16}));
    std::vector<ShapeMove> lifts(slabs.size());
    std::vector<BodyId> ids(crates.size());
    const auto nth = [&](std::size_t i, std::size_t count) { return reversed ? count - 1 - i : i; };
    for (std::size_t i = 0; i < slabs.size(); ++i)
        lifts[nth(i, slabs.size())].shape =
            world.add_shape(*Shape::rectangle(slabs.at(nth(i, slabs.size()))));
    for (std::size_t i = 0; i < crates.size(); ++i)
        ids[nth(i, crates.size())] = world.add_body({.box = crates.at(nth(i, crates.size())),
                                                     .blocked_by = {.mask = all_layers},
                                                     .recovery = 0});

    std::vector<Event> events;
    std::vector<Box> record;
    for (int tick = 0; tick < 60; ++tick) {
        for (ShapeMove& lift : lifts)
            if (tick % 10 == 0) lift.by = {below(5) - 2, below(5) - 2};
        std::vector<ShapeMove> moves = lifts;
        if (reversed) std::ranges::reverse(moves);
        world.move_shapes(moves);
        world.finish_tick(events);
        for (const BodyId id : ids) {
            const bool crushed = std::ranges::count(events, id, &Event::body) > 0;
            const bool embedded = world.walk_body(id, {0, 3}).embedded;
            EXPECT_TRUE(crushed || !embedded) << "seed " << seed << ", tick " << tick;
            record.push_back(world.bounds(id).value_or(Box{}));
            if (crushed)
                world.set_body(id,
                               {.box = {1000, 20.0 * static_cast<double>(record.size()), 8, 8}});
        }
    }
    return record;
}

TEST(RandomLifts, TheOrderOfCreationNeverMattersAndEveryOverlapIsACrush) {
    for (int seed = 1; seed <= 60 && !HasFailure(); ++seed)
        EXPECT_TRUE(after_random_lifts(seed, false) == after_random_lifts(seed, true)) << seed;
}

} // namespace
} // namespace ledge::test
