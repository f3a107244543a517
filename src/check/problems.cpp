#include "check/problems.hpp"

#include "level/facts/names.hpp"
#include "level/facts/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ledge::detail {
namespace {

constexpr std::size_t most_of_a_kind = 50;

} // namespace

std::string describe(const Origin& origin) {
    if (!origin.layer) return "the map";
    std::string what = "a cell";
    if (origin.object) {
        what = describe(*origin.object);
    } else if (origin.int_value != 0) {
        what = fmt::format("value {}", origin.int_value);
    } else if (origin.tile) {
        what = fmt::format("tile {}", origin.tile.id);
    }
    return what + " in " + describe(*origin.layer);
}

void Problems::add(std::string_view code, Severity severity, const Origin& origin, Vec2 at,
                   const std::string& fault) {
    const int layer_line = origin.layer ? origin.layer->line : 0;
    add({std::string(code),
         severity,
         {level.map().file, origin.object ? origin.object->line : layer_line,
          fmt::format("{} at {}, {} {}", describe(origin), at.x + 0.0, at.y + 0.0, fault)},
         at});
}

void Problems::add(Problem problem) {
    const std::size_t count =
        ++counts_[problem.code + (problem.severity == Severity::error ? "!" : "")];
    if (count > most_of_a_kind + 1) return;
    if (count > most_of_a_kind) {
        problem.diagnostic = {level.map().file, 0,
                              "there are more problems of this kind, left out here"};
        problem.at.reset();
    }
    all_.push_back(std::move(problem));
}

bool Problems::is_out_of_time() {
    if (out_of_time_ || !time_.has_run_out()) return out_of_time_;
    add({"lint_incomplete",
         Severity::warning,
         {level.map().file, 0, "there was no time to look for every problem; raise --seconds"}});
    return out_of_time_ = true;
}

std::vector<Problem> Problems::in_order() const {
    std::vector<Problem> ordered;
    for (const Severity severity : {Severity::error, Severity::warning}) {
        for (const Problem& problem : all_)
            if (problem.severity == severity) ordered.push_back(problem);
    }
    return ordered;
}

std::vector<Sample> samples_of(const Level& level) {
    const Map& map = level.map();
    std::vector<Sample> samples;
    for (const LevelObject& object : level.objects()) {
        const Gid gid = object.object->gid;
        samples.push_back({{object.layer, object.object, gid, map.tile(gid)}, object.box});
    }
    for (const MapLayer& layer : map.layers) {
        std::set<Gid> gids;
        layer.cells.for_each([&](int column, int row, Gid gid) {
            if (gids.insert(without_flags(gid)).second)
                samples.push_back(
                    {{&layer, nullptr, gid, map.tile(gid)}, box_of(layer, {column, row})});
        });
        std::set<std::uint32_t> values;
        layer.int_grid.for_each([&](int column, int row, std::uint32_t value) {
            if (values.insert(value).second)
                samples.push_back({{&layer, nullptr, 0, {}, value}, box_of(layer, {column, row})});
        });
    }
    return samples;
}

} // namespace ledge::detail
