// The bodies in Ledge, through its public interface.
#include "runners.hpp"

#include <ledge/character/platformer.hpp>
#include <ledge/collision/batch.hpp>
#include <ledge/game/game.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace bench {
namespace {

using ledge::Vec2;

/// Gives a body's motion in the next tick, from that in the last and what it met. It has no
/// branches, so that the compiler can steer several bodies at once.
class Steering {
public:
    explicit Steering(const Scene& scene)
        : jump_(scene.jump_speed() * tick_seconds),
          pull_(scene.gravity() * tick_seconds * tick_seconds),
          fall_(scene.hero.max_fall_speed * tick_seconds) {}

    void operator()(Vec2& by, int& wait, int rest, bool floor, bool wall, bool ceiling) const {
        const int left = wait - static_cast<int>(floor);
        const int kept = 1 - (static_cast<int>(floor) | static_cast<int>(ceiling));
        const int jumps = left < 0 ? 1 : 0;
        wait = left < 0 ? rest : left;
        by.x *= 1 - 2 * static_cast<int>(wall);
        by.y = std::min(by.y * kept - jumps * jump_ + pull_, double{fall_});
    }

private:
    double jump_, pull_, fall_;
};

/// Presses a character's buttons for its next tick.
void press(ledge::PlatformerInput& input, Mind& mind, Vec2 velocity, bool grounded,
           std::span<const ledge::Contact> contacts) {
    if (velocity.x == 0 && !contacts.empty() && contacts.back().normal.x * input.move < 0)
        input.move = -input.move;
    input.jump = velocity.y < 0;
    if (mind.jumps(grounded)) input.jump = true;
}

ledge::PlatformerInput first_input(const Start& start) {
    return {.move = start.velocity.x < 0 ? -1.0 : 1.0};
}

class LedgeRunners : public Runners {
public:
    explicit LedgeRunners(const Scene& scene) : scene_(scene), world_(scene.world) {
        runners_.reserve(scene.starts.size());
        for (const Start& start : scene.starts) {
            runners_.push_back({start.box, start.velocity * tick_seconds, start.mind});
            if (scene.call == Call::move_body)
                runners_.back().body =
                    world_.add_body({.box = start.box, .blocked_by = {ledge::all_layers}});
        }
    }

    void tick() override {
        if (scene_.call == Call::move_body) {
            run([this](const Runner& r) { return world_.move_body(r.body, r.by); });
        } else if (scene_.call == Call::walk) {
            run([this](const Runner& r) { return world_.walk(r.box, r.by); });
        } else {
            run([this](const Runner& r) { return world_.move(r.box, r.by); });
        }
        for (std::size_t i = 0; i < scene_.homes.size(); ++i)
            if (runners_[i].box.y > scene_.bounds.bottom()) runners_[i].box = scene_.homes[i];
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
        const Steering steer(scene_);
        for (Runner& runner : runners_) {
            const ledge::Motion motion = move(runner);
            runner.box = motion.box;
            runner.grounded = motion.floor;
            steer(runner.by, runner.mind.wait, runner.mind.rest, motion.floor, motion.wall,
                  motion.ceiling);
        }
    }

    const Scene& scene_;
    ledge::World world_;
    std::vector<Runner> runners_;
};

class LedgeBatch : public Runners {
public:
    LedgeBatch(const Scene& scene, bool with_contacts)
        : scene_(scene), move_(scene.call == Call::walk ? ledge::walk_all : ledge::move_all),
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
        move_(scene_.world, {boxes_, by_, stops_, contacts_}, {}, ledge::default_max_slope);
        const Steering steer(scene_);
        const std::span by(by_);
        const std::span rests(rests_);
        const std::span waits(waits_);
        const std::span stops(stops_);
        for (std::size_t i = 0; i < stops.size(); ++i)
            steer(by[i], waits[i], rests[i], stops[i].floor(), stops[i].wall(), stops[i].ceiling());
        const double pit = scene_.bounds.bottom();
        for (std::size_t i = 0; i < scene_.homes.size(); ++i)
            if (boxes_[i].y > pit) boxes_[i] = scene_.homes[i];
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
    const Scene& scene_;
    decltype(&ledge::move_all) move_;
    std::vector<ledge::Box> boxes_;
    std::vector<Vec2> by_;
    std::vector<int> rests_;
    std::vector<int> waits_;
    std::vector<ledge::Stop> stops_;
    std::vector<ledge::Contact> contacts_;
};

/// The scene's character, with all that it does by default.
class LedgeCharacters : public Runners {
public:
    explicit LedgeCharacters(const Scene& scene) : scene_(scene), world_(scene.world) {
        runners_.reserve(scene.starts.size());
        for (const Start& start : scene.starts) {
            ledge::PlatformerSettings settings = scene.hero;
            settings.run_speed = std::abs(start.velocity.x);
            runners_.push_back(
                {first_input(start), start.mind, {world_, start.box.feet(), settings}});
            runners_.back().hero.set_velocity(start.velocity);
        }
    }

    void tick() override {
        for (auto& [input, mind, hero] : runners_) {
            hero.step(world_, input);
            press(input, mind, hero.state().velocity, hero.state().grounded, hero.contacts());
        }
        for (std::size_t i = 0; i < scene_.homes.size(); ++i) {
            ledge::Platformer& hero = runners_[i].hero;
            if (hero.box().y > scene_.bounds.bottom())
                hero.teleport(world_, scene_.homes[i].feet());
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

    const Scene& scene_;
    ledge::World world_;
    std::vector<Runner> runners_;
};

/// Separate games of the level, one for every tenth body, each begun where that body is. One that
/// reaches the exit starts again from the spawn.
class LedgeGames : public Runners {
public:
    LedgeGames(const Scene& scene, const ledge::Level& level) : fresh_(level) {
        for (std::size_t i = 0; i < scene.starts.size(); i += 10) {
            const Start& start = scene.starts[i];
            runners_.push_back({first_input(start), start.mind, fresh_});
            runners_.back().game.teleport(start.box.feet());
        }
    }

    void tick() override {
        for (auto& [input, mind, game] : runners_) {
            game.step({.left = input.move < 0, .right = input.move > 0, .jump = input.jump});
            press(input, mind, game.velocity(), game.grounded(), game.contacts());
            if (game.finished()) game = fresh_;
        }
    }

    [[nodiscard]] std::vector<Sample> sample() const override {
        std::vector<Sample> samples;
        samples.reserve(runners_.size());
        for (const auto& [input, mind, game] : runners_)
            samples.push_back({{game.box(), game.velocity(), mind}, game.grounded()});
        return samples;
    }

private:
    struct Runner {
        ledge::PlatformerInput input;
        Mind mind;
        ledge::Game game;
    };

    ledge::Game fresh_;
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

std::unique_ptr<Runners> ledge_games(const Scene& scene) {
    if (!scene.level) throw std::runtime_error("a game needs a loaded level");
    return std::make_unique<LedgeGames>(scene, *scene.level);
}

std::unique_ptr<Caster> ledge_caster(const Scene& scene) {
    return std::make_unique<LedgeCaster>(scene);
}

} // namespace bench
