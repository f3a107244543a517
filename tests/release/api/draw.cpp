// The released interface of `draw`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/draw/camera.hpp>
#include <ledge/draw/overlay.hpp>
#include <ledge/draw/quad.hpp>
#include <ledge/draw/raster.hpp>
#include <ledge/draw/scene.hpp>
#include <ledge/draw/sprite.hpp>

namespace ledge::released {

void check_draw() {
    static_assert(
        numbered_from_zero<PictureId, std::uint32_t>({PictureId::plain, PictureId::placeholder}));
    static_assert(std::copyable<Pictures>);
    static_assert(std::copyable<Quad>);
    expect_fields("Quad", field<PictureId>(&Quad::picture, PictureId::plain),
                  field<Box>(&Quad::source, Box{0, 0, 1, 1}), field<Placement>(&Quad::placement),
                  field<Color>(&Quad::tint, white_color),
                  field<LayerBlend>(&Quad::blend, LayerBlend::normal));
    static_assert(std::copyable<Viewport>);
    expect_fields("Viewport", field<Vec2>(&Viewport::origin), field<int>(&Viewport::width, 0),
                  field<int>(&Viewport::height, 0), field<double>(&Viewport::zoom, 1));
    static_assert(std::copyable<Camera>);
    expect_fields("Camera", field<std::optional<Box>>(&Camera::bounds), field<Vec2>(&Camera::slack),
                  field<std::optional<Vec2>>(&Camera::focus));
    static_assert(
        numbered_from_zero<Sampling, std::uint8_t>({Sampling::nearest, Sampling::smooth}));
    static_assert(std::copyable<RenderOptions>);
    expect_fields("RenderOptions", field<bool>(&RenderOptions::outlines, true),
                  field<const World*>(&RenderOptions::collision, nullptr),
                  field<std::size_t>(&RenderOptions::max_pixels, std::size_t{1} << 28U));
    static_assert(std::copyable<RenderedMap>);
    expect_fields("RenderedMap", field<Image>(&RenderedMap::image),
                  field<Vec2>(&RenderedMap::origin),
                  field<std::vector<Diagnostic>>(&RenderedMap::warnings));
    static_assert(std::copyable<Sprite>);
    expect_fields("Sprite", field<Quad>(&Sprite::quad),
                  field<int>(&Sprite::layer, Sprite::before_all),
                  field<std::optional<double>>(&Sprite::y));
    static_assert(Sprite::behind_all == (-1));
    static_assert(Sprite::before_all == (std::numeric_limits<int>::max()));
    static_assert(std::copyable<ObjectChange>);
    expect_fields("ObjectChange", field<int>(&ObjectChange::id, 0),
                  field<Vec2>(&ObjectChange::offset), field<bool>(&ObjectChange::hidden, false));
    static_assert(std::copyable<SceneState>);
    expect_fields("SceneState", field<double>(&SceneState::seconds, 0),
                  field<std::span<const Sprite>>(&SceneState::sprites),
                  field<std::span<const ObjectChange>>(&SceneState::changes),
                  field<bool>(&SceneState::parallax, true));
    static_assert(std::copyable<Scene>);
    static_assert(numbered_from_zero<Pose, std::uint8_t>(
        {Pose::idle, Pose::run, Pose::jump, Pose::fall, Pose::climb, Pose::wall_slide, Pose::dash,
         Pose::crouch, Pose::crawl, Pose::idle_up, Pose::idle_down, Pose::run_up, Pose::run_down}));
    static_assert(std::copyable<SpriteSheet>);
}

// Compiled and linked, but never run.
void call_draw() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<Pictures>(Pictures());
    gives<PictureId>(some<Pictures&>().add(some<Image>()));
    some<Pictures&>().replace(some<PictureId>(), some<Image>());
    gives<std::size_t>(some<const Pictures&>().size());
    gives<const std::shared_ptr<const Image>&>(some<const Pictures&>()[some<PictureId>()]);
    gives<Box>(some<const Quad&>().bounds());
    gives<bool>(some<const Quad&>().upright());
    gives<bool>(some<const Quad&>() == some<const Quad&>());
    gives<Quad>(picture_quad(some<PictureId>(), some<const Box&>(), some<const Box&>()));
    gives<Quad>(box_quad(some<const Box&>(), some<Color>()));
    gives<Quad>(line_quad(some<Vec2>(), some<Vec2>(), some<double>(), some<Color>()));
    gives<Box>(some<const Viewport&>().box());
    gives<Vec2>(some<const Viewport&>().snap(some<Vec2>()));
    gives<Box>(some<const Viewport&>().to_screen(some<const Box&>()));
    gives<Placement>(some<const Viewport&>().to_screen(some<const Quad&>()));
    gives<bool>(some<const Viewport&>() == some<const Viewport&>());
    gives<Viewport>(some<Camera&>().follow(some<Vec2>(), some<Viewport>()));
    gives<Color>(color_of(some<Role>()));
    draw_collision(some<const World&>(), some<const Viewport&>(), some<std::vector<Quad>&>());
    draw_collision(some<const World&>(), some<const Viewport&>(), some<std::vector<Quad>&>(),
                   some<BodyId>());
    draw_body(some<const World&>(), some<BodyId>(), some<std::span<const Contact>>(),
              some<const Viewport&>(), some<std::vector<Quad>&>());
    draw_body(some<const World&>(), some<BodyId>(), some<std::span<const Contact>>(),
              some<const Viewport&>(), some<std::vector<Quad>&>(), some<Vec2>());
    rasterise(some<std::span<const Quad>>(), some<const Pictures&>(), some<const Viewport&>(),
              some<Image&>());
    rasterise(some<std::span<const Quad>>(), some<const Pictures&>(), some<const Viewport&>(),
              some<Image&>(), some<Sampling>());
    gives<Result<RenderedMap>>(render_map(some<const Map&>()));
    gives<Result<RenderedMap>>(render_map(some<const Map&>(), some<const RenderOptions&>()));
    gives<Result<Scene>>(Scene::make(some<const Map&>(), some<Pictures&>()));
    gives<Result<Scene>>(Scene::make(some<const Map&>(), some<Pictures&>(), some<int>()));
    gives<std::span<const Diagnostic>>(some<const Scene&>().warnings());
    some<const Scene&>().draw(some<const Map&>(), some<const Viewport&>(),
                              some<const SceneState&>(), some<std::vector<Quad>&>());
    gives<Result<SpriteSheet>>(
        SpriteSheet::make(some<SpriteSettings>(), some<Image>(), some<Pictures&>()));
    gives<int>(some<const SpriteSheet&>().frame(some<Pose>(), some<double>()));
    gives<Quad>(
        some<const SpriteSheet&>().quad(some<Pose>(), some<double>(), some<Vec2>(), some<bool>()));
    gives<PictureId>(some<const SpriteSheet&>().picture());
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
