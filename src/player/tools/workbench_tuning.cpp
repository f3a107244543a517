// Tuning the character, and saving that.
#include "map/native_path.hpp"
#include "map/text.hpp"
#include "player/tools/workbench.hpp"

#include <filesystem>

namespace ledge::player {

void Workbench::turn(const Dial& dial, double value) {
    // A replay has one set of settings.
    stop_recording();
    value = std::clamp(value, dial.range.least, dial.range.most);
    const auto [side, top] = turned(player_.game(), dial.name, value);
    if (!player_.tune(side, top)) return say("The character does not fit here at that size");
    tuning_.note(dial, value);
    watching_ = false;
    stale_ = true;
}

void Workbench::settle_tuning() {
    stop_recording();
    const Result<Level> level = load();
    if (!level) return complain(level.error());
    watching_ = false;
    stale_ = true;
    if (!player_.tune(level->platformer(), level->top_down()))
        say("The character does not fit here at that size; R starts again with it");
    if (route_) begin_check();
}

void Workbench::choose_preset(std::string_view preset) {
    tuning_.note_preset(preset);
    settle_tuning();
}

void Workbench::revert_tuning() {
    tuning_ = {};
    settle_tuning();
}

Result<std::string> Workbench::settings_text() const {
    std::error_code ignored;
    if (std::filesystem::exists(detail::native_path(settings_file_), ignored))
        return DiskFiles().read(settings_file_, LoadLimits{}.file_bytes);
    return "version = " + std::to_string(player_.game().level().settings().version) + "\n";
}

void Workbench::save_tuning() {
    const std::string& path = settings_file_;
    Result<std::string> text = settings_text();
    if (text) text = detail::with_character_values(*text, path, tuning_.values());
    if (const std::optional<Diagnostic> error = text ? setup_.write(path, *text) : text.error())
        return complain(*error);
    error_.clear();
    files_->overlook(path);
    say("Saved to " + path);
    // A built-in level does not read the file.
    if (setup_.built_in) return;
    // From now on the file speaks for these keys, and not the command line.
    for (const auto& entry : tuning_.values()) {
        std::erase_if(setup_.options.set, [&](std::string_view assignment) {
            return detail::trim(assignment.substr(0, assignment.find('='))) ==
                   "character." + entry.first;
        });
    }
    tuning_ = {};
}

} // namespace ledge::player
