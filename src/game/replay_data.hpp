// The insides of a Replay, and its text.
#pragma once

#include "map/fingerprint.hpp"

#include <ledge/game/replay.hpp>

namespace ledge::detail {

inline constexpr int replay_version = 1;
inline constexpr std::int64_t ticks_between_hashes = 60;

struct ReplayLevel {
    std::string name;
    std::uint64_t fingerprint = 0;
    Settings settings;
    int line = 0;
};

struct ReplayHash {
    std::uint64_t value = 0;
    int line = 0;
};

struct ReplayData {
    std::string file;
    int simulation = simulation_version;
    std::optional<ReplayLevel> level; ///< The one that it starts in. Nothing in a bare script.
    std::vector<ScriptRun> script;
    std::vector<std::int64_t> run_ends; ///< The last tick of each run.
    std::vector<ReplayHash> hashes;     ///< At tick 60, 120 and so on, before the last.
    ReplayHash last_hash;

    void add(const ScriptRun& run) {
        run_ends.push_back(ticks() + run.ticks);
        script.push_back(run);
    }

    [[nodiscard]] std::int64_t ticks() const { return run_ends.empty() ? 0 : run_ends.back(); }
};

[[nodiscard]] Result<ReplayData> read_replay(std::string_view text, const std::string& file);
[[nodiscard]] std::string write_replay(const ReplayData& data);

} // namespace ledge::detail
