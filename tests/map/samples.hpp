// The sample files, which the fuzzers start from too, and short ways to load them or a variation.
#pragma once

#include <ledge/map/load.hpp>

#include <gmock/gmock.h>

#include <stdexcept>

namespace ledge::test {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

inline std::string sample(const std::string& name) {
    return *DiskFiles().read(LEDGE_SAMPLES "/" + name, 1 << 20);
}

inline MemoryFiles samples() {
    MemoryFiles files;
    for (const std::string& name : DiskFiles().list(LEDGE_SAMPLES)) files.add(name, sample(name));
    return files;
}

/// The samples and one more file, or one in place of a sample.
inline MemoryFiles samples_with(const std::string& name, const std::string& text) {
    MemoryFiles files = samples();
    files.add(name, text);
    return files;
}

template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().text());
    return *std::move(result);
}

inline Map load(const std::string& path, const MemoryFiles& files = samples()) {
    return must(load_map(path, {&files}));
}

inline Map load_text(const std::string& text) {
    return load("a.tmx", samples_with("a.tmx", text));
}

inline std::string refusal(const std::string& text, const LoadLimits& limits = {}) {
    const MemoryFiles files = samples_with("a.tmx", text);
    const Result<Map> map = load_map("a.tmx", {&files, limits});
    return map ? "it loaded" : map.error().text();
}

/// A map of 3 by 2 cells of 16 px, all on line 1 unless `body` has more.
inline std::string tmx(const std::string& body, const std::string& attributes = "") {
    return R"(<map width="3" height="2" tilewidth="16" tileheight="16" )" + attributes + ">" +
           body + "</map>";
}

inline constexpr const char* atlas = R"(<tileset firstgid="1" source="atlas.tsx"/>)";

inline std::string ground(const std::string& cells,
                          const std::string& attributes = R"(encoding="csv")") {
    return R"(<layer name="Ground"><data )" + attributes + ">" + cells + "</data></layer>";
}

inline std::string objects(const std::string& body) {
    return "<objectgroup>" + body + "</objectgroup>";
}

inline std::string replaced(std::string text, const std::string& old, const std::string& with) {
    for (std::size_t at = text.find(old); at != std::string::npos;
         at = text.find(old, at + with.size()))
        text.replace(at, old.size(), with);
    return text;
}

inline std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

inline std::vector<std::string> warnings(const Map& map) {
    std::vector<std::string> texts;
    texts.reserve(map.warnings.size());
    for (const Diagnostic& warning : map.warnings) texts.push_back(warning.text());
    return texts;
}

/// The cells of a layer's area, row by row.
inline std::vector<Gid> cells_of(const TileGrid& grid, TileArea area = {0, 0, 3, 2}) {
    std::vector<Gid> cells;
    for (int row = area.row; row < area.row + area.rows; ++row) {
        for (int column = area.column; column < area.column + area.columns; ++column)
            cells.push_back(grid.at(column, row));
    }
    return cells;
}

} // namespace ledge::test
