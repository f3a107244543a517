// Makes problems of the warnings that came with the level, giving each a code, a place and a
// remedy.
#include "check/problems.hpp"
#include "level/names.hpp"
#include "map/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ledge::detail {
namespace {

struct WarningKind {
    std::string_view words; ///< By which it is known.
    std::string_view code;  ///< Empty if the linter has more to say about it elsewhere.
    Severity severity = Severity::warning;
    std::string_view remedy = {}; // NOLINT(readability-redundant-member-init): most have their own
};

constexpr std::string_view find_the_file = "put the file there, or correct its path in the editor";

constexpr auto warning_kinds = std::to_array<WarningKind>({
    {" is a portal with no target", ""},
    {", which is not there, so it does nothing", ""},
    {", is deep inside something solid", ""},
    {" is a moving platform with no path", "platform_without_path", Severity::error},
    {" crosses itself; ", "broken_polygon", Severity::warning,
     "move its points so that no two edges cross"},
    {" has no area, and collides", "broken_polygon", Severity::warning,
     "spread its points out, or draw it as a polyline"},
    {" is empty, and is left out", "broken_polygon", Severity::warning,
     "give it a size, or delete it"},
    {" is left out: ", "broken_polygon", Severity::warning, "draw it again"},
    {"); a placeholder is drawn", "missing_file", Severity::warning, find_the_file},
    // Anything but a picture may change how the level plays.
    {" is missing (", "missing_file", Severity::error, find_the_file},
    {" is not there; using ", "misplaced_file", Severity::warning,
     "correct its path in the editor"},
    {" has the wrong letter case; ", "misplaced_file", Severity::warning,
     "correct its path in the editor"},
    {"no spawn is marked, and there is nowhere", "no_spawn", Severity::error},
    {"guessed that ", "guess"},
});

/// A name in a message may hold any words, so they are looked for outside quotes only.
std::string without_quotes(std::string_view message) {
    std::string bare;
    bool quoted = false;
    for (std::size_t i = 0; i < message.size(); ++i) {
        if (quoted && message[i] == '\\') {
            ++i;
        } else if (message[i] == '"') {
            quoted = !quoted;
        } else if (!quoted) {
            bare += message[i];
        }
    }
    return bare;
}

WarningKind kind_of(const Diagnostic& warning) {
    const std::string bare = without_quotes(warning.message);
    const auto has = [&](std::string_view words) { return bare.find(words) != std::string::npos; };
    for (const WarningKind& kind : warning_kinds) {
        if (has(kind.words) && (kind.code != "missing_file" || has(" is missing ("))) return kind;
    }
    return {"", "map_warning"};
}

/// Whether the warning is about this object or tile, or a file that it needs.
bool is_about(const Diagnostic& warning, const Origin& origin) {
    const auto names = [&](const std::string& words) {
        return warning.message.find(words) != std::string::npos;
    };
    if (origin.object && origin.object->line == warning.line &&
        warning.message.starts_with(describe(origin)))
        return true;
    const TileRef& tile = origin.tile;
    if (!tile) return false;
    const ImageFile* image = tile.picture.image;
    return (image != nullptr && !image->path.empty() && names(quote(image->path))) ||
           names(fmt::format("tile {} in tileset {}", tile.id, quote(tile.tileset->name)));
}

} // namespace

void lint_warnings(Problems& problems, std::span<const Sample> samples) {
    const Level& level = problems.level;
    for (const Diagnostic& warning : level.report().warnings) {
        const WarningKind kind = kind_of(warning);
        if (kind.code.empty()) continue;
        Problem problem{std::string(kind.code), kind.severity, warning, std::nullopt};
        std::string& message = problem.diagnostic.message;
        const auto sample = std::ranges::find_if(
            samples, [&](const Sample& one) { return is_about(warning, one.origin); });
        if (sample != samples.end()) {
            problem.at = {sample->box.x, sample->box.y};
            const std::string subject = describe(sample->origin);
            const std::string place = fmt::format(" at {}, {}", sample->box.x, sample->box.y);
            if (message.starts_with(subject)) {
                message.insert(subject.size(), place);
            } else {
                message.append("; it is first used by ").append(subject).append(place);
            }
        }
        if (!kind.remedy.empty()) message.append("; ").append(kind.remedy);
        problems.add(std::move(problem));
    }
}

} // namespace ledge::detail
