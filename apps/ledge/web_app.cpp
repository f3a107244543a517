#include "web_app.hpp"

#include "draw/pixels.hpp"
#include "map/native_path.hpp"
#include "page.hpp"

#include <ledge/draw/raster.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <filesystem>

namespace ledge::app {
namespace {

constexpr int large_icon = 512;
constexpr Color app_ground{16, 18, 32};

constexpr const char* app_head = R"(<link rel="manifest" href="manifest.webmanifest">
<link rel="icon" href="icon-192.png">
<link rel="apple-touch-icon" href="icon-192.png">
<meta name="mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-status-bar-style" content="black-translucent">)";

std::string manifest_of(const std::string& name) {
    const std::string text = printable(name);
    rapidjson::StringBuffer json;
    rapidjson::Writer(json).String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
    return fmt::format(R"({{
  "name": {0},
  "short_name": {0},
  "start_url": "./",
  "scope": "./",
  "display": "fullscreen",
  "background_color": "#101220",
  "theme_color": "#101220",
  "icons": [
    {{"src": "icon-192.png", "sizes": "192x192", "type": "image/png"}},
    {{"src": "icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}}
  ]
}}
)",
                       json.GetString());
}

/// Its middle square, made opaque. Small art is enlarged in blocks first, to keep it sharp.
Result<std::string> icon_png(const Image& icon, int side) {
    const int own = std::min(icon.width(), icon.height());
    const int zoom = (side + own - 1) / own;
    Pictures pictures;
    const Box whole = detail::box_of(icon);
    const Quad quad = picture_quad(pictures.add(icon), whole, whole);
    Image square(own * zoom, own * zoom, app_ground);
    const Vec2 corner{std::floor((whole.w - own) / 2), std::floor((whole.h - own) / 2)};
    rasterise({&quad, 1}, pictures, {corner, own * zoom, own * zoom, 1.0 * zoom}, square);
    return encode_png(player::resampled(square, {side, side}));
}

} // namespace

Image icon_of(player::Player player) {
    player.set_bare();
    player.show_overlay(false);
    player.resize({2560, 2560});
    // A spawn may be marked in the air.
    for (int i = 0; i < 60 && !player.game().grounded(); ++i) player.tick({});
    player.hold_still();
    const player::Frame& frame = player.frame();
    // A launcher may cut an icon down to a circle.
    const Box box = player.game().box();
    const double zoom = frame.viewport.zoom;
    const int side = detail::clamp_to_int(2 * std::max(box.w, box.h) * zoom, 16, 2048);
    const Viewport view{frame.viewport.snap(box.centre() - Vec2{1, 1} * (side / zoom / 2)), side,
                        side, zoom};
    Image image(side, side, frame.background);
    rasterise(frame.level, player.pictures(), view, image);
    return image;
}

Result<std::vector<std::string>> app_files(const web::Bundle& bundle, const std::string& name,
                                           const Image& icon) {
    std::vector<std::string> files;
    Hash version;
    for (const Result<std::string>& file :
         {page_of(bundle, name, app_head), icon_png(icon, 192), icon_png(icon, large_icon),
          Result<std::string>(manifest_of(name)), player_file("worker.js")}) {
        if (!file) return file.error();
        for (const char c : *file) version.add(static_cast<unsigned char>(c));
        files.push_back(*file);
    }
    fill_in(files.back(), "{{version}}", fmt::format("{:016x}", version.value()));
    fill_in(files.back(), "{{files}}",
            fmt::format("{}", fmt::join(app_file_names.begin(), app_file_names.end() - 1, " ")));
    return files;
}

std::optional<Diagnostic> refuse_other_site(const std::string& folder) {
    const Result<std::string> page =
        DiskFiles().read(folder + "/index.html", std::numeric_limits<std::size_t>::max());
    if (page && page->find(R"(<meta name="generator" content="Ledge">)") != std::string::npos)
        return std::nullopt;
    for (const char* name : app_file_names) {
        const std::string path = fmt::format("{}/{}", folder, name);
        std::error_code ignored;
        if (std::filesystem::exists(detail::native_path(path), ignored)) {
            return Diagnostic{path, 0,
                              "this is not from `ledge export`, which would write over it; name "
                              "another folder"};
        }
    }
    return std::nullopt;
}

} // namespace ledge::app
