// Finds somewhere to start in a level that marks no spawn. It asks the finished world, so it works
// for ground of any kind.
#include "level/building/character.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail {
namespace {

/// Only this many tiles each way are searched, so that a huge map costs no more.
constexpr double most_tiles = 384;

constexpr Filter hazards{.mask = layer_of(Role::hazard)};

class Search {
public:
    Search(const Level& level, Vec2 size, Vec2 around) : level_(level), size_(size) {
        const Box bounds = level.bounds();
        const Map& map = level.map();
        const double tile = tile_size_of(map);
        step_ =
            std::min(map.tile_width, map.tile_height) == tile
                ? Vec2{static_cast<double>(map.tile_width), static_cast<double>(map.tile_height)}
                : Vec2{tile, tile};
        const double columns = std::ceil(bounds.w / step_.x);
        const double rows = std::ceil(bounds.h / step_.y);
        columns_ = static_cast<int>(std::clamp(columns, 1.0, most_tiles));
        rows_ = static_cast<int>(std::clamp(rows, 1.0, most_tiles));
        const auto first = [](double wanted, double spare) {
            return std::clamp(std::floor(wanted), 0.0, std::max(spare, 0.0));
        };
        corner_ = {
            bounds.x + step_.x * first((around.x - bounds.x) / step_.x - 8, columns - columns_),
            bounds.y +
                step_.y * first((around.y - bounds.y) / step_.y - most_tiles / 2, rows - rows_)};
    }

    [[nodiscard]] std::optional<Vec2> run(bool over_tiles) {
        open_.resize(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_));
        for (int i = 0; i < columns_ * rows_; ++i)
            open_[index(cell_of(i))] = is_open(cell_of(i), over_tiles);
        const bool any_open = std::ranges::count(open_, true) > 0;
        std::optional<Vec2> best;
        std::size_t largest = 0;
        for (int i = 0; i < columns_ * rows_; ++i) {
            const std::vector<Cell> space = take_space(cell_of(i));
            if (space.size() <= largest) continue;
            if (const std::optional<Vec2> place = best_in(space)) {
                best = place;
                largest = space.size();
            }
        }
        if (best || !any_open || level_.view() != View::side) return best;
        // Ground at the very top of the map has the sky to stand in.
        std::vector<Cell> sky;
        sky.reserve(static_cast<std::size_t>(columns_));
        for (int column = 0; column < columns_; ++column) sky.push_back({column, -1});
        return best_in(sky);
    }

private:
    [[nodiscard]] Cell cell_of(int i) const { return {i % columns_, i / columns_}; }

    [[nodiscard]] std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(columns_) +
               static_cast<std::size_t>(cell.column);
    }

    /// The middle half of a cell.
    [[nodiscard]] Box probe(Cell cell) const {
        return {corner_.x + (cell.column + 0.25) * step_.x, corner_.y + (cell.row + 0.25) * step_.y,
                step_.x / 2, step_.y / 2};
    }

    [[nodiscard]] bool is_open(Cell cell, bool over_tiles) const {
        const Box box = probe(cell);
        const auto drawn = [&](const MapLayer& layer) { return has_tile_at(layer, box.centre()); };
        return !level_.world.overlap(box) &&
               (!over_tiles || std::ranges::any_of(level_.map().layers, drawn));
    }

    /// The open cells that are joined to this one. They are open no longer.
    std::vector<Cell> take_space(Cell start) {
        std::vector<Cell> space;
        const auto take = [&](Cell cell) {
            if (cell.column < 0 || cell.row < 0 || cell.column >= columns_ || cell.row >= rows_ ||
                !open_[index(cell)])
                return;
            open_[index(cell)] = false;
            space.push_back(cell);
        };
        take(start);
        // NOLINTNEXTLINE(modernize-loop-convert): it grows as it is walked
        for (std::size_t i = 0; i < space.size(); ++i) {
            const auto [column, row] = space[i];
            for (const Cell next : {Cell{column - 1, row}, Cell{column + 1, row},
                                    Cell{column, row - 1}, Cell{column, row + 1}})
                take(next);
        }
        return space;
    }

    /// The feet of the character, if it can stand in this cell.
    [[nodiscard]] std::optional<Vec2> stand(Cell cell) const {
        const World& world = level_.world;
        const bool side = level_.view() == View::side;
        Vec2 feet = probe(cell).centre() + Vec2{0, size_.y / 2};
        if (side) {
            const Motion fall = world.sweep(probe(cell), {0, step_.y});
            if (!fall.floor) return std::nullopt;
            feet = fall.box.feet();
        }
        const std::optional<Box> box = world.nearest_free(
            {feet.x - size_.x / 2, feet.y - size_.y, size_.x, size_.y}, step_.x / 2);
        if (!box || world.overlap(*box + Vec2{0, 1}, hazards)) return std::nullopt;
        return box->feet();
    }

    /// Near the left and, from the side, low down; with room to move.
    [[nodiscard]] std::optional<Vec2> best_in(const std::vector<Cell>& space) const {
        const bool side = level_.view() == View::side;
        std::optional<Vec2> best;
        double least = 0;
        for (const Cell cell : space) {
            const double aim = side ? rows_ : rows_ / 2.0;
            double cost = cell.column + 0.4 * std::fabs(cell.row - aim);
            if (best && cost >= least) continue;
            const std::optional<Vec2> feet = stand(cell);
            if (!feet) continue;
            for (const int by : {-1, 1, 2}) cost += stand({cell.column + by, cell.row}) ? 0 : 6;
            if (best && cost >= least) continue;
            best = feet;
            least = cost;
        }
        return best;
    }

    const Level& level_;
    Vec2 size_;
    Vec2 step_;
    Vec2 corner_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<bool> open_;
};

} // namespace

std::optional<Vec2> find_standing_place(const Level& level, Vec2 size, Vec2 around) {
    Search search(level, size, around);
    // From above, the void outside the walls is the last place to start in.
    if (level.view() == View::top) {
        if (const std::optional<Vec2> place = search.run(true)) return place;
    }
    return search.run(false);
}

} // namespace ledge::detail
