// No mechanic's state is missing from the game's hash, its save or its search key: whatever one of
// those takes for the same has the same future.
#include "game/journey.hpp"
#include "game/playing.hpp"
#include "pinned/playground.hpp"
#include "support/mechanic_scenes.hpp"

#include <cmath>
#include <set>

namespace ledge::test {
namespace {

/// Rounds nothing.
class ExactKey final : public SearchKey {
public:
    void add_timer(Part thing, int ticks) override { sum += hash_state(thing, ticks); }
    void add_place(Part thing, const Box& box) override { sum += hash_state(thing, box); }
    void add_mover(Part thing, const Box& box, Vec2 velocity) override {
        sum += hash_state(thing, box, velocity);
    }
    void add_cycle(const Box& reach, double period, double /*pace*/, std::int64_t tick) override {
        sum += hash_state(reach, std::fmod(tick, period));
    }
    void add_progress(double /*tiles*/) override {}

    std::uint64_t sum = 0;

private:
    void add_hash(std::uint64_t hash, Kind /*kind*/) override { sum += hash; }
};

GameInput mashed(Dice& dice) {
    const int way = dice.roll(5);
    return {way < 2, way > 2, dice.one_in(3), dice.one_in(3), dice.one_in(2)};
}

/// What a player would see of the next two seconds. A search does not count pickups.
std::string future_of(Game game) {
    Dice dice(9);
    std::string seen;
    for (int run = 0; run < 6; ++run) {
        seen += play(game, 20, run < 2 ? GameInput{.right = true} : mashed(dice));
        seen += std::to_string(hash_state(game.box())) + " ";
    }
    return seen;
}

std::uint64_t search_key_of(const Game& game) {
    ExactKey key;
    game.key_into(key);
    const Platformer* hero = game.platformer();
    return hash_state(key.sum, game.box(), game.respawn().feet,
                      hero ? hash_state(*hero) : hash_state(*game.top_down()));
}

/// The first of the three that loses some state in random play. Empty if none does.
std::string what_loses_state(const Game& start) {
    std::map<std::uint64_t, std::string> by_hash;
    std::map<std::uint64_t, std::string> by_key;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Dice dice(seed);
        Game game = start;
        for (int run = 0; run < 12; ++run) {
            play(game, 10, mashed(dice));
            Game loaded = start;
            if (load_state(save_state(game), loaded) || future_of(loaded) != future_of(game) ||
                hash_state(loaded) != hash_state(game))
                return "save";

            // With the character at rest at the spawn, plays differ only by their mechanics.
            Game parked = game;
            if (game.finished() || !parked.teleport(start.box().feet())) continue;
            play(parked, 1, {.left = true});
            parked.teleport(start.box().feet());
            play(parked, 1);
            const std::string future = future_of(parked);
            if (by_hash.try_emplace(hash_state(parked), future).first->second != future)
                return "hash";
            if (by_key.try_emplace(search_key_of(parked), future).first->second != future)
                return "key";
        }
    }
    return "";
}

class MechanicState : public testing::TestWithParam<MechanicScene> {};

TEST_P(MechanicState, IsAllInTheHashTheSaveAndTheKey) {
    EXPECT_EQ(what_loses_state(Game(GetParam().with(GetParam().beatable))), "");
}

INSTANTIATE_TEST_SUITE_P(Each, MechanicState, testing::ValuesIn(mechanic_scenes()),
                         testing::PrintToStringParamName());

TEST(MechanicScenes, CoverEveryMechanic) {
    std::set<std::string> own;
    std::set<std::string> covered;
    for (const detail::AddedMechanic& added : detail::own_rulebook({}).mechanics)
        own.emplace(added.traits.name);
    for (const MechanicScene& scene : mechanic_scenes()) covered.insert(scene.mechanic);
    EXPECT_EQ(covered, own);
}

/// Once it has been touched without jump held, running right is deadly.
struct Curse {
    static constexpr std::string_view name = "curse";
    static constexpr Role role = Role::water;
    bool cursed = false;

    void touch(GameContext& play, const GameTouch& /*touch*/) { cursed = !play.input().jump; }
    void after_move(GameContext& play) const {
        if (cursed && play.box().x > 60) play.kill();
    }
};

struct CurseLeftOutOfKey : Curse {
    void visit_state(Archive& archive) { archive(cursed); }
    static void key(const Game& /*game*/, SearchKey& /*key*/) {}
};

struct CurseLeftOutOfSave : Curse {
    static void visit_state(Archive& /*archive*/) {}
};

struct CurseLeftOutOfHash : Curse {
    void visit_state(Archive& archive) { archive(cursed); }
    static void hash_into(Hash& /*hash*/) {}
};

TEST(MechanicScenes, CatchAMechanicThatLeavesStateOut) {
    const auto lost_by = [](auto mechanic) {
        Game game(load_mechanics({"#######", "wS.....", "#######"}, {"character.swim_speed=0"}));
        game.add(mechanic);
        return what_loses_state(game);
    };
    EXPECT_EQ(lost_by(Curse{}), "");
    EXPECT_EQ(lost_by(CurseLeftOutOfKey{}), "key");
    EXPECT_EQ(lost_by(CurseLeftOutOfSave{}), "save");
    EXPECT_THAT(lost_by(CurseLeftOutOfHash{}), testing::AnyOf("hash", "key"))
        << "a key is made of hashes";
}

} // namespace
} // namespace ledge::test
