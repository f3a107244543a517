// The parts of the load benchmark: the sample map, and one load of it by each library.
#pragma once

#include "timing.hpp"

#include <cstdint>
#include <string>

namespace bench {

enum class Encoding : std::uint8_t { csv, zlib, zstd, json };

struct Load {
    double milliseconds = 0;
    std::uint64_t checksum = 0; ///< Of every cell, taken after the clock stops. Zero on failure.
};

/// A cell's part of the checksum.
constexpr std::uint64_t weigh(int layer, int column, int row, std::uint32_t gid) {
    const auto place = (static_cast<std::uint64_t>(layer) << 40) +
                       (static_cast<std::uint64_t>(row) << 20) + static_cast<std::uint64_t>(column);
    return gid * (place * 0x9E37'79B9'7F4A'7C15 | 1);
}

/// Writes a square map of three layers, with its image beside it, and returns its checksum.
std::uint64_t write_sample(const std::string& path, int side, Encoding encoding);

Load load_with_ledge(const std::string& path);
Load load_with_libtiled(const std::string& path);

} // namespace bench
