// Bodies, and what they sense.
#include "c/core/held_world.hpp"

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_body_defaults(ledge_context* context, ledge_body_options* options) {
    return guarded(context, [&] {
        const Body usual;
        sized(options, "options") = {sizeof *options, usual.surface.layers, usual.blocked_by.mask,
                                     usual.senses,    usual.surface.user,   usual.max_slope,
                                     usual.pushes,    usual.carries};
    });
}

ledge_status ledge_body_add(ledge_context* context, ledge_world world, const ledge_box* box,
                            const ledge_body_options* options_or_null, ledge_part* body) {
    return guarded(context, [&] {
        ledge_part& out = need(body, "body");
        HeldWorld& target = held(context, world);
        Body made{from_c(need(box, "box"))};
        if (options_or_null != nullptr) {
            const ledge_body_options& options = sized(options_or_null, "options");
            made.surface.layers = options.layers;
            made.surface.user = options.user;
            made.blocked_by.mask = options.blocked_by;
            made.senses = options.senses;
            made.max_slope = options.max_slope;
            made.pushes = options.pushes;
            made.carries = options.carries != 0;
        }
        const BodyId added = target.edit().add_body(made);
        require(static_cast<bool>(added), "a body");
        out = target.to_c(added);
    });
}

ledge_status ledge_body_move(ledge_context* context, ledge_world world, const ledge_part* body,
                             ledge_gait gait, const ledge_vec2* by, ledge_motion* motion) {
    return guarded(context, [&] {
        ledge_motion& out = need(motion, "motion");
        HeldWorld& target = held(context, world);
        const BodyId id = target.present(body, Part::Kind::body).body();
        const Vec2 way = from_c(need(by, "by"));
        if (choice(gait, LEDGE_GAIT_WALK, "gait") == LEDGE_GAIT_SWEEP)
            fail(LEDGE_BAD_ARGUMENT, "a body can move or walk, but not sweep");
        World& changed = target.edit();
        give_motion(
            target,
            gait == LEDGE_GAIT_WALK ? changed.walk_body(id, way) : changed.move_body(id, way), out);
    });
}

ledge_status ledge_body_set_box(ledge_context* context, ledge_world world, const ledge_part* body,
                                const ledge_box* box) {
    return guarded(context, [&] {
        HeldWorld& target = held(context, world);
        const BodyId id = target.present(body, Part::Kind::body).body();
        Body changed = target.world().body(id).value_or(Body{});
        changed.box = from_c(need(box, "box"));
        require(target.edit().set_body(id, changed), "a box");
    });
}

ledge_status ledge_body_drop_through(ledge_context* context, ledge_world world,
                                     const ledge_part* body, ledge_bool* dropped) {
    return guarded(context, [&] {
        ledge_bool& out = need(dropped, "dropped");
        HeldWorld& target = held(context, world);
        out = target.edit().drop_through(target.present(body, Part::Kind::body).body());
    });
}

ledge_status ledge_world_finish_tick(ledge_context* context, ledge_world world) {
    return guarded(context, [&] { held(context, world).finish_tick(); });
}

ledge_status ledge_world_events(ledge_context* context, ledge_world world, ledge_event* events,
                                uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        const HeldWorld& source = held(context, world);
        give_list(source.events, events, capacity, count, [&](const Event& event) {
            ledge_part_info other{};
            if (const std::optional<Surface> surface = source.world().surface(event.other)) {
                other.user = surface->user;
                source.describe(event.other, other);
            }
            return ledge_event{static_cast<ledge_event_type>(event.type),
                               other.role,
                               source.to_c(event.body),
                               source.to_c(event.other),
                               other.user,
                               to_c(event.normal)};
        });
    });
}
