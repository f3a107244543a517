#include "check/region/columns.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace ledge::detail::region {
namespace {

constexpr double beyond_all = 4 * max_coordinate;

struct Stretch {
    std::uint32_t column = 0;
    bool has_floor = false;
    double top = 0;
    double bottom = 0;
};

bool is_one_way(const Blocker& blocker) {
    return blocker.kind == Blocker::Kind::leftward || blocker.kind == Blocker::Kind::rightward;
}

/// Those between the two ends that are whole multiples of `step`, or of a wider one if they would
/// be many.
void add_lines_between(std::vector<double>& lines, double from, double to, double step) {
    constexpr double most = 256;
    while (to - from > most * step) step *= 2;
    const double first = std::floor(from / step) + 1;
    for (int i = 0; (first + i) * step < to; ++i) lines.push_back((first + i) * step);
}

std::vector<double> lines_of(const Layout& layout, double widest, double slanted) {
    const Box& extent = layout.extent;
    std::vector<double> lines{extent.x, extent.right()};
    const auto add = [&](const Band& band) {
        const Box box = band.bounds();
        const double left = std::clamp(box.x, extent.x, extent.right());
        const double right = std::clamp(box.right(), extent.x, extent.right());
        lines.insert(lines.end(), {left, right});
        if (band.sweep.x != 0 && band.sweep.y != 0) add_lines_between(lines, left, right, slanted);
    };
    for (const Blocker& blocker : layout.blockers) add(blocker.band);
    for (const Zone& zone : layout.zones) add(zone.band);
    const auto tidy = [&] {
        std::ranges::sort(lines);
        lines.erase(std::ranges::unique(lines).begin(), lines.end());
    };
    tidy();
    for (std::size_t i = lines.size() - 1; i > 0; --i)
        if (lines[i] - lines[i - 1] > widest)
            add_lines_between(lines, lines[i - 1], lines[i], widest);
    tidy();
    return lines;
}

/// The lines at a band's left and right ends.
std::pair<std::uint32_t, std::uint32_t> ends_of(const std::vector<double>& lines,
                                                const Band& band) {
    const auto line_at = [&](double x) {
        const auto found = std::ranges::lower_bound(lines, std::min(x, lines.back()));
        return static_cast<std::uint32_t>(found - lines.begin());
    };
    const Box box = band.bounds();
    return {line_at(box.x), line_at(box.right())};
}

/// What is blocked for every x in a column, in order.
std::vector<Stretch> blocked_in(Columns& columns, const Layout& layout,
                                const std::vector<bool>& facts) {
    std::vector<Stretch> blocked;
    for (const Blocker& blocker : layout.blockers) {
        if (blocker.gone != no_fact && facts[blocker.gone]) continue;
        const Band& band = blocker.band;
        const auto [first, last] = ends_of(columns.lines, band);
        if (is_one_way(blocker)) {
            const bool rightward = blocker.kind == Blocker::Kind::rightward;
            columns.one_ways.push_back(
                {rightward ? first : last, rightward, band.box.y, band.box.bottom()});
            continue;
        }
        for (std::uint32_t column = first; column < last; ++column) {
            const auto left = band.heights_at(columns.lines[column]);
            const auto right = band.heights_at(columns.lines[column + 1]);
            const Stretch stretch{column, blocker.kind == Blocker::Kind::floor,
                                  std::max(left.first, right.first),
                                  std::min(left.second, right.second)};
            if (stretch.top < stretch.bottom) blocked.push_back(stretch);
        }
    }
    std::ranges::sort(columns.one_ways);
    // Of a floor and a hazard that are level, the floor counts.
    std::ranges::sort(blocked, [](const Stretch& a, const Stretch& b) {
        return std::tie(a.column, a.top, b.has_floor) < std::tie(b.column, b.top, a.has_floor);
    });
    return blocked;
}

void add_spans(Columns& columns, const std::vector<Stretch>& blocked, double lowest) {
    auto next = blocked.begin();
    for (std::uint32_t column = 0; column + 1 < columns.lines.size(); ++column) {
        columns.first_span.push_back(static_cast<std::uint32_t>(columns.spans.size()));
        double top = -beyond_all;
        const auto add = [&](double bottom, bool has_floor) {
            // Nothing is free beyond the end of the range.
            if (top < std::min(bottom, lowest) && bottom > -max_coordinate + 1 &&
                top < max_coordinate)
                columns.spans.push_back(
                    {column, top, std::min(bottom, lowest), has_floor && bottom <= lowest});
        };
        for (; next != blocked.end() && next->column == column; ++next) {
            add(next->top, next->has_floor);
            top = std::max(top, next->bottom);
        }
        add(beyond_all, false);
    }
    columns.first_span.push_back(static_cast<std::uint32_t>(columns.spans.size()));
}

/// A part covers all that its zone does for any x in the column.
void add_parts(Columns& columns, const Layout& layout) {
    for (std::uint32_t zone = 0; zone < layout.zones.size(); ++zone) {
        const Band& band = layout.zones[zone].band;
        auto [first, last] = ends_of(columns.lines, band);
        // The outermost columns stand for all that lies beyond them.
        if (first == last && first > 0) --first;
        if (first == last) ++last;
        for (std::uint32_t column = first; column < last; ++column) {
            const auto left = band.heights_at(columns.lines[column]);
            const auto right = band.heights_at(columns.lines[column + 1]);
            const double top = std::min(left.first, right.first);
            const double bottom = std::max(left.second, right.second);
            const std::span<const Span> spans = columns.spans_in(column);
            for (auto span = std::ranges::lower_bound(spans, top, {}, &Span::bottom);
                 span != spans.end() && span->top <= bottom; ++span)
                columns.parts.push_back({columns.number_of(*span), zone, std::max(top, span->top),
                                         std::min(bottom, span->bottom)});
        }
    }
    std::ranges::sort(columns.parts, [](const ZonePart& a, const ZonePart& b) {
        return std::tie(a.span, b.bottom, a.zone) < std::tie(b.span, a.bottom, b.zone);
    });
    columns.first_part.assign(columns.spans.size() + 1, 0);
    for (const ZonePart& part : columns.parts) ++columns.first_part[part.span + 1];
    std::partial_sum(columns.first_part.begin(), columns.first_part.end(),
                     columns.first_part.begin());
}

} // namespace

std::optional<Columns> Columns::make(const Layout& layout, const std::vector<bool>& facts,
                                     double widest, double slanted, std::size_t most) {
    Columns columns{lines_of(layout, widest, slanted)};
    std::size_t size = columns.lines.size();
    const auto count = [&](const Band& band) {
        const auto [first, last] = ends_of(columns.lines, band);
        size += last - first;
    };
    for (const Blocker& blocker : layout.blockers) count(blocker.band);
    for (const Zone& zone : layout.zones) count(zone.band);
    if (size > most) return std::nullopt;
    add_spans(columns, blocked_in(columns, layout, facts), layout.pit.value_or(beyond_all));
    add_parts(columns, layout);
    return columns;
}

} // namespace ledge::detail::region
