// Copy on write, for data that snapshots share.
#pragma once

#include <atomic>
#include <concepts>
#include <memory>

namespace ledge::detail {

/// Whether nobody else holds it, so that it may be changed in place.
template <class T>
bool is_sole_owner(const std::shared_ptr<T>& pointer) {
    if (pointer.use_count() != 1) return false;
    // Another thread may have read it just before letting go.
    std::atomic_thread_fence(std::memory_order_acquire);
    return true;
}

/// The value, made or copied first if need be, so that changing it affects nobody else.
template <class T>
T& own(std::shared_ptr<T>& pointer) {
    if constexpr (std::default_initializable<T>) {
        if (!pointer) pointer = std::make_shared<T>();
    }
    if (!is_sole_owner(pointer)) pointer = std::make_shared<T>(*pointer);
    return *pointer;
}

} // namespace ledge::detail
