// The parts of a world, as an archive is shown them. Each checks what it loads.
#pragma once

#include "base/access.hpp"
#include "collision/storage/world_state.hpp"

#include <ledge/collision/state.hpp>
#include <ledge/collision/world.hpp>

namespace ledge::detail {

/// Null unless the archive is there to apply it.
inline const Relocation* relocation_of(Archive& archive) {
    return Access::data(archive)->relocation;
}

inline bool is_saving(Archive& archive) {
    return Access::data(archive)->kind == ArchiveJob::Kind::save;
}

/// Puts bytes before the values of the save that is being written, unless some are there already.
void set_preface(Archive& archive, const std::string& preface);
/// A job that reads those bytes of a save, and no others.
[[nodiscard]] ArchiveJob loading_preface(std::string_view bytes);

/// Shows a value that is not kept anywhere. Returns it or, when loading, what was read.
template <class Value>
Value passed(Archive& archive, Value value) {
    archive(value);
    return value;
}

/// A motion or a shape's position.
void visit_offset(Archive& archive, Point& offset);
void visit_surface(Archive& archive, Surface& surface);
/// It is not null, unless it is being loaded.
void visit_outline(Archive& archive, std::shared_ptr<const ShapeData>& shape);
/// Its filter's test cannot be written, so it is loaded only into a body that has one.
void visit_body(Archive& archive, Body& body);

/// A save holds the hash of its cells and shapes, and is refused for a world that has others.
void visit_baseline(Archive& archive, const WorldState& base);

/// Each writes how the world differs from `base`, or reads that into a copy of `base`.
void visit_grids(Archive& archive, World& world, const WorldState& base);
void visit_shapes(Archive& archive, WorldState& world, const WorldState& base);

} // namespace ledge::detail
