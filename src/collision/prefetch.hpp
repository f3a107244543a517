// Asks for memory that will soon be read. It changes no result.
#pragma once

namespace ledge::detail {

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace ledge::detail
