// The lines of a script, which a replay has too.
#pragma once

#include <ledge/game/script.hpp>

namespace ledge::detail {

inline constexpr std::int64_t longest_run = 1'000'000'000;

struct TextLine {
    int number = 0;
    std::string_view text; ///< Trimmed, and never empty. A comment at its end is still there.
};

/// Goes through UTF-8 text, past blank lines and those that are only a comment.
class TextLines {
public:
    explicit TextLines(std::string_view text) : rest_(text) {}

    [[nodiscard]] std::optional<TextLine> next();

private:
    std::string_view rest_;
    int number_ = 0;
};

/// Takes the first word off a line. Empty if there is none before a comment.
std::string_view take_word(std::string_view& line);

/// Digits, and nothing else.
[[nodiscard]] std::optional<std::int64_t> read_count(std::string_view word);

/// An error has only its message.
[[nodiscard]] Result<ScriptRun> read_run(std::string_view line);
[[nodiscard]] std::string write_run(const ScriptRun& run);

} // namespace ledge::detail
