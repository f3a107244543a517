// Against what stood still, a body's true path is swept, leg by leg. Against what moved, it is the
// straight line of their motion relative to each other. Either way the result is a list of stays,
// which is compared with what the body overlapped when the last tick ended; so every enter is
// followed by one exit, whatever was added, removed or teleported in between.
#include "collision/moving/sensing.hpp"

#include "base/sort.hpp"
#include "collision/quick/nearby.hpp"

#include <tuple>

namespace ledge::detail {
namespace {

/// A time of overlap. Leg n of a path runs from time n to n + 1, and after the last leg comes one
/// more unit of time in which everything stands where it ended.
struct Stay {
    Part other;
    double from;
    double to;
    Point normal;  ///< Of the face entered; zero if it began inside.
    bool relative; ///< The path is the one straight line of relative motion.
};

struct Sighting {
    Event event;
    int order; ///< At one fraction: exits, then entries, then exits from what was just entered.
};

struct SensingMemory {
    std::vector<Leg> legs;
    std::vector<double> distances; ///< Along the path to the start of each leg, and to its end.
    std::vector<Stay> stays;
    std::vector<Sighting> sightings;
    std::vector<Overlap> overlaps;
    std::vector<Part> fast_parts;
    BoxTree fast_tree;
};

/// Bodies that went no further than this are found near where they ended.
constexpr Units short_way = 16 * units_per_pixel;

bool is_earlier(const Stay& a, const Stay& b) {
    if (a.other != b.other) return a.other < b.other;
    if (a.from != b.from) return a.from < b.from;
    if ((a.normal == Point{}) != (b.normal == Point{})) return a.normal == Point{};
    const std::strong_ordering level = by_levelness(a.normal, b.normal);
    return std::is_eq(level) ? a.normal.x < b.normal.x : std::is_lt(level);
}

QueryFilter sensed_by(const BodySlot& body) {
    return {{.mask = body.senses, .ignore = body.blocked_by.ignore}, body.id};
}

std::span<const Overlap> brushes_of(const WorldState& world, const BodySlot& body) {
    return std::ranges::equal_range(world.bodies.brushes(), body.id, {}, &Overlap::body);
}

/// As it is in most ticks. False if it went too far to tell cheaply.
bool is_far_from_all(const WorldState& world, const SensingMemory& memory, const BodySlot& body) {
    Rect area = unite(body.box, body.box + -body.travel);
    for (std::uint32_t i = body.last_leg; i != no_index; i = world.bodies.leg(i).previous) {
        const Leg& leg = world.bodies.leg(i);
        area = unite(area, unite(leg.from, leg.from + leg.by));
    }
    if ((world.bodies.layers() & body.senses) != 0) area = area.grown(short_way);
    if (!memory.fast_parts.empty()) {
        Beam beam(area);
        memory.fast_tree.each(beam, [&](std::uint32_t /*index*/) { beam.stop(); });
        if (beam.stopped()) return false;
    }
    return is_surely_clear(world, sensed_by(body), area) &&
           (world.bodies.brushes().empty() || brushes_of(world, body).empty());
}

class Sensor {
public:
    Sensor(const WorldState& world, SensingMemory& memory, const BodySlot& body)
        : world_(world), memory_(memory), stays_(memory.stays), body_(body) {}

    [[gnu::noinline]] void report(std::span<const Overlap> before, std::vector<Event>& events) {
        stays_.clear();
        trace_path();
        sense_still_things();
        sense_moving_things();
        sense_brushes(before);
        sort_items(stays_, is_earlier);

        memory_.sightings.clear();
        for (auto first = stays_.begin(); first != stays_.end();) {
            const auto last = std::find_if(
                first, stays_.end(), [&](const Stay& stay) { return stay.other != first->other; });
            report({first, last},
                   std::ranges::binary_search(before, first->other, {}, &Overlap::other));
            first = last;
        }
        for (const Overlap& overlap : before)
            if (!std::ranges::binary_search(stays_, overlap.other, {}, &Stay::other))
                sight(Event::Type::exit, overlap.other, 0, {}, 0);

        sort_items(memory_.sightings, {}, [](const Sighting& s) {
            return std::tuple(s.event.fraction, s.order, s.event.other);
        });
        for (const Sighting& sighting : memory_.sightings) events.push_back(sighting.event);
    }

private:
    void trace_path() {
        std::vector<Leg>& legs = memory_.legs;
        legs.clear();
        for (std::uint32_t i = body_.last_leg; i != no_index; i = legs.back().previous)
            legs.push_back(world_.bodies.leg(i));
        std::ranges::reverse(legs);
        legs.push_back({body_.box, {}, no_index});
        memory_.distances.assign(1, 0);
        for (const Leg& leg : legs) {
            const double length = std::sqrt(static_cast<double>(dot(leg.by, leg.by)));
            memory_.distances.push_back(memory_.distances.back() + length);
        }
    }

    [[nodiscard]] Point travel_of(Part part) const {
        if (const PlacedShape* shape = world_.shapes.find(part.shape())) return shape->travel;
        const BodySlot* body = world_.bodies.find(part.body());
        return body ? body->travel : Point{};
    }

    void sense_still_things() {
        double time = 0;
        for (const Leg& leg : memory_.legs) {
            scan(world_, sensed_by(body_), Beam(leg.from, leg.by), [&](const Collider& collider) {
                if (travel_of(collider.part) == Point{}) add_stays(collider, leg, time, false);
            });
            time += 1;
        }
    }

    void sense_moving_things() {
        const Rect start = body_.box + -body_.travel;
        const auto sense = [&](const Collider& collider) {
            const Point travel = travel_of(collider.part);
            if (travel == Point{}) return;
            // Seen from where the other thing ended.
            const Leg relative{start + travel, body_.travel - travel, no_index};
            if (in_range(relative.from)) add_stays(collider, relative, 0, true);
            add_stays(collider, {body_.box, {}, no_index}, 1, true);
        };
        world_.bodies.each(Beam(start.grown(short_way), body_.travel), body_.senses,
                           [&](std::uint32_t index) {
                               const BodySlot& other = world_.bodies.slots()[index];
                               if (senses(other.id)) sense(other.collider());
                           });
        memory_.fast_tree.each(Beam(start, body_.travel), [&](std::uint32_t index) {
            const Part part = memory_.fast_parts[index];
            if (const auto collider = collider_of(world_, part); collider && senses(part))
                sense(*collider);
        });
    }

    /// A turning shape may have passed through it between two ticks.
    void sense_brushes(std::span<const Overlap> before) {
        for (const Overlap& brush : brushes_of(world_, body_)) {
            if (std::ranges::count(stays_, brush.other, &Stay::other) == 0 &&
                !std::ranges::binary_search(before, brush))
                stays_.push_back({brush.other, 0.25, 0.75, {}, true});
        }
    }

    [[nodiscard]] bool senses(Part part) const {
        if (const PlacedShape* shape = world_.shapes.find(part.shape()))
            return (shape->surface.layers & body_.senses) != 0;
        const BodyId id = part.body();
        return id != body_.id && id != body_.blocked_by.ignore &&
               (world_.bodies.slots()[id.index].surface.layers & body_.senses) != 0;
    }

    void add_stays(Collider collider, const Leg& leg, double time, bool relative) {
        collider.blocking = all_sides;
        const std::size_t first = stays_.size();
        collider.each_obstacle(Beam(leg.from, leg.by), [&](const Obstacle& obstacle) {
            const Faces faces(obstacle, leg.from);
            const Passage through = passage(faces, leg.by);
            if (!through.exists() || through.enter >= at_end || through.exit <= at_start) return;
            Point normal{};
            if (through.enter >= at_start) {
                for (const Face& face : meeting(faces, leg.by, through.enter))
                    if (normal == Point{} || std::is_lt(by_levelness(face.normal, normal)))
                        normal = face.normal;
            }
            stays_.push_back({collider.part, time + std::max(through.enter, at_start).value(),
                              time + std::min(through.exit, at_end).value(), normal, relative});
        });
        if (collider.shape)
            fill_insides(collider, leg, {collider.part, time, time + 1, {}, relative}, first);
    }

    /// Between a polygon's edges, the box is either wholly inside it or wholly outside.
    void fill_insides(const Collider& collider, const Leg& leg, const Stay& whole,
                      std::size_t first) {
        const std::size_t last = stays_.size();
        sort_items(std::span(stays_).subspan(first), is_earlier);
        double from = whole.from;
        for (std::size_t i = first; i <= last; ++i) {
            const double to = i < last ? stays_[i].from : whole.to;
            const double twice_middle = from + to - 2 * whole.from;
            const Point twice_offset{std::llround(static_cast<double>(leg.by.x) * twice_middle),
                                     std::llround(static_cast<double>(leg.by.y) * twice_middle)};
            if (from < to && collider.encloses({leg.from.double_centre() + twice_offset}))
                stays_.push_back({collider.part, from, to, {}, whole.relative});
            if (i < last) from = std::max(from, stays_[i].to);
        }
    }

    [[nodiscard]] double fraction_at(double time, bool relative) const {
        if (relative) return std::min(time, 1.0);
        const std::vector<double>& distances = memory_.distances;
        if (distances.back() == 0) return 0;
        const auto leg = static_cast<std::size_t>(time);
        const double along =
            (time - static_cast<double>(leg)) * (distances[leg + 1] - distances[leg]);
        return (distances[leg] + along) / distances.back();
    }

    /// The stays are all in one thing, in order, and may overlap.
    void report(std::span<const Stay> stays, bool was_inside) {
        const Part other = stays[0].other;
        const bool relative = stays[0].relative;
        const double end = relative ? 2 : static_cast<double>(memory_.legs.size());
        // One who was put down against it, and went in at once, came through a face.
        const auto comes_in = [](const Stay& stay) {
            return stay.from > 0 || stay.normal != Point{};
        };
        if (was_inside && comes_in(stays[0])) sight(Event::Type::exit, other, 0, {}, 0);
        for (std::size_t i = 0; i < stays.size();) {
            const Stay& first = stays[i];
            double to = first.to;
            for (; i < stays.size() && stays[i].from <= to; ++i) to = std::max(to, stays[i].to);
            const bool entered = !was_inside || comes_in(first);
            const double entry = fraction_at(first.from, relative);
            if (entered) sight(Event::Type::enter, other, entry, first.normal, 1);
            if (to == end) return memory_.overlaps.push_back({body_.id, other});
            const double exit = fraction_at(to, relative);
            sight(Event::Type::exit, other, exit, {}, entered && exit == entry ? 2 : 0);
        }
    }

    void sight(Event::Type type, Part other, double fraction, Point normal, int order) {
        memory_.sightings.push_back(
            {{type, body_.id, other, fraction, unit_vector(normal)}, order});
    }

    const WorldState& world_;
    SensingMemory& memory_;
    std::vector<Stay>& stays_;
    const BodySlot& body_;
};

[[gnu::noinline]] void index_fast_things(const WorldState& world, SensingMemory& memory) {
    memory.fast_tree.clear();
    memory.fast_parts.clear();
    // Often one body senses, and most of what moves is far from it.
    std::optional<Rect> near;
    for (const BodySlot& body : world.bodies.slots()) {
        if (!body.alive || body.senses == 0) continue;
        const Rect swept = unite(body.box, body.box + -body.travel).grown(1);
        near = unite(near.value_or(swept), swept);
    }
    const auto add = [&](const Collider& collider, Point travel) {
        const Rect swept = unite(collider.bounds, collider.bounds + -travel);
        if (!near || !overlaps(*near, swept)) return;
        memory.fast_tree.insert(intersect(whole_range, swept),
                                static_cast<std::uint32_t>(memory.fast_parts.size()));
        memory.fast_parts.push_back(collider.part);
    };
    const Layers sensed = world.bodies.senses();
    for (const ShapeStore::MovingShape& moving : world.shapes.moving())
        if (const PlacedShape& shape = moving.shape;
            (shape.surface.layers & sensed) != 0 && shape.shape && shape.travel != Point{})
            add(shape.collider(), shape.travel);
    for (const BodySlot& body : world.bodies.slots())
        if (body.alive && (body.surface.layers & sensed) != 0 && span_of(body.travel) > short_way)
            add(body.collider(), body.travel);
}

} // namespace

[[gnu::flatten]] void finish_tick(WorldState& world, std::vector<Event>& events) {
    auto& memory = world.scratch.sensing<SensingMemory>();
    events.clear();
    const Layers moving = world.shapes.moving_layers() | world.bodies.layers();
    if ((moving & world.bodies.senses()) != 0 || !memory.fast_parts.empty())
        index_fast_things(world, memory);
    for (const BodySlot& body : world.bodies.slots()) {
        if (!body.alive) continue;
        if (body.note != no_index) {
            const BodyNote& note = world.bodies.notes()[body.note];
            if (note.crushed_by != Part{})
                events.push_back({Event::Type::crush, body.id, note.crushed_by, 0,
                                  unit_vector(note.crush_normal)});
        }
        const auto before = std::ranges::equal_range(world.overlaps, body.id, {}, &Overlap::body);
        if (!before.empty() || (body.senses != 0 && !is_far_from_all(world, memory, body)))
            Sensor(world, memory, body).report({before.begin(), before.end()}, events);
    }
    world.overlaps.swap(memory.overlaps);
    memory.overlaps.clear();
    world.bodies.forget_travel();
    world.shapes.forget_travel();
}

} // namespace ledge::detail
