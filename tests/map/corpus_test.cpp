// Real maps. Tiled's are compared with values that come with them; LDtk's with a second reading
// of their JSON, by another parser and through other fields than the loader uses.
#include "map/describe.hpp"
#include "map/samples.hpp"
#include "support/corpus.hpp"
#include "support/temp_folder.hpp"

#include <ledge/map/placement.hpp>

#include <nlohmann/json.hpp>

#include <set>

namespace ledge::test {
namespace {

using Json = nlohmann::json;

std::vector<std::string> corpus_files(const char* ending) {
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_folder())) {
        if (entry.path().extension() == ending) paths.push_back(entry.path().generic_string());
    }
    return paths;
}

Json summary_of(const std::string& name, const Map& map) {
    Json layers = Json::array();
    std::size_t object_count = 0;
    for (const MapLayer& layer : map.layers) {
        object_count += layer.objects.size();
        if (layer.kind != LayerKind::tiles) continue;
        std::uint32_t checksum = 0;
        layer.cells.for_each([&](std::int64_t x, std::int64_t y, Gid gid) {
            checksum +=
                gid *
                static_cast<Gid>(1 + ((x * 73856093 + y * 19349663) % 1000003 + 1000003) % 1000003);
        });
        layers.push_back(
            {{"name", layer.name}, {"cells", layer.cells.count()}, {"checksum", checksum}});
    }
    return {{"map", name},
            {"orientation", name_of(map.orientation)},
            {"tile_width", map.tile_width},
            {"tile_height", map.tile_height},
            {"tile_layers", layers},
            {"objects", object_count}};
}

TEST(Corpus, EveryTiledMapMatchesCellForCell) {
    LEDGE_NEEDS_CORPUS();
    std::istringstream lines(read_file(corpus_path("expected.jsonl")));
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        const Json expected = Json::parse(line);
        const std::string name = expected["map"];
        const Map map = must(load_map(corpus_path(name)));
        EXPECT_EQ(summary_of(name, map).dump(), expected.dump());
        // One of them has a tint that Tiled ignores too.
        EXPECT_THAT(warnings(map), testing::Each(testing::HasSubstr("the tint")));
    }
    EXPECT_GE(count, 102);
    const Map oblique = must(load_map(corpus_path("rs-tiled/assets/tiled_oblique.tmx")));
    EXPECT_EQ(oblique.skew, (Vec2{16, 8}));
    EXPECT_EQ(oblique.layers.at(0).cells.at(3, 3), 16U);
}

TEST(Corpus, AMapSavedInBothFormatsIsTheSameMap) {
    LEDGE_NEEDS_CORPUS();
    for (const auto& [name, ending] :
         {std::pair{"excalibur-tiled/test/unit/tiled/tiled-resource-spec/list-properties", ".tmj"},
          {"phaser-tilemap-posts/examples/post-5/assets/tilemaps/level", ".json"}}) {
        EXPECT_EQ(describe(must(load_map(corpus_path(name) + ".tmx"))),
                  describe(must(load_map(corpus_path(name) + ending))));
    }
}

TEST(Corpus, WorldsPlaceTheirMaps) {
    LEDGE_NEEDS_CORPUS();
    const auto boxes = [](const std::string& path) {
        const Project world = must(load_project(corpus_path(path)));
        std::vector<Box> all;
        for (std::size_t i = 0; i < world.maps.size(); ++i) {
            all.push_back(world.maps[i].box);
            EXPECT_EQ(must(load_map(world, i)).name, world.maps[i].name);
        }
        return all;
    };
    const std::string tests = "pytiled_parser/tests/test_data/world_tests/";
    EXPECT_THAT(boxes(tests + "static_defined/world.world"),
                ElementsAre(Box{0, 0, 160, 160}, Box{160, 0, 160, 160}));
    EXPECT_THAT(boxes(tests + "pattern_matched/world.world"),
                ElementsAre(Box{0, 0, 160, 160}, Box{0, 160, 160, 160}));
    EXPECT_THAT(boxes("tiled/examples/sticker-knight/sticker-knight.world"),
                ElementsAre(Box{1824, 0, 2560, 992}, Box{0, -1792, 2528, 1440},
                            Box{-1760, -1408, 1216, 832}));
}

/// Each tile as its place, its place in the image, and its flips.
void compare_tiles(const Map& map, const MapLayer& layer, const Json& instance) {
    using Drawn = std::array<double, 5>;
    std::multiset<Drawn> expected;
    for (const char* key : {"gridTiles", "autoLayerTiles"}) {
        for (const Json& tile : instance[key])
            expected.insert(
                Drawn{tile["px"][0], tile["px"][1], tile["src"][0], tile["src"][1], tile["f"]});
    }
    std::multiset<Drawn> actual;
    const auto add = [&](const Placement& placed, Gid gid) {
        const Box source = map.tile(gid).picture.source;
        const Box box = placed.bounds({0, 0, source.w, source.h});
        actual.insert({box.x - layer.look.offset.x, box.y - layer.look.offset.y, source.x, source.y,
                       (placed.x_axis.x < 0 ? 1.0 : 0.0) + (placed.y_axis.y < 0 ? 2 : 0)});
    };
    layer.cells.for_each(
        [&](int column, int row, Gid gid) { add(place_cell(map, layer, column, row, gid), gid); });
    for (const LooseTile& tile : layer.loose_tiles)
        add(place_loose_tile(map, layer, tile), tile.gid);
    EXPECT_EQ(actual, expected);
}

void compare_entities(const MapLayer& layer, const Json& entities) {
    ASSERT_EQ(layer.objects.size(), entities.size());
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const MapObject& object = layer.objects[i];
        const Json& entity = entities[i];
        EXPECT_EQ(object.class_name, entity["__identifier"].get<std::string>());
        EXPECT_EQ(object.position.x + object.size.x * entity["__pivot"][0].get<double>(),
                  entity["px"][0].get<double>());
        EXPECT_EQ(object.position.y + object.size.y * entity["__pivot"][1].get<double>(),
                  entity["px"][1].get<double>());
        for (const Json& field : entity["fieldInstances"])
            EXPECT_EQ(object.properties.find(field["__identifier"].get<std::string>()) == nullptr,
                      field["__value"].is_null());
    }
}

void compare_level(const Project& project, std::size_t index, const Json& level) {
    const Map map = must(load_map(project, index));
    EXPECT_THAT(warnings(map), IsEmpty());
    auto layer = map.layers.rbegin();
    ASSERT_GE(map.layers.size(), level["layerInstances"].size());
    for (const Json& instance : level["layerInstances"]) {
        EXPECT_EQ(layer->name, instance["__identifier"].get<std::string>());
        if (instance["__type"] == "IntGrid") {
            EXPECT_EQ(cells_of(layer->int_grid, layer->area),
                      instance["intGridCsv"].get<std::vector<Gid>>());
        }
        compare_tiles(map, *layer, instance);
        compare_entities(*layer++, instance["entityInstances"]);
    }
    EXPECT_GE(project.maps[index].neighbours.size(), level["__neighbours"].size());
}

TEST(Corpus, EveryLdtkLevelHasItsTilesValuesAndEntities) {
    LEDGE_NEEDS_CORPUS();
    const std::vector<std::string> paths = corpus_files(".ldtk");
    EXPECT_GE(paths.size(), 16U);
    for (const std::string& path : paths) {
        SCOPED_TRACE(path);
        const Project project = must(load_project(path));
        const Json levels = Json::parse(read_file(path))["levels"];
        ASSERT_EQ(project.maps.size(), levels.size());
        for (std::size_t i = 0; i < levels.size(); ++i)
            compare_level(project, i,
                          levels[i]["layerInstances"].is_null()
                              ? Json::parse(read_file(project.maps[i].file))
                              : levels[i]);
    }
}

} // namespace
} // namespace ledge::test
