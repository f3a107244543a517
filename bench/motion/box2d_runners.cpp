// The bodies in Box2D, set up as its manual advises: metres, one static body with the scene's
// outline, fixed rotation, and 8 and 3 iterations.
#include "runners.hpp"

#include <box2d/box2d.h>

#include <algorithm>
#include <cstdlib>
#include <deque>

namespace bench {
namespace {

/// A tile is a metre.
struct Metres {
    float operator()(double pixels) const { return static_cast<float>(pixels / tile); }
    b2Vec2 operator()(ledge::Vec2 pixels) const { return {(*this)(pixels.x), (*this)(pixels.y)}; }

    double tile;
};

void add_map(b2World& world, const Scene& scene) {
    const Metres metres{scene.tile};
    const b2BodyDef still;
    b2Body& map = *world.CreateBody(&still);
    const auto add = [&](const b2Shape& shape) { map.CreateFixture(&shape, 0)->SetFriction(0); };
    if (!scene.outline.chain.empty()) {
        std::vector<b2Vec2> points(scene.outline.chain.size());
        std::ranges::transform(scene.outline.chain, points.begin(), metres);
        b2ChainShape chain;
        chain.CreateChain(points.data(), static_cast<int32>(points.size()),
                          points.front() - b2Vec2(0, 1), points.back() - b2Vec2(0, 1));
        add(chain);
    }
    for (const ledge::Box& box : scene.outline.boxes) {
        b2PolygonShape polygon;
        polygon.SetAsBox(metres(box.w / 2), metres(box.h / 2), metres(box.centre()), 0);
        add(polygon);
    }
    b2EdgeShape edge;
    for (const auto& [from, to] : scene.outline.edges) {
        edge.SetTwoSided(metres(from), metres(to));
        add(edge);
    }
    for (const auto& [from, to] : scene.outline.one_ways) {
        edge.SetOneSided(metres(from * 2 - to), metres(from), metres(to), metres(to * 2 - from));
        add(edge);
    }
}

/// Bodies that pass through each other still make pairs for Box2D's broad phase to throw away, and
/// thousands on a small level would make little else. So they are dealt out among copies of it.
std::size_t bodies_a_world(const Scene& scene) {
    if (scene.call == Call::move_body) return scene.starts.size();
    return 32;
}

class Box2dRunners : public Runners {
public:
    /// As characters, they also speed up and brake. Nothing else of Ledge's character is imitated.
    Box2dRunners(const Scene& scene, bool as_characters)
        : scene_(scene), as_characters_(as_characters) {
        const Metres metres{scene.tile};
        b2PolygonShape box;
        // The skin round each polygon counts toward the body's size.
        box.SetAsBox(metres(scene.hero.width / 2) - b2_polygonRadius,
                     metres(scene.hero.height / 2) - b2_polygonRadius);
        b2FixtureDef fixture;
        fixture.shape = &box;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.filter.groupIndex = scene.call == Call::move_body ? 0 : -1;
        for (const Start& start : scene.starts) {
            if (runners_.size() % bodies_a_world(scene) == 0)
                add_map(worlds_.emplace_back(b2Vec2(0, metres(scene.gravity()))), scene);
            b2BodyDef def;
            def.type = b2_dynamicBody;
            def.fixedRotation = true;
            def.position = metres(start.box.centre());
            def.linearVelocity = metres(start.velocity);
            runners_.push_back({worlds_.back().CreateBody(&def), def.linearVelocity.x, start.mind});
            runners_.back().body->CreateFixture(&fixture);
        }
    }

    void tick() override {
        const Metres metres{scene_.tile};
        const float jump = metres(-scene_.jump_speed());
        const float top_fall = metres(scene_.hero.max_fall_speed);
        for (Runner& runner : runners_) {
            const b2Vec2 now = runner.body->GetLinearVelocity();
            float run = runner.speed;
            if (as_characters_) {
                const float most = std::abs(run) * static_cast<float>(tick_seconds) /
                                   (runner.grounded ? 0.1F : 0.15F);
                run = std::clamp(run, now.x - most, now.x + most);
            }
            const float fall = runner.mind.jumps(runner.grounded) ? jump : now.y;
            runner.body->SetLinearVelocity({run, std::min(fall, top_fall)});
        }
        for (b2World& world : worlds_) world.Step(static_cast<float>(tick_seconds), 8, 3);
        for (Runner& runner : runners_) read_contacts(runner);
        const float pit = metres(scene_.bounds.bottom() + scene_.hero.height / 2);
        for (std::size_t i = 0; i < scene_.homes.size(); ++i) {
            b2Body& body = *runners_[i].body;
            if (body.GetPosition().y > pit) body.SetTransform(metres(scene_.homes[i].centre()), 0);
        }
    }

    [[nodiscard]] std::vector<Sample> sample() const override {
        const auto pixels = [&](b2Vec2 v) { return ledge::Vec2{v.x, v.y} * scene_.tile; };
        const ledge::Vec2 size = scene_.body_size();
        std::vector<Sample> samples;
        samples.reserve(runners_.size());
        for (const Runner& runner : runners_) {
            const ledge::Vec2 corner = pixels(runner.body->GetPosition()) - size * 0.5;
            const ledge::Box box{corner.x, corner.y, size.x, size.y};
            samples.push_back(
                {{box, pixels(runner.body->GetLinearVelocity()), runner.mind}, runner.grounded});
        }
        return samples;
    }

private:
    struct Runner {
        b2Body* body;
        float speed;
        Mind mind;
        bool grounded = false;
    };

    // Nothing is ever rotated, so a manifold's local normal is the world's too.
    static void read_contacts(Runner& runner) {
        bool wall = false;
        runner.grounded = false;
        for (b2ContactEdge* edge = runner.body->GetContactList(); edge; edge = edge->next) {
            b2Contact& contact = *edge->contact;
            if (!contact.IsTouching()) continue;
            const b2Manifold& manifold = *contact.GetManifold();
            const b2Fixture* face = manifold.type == b2Manifold::e_faceA ? contact.GetFixtureA()
                                                                         : contact.GetFixtureB();
            const b2Vec2 normal =
                face->GetBody() == runner.body ? -manifold.localNormal : manifold.localNormal;
            runner.grounded = runner.grounded || normal.y < -0.6F;
            wall = wall || (std::abs(normal.y) <= 0.6F && normal.x * runner.speed < 0);
        }
        if (wall) runner.speed = -runner.speed;
    }

    const Scene& scene_;
    std::deque<b2World> worlds_;
    bool as_characters_;
    std::vector<Runner> runners_;
};

class Box2dCaster : public Caster, b2RayCastCallback {
public:
    explicit Box2dCaster(const Scene& scene) : metres_{scene.tile}, world_({0, 0}) {
        add_map(world_, scene);
    }

    void cast(std::span<const Ray> rays, std::span<double> fractions) override {
        for (std::size_t i = 0; i < rays.size(); ++i) {
            nearest_ = 1;
            world_.RayCast(this, metres_(rays[i].from), metres_(rays[i].from + rays[i].by));
            fractions[i] = nearest_;
        }
    }

private:
    /// Returning the fraction shortens the ray for the rest of the search.
    float ReportFixture(b2Fixture* /*fixture*/, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                        float fraction) override {
        return nearest_ = fraction;
    }

    Metres metres_;
    b2World world_;
    float nearest_ = 1;
};

} // namespace

std::unique_ptr<Runners> box2d_runners(const Scene& scene) {
    return std::make_unique<Box2dRunners>(scene, false);
}

std::unique_ptr<Runners> box2d_characters(const Scene& scene) {
    return std::make_unique<Box2dRunners>(scene, true);
}

std::unique_ptr<Caster> box2d_caster(const Scene& scene) {
    return std::make_unique<Box2dCaster>(scene);
}

} // namespace bench
