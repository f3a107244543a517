#include "bench.hpp"

#include <ledge/map/load.hpp>

#include <iostream>

namespace bench {

Load load_with_ledge(const std::string& path) {
    const Stopwatch stopwatch;
    const auto map = ledge::load_map(path);
    Load load{stopwatch.nanoseconds() / 1e6};
    if (!map) {
        std::cerr << map.error().text() << '\n';
        return load;
    }
    for (int index = 0; const ledge::MapLayer& layer : map->layers) {
        layer.cells.for_each([&](int column, int row, ledge::Gid gid) {
            load.checksum += weigh(index, column, row, gid);
        });
        ++index;
    }
    return load;
}

} // namespace bench
