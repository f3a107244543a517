// Seeded chance that is the same with any standard library.
#pragma once

#include <random>

namespace bench {

class Dice {
public:
    explicit Dice(unsigned seed = 1) : random_(seed) {}

    /// Both ends included.
    int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

    /// From 0 up to 1.
    double share() { return static_cast<double>(random_()) / 0x1p32; }

private:
    std::mt19937 random_;
};

} // namespace bench
