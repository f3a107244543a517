// Text as files have it: encodings, and numbers that mean the same in every locale.
#pragma once

#include <ledge/base/color.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace ledge::detail {

constexpr bool is_space(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

[[nodiscard]] std::string_view trim(std::string_view text);

/// A finite decimal number, with nothing but space around it.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

/// "#rgb", "#rrggbb" or "#aarrggbb", with or without the "#".
[[nodiscard]] std::optional<Color> parse_color(std::string_view text);

/// Spells out a control character or, given no `code`, a byte that is not UTF-8.
using Escape = std::function<std::string(std::optional<char32_t> code, std::string_view bytes)>;

[[nodiscard]] std::string escape_controls(std::string_view text, const Escape& escape);

/// For a message: in quotes, with control characters escaped, and shortened if it is very long.
[[nodiscard]] std::string quote(std::string_view text);

/// Lower case for Latin, Greek and Cyrillic letters, to compare file names.
[[nodiscard]] std::string fold_case(std::string_view text);

/// The text itself if it is UTF-8, else what it says in Windows-1252.
[[nodiscard]] std::string as_utf8(std::string_view text);

enum class Recoding : std::uint8_t { exact, guessed_windows_1252, broken };

/// Turns UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, into UTF-8 without one.
[[nodiscard]] Recoding recode_to_utf8(std::string& bytes);

} // namespace ledge::detail
