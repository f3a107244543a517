// Tiled's objects and their templates.
#pragma once

#include "map/tiled/classes.hpp"

#include <functional>

namespace ledge::detail::tiled {

/// Tiles and objects have said "type", then "class", then "type" again.
[[nodiscard]] std::string class_of(const Value& value);

/// Turns a gid of a template's own tileset into one of the map.
using GidTranslator = std::function<Gid(const Value& tileset, Gid gid)>;

class ObjectReader {
public:
    ObjectReader(Session& session, Classes& classes) : session_(session), classes_(classes) {}

    /// With its template applied, but not yet its tile or class. Without a translator it is a
    /// tile's collision shape, which cannot itself be a tile.
    [[nodiscard]] MapObject read(const Value& value, const GidTranslator& translate);

private:
    struct Template {
        MapObject object;
        Value tileset;
    };

    [[nodiscard]] const Template* template_of(const Value& instance);
    /// Sets whatever `value` mentions.
    void apply(MapObject& object, const Value& value);
    void apply_shape(MapObject& object, const Value& value);
    [[nodiscard]] std::vector<Vec2> read_points(const Value& value) const;
    [[nodiscard]] ObjectText read_text(const Value& value);

    Session& session_;
    Classes& classes_;
    std::map<const Document*, Template> templates_;
};

} // namespace ledge::detail::tiled
