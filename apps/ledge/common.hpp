// What the commands share: the flags that choose a level, exit statuses, and how things are said.
#pragma once

#include <ledge/level/level.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::app {

enum class Exit : std::uint8_t { done = 0, no = 1, bad_input = 2 };

/// The flags of every command that takes a map.
struct MapFlags {
    std::string map;
    std::vector<std::string> set;
    std::vector<std::string> solid;
    std::string level;
    bool strict = false;
    std::string project = {}; // NOLINT(readability-redundant-member-init): it may be left out
};

/// Where a level is: on disk, or built into the program.
struct MapSource {
    const FileReader* files = nullptr; ///< Never null. Read the settings' pictures from it too.
    std::string path;
};

[[nodiscard]] MapSource source_of(const MapFlags& flags);

/// Those of --set, and one for --project.
[[nodiscard]] std::vector<std::string> assignments_of(const MapFlags& flags);

[[nodiscard]] LevelOptions options_of(const MapFlags& flags);

/// Loads the level, and prints nothing.
[[nodiscard]] Result<Level> load(const MapFlags& flags);

/// Loads the level and prints its warnings. If there is none, the reason has been printed.
[[nodiscard]] std::optional<Level> open_level(const MapFlags& flags);

/// Prints warnings. False if there are any and `strict` makes them errors.
[[nodiscard]] bool report_warnings(std::span<const Diagnostic> warnings, bool strict);

/// Prints an error, and returns `Exit::bad_input`.
Exit fail(const Diagnostic& error);

/// Text that is safe on a terminal: control characters and broken UTF-8 are spelled out.
[[nodiscard]] std::string printable(std::string_view text);

} // namespace ledge::app
