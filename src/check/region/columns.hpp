// The free places of a layout, cut into upright strips.
#pragma once

#include "check/region/plan.hpp"

namespace ledge::detail::region {

/// A stretch of one column, within which nothing surely blocks.
struct Span {
    std::uint32_t column = 0;
    double top = 0;
    double bottom = 0;
    bool has_floor = false;
};

/// What lies of a zone in one span.
struct ZonePart {
    std::uint32_t span = 0;
    std::uint32_t zone = 0;
    double top = 0;
    double bottom = 0;
};

/// A stretch of the line between two columns that cannot be crossed one way.
struct OneWay {
    std::uint32_t line = 0;
    bool rightward = false;
    double top = 0;
    double bottom = 0;

    auto operator<=>(const OneWay&) const = default;
};

struct Columns {
    /// No column is wider than `widest`, where there is anything in it. Nothing if there would be
    /// over `most` spans and parts.
    [[nodiscard]] static std::optional<Columns> make(const Layout& layout,
                                                     const std::vector<bool>& facts, double widest,
                                                     double slanted, std::size_t most);

    [[nodiscard]] std::span<const Span> spans_in(std::size_t column) const {
        return std::span(spans).subspan(first_span[column],
                                        first_span[column + 1] - first_span[column]);
    }
    [[nodiscard]] std::span<const ZonePart> parts_in(std::size_t span) const {
        return std::span(parts).subspan(first_part[span], first_part[span + 1] - first_part[span]);
    }
    [[nodiscard]] std::uint32_t number_of(const Span& span) const {
        return static_cast<std::uint32_t>(&span - spans.data());
    }

    std::vector<double> lines;    ///< Column i lies between lines i and i + 1.
    std::vector<Span> spans;      ///< By column, from the top down.
    std::vector<ZonePart> parts;  ///< By span, with the lowest bottom first.
    std::vector<OneWay> one_ways; ///< In order.
    std::vector<std::uint32_t> first_span;
    std::vector<std::uint32_t> first_part;
};

} // namespace ledge::detail::region
