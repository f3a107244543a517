#include "common.hpp"

#include "player/assets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <iostream>

namespace ledge::app {

std::size_t printable_length(std::string_view text) {
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
    if (byte(0) < 0x80) return byte(0) >= 0x20 && byte(0) != 0x7f ? 1 : 0;
    const auto length = static_cast<std::size_t>(std::countl_one(byte(0)));
    if (length < 2 || length > 4 || length > text.size()) return 0;
    char32_t code = byte(0) & (0x7fU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        if ((byte(i) & 0xc0U) != 0x80) return 0;
        code = code << 6U | (byte(i) & 0x3fU);
    }
    constexpr std::array<char32_t, 3> least{0xa0, 0x800, 0x10000};
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= least[length - 2] && code <= 0x10ffff && !surrogate ? length : 0;
}

MapSource source_of(const MapFlags& flags) {
    if (std::optional<std::string> path = player::built_in_level(flags.map)) {
        static const MemoryFiles assets = player::asset_files();
        return {&assets, *std::move(path)};
    }
    static const DiskFiles disk;
    return {&disk, flags.map};
}

Result<Level> load(const MapFlags& flags) {
    const MapSource source = source_of(flags);
    LevelOptions options{.level = flags.level, .set = flags.set, .solid = flags.solid};
    options.load.files = source.files;
    return load_level(source.path, options);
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
    for (const Diagnostic& warning : warnings) {
        std::cerr << (strict ? "error: " : "warning: ") + printable(warning.text()) + '\n';
    }
    return !strict || warnings.empty();
}

Exit fail(const Diagnostic& error) {
    std::cerr << "error: " + printable(error.text()) + '\n';
    return Exit::bad_input;
}

std::string printable(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const std::size_t length = printable_length(text);
        if (length == 0) out += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
        out += text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return out;
}

} // namespace ledge::app
