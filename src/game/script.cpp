#include "game/script_text.hpp"
#include "map/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace ledge {
namespace detail {
namespace {

struct Button {
    std::string_view name;
    bool GameInput::* held;
};

constexpr std::array<Button, 6> buttons{{{"left", &GameInput::left},
                                         {"right", &GameInput::right},
                                         {"up", &GameInput::up},
                                         {"down", &GameInput::down},
                                         {"jump", &GameInput::jump},
                                         {"dash", &GameInput::dash}}};

constexpr std::string_view stick_word = "stick=";

std::optional<Vec2> read_stick(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const std::optional<double> x = parse_number(text.substr(0, comma));
    const std::optional<double> y = parse_number(text.substr(comma + 1));
    if (!x || !y || std::fabs(*x) > 1 || std::fabs(*y) > 1) return std::nullopt;
    return Vec2{*x, *y};
}

constexpr std::string_view own_word = "button";

std::optional<std::uint32_t> read_own_button(std::string_view word) {
    const std::optional<std::int64_t> bit =
        word.starts_with(own_word) ? read_count(word.substr(own_word.size())) : std::nullopt;
    return bit && *bit < 32 ? std::optional(1U << static_cast<unsigned>(*bit)) : std::nullopt;
}

} // namespace

std::optional<TextLine> TextLines::next() {
    while (!rest_.empty()) {
        const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
        rest_.remove_prefix(line.size());
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
        ++number_;
        const std::string_view text = trim(line);
        if (!text.empty() && !text.starts_with('#')) return TextLine{number_, text};
    }
    return std::nullopt;
}

std::string_view take_word(std::string_view& line) {
    line = trim(line);
    const std::string_view word = line.substr(0, line.find_first_of(" \t#"));
    line.remove_prefix(word.size());
    return word;
}

std::optional<std::int64_t> read_count(std::string_view word) {
    const std::string digits(word);
    const char* end = digits.data() + digits.size();
    std::int64_t count = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, count);
    if (error != std::errc{} || stop != end || count < 0) return std::nullopt;
    return count;
}

Result<ScriptRun> read_run(std::string_view line) {
    const std::string_view count = take_word(line);
    ScriptRun run{read_count(count).value_or(-1), {}};
    if (run.ticks < 0 || run.ticks > longest_run) {
        return Diagnostic{.message = "a line starts with a count of ticks, from 0 to 1000000000, "
                                     "not with " +
                                     quote(count)};
    }
    for (std::string word; !(word = fold_case(take_word(line))).empty();) {
        if (word.starts_with("stick")) {
            const std::optional<Vec2> stick = word.starts_with(stick_word)
                                                  ? read_stick(word.substr(stick_word.size()))
                                                  : std::nullopt;
            if (!stick) {
                return Diagnostic{.message =
                                      "a stick is written stick=X,Y, each from -1 to 1, not " +
                                      quote(word)};
            }
            run.input.stick = *stick;
            continue;
        }
        if (const std::optional<std::uint32_t> own = read_own_button(word)) {
            run.input.buttons |= *own;
            continue;
        }
        const auto button = std::ranges::find(buttons, word, &Button::name);
        if (button == buttons.end()) {
            return Diagnostic{
                .message = "there is no button " + quote(word) +
                           "; they are left, right, up, down, jump, dash, and button0 to button31"};
        }
        run.input.*button->held = true;
    }
    return run;
}

std::string write_run(const ScriptRun& run) {
    std::string line = std::to_string(run.ticks);
    for (const Button& button : buttons) {
        if (run.input.*button.held) line.append(" ").append(button.name);
    }
    for (unsigned bit = 0; bit < 32; ++bit)
        if ((run.input.buttons >> bit & 1U) != 0) line += fmt::format(" {}{}", own_word, bit);
    const Vec2 stick = run.input.stick;
    if (stick != Vec2{}) line += fmt::format(" {}{},{}", stick_word, stick.x, stick.y);
    return line;
}

} // namespace detail

Result<std::vector<ScriptRun>> read_script(std::string_view text, const std::string& file) {
    std::string recoded(text);
    if (detail::recode_to_utf8(recoded) == detail::Recoding::broken)
        return Diagnostic{file, 0, "this is not text; save it as UTF-8"};
    std::vector<ScriptRun> runs;
    detail::TextLines lines(recoded);
    while (const std::optional<detail::TextLine> line = lines.next()) {
        const Result<ScriptRun> run = detail::read_run(line->text);
        if (!run) return Diagnostic{file, line->number, run.error().message};
        runs.push_back(*run);
    }
    return runs;
}

} // namespace ledge
