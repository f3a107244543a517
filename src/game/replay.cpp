#include "game/replay_data.hpp"
#include "game/script_text.hpp"
#include "level/level_data.hpp"
#include "level/settings/character_keys.hpp"
#include "level/settings/setting_keys.hpp"
#include "map/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace ledge {
namespace {

using detail::ReplayData;
using detail::ReplayLevel;
using detail::ticks_between_hashes;

std::uint64_t hash_of(const Game& game) {
    Hash hash;
    game.hash_into(hash);
    return hash.value();
}

/// With a stick that text can hold: in range, and not so small that some libraries refuse it.
GameInput writable(GameInput input) {
    for (double* axis : {&input.stick.x, &input.stick.y})
        *axis = std::isnormal(*axis) || std::isinf(*axis) ? std::clamp(*axis, -1.0, 1.0) : 0;
    return input;
}

ReplayLevel describe(const Level& level) {
    return {detail::as_utf8(level.map().name), detail::fingerprint_of(level.map()),
            detail::settled(level)};
}

/// States how a room was read, so that no later guess can change it.
void hold_reading(const Level& room, Settings& settings, std::set<MapAddress>& seen) {
    const detail::LevelData& data = detail::LevelData::of(room);
    const std::string name = detail::as_utf8(data.map.name);
    // A room with settings of its own follows those. Of two with one name, neither can be told.
    const bool has_twin = std::ranges::count(room.neighbours(), name, &Neighbour::name) > 0;
    if (!seen.insert(room.address()).second || data.shared_settings || has_twin ||
        std::ranges::count(settings.settled, name) > 0)
        return;
    const std::vector<Rule> rules = detail::inferred_rules(room);
    settings.settled.push_back(name);
    settings.rules.insert(std::ranges::find(settings.rules, Rule::Rank::stated, &Rule::rank),
                          rules.begin(), rules.end());
}

Result<Level> load_recorded(const ReplayLevel& recorded, const std::string& path,
                            const LevelOptions& given) {
    LevelOptions options{given.load, {}, recorded.settings, false};
    options.settings.sprite = given.settings.sprite;
    options.settings.buttons = given.settings.buttons;
    options.settings.camera = given.settings.camera;
    options.settings.signs = given.settings.signs;
    // Where the project lies is no part of a replay. Settings that do not load are not, either.
    LevelReport unread;
    if (const Result<Settings> present = detail::gather_settings(path, given, unread))
        options.settings.project = present->project;

    // A room's own ledge.toml is, like its map, no part of a replay.
    const detail::LevelSource source{.reads_room_settings = given.read_settings_file,
                                     .keeps_character = true};
    const auto opened = source.projects->open(path, options.load);
    if (!opened) return opened.error();
    const std::vector<ProjectMap>& maps = (*opened)->project().maps;
    // A lone map is named after its file, which may have been renamed.
    if (maps.size() > 1) options.level = recorded.name;

    // The maps of a world may share a name.
    for (const ProjectMap& map : maps) {
        if (map.name != recorded.name || std::ranges::count(maps, map.name, &ProjectMap::name) < 2)
            continue;
        options.level = map.iid.empty() ? map.file : map.iid;
        Result<Level> level = detail::LevelData::read(path, options, source);
        if (level && detail::fingerprint_of(level->map()) == recorded.fingerprint) return level;
    }
    return detail::LevelData::read(path, options, source);
}

} // namespace

Replay::Replay(ReplayData data) : data_(std::make_shared<const ReplayData>(std::move(data))) {}

Replay Replay::record(Game game, std::span<const ScriptRun> script) {
    ReplayData data{.level = describe(game.level())};
    Settings& settings =
        data.level->settings; // NOLINT(bugprone-unchecked-optional-access): just set
    std::set<MapAddress> seen;
    const auto hold_readings = [&] {
        for (const LevelRoom& room : game.level().rooms()) {
            const Level* loaded =
                seen.contains(room.address) ? nullptr : game.rooms().load(room.address);
            if (loaded) hold_reading(*loaded, settings, seen);
        }
    };
    hold_readings();
    for (const ScriptRun& run : script) {
        const GameInput input = writable(run.input);
        for (std::int64_t i = 0; i < run.ticks && !game.finished(); ++i) {
            if (data.ticks() > 0 && data.ticks() % ticks_between_hashes == 0)
                data.hashes.push_back({hash_of(game)});
            game.step(input);
            hold_readings();
            if (data.script.empty() || data.script.back().input != input ||
                data.script.back().ticks == detail::longest_run)
                data.add({0, input});
            ++data.script.back().ticks;
            ++data.run_ends.back();
        }
    }
    data.last_hash = {hash_of(game)};
    return Replay(std::move(data));
}

Result<Replay> Replay::read(std::string_view text, const std::string& file) {
    Result<ReplayData> data = detail::read_replay(text, file);
    if (!data) return data.error();
    return Replay(*std::move(data));
}

std::string Replay::text() const {
    return detail::write_replay(*data_);
}

bool Replay::is_bare_script() const {
    return !data_->level;
}

std::span<const ScriptRun> Replay::script() const {
    return data_->script;
}

std::int64_t Replay::ticks() const {
    return data_->ticks();
}

Result<Game> Replay::start(const std::string& path, const LevelOptions& options) const {
    const std::optional<ReplayLevel>& recorded = data_->level;
    Result<Level> level =
        recorded ? load_recorded(*recorded, path, options) : load_level(path, options);
    if (!level) return level.error();
    return Game(*std::move(level));
}

std::vector<Diagnostic> Replay::warnings(const Game& game) const {
    std::vector<Diagnostic> warnings;
    const std::optional<ReplayLevel>& recorded = data_->level;
    // It may be a replay that was cut down to nothing, which must not pass for one that agrees.
    if (!recorded && script().empty())
        warnings.push_back({data_->file, 0, "it has no ticks, so nothing is played or checked"});
    if (!recorded) return warnings;
    if (data_->simulation < simulation_version) {
        warnings.push_back({data_->file, 0,
                            fmt::format("it was recorded with simulation version {}, and this is "
                                        "{}, so its hashes are not checked",
                                        data_->simulation, simulation_version)});
    }
    const ReplayLevel& level = *recorded;
    if (const Map& map = game.level().map(); detail::fingerprint_of(map) != level.fingerprint) {
        warnings.push_back({data_->file, level.line,
                            detail::as_utf8(map.name) == level.name
                                ? fmt::format("the map {} has changed since this was recorded",
                                              detail::quote(map.name))
                                : fmt::format("it was recorded on the map {}, and {} is another",
                                              detail::quote(level.name), detail::quote(map.name))});
    }
    return warnings;
}

std::optional<GameInput> Replay::next_input(const Game& game) const {
    const auto run = std::ranges::upper_bound(data_->run_ends, game.tick());
    if (run == data_->run_ends.end() || game.finished()) return std::nullopt;
    return data_->script[static_cast<std::size_t>(run - data_->run_ends.begin())].input;
}

std::optional<Diagnostic> Replay::difference(const Game& game) const {
    const std::int64_t tick = game.tick();
    if (is_bare_script() || data_->simulation != simulation_version || tick > ticks())
        return std::nullopt;
    if (game.finished() && tick < ticks()) {
        return Diagnostic{data_->file, data_->last_hash.line,
                          fmt::format("the game differs from the replay at tick {}: it reaches the "
                                      "exit, and the replay goes on to tick {}",
                                      tick, ticks())};
    }
    if (tick < ticks() && (tick == 0 || tick % ticks_between_hashes != 0)) return std::nullopt;
    const std::int64_t before = std::max<std::int64_t>(tick - 1, 0) / ticks_between_hashes;
    const detail::ReplayHash& recorded =
        tick == ticks() ? data_->last_hash : data_->hashes[static_cast<std::size_t>(before)];
    if (hash_of(game) == recorded.value) return std::nullopt;
    return Diagnostic{data_->file, recorded.line,
                      fmt::format("the game differs from the replay at tick {}: its hash is "
                                  "{:016x}, not {:016x}; the cause lies in ticks {} to {}",
                                  tick, hash_of(game), recorded.value,
                                  std::min(tick, before * ticks_between_hashes + 1), tick)};
}

} // namespace ledge
