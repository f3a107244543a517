#include "map/samples.hpp"

namespace ledge::test {
namespace {

TEST(Worlds, ListedAndMatchedMapsHavePlacesAndNeighbours) {
    const MemoryFiles files = samples();
    const Project world = must(load_project("rooms.world", {&files}));
    ASSERT_EQ(world.maps.size(), 3U);
    EXPECT_EQ(world.maps[1].box, (Box{48, 16, 32, 16})); // Its size is from the map itself.
    EXPECT_EQ(world.maps[2].box, (Box{-48, 32, 48, 32}));
    ASSERT_EQ(world.maps[0].neighbours.size(), 2U);
    ASSERT_EQ(world.maps[1].neighbours.size(), 1U);
    EXPECT_EQ(world.maps[1].neighbours[0].offset, (Vec2{-48, -16}));

    const Map old = must(load_map(world, must(world.find("OLD")), {&files}));
    EXPECT_THAT(old.files, ElementsAre("old.json", "tiles.png", "rooms.world"));
    EXPECT_EQ(load("rooms.world").name, "features");
    EXPECT_EQ(world.find("attic").error().text(),
              R"(rooms.world: there is no level "attic"; it has "features", "old", "room_-1_0")");
    EXPECT_FALSE(load_map(world, 3, {&files}));
}

TEST(Worlds, ALoneMapIsAProjectOfOne) {
    const MemoryFiles files = samples();
    const Project project = must(load_project("old.json", {&files}));
    ASSERT_EQ(project.maps.size(), 1U);
    EXPECT_EQ(must(load_map(project, 0, {&files})).columns, 2);
}

TEST(Worlds, AMissingMapIsLeftOutWithAWarning) {
    const Map map = load_text(replaced(sample("rooms.world"), "features.tmx", "gone.tmx"));
    EXPECT_EQ(map.name, "old");
    EXPECT_THAT(warnings(map), ElementsAre(HasSubstr(R"(map "gone.tmx" is missing)")));
    EXPECT_THAT(refusal(R"({"maps": [{"fileName": "gone.tmx"}]})"),
                HasSubstr(R"(has no maps: map "gone.tmx")"));
}

TEST(Worlds, AWorldThatListsItselfIsRefused) {
    EXPECT_THAT(refusal(R"({"maps": [{"fileName": "a.tmx"}]})"), HasSubstr("this is not a map"));
}

TEST(Worlds, ABadOrEndlessPatternIsRefused) {
    EXPECT_THAT(refusal(R"x({"patterns": [{"regexp": "(a"}]})x"), HasSubstr("two groups"));
    const MemoryFiles files{{"w.world", R"x({"patterns": [{"regexp": "((a+)+)+\\d"}]})x"},
                            {repeated("a", 60), ""}};
    EXPECT_THAT(load_project("w.world", {&files}).error().message, HasSubstr("takes too long"));
}

} // namespace
} // namespace ledge::test
