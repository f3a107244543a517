// The cost of a frame as the map grows: one full layer of random tiles, seen from random places.
#include "checked.hpp"
#include "growth.hpp"
#include "timing.hpp"

#include <ledge/draw/raster.hpp>
#include <ledge/draw/scene.hpp>
#include <ledge/map/load.hpp>

#include <fmt/format.h>

#include <random>
#include <stdexcept>

namespace bench {
namespace {

constexpr int screen_width = 640;
constexpr int screen_height = 360;

ledge::Map tiled_map(int side) {
    std::minstd_rand random(1);
    std::string text = fmt::format(
        R"(<map version="1.8" orientation="orthogonal" tilewidth="16" tileheight="16" width="{0}" height="{0}">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="9" columns="3">
<image source="tiles.png" width="48" height="48"/></tileset>
<layer name="Tiles" width="{0}" height="{0}"><data encoding="csv">1)",
        side);
    for (int i = 1; i < side * side; ++i) {
        text += ',';
        text += static_cast<char>('1' + random() % 9);
    }
    ledge::MemoryFiles files;
    files.add("map.tmx", std::move(text) + "</data></layer></map>");
    files.add("tiles.png", checked(ledge::encode_png(ledge::Image(48, 48, ledge::white_color))));
    return checked(
        ledge::load_map("map.tmx", {.files = &files, .limits = {.cells = std::size_t{1} << 26U}}));
}

class Screen {
public:
    explicit Screen(int side)
        : map_(tiled_map(side)), scene_(checked(ledge::Scene::make(map_, pictures_))) {}

    void draw_frame() {
        const auto anywhere = [&](double length) {
            return static_cast<double>(random_() % static_cast<unsigned>(length));
        };
        const ledge::Viewport viewport{
            {anywhere(map_.bounds.w - screen_width), anywhere(map_.bounds.h - screen_height)},
            screen_width,
            screen_height};
        quads_.clear();
        listing_.measure(1000, [&] { scene_.draw(map_, viewport, {}, quads_); });
        painting_.measure(1000, [&] { ledge::rasterise(quads_, pictures_, viewport, image_); });
        if (quads_.size() < screen_width * screen_height / 256)
            throw std::runtime_error("a frame has too few tiles");
    }

    void print() const {
        fmt::print("| {} | {:.0f} µs | {:.0f} µs |\n", map_.columns, listing_.median(),
                   painting_.median());
    }

private:
    ledge::Map map_;
    ledge::Pictures pictures_;
    ledge::Scene scene_;
    std::minstd_rand random_{2};
    std::vector<ledge::Quad> quads_;
    ledge::Image image_{screen_width, screen_height, ledge::white_color};
    Times listing_;
    Times painting_;
};

} // namespace

void show_drawing() {
    std::vector<Screen> screens(map_sides.begin(), map_sides.end());
    for (int frame = 0; frame < 101; ++frame)
        for (Screen& screen : screens) screen.draw_frame();
    fmt::print("## drawing\n| Cells a side | `Scene::draw` | `rasterise` |\n|--:|--:|--:|\n");
    for (const Screen& screen : screens) screen.print();
    fmt::print("\n");
}

} // namespace bench
