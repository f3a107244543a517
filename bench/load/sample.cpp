// The sample, laid out as Tiled writes it: a full background, ground over half the map, and
// decorations in a tenth of the cells. Tiles are random, so there are no long runs to exploit.
#include "bench.hpp"

#include <ledge/image/image.hpp>

#include <libdeflate.h>
#include <zstd.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <vector>

namespace bench {
namespace {

std::vector<std::uint32_t> make_cells(int layer, int side) {
    std::mt19937 random(static_cast<unsigned>(layer));
    const auto below = [&](std::uint32_t count) {
        return static_cast<std::uint32_t>(random() % count);
    };
    std::vector<std::uint32_t> cells;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            std::uint32_t gid = 0;
            if (layer == 0) gid = 1 + below(16);
            if (layer == 1 && (row + column / 8) % 24 < 12) gid = 65 + below(64);
            if (layer == 2 && below(10) == 0)
                gid = (129 + below(896)) | (below(8) == 0 ? 0x8000'0000 : 0);
            cells.push_back(gid);
        }
    }
    return cells;
}

std::string compress(const std::vector<std::uint32_t>& cells, Encoding encoding) {
    const std::size_t size = cells.size() * sizeof(cells[0]);
    std::string packed(size + 1024, '\0');
    if (encoding == Encoding::zstd) {
        packed.resize(
            ZSTD_compress(packed.data(), packed.size(), cells.data(), size, ZSTD_CLEVEL_DEFAULT));
        return packed;
    }
    libdeflate_compressor* compressor = libdeflate_alloc_compressor(6);
    packed.resize(
        libdeflate_zlib_compress(compressor, cells.data(), size, packed.data(), packed.size()));
    libdeflate_free_compressor(compressor);
    return packed;
}

std::string base64(const std::string& bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        std::uint32_t bits = 0;
        for (std::size_t k = i; k < i + 3; ++k)
            bits = bits << 8 | (k < bytes.size() ? static_cast<unsigned char>(bytes[k]) : 0U);
        for (std::size_t k = 0; k < 4; ++k)
            text += i + k <= bytes.size() ? digits[bits >> (18 - 6 * k) & 63] : '=';
    }
    return text;
}

std::string as_numbers(const std::vector<std::uint32_t>& cells, int side, const char* comma) {
    std::string text;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i > 0) text += i % static_cast<std::size_t>(side) == 0 ? ",\n" : comma;
        text += std::to_string(cells[i]);
    }
    return text;
}

void write_layer(std::ostream& out, int layer, int side, const std::vector<std::uint32_t>& cells,
                 Encoding encoding) {
    if (encoding == Encoding::json) {
        out << (layer > 0 ? ",\n" : "") << R"({"type":"tilelayer", "name":"L)" << layer
            << R"(", "x":0, "y":0, "opacity":1, "visible":true, "width":)" << side
            << R"(, "height":)" << side << R"(, "data":[)" << as_numbers(cells, side, ", ") << "]}";
        return;
    }
    out << R"(<layer name="L)" << layer << R"(" width=")" << side << R"(" height=")" << side
        << "\">\n";
    if (encoding == Encoding::csv)
        out << "<data encoding=\"csv\">\n" << as_numbers(cells, side, ",");
    else
        out << R"(<data encoding="base64" compression=")"
            << (encoding == Encoding::zlib ? "zlib" : "zstd") << "\">\n"
            << base64(compress(cells, encoding));
    out << "\n</data>\n</layer>\n";
}

} // namespace

std::uint64_t write_sample(const std::string& path, int side, Encoding encoding) {
    std::ofstream(std::filesystem::path(path).replace_filename("tiles.png"), std::ios::binary)
        << *ledge::encode_png(ledge::Image(512, 512, ledge::white_color));
    std::ofstream out(path, std::ios::binary);
    if (encoding == Encoding::json) {
        out << R"({"type":"map", "version":"1.8", "orientation":"orthogonal", "tilewidth":16, "tileheight":16, "width":)"
            << side << R"(, "height":)" << side << R"(,
"tilesets":[{"firstgid":1, "name":"tiles", "tilewidth":16, "tileheight":16, "tilecount":1024,
"columns":32, "image":"tiles.png", "imagewidth":512, "imageheight":512}], "layers":[)";
    } else {
        out << R"(<map version="1.8" orientation="orthogonal" tilewidth="16" tileheight="16" width=")"
            << side << R"(" height=")" << side << R"(">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1024" columns="32">
<image source="tiles.png" width="512" height="512"/></tileset>)";
    }
    std::uint64_t checksum = 0;
    for (int layer = 0; layer < 3; ++layer) {
        const std::vector<std::uint32_t> cells = make_cells(layer, side);
        write_layer(out, layer, side, cells, encoding);
        for (int i = 0; i < side * side; ++i)
            checksum += weigh(layer, i % side, i / side, cells[static_cast<std::size_t>(i)]);
    }
    out << (encoding == Encoding::json ? "]}\n" : "</map>\n");
    return checksum;
}

} // namespace bench
