#include "map/text.hpp"

#include <ledge/game/script.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace ledge {
namespace {

constexpr std::int64_t longest_run = 1'000'000'000;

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

/// Takes what comes before the first of `ends` off the front of `text`, and that end.
std::string_view take(std::string_view& text, std::string_view ends) {
    const std::string_view part = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(part.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return part;
}

std::string_view take_word(std::string_view& line) {
    line = detail::trim(line);
    return take(line, " \t");
}

Result<ScriptRun> read_run(std::string_view line) {
    ScriptRun run;
    const std::string count(take_word(line));
    const char* end = count.data() + count.size();
    const auto [stop, error] = std::from_chars(count.data(), end, run.ticks);
    if (error != std::errc{} || stop != end || run.ticks < 0 || run.ticks > longest_run) {
        return Diagnostic{.message = "a line starts with a count of ticks, from 0 to 1000000000, "
                                     "not with " +
                                     detail::quote(count)};
    }
    for (std::string_view word; !(word = take_word(line)).empty();) {
        const auto* button = std::ranges::find(buttons, detail::fold_case(word), &Button::name);
        if (button == buttons.end()) {
            return Diagnostic{.message = "there is no button " + detail::quote(word) +
                                         "; they are left, right, up, down, jump and dash"};
        }
        run.input.*button->held = true;
    }
    return run;
}

} // namespace

Result<std::vector<ScriptRun>> read_script(std::string_view text, const std::string& file) {
    std::string recoded(text);
    if (detail::recode_to_utf8(recoded) == detail::Recoding::broken)
        return Diagnostic{file, 0, "this is not text; save it as UTF-8"};
    std::vector<ScriptRun> runs;
    std::string_view rest = recoded;
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view line = take(rest, "\r\n");
        line = detail::trim(line.substr(0, line.find('#')));
        if (line.empty()) continue;
        const Result<ScriptRun> run = read_run(line);
        if (!run) return Diagnostic{file, number, run.error().message};
        runs.push_back(*run);
    }
    return runs;
}

} // namespace ledge
