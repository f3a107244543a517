// The bodies in Box2D, set up as its manual advises: metres, one static body, the ground's surface
// as one chain, platforms as merged rectangles, fixed rotation, and 8 and 3 iterations.
#include "scene.hpp"

#include <box2d/box2d.h>

#include <algorithm>

namespace bench {
namespace {

constexpr double pixels_per_metre = 16;

float metres(double pixels) {
    return static_cast<float>(pixels / pixels_per_metre);
}

b2Vec2 corner_of(int column, int row) {
    return {metres(column * cell_size), metres(row * cell_size)};
}

/// Down the left wall, along the ground and up the right wall, with no point in a straight line.
std::vector<b2Vec2> surface_of(const Scene& scene) {
    const int last = scene.kind.columns - 1;
    std::vector<b2Vec2> points;
    const auto add = [&](b2Vec2 point) {
        const std::size_t count = points.size();
        if (count > 0 && points.back() == point) return;
        if (count > 1 && b2Cross(points.back() - points[count - 2], point - points.back()) == 0)
            points.pop_back();
        points.push_back(point);
    };
    add(corner_of(1, 0));
    for (int column = 1; column < last; ++column) {
        add(corner_of(column, scene.ground[column]));
        add(corner_of(column + 1, scene.ground[scene.kind.slopes ? column + 1 : column]));
    }
    add(corner_of(last, 0));
    return points;
}

void add_map(b2Body& map, const Scene& scene) {
    b2FixtureDef fixture;
    fixture.friction = 0;
    const std::vector<b2Vec2> surface = surface_of(scene);
    b2ChainShape chain;
    chain.CreateChain(surface.data(), static_cast<int32>(surface.size()),
                      surface.front() - b2Vec2(0, 1), surface.back() - b2Vec2(0, 1));
    fixture.shape = &chain;
    map.CreateFixture(&fixture);

    for (int row = 0; row < scene.rows; ++row) {
        for (int column = 1; column + 1 < scene.kind.columns; ++column) {
            const int first = column;
            while (column + 1 < scene.kind.columns && row + 1 < scene.ground[column] &&
                   scene.at(column, row) == full)
                ++column;
            if (column == first) continue;
            const b2Vec2 half = 0.5F * corner_of(column - first, 1);
            b2PolygonShape platform;
            platform.SetAsBox(half.x, half.y, corner_of(first, row) + half, 0);
            fixture.shape = &platform;
            map.CreateFixture(&fixture);
        }
    }
}

class Box2dRunners : public Runners {
public:
    explicit Box2dRunners(const Scene& scene) : world_({0, metres(gravity)}) {
        const b2BodyDef still;
        add_map(*world_.CreateBody(&still), scene);
        b2PolygonShape box;
        box.SetAsBox(metres(body_size.x / 2), metres(body_size.y / 2));
        b2FixtureDef fixture;
        fixture.shape = &box;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.filter.groupIndex = scene.kind.crowd ? 0 : -1;
        for (const Start& start : scene.starts) {
            b2BodyDef def;
            def.type = b2_dynamicBody;
            def.fixedRotation = true;
            def.position = {metres(start.corner.x + body_size.x / 2),
                            metres(start.corner.y + body_size.y / 2)};
            runners_.push_back({world_.CreateBody(&def), {start.speed, start.rest}});
            runners_.back().body->CreateFixture(&fixture);
        }
    }

    void tick() override {
        for (Runner& runner : runners_) {
            const float fall = std::min(runner.body->GetLinearVelocity().y, metres(top_fall_speed));
            runner.body->SetLinearVelocity({metres(runner.mind.speed), runner.mind.wants_to_jump()
                                                                           ? metres(-jump_speed)
                                                                           : fall});
        }
        world_.Step(static_cast<float>(tick_seconds), 8, 3);
        for (Runner& runner : runners_) read_contacts(runner);
    }

    [[nodiscard]] std::vector<Sample> sample() const override {
        std::vector<Sample> samples;
        samples.reserve(runners_.size());
        for (const Runner& runner : runners_) {
            const b2Vec2 centre = runner.body->GetPosition();
            const ledge::Vec2 corner =
                ledge::Vec2{centre.x, centre.y} * pixels_per_metre - body_size * 0.5;
            samples.push_back(
                {{corner.x, corner.y, body_size.x, body_size.y}, runner.mind.grounded});
        }
        return samples;
    }

private:
    struct Runner {
        b2Body* body;
        Mind mind;
    };

    // Nothing is ever rotated, so a manifold's local normal is the world's too.
    static void read_contacts(Runner& runner) {
        bool wall = false;
        runner.mind.grounded = false;
        for (b2ContactEdge* edge = runner.body->GetContactList(); edge; edge = edge->next) {
            b2Contact& contact = *edge->contact;
            if (!contact.IsTouching()) continue;
            const b2Manifold& manifold = *contact.GetManifold();
            const b2Fixture* face = manifold.type == b2Manifold::e_faceA ? contact.GetFixtureA()
                                                                         : contact.GetFixtureB();
            const b2Vec2 normal =
                face->GetBody() == runner.body ? -manifold.localNormal : manifold.localNormal;
            runner.mind.grounded = runner.mind.grounded || normal.y < -0.6F;
            wall = wall || (std::abs(normal.y) <= 0.6F && normal.x * runner.mind.speed < 0);
        }
        if (wall) runner.mind.speed = -runner.mind.speed;
    }

    b2World world_;
    std::vector<Runner> runners_;
};

} // namespace

std::unique_ptr<Runners> box2d_runners(const Scene& scene) {
    return std::make_unique<Box2dRunners>(scene);
}

} // namespace bench
