// The quads of one layer at a time. Scene and render_map each put the layers together their way.
#pragma once

#include "collision/storage/box_tree.hpp"
#include "draw/map_pictures.hpp"

#include <ledge/draw/scene.hpp>

#include <unordered_map>

namespace ledge::detail {

/// Why the map cannot be drawn at all.
[[nodiscard]] std::optional<Diagnostic> drawing_problem(const Map& map);

/// One layer in one frame, and where its quads go.
struct LayerPass {
    /// `shift` is the parallax.
    LayerPass(const Map& drawn, std::size_t number, const Box& screen, Vec2 shift,
              std::vector<Quad>& out);

    const Map* map;
    std::size_t index;
    Placement shown; ///< From the layer to where it appears.
    Box view;        ///< What is seen of the layer.
    double seconds = 0;
    std::vector<Quad>* quads;
    /// If set, it gets the y on which each quad stands.
    std::vector<double>* footings = nullptr;

    [[nodiscard]] const MapLayer& layer() const { return map->layers[index]; }
};

/// An object to draw, and where it now is.
struct PlacedObject {
    std::size_t index = 0; ///< In its layer.
    Vec2 offset;
    double footing = 0;
};

class Scenery {
public:
    Scenery(const Map& map, Pictures& pictures, int max_image_side);

    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return pictures_.warnings(); }

    /// Adds all that shows of a layer.
    void draw_layer(const LayerPass& pass, std::span<const ObjectChange> changes) const;

    /// The visible objects whose picture or outline may be in view, in the order of drawing.
    [[nodiscard]] std::vector<PlacedObject> objects(const LayerPass& pass,
                                                    std::span<const ObjectChange> changes) const;

    /// False if the object has no picture, and so is only an outline.
    bool draw_object(const LayerPass& pass, const PlacedObject& placed) const;

private:
    struct ObjectPlace {
        std::size_t layer = 0;
        std::size_t index = 0;
    };

    [[nodiscard]] Quad tile_quad(const LayerPass& pass, Gid gid, const Placement& placement) const;
    /// The indices, in order, of the objects or loose tiles that may be in view.
    [[nodiscard]] std::vector<std::size_t> in_view(const LayerPass& pass) const;
    void draw_cells(const LayerPass& pass) const;
    void draw_loose_tiles(const LayerPass& pass) const;
    void draw_image(const LayerPass& pass) const;

    MapPictures pictures_;
    /// How far from its cell the picture of any tile can reach.
    double overhang_ = 0;
    /// For each layer, its objects or loose tiles, in whole pixels and without its offset.
    std::vector<BoxTree> trees_;
    std::vector<std::size_t> loose_counts_; // How many loose tiles each tree was made of.
    /// For each layer, whether it is an IntGrid that nothing paints, which shows as colours.
    std::vector<bool> bare_;
    std::unordered_map<int, ObjectPlace> places_; ///< By object id.
};

} // namespace ledge::detail
