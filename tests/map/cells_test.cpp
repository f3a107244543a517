#include "map/csv.hpp"
#include "map/samples.hpp"

#include <random>

namespace ledge::test {
namespace {

constexpr const char* plain_cells = "AQAAAAIAAAAAAAAAAAAAAAUAAKAIAAAA";
constexpr const char* zlib_cells = "eJxjZGBgYGJAAFYGhgUcQBoAA8AAsQ==";
constexpr const char* gzip_cells = "H4sIAAAAAAACA2NkYGBgYkAAVgaGBRxAGgCWYFkVGAAAAA==";
constexpr const char* zstd_cells = "KLUv/SAYpQAAcAEAAAACAAUAAKAIAAAAAQAbKAI=";
constexpr const char* zlib_of_20_kb = "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB";
constexpr const char* zstd_of_200_kb = "KLUv/aBADQMAVAAAEAAAAQD7/znAAgNqCAA=";

std::string packed(const std::string& cells, const std::string& compression) {
    return ground(cells, R"(encoding="base64" compression=")" + compression + '"');
}

TEST(Cells, EveryEncodingGivesTheSameCells) {
    for (
        const std::string& layer : {
            ground("1,2,0,0,2684354565,8"),
            ground("\r\n1, 2, 0,\r\n0,\t2684354565 , 8,\r\n"),
            ground("1,2,0\n0,2684354565,8"),
            ground("1,2,0,0,-1610612731,8"),
            ground("1,2,<!-- a note -->0,<![CDATA[0,2684354565]]>,8"),
            ground(
                R"(<tile gid="1"/><tile gid="2"/><tile/><tile gid="0"/><tile gid="2684354565"/><tile gid="8"/>)",
                ""),
            packed(plain_cells, ""),
            packed(replaced(plain_cells, "AAAC", "A\n AAC"), ""),
            packed(zlib_cells, "zlib"),
            packed(gzip_cells, "gzip"),
            packed(gzip_cells, "zlib"),
            packed(zstd_cells, "zstd"),
        }) {
        const Map map = load_text(tmx(atlas + layer));
        EXPECT_THAT(cells_of(map.layers.at(0).cells), ElementsAre(1, 2, 0, 0, 2684354565, 8))
            << layer;
        EXPECT_THAT(warnings(map), IsEmpty()) << layer;
    }
}

TEST(Cells, AJsonArrayMayHoldWholeNumbersWrittenAsFractions) {
    const Map map = load_text(replaced(sample("old.json"), "[6, 3]", "[6.0, 3e0]"));
    EXPECT_THAT(cells_of(map.layers.at(0).cells, {0, 0, 2, 1}), ElementsAre(6, 3));
}

TEST(Cells, FlagsWithoutATileAreAnEmptyCell) {
    EXPECT_EQ(load_text(tmx(ground("0,0,0,0,0,2147483648"))).layers.at(0).cells.count(), 0U);
}

TEST(Cells, TooFewOrTooManyAreRefusedWithBothCounts) {
    EXPECT_EQ(refusal(tmx("\n" + ground("1,2,3,4"))),
              R"(a.tmx:2: layer "Ground" has 4 cells, expected 6)");
    EXPECT_THAT(refusal(tmx(ground("1,2,3,4,5,6,7"))), HasSubstr("has 7 cells, expected 6"));
    EXPECT_THAT(refusal(tmx(packed("AQAAAA==", ""))), HasSubstr("has 1 cells, expected 6"));
}

TEST(Cells, CompressedDataIsNotInflatedPastTheDeclaredSize) {
    EXPECT_THAT(refusal(tmx(packed(zlib_of_20_kb, "zlib"))), HasSubstr("more than 6 cells"));
    EXPECT_THAT(refusal(tmx(packed(zstd_of_200_kb, "zstd"))), HasSubstr("more than 6 cells"));
}

TEST(Cells, DamagedDataIsRefusedByLayerAndCause) {
    EXPECT_EQ(refusal(tmx(ground("1,2,3,\n4,x5,6"))),
              R"(a.tmx:2: layer "Ground": cell 5 is "x5", expected a tile number of 32 bits)");
    EXPECT_THAT(refusal(tmx(ground("1,2,3,4,5,4294967296"))), HasSubstr("cell 6"));
    EXPECT_THAT(refusal(tmx(ground("1,2,,4,5,6"))), HasSubstr("cell 3"));
    EXPECT_THAT(refusal(tmx(packed("AQA*", ""))), HasSubstr("not base64"));
    EXPECT_THAT(refusal(tmx(packed("AQAA", ""))), HasSubstr("middle of a cell"));
    EXPECT_THAT(refusal(tmx(packed(std::string(zlib_cells, 16), "zlib"))), HasSubstr("cut short"));
    EXPECT_THAT(refusal(tmx(packed(std::string(zstd_cells, 16), "zstd"))), HasSubstr("cut short"));
    EXPECT_THAT(refusal(tmx(packed(plain_cells, "lzma"))), HasSubstr(R"(compression is "lzma")"));
    EXPECT_THAT(refusal(tmx(ground("", R"(encoding="hex")"))), HasSubstr(R"(encoding is "hex")"));
}

TEST(Cells, LongCsvWithNumbersOfEveryLengthIsReadExactly) {
    std::mt19937 random(1);
    const std::array<std::string, 4> commas{",", ", ", ",\r\n   ", " ,"};
    for (std::size_t round = 0; round < 200; ++round) {
        std::vector<Gid> written(300);
        std::string text;
        for (Gid& gid : written) {
            gid = static_cast<Gid>(random()) >> (31 - random() % (1 + round % 32));
            text += std::to_string(gid) + commas[random() % 50 == 0 ? random() % 4 : round % 3];
        }
        std::vector<Gid> read(written.size());
        detail::CsvReader reader(text);
        const std::size_t first = random() % read.size();
        ASSERT_EQ(reader.read(std::span(read).first(first)), first);
        ASSERT_EQ(reader.read(std::span(read).subspan(first)), read.size() - first);
        ASSERT_EQ(read, written);
    }
}

TEST(Cells, CsvOfManyRowsLandsInItsCellsWhereverItStarts) {
    std::mt19937 random(1);
    const auto below = [&](int count) {
        return static_cast<int>(random() % static_cast<unsigned>(count));
    };
    for (int round = 0; round < 30; ++round) {
        const TileArea area{below(80) - 40, below(80) - 40, 1 + below(70), 1 + below(70)};
        TileGrid written;
        std::string text;
        for (int i = 0; i < area.columns * area.rows; ++i) {
            const auto gid = static_cast<Gid>(below(9));
            written.set(area.column + i % area.columns, area.row + i / area.columns, gid);
            text += std::to_string(gid) + ",";
        }
        const auto map_of = [&](const std::string& cells) {
            return tmx(atlas + ground("<chunk x='" + std::to_string(area.column) + "' y='" +
                                      std::to_string(area.row) + "' width='" +
                                      std::to_string(area.columns) + "' height='" +
                                      std::to_string(area.rows) + "'>" + cells + "</chunk>"),
                       "infinite='1'");
        };
        ASSERT_EQ(load_text(map_of(text)).layers.at(0).cells, written) << round;
        const int count = area.columns * area.rows;
        EXPECT_THAT(refusal(map_of(text + repeated("1,", 600))),
                    HasSubstr("has " + std::to_string(count + 600) + " cells"));
        EXPECT_THAT(refusal(map_of(text.substr(2) + "x")),
                    HasSubstr("cell " + std::to_string(count) + R"( is "x")"));
    }
}

TEST(Cells, AFaultAnywhereInLongCsvIsFound) {
    for (const char* fault : {",", "1 2,", "4294967296,", "11111111111111111111,", "1.5,", "p,"}) {
        for (int before = 8; before < 80; ++before) {
            std::vector<Gid> read(300);
            const std::string text = repeated("7,", before) + fault + repeated("7,", 100);
            detail::CsvReader reader(text);
            ASSERT_EQ(reader.read(read), static_cast<std::size_t>(before)) << text;
            ASSERT_EQ(reader.fault(), 2 * before) << text;
        }
    }
}

} // namespace
} // namespace ledge::test
