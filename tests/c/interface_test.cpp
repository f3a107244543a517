#include "c/calling.hpp"
#include "c/random_calls.hpp"

#include <ledge/collision/batch.hpp>
#include <ledge/map/files.hpp>

#include <bit>
#include <random>

namespace ledge::test {
namespace {

using testing::HasSubstr;

constexpr ledge_box small_box{0, 0, 8, 8};

TEST_F(CInterface, AHandleIsRefusedOnceItIsStaleOrElsewhere) {
    ledge_world first{};
    ledge_world second{};
    ledge_world copy{};
    ledge_part body{};
    ledge_part other{};
    ledge_part_info info{};
    ledge_world_create(c, &first);
    ledge_world_create(c, &second);
    ledge_body_add(c, first, &small_box, nullptr, &body);
    ledge_body_add(c, second, &small_box, nullptr, &other);
    ledge_world_copy(c, first, &copy);
    EXPECT_EQ(ledge_part_describe(c, copy, &body, &info), LEDGE_OK);
    EXPECT_EQ(ledge_part_describe(c, second, &body, &info), LEDGE_BAD_HANDLE);
    EXPECT_THAT(ledge_message(c), HasSubstr("another world"));
    EXPECT_EQ(ledge_world_restore(c, second, copy), LEDGE_BAD_HANDLE);
    EXPECT_EQ(ledge_character_launch(c, first, &body, 8), LEDGE_WRONG_KIND);
    EXPECT_EQ(ledge_check_destroy(c, {first.bits}), LEDGE_BAD_HANDLE);

    ledge_part_remove(c, first, &body);
    ledge_body_add(c, first, &small_box, nullptr, &other);
    EXPECT_EQ(ledge_part_describe(c, first, &body, &info), LEDGE_BAD_HANDLE);
    ledge_world_destroy(c, first);
    ledge_world_create(c, &second);
    EXPECT_EQ(ledge_world_destroy(c, first), LEDGE_BAD_HANDLE);

    ledge_context* elsewhere = ledge_context_create();
    ledge_world_create(elsewhere, &first);
    EXPECT_EQ(ledge_world_finish_tick(elsewhere, second), LEDGE_BAD_HANDLE);
    ledge_context_destroy(elsewhere);
    EXPECT_EQ(ledge_world_finish_tick(nullptr, second), LEDGE_BAD_ARGUMENT);
}

TEST_F(CInterface, OptionsNeedTheirSizeAndSayWhatIsWrong) {
    const ledge_world level = load("assets/classic/classic.tmx");
    ledge_character_options options{};
    EXPECT_EQ(ledge_character_defaults(c, level, &options), LEDGE_BAD_ARGUMENT);
    options.size = sizeof options;
    ASSERT_EQ(ledge_character_defaults(c, level, &options), LEDGE_OK);
    EXPECT_EQ(options.run_speed, 90);
    options.jump_time = -1;
    const ledge_vec2 feet{96, 240};
    ledge_part hero{};
    EXPECT_EQ(ledge_character_add(c, level, &feet, &options, &hero), LEDGE_BAD_ARGUMENT);
    EXPECT_THAT(ledge_message(c), HasSubstr("jump_time"));
}

TEST_F(CInterface, TextThatDoesNotFitIsCutAndCounted) {
    const ledge_world level = load("assets/hills/hills.tmx");
    std::array<char, 5> text{'x', 'x', 'x', 'x', 'x'};
    std::uint32_t count = 0;
    ASSERT_EQ(ledge_object_label(c, level, 3, LEDGE_LABEL_NAME, text.data(), 4, &count), LEDGE_OK);
    EXPECT_THAT(text, testing::ElementsAre('f', 'e', 'r', '\0', 'x'));
    EXPECT_EQ(count, 5);
}

TEST_F(CInterface, ABadMapNamesItsFileAndAGameCannotBeEdited) {
    ledge_world level{};
    EXPECT_EQ(ledge_level_load(c, {}, "nowhere.tmx", "", "", &level), LEDGE_BAD_DATA);
    EXPECT_THAT(ledge_message(c), HasSubstr("nowhere.tmx"));
    ledge_part body{};
    EXPECT_EQ(ledge_body_add(c, game_of("assets/mine/mine.world"), &small_box, nullptr, &body),
              LEDGE_WRONG_KIND);
}

TEST_F(CInterface, ASaveOpensThoughItsMapWouldNowBeReadOtherwise) {
    const ledge_world game = game_of("tests/game/files/save_1_guessed/raft.tmx");
    const std::string save =
        *DiskFiles().read(LEDGE_SOURCE_DIR "/tests/game/files/save_1_guessed/raft.save", 1 << 20);
    EXPECT_EQ(ledge_world_load(c, game, reinterpret_cast<const std::uint8_t*>(save.data()),
                               static_cast<std::uint32_t>(save.size())),
              LEDGE_OK)
        << ledge_message(c);
    ledge_game_state state{};
    ledge_game_describe(c, game, &state);
    EXPECT_GT(state.tick, 0);
}

TEST(CConstants, AStopsBitsAreThoseOfTheBatch) {
    const auto stop = [](std::uint32_t bits) { return std::bit_cast<Stop>(bits); };
    EXPECT_TRUE(stop(LEDGE_STOP_UP).hit(Direction::up) &&
                stop(LEDGE_STOP_DOWN).hit(Direction::down));
    EXPECT_TRUE(stop(LEDGE_STOP_LEFT).hit(Direction::left) &&
                stop(LEDGE_STOP_RIGHT).hit(Direction::right));
    EXPECT_TRUE(stop(LEDGE_STOP_FLOOR).floor() && stop(LEDGE_STOP_WALL).wall() &&
                stop(LEDGE_STOP_CEILING).ceiling());
    EXPECT_TRUE(stop(LEDGE_STOP_EMBEDDED).embedded() && stop(LEDGE_STOP_REFUSED).refused());
}

TEST(CCalls, InAnyOrderAndWithAnyArgumentsNeverCrash) {
    decltype(RandomCalls::counts) counts{};
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 dice(seed);
        std::vector<std::uint8_t> bytes(20'000);
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(dice());
        RandomCalls calls(bytes);
        ASSERT_TRUE(calls.run()) << "seed " << seed;
        for (std::size_t i = 0; i < counts.size(); ++i)
            counts[i] = {counts[i][0] + calls.counts[i][0], counts[i][1] + calls.counts[i][1]};
    }
    // Random bytes are never a save, so one call cannot work.
    const auto never = [&](std::size_t outcome) {
        return std::ranges::count(counts, 0, [&](const auto& pair) { return pair[outcome]; });
    };
    EXPECT_EQ(never(0), 1) << testing::PrintToString(counts);
    EXPECT_EQ(never(1), 0);
}

} // namespace
} // namespace ledge::test
