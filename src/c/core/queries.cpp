// Moves and queries, which change nothing.
#include "c/core/held_world.hpp"

#include <ledge/collision/batch.hpp>

#include <array>

namespace ledge::c {
namespace {

struct Seeing {
    Filter filter;
    double max_slope = default_max_slope;
};

Seeing seeing_of(const HeldWorld& world, const ledge_filter* given) {
    if (given == nullptr) return {};
    const ledge_filter& own = sized(given, "filter");
    if (!(own.max_slope >= 0 && own.max_slope <= 85)) // NOLINT(*-boolean-expr): NaN fails too
        fail(LEDGE_BAD_ARGUMENT, "max_slope must be from 0 to 85");
    return {{own.mask, world.from_c(own.ignore).body(), own.one_ways != 0}, own.max_slope};
}

/// The core answers "nothing" for a box that is unusable. A caller here is told.
Box usable_box(const ledge_box* given) {
    const Box box = from_c(need(given, "box"));
    const auto in_range = [](double edge) { return std::abs(edge) <= max_coordinate; };
    require(box.w > 0 && box.h > 0 && in_range(box.x) && in_range(box.y) && in_range(box.right()) &&
                in_range(box.bottom()),
            "a box");
    return box;
}

// A batch works on the caller's arrays in place.
static_assert(sizeof(ledge_box) == sizeof(Box) && sizeof(ledge_vec2) == sizeof(Vec2) &&
              sizeof(std::uint32_t) == sizeof(Stop));

} // namespace
} // namespace ledge::c

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_filter_defaults(ledge_context* context, ledge_filter* filter) {
    return guarded(context, [&] {
        const Filter usual;
        sized(filter,
              "filter") = {sizeof *filter, usual.mask, {}, default_max_slope, usual.one_ways};
    });
}

ledge_status ledge_move(ledge_context* context, ledge_world world, ledge_gait gait,
                        const ledge_box* box, const ledge_vec2* by,
                        const ledge_filter* filter_or_null, ledge_motion* motion) {
    return guarded(context, [&] {
        const HeldWorld& source = held(context, world);
        const auto [filter, max_slope] = seeing_of(source, filter_or_null);
        constexpr std::array ways{&World::sweep, &World::move, &World::walk};
        const auto way = ways[choice(gait, LEDGE_GAIT_WALK, "gait")];
        give_motion(source,
                    (source.world().*way)(from_c(need(box, "box")), from_c(need(by, "by")), filter,
                                          max_slope),
                    need(motion, "motion"));
    });
}

ledge_status ledge_move_all(ledge_context* context, ledge_world world, ledge_gait gait,
                            ledge_box* boxes, const ledge_vec2* by, uint32_t* stops,
                            uint32_t length, const ledge_filter* filter_or_null) {
    return guarded(context, [&] {
        const HeldWorld& source = held(context, world);
        const auto [filter, max_slope] = seeing_of(source, filter_or_null);
        const Batch batch{need(reinterpret_cast<Box*>(boxes), length, "boxes"),
                          need(reinterpret_cast<const Vec2*>(by), length, "by"),
                          need(reinterpret_cast<Stop*>(stops), length, "stops")};
        constexpr std::array ways{&sweep_all, &move_all, &walk_all};
        ways[choice(gait, LEDGE_GAIT_WALK, "gait")](source.world(), batch, filter, max_slope);
    });
}

ledge_status ledge_ray(ledge_context* context, ledge_world world, const ledge_vec2* start,
                       const ledge_vec2* by, const ledge_filter* filter_or_null,
                       ledge_ray_hit* hit) {
    return guarded(context, [&] {
        const HeldWorld& source = held(context, world);
        const RayHit found =
            source.world().ray(from_c(need(start, "start")), from_c(need(by, "by")),
                               seeing_of(source, filter_or_null).filter);
        require(!found.refused, "a ray");
        need(hit, "hit") = {to_c(found.point), source.to_c(found.contact), found.hit,
                            found.embedded};
    });
}

ledge_status ledge_overlapping(ledge_context* context, ledge_world world, const ledge_box* box,
                               const ledge_filter* filter_or_null, ledge_part* parts,
                               uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        const HeldWorld& source = held(context, world);
        const Box area = usable_box(box);
        const Filter filter = seeing_of(source, filter_or_null).filter;
        std::vector<Part> found(source.world().overlapping(area, {}, filter));
        if (!found.empty()) (void)source.world().overlapping(area, found, filter);
        give_list(found, parts, capacity, count, [&](Part part) { return source.to_c(part); });
    });
}

ledge_status ledge_parts_in(ledge_context* context, ledge_world world, const ledge_box* box,
                            const ledge_filter* filter_or_null, ledge_part* parts,
                            uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        const HeldWorld& source = held(context, world);
        const Filter filter = seeing_of(source, filter_or_null).filter;
        give_list(source.world().parts_in(usable_box(box), filter), parts, capacity, count,
                  [&](Part part) { return source.to_c(part); });
    });
}
