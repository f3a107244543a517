#include "base/sharing.hpp"
#include "collision/grid_view.hpp"
#include "collision/thing.hpp"

#include <utility>

namespace ledge {
namespace detail {
namespace {

constexpr Units smallest_cell = units_per_pixel / 16;
constexpr Units largest_cell = units_per_pixel * 65'536;

Rect whole_cell(const GridView& view) {
    return {0, 0, view.x().size(), view.y().size()};
}

bool fits(const GridView& view, Units column, Units row, TileId id) {
    if (id == 0) return true;
    const Rect cell = view.rect_of(column, row);
    if (!in_range(cell)) return false;
    const TileEntry* entry = view.entry(id);
    return !entry || in_range(entry->bounds + cell.corner());
}

/// Changes a grid without disturbing its copies.
class Editor {
public:
    explicit Editor(Grid& grid) : sheet_(writable_sheet(grid)), view_(grid) {
        if (Access::edits(grid)) loaded_ = &Access::data(grid)->sheet.chunks;
    }

    void put(Units column, Units row, TileId id) {
        const TileId old = view_.at(column, row);
        if (old == id) return;
        if (old != 0) mark(column, row, old, false);
        if (id != 0) mark(column, row, id, true);
        std::vector<TileId>& tiles = chunk({column >> chunk_shift, row >> chunk_shift}).tiles;
        tiles.resize(chunk_side * chunk_side);
        tiles[index_in_chunk(column, row)] = id;
    }

    void define(TileId id, const TileEntry& definition) {
        TileEntry& entry = own(sheet_.tiles)[id];
        sheet_.hash += definition.hash - entry.hash;
        entry = definition;
    }

private:
    static Sheet& writable_sheet(Grid& grid) {
        const std::shared_ptr<GridData>& data = Access::data(grid);
        std::shared_ptr<GridEdits>& edits = Access::edits(grid);
        if (edits) return own(edits).sheet;
        Sheet& loaded = data->sheet;
        if (is_sole_owner(data)) return loaded;
        return own(edits).sheet = {
                   loaded.layers, loaded.shaped_layers, loaded.any_slip, loaded.overhang, {},
                   loaded.extent, loaded.tiles,         loaded.hash};
    }

    Chunk& chunk(Point place) {
        // A cell is marked in up to four chunks, which never share a slot here.
        Recent& recent = recent_[static_cast<std::size_t>((place.x & 1) + 2 * (place.y & 1))];
        if (!recent.chunk || recent.place != place)
            recent = {place,
                      &sheet_.chunks.writable(place, loaded_ ? loaded_->find(place) : nullptr)};
        return *recent.chunk;
    }

    PlaneKey note_placed(TileId id) {
        const TileEntry* known = view_.entry(id);
        if (known && known->placed) return known->key;
        TileEntry& entry = own(sheet_.tiles)[id];
        const Rect cell = whole_cell(view_);
        if (!known) entry.bounds = cell;
        entry.placed = true;
        const Rect& r = entry.bounds;
        sheet_.layers |= entry.key.layers;
        const Surface& surface = entry.tile.surface;
        sheet_.any_slip = sheet_.any_slip || surface.friction != 1 || surface.conveyor != 0;
        if (entry.key.shaped) sheet_.shaped_layers |= entry.key.layers;
        sheet_.overhang = std::max(
            {sheet_.overhang, -r.left, -r.top, r.right - cell.right, r.bottom - cell.bottom});
        return entry.key;
    }

    void mark(Units column, Units row, TileId id, bool present) {
        const PlaneKey key = note_placed(id);
        const std::uint64_t hash = Hash().add(column).add(row).add(id).value();
        sheet_.hash += present ? hash : 0 - hash;
        sheet_.extent = unite(sheet_.extent, rect_at({column, row}));
        for (const Layers layers : {key.layers & solid_layer, key.layers & ~solid_layer})
            if (layers != 0) mark_in({layers, key.shaped}, column, row, present);
        if (key.layers != 0) mark_lines(column, row, present);
    }

    void mark_lines(Units column, Units row, bool present) {
        auto& lines = chunk({column >> chunk_shift, row >> chunk_shift}).lines;
        const auto set = [&](std::size_t axis, Units across, Units along) {
            std::uint32_t& line = lines[axis][static_cast<std::size_t>(across & (chunk_side - 1))];
            const std::uint32_t bit = 1U << (along & (chunk_side - 1));
            line = present ? line | bit : line & ~bit;
        };
        set(0, row, column);
        set(1, column, row);
    }

    void mark_in(PlaneKey key, Units column, Units row, bool present) {
        for (Units strip = (column >> 2) - 1; strip <= column >> 2; ++strip) {
            const auto bit = static_cast<std::uint8_t>(1U << (column - 4 * strip));
            for (Units band = (row - 7) >> chunk_shift; band <= row >> chunk_shift; ++band) {
                Plane& plane = chunk({strip >> (chunk_shift - 2), band}).plane(key);
                std::uint8_t& bits = plane.strips[static_cast<std::size_t>(
                    (strip & (strip_count - 1)) * strip_rows + row - band * chunk_side)];
                bits = static_cast<std::uint8_t>(present ? bits | bit : bits & ~bit);
            }
        }
    }

    struct Recent {
        Point place{};
        Chunk* chunk = nullptr;
    };

    Sheet& sheet_;
    GridView view_;
    const ChunkTable* loaded_ = nullptr;
    std::array<Recent, 4> recent_;
};

std::vector<Point> cells_holding(const GridView& view, TileId id) {
    std::vector<Point> cells;
    const TileEntry* entry = view.entry(id);
    if (!entry || !entry->placed) return cells;
    view.each_chunk([&](const Rect& chunk) {
        for (Units row = chunk.top; row <= chunk.bottom; ++row)
            for (Units column = chunk.left; column <= chunk.right; ++column)
                if (view.at(column, row) == id) cells.push_back({column, row});
    });
    return cells;
}

TileEntry entry_for(const GridView& view, TileId id, const Tile& tile) {
    const ShapeData* shape = tile.shape ? Access::data(*tile.shape).get() : nullptr;
    const Rect bounds = shape ? shape->bounds : whole_cell(view);
    const bool fills_cell = !shape || (shape->is_rectangle() && bounds == whole_cell(view));
    Hash hash;
    hash_surface(hash.add(id).add(shape ? shape->hash : 0), tile.surface);
    const PlaneKey key{tile.surface.layers, !fills_cell || tile.surface.one_way.has_value()};
    return {tile, key, bounds, hash.value()};
}

} // namespace
} // namespace detail

using detail::GridView;
using detail::Units;

Grid::Grid(std::shared_ptr<detail::GridData> data) : data_(std::move(data)) {}

Result<Grid> Grid::make(Vec2 cell_size, Vec2 origin) {
    const auto size = detail::to_offset(cell_size);
    if (!size || std::min(size->x, size->y) < detail::smallest_cell ||
        std::max(size->x, size->y) > detail::largest_cell)
        return Diagnostic{.message = "a cell's width and height must be from 1/16 px to 65,536 px"};
    const auto corner = detail::to_point(origin);
    if (!corner) return Diagnostic{.message = "a grid's origin must be within ±4,000,000 px"};
    detail::GridData data{{size->x, corner->x}, {size->y, corner->y}, {*size, *corner}, {}};
    detail::own(data.sheet.tiles);
    return Grid(std::make_shared<detail::GridData>(std::move(data)));
}

bool Grid::define(TileId id, const Tile& tile) {
    if (id == 0) return false;
    const GridView view(*this);
    const detail::TileEntry entry = detail::entry_for(view, id, tile);
    const std::vector<detail::Point> cells = detail::cells_holding(view, id);
    for (const detail::Point cell : cells)
        if (!in_range(entry.bounds + view.rect_of(cell.x, cell.y).corner())) return false;
    detail::Editor editor(*this);
    for (const detail::Point cell : cells) editor.put(cell.x, cell.y, 0);
    editor.define(id, entry);
    for (const detail::Point cell : cells) editor.put(cell.x, cell.y, id);
    return true;
}

Tile Grid::tile(TileId id) const {
    if (id == 0) return {.surface = {.layers = 0}};
    const detail::TileEntry* entry = GridView(*this).entry(id);
    return entry ? entry->tile : Tile{};
}

bool Grid::fill(std::span<const TileId> tiles, int columns, Cell first) {
    if (columns <= 0 || tiles.size() % static_cast<std::size_t>(columns) != 0) return false;
    const auto each_cell = [&](const auto& visit) {
        const TileId* next = tiles.data();
        for (Units row = first.row; next != tiles.data() + tiles.size(); ++row)
            for (Units i = 0; i < columns; ++i) visit(first.column + i, row, *next++);
    };
    bool all_fit = true;
    each_cell([&, view = GridView(*this)](Units column, Units row, TileId id) {
        all_fit = all_fit && detail::fits(view, column, row, id);
    });
    if (!all_fit) return false;
    detail::Editor editor(*this);
    each_cell([&](Units column, Units row, TileId id) { editor.put(column, row, id); });
    return true;
}

TileId Grid::at(Cell cell) const {
    return GridView(*this).at(cell.column, cell.row);
}

bool Grid::set(Cell cell, TileId id) {
    return at(cell) == id || fill(std::span<const TileId>(&id, 1), 1, cell);
}

Vec2 Grid::cell_size() const {
    return detail::to_pixels(detail::Point{data_->x.size(), data_->y.size()});
}

Box Grid::box_of(Cell cell) const {
    return to_pixels(GridView(*this).rect_of(cell.column, cell.row));
}

std::optional<Cell> Grid::cell_at(Vec2 point) const {
    if (!detail::to_point(point)) return std::nullopt;
    // Rounding down, not to the nearest, keeps a point just short of an edge on its own side.
    const auto index = [](const detail::GridAxis& axis, double pixels) {
        const auto position = static_cast<Units>(std::floor(pixels / lattice_step));
        return static_cast<std::int32_t>(axis.index_at(position));
    };
    return Cell{index(data_->x, point.x), index(data_->y, point.y)};
}

void Grid::hash_into(Hash& hash) const {
    const GridView view(*this);
    const detail::Rect cell = view.rect_of(0, 0);
    hash.add(cell.left).add(cell.top).add(cell.right).add(cell.bottom).add(view.latest().hash);
}

} // namespace ledge
