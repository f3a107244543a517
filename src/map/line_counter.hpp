// Tells the line of a place in a text that is being parsed in place.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ledge::detail {

class LineCounter {
public:
    LineCounter() = default;
    /// Notes where the lines end, since parsing overwrites that.
    explicit LineCounter(std::string_view text);

    /// From 1. It counts on from the last call, so going back costs a count from the start.
    [[nodiscard]] int line_at(std::size_t offset) {
        if (offset < start_ || offset >= next_start_) go_to(offset);
        return line_;
    }

private:
    void go_to(std::size_t offset);
    [[nodiscard]] std::size_t start_after(std::size_t offset) const;

    std::vector<std::uint64_t> ends_; ///< A bit for each byte.
    int line_ = 0;
    std::size_t start_ = 0;
    std::size_t next_start_ = 0;
};

} // namespace ledge::detail
