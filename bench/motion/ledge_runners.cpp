// The bodies in Ledge, through its public interface.
#include "runners.hpp"

#include <ledge/character/platformer.hpp>
#include <ledge/collision/batch.hpp>

#include <algorithm>
#include <cmath>

namespace bench {
namespace {

using ledge::Vec2;

/// A body's motion in the next tick, from that in the last and what it met. It has no branches,
/// so that the compiler can steer several bodies at once.
inline void steer(Vec2& by, int& wait, int rest, bool floor, bool wall, bool ceiling) {
    const int left = wait - static_cast<int>(floor);
    const int kept = 1 - (static_cast<int>(floor) | static_cast<int>(ceiling));
    const int jumps = left < 0 ? 1 : 0;
    wait = left < 0 ? rest : left;
    by.x *= 1 - 2 * static_cast<int>(wall);
    by.y = std::min(by.y * kept - jumps * (jump_speed * tick_seconds) +
                        gravity * tick_seconds * tick_seconds,
                    top_fall_speed * tick_seconds);
}

class LedgeRunners : public Runners {
public:
    explicit LedgeRunners(const Scene& scene) : kind_(scene.kind), world_(scene.world) {
        runners_.reserve(scene.starts.size());
        for (const Start& start : scene.starts) {
            runners_.push_back({start.box, start.velocity * tick_seconds, start.mind});
            if (kind_.crowd)
                runners_.back().body =
                    world_.add_body({.box = start.box, .blocked_by = {ledge::all_layers}});
        }
    }

    void tick() override {
        if (kind_.crowd) {
            run([this](const Runner& r) { return world_.move_body(r.body, r.by); });
        } else if (kind_.slopes) {
            run([this](const Runner& r) { return world_.walk(r.box, r.by); });
        } else {
            run([this](const Runner& r) { return world_.move(r.box, r.by); });
        }
    }

    [[nodiscard]] std::vector<Sample> sample() const override {
        std::vector<Sample> samples;
        samples.reserve(runners_.size());
        for (const Runner& r : runners_)
            samples.push_back({{r.box, r.by * (1 / tick_seconds), r.mind}, r.grounded});
        return samples;
    }

private:
    struct Runner {
        ledge::Box box;
        Vec2 by;
        Mind mind;
        ledge::BodyId body = {};
        bool grounded = false;
    };

    template <class Move>
    void run(const Move& move) {
        for (Runner& runner : runners_) {
            const ledge::Motion motion = move(runner);
            runner.box = motion.box;
            runner.grounded = motion.floor;
            steer(runner.by, runner.mind.wait, runner.mind.rest, motion.floor, motion.wall,
                  motion.ceiling);
        }
    }

    SceneKind kind_;
    ledge::World world_;
    std::vector<Runner> runners_;
};

class LedgeBatch : public Runners {
public:
    LedgeBatch(const Scene& scene, bool with_contacts)
        : move_(scene.kind.slopes ? ledge::walk_all : ledge::move_all), world_(scene.world),
          stops_(scene.starts.size()), contacts_(with_contacts ? stops_.size() : 0) {
        boxes_.reserve(stops_.size());
        by_.reserve(stops_.size());
        rests_.reserve(stops_.size());
        waits_.reserve(stops_.size());
        for (const Start& start : scene.starts) {
            boxes_.push_back(start.box);
            by_.push_back(start.velocity * tick_seconds);
            rests_.push_back(start.mind.rest);
            waits_.push_back(start.mind.wait);
        }
    }

    void tick() override {
        move_(world_, {boxes_, by_, stops_, contacts_}, {}, ledge::default_max_slope);
        const std::span by(by_);
        const std::span rests(rests_);
        const std::span waits(waits_);
        const std::span stops(stops_);
        for (std::size_t i = 0; i < stops.size(); ++i)
            steer(by[i], waits[i], rests[i], stops[i].floor(), stops[i].wall(), stops[i].ceiling());
    }

    [[nodiscard]] std::vector<Sample> sample() const override {
        std::vector<Sample> samples;
        samples.reserve(boxes_.size());
        for (std::size_t i = 0; i < boxes_.size(); ++i)
            samples.push_back({{boxes_[i], by_[i] * (1 / tick_seconds), {rests_[i], waits_[i]}},
                               stops_[i].floor()});
        return samples;
    }

private:
    decltype(&ledge::move_all) move_;
    ledge::World world_;
    std::vector<ledge::Box> boxes_;
    std::vector<Vec2> by_;
    std::vector<int> rests_;
    std::vector<int> waits_;
    std::vector<ledge::Stop> stops_;
    std::vector<ledge::Contact> contacts_;
};

/// The default character, with all that it does by default, but for its size, speed and jump.
class LedgeCharacters : public Runners {
public:
    explicit LedgeCharacters(const Scene& scene) : world_(scene.world) {
        runners_.reserve(scene.starts.size());
        for (const Start& start : scene.starts) {
            const ledge::PlatformerSettings settings{.width = body_size.x,
                                                     .height = body_size.y,
                                                     .run_speed = std::abs(start.velocity.x),
                                                     .jump_height =
                                                         jump_speed * jump_speed / (2 * gravity),
                                                     .jump_time = jump_speed / gravity,
                                                     .max_fall_speed = top_fall_speed};
            runners_.push_back({{.move = start.velocity.x < 0 ? -1.0 : 1.0},
                                start.mind,
                                {world_, start.box.feet(), settings}});
            runners_.back().hero.set_velocity(start.velocity);
        }
    }

    void tick() override {
        for (auto& [input, mind, hero] : runners_) {
            hero.step(world_, input);
            const ledge::PlatformerState& state = hero.state();
            if (state.velocity.x == 0 && !hero.contacts().empty() &&
                hero.contacts().back().normal.x * input.move < 0)
                input.move = -input.move;
            input.jump = state.velocity.y < 0;
            if (mind.jumps(state.grounded)) input.jump = true;
        }
    }

    [[nodiscard]] std::vector<Sample> sample() const override {
        std::vector<Sample> samples;
        samples.reserve(runners_.size());
        for (const auto& [input, mind, hero] : runners_)
            samples.push_back({{hero.box(), hero.state().velocity, mind}, hero.state().grounded});
        return samples;
    }

private:
    struct Runner {
        ledge::PlatformerInput input;
        Mind mind;
        ledge::Platformer hero;
    };

    ledge::World world_;
    std::vector<Runner> runners_;
};

class LedgeCaster : public Caster {
public:
    explicit LedgeCaster(const Scene& scene) : world_(scene.world) {}

    void cast(std::span<const Ray> rays, std::span<double> fractions) override {
        for (std::size_t i = 0; i < rays.size(); ++i)
            fractions[i] = world_.ray(rays[i].from, rays[i].by).contact.fraction;
    }

private:
    ledge::World world_;
};

} // namespace

std::unique_ptr<Runners> ledge_runners(const Scene& scene) {
    return std::make_unique<LedgeRunners>(scene);
}

std::unique_ptr<Runners> ledge_batch(const Scene& scene) {
    return std::make_unique<LedgeBatch>(scene, false);
}

std::unique_ptr<Runners> ledge_batch_with_contacts(const Scene& scene) {
    return std::make_unique<LedgeBatch>(scene, true);
}

std::unique_ptr<Runners> ledge_characters(const Scene& scene) {
    return std::make_unique<LedgeCharacters>(scene);
}

std::unique_ptr<Caster> ledge_caster(const Scene& scene) {
    return std::make_unique<LedgeCaster>(scene);
}

} // namespace bench
