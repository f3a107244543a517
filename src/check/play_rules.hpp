// Ledge's own game, described to the search.
#pragma once

#include "check/findings.hpp"
#include "check/rests.hpp"

namespace ledge::detail {

/// How closely a search looks where there are doubts. Elsewhere it is always coarse.
enum class Care : std::uint8_t {
    coarse,   ///< It finds out where there are doubts.
    quick,    ///< Things that move count only roughly, and from near by.
    thorough, ///< All that earlier searches met counts in full.
    close,    ///< The same, at twice the resolution and with a choice on every tick.
};

/// A flight that ends a play. The boxes are of its feet.
struct Ban {
    std::size_t chart = 0;
    Box from;
    Box to;
};

/// All that it points to must outlive the search.
struct Pass {
    Care care = Care::coarse;
    bool dies = false; ///< Death is a move. Otherwise it ends a play.
    /// Those that a coarse search has left. Without them, all is in doubt.
    Doubts* left = nullptr;
    /// Its own, which it keeps up as it goes. Without them, it leaves nothing out.
    Doubts* doubts = nullptr;
    Rests* rests = nullptr; ///< It adds to them, unless it `escapes`.
    /// Its goal is any way out of a trap: to finish, to die, or to get to a rest that is free.
    bool escapes = false;
    /// It starts from the rests that are in doubt, and leaves the other places to the search
    /// before.
    bool resumes = false;
    std::span<const Ban> bans = {}; // NOLINT(readability-redundant-member-init)
};

/// A resolution, for the character too.
struct Grain : Resolution {
    double bands = 1;     ///< Of speed, between rest and the run speed.
    double fall_band = 1; ///< In px/s.

    [[nodiscard]] int choices_in(int timer) const { return (timer + ticks - 1) / ticks; }
    /// Rest and the run speed each have a band to themselves.
    [[nodiscard]] int band_of(double speed) const;
};

class PlayRules {
public:
    using State = Play;
    using Action = Choice;

    PlayRules(const Game& start, const Compass& compass, Findings& findings, const Pass& pass);

    /// Makes a play's keys those of this search.
    [[nodiscard]] Play begin(Play play);

    /// Whether the keys have left out something that the search has since found to matter.
    [[nodiscard]] bool needs_more_care() const;

    std::span<const Choice> actions(const Play& play);
    /// With `inputs`, it also appends what was held on each tick.
    void step(Play& play, const Choice& choice, std::vector<GameInput>* inputs = nullptr);
    [[nodiscard]] static std::uint64_t key(const Play& play) { return play.key; }
    [[nodiscard]] bool goal(const Play& play) const;
    [[nodiscard]] bool dead(const Play& play) const;
    [[nodiscard]] double estimate(const Play& play);
    [[nodiscard]] std::optional<std::uint64_t> region(const Play& play) const;
    void discovered(const Play& play);
    /// Away from all doubts, a few states for each tile will do.
    [[nodiscard]] bool leaves_out(const Play& play);

    /// If it `escapes`: the key and the footing of each state that is at rest.
    [[nodiscard]] std::span<const std::pair<std::uint64_t, Findings::Footing>> rests() const {
        return rests_;
    }

private:
    /// How many states there have been with the most health.
    struct Alike {
        std::uint32_t count = 0;
        int health = 0;
    };

    /// False if the next choice is due at once.
    bool tick(Play& play, const GameInput& input);
    void note_events(Play& play);
    [[nodiscard]] bool is_at_brink(const Game& game) const;
    [[nodiscard]] Rests::Fate fate_of(const Play& play) const;
    [[nodiscard]] const Grain& grain_of(const Play& play) const {
        return play.fine ? fine_ : coarse_;
    }

    /// The character has just gone through `passed`.
    void update_keys(Play& play, const Box& passed, bool changed_rooms);
    /// These two leave out what moves by itself.
    [[nodiscard]] Hash still_key_of(const Play& play) const;
    [[nodiscard]] Hash tile_key_of(const Play& play) const;
    void update_creep(Play& play, double speed_before) const;
    void add_character(Hash& hash, const Play& play, const Platformer& hero) const;

    const Compass* compass_;
    Findings* findings_;
    Pass pass_;
    Grain coarse_;
    Grain fine_;
    std::uint32_t buttons_; // The game's own.
    double tile_;
    int tick_rate_;
    int full_health_;

    std::size_t discovered_ = 0;
    Box passed_;                        // By the character, since the last key.
    FlatMap<std::uint32_t> crowds_;     // How many states each few tiles have had.
    FlatMap<Alike> alike_;              // By `tile_key_of`.
    std::vector<std::uint32_t> starts_; // Of the rests, if it resumes.
    std::vector<Choice> choices_;
    std::vector<std::pair<std::uint64_t, Findings::Footing>> rests_;
};

} // namespace ledge::detail
