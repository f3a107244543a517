// bench_growth [PART]: how Ledge's costs grow, and what a snapshot costs.
#include "growth.hpp"

#include <malloc.h>

#include <cstdio>
#include <cstdlib>
#include <new>
#include <stdexcept>
#include <string_view>

namespace {

bench::Heap counted;

void* counted_in(void* memory, std::size_t size) {
    if (!memory) throw std::bad_alloc();
    counted.asked += size;
    counted.held += malloc_usable_size(memory);
    return memory;
}

} // namespace

const bench::Heap& bench::heap() {
    return counted;
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    return counted_in(std::malloc(size), size);
}

[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
    return counted_in(memalign(static_cast<std::size_t>(alignment), size), size);
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    counted.held -= malloc_usable_size(memory);
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    operator delete(memory);
}

void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    operator delete(memory);
}

int main(int argc, char** argv) {
    const std::string_view choice = argc > 1 ? argv[1] : "";
    const std::array parts{std::pair("bodies", &bench::show_maps_and_bodies),
                           std::pair("drawing", &bench::show_drawing),
                           std::pair("snapshots", &bench::show_snapshots),
                           std::pair("edits", &bench::show_edits),
                           std::pair("ticks", &bench::show_hard_ticks),
                           std::pair("rooms", &bench::show_rooms)};
    bool known = false;
    try {
        for (const auto& [name, show] : parts) {
            if (!choice.empty() && choice != name) continue;
            known = true;
            show();
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_growth: %s\n", error.what());
        return 1;
    }
    if (!known)
        std::fputs("usage: bench_growth [bodies|drawing|snapshots|edits|ticks|rooms]\n", stderr);
    return known ? 0 : 2;
}
