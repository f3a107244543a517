// Holds every quick way of answering to the general one, in worlds like a game's levels.
#include "base/access.hpp"
#include "collision/batch_check.hpp"
#include "collision/mover.hpp"
#include "collision/ray.hpp"
#include "collision/soak.hpp"

#include <cmath>
#include <sstream>

namespace ledge::test {
namespace {

using detail::Gait;
using detail::Point;

/// Where a path bends. Legs that go on along one level or upright line count as one.
std::vector<Point> bends_of(const std::vector<Point>& legs) {
    std::vector<Point> joined;
    for (const Point leg : legs) {
        if (!joined.empty() && cross(joined.back(), leg) == 0 && leg.x * leg.y == 0) {
            joined.back() = joined.back() + leg;
        } else {
            joined.push_back(leg);
        }
    }
    return joined;
}

class Shortcuts {
public:
    Shortcuts(std::uint64_t seed, SoakReport& report)
        : seed_(seed), level_(seed), with_body_(level_.world), report_(report),
          body_(with_body_.add_body({.box = {0, 0, 1, 1}})) {}

    void run_one_box() {
        TileWorld::Runner runner = level_.runner();
        const auto gait = static_cast<Gait>(std::min(level_.between(0, 4), 2));
        const std::array ways{&World::sweep, &World::move, &World::walk};
        for (int tick = 0; tick < 40; ++tick) {
            const Motion motion = (level_.world.*ways.at(static_cast<std::size_t>(gait)))(
                runner.box, runner.by, level_.filter, level_.max_slope);
            if (!motion.refused) compare(runner, gait, motion);
            level_.steer(runner, motion);
        }
    }

    void cast_one_ray() {
        const TileWorld::Runner ray = level_.ray();
        const Vec2 from{ray.box.x, ray.box.y};
        const RayHit quick = level_.world.ray(from, ray.by, level_.filter);
        if (quick.refused) return;
        const RayHit general =
            cast_ray(detail::Scene(state(), {level_.filter}), detail::to_point(from).value(),
                     detail::to_offset(ray.by).value());
        ++report_.motions;
        if (quick.hit != general.hit || quick.embedded != general.embedded ||
            quick.point != general.point || quick.contact != general.contact)
            note("a ray differs from the general one", ray);
    }

private:
    [[nodiscard]] const detail::WorldState& state() const {
        return detail::Access::state(level_.world);
    }

    void compare(const TileWorld::Runner& runner, Gait gait, const Motion& motion) {
        Motion general;
        std::vector<Point> path;
        detail::Scene scene(state(), {level_.filter});
        detail::Mover(scene, detail::to_rect(runner.box).value(),
                      detail::to_offset(runner.by).value(), level_.max_slope, general, &path)
            .run(gait);
        ++report_.motions;
        report_.contacts += std::ssize(motion.contacts);
        const std::array names{"sweep", "move", "walk"};
        const std::string name = names.at(static_cast<std::size_t>(gait));
        if (!is_same(motion, general))
            return note(name + " differs from the general mover", runner);
        if (gait == Gait::sweep || motion.embedded) return;

        with_body_.set_body(body_, {.box = runner.box,
                                    .blocked_by = level_.filter,
                                    .senses = 1U << 20U,
                                    .max_slope = level_.max_slope});
        const Motion of_body = gait == Gait::walk ? with_body_.walk_body(body_, runner.by)
                                                  : with_body_.move_body(body_, runner.by);
        if (!is_same(of_body, general) || with_body_.bounds(body_) != general.box)
            note(name + " differs for a body", runner);
        std::vector<Point> legs;
        for (const detail::Leg& leg : detail::Access::state(with_body_).bodies.legs())
            legs.push_back(leg.by);
        if (bends_of(legs) != bends_of(path)) note(name + " takes another path for a body", runner);
        with_body_.finish_tick(events_);
    }

    void note(const std::string& fault, const TileWorld::Runner& runner) {
        if (++report_.faults > 2000) return;
        std::ostringstream text;
        text.precision(17);
        text << fault << ": level " << seed_ << ", at " << runner.box.x << ' ' << runner.box.y
             << ", size " << runner.box.w << ' ' << runner.box.h << ", by " << runner.by.x << ' '
             << runner.by.y;
        report_.first_faults.push_back(text.str());
    }

    std::uint64_t seed_;
    TileWorld level_;
    World with_body_;
    SoakReport& report_;
    BodyId body_;
    std::vector<Event> events_;
};

} // namespace

SoakReport soak_shortcuts(std::uint64_t first_seed, std::int64_t motions) {
    SoakReport report;
    for (std::uint64_t seed = first_seed; report.motions < motions; ++seed) {
        Shortcuts world(seed, report);
        for (int box = 0; box < 20; ++box) world.run_one_box();
        for (int ray = 0; ray < 200; ++ray) world.cast_one_ray();
    }
    const BatchReport batch = check_batch(static_cast<int>(motions / 3000));
    report.motions += batch.motions;
    report.faults += batch.mismatches;
    if (batch.mismatches > 0)
        report.first_faults.push_back("the batch path differs, with " +
                                      std::string(batch.instructions));
    return report;
}

} // namespace ledge::test
