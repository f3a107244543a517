// What the two characters have in common.
#pragma once

#include "geometry/lattice.hpp"

#include <ledge/collision/world.hpp>

#include <initializer_list>
#include <string>

namespace ledge::detail {

/// The values that a setting may take.
struct Allowed {
    const char* name;
    double value;
    double least;
    double most;
    const char* range; ///< The same in words, with the unit.
};

inline Allowed allowed_size(const char* name, double value) {
    return {name, value, lattice_step, 65'536, "1/256 to 65,536 px"};
}

inline Allowed allowed_distance(const char* name, double value) {
    return {name, value, 0, 65'536, "0 to 65,536 px"};
}

inline Allowed allowed_time(const char* name, double value) {
    return {name, value, 0, 100, "0 to 100 s"};
}

inline Allowed allowed_speed(const char* name, double value) {
    return {name, value, 0, 1'000'000, "0 to 1,000,000 px/s"};
}

inline Allowed allowed_tick_rate(int value) {
    return {"tick_rate", static_cast<double>(value), 1, 10'000, "1 to 10,000 ticks a second"};
}

inline std::optional<Diagnostic> first_problem(std::initializer_list<Allowed> settings) {
    for (const Allowed& setting : settings) {
        const bool fits = setting.value >= setting.least && setting.value <= setting.most;
        if (!fits)
            return Diagnostic{.message =
                                  std::string(setting.name) + " must be from " + setting.range};
    }
    return std::nullopt;
}

inline bool is_speed(double value) {
    return std::abs(value) <= 1'000'000;
}

inline bool is_duration(double seconds) {
    return seconds >= 0 && seconds <= 100;
}

/// The nearest whole number of them in a duration.
inline int ticks_in(double seconds, int tick_rate) {
    return static_cast<int>(2 * seconds * tick_rate + 1) / 2;
}

/// From 0 to 100, with NaN as 1.
inline double friction_of(const Surface& surface) {
    return std::isnan(surface.friction) ? 1 : std::clamp(surface.friction, 0.0, 100.0);
}

/// From -1 to 1, with NaN as 0.
inline double stick_axis(double value) {
    if (std::abs(value) <= 1) return value;
    return std::isnan(value) ? 0 : std::copysign(1.0, value);
}

/// Rounds a tick's motion to the lattice, and keeps what that left over for the next tick.
inline double take_whole_steps(double distance, double& remainder) {
    const double total = distance + remainder;
    const double whole = on_lattice(total);
    remainder = total - whole;
    return whole;
}

inline void hash_vector(Hash& hash, Vec2 vector) {
    hash.add(vector.x).add(vector.y);
}

} // namespace ledge::detail
