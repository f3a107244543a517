// The size and the time of a snapshot, part of the way through the levels that come with Ledge.
#include "growth.hpp"
#include "motion/levels.hpp"
#include "timing.hpp"

#include <ledge/game/game.hpp>

#include <fmt/format.h>

#include <stdexcept>

namespace bench {
namespace {

/// Saving and restoring are the same assignment. It is timed from two states in turn.
/// Returns the size of a copy.
template <class State>
std::size_t show_copying(const std::string& name, const State& earlier, const State& later) {
    constexpr int copies = 2000;
    const std::size_t before = heap().asked;
    State saved = later;
    const std::size_t bytes = sizeof(State) + heap().asked - before;
    saved = earlier;

    Times times;
    std::size_t allocated = 0;
    for (int round = 0; round < 21; ++round) {
        times.measure(2 * copies, [&] {
            const std::size_t warm = heap().asked;
            for (int i = 0; i < copies; ++i) {
                saved = earlier;
                saved = later;
            }
            allocated += heap().asked - warm;
        });
    }
    ledge::Hash copy;
    ledge::Hash original;
    saved.hash_into(copy);
    later.hash_into(original);
    if (copy.value() != original.value())
        throw std::runtime_error("a snapshot differs from its original");
    fmt::print("| {} | {} | {:.0f} ns | {} |\n", name, bytes, times.median(), allocated);
    return bytes;
}

std::size_t show_level(const std::string& name) {
    const ledge::Level level = own_level(name).level;
    ledge::Game game(level);
    for (int tick = 0; tick < 300; ++tick) game.step({.right = true, .jump = tick % 50 < 25});
    const ledge::Game earlier = game;
    for (int tick = 0; tick < 10; ++tick) game.step({.left = true});
    const std::string title = fmt::format("{} | {}", name, level.moving_platforms().size());
    show_copying(title + " | `World`", earlier.level().world, game.level().world);
    return show_copying(title + " | `Game`", earlier, game);
}

} // namespace

void show_snapshots() {
    fmt::print("## snapshots\n| Level | Moving platforms | Copy of | Bytes | Save or restore | "
               "Bytes allocated once warm |\n"
               "|---|--:|---|--:|--:|--:|\n");
    std::size_t largest = 0;
    for (const char* name : {"classic", "hills", "islands"})
        largest = std::max(largest, show_level(name));
    fmt::print("\ngame_snapshot_bytes {}\n\n", largest);
}

} // namespace bench
