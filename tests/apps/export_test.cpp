// What goes into an exported page. tests/web plays such pages.
#include "../../apps/ledge/export_files.hpp"
#include "support/process.hpp"
#include "support/sketch.hpp"
#include "support/temp_folder.hpp"

#include <ledge/image/image.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

class Export : public testing::Test {
protected:
    /// A room whose tiles are in `picture`, with a portal to each of `maps`.
    static std::string room(const std::string& picture, const Rows& maps = {}) {
        std::string portals;
        for (const std::string& map : maps)
            portals += object("type='portal' x='48' width='16' height='16'", property("map", map));
        Sketch sketch;
        sketch.layer("Ground", {"....", "####"}).player(8, 16).objects("Doors", portals);
        std::string text = sketch.tmx();
        return text.replace(text.find("tiles.png"), 9, picture);
    }

    app::Gathered gather(const std::string& map, const Rows& set = {}) {
        Result<app::Gathered> gathered = app::gather_files({.map = folder.path(map), .set = set});
        if (!gathered) throw std::runtime_error(gathered.error().text());
        const std::string bytes = gathered->bundle.bytes();
        EXPECT_EQ(web::Bundle::from(bytes), gathered->bundle);
        const std::string own_name = from_utf8(folder.path()).filename().string();
        EXPECT_THAT(bytes, testing::Not(testing::HasSubstr(own_name)));
        files = gathered->bundle.reader();
        return *std::move(gathered);
    }

    /// As the page loads it.
    [[nodiscard]] Level load(const app::Gathered& gathered) const {
        Result<Level> level = load_level(gathered.bundle.map, gathered.bundle.options(files));
        if (!level) throw std::runtime_error(level.error().text());
        return *std::move(level);
    }

    [[nodiscard]] bool has_art(const Level& level) const {
        const std::optional<ImageFile>& image = level.map().tilesets.at(0).image;
        return image && image->bytes && *image->bytes == png;
    }

    static Rows names(const app::Gathered& gathered) {
        Rows paths;
        for (const auto& file : gathered.bundle.files) paths.push_back(file.first);
        return paths;
    }

    TempFolder folder;
    std::string png = *encode_png(Image(144, 16, white_color));
    std::string art = folder.write("game/art/t.png", png);
    MemoryFiles files;
};

TEST_F(Export, HoldsWhatTheLevelNeedsAndNoMore) {
    folder.write("game/maps/a.tmx", room("../art/t.png", {"b.tmx"}));
    folder.write("game/maps/b.tmx", room("../art/t.png", {"a.tmx", "deep/c.tmx"}));
    folder.write("game/maps/deep/c.tmx", room("../../ART/T.png"));
    folder.write("game/maps/unused.tmx", room("../art/t.png"));
    folder.write("game/art/hero.png", png);
    folder.write("game/ledge.toml", "version = 1\n[sprite]\nsheet = 'art/hero.png'");
    const app::Gathered gathered = gather("game/maps/a.tmx");
    EXPECT_EQ(gathered.maps, 3);
    EXPECT_THAT(names(gathered),
                testing::ElementsAre("../art/hero.png", "../art/t.png", "../ledge.toml", "a.tmx",
                                     "b.tmx", "deep/c.tmx"));
    EXPECT_TRUE(has_art(*load(gathered).load_linked({"deep/c.tmx"})));
}

TEST_F(Export, AMapThatIsReachedFromAboveHasOneName) {
    folder.write("game/maps/a.tmx", room("../art/t.png", {"../more/b.tmx"}));
    folder.write("game/more/b.tmx", room("../art/t.png", {"../maps/a.tmx"}));
    EXPECT_THAT(names(gather("game/maps/a.tmx")),
                testing::ElementsAre("art/t.png", "maps/a.tmx", "more/b.tmx"));
}

TEST_F(Export, AbsolutePathsWorkButAreNotShown) {
    folder.write("game/a.tmx", room(art));
    const app::Gathered gathered = gather("game/a.tmx", {"sprite.sheet=" + art, "view=top"});
    EXPECT_THAT(gathered.warnings, testing::IsEmpty());
    const Level level = load(gathered);
    EXPECT_TRUE(has_art(level));
    EXPECT_TRUE(files.read(level.settings().sprite.sheet, png.size()));
    EXPECT_EQ(level.view(), View::top);
}

TEST_F(Export, APathFromAnotherComputerIsStillMended) {
    folder.write("game/maps/a.tmx", room(R"(C:\Users\somebody\art\t.png)"));
    const app::Gathered gathered = gather("game/maps/a.tmx");
    EXPECT_THAT(gathered.bundle.bytes(), testing::Not(testing::HasSubstr("somebody")));
    EXPECT_TRUE(has_art(load(gathered)));
}

TEST_F(Export, AFileThatIsNoPictureAndNoMapStaysAtHome) {
    folder.write("game/a.tmx", room("../diary.txt", {"../notes.json"}));
    folder.write("diary.txt", "private words");
    folder.write("notes.json", R"({"note": "private words"})");
    const app::Gathered gathered = gather("game/a.tmx");
    EXPECT_THAT(gathered.bundle.bytes(), testing::Not(testing::HasSubstr("private")));
    ASSERT_EQ(gathered.warnings.size(), 1);
    EXPECT_THAT(gathered.warnings[0].text(), testing::ContainsRegex("notes.json.*stays shut"));
    EXPECT_EQ(load(gathered).spawn, (Vec2{8, 16}));
}

TEST_F(Export, ABundleThatIsCutShortIsRefused) {
    const std::string bytes = web::Bundle{"a", "b", {"c=d"}, {"e"}, {{"f", "1 2 "}}}.bytes();
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_FALSE(web::Bundle::from(bytes.substr(0, size))) << size;
}

TEST_F(Export, WritesAPageOrSaysWhatIsMissing) {
    const std::string page = folder.path("page.html");
    Process program({"sh", "-c", R"("$0" export classic -o "$1" 2>&1)", LEDGE_EXECUTABLE, page});
    const std::string said = program.read_line().value_or("");
    const bool has_player = !web::player_files().list("").empty();
    EXPECT_EQ(program.wait(), has_player ? 0 : 2);
    EXPECT_THAT(said, testing::HasSubstr(has_player ? "1 map" : "./dev web"));
    EXPECT_EQ(read_file(page).starts_with("<!doctype html>"), has_player);
}

TEST_F(Export, APageHasTheFilesOfAMapThatOnlyGaveEvidence) {
    Rows shut(10, "#........#");
    shut.front() = shut.back() = "##########";
    folder.write("w/a.tmx", Sketch().layer("Walls", shut).player(80, 80).tmx());
    folder.write("w/b.tmx",
                 "<map orientation='orthogonal' width='1' height='1' tilewidth='16' "
                 "tileheight='16'><objectgroup><object template='t.tx'/></objectgroup></map>");
    folder.write("w/t.tx", "<template><object type='spring' width='8' height='8'/></template>");
    folder.write("w/w.world", R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0},
                                           {"fileName": "b.tmx", "x": 900, "y": 0}]})");
    EXPECT_THAT(gather("w/w.world").bundle.files["t.tx"], testing::HasSubstr("spring"));
}

} // namespace
} // namespace ledge::test
