// Makes JSON, on one line. Numbers read back exactly, and whole ones have no decimal point.
#pragma once

#include <ledge/geometry/box.hpp>

#include <concepts>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ledge::app {

/// One value, already written.
class Json {
public:
    using Member = std::pair<std::string_view, Json>;

    Json() = default; ///< Null.
    Json(bool truth);
    Json(double number);
    template <std::integral Whole>
    Json(Whole number) : text_(std::to_string(number)) {}
    /// Control characters are escaped, and bytes that are not UTF-8 become U+FFFD.
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}
    Json(Vec2 point) : Json(numbers({point.x, point.y})) {}
    Json(const Box& box) : Json(numbers({box.x, box.y, box.w, box.h})) {}

    [[nodiscard]] static Json object(const std::vector<Member>& members);
    /// With no spaces between them.
    [[nodiscard]] static Json numbers(std::initializer_list<double> values);

    /// Of what `make` gives for each item.
    template <class Items, class Make>
    [[nodiscard]] static Json list(const Items& items, const Make& make) {
        std::vector<Json> values;
        values.reserve(std::size(items));
        for (const auto& item : items) values.emplace_back(make(item));
        return array(values);
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    class Writer;
    [[nodiscard]] static Json array(std::span<const Json> values);

    std::string text_ = "null";
};

} // namespace ledge::app
