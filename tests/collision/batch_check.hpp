// Holds the batch path to the scalar one. It needs only ledge::core, so that a program built for
// another processor can run it too.
#pragma once

#include "collision/batch/block.hpp"
#include "collision/tile_world.hpp"

#include <ledge/collision/batch.hpp>

#include <bit>
#include <limits>

namespace ledge::test {

struct BatchReport {
    std::string_view instructions = batch_instructions(); ///< "avx2", "neon" or "scalar".
    std::int64_t motions = 0;
    std::int64_t mismatches = 0;
    std::int64_t in_lanes = 0; ///< How many of the motions the vector lanes finished.
};

class BatchTrial {
public:
    explicit BatchTrial(std::uint64_t seed) : level_(seed), gait_(seed % 3) {
        runners_.resize(static_cast<std::size_t>(level_.between(130, 170)));
        for (TileWorld::Runner& runner : runners_) runner = level_.runner();
    }

    void tick(BatchReport& report) {
        std::vector<Box> boxes;
        std::vector<Vec2> by;
        for (TileWorld::Runner& runner : runners_) {
            if (level_.between(0, 199) == 0) spoil(runner);
            boxes.push_back(runner.box);
            by.push_back(runner.by);
        }
        std::vector<Stop> stops(boxes.size());
        std::vector<Contact> contacts(level_.chance(50) ? boxes.size() : 0, {{1, 1}});
        report.in_lanes += count_in_lanes(boxes, by, contacts);
        const std::array together{sweep_all, move_all, walk_all};
        const std::array alone{&World::sweep, &World::move, &World::walk};
        if (!together.at(gait_)(level_.world, {boxes, by, stops, contacts}, level_.filter,
                                level_.max_slope))
            ++report.mismatches;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            const Motion motion = (level_.world.*alone.at(gait_))(runners_[i].box, by[i],
                                                                  level_.filter, level_.max_slope);
            const Contact last =
                motion.hit() ? motion.contacts[motion.contacts.size() - 1] : Contact{};
            const bool same = bits_of(boxes[i]) == bits_of(motion.box) &&
                              stops[i] == Stop(motion) && (contacts.empty() || contacts[i] == last);
            ++report.motions;
            report.mismatches += same ? 0 : 1;
            level_.steer(runners_[i], motion);
        }
    }

private:
    [[nodiscard]] std::int64_t count_in_lanes(std::vector<Box> boxes, std::span<const Vec2> by,
                                              std::vector<Contact> contacts) const {
        std::vector<Stop> stops(boxes.size());
        return static_cast<std::int64_t>(
            detail::move_batch(level_.world, static_cast<detail::Gait>(gait_),
                               {boxes, by, stops, contacts}, level_.filter, level_.max_slope));
    }

    static std::array<std::uint64_t, 4> bits_of(const Box& box) {
        return std::bit_cast<std::array<std::uint64_t, 4>>(box);
    }

    /// Some of these are refused, and some would pass for small numbers in 32 bits.
    void spoil(TileWorld::Runner& runner) {
        using Limits = std::numeric_limits<double>;
        const std::array changes{Limits::quiet_NaN(),
                                 -Limits::quiet_NaN(),
                                 Limits::infinity(),
                                 -Limits::infinity(),
                                 1e300,
                                 0x1p24,
                                 -0x1p24,
                                 0x1p23,
                                 -0x1p23,
                                 -0x1.8p44,
                                 -0x1.8p45,
                                 3000.0,
                                 -3000.0,
                                 -40.0,
                                 0.001};
        const std::array fields{&runner.box.x, &runner.box.y, &runner.box.w,
                                &runner.box.h, &runner.by.x,  &runner.by.y};
        double& field = *fields.at(static_cast<std::size_t>(level_.between(0, 5)));
        field += changes.at(
            static_cast<std::size_t>(level_.between(0, std::tuple_size_v<decltype(changes)> - 1)));
    }

    TileWorld level_;
    std::size_t gait_;
    std::vector<TileWorld::Runner> runners_;
};

/// Sweeps, moves and walks boxes of mixed sizes through that many seeded worlds, both ways: about
/// 3,000 motions in each.
inline BatchReport check_batch(int worlds = 90) {
    BatchReport report;
    for (int seed = 0; seed < worlds; ++seed) {
        BatchTrial trial(static_cast<std::uint64_t>(seed));
        for (int tick = 0; tick < 20; ++tick) trial.tick(report);
    }
    return report;
}

} // namespace ledge::test
