// The encodings of a layer's cells: comma-separated numbers, or base64 of little-endian words,
// plain or compressed.
#pragma once

#include "map/document.hpp"
#include "map/tile_grid_builder.hpp"

#include <memory>

namespace ledge::detail {

/// Refuses text that is not base64. Space is ignored.
[[nodiscard]] std::string decode_base64(const Value& place, std::string_view text);

/// Keeps one buffer for all of a map's layers.
class CellDecoder {
public:
    /// Adds exactly the area's cells to `grid`, or else gives a refusal that names `what`.
    /// Compressed data is never inflated further than that.
    void decode(const Value& data, TileArea area, TileGridBuilder& grid, const std::string& what,
                std::string_view encoding = "", std::string_view compression = "");

private:
    Gid* room_for(std::size_t count, std::size_t data_bytes);
    std::size_t read_csv(const Value& data, TileArea area, TileGridBuilder& grid);
    std::size_t read_base64(const Value& data, std::size_t count, std::string_view compression);

    // A vector would touch memory that bad data never fills.
    using Buffer = Gid[]; // NOLINT(modernize-avoid-c-arrays): its size is not known.
    std::unique_ptr<Buffer> cells_;
    std::size_t capacity_ = 0;
    std::vector<Gid> band_;
};

} // namespace ledge::detail
