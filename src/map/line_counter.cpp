#include "map/line_counter.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace ledge::detail {
namespace {

constexpr std::size_t word_bits = 64;
constexpr std::size_t no_more_lines = std::numeric_limits<std::size_t>::max();
constexpr int highest_line = 0xFFF'FFFF; // All that a Node can hold.

} // namespace

LineCounter::LineCounter(std::string_view text) : ends_(text.size() / word_bits + 1) {
    const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    for (std::size_t at = text.find(line_end); at != std::string_view::npos;
         at = text.find(line_end, at + 1))
        ends_[at / word_bits] |= std::uint64_t{1} << (at % word_bits);
}

void LineCounter::go_to(std::size_t offset) {
    if (offset < start_) {
        line_ = 0;
        next_start_ = 0;
    }
    while (offset >= next_start_ && next_start_ != no_more_lines) {
        line_ = std::min(line_ + 1, highest_line);
        start_ = next_start_;
        next_start_ = start_after(start_);
    }
}

std::size_t LineCounter::start_after(std::size_t offset) const {
    std::uint64_t ahead = ~std::uint64_t{0} << (offset % word_bits);
    for (std::size_t word = offset / word_bits; word < ends_.size(); ++word) {
        if (const std::uint64_t ends = ends_[word] & ahead; ends != 0)
            return word * word_bits + static_cast<std::size_t>(std::countr_zero(ends)) + 1;
        ahead = ~std::uint64_t{0};
    }
    return no_more_lines;
}

} // namespace ledge::detail
