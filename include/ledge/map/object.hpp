// An object is anything placed freely: a shape, a tile, a text, an LDtk entity, or one of a
// tile's collision shapes. Templates, tiles and project defaults are already folded in.
#pragma once

#include <ledge/base/color.hpp>
#include <ledge/geometry/box.hpp>
#include <ledge/map/properties.hpp>
#include <ledge/map/tile_grid.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ledge {

enum class ObjectShape : std::uint8_t {
    rectangle, ///< Also every LDtk entity. It may have no width or height.
    ellipse,
    capsule, ///< Its radius is half the shorter side.
    point,
    polygon,
    polyline,
    tile,
    text,
};

struct ObjectText {
    std::string text;
    std::string font = "sans-serif";
    int pixel_size = 16;
    Color color{0, 0, 0, 255};
    std::string horizontal_align = "left"; ///< Or center, right, justify.
    std::string vertical_align = "top";    ///< Or center, bottom.
    bool wrap = false;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeout = false;
    bool kerning = true;

    bool operator==(const ObjectText&) const = default;
};

/// The widths of a picture's four borders, in its own pixels.
struct PictureBorders {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    bool operator==(const PictureBorders&) const = default;
};

/// How an LDtk entity looks: any rectangle of a tileset's image.
struct EntityPicture {
    int tileset = 0; ///< An index into Map::tilesets.
    Box source;      ///< In that tileset's image.
    Box target;      ///< In the object's own space.
    /// If set, the picture is not stretched over the target but nine-sliced: the corners stay, and
    /// the sides and the middle repeat from the top left. With borders of zero, all of it repeats.
    std::optional<PictureBorders> repeats = std::nullopt;

    bool operator==(const EntityPicture&) const = default;
};

struct MapObject {
    int id = 0; ///< Unique in its map. Objects that the file gives none get unused ones.
    std::string name;
    std::string class_name; ///< Its own, else its template's, else its tile's. LDtk: the entity.
    ObjectShape shape = ObjectShape::rectangle;

    /// The anchor, within its layer: the top-left corner, except for a tile (see Alignment).
    /// placement.hpp turns this and the next two into map pixels.
    Vec2 position;
    Vec2 size;           ///< A tile object that the file gives none has its tile's.
    double rotation = 0; ///< Degrees clockwise about the anchor.

    std::vector<Vec2> points; ///< Of a polygon or polyline, from the anchor.
    Gid gid = 0;              ///< Of a tile object, in this map's numbering.
    std::optional<ObjectText> text;

    bool visible = true;
    double opacity = 1;
    Properties properties; ///< Its own, then its template's, its tile's and its class's.

    std::string iid;                      ///< LDtk's identity for it, across levels.
    std::vector<std::string> tags;        ///< LDtk's tags for its kind.
    std::optional<Color> color;           ///< LDtk's colour for it.
    std::optional<EntityPicture> picture; ///< LDtk.

    int line = 0; ///< In the map's file; for a collision shape, in the tileset's.

    bool operator==(const MapObject&) const = default;
};

} // namespace ledge
