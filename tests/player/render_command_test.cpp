#include "draw/pictures.hpp"
#include "support/process.hpp"
#include "support/temp_folder.hpp"

#include <ledge/draw/overlay.hpp>

namespace ledge::test {
namespace {

int render_command(std::vector<std::string> words) {
    words.insert(words.begin(), {LEDGE_PROGRAM, "render"});
    return Process(words, {"DISPLAY"}).wait();
}

std::string one_cell_map(const std::string& attributes) {
    return "<map width='1' height='1' tilewidth='2' tileheight='2' " + attributes +
           "><tileset firstgid='1' tilewidth='2' tileheight='2'><image source='t.png'/></tileset>" +
           cells(1, 1, "1") + "</map>";
}

TEST(RenderCommand, WritesTheMapWithNoDisplayAndNoComplaintAboutGuesses) {
    const TempFolder folder;
    folder.write("t.png", png_of({"RG", "B."}));
    const std::string out = folder.write("out.png", "an older file");
    ASSERT_EQ(render_command({folder.write("a.tmx", one_cell_map("")), "-o", out, "--strict"}), 0);
    EXPECT_EQ(rows_of(*decode_image(read_file(out))), (Rows{"RG", "B."}));
    EXPECT_EQ(DiskFiles().list(folder.path()).size(), 3U);
}

TEST(RenderCommand, CollisionIsLaidOverABuiltInLevel) {
    const TempFolder folder;
    ASSERT_EQ(render_command({"hills", "--collision", "-o", folder.path("out.png")}), 0);
    const Image image = *decode_image(read_file(folder.path("out.png")));
    EXPECT_EQ(image.width(), 64 * 48);
    EXPECT_EQ(image.at(22 * 48 + 20, 10 * 48 + 2), color_of(Role::one_way));
}

TEST(RenderCommand, AFailureLeavesTheOldPictureAlone) {
    const TempFolder folder;
    const std::string out = folder.write("out.png", "an older file");
    const std::string isometric = folder.write("i.tmx", one_cell_map("orientation='isometric'"));
    const std::string no_image = folder.write("a.tmx", one_cell_map(""));
    EXPECT_EQ(render_command({isometric, "-o", out}), 2);
    EXPECT_EQ(render_command({no_image, "-o", out, "--strict"}), 2);
    EXPECT_EQ(render_command({no_image, "-o", folder.path("no/folder.png")}), 2);
    EXPECT_EQ(read_file(out), "an older file");
}

} // namespace
} // namespace ledge::test
