#include "draw/pixels.hpp"

#include <ledge/collision/debug_draw.hpp>
#include <ledge/collision/probes.hpp>
#include <ledge/draw/overlay.hpp>

#include <array>

namespace ledge {
namespace {

constexpr Color contact_color{255, 64, 64};
constexpr Color free_probe_color{96, 255, 128};
constexpr Color solid_probe_color{255, 224, 32};

/// One screen pixel in the map's pixels, or more when the picture is much enlarged.
double pen_width(const Viewport& viewport) {
    return std::ceil(viewport.zoom / 3) / viewport.zoom;
}

/// The strip along the inside of one side.
Box side_of(const Box& box, Direction side, double width) {
    const double across = std::min(width, box.w);
    const double down = std::min(width, box.h);
    switch (side) {
    case Direction::up: return {box.x, box.y, box.w, down};
    case Direction::down: return {box.x, box.bottom() - down, box.w, down};
    case Direction::left: return {box.x, box.y, across, box.h};
    case Direction::right: return {box.right() - across, box.y, across, box.h};
    }
    return box;
}

constexpr std::array sides{Direction::up, Direction::down, Direction::left, Direction::right};

class CollisionQuads final : public DebugDraw {
public:
    CollisionQuads(const Viewport& viewport, std::vector<Quad>& quads, BodyId ignore)
        : view_(viewport.box()), pen_(pen_width(viewport)), quads_(&quads), ignore_(ignore) {}

    void box(const Box& box, Part part, const Surface& surface) override {
        if (part == Part(ignore_)) return;
        const Color color = color_for(part, surface);
        if (part.kind() != Part::Kind::body) fill(box, detail::faded(color, 0.3));
        for (const Direction side : sides) {
            const bool blocks = surface.one_way == side;
            fill(side_of(box, side, blocks ? 3 * pen_ : pen_),
                 detail::faded(color, blocks || part.kind() != Part::Kind::cell ? 1 : 0.6));
        }
    }

    void line(Vec2 from, Vec2 to, Part part, const Surface& surface) override {
        quads_->push_back(line_quad(from, to, 2 * pen_, color_for(part, surface)));
    }

private:
    static Color color_for(Part part, const Surface& surface) {
        if (part.kind() == Part::Kind::body) return white_color;
        const Role role = main_role(surface);
        return color_of(role == Role::solid && surface.one_way ? Role::one_way : role);
    }

    /// The walls around a map are millions of pixels long, more than some renderers can take.
    void fill(const Box& box, Color color) {
        if (!box.overlaps(view_)) return;
        quads_->push_back(box_quad(detail::common(box, detail::grown(view_, 4 * pen_)), color));
    }

    Box view_;
    double pen_;
    std::vector<Quad>* quads_;
    BodyId ignore_;
};

/// Where a box meets a face with this normal: at a corner, or in the middle of a side.
Vec2 meeting_point(const Box& box, Vec2 normal) {
    const auto sign = [](double value) { return value == 0 ? 0 : std::copysign(0.5, value); };
    return box.centre() - Vec2{sign(normal.x) * box.w, sign(normal.y) * box.h};
}

} // namespace

Color color_of(Role role) {
    switch (role) {
    case Role::solid: return {0, 200, 255};
    case Role::slope: return {0, 255, 200};
    case Role::one_way: return {255, 230, 0};
    case Role::ladder: return {64, 255, 64};
    case Role::breakable: return {200, 140, 80};
    case Role::moving_platform: return {255, 140, 0};
    case Role::chaser:
    case Role::enemy:
    case Role::hazard: return {255, 32, 32};
    case Role::pickup: return {255, 250, 170};
    case Role::checkpoint: return {140, 160, 255};
    case Role::spring: return {255, 150, 200};
    case Role::portal: return {170, 80, 255};
    case Role::bomb: return {160, 0, 48};
    case Role::exit: return {255, 0, 220};
    case Role::water: return {40, 100, 255};
    case Role::key:
    case Role::door: return {255, 190, 40};
    case Role::switch_: return {120, 240, 170};
    case Role::crate: return {230, 170, 110};
    case Role::crumble: return {190, 160, 190};
    case Role::spawn: return white_color;
    case Role::none: break;
    }
    return {170, 170, 170};
}

void draw_collision(const World& world, const Viewport& viewport, std::vector<Quad>& quads,
                    BodyId ignore) {
    CollisionQuads out(viewport, quads, ignore);
    world.draw(out, detail::grown(viewport.box(), pen_width(viewport)));
}

void draw_body(const World& world, BodyId body, std::span<const Contact> contacts,
               const Viewport& viewport, std::vector<Quad>& quads, Vec2 shift) {
    const std::optional<Body> found = world.body(body);
    if (!found) return;
    const double pen = pen_width(viewport);
    const Box box = found->box + shift;
    for (const Direction side : sides)
        quads.push_back(box_quad(side_of(box, side, pen), white_color));

    const double length = std::max(box.w, box.h) / 2;
    for (const Contact& contact : contacts) {
        const Vec2 from = meeting_point(box, contact.normal);
        quads.push_back(line_quad(from, from + contact.normal * length, 2 * pen, contact_color));
    }

    ProbeSettings settings{.filter = found->blocked_by};
    settings.filter.ignore = body;
    std::array<Probe, 64> probes;
    for (const Direction side : sides) {
        const std::size_t count = probe(world, found->box, side, probes, settings);
        for (const Probe& point : std::span(probes).first(std::min(count, probes.size()))) {
            const Vec2 at = point.point + shift;
            quads.push_back(line_quad(at, at, 6 * pen, Color{}));
            quads.push_back(
                line_quad(at, at, 4 * pen, point.solid ? solid_probe_color : free_probe_color));
        }
    }
}

} // namespace ledge
