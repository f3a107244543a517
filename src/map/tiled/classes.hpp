// Tiled's properties, and the classes of a project that give them types and defaults.
#pragma once

#include "map/session.hpp"

#include <map>
#include <optional>
#include <string>

namespace ledge::detail::tiled {

/// Roughly the memory that a copy takes.
[[nodiscard]] std::size_t weight_of(const Properties& properties);

class Classes {
public:
    Classes(Session& session, std::string map_file)
        : session_(session), map_file_(std::move(map_file)) {}

    /// The properties set on a map, layer, tile or the like, in any of the forms Tiled has written.
    [[nodiscard]] Properties read(const Value& owner);
    /// The form before Tiled 1.2: an object of values, and perhaps one of their types.
    [[nodiscard]] Properties read_keyed(const Value& values, const Value& types);

    /// Adds those of `from` whose names `own` lacks. `line` is the heir's.
    void inherit(Properties& own, const Properties& from, int line);
    /// Adds the defaults of a class, if it may be used as `use`: "object", "layer" and so on.
    void add_defaults(Properties& own, const std::string& class_name, std::string_view use,
                      int line);

private:
    struct Class {
        Value members;
        std::vector<std::string> uses; ///< Empty for any.
        std::optional<Properties> defaults;
    };

    struct Enum {
        std::vector<std::string> names;
        bool flags = false;
    };

    /// A value, with what is known of its type.
    struct Written {
        std::string_view name;
        std::string_view type;
        std::string_view type_name;
        Value value;
    };

    [[nodiscard]] static Written written_in(const Value& entry);
    [[nodiscard]] Properties read_members(const Value& members, const Properties& like, int depth);
    [[nodiscard]] Property read_one(const Written& written, const Property* like, int depth);
    void read_scalar(Property& property, const Value& value);

    /// Gives an enum that is stored as a number its names as text.
    void name_enum(Property& property, int line);

    void need_project();
    [[nodiscard]] Class* find(const std::string& name);
    [[nodiscard]] const Properties& defaults_of(const std::string& name, int depth);
    [[nodiscard]] std::string nearest_project();
    void read_project(const std::string& path);

    Session& session_;
    std::string map_file_;
    bool searched_ = false; ///< For a project. A map that uses no class needs none.
    std::map<std::string, Class> classes_;
    std::map<std::string, Enum> enums_;
    Properties none_;
};

} // namespace ledge::detail::tiled
