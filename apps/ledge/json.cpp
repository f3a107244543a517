#include "json.hpp"

#include "map/text.hpp"

#include <fmt/format.h>
#include <rapidjson/writer.h>

#include <cmath>

namespace ledge::app {

/// RapidJSON's writer, with a space after its commas and colons where one is asked for.
class Json::Writer {
public:
    // NOLINTBEGIN(readability-identifier-naming): RapidJSON calls these names
    using Ch = char;
    void Put(char c) {
        text_ += c;
        if (std::exchange(spaced_, false) && (c == ',' || c == ':')) text_ += ' ';
    }
    static void Flush() {}
    // NOLINTEND(readability-identifier-naming)

    [[nodiscard]] rapidjson::Writer<Writer>& next(bool spaced = true) {
        spaced_ = spaced;
        return writer_;
    }

    void add(const Json& value, bool spaced = true) {
        next(spaced).RawValue(value.text_.data(), value.text_.size(), rapidjson::kObjectType);
    }

    void add_string(std::string_view text) {
        next().String(text.empty() ? "" : text.data(),
                      static_cast<rapidjson::SizeType>(text.size()));
    }

    [[nodiscard]] Json result() {
        Json value;
        value.text_ = std::move(text_);
        return value;
    }

private:
    std::string text_;
    bool spaced_ = false;
    rapidjson::Writer<Writer> writer_{*this};
};

Json::Json(bool truth) : text_(fmt::to_string(truth)) {}

Json::Json(double number) {
    if (std::isfinite(number)) text_ = fmt::to_string(number + 0.0);
}

Json::Json(std::string_view text) {
    Writer writer;
    writer.add_string(text);
    // JSON lets some controls stand that a terminal would obey.
    text_ = detail::escape_controls(
        writer.result().text_, [](std::optional<char32_t> code, std::string_view /*bytes*/) {
            return fmt::format("\\u{:04x}", static_cast<unsigned>(code.value_or(0xfffd)));
        });
}

Json Json::object(const std::vector<Member>& members) {
    Writer writer;
    writer.next().StartObject();
    for (const auto& [key, value] : members) {
        writer.add_string(key);
        writer.add(value);
    }
    writer.next().EndObject();
    return writer.result();
}

Json Json::numbers(std::initializer_list<double> values) {
    Writer writer;
    writer.next().StartArray();
    for (const double value : values) writer.add(value, false);
    writer.next().EndArray();
    return writer.result();
}

Json Json::array(std::span<const Json> values) {
    Writer writer;
    writer.next().StartArray();
    for (const Json& value : values) writer.add(value);
    writer.next().EndArray();
    return writer.result();
}

} // namespace ledge::app
