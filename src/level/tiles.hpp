// The tiles of a level that have been changed. A search changes thousands and draws none, so only
// the cells are kept up to date, and a whole map is put round them when somebody asks for it.
#pragma once

#include "level/building/cells.hpp"

#include <ledge/level/level.hpp>

#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace ledge::detail {

struct Joined;

/// What a cell holds now.
struct CellChange {
    std::uint32_t layer = 0;
    Cell cell;
    CellKind kind;
    bool replaced = true; ///< Its loose tiles are gone. If not, it is as the map has it.

    void visit_state(Archive& archive);
};

/// Two sums over changes, so that their order is of no account.
struct ChangeKeys {
    std::uint64_t ground = 0;
    std::uint64_t pickups = 0; ///< Over what is a pickup and nothing else.

    std::uint64_t& for_layers(Layers layers) {
        return layers == layer_of(Role::pickup) ? pickups : ground;
    }
    void add(const ChangeKeys& more, std::uint64_t times = 1) {
        ground += more.ground * times;
        pickups += more.pickups * times;
    }
};

struct LevelTiles {
    LevelTiles() = default;
    LevelTiles(const LevelTiles& other)
        : grids(other.grids), joined(other.joined), guests(other.guests), key(other.key),
          changes_(other.changes_), maps_(other.maps_) {}
    LevelTiles& operator=(const LevelTiles&) = delete;
    ~LevelTiles();

    // `loaded` is the map before any change, and `layer` an index into its layers.
    [[nodiscard]] CellKind at(const Map& loaded, std::size_t layer, Cell cell) const;
    void set(const Map& loaded, const CellChange& change);
    /// What it takes to get here from an earlier copy.
    [[nodiscard]] std::vector<CellChange> changes_since(const Map& loaded,
                                                        const LevelTiles& earlier) const;
    void visit_state(Archive& archive, const Map& loaded);
    [[nodiscard]] const Map& map(const Map& loaded) const;

    /// Of a layer of the map as loaded, or of any that `map` has given out.
    [[nodiscard]] std::optional<std::size_t> index_of(const Map& loaded,
                                                      const MapLayer& layer) const;

    std::shared_ptr<std::vector<LayerGrids>> grids;  ///< One for each of the map's layers.
    std::shared_ptr<const Joined> joined;            ///< Null for a level that is on its own.
    std::vector<std::shared_ptr<LevelTiles>> guests; ///< Those of the other rooms joined to it.
    ChangeKeys key;

private:
    [[nodiscard]] bool is_replaced(std::size_t layer, Cell cell) const;

    /// A layer's cells as they are now. Snapshots share all the chunks that they have in common.
    struct ChangedLayer {
        std::size_t index = 0;
        TileGrid cells;
        TileGrid int_grid;
        TileGrid replaced; ///< Not zero where a cell has been set, and its loose tiles are gone.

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

/// Whether the map has such a cell, and such a tile or value to put in it.
[[nodiscard]] bool can_hold(const Map& map, const CellChange& change);

} // namespace ledge::detail
