#include "outline.hpp"

#include <ledge/collision/debug_draw.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

namespace bench {
namespace {

using ledge::Box;
using ledge::Vec2;

/// Out of the face that blocks.
Vec2 normal_of(ledge::Direction way) {
    using enum ledge::Direction;
    if (way == up || way == down) return {0, way == up ? -1.0 : 1.0};
    return {way == left ? -1.0 : 1.0, 0};
}

Box clipped(const Box& box, const Box& to) {
    const double x = std::max(box.x, to.x);
    const double y = std::max(box.y, to.y);
    return {x, y, std::min(box.right(), to.right()) - x, std::min(box.bottom(), to.bottom()) - y};
}

Box widened(const Box& box, Vec2 by) {
    return {box.x - by.x, box.y - by.y, box.w + 2 * by.x, box.h + 2 * by.y};
}

/// Joins the boxes of one height that touch side by side, and swaps x with y for the next pass.
std::vector<Box> merged_and_transposed(std::vector<Box> boxes) {
    std::ranges::sort(boxes, {}, [](const Box& box) { return std::tuple(box.y, box.h, box.x); });
    std::vector<Box> merged;
    for (const Box& box : boxes) {
        Box* last = merged.empty() ? nullptr : &merged.back();
        if (last && last->y == box.y && last->h == box.h && box.x <= last->right())
            last->w = std::max(last->w, box.right() - last->x);
        else
            merged.push_back(box);
    }
    for (Box& box : merged) box = {box.y, box.x, box.h, box.w};
    return merged;
}

/// Joins the edges that touch or overlap, and go the same way along one line.
std::vector<Edge> joined(const std::vector<Edge>& edges) {
    const auto steps = [](double pixels) { return std::llround(pixels / ledge::lattice_step); };
    std::map<std::tuple<long long, long long, double>, std::vector<Edge>> lines;
    for (const Edge& edge : edges) {
        const long long dx = steps(edge.to.x - edge.from.x);
        const long long dy = steps(edge.to.y - edge.from.y);
        const long long unit = std::gcd(dx, dy);
        if (unit == 0) continue;
        const long long run = dx / unit;
        const long long rise = dy / unit;
        const double offset =
            static_cast<double>(run) * edge.from.y - static_cast<double>(rise) * edge.from.x;
        lines[{run, rise, offset}].push_back(edge);
    }
    std::vector<Edge> whole;
    for (auto& [line, parts] : lines) {
        const Vec2 way = parts[0].to - parts[0].from;
        const auto along = [&](Vec2 point) { return point.x * way.x + point.y * way.y; };
        std::ranges::sort(parts, {}, [&](const Edge& edge) { return along(edge.from); });
        whole.push_back(parts[0]);
        for (const Edge& edge : parts) {
            if (along(edge.from) > along(whole.back().to))
                whole.push_back(edge);
            else if (along(edge.to) > along(whole.back().to))
                whole.back().to = edge.to;
        }
    }
    return whole;
}

/// Whether there is solid on both sides of it, at each pixel of its length.
bool buried(const ledge::World& world, const Edge& edge) {
    const Vec2 way = edge.to - edge.from;
    const double length = std::hypot(way.x, way.y);
    const Vec2 aside = Vec2{way.y, -way.x} * (1 / (16 * length));
    const int points = 1 + static_cast<int>(length);
    for (int i = 0; i < points; ++i) {
        const Vec2 point = edge.from + way * ((i + 0.5) / points);
        if (!world.part_at(point + aside) || !world.part_at(point - aside)) return false;
    }
    return true;
}

class Tracer : public ledge::DebugDraw {
public:
    Tracer(const ledge::Level& level, double margin) : level_(level), margin_(margin) {
        level.world.draw(*this, widened(level.bounds(), {margin, margin}), ledge::solid_layer);
    }

    [[nodiscard]] Outline outline() const {
        return {.boxes = merged_and_transposed(merged_and_transposed(pieces_.boxes)),
                .edges = joined(pieces_.edges),
                .one_ways = joined(pieces_.one_ways)};
    }

    void box(const Box& box, ledge::Part part, const ledge::Surface& surface) override {
        if (surface.one_way) {
            const Vec2 out = normal_of(*surface.one_way);
            const Vec2 middle = box.centre() + Vec2{out.x * box.w, out.y * box.h} * 0.5;
            const Vec2 half = Vec2{out.y * box.w, out.x * box.h} * 0.5;
            line(middle - half, middle + half, part, surface);
        } else if (level_.origin(part).edge) {
            // The level's own walls are millions of pixels thick, which would spoil a peer's tree.
            const Vec2 room{static_cast<double>(level_.map().tile_width), margin_};
            pieces_.boxes.push_back(clipped(box, widened(level_.bounds(), room)));
        } else {
            pieces_.boxes.push_back(box);
        }
    }

    void line(Vec2 from, Vec2 to, ledge::Part /*part*/, const ledge::Surface& surface) override {
        if (!surface.one_way) {
            if (!buried(level_.world, {from, to})) pieces_.edges.push_back({from, to});
            return;
        }
        const Vec2 out = normal_of(*surface.one_way);
        const double facing = (to.y - from.y) * out.x - (to.x - from.x) * out.y;
        if (facing != 0) pieces_.one_ways.push_back(facing > 0 ? Edge{from, to} : Edge{to, from});
    }

private:
    const ledge::Level& level_;
    double margin_;
    Outline pieces_;
};

} // namespace

Outline outline_of(const ledge::Level& level, double margin) {
    return Tracer(level, margin).outline();
}

} // namespace bench
