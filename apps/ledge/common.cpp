#include "common.hpp"

#include "level/notes.hpp"
#include "map/text.hpp"
#include "player/shared/assets.hpp"

#include <fmt/format.h>

#include <iostream>

namespace ledge::app {

MapSource source_of(const MapFlags& flags) {
    if (std::optional<std::string> path = player::built_in_level(flags.map)) {
        static const MemoryFiles assets = player::asset_files();
        return {&assets, *std::move(path)};
    }
    static const DiskFiles disk;
    return {&disk, flags.map};
}

std::vector<std::string> assignments_of(const MapFlags& flags) {
    std::vector<std::string> all = flags.set;
    if (!flags.project.empty()) all.push_back("project=" + flags.project);
    return all;
}

LevelOptions options_of(const MapFlags& flags) {
    return {.load = {.files = source_of(flags).files},
            .level = flags.level,
            .settings = {.version = settings_version},
            .set = assignments_of(flags),
            .solid = flags.solid};
}

Result<Level> load(const MapFlags& flags) {
    return load_level(source_of(flags).path, options_of(flags));
}

std::optional<Level> open_level(const MapFlags& flags) {
    Result<Level> level = load(flags);
    if (!level) {
        fail(level.error());
        return std::nullopt;
    }
    if (!report_warnings(level->report().warnings, flags.strict)) return std::nullopt;
    return *std::move(level);
}

bool report_warnings(std::span<const Diagnostic> warnings, bool strict) {
    bool is_sound = true;
    for (const Diagnostic& warning : warnings) {
        const bool is_error = strict && detail::is_fault(warning);
        std::cerr << (is_error ? "error: " : "warning: ") + printable(warning.text()) + '\n';
        is_sound = is_sound && !is_error;
    }
    return is_sound;
}

Exit fail(const Diagnostic& error) {
    std::cerr << "error: " + printable(error.text()) + '\n';
    return Exit::bad_input;
}

std::string printable(std::string_view text) {
    return detail::escape_controls(text, [](std::optional<char32_t>, std::string_view bytes) {
        std::string out;
        for (const char c : bytes) out += fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
        return out;
    });
}

} // namespace ledge::app
