#include "map/strays.hpp"

#include "map/text.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

/// Every gid below this one is a tile. For most maps that settles a layer without a look at it.
Gid first_gap(const Map& map) {
    Gid end = 1;
    for (const Tileset& tileset : map.tilesets) {
        if (tileset.first_gid > end) break;
        end = tileset.first_gid +
              (tileset.image && tileset.columns > 0 ? static_cast<Gid>(tileset.tile_count) : 0);
    }
    return end;
}

class Strays {
public:
    explicit Strays(const Map& map) : map_(map) {}

    /// `where` gives the place as text, and is called only for the first few.
    template <class Where>
    void check(Gid gid, const Where& where) {
        const Gid number = without_flags(gid);
        Gid& remembered = good_[number % good_.size()];
        if (remembered == number) return;
        if (map_.tile(number)) {
            remembered = number;
            return;
        }
        ++count_;
        if (named_.size() >= 3 || std::ranges::count(named_, number) > 0) return;
        named_.push_back(number);
        list_ += (list_.empty() ? "" : ", ") + std::to_string(number) + " " + where();
    }

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] const std::string& list() const { return list_; }

private:
    const Map& map_;
    std::array<Gid, 1024> good_{};
    std::vector<Gid> named_;
    std::string list_;
    std::size_t count_ = 0;
};

} // namespace

void warn_of_stray_tiles(Session& session, const Map& map, const MapLayer& layer, Gid highest) {
    Strays strays(map);
    if (highest > 0 && highest >= first_gap(map)) {
        layer.cells.for_each([&](int column, int row, Gid gid) {
            strays.check(gid, [&] {
                return "in cell (" + std::to_string(column) + ", " + std::to_string(row) + ")";
            });
        });
    }
    for (const LooseTile& tile : layer.loose_tiles)
        strays.check(tile.gid, [] { return "off the grid"; });
    for (const MapObject& object : layer.objects) {
        if (object.gid != 0)
            strays.check(object.gid, [&] { return "in object " + std::to_string(object.id); });
    }
    if (strays.count() == 0) return;
    const std::string tiles =
        strays.count() == 1 ? "a tile" : std::to_string(strays.count()) + " tiles";
    session.warn({map.file, layer.line,
                  "layer " + quote(layer.name) + " has " + tiles + " that no tileset has (gid " +
                      strays.list() + "); a placeholder is drawn"});
}

} // namespace ledge::detail
