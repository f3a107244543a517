#include "collision/quick/indexing.hpp"

#include "base/sharing.hpp"
#include "base/sort.hpp"
#include "collision/quick/cell_pieces.hpp"
#include "collision/quick/static_index.hpp"

#include <utility>

namespace ledge::detail {
namespace {

// How many buckets a piece may be put in: freely, out of a budget for the whole world, and at all.
constexpr Units few_buckets = 16;
constexpr Units spread_budget = Units{1} << 18;
constexpr Units most_buckets = 4096;

constexpr Units count_in(const Rect& places) {
    return (places.width() + 1) * (places.height() + 1);
}

constexpr std::pair<Units, Units> in_rows(Point place) {
    return {place.y, place.x};
}

template <class Visit>
void each_place(const Rect& places, const Visit& visit) {
    for (Units row = places.top; row <= places.bottom; ++row)
        for (Units column = places.left; column <= places.right; ++column)
            visit(Point{column, row});
}

/// From 4.5 to 9 tiles to a step gives few pieces to a bucket, and few buckets to a ray.
constexpr Units step_for_tiles(Units tile) {
    return tile * 9 / 2;
}

int key_shift_for(Units step) {
    return static_cast<int>(
        std::bit_width(static_cast<std::uint64_t>(step - 1) >> StaticIndex::step_shift));
}

class Indexer {
public:
    explicit Indexer(WorldState& world) : world_(world), index_(own(world.index)) {}

    void update_cells(GridId id, const Rect& cells) {
        const GridView view(world_.grids[static_cast<std::size_t>(id)]);
        if (view.data().layers == 0) return;
        index_.layers |= view.data().layers;
        if (!suits(view)) return leave_out(view.reach_of(cells), view.data().layers);
        const auto update = [&](Point place) {
            change(
                place,
                [&](Part part) { return part.kind() == Part::Kind::cell && part.grid() == id; },
                [&](PieceList& list) { add_cell_pieces(view, id, index_.area_of(place), list); });
        };
        const Rect places = index_.buckets_touching(view.reach_of(cells));
        if (count_in(places) <= few_buckets) return each_place(places, update);

        std::vector<Point> found = buckets_in(places);
        view.each_chunk(cells, [&](const Rect& chunk, const CellChunk& /*cells*/) {
            each_place(index_.buckets_touching(view.reach_of(intersect(chunk, cells))),
                       [&](Point place) { found.push_back(place); });
        });
        sort_items(found, {}, in_rows);
        found.erase(std::ranges::unique(found).begin(), found.end());
        for (const Point place : found) update(place);
    }

    void add(const Collider& shape) {
        index_.layers |= shape.layers;
        // Sorted by bucket first, so that a shape of many edges changes each bucket once.
        struct Placed {
            Point place;
            std::size_t order = 0;
            IndexedPiece piece;
        };
        std::vector<Placed> placed;
        each_indexed_piece(shape, whole_range, [&](const IndexedPiece& piece) {
            index_.spread += spread_of(piece);
            if (is_large(piece) || (spread_of(piece) > 0 && index_.spread > spread_budget))
                return add_large(piece);
            each_place(index_.buckets_touching(piece.reach()),
                       [&](Point place) { placed.push_back({place, placed.size(), piece}); });
        });
        sort_items(placed, {},
                   [](const Placed& item) { return std::pair(in_rows(item.place), item.order); });
        for (auto first = placed.begin(); first != placed.end();) {
            const Point place = first->place;
            const auto last = std::find_if(first, placed.end(),
                                           [&](const auto& item) { return item.place != place; });
            const auto add_all = [&](PieceList& list) {
                std::for_each(first, last, [&](const auto& item) { list.add(item.piece); });
            };
            if (const Bucket* bucket = index_.buckets.find(place.x, place.y);
                !bucket || !bucket->crowded)
                change(place, [](Part /*part*/) { return false; }, add_all);
            first = last;
        }
    }

    void remove(const Collider& shape) {
        const auto is_its = [&](Part part) { return part == shape.part; };
        each_indexed_piece(shape, whole_range,
                           [&](const IndexedPiece& piece) { index_.spread -= spread_of(piece); });
        std::erase_if(index_.large, [&](const IndexedPiece& piece) { return is_its(piece.part); });
        const auto clear = [&](Point place) {
            const Bucket* bucket = index_.buckets.find(place.x, place.y);
            if (bucket && (bucket->crowded ||
                           std::ranges::any_of(bucket->pieces, is_its, &IndexedPiece::part)))
                change(place, is_its, [](PieceList& /*list*/) {});
        };
        const Rect places = index_.buckets_touching(shape.bounds);
        if (count_in(places) <= few_buckets) return each_place(places, clear);
        for (const Point place : buckets_in(places)) clear(place);
    }

private:
    /// Whether a bucket has no more than 64 of its cells each way, and a cell is in few buckets.
    [[nodiscard]] bool suits(const GridView& view) const {
        const Units step = StaticIndex::step << index_.key_shift;
        const auto [least, most] = std::minmax({view.x().size(), view.y().size()});
        const Units overhang = view.data().overhang;
        return 3 * step / 2 + 2 * overhang <= 62 * least && most + overhang <= 4 * step;
    }

    [[nodiscard]] bool is_large(const IndexedPiece& piece) const {
        return count_in(index_.buckets_touching(piece.reach())) > most_buckets;
    }

    [[nodiscard]] Units spread_of(const IndexedPiece& piece) const {
        const Units count = count_in(index_.buckets_touching(piece.reach()));
        return count > few_buckets && count <= most_buckets ? count : 0;
    }

    [[nodiscard]] std::vector<Point> buckets_in(const Rect& places) const {
        std::vector<Point> found;
        index_.buckets.each({places.left, places.top, places.right, places.bottom},
                            [&](Units column, Units row, const Bucket& /*bucket*/) {
                                found.push_back({column, row});
                            });
        return found;
    }

    void add_large(const IndexedPiece& piece) {
        if (index_.large.size() == StaticIndex::most_large)
            return leave_out(piece.reach(), piece.layers);
        index_.large.push_back(piece);
        keep_complete_off(piece.reach());
    }

    void leave_out(const Rect& area, Layers layers) {
        index_.left_out = unite(index_.left_out, area);
        index_.left_out_layers |= layers;
        keep_complete_off(index_.left_out);
    }

    /// Keeps the largest part of it that lies on one side of the area.
    void keep_complete_off(const Rect& area) {
        const Rect was = index_.complete;
        if (!touches(was, area)) return;
        const std::array<Rect, 4> sides{{{area.right + 1, was.top, was.right, was.bottom},
                                         {was.left, was.top, area.left - 1, was.bottom},
                                         {was.left, area.bottom + 1, was.right, was.bottom},
                                         {was.left, was.top, was.right, area.top - 1}}};
        index_.complete = std::ranges::max(sides, {}, [](const Rect& side) {
            return std::max<Units>(side.width(), 0) * std::max<Units>(side.height(), 0);
        });
    }

    /// Takes some parts' pieces out of a bucket and adds others. A crowded one is made afresh.
    template <class Drop, class Add>
    void change(Point place, const Drop& drop, const Add& add) {
        const Bucket* bucket = index_.buckets.find(place.x, place.y);
        PieceList list;
        if (bucket && bucket->crowded) {
            list_all(index_.area_of(place), list);
            if (list.overflowed()) return;
        } else {
            for (const IndexedPiece& piece :
                 bucket ? bucket->pieces : std::span<const IndexedPiece>())
                if (!drop(piece.part)) list.add(piece);
            add(list);
        }
        store(place, list);
    }

    void list_all(const Rect& area, PieceList& list) const {
        for (const Grid& grid : world_.grids)
            if (const GridView view(grid); suits(view))
                add_cell_pieces(view, id_of(world_, grid), area, list);
        Beam beam(area);
        world_.shapes.each_still(beam, all_layers, [&](const PlacedShape& shape) {
            each_indexed_piece(shape.collider(), area, [&](const IndexedPiece& piece) {
                if (!is_large(piece)) list.add(piece);
            });
            if (list.overflowed()) beam.stop();
        });
    }

    void store(Point place, PieceList& list) {
        const std::span<IndexedPiece> pieces = list.all();
        if (pieces.empty() && !list.overflowed()) return index_.buckets.erase(place.x, place.y);
        const auto others = std::ranges::partition(
            pieces, [](const IndexedPiece& piece) { return (piece.layers & solid_layer) != 0; });
        Bucket& bucket = index_.buckets.writable(place.x, place.y);
        index_.extent = unite(index_.extent, rect_at(place));
        bucket.pieces.assign(pieces.begin(), pieces.end());
        bucket.rest.resize(pieces.empty() ? 0 : (pieces.size() - 1) / KeyGroup::size);
        bucket.crowded = list.overflowed();
        bucket.layers = bucket.crowded ? all_layers : 0;
        bucket.solid = bucket.crowded ? ~PieceSet{0} : 0;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            KeyGroup& group =
                i < KeyGroup::size ? bucket.first : bucket.rest[i / KeyGroup::size - 1];
            group.keys[i % KeyGroup::size] = key_of_piece(index_.within(place, pieces[i].reach()));
            bucket.layers |= pieces[i].layers;
            if (i < pieces.size() - others.size()) bucket.solid |= PieceSet{1} << i;
        }
    }

    const WorldState& world_;
    StaticIndex& index_;
};

void index_shape(WorldState& world, const PlacedShape* shape) {
    if (shape && shape->surface.layers != 0) Indexer(world).add(shape->collider());
}

void unindex_shape(WorldState& world, const PlacedShape& shape) {
    if (shape.shape && shape.surface.layers != 0) Indexer(world).remove(shape.collider());
}

void rebuild_with(WorldState& world, Units wanted_step) {
    Units tile = 16 * units_per_pixel;
    if (!world.grids.empty()) {
        const GridView first(world.grids[0]);
        tile = std::max(first.x().size(), first.y().size());
    }
    world.index = std::make_shared<StaticIndex>();
    world.index->wanted_step = wanted_step;
    world.index->key_shift = key_shift_for(wanted_step != 0 ? wanted_step : step_for_tiles(tile));
    for (const Grid& grid : world.grids)
        index_cells(world, id_of(world, grid), GridView(grid).data().extent);
    world.shapes.each_still(Beam(whole_range), all_layers,
                            [&](const PlacedShape& shape) { index_shape(world, &shape); });
}

/// Whether many of its buckets have more solid pieces than are sifted at once.
bool is_dense(const StaticIndex& index) {
    Units balance = 0;
    index.buckets.each(PageTable<Bucket>::everywhere,
                       [&](Units /*column*/, Units /*row*/, const Bucket& bucket) {
                           balance += (bucket.solid >> KeyGroup::size) != 0 ? 8 : -1;
                       });
    return balance > 0;
}

} // namespace

void rebuild_index(WorldState& world) {
    rebuild_with(world, world.index ? world.index->wanted_step : 0);
}

void fit_index(WorldState& world, double box, double tile) {
    const auto length = [](double pixels) { return to_units(std::clamp(pixels, 1.0, 65'536.0)); };
    // Buckets overlap by half a step, which has to hold a box and its fall.
    const Units least = 2 * (length(box) + length(tile));
    const Units step = std::max(step_for_tiles(length(tile)), least);
    if (key_shift_for(step) != world.index->key_shift) rebuild_with(world, step);
    own(world.index).wanted_step = step;
    if (key_shift_for(least) < key_shift_for(step) && is_dense(*world.index))
        rebuild_with(world, least);
}

void index_cells(WorldState& world, GridId grid, const Rect& cells) {
    if (cells != nowhere) Indexer(world).update_cells(grid, cells);
}

void put_shape(WorldState& world, PlacedShape shape, Reuse reuse) {
    settle_idle_shapes(world);
    const std::uint32_t index = shape.id.index;
    const PlacedShape* still = world.shapes.find_still(index);
    if (!still) {
        world.shapes.put(std::move(shape), reuse);
        return index_shape(world, world.shapes.find_still(index));
    }
    const PlacedShape before = *still;
    world.shapes.put(std::move(shape), reuse);
    const PlacedShape* after = world.shapes.find_still(index);
    if (after && after->collides_as(before)) return;
    unindex_shape(world, before);
    index_shape(world, after);
}

void retire_shape(WorldState& world, ShapeId id) {
    const PlacedShape* found = world.shapes.find(id);
    if (found) put_shape(world, {nullptr, found->position, found->surface, id}, Reuse::never);
}

std::uint32_t start_moving(WorldState& world, std::uint32_t index) {
    const std::uint32_t place = world.shapes.start_moving(index);
    unindex_shape(world, world.shapes.moving()[place].shape);
    return place;
}

void settle_idle_shapes(WorldState& world) {
    if (!world.shapes.has_many_moving()) return;
    for (const std::uint32_t index : world.shapes.settle_idle())
        index_shape(world, world.shapes.find_still(index));
}

} // namespace ledge::detail
