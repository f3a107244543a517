// Saves. A bare world's are here too, since they would make the core a tenth larger on the web.
#include "c/levels/held_level.hpp"

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_world_save(ledge_context* context, ledge_world world, uint8_t* bytes,
                              uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        const HeldWorld& source = held(context, world);
        const std::string saved = source.kind == HeldWorld::Kind::bare
                                      ? save_state(source.world(), source.cast)
                                      : held_level(context, world).save();
        give_bytes(std::as_bytes(std::span(saved)), bytes, capacity, count);
    });
}

ledge_status ledge_world_load(ledge_context* context, ledge_world world, const uint8_t* bytes,
                              uint32_t count) {
    return guarded(context, [&] {
        HeldWorld& target = held(context, world);
        const std::string_view saved = bytes_of(bytes, count);
        const std::optional<Diagnostic> error = target.kind == HeldWorld::Kind::bare
                                                    ? load_state(saved, target.edit(), target.cast)
                                                    : held_level(context, world).load(saved);
        if (error) fail(LEDGE_BAD_DATA, error->text());
        target.events.clear();
    });
}
