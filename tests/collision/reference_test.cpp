#include "collision/reference.hpp"
#include "collision/stage.hpp"

#include <cmath>

namespace ledge::test {
namespace {

using Kind = RandomWorld::Kind;

/// Calls `check(random, trial, reference)` for seeded trials whose box starts free, after checking
/// that the world agrees about that.
template <class Check>
void for_random_trials(Kind kind, int worlds, const Check& check) {
    for (int seed = 1; seed <= worlds && !testing::Test::HasFailure(); ++seed) {
        RandomWorld random(seed, kind);
        for (int i = 0; i < 12; ++i) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", trial " << i);
            Trial trial = random.trial();
            if (i % 2 == 1) trial.by = random.motion_toward_something(trial);
            Reference reference(random.figures(), trial);
            const bool embedded = reference.overlaps(exact(trial.corner));
            ASSERT_EQ(random.world().overlap(random.box(trial)), embedded);
            if (!embedded) check(random, trial, reference);
        }
    }
}

/// A real face opposes the motion, and has solid behind it and space before it on at least one side
/// of the contact, unless the box is pinched there.
void expect_real_face(const Reference& reference, const Exact& at, Spot by, Vec2 normal) {
    EXPECT_LT(normal.x * static_cast<double>(by.x) + normal.y * static_cast<double>(by.y), 0);
    const auto is_free = [&](Vec2 way) {
        return !reference.overlaps(advanced(at, {way.x, way.y}, reference.hair));
    };
    const Vec2 along{normal.y, -normal.x};
    const Vec2 lift = normal * 1e-9;
    const auto is_boundary = [&](Vec2 way) {
        return (is_free(way) || is_free(way + lift)) && !is_free(way - lift);
    };
    const bool pinched = !is_free(along + lift) && !is_free(lift - along) && !is_free(normal * -1);
    EXPECT_TRUE(is_boundary(along) || is_boundary(along * -1) || pinched) << normal;
}

void check_sweep(const RandomWorld& random, const Trial& trial, const Reference& reference) {
    const Motion motion = random.world().sweep(random.box(trial), RandomWorld::pixels(trial.by));
    const auto time = reference.sweep(exact(trial.corner), exact(trial.by));
    ASSERT_EQ(motion.hit(), time.has_value());
    const Exact wanted = advanced(exact(trial.corner), exact(trial.by), time.value_or(1));
    const Exact got = exact(random.corner_of(motion.box));
    EXPECT_FALSE(reference.overlaps(got));
    if (!time) {
        EXPECT_EQ(got, wanted);
        return;
    }
    const Contact& contact = motion.contacts[0];
    EXPECT_NEAR(contact.fraction, time->get_d(), 1e-15);
    // Flush, unless the place is a wedge with no lattice point beside the contact.
    const Spot low{std::llround(std::floor(wanted[0].get_d())),
                   std::llround(std::floor(wanted[1].get_d()))};
    bool room = false;
    for (int k = 0; k < 4; ++k) {
        const Exact corner = exact({low.x + k % 2, low.y + k / 2});
        room = room || (abs(corner[0] - wanted[0]) < 1 && abs(corner[1] - wanted[1]) < 1 &&
                        !reference.overlaps(corner));
    }
    const bool one_way = random.world().surface(contact.part)->one_way.has_value();
    if (room && !one_way) {
        EXPECT_TRUE(abs(got[0] - wanted[0]) < 1 && abs(got[1] - wanted[1]) < 1);
    }
    if (!one_way) expect_real_face(reference, wanted, trial.by, contact.normal);
}

TEST(AgainstTheReference, SweepsAmongFullCells) {
    for_random_trials(Kind::full_cells, 80, check_sweep);
}

TEST(AgainstTheReference, SweepsAmongShapes) {
    for_random_trials(Kind::shapes, 80, check_sweep);
}

TEST(AgainstTheReference, SweepsAmongOneWays) {
    for_random_trials(Kind::one_ways, 80, check_sweep);
}

TEST(AgainstTheReference, MovesAndWalksAmongFullCells) {
    for_random_trials(
        Kind::full_cells, 80,
        [](const RandomWorld& random, const Trial& trial, const Reference& reference) {
            const Box box = random.box(trial);
            const Vec2 by = RandomWorld::pixels(trial.by);
            const Exact end = reference.move(exact(trial.corner), exact(trial.by));
            const Motion motion = random.world().move(box, by);
            EXPECT_EQ(exact(random.corner_of(motion.box)), end);
            EXPECT_EQ(motion.floor,
                      by.y >= 0 && reference.sweep(end, {0, Ratio(9, 2)}).has_value());
            // A walk differs only in first closing a gap of up to 1/64 px.
            if (reference.sweep(exact(trial.corner), {0, 5}).value_or(0) == 0) {
                EXPECT_EQ(random.world().walk(box, by).box, motion.box);
            }
        });
}

// A ray is stopped when a speck on its left and a speck on its right both are.
TEST(AgainstTheReference, Rays) {
    for_random_trials(
        Kind::shapes, 60, [](const RandomWorld& random, const Trial& trial, Reference& reference) {
            // From the middle of the free box, or else from its corner, which often aims at a
            // vertex.
            const bool middle = trial.by.x % 2 != 0 && trial.size.x > 1 && trial.size.y > 1;
            const Spot from{trial.corner.x + (middle ? trial.size.x / 2 : 0),
                            trial.corner.y + (middle ? trial.size.y / 2 : 0)};
            const RayHit hit =
                random.world().ray(random.point(from), RandomWorld::pixels(trial.by));
            const Ratio speck = reference.hair * reference.hair;
            reference.resize({speck, speck});
            std::array<Ratio, 2> stops;
            for (const int side : {0, 1}) {
                const Exact start = advanced(exact(from), exact({trial.by.y, -trial.by.x}),
                                             reference.hair * (2 * side - 1));
                const Exact off = advanced(start, exact(trial.by), Ratio(1, 10'000'000));
                stops.at(side) =
                    reference.overlaps(off) ? 0 : reference.sweep(off, exact(trial.by)).value_or(1);
            }
            EXPECT_FALSE(hit.embedded);
            EXPECT_GE(hit.contact.fraction + 1e-6, std::max(stops[0], stops[1]).get_d());
            if (abs(stops[0] - stops[1]) < Ratio(1, 1'000'000) && stops[0] > 0) {
                EXPECT_NEAR(hit.contact.fraction, stops[0].get_d(), 1e-6);
            }
        });
}

} // namespace
} // namespace ledge::test
