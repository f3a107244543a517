#include "json.hpp"

#include "common.hpp"

#include <fmt/core.h>

#include <cmath>

namespace ledge::app {

std::string json(double number) {
    return std::isfinite(number) ? fmt::format("{}", number + 0.0) : "null";
}

std::string json(Vec2 point) {
    return fmt::format("[{},{}]", json(point.x), json(point.y));
}

std::string json(const Box& box) {
    return fmt::format("[{},{},{},{}]", json(box.x), json(box.y), json(box.w), json(box.h));
}

std::string json_string(std::string_view text) {
    std::string out = "\"";
    while (!text.empty()) {
        const auto first = static_cast<unsigned char>(text.front());
        std::size_t length = printable_length(text);
        if (length > 0) {
            out.append(first == '"' || first == '\\' ? "\\" : "").append(text.substr(0, length));
        } else if (first == 0xc2 && text.size() > 1 && (text[1] & 0xe0) == 0x80) {
            out += fmt::format("\\u{:04x}", static_cast<unsigned char>(text[1]));
            length = 2;
        } else {
            out += fmt::format("\\u{:04x}", first < 0x80 ? first : 0xfffd);
            length = 1;
        }
        text.remove_prefix(length);
    }
    return out + '"';
}

} // namespace ledge::app
