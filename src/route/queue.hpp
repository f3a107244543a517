// Numbers in order of cost, and among equal costs in their own order: no two entries tie, so they
// come out alike with every standard library.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

namespace ledge::detail {

class Queue {
public:
    /// The cost counts to a float's precision. NaN comes last.
    void push(double cost, std::uint32_t number) {
        constexpr double most = std::numeric_limits<float>::max();
        const auto single = static_cast<float>(cost < most ? std::max(cost, -most) : most);
        const auto bits = std::bit_cast<std::uint32_t>(single + 0.0F);
        const std::uint32_t ordered = single < 0 ? ~bits : bits | 0x8000'0000U;
        heap_.push_back(std::uint64_t{ordered} << 32U | number);
        std::ranges::push_heap(heap_, std::greater{});
    }

    /// There must be one.
    std::uint32_t pop() {
        std::ranges::pop_heap(heap_, std::greater{});
        const auto number = static_cast<std::uint32_t>(heap_.back());
        heap_.pop_back();
        return number;
    }

    [[nodiscard]] bool empty() const { return heap_.empty(); }

private:
    std::vector<std::uint64_t> heap_;
};

} // namespace ledge::detail
