#include "replay_file.hpp"

#include "level/settings/setting_keys.hpp"
#include "map/native_path.hpp"
#include "map/text.hpp"

#include <array>
#include <fstream>
#include <iostream>

namespace ledge::app {
namespace {

constexpr std::size_t longest_script = std::size_t{64} << 20;

/// Unlike a map, a script may come through a pipe.
Result<std::string> read_all(std::istream& stream, const std::string& name) {
    std::string text;
    std::array<char, 4096> block{};
    while (stream && text.size() <= longest_script) {
        stream.read(block.data(), block.size());
        text.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (text.size() > longest_script) return Diagnostic{name, 0, "a script is at most 64 MB"};
    if (!stream.eof()) return Diagnostic{name, 0, "this is not a file that can be read"};
    return text;
}

/// A warning for each flag that asks for something other than what was recorded.
Result<std::vector<Diagnostic>> overruled(const MapFlags& flags, const Level& level) {
    std::vector<Diagnostic> warnings;
    const auto warn = [&](const std::string& flag) {
        warnings.push_back({.message = flag + " is ignored, since a replay has its own settings"});
    };
    for (const std::string& assignment : flags.set) {
        const Result<Settings> changed = with_setting(assignment, level.settings());
        if (!changed) return changed.error();
        if (detail::write_play_keys(*changed) != detail::write_play_keys(level.settings()))
            warn("--set " + assignment);
    }
    if (!flags.solid.empty() && flags.solid != level.settings().solid) warn("--solid");
    if (!flags.level.empty() &&
        detail::fold_case(flags.level).find(detail::fold_case(level.map().name)) ==
            std::string::npos)
        warn("--level");
    return warnings;
}

} // namespace

Result<Replay> load_replay(const std::string& path) {
    const bool piped = path == "-";
    const std::string name = piped ? "standard input" : path;
    std::ifstream file;
    if (!piped) file.open(detail::native_path(path), std::ios::binary);
    const Result<std::string> text = read_all(piped ? std::cin : file, name);
    if (!text) return text.error();
    return Replay::read(*text, name);
}

bool report_start(const Replay& replay, const Level& level, const MapFlags& flags) {
    Result<std::vector<Diagnostic>> warnings =
        replay.is_bare_script() ? std::vector<Diagnostic>{} : overruled(flags, level);
    if (!warnings) {
        fail(warnings.error());
        return false;
    }
    warnings->insert(warnings->end(), level.report().warnings.begin(),
                     level.report().warnings.end());
    return report_warnings(*warnings, flags.strict);
}

} // namespace ledge::app
