// Evidence from the other maps of a world.
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Notes which files are read.
class Spy : public FileReader {
public:
    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t max_bytes) const override {
        ++reads[path];
        return files.read(path, max_bytes);
    }

    MemoryFiles files;
    mutable std::map<std::string, int> reads;
};

class Siblings : public testing::Test {
protected:
    /// Loads the first of a world of maps, which are named "0", "1" and so on.
    Level load(const std::vector<Sketch>& maps, std::vector<std::string> set = {"version=2"}) {
        std::string list;
        for (std::size_t i = 0; i < maps.size(); ++i) {
            const std::string name = std::to_string(i) + ".tmx";
            spy.files.add(name, maps[i].tmx());
            list.append(i > 0 ? "," : "").append(R"({"x": 0, "y": )");
            list.append(std::to_string(1000 * i)).append(R"(, "fileName": ")" + name + "\"}");
        }
        spy.files.add("w.world", R"({"maps": [)" + list + "]}");
        spy.reads.clear();
        return *load_level(
            "w.world",
            {.load = {.files = &spy, .read_images = false}, .level = "0", .set = std::move(set)});
    }

    /// A shut room with its spawn at this height, and tile 2 as a one-way.
    static Sketch room(int feet, const std::string& middle = "#........#") {
        Rows rows(10, "#........#");
        rows.front() = rows.back() = "##########";
        rows[6] = middle;
        return Sketch().tile(2, "type='one_way'").layer("Walls", rows).player(80, feet);
    }

    static Sketch platforms() { return room(144, "#..222...#"); }
    static Sketch floored() { return room(80).layer("Floor", Rows(10, "3333333333")); }

    /// Its moss looks more like ground than its rocks do.
    static Sketch overgrown() {
        return Sketch()
            .layer("Rocks", {"........", "##......", "........", "........"})
            .layer("Moss", {"........", "........", "........", "########"});
    }

    static Sketch bare_rocks() {
        return Sketch().layer("Rocks", {"........", "........", "........", "####.###"});
    }

    Spy spy;
};

TEST_F(Siblings, GiveAShutRoomTheirView) {
    ASSERT_EQ(load({room(80)}).view(), View::top);
    const Level side = load({room(80), platforms()});
    EXPECT_EQ(side.view(), View::side);
    EXPECT_THAT(side.report().decisions,
                testing::Contains(testing::Field(&LevelReport::Decision::text,
                                                 HasSubstr("\"1\" in the same game"))));

    ASSERT_EQ(load({room(144)}).view(), View::side);
    EXPECT_EQ(load({room(144), floored()}).view(), View::top);
    EXPECT_EQ(load({room(144), floored()}, {"version=1"}).view(), View::side);
}

TEST_F(Siblings, ThatDisagreeOrAreBrokenCountForNothing) {
    EXPECT_EQ(load({room(80), platforms(), floored(), room(80), room(80)}).view(), View::top);
    const Level level = load({room(80), platforms().raw("<layer name='a'><data>1</layer>")});
    EXPECT_EQ(level.view(), View::top);
    EXPECT_THAT(warnings_of(level), Not(HasSubstr("1.tmx")));
}

TEST_F(Siblings, ChooseBetweenLayersThatCouldBeTheGround) {
    ASSERT_EQ(seen(load({overgrown()}))[3], "########");
    const Level level = load({overgrown(), bare_rocks()});
    EXPECT_EQ(seen(level), (Rows{"........", "##......", "........", "........"}));
    EXPECT_THAT(warnings_of(level),
                HasSubstr(R"(the ground of "1"; if not, perhaps layer "Moss")"));
    EXPECT_EQ(seen(load({overgrown(), bare_rocks()}, {"version=1"}))[3], "########");
    EXPECT_EQ(seen(load({overgrown(), overgrown()}))[3], "########");
}

TEST_F(Siblings, AreReadWithoutTheSettingsRules) {
    const Level level = load({room(80), platforms()},
                             {"version=2", "rule={maps = ['1'], tiles = 1, role = 'solid'}"});
    EXPECT_EQ(level.view(), View::side);
}

TEST_F(Siblings, AreReadOnlyWhenInDoubtAndOnlyTwo) {
    // The world reads each map twice: to find it, and for its size.
    const auto read_again = [&] {
        return std::ranges::count_if(spy.reads, [](const auto& file) {
            return file.first != "0.tmx" && file.first.ends_with(".tmx") && file.second > 2;
        });
    };
    std::vector<Sketch> maps(8, room(80));
    load(maps);
    EXPECT_EQ(read_again(), 2);
    load(maps, {"version=2", "view=top"});
    EXPECT_EQ(read_again(), 0);
    maps[0] = platforms();
    load(maps);
    EXPECT_EQ(read_again(), 0);
}

} // namespace
} // namespace ledge::test
