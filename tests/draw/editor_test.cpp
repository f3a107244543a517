// Compares render_map with tmxrasterizer, which comes with Tiled, on the real maps.
#include "draw/pictures.hpp"
#include "image/compose.hpp"
#include "support/corpus.hpp"
#include "support/process.hpp"
#include "support/temp_folder.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>

namespace ledge::test {
namespace {

/// Tiled 1.8 does not know part-image tiles or the ways of fitting a tile.
bool is_new_tile(const TileRef& tile) {
    if (!tile) return false;
    const ImageFile& image = *tile.picture.image;
    const Box whole{0, 0, image.width + 0.0, image.height + 0.0};
    return tile.tileset->fit_to_grid || tile.tileset->preserve_aspect ||
           (!tile.tileset->image && tile.picture.source != whole);
}

/// Whether it has text, or something that the tmxrasterizer of Tiled 1.8 draws wrongly.
bool is_left_out(const Map& map, const MapLayer& layer) {
    bool found = layer.repeat_x || layer.repeat_y || layer.blend != LayerBlend::normal;
    layer.cells.for_each([&](int, int, Gid gid) { found = found || is_new_tile(map.tile(gid)); });
    return found || std::ranges::any_of(layer.objects, [&](const MapObject& object) {
               return object.text || object.shape == ObjectShape::capsule || object.opacity != 1 ||
                      is_new_tile(map.tile(object.gid));
           });
}

/// The share of pixels that differ by over 2 levels, on a black ground or on a white one.
double share_unlike(const Image& ours, const Image& theirs, Color background) {
    const auto unlike = [](Color a, Color b, Color ground) {
        a = detail::over(a, ground);
        b = detail::over(b, ground);
        return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 2;
    };
    // Only the runs that differ are looked into, which spares an unoptimised build minutes.
    constexpr std::size_t run = 64;
    const std::span<const Color> our_pixels = ours.pixels();
    const std::span<const Color> their_pixels = theirs.pixels();
    const std::vector<Color> clear(run, clear_color);
    const std::vector<Color> bare(run, background);
    double count = 0;
    for (std::size_t start = 0; start < our_pixels.size(); start += run) {
        const std::size_t length = std::min(run, our_pixels.size() - start);
        const Color* a = &our_pixels[start];
        const Color* b = &their_pixels[start];
        const auto same = [&](const Color* p, const Color* q) {
            return std::memcmp(p, q, length * sizeof(Color)) == 0;
        };
        if (same(a, b) || (same(a, bare.data()) && same(b, clear.data()))) continue;
        for (std::size_t i = 0; i < length; ++i) {
            const Color expected = detail::over(b[i], background);
            if (unlike(a[i], expected, {}) || unlike(a[i], expected, white_color)) ++count;
        }
    }
    return count / static_cast<double>(our_pixels.size());
}

class AgainstTiled : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        LEDGE_NEEDS_CORPUS();
        if (!is_installed("tmxrasterizer") || !is_installed("tiled")) {
            GTEST_SKIP() << "install Tiled to run this test";
        }
    }

    [[nodiscard]] int run_quietly(std::vector<std::string> command) const {
        const std::string home = folder_.path();
        return Process(std::move(command),
                       {"QT_QPA_PLATFORM=offscreen", "QT_LOGGING_RULES=*=false", "HOME=" + home,
                        "XDG_RUNTIME_DIR=" + home, "XDG_CONFIG_HOME=" + home})
            .wait();
    }

    /// Hides the layers that are left out, in `map` too.
    Image picture_by_tiled(Map& map) const {
        std::string path = map.file;
        // This tmxrasterizer cannot read a template, but the editor beside it can.
        if (std::ranges::any_of(map.files,
                                [](const auto& file) { return file.ends_with(".tx"); })) {
            path = folder_.path("detached.tmx");
            EXPECT_EQ(
                run_quietly({"tiled", "--export-map", "--detach-templates", "tmx", map.file, path}),
                0);
        }
        std::vector<std::string> command{"tmxrasterizer", path, folder_.path("out.png")};
        for (const MapLayer& layer : map.layers) {
            if (!is_left_out(map, layer)) continue;
            command.push_back("--hide-layer=" + layer.name);
            for (MapLayer& namesake : map.layers) {
                if (namesake.name == layer.name) namesake.look.visible = false;
            }
        }
        EXPECT_EQ(run_quietly(command), 0);
        return *decode_image(read_file(folder_.path("out.png")));
    }

    void compare(Map map) const {
        const Image theirs = picture_by_tiled(map);
        const Image ours = rendered(map);
        ASSERT_EQ(ours.width(), theirs.width());
        ASSERT_EQ(ours.height(), theirs.height());
        const double share = share_unlike(ours, theirs, map.background.value_or(clear_color));
        EXPECT_LE(share, 0.001);
        std::cout << 100 * (1 - share) << "% alike: " << map.file << '\n';
    }

private:
    TempFolder folder_;
};

TEST_P(AgainstTiled, AllButAThousandthOfEachMapsPixelsAreWithinTwoLevels) {
    int compared = 0;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(corpus_path(GetParam()))) {
        const std::filesystem::path ending = entry.path().extension();
        if (ending != ".tmx" && ending != ".tmj" && ending != ".json") continue;
        SCOPED_TRACE(entry.path());
        // Some of the JSON files are tilesets and templates.
        Result<Map> map = load_map(entry.path().string());
        if (!map || map->orientation != Orientation::orthogonal) continue;
        compare(*std::move(map));
        ++compared;
    }
    EXPECT_GT(compared, 0);
}

INSTANTIATE_TEST_SUITE_P(Corpus, AgainstTiled,
                         testing::Values("arcade", "excalibur-tiled", "melonjs",
                                         "phaser-tilemap-posts", "pytiled_parser", "rs-tiled",
                                         "sunnyland", "tiled", "tiled-2009", "tiled-2011"),
                         [](const testing::TestParamInfo<const char*>& source) {
                             std::string name = source.param;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST(RealLdtkLevels, AllRenderWithoutAWarningAndAreNotBlank) {
    LEDGE_NEEDS_CORPUS();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_path("ldtk"))) {
        if (entry.path().extension() != ".ldtk") continue;
        SCOPED_TRACE(entry.path());
        const Result<RenderedMap> picture = render_map(*load_map(entry.path().string()));
        ASSERT_TRUE(picture);
        EXPECT_THAT(picture->warnings, testing::IsEmpty());
        const auto pixels = picture->image.pixels();
        EXPECT_LT(std::ranges::count(pixels, pixels.front()), std::ssize(pixels));
    }
}

} // namespace
} // namespace ledge::test
