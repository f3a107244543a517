// The parts of the growth benchmark. Each prints its tables, and throws if the work was not done.
#pragma once

#include <array>
#include <cstddef>

namespace bench {

inline constexpr std::array map_sides{64, 256, 1024, 4096, 8192};

/// What has gone through `operator new`, in bytes.
struct Heap {
    std::size_t asked = 0; ///< Ever.
    std::size_t held = 0;  ///< Now, as the allocator rounded it.
};

const Heap& heap();

void show_maps_and_bodies();
void show_drawing();
void show_snapshots();
void show_edits();
void show_hard_ticks();
void show_rooms();

} // namespace bench
