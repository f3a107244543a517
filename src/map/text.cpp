#include "map/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace ledge::detail {
namespace {

using Utf8 = rapidjson::UTF8<>;

constexpr char32_t replacement_character = 0xFFFD;

/// A string, as RapidJSON's encoders want one.
struct StringSink {
    using Ch = char;
    std::string& text;

    // NOLINTNEXTLINE(readability-identifier-naming): RapidJSON chooses the name
    void Put(char c) const { text += c; }
};

void append_utf8(std::string& out, char32_t code) {
    StringSink sink{out};
    Utf8::Encode(sink, code);
}

/// Takes one character off the front. If that is not UTF-8, takes one byte and returns nothing.
std::optional<char32_t> take_utf8(std::string_view& text) {
    rapidjson::MemoryStream bytes(std::to_address(text.begin()), text.size());
    unsigned code = 0;
    const bool valid = Utf8::Decode(bytes, &code);
    text.remove_prefix(valid ? bytes.Tell() : 1);
    return valid ? std::optional<char32_t>(code) : std::nullopt;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        // Decoding the ASCII too would take longer than parsing the file.
        std::array<std::uint64_t, 4> words{};
        if (text.size() >= sizeof words) {
            std::memcpy(words.data(), text.data(), sizeof words);
            if (((words[0] | words[1] | words[2] | words[3]) & 0x8080'8080'8080'8080) == 0) {
                text.remove_prefix(sizeof words);
                continue;
            }
        }
        if (!take_utf8(text)) return false;
    }
    return true;
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u16string_view high =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(high.size() == 32);
    std::string out;
    for (const char c : bytes) {
        const auto byte = static_cast<unsigned char>(c);
        append_utf8(out, byte >= 0x80 && byte < 0xA0 ? high[byte - 0x80U] : char16_t{byte});
    }
    return out;
}

/// Turns UTF-16 or UTF-32 into UTF-8, and leaves all else. False if it is damaged.
bool narrow(std::string& bytes) {
    rapidjson::MemoryStream source(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> wide(source);
    if (wide.GetType() == rapidjson::kUTF8) return true;
    std::string text;
    StringSink sink{text};
    // Past the end, the stream gives zeros.
    while (wide.Peek() != 0 || source.Tell() < bytes.size()) {
        if (!rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, Utf8>::Transcode(wide, sink))
            return false;
    }
    const bool whole = bytes.size() % 2 == 0 && is_utf8(text);
    bytes = std::move(text);
    return whole;
}

char32_t lower_case(char32_t c) {
    const auto in = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
    if (in(U'A', U'Z') || in(U'À', U'Ö') || in(U'Ø', U'Þ') || in(U'Α', U'Ω') || in(U'А', U'Я'))
        return c + 32;
    if (in(U'Ѐ', U'Џ')) return c + 80;
    // In these blocks each capital is followed by its small letter.
    if (in(U'Ā', U'ķ') || in(U'Ŋ', U'ŷ')) return c | 1;
    if (in(U'Ĺ', U'ň') || in(U'Ź', U'ž')) return c + (c & 1);
    return c;
}

} // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    // Not std::from_chars: Apple's and Emscripten's libraries lack it for doubles.
    const char* end = std::to_address(text.end());
    double value = 0;
    if (text.empty() ||
        fast_float::from_chars(std::to_address(text.begin()), end, value).ptr != end ||
        !std::isfinite(value))
        return std::nullopt;
    return value + 0.0;
}

std::optional<Color> parse_color(std::string_view text) {
    text = trim(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    if (text.size() != 3 && text.size() != 6 && text.size() != 8) return std::nullopt;
    std::uint32_t bits = 0;
    const char* end = std::to_address(text.end());
    if (std::from_chars(std::to_address(text.begin()), end, bits, 16).ptr != end)
        return std::nullopt;
    if (text.size() == 3) bits = ((bits & 0xF00) << 8 | (bits & 0xF0) << 4 | (bits & 0xF)) * 0x11;
    if (text.size() != 8) bits |= 0xFF00'0000;
    const auto byte = [bits](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Color{byte(16), byte(8), byte(0), byte(24)};
}

std::string escape_controls(std::string_view text, const Escape& escape) {
    std::string out;
    while (!text.empty()) {
        const std::string_view before = text;
        const std::optional<char32_t> code = take_utf8(text);
        const std::string_view bytes = before.substr(0, before.size() - text.size());
        if (code && *code >= 0x20 && (*code < 0x7F || *code >= 0xA0))
            out += bytes;
        else
            out += escape(code, bytes);
    }
    return out;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 400;
    std::string_view rest = text;
    while (!rest.empty() && text.size() - rest.size() + 1 < longest) take_utf8(rest);
    text.remove_suffix(rest.size());
    const auto escape = [](std::optional<char32_t> code, std::string_view /*bytes*/) {
        return code ? fmt::format("\\x{:02x}", std::uint32_t{*code}) : "\uFFFD";
    };
    return '"' + escape_controls(text, escape) + (rest.empty() ? "\"" : "...\"");
}

std::string fold_case(std::string_view text) {
    std::string out;
    while (!text.empty())
        append_utf8(out, lower_case(take_utf8(text).value_or(replacement_character)));
    return out;
}

std::string as_utf8(std::string_view text) {
    return is_utf8(text) ? std::string(text) : from_windows_1252(text);
}

Recoding recode_to_utf8(std::string& bytes) {
    if (!narrow(bytes)) return Recoding::broken;
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t marks = 0;
    while (std::string_view(bytes).substr(marks).starts_with(mark)) marks += mark.size();
    bytes.erase(0, marks);
    if (is_utf8(bytes)) return Recoding::exact;
    bytes = from_windows_1252(bytes);
    return Recoding::guessed_windows_1252;
}

} // namespace ledge::detail
