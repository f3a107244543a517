// Which plays count as the same: the resolution of the search.
#include "check/play_rules.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail {

/// Rest and the run speed each have a band to themselves.
int PlayRules::band_of(double speed) const {
    const double share = std::abs(speed) / run_speed_;
    if (share < 1.0 / 4096) return 0;
    const double bands = std::min(share * bands_ + 0x1p-20, 1e6);
    return (1 + static_cast<int>(bands)) * (speed < 0 ? -1 : 1);
}

/// A speed that needs several choices to cross its band would be lost among the slower ones in it.
void PlayRules::update_creep(Play& play, double speed_before) const {
    const double speed = play.game.velocity().x;
    const double gain = std::abs(speed) - std::abs(speed_before);
    const double bands = std::abs(gain) / run_speed_ * bands_;
    const bool creeps = bands > 0.001 && bands < 0.45 && band_of(speed) == band_of(speed_before) &&
                        play.game.platformer() != nullptr && (gain > 0 || play.game.grounded());
    if (!creeps || gain * play.creep < 0) play.creep = 0;
    if (creeps) play.creep = std::clamp(play.creep + (gain < 0 ? -1 : 1), -64, 64);
}

void PlayRules::update_keys(Play& play, const Box& passed) const {
    const Game& game = play.game;
    play.keys = keys_of(game, resolution_, passed, findings_->cycles_met);
    if (play.keys.has_movers) findings_->has_met_mover = true;
    // The first that it sees in each room may as well stand for that room unchanged.
    std::uint64_t& first = findings_->first_keys[play.chart];
    const std::uint64_t done = play.keys.lasting + play.keys.incidental;
    if (first == 0) first = done;
    if (first != done || play.keys.is_rounded || play.keys.has_passing)
        findings_->has_changed_level = true;
    play.key = key_of(play);
}

std::uint64_t PlayRules::key_of(const Play& play) const {
    const Game& game = play.game;
    const Vec2 feet = game.box().feet();
    Digits digits;
    digits.add(feet.x, play.bold ? grain_ / 4 : grain_).add(feet.y, grain_).add(play.reborn);
    Hash hash;
    if (const Platformer* hero = game.platformer()) {
        add_character(hash, play, *hero);
    } else if (const TopDownState& state = game.top_down()->state(); state.stunned_ticks > 0) {
        digits.add(choices_in(state.stunned_ticks));
        digits.add(band_of(state.velocity.x)).add(band_of(state.velocity.y));
    }
    hash.add(digits.value()).add(play.keys.lasting + play.keys.incidental).add(play.keys.fine);
    if (counts_deaths_ && game.respawn().checkpoint)
        hash.add(game.respawn().feet.x).add(game.respawn().feet.y);
    return hash.value();
}

void PlayRules::add_character(Hash& hash, const Play& play, const Platformer& hero) const {
    const PlatformerSettings& settings = hero.settings();
    const PlatformerState& state = hero.state();
    const PlatformerMemory& memory = hero.memory();
    const bool facing_counts =
        settings.wall_jump_speed > 0 && !state.grounded && state.velocity.x == 0;
    unsigned flags = 0;
    for (const bool flag : {state.hanging, state.wall_climbing, state.grounded, state.climbing,
                            state.crouching, state.dashing, state.stunned, memory.dash_used,
                            memory.jumping, memory.jumping && memory.jump_held, play.bold,
                            facing_counts && state.facing == Direction::left})
        flags = 2 * flags + (flag ? 1 : 0);
    Digits digits;
    digits.add(flags).add(memory.extra_jumps_used).add(choices_in(memory.dash_ticks));
    digits.add(choices_in(memory.no_steer_ticks));
    if (memory.wall_climb_ticks > 0) digits.add(choices_in(memory.wall_climb_ticks));
    // On a ladder it starts and stops at once.
    if (!state.climbing) {
        digits.add(band_of(state.velocity.x)).add(play.creep);
        // How high a jump gets turns on its speed, but where a fall ends hardly does.
        const bool is_fine =
            play.bold || (state.velocity.y < 0 && (!memory.jumping || memory.jump_held));
        digits.add(state.velocity.y, is_fine ? fall_band_ : 3 * fall_band_);
        if (play.bold) digits.add(state.velocity.x, run_speed_ / 32);
        if (!state.grounded)
            digits.add(band_of(state.carried)).add(choices_in(memory.coyote_ticks));
        digits.add(play.bold && memory.coyote_ticks == 1);
    }
    hash.add(digits.value());
}

std::uint64_t PlayRules::region(const Play& play) const {
    const Game& game = play.game;
    const Vec2 feet = game.box().feet();
    Digits digits;
    digits.add(play.chart)
        .add(play.keys.lasting)
        .add(play.openings)
        .add(feet.x, tile_)
        .add(feet.y - lattice_step, tile_);
    if (const Platformer* hero = game.platformer()) {
        const PlatformerState& state = hero->state();
        digits.add(std::clamp(band_of(state.velocity.x) / 2, -1, 1)).add(play.bold);
        digits.add(state.grounded || state.climbing).add(state.velocity.y, 6 * fall_band_);
        digits.add(hero->memory().extra_jumps_used)
            .add(hero->memory().dash_used)
            .add(state.crouching);
    }
    return Hash().add(digits.value()).add(play.keys.coarse).value();
}

} // namespace ledge::detail
