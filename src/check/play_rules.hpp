// Ledge's own game, described to the search.
#pragma once

#include "check/choices.hpp"
#include "check/findings.hpp"

#include <deque>

namespace ledge::detail {

struct Play {
    Game game;
    std::uint64_t key = 0;
    GameKeys keys = {};
    Errands::Set errands_done = 0;
    std::uint32_t chart = 0;
    int openings = 0; ///< Blasts and doors unlocked.
    int turns = 0;    ///< Changes of buttons. Of two plays that get as far, the calmer goes first.
    int creep = 0;    ///< Choices for which its speed has changed, yet stayed in one band.
    Choice last = {};
    /// It has left the very brink of a ledge, and not let go since. Such leaps decide what can be
    /// reached, so they are told apart more finely.
    bool bold = false;
    bool reborn = false;
    bool lost = false;
};

/// What a search leaves out of its keys, or puts in.
enum class Care : std::uint8_t {
    /// Death ends a play, and things that move count only roughly and from near by.
    quick,
    /// Death is a move, and all that the quick search met counts in full.
    thorough,
    /// The same, at twice the resolution and with a choice on every tick.
    close,
};

class PlayRules {
public:
    using State = Play;
    using Action = Choice;

    PlayRules(const Game& start, const Compass& compass, Findings& findings, Care care,
              bool explore);

    [[nodiscard]] Play begin(const Game& start) const;

    /// Whether the keys have left out something that the search has since found to matter.
    [[nodiscard]] bool needs_more_care() const;

    std::span<const Choice> actions(const Play& play);
    /// With `inputs`, it also appends what was held on each tick.
    void step(Play& play, const Choice& choice, std::vector<GameInput>* inputs = nullptr);
    [[nodiscard]] static std::uint64_t key(const Play& play) { return play.key; }
    [[nodiscard]] static bool goal(const Play& play) { return play.game.finished(); }
    [[nodiscard]] static bool dead(const Play& play) { return play.lost; }
    [[nodiscard]] double estimate(const Play& play);
    [[nodiscard]] std::uint64_t region(const Play& play) const;
    void discovered(const Play& play);

    /// With `explore`, where each state is at rest, if it is.
    [[nodiscard]] const std::deque<Findings::Footing>& rests() const { return rests_; }

private:
    /// False if the next choice is due at once.
    bool tick(Play& play, const GameInput& input);
    void note_events(Play& play);
    [[nodiscard]] bool is_at_brink(const Game& game) const;
    [[nodiscard]] bool is_home(const Play& play) const;
    [[nodiscard]] bool death_matters() const;

    /// The character has just gone through `passed`.
    void update_keys(Play& play, const Box& passed) const;
    [[nodiscard]] std::uint64_t key_of(const Play& play) const;
    [[nodiscard]] int choices_in(int ticks) const { return (ticks + between_ - 1) / between_; }
    [[nodiscard]] int band_of(double speed) const;
    void update_creep(Play& play, double speed_before) const;
    void add_character(Hash& hash, const Play& play, const Platformer& hero) const;

    const Compass* compass_;
    Findings* findings_;
    Care care_;
    bool explore_;
    bool counts_deaths_ = false;
    Resolution resolution_;
    std::uint32_t buttons_; // The game's own.
    std::optional<Vec2> home_;

    double tile_;
    double grain_;
    int between_; // Ticks from one choice to the next.
    double run_speed_ = 0;
    double bands_ = 1;     // Between rest and the run speed.
    double fall_band_ = 1; // In px/s.
    double near_ = 0;      // To a lift, in pixels.
    int tick_rate_;

    Box passed_;                    // By the character, since the last key.
    FlatMap<std::uint32_t> crowds_; // How many states each few tiles have had.
    std::vector<Choice> choices_;
    std::deque<Findings::Footing> rests_;
};

} // namespace ledge::detail
