// What PlatformerPaths is made of.
//
// Places lie in evenly spaced columns. A surface is a chain of them that the character can walk, or
// climb, along both ways. A link leads from one surface to another.
#pragma once

#include "base/flat_map.hpp"
#include "route/terrain.hpp"

namespace ledge::detail {

using PlaceNumber = std::uint32_t;
inline constexpr std::uint32_t no_number = ~std::uint32_t{0};

/// What paths are asked for.
struct SideBrief {
    PlatformerSettings settings;
    PathOptions options;
    Box area;
    Box view;           ///< The area, and as far beyond as a move may go.
    double left = 0;    ///< The x of column 0.
    double spacing = 0; ///< Between columns, and between the rungs of a ladder.
    int columns = 0;

    [[nodiscard]] Box box_at(Vec2 feet) const {
        return {feet.x - settings.width / 2, feet.y - settings.height, settings.width,
                settings.height};
    }
    [[nodiscard]] double x_of(int column) const { return left + column * spacing; }
    /// The nearest, which may be a little outside the range.
    [[nodiscard]] int column_at(double x) const;
    /// How high its jumps take it, one after another.
    [[nodiscard]] double rise() const {
        return settings.jump_height / settings.gravity_scale * (1 + settings.extra_jumps);
    }
};

/// How a manoeuvre went.
struct Outcome {
    Box swept; ///< Round all that had a say in it.
    Vec2 end;
    int ticks = 0;
    bool safe = false; ///< It ended at rest, and met nothing that is to be avoided.
    bool on_ladder = false;
};

struct Place {
    bool on_ladder = false;
    std::uint32_t surface = no_number;
    PlaceNumber previous = no_number; ///< On its surface: to the left, or above.
    PlaceNumber next = no_number;
    std::uint32_t first_link = 0;
    double friction = 1; ///< The least on its surface.
};

struct Link {
    PlaceNumber from = 0;
    PlaceNumber to = 0;
    double seconds = 0;
    Manoeuvre manoeuvre;
};

/// One step of a way through the graph.
struct Hop {
    PlaceNumber to = 0;
    std::uint32_t link = no_number; ///< None along a surface.
};

struct SideGraph {
    SideGraph(const SideBrief& asked, Terrain ground) : brief(asked), terrain(std::move(ground)) {}

    /// The places in a column, from top to bottom. Any column may be asked for.
    [[nodiscard]] std::pair<PlaceNumber, PlaceNumber> column(int index) const;
    /// Those of them that are between two heights, or within a pixel of that.
    [[nodiscard]] std::pair<PlaceNumber, PlaceNumber> column(int index, double top,
                                                             double bottom) const;

    /// The place that a character with its feet here is standing at, or holding.
    [[nodiscard]] PlaceNumber place_at(Vec2 point, bool on_ladder) const;
    /// The place that any point stands for.
    [[nodiscard]] PlaceNumber place_for(Vec2 point) const;

    [[nodiscard]] double seconds_along(PlaceNumber from, PlaceNumber to) const;
    /// The quickest. It takes the link `shunned` only if it must.
    [[nodiscard]] std::optional<std::vector<Hop>> way(PlaceNumber from, PlaceNumber to,
                                                      std::uint32_t shunned = no_number) const;

    SideBrief brief;
    Terrain terrain;
    std::vector<Vec2> feet;
    std::vector<Place> places; ///< And one more, to end the last one's links.
    std::vector<PlaceNumber> column_starts;
    std::vector<Link> links; ///< In order of `from`.
    /// Most of its memory, which a copy shares.
    std::shared_ptr<FlatMap<Outcome>> outcomes = std::make_shared<FlatMap<Outcome>>();
};

class Trials;

/// These three fill in a graph, in this order.
void find_places(SideGraph& graph, Trials& trials);
void join_surfaces(SideGraph& graph, Trials& trials);
void link_surfaces(SideGraph& graph, Trials& trials);

} // namespace ledge::detail
