#include "collision/scene.hpp"

namespace ledge::detail {

bool Scene::start(const Rect& box, Point by) {
    // A slide may turn any way, and the ground is felt for a little beyond its end.
    constexpr Units feeler = 16 * flush_gap;
    constexpr Units longest = 64 * units_per_pixel;
    const Units reach = std::abs(by.x) + std::abs(by.y);
    const Rect area = box.grown(feeler + (reach <= longest ? reach : 0));

    Beam beam(area);
    bool embedded = false;
    count_ = 0;
    each_thing(beam, [&](const Thing& thing) {
        thing.each_obstacle(beam, [&](const Obstacle& obstacle) {
            if (count_ == capacity) return beam.stop();
            std::construct_at(gathered_ + count_++, obstacle);
            embedded = embedded || (!obstacle.one_way() && overlaps(obstacle, box));
        });
        if (thing.shape && !thing.one_way())
            embedded = embedded || thing.encloses({box.double_centre()});
    });
    covered_ = beam.bounds();
    return beam.stopped() ? !overlap(box) : !embedded;
}

void Scene::each_thing(const Beam& beam, Visitor<Thing> visit) const {
    if (world_) return scan(*world_, sight_, beam, visit);
    if (beam.touches(only_->bounds)) visit(*only_);
}

void Scene::search(const Beam& beam, Visitor<Obstacle> visit) const {
    each_thing(beam, [&](const Thing& thing) { thing.each_obstacle(beam, visit); });
}

bool Scene::overlap(const Rect& box) const {
    Beam beam(box);
    const auto test = [&](const Thing& thing) {
        if (!thing.one_way() && thing.overlaps(box)) beam.stop();
    };
    if (world_) {
        scan(*world_, sight_, beam, test);
    } else {
        test(*only_);
    }
    return beam.stopped();
}

} // namespace ledge::detail
