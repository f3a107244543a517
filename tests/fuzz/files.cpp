// Replaces one sample file (--file=NAME) with the input, and loads another (--load=NAME).
// Whatever comes back, a map or an error, must keep the promises of the public headers.
#include "require.hpp"

#include <ledge/map/load.hpp>
#include <ledge/map/placement.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <set>
#include <span>

namespace {

using namespace ledge;

struct Setup {
    MemoryFiles files;
    std::string replaced = "features.tmx";
    std::string loaded = "features.tmx";
};

Setup& setup() {
    static Setup the_setup;
    return the_setup;
}

void check(const Diagnostic& diagnostic) {
    require(!diagnostic.file.empty() && !diagnostic.message.empty(),
            "a message has a file and a cause");
    require(!diagnostic.message.starts_with("could not be loaded"), "no reader throws by accident");
    require(std::ranges::none_of(diagnostic.message, [](unsigned char c) { return c < ' '; }),
            "a message has no control characters");
}

void check(const Placement& placed, Box box) {
    const Box bounds = placed.bounds(box);
    require(std::isfinite(bounds.right() + bounds.bottom()), "everything has a finite place");
}

void check(const Map& map, const MapLayer& layer, std::set<int>& ids) {
    std::size_t cells = 0;
    layer.cells.for_each([&](int column, int row, Gid gid) {
        require(layer.cells.at(column, row) == gid, "a cell is found where it is listed");
        check(place_cell(map, layer, column, row, gid), map.tile(gid).picture.source);
        ++cells;
    });
    require(cells == layer.cells.count(), "cells are counted");
    for (const LooseTile& tile : layer.loose_tiles)
        check(place_loose_tile(map, layer, tile), map.tile(tile.gid).picture.source);
    for (const MapObject& object : layer.objects) {
        require(object.id > 0 && ids.insert(object.id).second, "object ids are unique");
        check(place_object(layer, object), local_box(map, object));
        if (object.gid != 0)
            check(place_tile_object(map, layer, object), map.tile(object.gid).picture.source);
        if (!object.picture) continue;
        require(static_cast<std::size_t>(object.picture->tileset) < map.tilesets.size(),
                "an entity's tileset exists");
        check(place_object(layer, object), object.picture->target);
    }
}

void check(const Map& map) {
    require(map.tile_width > 0 && map.tile_height > 0, "tiles have a size");
    require(std::ranges::is_sorted(map.tilesets, {}, &Tileset::first_gid), "tilesets are in order");
    for (const Diagnostic& warning : map.warnings) check(warning);
    std::set<int> ids;
    for (int index = 0; const MapLayer& layer : map.layers) {
        require(layer.parent < index++, "a group comes before its members");
        check(map, layer, ids);
    }
}

/// Swaps one number for an extreme one. Random bytes mostly just break the syntax.
void push_a_number(std::string& text, std::minstd_rand& random) {
    constexpr auto extremes = std::to_array<std::string_view>(
        {"0", "1", "-1", "0.5", "17", "255", "65536", "268435455", "536870911", "-536870911",
         "1000000000", "-1000000000", "2147483648", "4294967295", "1e-320", "null", "[]", "{}",
         ""});
    const std::size_t first = text.find_first_of("0123456789", random() % (text.size() + 1));
    if (first == std::string::npos) return;
    text.replace(first, text.find_first_not_of("0123456789.", first) - first,
                 extremes[random() % extremes.size()]);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    for (const std::string_view argument :
         std::span(*arguments, static_cast<std::size_t>(*count))) {
        if (argument.starts_with("--file=")) setup().replaced = argument.substr(7);
        if (argument.starts_with("--load=")) setup().loaded = argument.substr(7);
    }
    const DiskFiles disk;
    for (const std::string& name : disk.list(LEDGE_SAMPLES))
        setup().files.add(name, *disk.read(LEDGE_SAMPLES "/" + name, 1 << 20));
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
    std::minstd_rand random(seed);
    if (random() % 2 == 0) return LLVMFuzzerMutate(data, size, room);
    std::string text(data, data + size);
    push_a_number(text, random);
    text.resize(std::min(text.size(), room));
    std::ranges::copy(text, data);
    return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    setup().files.add(setup().replaced, std::string(data, data + size));
    // Low limits keep each run quick, and let short inputs reach them.
    const LoadOptions options{&setup().files,
                              {.file_bytes = 1 << 20,
                               .cells = 1 << 16,
                               .objects = 100,
                               .shape_points = 20,
                               .maps = 8,
                               .depth = 8}};
    const Result<Project> project = load_project(setup().loaded, options);
    if (!project) check(project.error());
    for (std::size_t i = 0; project && i < project->maps.size(); ++i) {
        const Result<Map> map = load_map(*project, i, options);
        if (map)
            check(*map);
        else
            check(map.error());
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
