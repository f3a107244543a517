#include "map/text.hpp"

#include <ledge/map/color.hpp>

#include <charconv>

namespace ledge {

std::optional<MapColor> MapColor::parse(std::string_view text) {
    text = detail::trim(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    if (text.size() != 3 && text.size() != 6 && text.size() != 8) return std::nullopt;
    std::uint32_t bits = 0;
    const char* end = std::to_address(text.end());
    if (std::from_chars(std::to_address(text.begin()), end, bits, 16).ptr != end)
        return std::nullopt;
    if (text.size() == 3) bits = ((bits & 0xF00) << 8 | (bits & 0xF0) << 4 | (bits & 0xF)) * 0x11;
    if (text.size() != 8) bits |= 0xFF00'0000;
    const auto byte = [bits](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return MapColor{byte(16), byte(8), byte(0), byte(24)};
}

} // namespace ledge
