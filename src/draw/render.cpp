#include "draw/outlines.hpp"
#include "draw/pixels.hpp"
#include "draw/scenery.hpp"
#include "map/neighbours.hpp"

#include <ledge/draw/overlay.hpp>
#include <ledge/draw/raster.hpp>

#include <new>

namespace ledge {
namespace {

/// The picture is made in strips of about this many pixels, which bounds the list of quads.
constexpr int strip_pixels = 1 << 20;

/// Tiled makes room for every layer's offset. LDtk shows a level's own rectangle.
Box canvas_of(const Map& map) {
    if (map.format == MapFormat::ldtk) return map.bounds;
    const Box extent = detail::editor_extent(map);
    Box canvas = extent;
    for (const MapLayer& layer : map.layers) {
        if (layer.kind == LayerKind::group) continue;
        const Vec2 offset = layer.look.offset;
        canvas = detail::around(canvas, extent + Vec2{std::floor(offset.x), std::floor(offset.y)});
        canvas = detail::around(canvas, extent + Vec2{std::ceil(offset.x), std::ceil(offset.y)});
    }
    return canvas;
}

class StripPainter {
public:
    StripPainter(const Map& map, const RenderOptions& options)
        : map_(&map), options_(options), scenery_(map, pictures_, default_image_side) {}

    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return scenery_.warnings(); }

    const Image& paint(const Viewport& viewport) {
        viewport_ = viewport;
        strip_ = Image(viewport.width, viewport.height, map_->background.value_or(clear_color));
        for (std::size_t index = 0; index < map_->layers.size(); ++index) {
            paint_layer({*map_, index, viewport.box(), {}, quads_});
            flush();
        }
        if (options_.collision) draw_collision(*options_.collision, viewport, quads_);
        flush();
        return strip_;
    }

private:
    void paint_layer(const detail::LayerPass& pass) {
        const MapLayer& layer = pass.layer();
        if (layer.kind != LayerKind::objects || !layer.look.visible || !options_.outlines) {
            scenery_.draw_layer(pass, {});
            return;
        }
        for (const detail::PlacedObject& placed : scenery_.objects(pass, {})) {
            if (scenery_.draw_object(pass, placed)) continue;
            flush();
            MapObject shown = layer.objects[placed.index];
            if (layer.scale != 1) {
                const Vec2 offset = layer.look.offset;
                shown.position = pass.shown.apply(shown.position + offset) - offset;
                shown.size = shown.size * layer.scale;
            }
            detail::draw_outline(layer, shown, viewport_.origin, strip_);
        }
    }

    void flush() {
        rasterise(quads_, pictures_, viewport_, strip_, Sampling::smooth);
        quads_.clear();
    }

    const Map* map_;
    RenderOptions options_;
    Pictures pictures_;
    detail::Scenery scenery_;
    std::vector<Quad> quads_;
    Viewport viewport_;
    Image strip_;
};

RenderedMap render_canvas(const Map& map, const Box& canvas, const RenderOptions& options) {
    const int width = static_cast<int>(canvas.w);
    const int height = static_cast<int>(canvas.h);
    StripPainter painter(map, options);
    RenderedMap rendered{Image(width, height), {canvas.x, canvas.y}, painter.warnings()};
    const int rows = std::max(16, strip_pixels / width);
    for (int top = 0; top < height; top += rows) {
        const Image& strip =
            painter.paint({{canvas.x, canvas.y + top}, width, std::min(rows, height - top)});
        std::ranges::copy(strip.pixels(), &rendered.image.at(0, top));
    }
    return rendered;
}

std::string whole_number(double value) {
    return value < 1e18 ? std::to_string(std::llround(value)) : "countless";
}

} // namespace

Result<RenderedMap> render_map(const Map& map, const RenderOptions& options) {
    if (auto problem = detail::drawing_problem(map)) return *problem;
    const Box canvas = canvas_of(map);
    const bool has_area = canvas.w >= 1 && canvas.h >= 1;
    if (!has_area) return Diagnostic{map.file, 0, "the map has no area, so there is no picture"};
    const double most = std::min(static_cast<double>(options.max_pixels), 0x1p30);
    if (canvas.w * canvas.h > most) {
        return Diagnostic{map.file, 0,
                          "the picture would be " + whole_number(canvas.w) + " by " +
                              whole_number(canvas.h) + " px, and the limit is " +
                              whole_number(most) + " px in all"};
    }
    try {
        return render_canvas(map, canvas, options);
    } catch (const std::bad_alloc&) {
        return Diagnostic{map.file, 0, "there is not enough memory for the picture"};
    }
}

} // namespace ledge
