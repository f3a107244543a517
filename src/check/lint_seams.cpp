// Gaps and steps of a pixel or less, where two shapes were meant to meet.
#include "check/problems.hpp"
#include "check/things.hpp"
#include "collision/drawn_pieces.hpp"
#include "geometry/boxes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <tuple>

namespace ledge::detail {
namespace {

constexpr double widest_slip = 1;
/// Less than this comes of rounding to the lattice, or of looking just beside a point on a slope.
constexpr double least_slip = 1.0 / 48;
constexpr double beside = lattice_step;

constexpr std::array axes{Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}};

struct Vertex {
    double x = 0;
    double y = 0;
    Part part;

    auto operator<=>(const Vertex&) const = default;
};

void add_vertices(const World& world, const DrawnPiece& piece, std::vector<Vertex>& vertices) {
    const Part part = piece.part;
    if (piece.is_line) {
        for (const Vec2 end : {piece.from, piece.to}) vertices.push_back({end.x, end.y, part});
        return;
    }
    const Box& box = piece.bounds;
    const Grid* grid = part.kind() == Part::Kind::cell ? world.grid(part.grid()) : nullptr;
    const bool fills_cell = grid != nullptr && grid->box_of(part.cell()) == box;
    for (const int x : {-1, 1}) {
        for (const int y : {-1, 1}) {
            // Among full cells, only a corner that sticks out can nearly meet something.
            const auto [column, row] = part.cell();
            const auto is_alike = [&](Cell cell) {
                return grid->at(cell) == grid->at(part.cell());
            };
            if (fills_cell && (is_alike({column + x, row}) || is_alike({column, row + y})))
                continue;
            vertices.push_back({x < 0 ? box.x : box.right(), y < 0 ? box.y : box.bottom(), part});
        }
    }
}

double along(Vec2 vector, Vec2 axis) {
    return vector.x * axis.x + vector.y * axis.y;
}

class SeamFinder {
public:
    explicit SeamFinder(Problems& problems) : problems_(problems), level_(problems.level) {}

    void inspect(const Vertex& vertex) {
        if (!is_still(vertex.part)) return;
        for (const Vec2 axis : axes) find_gap(vertex, axis);
        // From above, any wall can snag. From the side, it is floors that matter.
        for (const Vec2 down : std::span(axes).first(level_.view() == View::top ? 4 : 1))
            find_step(vertex, down);
    }

private:
    [[nodiscard]] bool is_still(Part part) const {
        const Layers layers = level_.world.surface(part).value_or(Surface{}).layers;
        return level_.origin(part).layer != nullptr &&
               (layers & layer_of(Role::moving_platform)) == 0;
    }

    /// The first face that looks back along the axis, within `length`.
    [[nodiscard]] std::optional<RayHit> face(Vec2 from, Vec2 axis, double length) const {
        const RayHit hit = level_.world.ray(from, axis * length);
        const bool faces = hit.hit && !hit.embedded && along(hit.contact.normal, axis) < -0.4;
        return faces ? std::optional(hit) : std::nullopt;
    }

    void find_gap(const Vertex& vertex, Vec2 axis) {
        const Vec2 at{vertex.x, vertex.y};
        for (const double side : {-beside, beside}) {
            const Vec2 from = at + Vec2{axis.y, axis.x} * side;
            const std::optional<RayHit> hit = face(from + axis * beside, axis, widest_slip);
            if (!hit || along(hit->contact.normal, axis) > -0.9) continue;
            // With nothing behind, it has only looked past the corner.
            const double size = along(hit->point - from, axis);
            const RayHit back =
                level_.world.ray(from + axis * (size / 2), axis * -(size / 2 + 0.125));
            if (back.hit) report("gap", vertex, vertex.part, hit->contact.part, size);
        }
    }

    void find_step(const Vertex& vertex, Vec2 down) {
        constexpr double reach = widest_slip + least_slip;
        const Vec2 above = Vec2{vertex.x, vertex.y} - down * reach;
        for (const double way : {-1.0, 1.0}) {
            const Vec2 across = Vec2{down.y, down.x} * way;
            const std::optional<RayHit> own = face(above - across * beside, down, 2 * reach);
            if (!own || std::abs(along(own->point - above, down) - reach) > least_slip) continue;
            if (const std::optional<RayHit> next = face(above + across * beside, down, 2 * reach)) {
                report("step", vertex, own->contact.part, next->contact.part,
                       std::abs(along(next->point - own->point, down)));
            } else if (const auto far =
                           face(above + across * (widest_slip + beside), down, 2 * reach)) {
                // One-way floors and bare lines have no sides for `find_gap` to meet.
                const Box other = level_.world.bounds(far->contact.part).value_or(Box{});
                report("gap", vertex, own->contact.part, far->contact.part,
                       std::min(along(Vec2{other.x, other.y} - above, across),
                                along(Vec2{other.right(), other.bottom()} - above, across)));
            }
        }
    }

    void report(std::string_view kind, const Vertex& vertex, Part one, Part other, double size) {
        if (size <= least_slip || size > widest_slip + least_slip || !is_still(one) ||
            !is_still(other))
            return;
        const Origin first = level_.origin(one);
        const Origin second = level_.origin(other);
        if (one == other || (first.object && first.object == second.object)) return;
        // A slip in a tile's shape is in every cell that has the tile, and is mended once.
        const auto name_of = [](const Origin& origin) {
            return std::tuple(origin.layer->line, origin.object ? origin.object->id : 0,
                              without_flags(origin.gid));
        };
        const auto [low, high] = std::minmax({name_of(first), name_of(second)});
        if (!said_.emplace(kind, low, high).second) return;
        problems_.add(fmt::format("hairline_{}", kind), Severity::warning, first,
                      {vertex.x, vertex.y},
                      fmt::format("and {} have a {} of {:.2g} px between them; move one so that "
                                  "they meet, snapping to pixels or to the grid",
                                  describe(second), kind, size));
    }

    using Name = std::tuple<int, int, Gid>;

    Problems& problems_;
    const Level& level_;
    std::set<std::tuple<std::string_view, Name, Name>> said_;
};

} // namespace

void lint_seams(Problems& problems) {
    const World& world = problems.level.world;
    std::vector<Vertex> vertices;
    // In bands, so that the list of a large map's cells is never whole in memory.
    for (const Box& area : areas_of(problems.level)) {
        constexpr int bands = 16;
        for (int i = 0; i < bands; ++i) {
            const Box band{area.x, area.y + i * area.h / bands, area.w, area.h / bands};
            for (const DrawnPiece& piece : pieces_in(world, band, solid_layer))
                add_vertices(world, piece, vertices);
        }
    }
    std::ranges::sort(vertices);
    vertices.erase(std::ranges::unique(vertices).begin(), vertices.end());
    SeamFinder finder(problems);
    for (const Vertex& vertex : vertices) finder.inspect(vertex);
}

} // namespace ledge::detail
