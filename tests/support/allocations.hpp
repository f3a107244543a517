// Counts allocations, in the one test program that replaces the allocator.
#pragma once

#include <cstddef>

namespace ledge::test {

inline std::size_t allocated_bytes = 0;

template <class Work>
std::size_t bytes_allocated_by(const Work& work) {
    const std::size_t before = allocated_bytes;
    work();
    return allocated_bytes - before;
}

} // namespace ledge::test
