#include "collision/moving/crush.hpp"

#include "collision/exact/cast.hpp"

namespace ledge::detail {
namespace {

class Squeeze {
public:
    Squeeze(WorldState& world, Part crusher, Point way)
        : world_(world), crusher_(crusher), way_(way) {}

    /// Whether the body is held, by something solid or by a body that is. Those bodies are crushed.
    bool is_held(const BodySlot& body) {
        if (looks_left_ == 0) return false;
        --looks_left_;
        bool held = false;
        scan(world_, {body.blocked_by, body.id}, Beam(body.box.grown(flush_gap)),
             [&](const Collider& collider) {
                 if (collider.overlaps(body.box) || !feel(Scene(collider), body.box, way_)) return;
                 BodySlot* next = world_.bodies.find(collider.part.body());
                 const bool passes_on = next && next->is_blocked_by(body) && !collider.one_way();
                 if (passes_on && !is_crushed(*next)) {
                     if (!is_held(*next)) return;
                     world_.bodies.note_crush(*next, crusher_, way_);
                 }
                 held = true;
             });
        return held;
    }

private:
    [[nodiscard]] bool is_crushed(const BodySlot& body) const {
        return body.note != no_index && world_.bodies.notes()[body.note].crushed_by != Part{};
    }

    WorldState& world_;
    Part crusher_;
    Point way_;
    int looks_left_ = 256; // A heap has very many ways through it.
};

} // namespace

[[gnu::noinline]] void spread_crushes(WorldState& world) {
    const std::size_t count = world.bodies.notes().size();
    for (std::size_t i = 0; i < count; ++i) {
        const auto [index, influence, crusher, normal] = world.bodies.notes()[i];
        const BodySlot& body = world.bodies[index];
        if (crusher == Part{} || !body.alive || body.note != i) continue;
        const Point way = std::abs(normal.x) > std::abs(normal.y) ? Point{sign(normal.x), 0}
                                                                  : Point{0, sign(normal.y)};
        if (way != Point{}) Squeeze(world, crusher, way).is_held(body);
    }
}

} // namespace ledge::detail
