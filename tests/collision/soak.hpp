// Random moves and walks, each checked against the promises of motion by brute force.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ledge::test {

struct SoakReport {
    std::int64_t motions = 0;
    std::int64_t contacts = 0;
    std::int64_t faults = 0;
    std::vector<std::string> first_faults;
};

/// Goes through worlds, from the one with this seed, until it has made this many motions.
SoakReport soak(std::uint64_t first_seed, std::int64_t motions);

/// Compares the quick ways of moving boxes, bodies and rays with the general ones, and as many
/// motions again in batches. It is a fault too if a quick way seldom has the answer.
SoakReport soak_shortcuts(std::uint64_t first_seed, std::int64_t motions);

} // namespace ledge::test
