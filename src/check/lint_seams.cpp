// Gaps and steps of a pixel or less, where two shapes were meant to meet.
#include "check/problems.hpp"
#include "check/things.hpp"
#include "collision/drawn_pieces.hpp"
#include "geometry/boxes.hpp"

#include <fmt/format.h>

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

/// Looking at a point costs by the shapes there, so where they are heaped up, it is not done.
constexpr std::size_t most_in_a_place = 64;
constexpr std::size_t most_heaps = 256;

constexpr std::array axes{Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}};

struct Vertex {
    double x = 0;
    double y = 0;
    Part part;

    auto operator<=>(const Vertex&) const = default;
};

/// The grid, if the piece is the whole of one of its cells.
const Grid* grid_filled_by(const World& world, const DrawnPiece& piece) {
    const Part part = piece.part;
    const Grid* grid = part.kind() == Part::Kind::cell ? world.grid(part.grid()) : nullptr;
    return grid && !piece.is_line && grid->box_of(part.cell()) == piece.bounds ? grid : nullptr;
}

/// Whole cells of one grid meet exactly.
bool may_slip(const World& world, std::span<const DrawnPiece> pieces) {
    const Grid* grid = pieces.empty() ? nullptr : grid_filled_by(world, pieces.front());
    return !grid || std::min(grid->cell_size().x, grid->cell_size().y) <= 2 * widest_slip ||
           std::ranges::any_of(pieces, [&](const DrawnPiece& piece) {
               return grid_filled_by(world, piece) != grid;
           });
}

void add_vertices(const World& world, const DrawnPiece& piece, std::vector<Vertex>& vertices) {
    const Part part = piece.part;
    if (piece.is_line) {
        for (const Vec2 end : {piece.from, piece.to}) vertices.push_back({end.x, end.y, part});
        return;
    }
    const Box& box = piece.bounds;
    const Grid* grid = grid_filled_by(world, piece);
    for (const int x : {-1, 1}) {
        for (const int y : {-1, 1}) {
            // Among full cells, only a corner that sticks out can nearly meet something.
            const auto [column, row] = part.cell();
            const auto is_alike = [&](Cell cell) {
                return grid->at(cell) == grid->at(part.cell());
            };
            if (grid && (is_alike({column + x, row}) || is_alike({column, row + y}))) continue;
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

    /// Looks at the corners in `band`, and to its left or right if it is the first or last.
    void inspect(const Box& band, bool first, bool last) {
        const std::vector<DrawnPiece> pieces =
            pieces_in(level_.world, grown(band, 2 * widest_slip), solid_layer);
        if (!may_slip(level_.world, pieces)) return;
        std::vector<Vertex> vertices;
        for (const DrawnPiece& piece : pieces) add_vertices(level_.world, piece, vertices);
        std::erase_if(vertices, [&](const Vertex& vertex) {
            return (!first && vertex.x < band.x) || (!last && vertex.x > band.right());
        });
        std::ranges::sort(vertices);
        vertices.erase(std::ranges::unique(vertices).begin(), vertices.end());
        for (const Vertex& vertex : vertices) {
            if (is_done()) return;
            if (is_still(vertex.part) && !is_in_heap(vertex)) inspect(vertex);
        }
    }

    [[nodiscard]] bool is_done() const {
        return heaps_.size() >= most_heaps || problems_.is_out_of_time();
    }

private:
    bool is_in_heap(const Vertex& vertex) {
        const double tile = tile_of(level_);
        const std::pair place{std::floor(vertex.x / tile), std::floor(vertex.y / tile)};
        if (heaps_.contains(place)) return true;
        const Box near = grown({vertex.x, vertex.y}, 2 * widest_slip);
        if (level_.world.parts_in(near).size() <= most_in_a_place) return false;
        if (heaps_.empty()) {
            problems_.add("lint_incomplete", Severity::warning, level_.origin(vertex.part),
                          {vertex.x, vertex.y},
                          fmt::format("lies among more than {} shapes, where hairline gaps and "
                                      "steps are not looked for; merge the shapes",
                                      most_in_a_place));
        }
        heaps_.insert(place);
        return true;
    }

    void inspect(const Vertex& vertex) {
        for (const Vec2 axis : axes) find_gap(vertex, axis);
        // From above, any wall can snag. From the side, it is floors that matter.
        for (const Vec2 down : std::span(axes).first(level_.view() == View::top ? 4 : 1))
            find_step(vertex, down);
    }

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
    std::set<std::pair<double, double>> heaps_; // By tile.
};

} // namespace

void lint_seams(Problems& problems) {
    SeamFinder finder(problems);
    const double tile = tile_of(problems.level);
    // In bands, so that the list of a large map's cells is never whole in memory.
    constexpr double cells_in_a_band = 0x1p15;
    for (const Box& area : areas_of(problems.level)) {
        const auto bands = static_cast<int>(area.w * area.h / (tile * tile * cells_in_a_band)) + 1;
        for (int i = 0; i < bands && !finder.is_done(); ++i) {
            finder.inspect({area.x + i * area.w / bands, area.y, area.w / bands, area.h}, i == 0,
                           i + 1 == bands);
        }
    }
}

} // namespace ledge::detail
