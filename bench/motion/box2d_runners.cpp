// The bodies in Box2D, set up as its manual advises: metres, one static body, the ground's surface
// as one chain, platforms as merged rectangles, fixed rotation, and 8 and 3 iterations.
#include "runners.hpp"

#include <box2d/box2d.h>

#include <algorithm>

namespace bench {
namespace {

constexpr double pixels_per_metre = 16;

float metres(double pixels) {
    return static_cast<float>(pixels / pixels_per_metre);
}

b2Vec2 metres(ledge::Vec2 pixels) {
    return {metres(pixels.x), metres(pixels.y)};
}

void add_map(b2World& world, const Scene& scene) {
    const b2BodyDef still;
    b2Body& map = *world.CreateBody(&still);
    b2FixtureDef fixture;
    fixture.friction = 0;
    std::vector<b2Vec2> surface;
    for (const ledge::Vec2 point : scene.surface()) surface.push_back(metres(point));
    b2ChainShape chain;
    chain.CreateChain(surface.data(), static_cast<int32>(surface.size()),
                      surface.front() - b2Vec2(0, 1), surface.back() - b2Vec2(0, 1));
    fixture.shape = &chain;
    map.CreateFixture(&fixture);
    for (const ledge::Box& box : scene.platforms()) {
        b2PolygonShape platform;
        platform.SetAsBox(metres(box.w / 2), metres(box.h / 2), metres(box.centre()), 0);
        fixture.shape = &platform;
        map.CreateFixture(&fixture);
    }
}

class Box2dRunners : public Runners {
public:
    /// As characters, they also speed up and brake. Nothing else of Ledge's character is imitated.
    Box2dRunners(const Scene& scene, bool as_characters)
        : world_({0, metres(gravity)}), as_characters_(as_characters) {
        add_map(world_, scene);
        b2PolygonShape box;
        // The skin round each polygon counts toward the body's size.
        box.SetAsBox(metres(body_size.x / 2) - b2_polygonRadius,
                     metres(body_size.y / 2) - b2_polygonRadius);
        b2FixtureDef fixture;
        fixture.shape = &box;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.filter.groupIndex = scene.kind.crowd ? 0 : -1;
        for (const Start& start : scene.starts) {
            b2BodyDef def;
            def.type = b2_dynamicBody;
            def.fixedRotation = true;
            def.position = metres(start.box.centre());
            def.linearVelocity = metres(start.velocity);
            runners_.push_back({world_.CreateBody(&def), def.linearVelocity.x, start.mind});
            runners_.back().body->CreateFixture(&fixture);
        }
    }

    void tick() override {
        for (Runner& runner : runners_) {
            const b2Vec2 now = runner.body->GetLinearVelocity();
            float run = runner.speed;
            if (as_characters_) {
                const float most = std::abs(run) * static_cast<float>(tick_seconds) /
                                   (runner.grounded ? 0.1F : 0.15F);
                run = std::clamp(run, now.x - most, now.x + most);
            }
            const float fall = runner.mind.jumps(runner.grounded) ? metres(-jump_speed) : now.y;
            runner.body->SetLinearVelocity({run, std::min(fall, metres(top_fall_speed))});
        }
        world_.Step(static_cast<float>(tick_seconds), 8, 3);
        for (Runner& runner : runners_) read_contacts(runner);
    }

    [[nodiscard]] std::vector<Sample> sample() const override {
        const auto pixels = [](b2Vec2 v) { return ledge::Vec2{v.x, v.y} * pixels_per_metre; };
        std::vector<Sample> samples;
        samples.reserve(runners_.size());
        for (const Runner& runner : runners_) {
            const ledge::Vec2 corner = pixels(runner.body->GetPosition()) - body_size * 0.5;
            const ledge::Box box{corner.x, corner.y, body_size.x, body_size.y};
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

    b2World world_;
    bool as_characters_;
    std::vector<Runner> runners_;
};

class Box2dCaster : public Caster, b2RayCastCallback {
public:
    explicit Box2dCaster(const Scene& scene) : world_({0, 0}) { add_map(world_, scene); }

    void cast(std::span<const Ray> rays, std::span<double> fractions) override {
        for (std::size_t i = 0; i < rays.size(); ++i) {
            nearest_ = 1;
            world_.RayCast(this, metres(rays[i].from), metres(rays[i].from + rays[i].by));
            fractions[i] = nearest_;
        }
    }

private:
    /// Returning the fraction shortens the ray for the rest of the search.
    float ReportFixture(b2Fixture* /*fixture*/, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                        float fraction) override {
        return nearest_ = fraction;
    }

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
