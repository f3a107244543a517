#include "map/cell_data.hpp"

#include "map/csv.hpp"
#include "map/prefault.hpp"
#include "map/text.hpp"

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <new>

namespace ledge::detail {
namespace {

static_assert(std::endian::native == std::endian::little, "cells are copied as they are stored");

constexpr std::size_t too_many = std::numeric_limits<std::size_t>::max();
constexpr std::uint8_t not_base64 = 0xFF;

constexpr auto base64_values = [] {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::uint8_t, 256> values{};
    values.fill(not_base64);
    for (std::size_t i = 0; i < digits.size(); ++i)
        values[static_cast<unsigned char>(digits[i])] = static_cast<std::uint8_t>(i);
    return values;
}();

std::uint32_t base64_value(char c) {
    return base64_values[static_cast<unsigned char>(c)];
}

/// Decodes whole groups of four digits from the front, as far as the first other character.
char* take_base64_groups(std::string_view& text, char* out) {
    const char* in = std::to_address(text.begin());
    std::size_t left = text.size();
    for (; left >= 4; left -= 4, in += 4, out += 3) {
        const std::array v{base64_value(in[0]), base64_value(in[1]), base64_value(in[2]),
                           base64_value(in[3])};
        if ((v[0] | v[1] | v[2] | v[3]) == not_base64) break;
        const std::uint32_t bits = v[0] << 18 | v[1] << 12 | v[2] << 6 | v[3];
        out[0] = static_cast<char>(bits >> 16);
        out[1] = static_cast<char>(bits >> 8);
        out[2] = static_cast<char>(bits);
    }
    text = {in, left};
    return out;
}

/// These return the bytes written, or too_many.
std::size_t inflate(const Value& data, const std::string& packed, void* out, std::size_t room) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>
        inflater(libdeflate_alloc_decompressor(), &libdeflate_free_decompressor);
    if (!inflater) throw std::bad_alloc();
    // Tiled takes either header under either name.
    const auto run =
        packed.starts_with("\x1F\x8B") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    std::size_t size = 0;
    const libdeflate_result result =
        run(inflater.get(), packed.data(), packed.size(), out, room, &size);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE) return too_many;
    if (result != LIBDEFLATE_SUCCESS) data.refuse("the compressed cells are damaged or cut short");
    return size;
}

std::size_t unzstd(const Value& data, const std::string& packed, void* out, std::size_t room) {
    const unsigned long long declared = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (declared < ZSTD_CONTENTSIZE_ERROR && declared > room) return too_many;
    const std::size_t size = ZSTD_decompress(out, room, packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return too_many;
    if (ZSTD_isError(size) != 0) data.refuse("the compressed cells are damaged or cut short");
    return size;
}

std::size_t cells_in(TileArea area) {
    return static_cast<std::size_t>(area.columns) * static_cast<std::size_t>(area.rows);
}

[[noreturn]] void refuse_cell(const Value& data, std::size_t offset, std::size_t index) {
    const std::string_view before = data.text().substr(0, offset);
    const std::string_view rest = data.text().substr(offset, 24);
    refuse(data.file(), data.line() + static_cast<int>(std::ranges::count(before, '\n')),
           "cell " + std::to_string(index + 1) + " is " +
               quote(trim(rest.substr(0, rest.find(',')))) + ", expected a tile number of 32 bits");
}

} // namespace

std::string decode_base64(const Value& place, std::string_view text) {
    std::string bytes = prefaulted_string(text.size() / 4 * 3 + 3);
    char* out = bytes.data();
    std::uint32_t bits = 0;
    int held = 0;
    while (true) {
        if (held == 0) out = take_base64_groups(text, out);
        if (text.empty() || text.front() == '=') break;
        const char c = text.front();
        if (!is_space(c) && base64_value(c) == not_base64) break;
        text.remove_prefix(1);
        if (is_space(c)) continue;
        bits = bits << 6 | base64_value(c);
        held += 6;
        if (held >= 8) {
            held -= 8;
            *out++ = static_cast<char>(bits >> held);
        }
    }
    if (text.find_first_not_of("= \t\r\n") != std::string_view::npos)
        place.refuse("the data is not base64, from " + quote(text.substr(0, 12)) + " on");
    bytes.resize(static_cast<std::size_t>(out - bytes.data()));
    return bytes;
}

Gid* CellDecoder::room_for(std::size_t count, std::size_t data_bytes) {
    if (!cells_ || count > capacity_) {
        cells_.reset();
        cells_ = std::make_unique_for_overwrite<Buffer>(count);
        capacity_ = count;
        // Short data that declares many cells must not take their memory before it is refused.
        constexpr std::size_t likely_expansion = 16;
        prefault(cells_.get(),
                 sizeof(Gid) * std::min(count, data_bytes / sizeof(Gid) * likely_expansion));
    }
    return cells_.get();
}

/// One row of chunks at a time, which stays in the cache on its way to the grid.
std::size_t CellDecoder::read_csv(const Value& data, TileArea area, TileGridBuilder& grid) {
    constexpr int side = TileGrid::chunk_size;
    CsvReader reader(data.text());
    const std::size_t most_in_text = data.text().size() / 2 + 1;
    std::size_t found = 0;
    for (TileArea band = area; found < cells_in(area); band.row += band.rows) {
        band.rows = std::min(side - (band.row & (side - 1)), area.row + area.rows - band.row);
        band_.resize(std::min(cells_in(band), most_in_text));
        const std::size_t read = reader.read(band_);
        found += read;
        if (read < cells_in(band)) break;
        grid.add(band, band_.data());
    }
    // A refusal says how many there are.
    std::array<Gid, 256> extra{};
    while (const std::size_t read = reader.read(extra)) found += read;
    if (const std::optional<std::size_t> fault = reader.fault()) refuse_cell(data, *fault, found);
    return found;
}

std::size_t CellDecoder::read_base64(const Value& data, std::size_t count,
                                     std::string_view compression) {
    const std::string bytes = decode_base64(data, data.text());
    const std::size_t room = count * sizeof(Gid);
    std::size_t size = bytes.size();
    if (compression == "zlib" || compression == "gzip")
        size = inflate(data, bytes, room_for(count, size), room);
    else if (compression == "zstd")
        size = unzstd(data, bytes, room_for(count, size), room);
    else if (!compression.empty())
        data.refuse("the compression is " + quote(compression) + ", expected zlib, gzip or zstd");
    else if (size == room)
        std::memcpy(room_for(count, size), bytes.data(), size);
    if (size == too_many) return too_many;
    if (size % sizeof(Gid) != 0) data.refuse("the data ends in the middle of a cell");
    return size / sizeof(Gid);
}

void CellDecoder::decode(const Value& data, TileArea area, TileGridBuilder& grid,
                         const std::string& what, std::string_view encoding,
                         std::string_view compression) {
    const std::size_t count = cells_in(area);
    std::size_t found = 0;
    if (data.kind() == NodeKind::array) {
        found = data.size();
        Gid* cells = room_for(found, found * sizeof(Gid));
        for (const Value cell : data) *cells++ = cell.gid();
        if (found == count) grid.add(area, cells_.get());
    } else if (data.kind() == NodeKind::integers || encoding.empty() || encoding == "csv") {
        found = read_csv(data, area, grid);
    } else if (encoding == "base64") {
        found = read_base64(data, count, compression);
        if (found == count) grid.add(area, cells_.get());
    } else {
        data.refuse("the encoding is " + quote(encoding) + ", expected csv or base64");
    }
    if (found == count) return;
    const std::string has =
        found == too_many ? "more than " + std::to_string(count) : std::to_string(found);
    throw Refusal{{data.file(), data.line(),
                   what + " has " + has + " cells, expected " + std::to_string(count)},
                  true};
}

} // namespace ledge::detail
