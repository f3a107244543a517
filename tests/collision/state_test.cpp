// Saving, loading and hashing plain state and worlds.
#include "pinned/playground.hpp"

#include <ledge/collision/state.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <limits>

namespace ledge::test {
namespace {

using testing::HasSubstr;

enum class Suit : std::int8_t { low = -3, high = 100 };

struct Inner {
    std::optional<Box> box;
    std::array<float, 2> pair{};

    bool operator==(const Inner&) const = default;
};

struct Everything {
    bool flag = false;
    std::int64_t least = 0;
    std::uint64_t most = 0;
    char letter = 0;
    Suit suit = Suit::high;
    std::vector<double> numbers;
    std::string text;
    std::variant<int, Inner> either;
    std::vector<Inner> list;
    Part part;
    BodyId body;

    bool operator==(const Everything&) const = default;
};

Everything everything() {
    return {true,
            std::numeric_limits<std::int64_t>::min(),
            ~std::uint64_t{0},
            '\xe9',
            Suit::low,
            {0.1, -0.0, 1e300, -2.5, std::numeric_limits<double>::infinity()},
            std::string("a\0b", 3),
            Inner{Box{1, 2, 3, 4}, {0.1F, -7}},
            {{}, {Box{}, {}}},
            Part(GridId{2}, {-5, 9}),
            {3, 4}};
}

template <class... State>
std::string why_not(std::string_view bytes, State&... state) {
    return load_state(bytes, state...).value_or(Diagnostic{}).message;
}

TEST(SavedState, EveryKindOfPlainValueComesBack) {
    Everything loaded{.list = {{}, {}, {}}};
    EXPECT_EQ(why_not(save_state(everything()), loaded), "");
    EXPECT_EQ(loaded, everything());
    EXPECT_TRUE(std::signbit(loaded.numbers[1]));
    EXPECT_EQ(hash_state(loaded), hash_state(everything()));
    loaded.list[1].pair[1] = 1;
    EXPECT_NE(hash_state(loaded), hash_state(everything()));
}

TEST(SavedState, AFieldThatWasAddedLaterKeepsItsDefault) {
    struct Before {
        int coins = 0;
    };
    struct After {
        int coins = 0;
        int lives = 3;
    };
    After after{0, 9};
    EXPECT_EQ(why_not(save_state(Before{7}), after), "");
    EXPECT_EQ(after.coins, 7);
    EXPECT_EQ(after.lives, 3);
    Before before;
    EXPECT_EQ(why_not(save_state(after), before), "it holds more than this program knows of");
}

TEST(SavedState, AnyDamageIsRefusedAndChangesNothing) {
    const std::string bytes = save_state(everything());
    Everything kept{.text = "mine"};
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        std::string damaged = bytes;
        damaged[i] = static_cast<char>(damaged[i] ^ 0x10);
        EXPECT_NE(why_not(damaged, kept), "") << i;
        EXPECT_NE(why_not(bytes.substr(0, i), kept), "") << i;
    }
    EXPECT_EQ(why_not("<map/>", kept), "this is not a saved game");
    EXPECT_THAT(why_not(bytes.substr(0, 30), kept), HasSubstr("damaged or cut short"));
    int small = 5;
    EXPECT_EQ(why_not(save_state(std::int64_t{1} << 40), small),
              "the save does not fit this game, at byte 16");
    EXPECT_THAT(why_not(save_state(everything(), 1), kept), HasSubstr("does not fit"));
    EXPECT_EQ(kept, Everything{.text = "mine"});
    EXPECT_EQ(small, 5);
}

/// Edits cells, adds, turns and removes shapes, and shoves bodies, without ending the tick.
class Meddler {
public:
    explicit Meddler(std::uint64_t seed) : dice_(seed) {}

    void meddle(World& world) {
        const Vec2 place{dice_.roll(600) + 0.0, dice_.roll(200) + 0.0};
        const auto tile = static_cast<TileId>(dice_.roll(3));
        world.grid()->set({dice_.roll(60) - 10, dice_.roll(16)}, tile == 2 ? 77 : tile);
        if (dice_.one_in(40))
            world.grid()->define(77, {{}, *Shape::rectangle({0, 0, 4 + place.y / 20, 4})});
        if (dice_.one_in(90)) world.grid(world.add_grid(*Grid::make({8, 8}, place)))->set({}, 1);
        if (dice_.one_in(6))
            shapes_.push_back(world.add_shape(*Shape::rectangle({0, 0, 30, 5}), {}, place));
        if (dice_.one_in(6))
            bodies_.push_back(
                world.add_body({.box = {place.x, place.y, 9, 9}, .senses = all_layers}));
        if (!shapes_.empty()) {
            const ShapeMove move{any_of(shapes_), {1, 0}, dice_.roll(20) + 0.3, {3, 1}};
            world.move_shapes({&move, 1});
            if (dice_.one_in(8)) world.remove_shape(any_of(shapes_));
        }
        for (const BodyId body : bodies_) world.walk_body(body, {0.5, 2});
        if (!bodies_.empty() && dice_.one_in(8)) world.remove_body(any_of(bodies_));
    }

private:
    template <class Id>
    Id any_of(const std::vector<Id>& ids) {
        return ids[static_cast<std::size_t>(dice_.roll(static_cast<int>(ids.size())))];
    }

    Dice dice_;
    std::vector<ShapeId> shapes_;
    std::vector<BodyId> bodies_;
};

TEST(SavedState, AWorldAndACharacterHaveTheSameHashAndFutureEvenFromMidTick) {
    for (const std::uint64_t seed : {1U, 2U, 3U, 4U}) {
        Playground played(seed, PlatformerSettings::preset(PlatformerPreset::agile), false);
        const bool has_baseline = seed % 2 == 0;
        if (has_baseline) played.world.set_baseline();
        const World start = has_baseline ? played.world : World();
        Meddler meddler(seed);
        for (int round = 0; round < 8; ++round) {
            meddler.meddle(played.world);
            Playground loaded = played;
            loaded.world = start;
            loaded.hero = Platformer();
            const std::string bytes = save_state(played.world, played.hero);
            ASSERT_EQ(why_not(bytes, loaded.world, loaded.hero), "");
            ASSERT_EQ(save_state(loaded.world, loaded.hero), bytes);
            Meddler twin = meddler;
            for (int tick = 0; tick < 25; ++tick) {
                ASSERT_EQ(loaded.hash(), played.hash()) << seed << ", " << round << ", " << tick;
                played.step();
                loaded.step();
                meddler.meddle(played.world);
                twin.meddle(loaded.world);
            }
        }
    }
}

TEST(SavedState, AWorldWithABaselineWritesOnlyItsChangesAndNeedsThatBaseline) {
    World world = Playground(1, {}, false).world;
    const std::size_t whole = save_state(world).size();
    world.set_baseline();
    world.grid()->set({1, 1}, 1);
    const std::string bytes = save_state(world);
    EXPECT_LT(bytes.size(), whole / 4);
    World other = Playground(2, {}, false).world;
    other.set_baseline();
    EXPECT_EQ(why_not(bytes, other), "the map or its settings have changed since this was saved");
}

TEST(SavedState, AFiltersTestIsKeptFromTheWorldThatIsLoadedInto) {
    const PartTest test = all_parts_but({});
    World world;
    const BodyId id = world.add_body({.box = {0, 0, 4, 4}, .blocked_by = {.accepts = &test}});
    const std::string bytes = save_state(world);
    EXPECT_EQ(why_not(bytes, world), "");
    EXPECT_EQ(world.body(id)->blocked_by.accepts, &test);
    World bare;
    EXPECT_THAT(why_not(bytes, bare), HasSubstr("a filter with a test"));
}

} // namespace
} // namespace ledge::test
