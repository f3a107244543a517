#include "c/core/held_world.hpp"

namespace ledge::c {

void require(bool is_done, const char* what) {
    if (is_done) return;
    fail(LEDGE_BAD_ARGUMENT,
         std::string(what) + " must have numbers that are finite and in range, and sizes above 0");
}

void HeldWorld::hash_into(Hash& hash) const {
    world().hash_into(hash);
    hash.add(cast.tick);
    for (const std::optional<Character>& one : cast.characters) {
        if (one) std::visit([&](const auto& character) { character.hash_into(hash); }, *one);
    }
}

void HeldWorld::finish_tick() {
    edit().finish_tick(events);
    // A forged save may hold any number.
    cast.tick = std::clamp<std::int64_t>(cast.tick, 0, std::int64_t{1} << 52U) + 1;
}

void HeldWorld::remove(Part part) {
    World& changed = edit();
    if (part.kind() == Part::Kind::cell) changed.grid(part.grid())->set(part.cell(), 0);
    if (part.kind() == Part::Kind::shape) changed.remove_shape(part.shape());
    if (part.kind() != Part::Kind::body) return;
    changed.remove_body(part.body());
    if (part.body().index < cast.characters.size()) cast.characters[part.body().index].reset();
}

void HeldWorld::describe(Part part, ledge_part_info& info) const {
    if (part.kind() == Part::Kind::cell) info.tile = world().grid(part.grid())->at(part.cell());
}

ledge_part HeldWorld::to_c(Part part) const {
    switch (part.kind()) {
    case Part::Kind::cell:
        return {LEDGE_PART_CELL,    owner,          static_cast<std::uint32_t>(part.grid()), 0,
                part.cell().column, part.cell().row};
    case Part::Kind::shape:
        return {LEDGE_PART_SHAPE, owner, part.shape().index, part.shape().generation, 0, 0};
    case Part::Kind::body:
        return {LEDGE_PART_BODY, owner, part.body().index, part.body().generation, 0, 0};
    case Part::Kind::none: break;
    }
    return {};
}

ledge_contact HeldWorld::to_c(const Contact& contact) const {
    return {c::to_c(contact.normal), contact.fraction,
            world().surface(contact.part).value_or(Surface{}).user, to_c(contact.part)};
}

Part HeldWorld::from_c(const ledge_part& part) const {
    if (part.kind == LEDGE_PART_NONE) return {};
    if (part.owner != owner) fail(LEDGE_BAD_HANDLE, "this part is of another world");
    switch (part.kind) {
    case LEDGE_PART_CELL: return {GridId{part.number}, {part.column, part.row}};
    case LEDGE_PART_SHAPE: return ShapeId{part.number, part.generation};
    case LEDGE_PART_BODY: return BodyId{part.number, part.generation};
    default: fail(LEDGE_BAD_HANDLE, "this is no part");
    }
}

Part HeldWorld::present(const ledge_part* part, Part::Kind wanted) const {
    const Part found = from_c(need(part, "the part"));
    if (!world().bounds(found))
        fail(LEDGE_BAD_HANDLE, "this part has been removed, or never existed");
    if (wanted != Part::Kind::none && found.kind() != wanted)
        fail(LEDGE_WRONG_KIND, wanted == Part::Kind::body ? "this is no body" : "this is no shape");
    return found;
}

Character& HeldWorld::character(const ledge_part* part) {
    const BodyId body = from_c(need(part, "the part")).body();
    if (body.index < cast.characters.size()) {
        std::optional<Character>& one = cast.characters[body.index];
        if (one && std::visit([](const auto& any) { return any.body(); }, *one) == body)
            return *one;
    }
    (void)present(part, Part::Kind::body);
    fail(LEDGE_WRONG_KIND, "this body is no character");
}

void give_motion(const HeldWorld& world, const Motion& motion, ledge_motion& out) {
    require(!motion.refused, "a box and its motion");
    out.box = to_c(motion.box);
    out.unspent = to_c(motion.unspent);
    out.floor = motion.floor;
    out.wall = motion.wall;
    out.ceiling = motion.ceiling;
    out.embedded = motion.embedded;
    out.contacts_count = static_cast<std::uint32_t>(motion.contacts.size());
    static_assert(sizeof out.contacts == Contacts::capacity * sizeof(ledge_contact));
    for (std::size_t i = 0; i < motion.contacts.size(); ++i)
        out.contacts[i] = world.to_c(motion.contacts[i]);
}

} // namespace ledge::c
