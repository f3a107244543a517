// The bodies in Chipmunk, set up as its platformer demo is: pixels, the ground's surface as
// segments that know their neighbours, platforms as merged rectangles, no rotation, and steering in
// the body's velocity function.
#include "runners.hpp"

#include <chipmunk/chipmunk.h>

#include <algorithm>

namespace bench {
namespace {

cpVect vect(ledge::Vec2 v) {
    return cpv(v.x, v.y);
}

/// A space with the map in it, which frees all that is added.
class Space {
public:
    explicit Space(const Scene& scene) : space_(cpSpaceNew()) {
        cpBody* map = cpSpaceGetStaticBody(space_);
        const std::vector<ledge::Vec2>& points = scene.outline.chain;
        for (std::size_t i = 0; i + 1 < points.size(); ++i) {
            cpShape* edge = cpSegmentShapeNew(map, vect(points[i]), vect(points[i + 1]), 0);
            cpSegmentShapeSetNeighbors(edge, vect(points[std::max<std::size_t>(i, 1) - 1]),
                                       vect(points[std::min(i + 2, points.size() - 1)]));
            add(edge);
        }
        for (const ledge::Box& box : scene.outline.boxes)
            add(cpBoxShapeNew2(map, cpBBNew(box.x, box.y, box.right(), box.bottom()), 0));
    }

    Space(const Space&) = delete;
    Space& operator=(const Space&) = delete;

    ~Space() {
        cpSpaceFree(space_);
        for (cpShape* shape : shapes_) cpShapeFree(shape);
        for (cpBody* body : bodies_) cpBodyFree(body);
    }

    [[nodiscard]] cpSpace* get() const { return space_; }
    cpShape* add(cpShape* shape) { return shapes_.emplace_back(cpSpaceAddShape(space_, shape)); }
    cpBody* add(cpBody* body) { return bodies_.emplace_back(cpSpaceAddBody(space_, body)); }

private:
    cpSpace* space_;
    std::vector<cpShape*> shapes_;
    std::vector<cpBody*> bodies_;
};

class ChipmunkRunners : public Runners {
public:
    explicit ChipmunkRunners(const Scene& scene) : size_(scene.body_size()), space_(scene) {
        cpSpaceSetGravity(space_.get(), cpv(0, scene.gravity()));
        // Having no swept test, it lets a body sink in on landing. This brings it out quickly.
        cpSpaceSetCollisionBias(space_.get(), cpfpow(0.3, 60));
        runners_.reserve(scene.starts.size());
        for (const Start& start : scene.starts) {
            cpBody* body = space_.add(cpBodyNew(1, INFINITY));
            cpBodySetPosition(body, vect(start.box.centre()));
            cpBodySetVelocity(body, vect(start.velocity));
            cpBodySetUserData(
                body, &runners_.emplace_back(Runner{body, start.velocity.x, scene.jump_speed(),
                                                    scene.hero.max_fall_speed, start.mind}));
            cpBodySetVelocityUpdateFunc(body, steer);
            cpShape* shape = space_.add(cpBoxShapeNew(body, size_.x, size_.y, 0));
            if (scene.call != Call::move_body)
                cpShapeSetFilter(shape, cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
        }
    }

    void tick() override { cpSpaceStep(space_.get(), tick_seconds); }

    [[nodiscard]] std::vector<Sample> sample() const override {
        std::vector<Sample> samples;
        samples.reserve(runners_.size());
        for (const Runner& runner : runners_) {
            const cpVect corner = cpvsub(cpBodyGetPosition(runner.body), vect(size_ * 0.5));
            const cpVect velocity = cpBodyGetVelocity(runner.body);
            const ledge::Box box{corner.x, corner.y, size_.x, size_.y};
            samples.push_back({{box, {velocity.x, velocity.y}, runner.mind}, runner.grounded});
        }
        return samples;
    }

private:
    struct Runner {
        cpBody* body;
        double speed;
        double jump_speed;
        double top_fall_speed;
        Mind mind;
        bool grounded = false;
    };

    static void read_contact(cpBody* /*body*/, cpArbiter* arbiter, void* data) {
        Runner& runner = *static_cast<Runner*>(data);
        const cpVect inward = cpArbiterGetNormal(arbiter);
        runner.grounded = runner.grounded || inward.y > 0.6;
        if (std::abs(inward.y) <= 0.6 && inward.x * runner.speed > 0) runner.speed = -runner.speed;
    }

    static void steer(cpBody* body, cpVect gravity, cpFloat /*damping*/, cpFloat seconds) {
        Runner& runner = *static_cast<Runner*>(cpBodyGetUserData(body));
        runner.grounded = false;
        cpBodyEachArbiter(body, read_contact, &runner);
        const double fall =
            runner.mind.jumps(runner.grounded) ? -runner.jump_speed : cpBodyGetVelocity(body).y;
        cpBodySetVelocity(
            body, cpv(runner.speed, std::min(fall + gravity.y * seconds, runner.top_fall_speed)));
    }

    ledge::Vec2 size_;
    Space space_;
    std::vector<Runner> runners_;
};

class ChipmunkCaster : public Caster {
public:
    explicit ChipmunkCaster(const Scene& scene) : space_(scene) {
        cpSpaceReindexStatic(space_.get());
    }

    void cast(std::span<const Ray> rays, std::span<double> fractions) override {
        for (std::size_t i = 0; i < rays.size(); ++i) {
            cpSegmentQueryInfo hit;
            cpSpaceSegmentQueryFirst(space_.get(), vect(rays[i].from),
                                     vect(rays[i].from + rays[i].by), 0, CP_SHAPE_FILTER_ALL, &hit);
            fractions[i] = hit.alpha;
        }
    }

private:
    Space space_;
};

} // namespace

std::unique_ptr<Runners> chipmunk_runners(const Scene& scene) {
    return std::make_unique<ChipmunkRunners>(scene);
}

std::unique_ptr<Caster> chipmunk_caster(const Scene& scene) {
    return std::make_unique<ChipmunkCaster>(scene);
}

} // namespace bench
