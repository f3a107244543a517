// World as a container of grids, shapes and bodies.
#include "collision/moving/carry.hpp"
#include "collision/moving/sensing.hpp"
#include "collision/quick/indexing.hpp"
#include "collision/saving/saving.hpp"
#include "collision/storage/grid_view.hpp"

#include <ledge/collision/world.hpp>

#include <utility>

namespace ledge {

using detail::Access;
using detail::PlacedShape;

namespace {

template <class Change>
bool change_shape(detail::WorldState& world, ShapeId id, const Change& change) {
    const PlacedShape* found = world.shapes.find(id);
    if (!found) return false;
    PlacedShape placed = *found;
    change(placed);
    if (placed.shape && !in_range(placed.shape->bounds + placed.position)) return false;
    put_shape(world, std::move(placed));
    return true;
}

/// A grid tells its owner of every change, and of being assigned to.
void set_owner(std::vector<Grid>& grids, detail::WorldState* owner) {
    for (Grid& grid : grids) Access::owner(grid) = owner;
}

/// It is never changed.
detail::WorldState* empty_state() {
    static detail::WorldState empty = [] {
        detail::WorldState state;
        rebuild_index(state);
        return state;
    }();
    return &empty;
}

void hash_ground(const detail::WorldState& world, Hash& hash) {
    for (const Grid& grid : world.grids) grid.hash_into(hash);
    hash.add(world.shapes.hash());
}

} // namespace

namespace detail {

void visit_baseline(Archive& archive, const WorldState& base) {
    Hash ground;
    hash_ground(base, ground);
    if (passed(archive, ground.value()) != ground.value())
        archive.refuse("the map or its settings have changed since this was saved");
}

WorldHolder::WorldHolder() : WorldHolder(*empty_state()) {}

WorldHolder::WorldHolder(const WorldState& state) : state_(new WorldState(state)) {}

WorldHolder::WorldHolder(WorldHolder&& other) noexcept
    : state_(std::exchange(other.state_, empty_state())) {}

WorldHolder& WorldHolder::operator=(WorldHolder&& other) noexcept {
    WorldHolder taken(std::move(other));
    std::swap(state_, taken.state_);
    return *this;
}

WorldHolder::~WorldHolder() {
    if (state_ != empty_state()) delete state_;
}

WorldState& WorldHolder::operator*() {
    if (state_ == empty_state()) [[unlikely]]
        *this = WorldHolder();
    return *state_;
}

} // namespace detail

World::World() = default;

World::World(Grid grid) : World() {
    add_grid(std::move(grid));
}

World::World(const World& other) : state_(*other.state_) {
    set_owner(state_->grids, &*state_);
}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(const World& other) {
    if (this == &other) return *this;
    set_owner(state_->grids, nullptr);
    *state_ = *other.state_;
    set_owner(state_->grids, &*state_);
    return *this;
}

GridId World::add_grid(Grid grid) {
    std::vector<Grid>& grids = state_->grids;
    grids.push_back(std::move(grid));
    set_owner(grids, &*state_);
    const GridId id = id_of(*state_, grids.back());
    if (grids.size() == 1) {
        rebuild_index(*state_);
    } else {
        index_cells(*state_, id, detail::GridView(grids.back()).data().extent);
    }
    return id;
}

Grid* World::grid(GridId id) {
    return std::as_const(*this).grid(id) ? &state_->grids[static_cast<std::size_t>(id)] : nullptr;
}

const Grid* World::grid(GridId id) const {
    const auto index = static_cast<std::size_t>(id);
    return index < state_->grids.size() ? &state_->grids[index] : nullptr;
}

ShapeId World::add_shape(const Shape& shape, const Surface& surface, Vec2 position) {
    const auto offset = detail::to_offset(position);
    if (!offset || !in_range(Access::data(shape)->bounds + *offset)) return {};
    const ShapeId id = state_->shapes.next_id();
    put_shape(*state_, {Access::data(shape), *offset, surface, id});
    return id;
}

bool World::remove_shape(ShapeId id) {
    return change_shape(*state_, id, [](PlacedShape& placed) { placed.shape = nullptr; });
}

bool World::set_shape(ShapeId id, const Shape& shape) {
    return change_shape(*state_, id,
                        [&](PlacedShape& placed) { placed.shape = Access::data(shape); });
}

bool World::set_surface(ShapeId id, const Surface& surface) {
    return change_shape(*state_, id, [&](PlacedShape& placed) { placed.surface = surface; });
}

bool World::set_position(ShapeId id, Vec2 position) {
    const auto offset = detail::to_offset(position);
    return offset && change_shape(*state_, id, [&](PlacedShape& placed) {
               placed.position = *offset;
               placed.travel = placed.step = {};
           });
}

std::optional<Vec2> World::position(ShapeId id) const {
    const PlacedShape* placed = state_->shapes.find(id);
    return placed ? std::optional(to_pixels(placed->position)) : std::nullopt;
}

std::optional<double> World::angle(ShapeId id) const {
    const PlacedShape* placed = state_->shapes.find(id);
    return placed ? std::optional(placed->shape->degrees) : std::nullopt;
}

bool World::move_shapes(std::span<const ShapeMove> moves) {
    return detail::move_shapes(*state_, moves);
}

BodyId World::add_body(const Body& body) {
    return state_->bodies.add(body);
}

bool World::remove_body(BodyId id) {
    detail::BodySlot* slot = state_->bodies.find(id);
    if (slot) state_->bodies.remove(*slot);
    return slot != nullptr;
}

std::optional<Body> World::body(BodyId id) const {
    const detail::BodySlot* slot = state_->bodies.find(id);
    if (!slot) return std::nullopt;
    return slot->as_body();
}

bool World::set_body(BodyId id, const Body& body) {
    detail::BodySlot* slot = state_->bodies.find(id);
    return slot && state_->bodies.set(*slot, body);
}

Influence World::influence(BodyId id) const {
    const detail::BodySlot* slot = state_->bodies.find(id);
    if (!slot || slot->note == detail::no_index) return {};
    return state_->bodies.notes()[slot->note].influence;
}

void World::finish_tick(std::vector<Event>& events) {
    detail::finish_tick(*state_, events);
}

void World::set_baseline() {
    state_->shapes.merge_edits();
    state_->baseline = nullptr;
    state_->baseline = std::make_shared<const World>(*this);
}

void World::visit_state(Archive& archive) {
    if (detail::relocation_of(archive)) return;
    const std::shared_ptr<const World> baseline = Access::state(*this).baseline;
    const detail::WorldState& base = baseline ? Access::state(*baseline) : *empty_state();
    visit_baseline(archive, base);
    if (archive.has_failed()) return;

    const detail::BodyStore before = Access::state(*this).bodies;
    if (archive.is_loading()) {
        *this = baseline ? World(*baseline) : World();
        state_->baseline = baseline;
        state_->bodies = {};
    }
    // Saving changes nothing, so it must not give a world that was moved from a state of its own.
    auto& state = const_cast<detail::WorldState&>(Access::state(*this));
    visit_grids(archive, *this, base);
    visit_shapes(archive, state, base);
    state.bodies.visit_state(archive, before);
    archive(state.overlaps);
    archive.expect(std::ranges::is_sorted(state.overlaps));
}

void World::hash_into(Hash& hash) const {
    hash_ground(*state_, hash);
    state_->bodies.hash_into(hash);
    for (const auto& [body, other] : state_->overlaps) {
        // A part's grid and cell hold a handle's index and generation too.
        hash.add(body.index).add(static_cast<int>(other.kind()));
        hash.add(static_cast<std::uint32_t>(other.grid()));
        hash.add(other.cell().column).add(other.cell().row);
    }
}

} // namespace ledge
