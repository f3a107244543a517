#include "map/paths.hpp"
#include "map/text.hpp"
#include "map/tiled/readers.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <cmath>
#include <new>

namespace ledge::detail::tiled {
namespace {

/// A world's regular expression, in the dialect that Tiled uses. Unlike std::regex, PCRE2 can be
/// told how much work a match may take.
class Pattern {
public:
    explicit Pattern(const Value& value) : value_(value) {
        const std::string_view text = value.text();
        int error = 0;
        PCRE2_SIZE offset = 0;
        code_.reset(pcre2_compile(units(text), text.size(), PCRE2_UTF | PCRE2_MATCH_INVALID_UTF,
                                  &error, &offset, nullptr));
        std::uint32_t groups = 0;
        if (code_) pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &groups);
        if (groups != 2) value.expected("a regular expression with two groups, for x and y");
        match_.reset(pcre2_match_data_create(3, nullptr));
        limits_.reset(pcre2_match_context_create(nullptr));
        if (!match_ || !limits_) throw std::bad_alloc();
        pcre2_set_match_limit(limits_.get(), 10'000);
    }

    /// The numbers in the two groups, if the name matches.
    std::optional<Vec2> match(std::string_view name) {
        const int result =
            pcre2_match(code_.get(), units(name), name.size(), 0, 0, match_.get(), limits_.get());
        if (result == PCRE2_ERROR_NOMATCH) return std::nullopt;
        if (result < 0)
            value_.refuse("the pattern " + quote(value_.text()) + " takes too long to match");
        const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(match_.get());
        const auto group = [&](std::ptrdiff_t n) {
            if (n >= result || ends[2 * n] > name.size()) return 0.0;
            const double number =
                parse_number(name.substr(ends[2 * n], ends[2 * n + 1] - ends[2 * n])).value_or(0);
            return std::fabs(number) <= largest_number ? number : 0;
        };
        return Vec2{group(1), group(2)};
    }

private:
    static PCRE2_SPTR units(std::string_view text) {
        return reinterpret_cast<PCRE2_SPTR>(std::to_address(text.begin()));
    }

    Value value_;
    std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)> code_{nullptr, &pcre2_code_free};
    std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match_{
        nullptr, &pcre2_match_data_free};
    std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> limits_{
        nullptr, &pcre2_match_context_free};
};

/// A world gives each map's origin. The size that it gives too goes stale when the map is resized,
/// and serves only for a map that cannot be read.
class WorldReader {
public:
    explicit WorldReader(Session& session) : session_(session) {}

    void add_listed(const Value& entry) {
        const Value name = entry["fileName"];
        if (name.text().empty()) name.expected("the path of a map");
        const Finder::Found found = session_.find(name, "map");
        if (!found.bytes) {
            session_.warn(name,
                          "map " + quote(found.path) + " is missing (" + found.cause +
                              "); it is left out",
                          "missing_file");
            return;
        }
        add(entry, found.path, entry.vec2("x", "y"), entry.vec2("width", "height"));
    }

    void add_matching(const Value& entry) {
        Pattern pattern(entry["regexp"]);
        const Vec2 step = entry.vec2("multiplierX", "multiplierY", {1, 1});
        const Vec2 offset = entry.vec2("offsetX", "offsetY");
        const Vec2 size =
            entry.vec2("mapWidth", "mapHeight", {std::fabs(step.x), std::fabs(step.y)});
        const std::string folder = folder_of(entry.file());
        for (const std::string& name : session_.finder().list(folder)) {
            if (const auto cell = pattern.match(name))
                add(entry, join_path(folder, name),
                    offset + Vec2{cell->x * step.x, cell->y * step.y}, size);
        }
    }

    [[nodiscard]] std::vector<ProjectMap> take() { return std::move(maps_); }

private:
    [[nodiscard]] std::optional<Box> measure(const std::string& file) const {
        try {
            Session own(session_.options(), file);
            return read_extent(own, own.open(file)->root());
        } catch (const Refusal&) {
            // Whoever loads that map is told why. The others can be played without it.
            return std::nullopt;
        }
    }

    void add(const Value& place, const std::string& file, Vec2 origin, Vec2 size) {
        session_.spend_map(place);
        const auto [known, is_new] = extents_.try_emplace(file);
        if (is_new) known->second = measure(file);
        const Box own = known->second.value_or(Box{0, 0, size.x, size.y});
        maps_.push_back(
            {.name = stem_of(file),
             .file = file,
             .box = {origin.x, origin.y, std::max(own.right(), 0.0), std::max(own.bottom(), 0.0)},
             .extent = own + origin});
    }

    Session& session_;
    std::map<std::string, std::optional<Box>> extents_;
    std::vector<ProjectMap> maps_;
};

} // namespace

std::vector<ProjectMap> read_world(Session& session, const Value& root) {
    constexpr std::size_t most_patterns = 256;
    if (root["patterns"].size() > most_patterns)
        root["patterns"].refuse("the world is " + over_limit(most_patterns, "patterns"));
    if (root["maps"].size() > session.limits().maps)
        root["maps"].refuse("the world is " + over_limit(session.limits().maps, "maps"));
    WorldReader world(session);
    for (const Value entry : root["maps"]) world.add_listed(entry);
    for (const Value entry : root["patterns"]) world.add_matching(entry);
    return world.take();
}

} // namespace ledge::detail::tiled
