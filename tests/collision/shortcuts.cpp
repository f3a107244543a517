// Holds every quick way of answering to the general one, in worlds like a game's levels.
#include "base/access.hpp"
#include "collision/batch_check.hpp"
#include "collision/exact/mover.hpp"
#include "collision/no_index.hpp"
#include "collision/quick/quick_move.hpp"
#include "collision/quick/quick_ray.hpp"
#include "collision/same.hpp"
#include "collision/soak.hpp"

#include <cmath>
#include <sstream>

namespace ledge::test {
namespace {

using detail::Gait;
using detail::Point;

/// How often a quick way had the answer.
struct Share {
    std::int64_t answered = 0;
    std::int64_t asked = 0;

    void count(bool had_answer) {
        answered += had_answer ? 1 : 0;
        ++asked;
    }
};

struct Shares {
    Share moves;
    Share slope_walks;
    Share rays;
};

class Shortcuts {
public:
    Shortcuts(std::uint64_t seed, SoakReport& report, Shares& shares)
        : seed_(seed), level_(seed), stored_(without_index(level_.world)), with_body_(level_.world),
          report_(report), shares_(shares), body_(with_body_.add_body({.box = {0, 0, 1, 1}})) {}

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
        const Point start = detail::to_point(from).value();
        const Point by = detail::to_offset(ray.by).value();
        const RayHit general = stored_.ray(from, ray.by, level_.filter);
        RayHit fresh;
        if (!general.embedded)
            shares_.rays.count(quick_ray(state(), {level_.filter}, start, by, fresh));
        ++report_.motions;
        if (!is_same(quick, general)) note("a ray differs from the general one", ray);
    }

private:
    [[nodiscard]] const detail::WorldState& state() const {
        return detail::Access::state(level_.world);
    }

    void compare(const TileWorld::Runner& runner, Gait gait, const Motion& motion) {
        Motion general;
        std::vector<Point> path;
        detail::Scene scene(detail::Access::state(stored_), {level_.filter});
        detail::Mover(scene, detail::to_rect(runner.box).value(),
                      detail::to_offset(runner.by).value(), level_.max_slope, general, &path)
            .run(gait);
        ++report_.motions;
        report_.contacts += std::ssize(motion.contacts);
        const std::array names{"sweep", "move", "walk"};
        const std::string name = names.at(static_cast<std::size_t>(gait));
        if (!is_same(motion, general))
            return note(name + " differs from the general mover", runner);
        if (!motion.embedded) count_quick(runner, gait, motion);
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
        const detail::BodyStore& bodies = detail::Access::state(with_body_).bodies;
        for (auto i = bodies.find(body_)->last_leg; i != detail::no_index;
             i = bodies.leg(i).previous)
            legs.insert(legs.begin(), bodies.leg(i).by);
        if (legs != path) note(name + " takes another path for a body", runner);
        with_body_.finish_tick(events_);
    }

    void count_quick(const TileWorld::Runner& runner, Gait gait, const Motion& motion) {
        const detail::QueryFilter query{level_.filter};
        Motion fresh;
        const bool answered = detail::QuickMove(state(), query, detail::to_rect(runner.box).value(),
                                                detail::to_offset(runner.by).value())
                                  .run(gait, level_.max_slope, fresh, [](Point /*leg*/) {});
        shares_.moves.count(answered);
        if (gait == Gait::walk && motion.floor && !motion.wall && motion.hit() &&
            motion.contacts[0].normal.x != 0)
            shares_.slope_walks.count(answered);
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
    World stored_;
    World with_body_;
    SoakReport& report_;
    Shares& shares_;
    BodyId body_;
    std::vector<Event> events_;
};

} // namespace

SoakReport soak_shortcuts(std::uint64_t first_seed, std::int64_t motions) {
    SoakReport report;
    Shares shares;
    for (std::uint64_t seed = first_seed; report.motions < motions; ++seed) {
        Shortcuts world(seed, report, shares);
        for (int box = 0; box < 20; ++box) world.run_one_box();
        for (int ray = 0; ray < 200; ++ray) world.cast_one_ray();
    }
    const BatchReport batch = check_batch(static_cast<int>(motions / 3000));
    report.motions += batch.motions;
    report.faults += batch.mismatches;
    if (batch.mismatches > 0)
        report.first_faults.push_back("the batch path differs, with " +
                                      std::string(batch.instructions));
    const auto require = [&](const std::string& way, Share share, int percent) {
        if (100 * share.answered > percent * share.asked) return;
        ++report.faults;
        report.first_faults.push_back(way + " answered only " + std::to_string(share.answered) +
                                      " of " + std::to_string(share.asked));
    };
    require("the quick move", shares.moves, 80);
    require("the quick walk on slopes", shares.slope_walks, 15);
    require("the quick ray", shares.rays, 70);
    if (batch.instructions != "scalar") require("the lanes", {batch.in_lanes, batch.motions}, 35);
    return report;
}

} // namespace ledge::test
