// The player with a designer's tools around it: pause and rewind, replays, tuning, the check, and
// reloading what is saved. It needs a disk, and no window.
#pragma once

#include "level/reading/inspect.hpp"
#include "player/shared/player.hpp"
#include "player/tools/route_view.hpp"
#include "player/tools/tuning.hpp"
#include "player/tools/watched_files.hpp"

#include <ledge/game/replay.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace ledge::player {

struct WorkbenchSetup {
    std::string path;
    LevelOptions options; ///< Its file reader must be set, and must outlive the workbench.
    bool built_in = false;
    bool strict = false; ///< A reload that brings warnings is refused.

    /// Writes a file, whole or not at all.
    std::function<std::optional<Diagnostic>(const std::string& path, std::string_view bytes)> write;
    /// Is told each thing that the window says, and whether it is an error.
    std::function<void(const std::string& text, bool error)> log;
};

/// What is held during a tick.
struct Held {
    GameInput input;
    std::vector<Vec2> pointers;
};

class Workbench {
public:
    enum class Command : std::uint8_t {
        pause,
        step,
        step_back,
        restart,
        record,
        watch,
        check,
        watch_route,
        overlay,
        quick_save,
        quick_load,
    };
    using TickHandler = std::function<void(const Game&)>;

    [[nodiscard]] static Result<Workbench> open(WorkbenchSetup setup);

    /// Replaced when the level is reloaded.
    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] const Player& player() const { return player_; }

    void obey(Command command);
    void set_rewinding(bool rewinding) { rewinding_ = rewinding; }

    /// Lets time pass. `take` is called for each tick that is due.
    void play(double seconds, const std::function<Held()>& take,
              const TickHandler& after_tick = {});

    /// For both, see Notes.
    [[nodiscard]] const Frame& frame(std::span<const KeyHelp> keys = {}, double covered = 0);

    /// Shows words in the window for a while.
    void say(const std::string& text);
    /// The error that the window shows. Empty if there is none.
    [[nodiscard]] const std::string& error() const { return error_; }
    /// The other words there.
    [[nodiscard]] std::string status() const;

    // ---- Replays

    /// Starts the level again as the replay has it, and plays it.
    [[nodiscard]] std::optional<Diagnostic> watch(const Replay& replay);
    /// Whether a replay that was watched came out otherwise than recorded.
    [[nodiscard]] bool differed() const { return differed_; }

    /// Records the game from its start, into this file.
    void record(const std::string& path);
    /// Writes the recording, if there is one. False if any recording could not be written.
    bool stop_recording();

    // ---- Tuning

    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    void turn(const Dial& dial, double value);
    /// Call it when a dial is let go: it brings the settings that follow from others up to date.
    void settle_tuning();
    void choose_preset(std::string_view preset);
    void revert_tuning();
    void save_tuning();
    [[nodiscard]] const std::string& settings_file() const { return settings_file_; }
    [[nodiscard]] bool built_in() const { return setup_.built_in; }

    // ---- Roles

    /// Lists what is drawn at a point of the window, as of the last frame.
    void inspect(Vec2 window_point);
    void stop_inspecting() { inspected_.clear(); }
    [[nodiscard]] std::span<const detail::Inspected> inspected() const { return inspected_; }
    /// Saves a rule for one of those, and loads the level again.
    void give_role(std::size_t index, Role role);

private:
    struct Take {
        Replay replay;
        std::string map;
    };

    Workbench(WorkbenchSetup setup, std::unique_ptr<WatchedFiles> files, Player player);

    [[nodiscard]] LevelOptions tuned_options() const;
    [[nodiscard]] Result<Level> load() const;
    [[nodiscard]] Result<Player> make_player();
    /// That of the level's ledge.toml, or of a new one.
    [[nodiscard]] Result<std::string> settings_text() const;
    void reload();
    void restart();
    void begin_check();
    [[nodiscard]] std::optional<Diagnostic> watch_take();
    [[nodiscard]] std::string new_replay_path() const;
    [[nodiscard]] std::string quick_save_path() const;
    [[nodiscard]] Result<Game> open_quick_save() const;
    void quick_save();
    void quick_load();
    void tick(const Held& held, const TickHandler& after_tick);
    void complain(const Diagnostic& error);

    WorkbenchSetup setup_;
    std::unique_ptr<WatchedFiles> files_; // Levels point to it.
    Player player_;
    std::string settings_file_;
    std::vector<Diagnostic> warnings_; // Of the level that is being played.
    bool stale_ = false;               // A restart must load the level again.
    double since_poll_ = 0;

    bool paused_ = false;
    bool rewinding_ = false;
    int steps_ = 0;

    std::optional<Take> take_; // The last that was recorded or watched.
    bool watching_ = false;
    bool differed_ = false;
    bool recording_ = false;
    bool recording_lost_ = false;
    std::string record_path_;

    Tuning tuning_;
    std::optional<RouteView> route_;

    Box shown_;       // Of the level, in the last frame.
    Box shown_place_; // Where that lay in the window.
    Vec2 inspected_point_;
    std::vector<detail::Inspected> inspected_;

    std::string error_;
    std::string message_;
    double message_seconds_ = 0;
};

} // namespace ledge::player
