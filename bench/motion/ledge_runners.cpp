// The bodies in Ledge, through its public interface: one call for each body and tick.
#include "scene.hpp"

#include <algorithm>

namespace bench {
namespace {

class LedgeRunners : public Runners {
public:
    explicit LedgeRunners(const Scene& scene) : kind_(scene.kind), world_(scene.world()) {
        for (const Start& start : scene.starts) {
            const ledge::Box box{start.corner.x, start.corner.y, body_size.x, body_size.y};
            runners_.push_back({box, {start.speed, start.rest}});
            if (kind_.crowd)
                runners_.back().body =
                    world_.add_body({.box = box, .blocked_by = {ledge::all_layers}});
        }
    }

    void tick() override {
        if (kind_.crowd) {
            run([this](const Runner& r, ledge::Vec2 by) { return world_.move_body(r.body, by); });
        } else if (kind_.slopes) {
            run([this](const Runner& r, ledge::Vec2 by) { return world_.walk(r.box, by); });
        } else {
            run([this](const Runner& r, ledge::Vec2 by) { return world_.move(r.box, by); });
        }
    }

    [[nodiscard]] std::vector<Sample> sample() const override {
        std::vector<Sample> samples;
        samples.reserve(runners_.size());
        for (const Runner& runner : runners_) samples.push_back({runner.box, runner.mind.grounded});
        return samples;
    }

private:
    struct Runner {
        ledge::Box box;
        Mind mind;
        double fall = 0;
        ledge::BodyId body = {};
    };

    template <class Move>
    void run(const Move& move) {
        for (Runner& runner : runners_) {
            Mind& mind = runner.mind;
            if (mind.wants_to_jump()) runner.fall = -jump_speed;
            runner.fall = std::min(runner.fall + gravity * tick_seconds, top_fall_speed);
            const ledge::Motion motion =
                move(runner, ledge::Vec2{mind.speed, runner.fall} * tick_seconds);
            runner.box = motion.box;
            mind.grounded = motion.floor;
            if (motion.wall) mind.speed = -mind.speed;
            if (motion.floor || motion.ceiling) runner.fall = 0;
        }
    }

    SceneKind kind_;
    ledge::World world_;
    std::vector<Runner> runners_;
};

} // namespace

std::unique_ptr<Runners> ledge_runners(const Scene& scene) {
    return std::make_unique<LedgeRunners>(scene);
}

} // namespace bench
