#include "map/samples.hpp"

#include <ledge/geometry/angle.hpp>
#include <ledge/map/placement.hpp>

#include <cmath>
#include <numbers>

namespace ledge::test {
namespace {

/// A map whose tile 1 is the whole 64 by 32 image.
Map with_big_tile(const std::string& attributes, const std::string& inside,
                  const std::string& object = "") {
    return load_text(tmx(R"(<tileset firstgid="1" tilewidth="64" tileheight="32" )" + attributes +
                         R"(><image source="tiles.png"/>)" + inside + "</tileset>" +
                         R"(<objectgroup offsetx="100" offsety="200">)" + object +
                         "</objectgroup>"));
}

constexpr Box big_tile{0, 0, 64, 32};

TEST(Placement, FlipBitsTurnAShapeWithItsPicture) {
    Map map = load("features.tmx");
    map.tilesets[0].tile_offset = {};
    const auto triangle = [&](Gid gid) {
        const MapObject& shape = map.tile(gid).tile->shapes.at(0);
        const Placement placed =
            place_cell(map, map.layers[0], 0, 0, gid).apply(place_object(shape));
        return std::vector{placed.apply(shape.points[0]), placed.apply(shape.points[1]),
                           placed.apply(shape.points[2])};
    };
    EXPECT_THAT(triangle(2684354565), ElementsAre(Vec2{0, 0}, Vec2{0, 16}, Vec2{16, 16}));
    EXPECT_EQ(triangle(268435461), triangle(5));
    EXPECT_THAT(triangle(gid_flip_y | 5), ElementsAre(Vec2{0, 0}, Vec2{16, 0}, Vec2{16, 16}));
}

TEST(Placement, ABigTileGrowsUpAndRightFromItsCellThenMovesByItsOffset) {
    const Map map = with_big_tile("", R"(<tileoffset x="3" y="5"/>)");
    EXPECT_EQ(place_cell(map, map.layers[0], -1, 4, 1).bounds(big_tile), (Box{87, 253, 64, 32}));
    EXPECT_EQ(place_cell(map, map.layers[0], -1, 4, gid_flip_x | 1).bounds(big_tile),
              (Box{87, 253, 64, 32}));
    EXPECT_EQ(
        place_cell(map, map.layers[0], -1, 4, gid_flip_diagonal | gid_flip_y | 1).bounds(big_tile),
        (Box{87, 221, 32, 64}));
}

TEST(Placement, ATileCanBeFittedToTheGridKeepingItsProportions) {
    const Map stretched = with_big_tile(R"(tilerendersize="grid")", R"(<tileoffset x="4" y="4"/>)");
    EXPECT_EQ(place_cell(stretched, stretched.layers[0], 0, 0, 1).bounds(big_tile),
              (Box{101, 202, 16, 16}));
    const Map kept = with_big_tile(R"(tilerendersize="grid" fillmode="preserve-aspect-fit")", "");
    EXPECT_EQ(place_cell(kept, kept.layers[0], 0, 0, 1).bounds(big_tile), (Box{100, 204, 16, 8}));
    EXPECT_EQ(place_cell(kept, kept.layers[0], 0, 0, gid_flip_diagonal | 1).bounds(big_tile),
              (Box{104, 200, 8, 16}));
}

TEST(Placement, ATileOfNextToNoWidthIsPlacedAsOneOfNone) {
    const auto bounds = [](const std::string& width) {
        const Map map =
            with_big_tile(R"(tilerendersize="grid")",
                          R"(<tile id="1" height="8" width=")" + width +
                              R"("><image source="a.png" width="64" height="32"/></tile>)");
        return place_cell(map, map.layers[0], 0, 0, 2).bounds(map.tile(2).picture.source);
    };
    EXPECT_EQ(bounds("1e-320"), bounds("0"));
}

TEST(Placement, ATileObjectIsScaledAlignedAndTurnedAboutItsAnchor) {
    const auto bounds = [](const std::string& alignment, const std::string& rotation) {
        const Map map = with_big_tile(
            "objectalignment=\"" + alignment + '"', "",
            R"(<object id="1" gid="1" x="10" y="20" width="8" height="6" rotation=")" + rotation +
                "\"/>");
        return place_tile_object(map, map.layers[0], *map.find_object(1)).bounds(big_tile);
    };
    EXPECT_EQ(bounds("unspecified", "0"), (Box{110, 214, 8, 6}));
    EXPECT_EQ(bounds("center", "0"), (Box{106, 217, 8, 6}));
    EXPECT_EQ(bounds("topright", "0"), (Box{102, 220, 8, 6}));
    EXPECT_EQ(bounds("bottomleft", "90"), (Box{110, 220, 6, 8}));
}

TEST(Placement, AnObjectTurnsClockwiseAboutItsCorner) {
    const Map map = with_big_tile(
        "", "", R"(<object id="1" x="10" y="20" width="8" height="6" rotation="-270"/>)");
    const MapObject& object = *map.find_object(1);
    EXPECT_EQ(place_object(map.layers[0], object).bounds(local_box(map, object)),
              (Box{104, 220, 6, 8}));
}

TEST(Placement, AStrayTileFillsItsCell) {
    const Map map = with_big_tile("", "");
    EXPECT_EQ(place_cell(map, map.layers[0], 1, 1, 99).bounds({0, 0, 16, 16}),
              (Box{116, 216, 16, 16}));
}

TEST(Angle, IsAccurateSymmetricAndExactAtRightAngles) {
    EXPECT_EQ(direction_at(90), (Vec2{0, 1}));
    EXPECT_EQ(direction_at(-180), (Vec2{-1, 0}));
    EXPECT_EQ(direction_at(630), (Vec2{0, -1}));
    for (int eighths = -3000; eighths < 3000; ++eighths) {
        const double degrees = eighths / 8.0;
        const Vec2 v = direction_at(degrees);
        ASSERT_NEAR(v.x, std::cos(degrees * std::numbers::pi / 180), 2e-15);
        ASSERT_NEAR(v.y, std::sin(degrees * std::numbers::pi / 180), 2e-15);
        ASSERT_EQ(direction_at(-degrees), (Vec2{v.x, -v.y}));
        ASSERT_EQ(direction_at(180 - degrees), (Vec2{-v.x, v.y}));
        ASSERT_EQ(direction_at(90 - degrees), (Vec2{v.y, v.x}));
    }
}

} // namespace
} // namespace ledge::test
