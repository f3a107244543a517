// Writes the values of JSON. Numbers read back exactly, and whole ones have no decimal point.
#pragma once

#include <ledge/geometry/box.hpp>

#include <string>
#include <string_view>

namespace ledge::app {

[[nodiscard]] std::string json(double number);
[[nodiscard]] std::string json(Vec2 point);
[[nodiscard]] std::string json(const Box& box);

/// Control characters are escaped, and bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);

/// Each item as `write` gives it, between brackets.
template <class Items, class Write>
[[nodiscard]] std::string json_list(const Items& items, const Write& write) {
    std::string out = "[";
    for (const auto& item : items) out.append(out.size() > 1 ? ", " : "").append(write(item));
    return out + "]";
}

} // namespace ledge::app
