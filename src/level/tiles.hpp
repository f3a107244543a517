// The tiles of a level that have been changed. A search changes thousands and draws none, so only
// the cells are kept up to date, and a whole map is put round them when somebody asks for it.
#pragma once

#include "level/cells.hpp"

#include <ledge/level/level.hpp>

#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace ledge::detail {

struct LevelTiles {
    LevelTiles() = default;
    LevelTiles(const LevelTiles& other)
        : grids(other.grids), changes_(other.changes_), maps_(other.maps_) {}
    LevelTiles& operator=(const LevelTiles&) = delete;
    ~LevelTiles();

    // `loaded` is the map before any change, and `layer` an index into its layers.
    [[nodiscard]] CellKind at(const Map& loaded, std::size_t layer, Cell cell) const;
    void set(const Map& loaded, std::size_t layer, Cell cell, CellKind kind);
    [[nodiscard]] const Map& map(const Map& loaded) const;

    /// A layer may come from the map as loaded, or from any that `map` has given out.
    [[nodiscard]] std::optional<std::size_t> index_of(const Map& loaded,
                                                      const MapLayer& layer) const;

    std::shared_ptr<std::vector<LayerGrids>> grids; ///< One for each of the map's layers.

private:
    /// A layer's cells as they are now. Snapshots share all the chunks that they have in common.
    struct ChangedLayer {
        std::size_t index = 0;
        TileGrid cells;
        TileGrid int_grid;
        TileGrid replaced; ///< Not zero where the loose tiles are gone.

        void apply_to(Map& map) const;
    };

    /// Every whole map that a level or any copy of it has given out. Somebody may still hold one
    /// whose tiles are gone, so it is never freed, only used again.
    struct Maps {
        std::mutex making; // Copies of a level share this, on any threads.
        std::deque<Map> all;
        std::vector<Map*> spare;
    };

    std::vector<ChangedLayer> changes_;
    std::shared_ptr<Maps> maps_ = std::make_shared<Maps>();
    mutable Map* changed_ = nullptr;
};

/// The layers of all that `Level::remove` would take with this part.
[[nodiscard]] Layers layers_removed_with(const Level& level, Part part);

} // namespace ledge::detail
