// Gives the input to each decoder of cells. The CSV reader's block path must agree with its plain
// path, which it is forced onto by being asked for one cell at a time.
#include "map/cell_data.hpp"
#include "map/csv.hpp"
#include "require.hpp"

#include <cstring>
#include <vector>

namespace {

using namespace ledge;
using namespace ledge::detail;

void check_csv(std::string_view text) {
    std::vector<Gid> cells(text.size() + 64);
    CsvReader fast(text);
    const std::size_t count = fast.read(cells);
    CsvReader plain(text);
    std::size_t plain_count = 0;
    for (Gid cell = 0; plain.read({&cell, 1}) > 0;) ++plain_count;
    require(count == plain_count && fast.fault() == plain.fault(),
            "both paths accept the same text");
    const std::string terminated(text);
    const char* next = terminated.c_str();
    for (std::size_t i = 0; i < count; ++i) {
        char* end = nullptr;
        require(cells[i] == static_cast<Gid>(std::strtoll(next, &end, 10)),
                "a cell is the number written");
        next = end + std::strspn(end, ", \t\r\n");
    }
}

void check_base64(const std::string& text) {
    static const Document document("fuzz", "{}", {});
    const Value data(document, Document::scalar(NodeKind::string, "data", text, 1));
    for (const char* compression : {"", "zlib", "zstd"}) {
        try {
            TileGridBuilder grid;
            CellDecoder().decode(data, {0, 0, 3, 2}, grid, "layer", "base64", compression);
            require(grid.finish().count() <= 6, "no more cells come back than were asked for");
        } catch (const Refusal& refusal) {
            require(!refusal.why.message.empty(), "a refusal has a cause");
        }
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input(data, data + size);
    check_csv(input);
    // Random bytes are rarely a whole block of CSV, so each byte also picks a piece of one.
    std::string csv;
    for (const unsigned char byte : input) {
        csv += std::to_string(byte % 10);
        if (byte >= 100) csv += byte < 200 ? "," : ", ";
        if (byte >= 250) csv += "\r\n";
    }
    check_csv(csv);
    // The openings of a zlib, a gzip and a zstd stream.
    for (const char* opening : {"", "eJ", "H4sI", "KLUv/"}) check_base64(opening + input);
    return 0;
}
