// Comma-separated tile numbers: the inner loop of loading most large maps.
#pragma once

#include <ledge/map/tile_grid.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace ledge::detail {

/// Space may surround a number, a comma may follow the last, and a line break separates too.
class CsvReader {
public:
    explicit CsvReader(std::string_view text) : text_(text) {}

    /// Reads on, and returns how many it found: fewer than asked for at the end, or at a fault.
    std::size_t read(std::span<Gid> cells);

    /// The offset of something that is no tile number.
    [[nodiscard]] std::optional<std::size_t> fault() const { return fault_; }

private:
    std::string_view text_;
    std::size_t at_ = 0;
    std::optional<std::size_t> fault_;
};

} // namespace ledge::detail
