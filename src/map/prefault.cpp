#include "map/prefault.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace ledge::detail {

void prefault([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    // Less than this is likely to be memory that the allocator has used before.
    constexpr std::size_t least = std::size_t{1} << 17;
    if (bytes < least) return;
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    // If the kernel refuses, the pages come as they are touched.
    if (std::align(page, page, memory, bytes))
        madvise(memory, bytes - bytes % page, MADV_POPULATE_WRITE);
#endif
}

std::string prefaulted_string(std::size_t size) {
    std::string bytes;
    bytes.reserve(size);
    prefault(bytes.data(), size);
    bytes.resize(size);
    return bytes;
}

} // namespace ledge::detail
