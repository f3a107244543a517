#include "c/levels/held_level.hpp"

namespace ledge::c {

static_assert(static_cast<int>(Role::crumble) == LEDGE_ROLE_CRUMBLE);

Result<Level> LevelSource::read_as_saved(std::string_view save, const MapAddress& start) const {
    LevelOptions again = options;
    again.saved = save;
    Result<Level> level = load_level(path, again);
    return level && level->address() != start ? level->load_linked(start) : level;
}

void WorldWithMap::describe(Part part, ledge_part_info& info) const {
    const Origin origin = level().origin(part);
    if (origin.layer || origin.edge)
        info.role = static_cast<ledge_role>(main_role(world().surface(part).value_or(Surface{})));
    info.tile = origin.gid;
    info.object = origin.object ? origin.object->id : 0;
}

std::variant<PlatformerSettings, TopDownSettings> WorldWithMap::own_character() const {
    if (level().view() == View::top) return level().top_down();
    return level().platformer();
}

std::optional<Diagnostic> HeldLevel::load(std::string_view bytes) {
    std::optional<Diagnostic> error = load_state(bytes, level_, cast);
    if (!error) return std::nullopt;
    // Ledge may have guessed otherwise about the map when this was saved.
    Result<Level> as_saved = source->read_as_saved(bytes, level_.address());
    if (!as_saved || load_state(bytes, *as_saved, cast)) return error;
    level_ = *std::move(as_saved);
    return std::nullopt;
}

void HeldLevel::finish_tick() {
    HeldWorld::finish_tick();
    level_.move_platforms(cast.tick);
}

void HeldLevel::remove(Part part) {
    if (!level_.remove(part)) HeldWorld::remove(part);
}

World& HeldGame::edit() {
    fail(LEDGE_WRONG_KIND, "only its own steps change a game; use a level for rules of your own");
}

std::optional<Diagnostic> HeldGame::load(std::string_view bytes) {
    std::optional<Diagnostic> error = load_state(bytes, game);
    if (!error) return std::nullopt;
    Result<Level> as_saved = source->read_as_saved(bytes, *start_);
    if (!as_saved) return error;
    Game again(*std::move(as_saved));
    if (load_state(bytes, again)) return error;
    game = std::move(again);
    return std::nullopt;
}

WorldWithMap& held_level(ledge_context* context, ledge_world world) {
    HeldWorld& any = held(context, world);
    if (any.kind == HeldWorld::Kind::bare) fail(LEDGE_WRONG_KIND, "this world has no map");
    return static_cast<WorldWithMap&>(any);
}

HeldGame& held_game(ledge_context* context, ledge_world world) {
    HeldWorld& any = held(context, world);
    if (any.kind != HeldWorld::Kind::game) fail(LEDGE_WRONG_KIND, "this world is no game");
    return static_cast<HeldGame&>(any);
}

} // namespace ledge::c
