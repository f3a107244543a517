#include "map/csv.hpp"

#include "map/text.hpp"

namespace ledge::detail {
namespace {

/// Reads the number at `at` and all that separates it from the next.
std::optional<Gid> take_cell(std::string_view text, std::size_t& at) {
    const bool negative = text[at] == '-';
    const std::size_t first = at + static_cast<std::size_t>(negative);
    std::uint64_t value = 0;
    for (at = first; at < text.size() && is_digit(text[at]) && value >> 32 == 0; ++at)
        value = value * 10 + static_cast<std::uint64_t>(text[at] - '0');
    if (at == first || value > (negative ? 0x8000'0000 : 0xFFFF'FFFF)) return std::nullopt;

    bool separated = false;
    for (; at < text.size() && is_space(text[at]); ++at) separated |= text[at] == '\n';
    if (at < text.size() && text[at] == ',') {
        separated = true;
        for (++at; at < text.size() && is_space(text[at]);) ++at;
    }
    if (!separated && at < text.size()) return std::nullopt;
    return static_cast<Gid>(negative ? 0 - value : value);
}

} // namespace

CsvCells read_csv(std::string_view text, std::span<Gid> cells) {
    std::size_t count = 0;
    std::size_t at = 0;
    while (at < text.size() && is_space(text[at])) ++at;
    while (at < text.size()) {
        const std::size_t start = at;
        const auto gid = take_cell(text, at);
        if (!gid) return {count, start};
        if (count < cells.size()) cells[count] = *gid;
        ++count;
    }
    return {count, std::nullopt};
}

} // namespace ledge::detail
