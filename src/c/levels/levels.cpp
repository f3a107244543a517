// What a level has in it, and how it looks.
#include "c/levels/held_level.hpp"

#include <array>

namespace ledge::c {
namespace {

std::uint32_t packed(Color color) {
    return std::uint32_t{color.r} << 24U | std::uint32_t{color.g} << 16U |
           std::uint32_t{color.b} << 8U | color.a;
}

const LevelObject& object_of(const WorldWithMap& world, std::int32_t id) {
    const LevelObject* object = world.level().object(id);
    if (object == nullptr) fail(LEDGE_BAD_HANDLE, "this level has no object " + std::to_string(id));
    return *object;
}

std::string_view property_text(const Property* property) {
    return property ? property->text : std::string_view();
}

const Image& picture_of(const WorldWithMap& world, std::uint32_t number) {
    const Pictures& pictures = world.source->quads.pictures();
    if (number >= pictures.size())
        fail(LEDGE_BAD_HANDLE, "no quad has had picture " + std::to_string(number));
    // NOLINTNEXTLINE(*.EnumCastOutOfRange): only the first two have names
    return *pictures[static_cast<PictureId>(number)];
}

} // namespace
} // namespace ledge::c

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_role_layer(ledge_context* context, ledge_role role, uint32_t* layer) {
    return guarded(context, [&] {
        need(layer, "layer") =
            layer_of(static_cast<Role>(choice(role, LEDGE_ROLE_CRUMBLE, "role")));
    });
}

ledge_status ledge_level_describe(ledge_context* context, ledge_world level,
                                  ledge_level_info* info) {
    return guarded(context, [&] {
        const Level& source = held_level(context, level).level();
        const Map& map = source.map();
        need(info, "info") = {to_c(source.bounds()),
                              to_c(source.spawn),
                              {1.0 * map.tile_width, 1.0 * map.tile_height},
                              source.settings().tick_rate,
                              map.background ? packed(*map.background) : 0,
                              source.view() == View::top};
    });
}

ledge_status ledge_level_warnings(ledge_context* context, ledge_world level, char* text,
                                  uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        std::string lines;
        for (const Diagnostic& warning : held_level(context, level).level().report().warnings)
            lines += warning.text() + "\n";
        give_text(lines, text, capacity, count);
    });
}

ledge_status ledge_level_objects(ledge_context* context, ledge_world level,
                                 ledge_map_object* objects, uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        const WorldWithMap& source = held_level(context, level);
        give_list(source.level().objects(), objects, capacity, count, [&](const LevelObject& one) {
            const std::optional<Vec2> offset = source.level().offset_of(one);
            return ledge_map_object{to_c(one.box + offset.value_or(Vec2{})),
                                    source.to_c(one.shapes.empty() ? Part() : one.shapes[0]),
                                    one.object->id,
                                    static_cast<ledge_role>(one.role),
                                    !offset,
                                    one.object->shape == ObjectShape::tile ||
                                        one.object->picture.has_value()};
        });
    });
}

ledge_status ledge_object_label(ledge_context* context, ledge_world level, int32_t id,
                                ledge_label label, char* text, uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        const LevelObject& object = object_of(held_level(context, level), id);
        const std::array labels{&object.object->name, &object.object->class_name,
                                &object.layer->name};
        give_text(*labels[choice(label, LEDGE_LABEL_LAYER, "label")], text, capacity, count);
    });
}

ledge_status ledge_object_property(ledge_context* context, ledge_world level, int32_t id,
                                   const char* name, char* text, uint32_t capacity,
                                   uint32_t* count) {
    return guarded(context, [&] {
        const Properties& all = object_of(held_level(context, level), id).object->properties;
        give_text(property_text(all.find(&need(name, "name"))), text, capacity, count);
    });
}

ledge_status ledge_part_property(ledge_context* context, ledge_world level, const ledge_part* part,
                                 const char* name, char* text, uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        const WorldWithMap& source = held_level(context, level);
        const Origin origin = source.level().origin(source.present(part));
        give_text(property_text(origin.property(&need(name, "name"))), text, capacity, count);
    });
}

ledge_status ledge_level_quads(ledge_context* context, ledge_world level, const ledge_box* view,
                               ledge_quad* quads, uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        const WorldWithMap& source = held_level(context, level);
        const Box area = from_c(need(view, "view"));
        constexpr double widest = 32'768;
        require(area.w > 0 && area.h > 0 && area.w <= widest && area.h <= widest &&
                    std::abs(area.x) + std::abs(area.y) <= 2 * max_coordinate,
                "a view, of up to 32,768 px a side,");
        const Game* game =
            source.kind == HeldWorld::Kind::game ? &held_game(context, level).game : nullptr;
        const std::span<const Quad> shown =
            source.source->quads.of(source.level(), game ? &game->rooms() : nullptr, area,
                                    game ? game->tick() : source.cast.tick);
        give_list(shown, quads, capacity, count, [](const Quad& quad) {
            const auto& [x_axis, y_axis, origin] = quad.placement;
            return ledge_quad{to_c(quad.source),
                              to_c(origin),
                              to_c(x_axis),
                              to_c(y_axis),
                              static_cast<std::uint32_t>(quad.picture),
                              packed(quad.tint)};
        });
    });
}

ledge_status ledge_picture_describe(ledge_context* context, ledge_world level, uint32_t picture,
                                    ledge_picture* info) {
    return guarded(context, [&] {
        const Image& image = picture_of(held_level(context, level), picture);
        need(info, "info") = {static_cast<std::uint32_t>(image.width()),
                              static_cast<std::uint32_t>(image.height())};
    });
}

ledge_status ledge_picture_pixels(ledge_context* context, ledge_world level, uint32_t picture,
                                  uint8_t* bytes, uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        give_bytes(std::as_bytes(picture_of(held_level(context, level), picture).pixels()), bytes,
                   capacity, count);
    });
}
