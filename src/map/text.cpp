#include "map/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <locale>
#include <sstream>

namespace ledge::detail {
namespace {

void append_utf8(std::string& out, char32_t code) {
    if (code < 0x80) {
        out += static_cast<char>(code);
        return;
    }
    const int tail = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    out += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
    for (int i = tail - 1; i >= 0; --i) out += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

bool is_scalar_value(char32_t code) {
    return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

/// Takes one character off the front. If that is not UTF-8, takes one byte and returns nothing.
std::optional<char32_t> take_utf8(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    if (lead < 0xC2 || lead > 0xF4) return std::nullopt;
    const std::size_t tail =
        1 + static_cast<std::size_t>(lead >= 0xE0) + static_cast<std::size_t>(lead >= 0xF0);
    if (text.size() < tail) return std::nullopt;
    char32_t code = lead & (0x3FU >> tail);
    for (const char c : text.substr(0, tail)) {
        if ((c & 0xC0) != 0x80) return std::nullopt;
        code = code << 6 | (c & 0x3F);
    }
    constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
    if (code < least[tail] || !is_scalar_value(code)) return std::nullopt;
    text.remove_prefix(tail);
    return code;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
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

struct WideEncoding {
    std::size_t unit = 0; ///< Bytes.
    bool big_endian = false;

    [[nodiscard]] char32_t at(std::string_view bytes, std::size_t offset) const {
        char32_t value = 0;
        for (std::size_t i = 0; i < unit; ++i) {
            const std::size_t index = offset + (big_endian ? i : unit - 1 - i);
            value = value << 8 | static_cast<unsigned char>(bytes[index]);
        }
        return value;
    }
};

/// XML and JSON both open with a byte-order mark or an ASCII character.
std::optional<WideEncoding> wide_encoding_of(std::string_view bytes) {
    if (bytes.size() < 4) return std::nullopt;
    for (const WideEncoding encoding : {WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
        const char32_t first = encoding.at(bytes, 0);
        if (first == 0xFEFF || (first > 0 && first < 0x80)) return encoding;
    }
    return std::nullopt;
}

std::optional<std::string> from_wide(std::string_view bytes, WideEncoding encoding) {
    if (bytes.size() % encoding.unit != 0) return std::nullopt;
    std::string out;
    out.reserve(bytes.size() / encoding.unit);
    for (std::size_t i = 0; i < bytes.size(); i += encoding.unit) {
        char32_t code = encoding.at(bytes, i);
        if (encoding.unit == 2 && code >> 10 == 0xD800 >> 10 && i + 2 < bytes.size()) {
            i += 2;
            const char32_t low = encoding.at(bytes, i);
            if (low >> 10 != 0xDC00 >> 10) return std::nullopt;
            code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
        }
        if (!is_scalar_value(code)) return std::nullopt;
        append_utf8(out, code);
    }
    return out;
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

/// Up to 15 digits and a power of ten are both exact, so their quotient is correctly rounded.
std::optional<double> parse_short_decimal(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative) text.remove_prefix(1);
    if (text.empty() || text.size() > 15 || !is_digit(text.front())) return std::nullopt;
    double digits = 0;
    double divisor = 1;
    bool after_point = false;
    for (const char c : text) {
        if (c == '.' && !after_point) {
            after_point = true;
            continue;
        }
        if (!is_digit(c)) return std::nullopt;
        digits = digits * 10 + (c - '0');
        if (after_point) divisor *= 10;
    }
    return negative ? 0 - digits / divisor : digits / divisor;
}

} // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    if (const auto value = parse_short_decimal(text)) return value;
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return std::nullopt;
    // Not from_chars: Apple's and Emscripten's libraries lack it for doubles.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    if (!(stream >> value) || !stream.eof() || !std::isfinite(value)) return std::nullopt;
    return value;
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

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 400;
    constexpr std::string_view hex = "0123456789abcdef";
    std::string out = "\"";
    while (!text.empty() && out.size() < longest) {
        const char32_t code = take_utf8(text).value_or(0xFFFD);
        if (code < 0x20 || (code >= 0x7F && code < 0xA0))
            out.append("\\x").append({hex[code >> 4], hex[code & 15]});
        else
            append_utf8(out, code);
    }
    return out + (text.empty() ? "\"" : "...\"");
}

std::string fold_case(std::string_view text) {
    std::string out;
    while (!text.empty()) append_utf8(out, lower_case(take_utf8(text).value_or(0xFFFD)));
    return out;
}

Recoding recode_to_utf8(std::string& bytes) {
    if (const auto encoding = wide_encoding_of(bytes)) {
        auto text = from_wide(bytes, *encoding);
        if (!text) return Recoding::broken;
        bytes = std::move(*text);
    }
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t marks = 0;
    while (std::string_view(bytes).substr(marks).starts_with(mark)) marks += mark.size();
    bytes.erase(0, marks);
    if (is_utf8(bytes)) return Recoding::exact;
    bytes = from_windows_1252(bytes);
    return Recoding::guessed_windows_1252;
}

} // namespace ledge::detail
