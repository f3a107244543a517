#include "level/settings/stating.hpp"

#include "level/level_data.hpp"
#include "level/settings/setting_keys.hpp"
#include "map/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace ledge::detail {
namespace {

/// A name in it may hold anything, and must not end the comment.
std::string comment(std::string_view text) {
    std::string line = "# " + as_utf8(text);
    std::ranges::replace_if(line, [](unsigned char c) { return c < 0x20 || c == 0x7f; }, ' ');
    return line + '\n';
}

/// Rules that several maps share are written once.
class Entries {
public:
    void add(const std::string& map, const std::string& remark, std::vector<Rule> rules) {
        // Of two rules for one thing the later wins, so each map's keep their order.
        const auto from = entries_.begin() + static_cast<std::ptrdiff_t>(map == map_ ? next_ : 0);
        auto entry = std::ranges::find(from, entries_.end(), rules, &Entry::rules);
        if (entry == entries_.end()) entry = entries_.insert(from, {remark, std::move(rules), {}});
        if (std::ranges::count(entry->maps, map) == 0) entry->maps.push_back(map);
        map_ = map;
        next_ = static_cast<std::size_t>(entry - entries_.begin()) + 1;
    }

    [[nodiscard]] std::string text(std::size_t maps, std::string_view prefix) const {
        std::string text;
        for (const Entry& entry : entries_) {
            text += '\n' + comment(entry.remark);
            for (Rule rule : entry.rules) {
                // Numbers mean something else in another map.
                if (entry.maps.size() < maps || rule.object || rule.box || rule.layer_index)
                    rule.maps = entry.maps;
                text += rule_table(rule, prefix);
            }
        }
        return text;
    }

private:
    struct Entry {
        std::string remark;
        std::vector<Rule> rules;
        std::vector<std::string> maps;
    };

    std::vector<Entry> entries_;
    std::string map_;
    std::size_t next_ = 0;
};

std::string remark_on(const Finding& finding) {
    std::string text = (finding.is_guess ? "Guessed: " : "") + finding.says;
    if (!finding.since.empty()) text += ", since " + finding.since;
    return text + (finding.runner_up.empty() ? "." : ". The runner-up: " + finding.runner_up + ".");
}

std::string view_lines(std::span<const Level> starts) {
    const auto from_above =
        static_cast<std::size_t>(std::ranges::count(starts, View::top, &Level::view));
    const View view = 2 * from_above > starts.size() ? View::top : View::side;
    std::string text;
    for (const Level& level : starts) {
        for (const LevelReport::Decision& decision : level.report().decisions) {
            if (decision.topic == "view" && (level.view() != view || text.empty()))
                text += comment(level.map().name + ": " + decision.text + ".");
        }
    }
    return text + (view == View::top ? "view = \"top\" # or \"side\"\n"
                                     : "view = \"side\" # or \"top\"\n");
}

} // namespace

std::string rule_table(const Rule& rule, std::string_view prefix) {
    std::string text = std::string(prefix) + "[[rule]]\n";
    for (const std::string& line : write_rule_keys(rule)) text.append(prefix).append(line) += '\n';
    return text;
}

std::string stated_settings(std::span<const Level> levels, std::size_t starts) {
    Entries found;
    Entries roleless;
    std::vector<std::string> names;
    for (const Level& level : levels) {
        const LevelData& data = LevelData::of(level);
        const std::string name = as_utf8(data.map.name);
        if (std::ranges::count(names, toml_string(name)) == 0) names.push_back(toml_string(name));
        for (const Finding& finding : data.findings)
            if (!finding.rules.empty()) found.add(name, remark_on(finding), finding.rules);
        for (const Roleless& kind : data.roleless) roleless.add(name, kind.what, {kind.rule});
    }
    const Settings& settings = levels[0].settings();
    std::string text =
        fmt::format("# How Ledge reads these maps. Correct whatever is wrong.\nversion = {}\n\n",
                    settings.version);
    text += view_lines(levels.first(starts));
    text += fmt::format("\n# Nothing more is guessed for these. Take a name out to have it guessed "
                        "afresh.\nsettled = [{}]\n",
                        fmt::join(names, ", "));
    // What flags have said stays said. Each level has filled in its view and its edges.
    Settings given = settings;
    given.view.reset();
    const std::vector<std::string> usual =
        write_play_keys({.edges = {Edge::wall, Edge::wall, {}, {}}, .version = settings.version});
    for (const std::string& line : write_play_keys(given)) {
        const bool is_usual = std::ranges::count(usual, line) > 0 ||
                              (line.starts_with("edges") && !line.ends_with("\"exit\""));
        if (!is_usual && !line.starts_with("settled")) text += line + '\n';
    }
    text += "\n# To finish at an edge of the map:\n# edges.right = \"exit\"\n" +
            found.text(names.size(), "");
    for (const Rule& rule : settings.rules)
        if (rule.rank == Rule::Rank::stated) text += '\n' + rule_table(rule);
    text += "\n# ---- To put an exit, or any other role, where the map marks nothing\n\n" +
            rule_table({.role = Role::exit,
                        .maps = {as_utf8(levels[0].map().name)},
                        .box = Box{320, 96, 16, 32}},
                       "# ");
    const std::string rest = roleless.text(0, "# ");
    if (!rest.empty()) {
        text += "\n# ---- These have no role. To give one, take the # from a rule's lines, and "
                "change \"none\" to\n"
                "# solid, one_way, hazard, exit, spawn, ladder, pickup, enemy, key, door, switch "
                "or another.\n" +
                rest;
    }
    return text;
}

} // namespace ledge::detail
