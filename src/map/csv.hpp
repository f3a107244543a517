// Comma-separated tile numbers: the inner loop of loading most large maps.
#pragma once

#include <ledge/map/tile_grid.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace ledge::detail {

struct CsvCells {
    std::size_t count = 0;            ///< It may exceed the room there was.
    std::optional<std::size_t> fault; ///< The offset of something that is no tile number.
};

/// Space may surround a number, a comma may follow the last, and a line break separates too.
[[nodiscard]] CsvCells read_csv(std::string_view text, std::span<Gid> cells);

} // namespace ledge::detail
