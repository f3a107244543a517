// Saves and loads outlines, and the shapes that have been added, changed or removed.
#include "collision/quick/indexing.hpp"
#include "collision/saving/saving.hpp"

#include <set>

namespace ledge::detail {
namespace {

struct SavedChain {
    bool closed = false;
    std::vector<Vec2> points;
};

std::vector<SavedChain> chains_of(const ShapeData& shape) {
    std::vector<SavedChain> chains;
    for (const Outline& outline : shape.outlines) {
        SavedChain& chain = chains.emplace_back();
        chain.closed = outline.form() != Outline::Form::polyline;
        for (const Point point : outline.points()) chain.points.push_back(to_pixels(point));
    }
    return chains;
}

/// Null if they make none.
std::shared_ptr<const ShapeData> joined(const std::vector<SavedChain>& chains) {
    std::vector<Shape> shapes;
    for (const auto& [closed, points] : chains) {
        const Result<Shape> shape = closed ? Shape::polygon(points) : Shape::polyline(points);
        if (!shape) return nullptr;
        shapes.push_back(*shape);
    }
    const Result<Shape> all = Shape::join(shapes);
    if (!all) return nullptr;
    return Access::data(*all);
}

enum class SavedOutline : std::uint8_t { removed, as_before, other };

/// `shape` starts as the base's when it is loaded.
void visit_placed(Archive& archive, PlacedShape& shape, const PlacedShape* before) {
    const bool same = before != nullptr && before->shape == shape.shape;
    SavedOutline outline = same ? SavedOutline::as_before : SavedOutline::other;
    outline = passed(archive, shape.shape ? outline : SavedOutline::removed);
    archive(shape.id.generation);
    if (outline == SavedOutline::removed) {
        shape.shape = nullptr;
        return;
    }
    if (outline == SavedOutline::other) visit_outline(archive, shape.shape);
    visit_offset(archive, shape.position);
    visit_offset(archive, shape.travel);
    visit_surface(archive, shape.surface);
    archive.expect(shape.shape && in_range(shape.bounds()));
}

void restore_shape(WorldState& world, PlacedShape shape) {
    const Point travel = std::exchange(shape.travel, {});
    put_shape(world, shape, Reuse::never);
    if (travel == Point{} || !shape.shape) return;
    if (world.shapes.moving_place(shape.id.index) == no_index) start_moving(world, shape.id.index);
    shape.travel = travel;
    put_shape(world, std::move(shape));
}

} // namespace

void visit_offset(Archive& archive, Point& offset) {
    archive(offset.x, offset.y);
    // A body that goes on and on in one tick, as in a game that never ends one, may pass this.
    constexpr Units far = Units{1} << 40;
    if (!archive.expect(offset.x > -far && offset.x < far && offset.y > -far && offset.y < far) &&
        archive.is_loading())
        offset = {};
}

void visit_surface(Archive& archive, Surface& surface) {
    archive(surface.layers, surface.one_way, surface.user, surface.friction, surface.conveyor);
}

void visit_outline(Archive& archive, std::shared_ptr<const ShapeData>& shape) {
    struct SavedTurn {
        double degrees = 0;
        Vec2 shift;
    };
    std::vector<SavedChain> chains;
    std::optional<SavedTurn> turn;
    if (!archive.is_loading()) {
        chains = chains_of(shape->unturned ? *shape->unturned : *shape);
        if (shape->unturned) turn = {shape->degrees, shape->shift};
    }
    archive(chains, turn);
    if (!archive.is_loading()) return;
    shape = joined(chains);
    if (!archive.expect(shape != nullptr) || !turn) return;
    if (archive.expect(std::abs(turn->degrees) <= 360 && to_offset(turn->shift).has_value()))
        shape = turned_to(shape, turn->degrees, turn->shift);
}

void visit_shapes(Archive& archive, WorldState& world, const WorldState& base) {
    ShapeStore& store = world.shapes;
    std::vector<std::uint32_t> changed = store.changed_since(base.shapes);
    std::vector<std::uint32_t> free = store.free_indices();
    const std::uint32_t count = passed(archive, store.count());
    archive(changed, free);
    if (!archive.expect(count >= base.shapes.count() &&
                        count - base.shapes.count() <= changed.size()))
        return;
    for (const std::uint32_t index : changed) {
        const PlacedShape* now = store.at(index);
        PlacedShape shape = now ? *now : PlacedShape{};
        shape.id.index = index;
        visit_placed(archive, shape, base.shapes.at(index));
        if (!archive.expect(index < count && shape.id)) return;
        if (archive.is_loading()) restore_shape(world, std::move(shape));
    }
    const auto is_free = [&](std::uint32_t index) {
        const PlacedShape* shape = store.at(index);
        return shape && shape->id && !shape->shape;
    };
    if (archive.is_loading() &&
        archive.expect(std::ranges::all_of(free, is_free) &&
                       std::set(free.begin(), free.end()).size() == free.size()))
        store.set_indices(count, free);
}

} // namespace ledge::detail
