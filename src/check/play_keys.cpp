// Which plays count as the same: the resolution of the search.
#include "check/play_rules.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::detail {

int Grain::band_of(double speed) const {
    const double steps = std::abs(speed) / speed_band;
    if (steps < bands / 4096) return 0;
    return (1 + static_cast<int>(std::min(steps + 0x1p-20, 1e6))) * (speed < 0 ? -1 : 1);
}

/// A speed that needs several choices to cross its band would be lost among the slower ones in it.
void PlayRules::update_creep(Play& play, double speed_before) const {
    const double speed = play.game.velocity().x;
    const double gain = std::abs(speed) - std::abs(speed_before);
    const Grain& at = grain_of(play);
    const double bands = std::abs(gain) / at.speed_band;
    const bool creeps = bands > 0.001 && bands < 0.45 &&
                        at.band_of(speed) == at.band_of(speed_before) &&
                        play.game.platformer() != nullptr && (gain > 0 || play.game.grounded());
    if (!creeps || gain * play.creep < 0) play.creep = 0;
    if (creeps) play.creep = std::clamp(play.creep + (gain < 0 ? -1 : 1), -64, 64);
}

void PlayRules::update_keys(Play& play, const Box& passed, bool changed_rooms) {
    const Game& game = play.game;
    const std::uint64_t before = play.keys.lasting + play.keys.incidental;
    play.keys = keys_of(game, grain_of(play), passed, findings_->cycles_met);
    const std::uint64_t done = play.keys.lasting + play.keys.incidental;
    if (done != before)
        play.stage =
            findings_->stage_of(done, changed_rooms ? std::optional(play.stage) : std::nullopt);
    const bool fine = pass_.care != Care::coarse && (!pass_.left || play.is_in(*pass_.left));
    if (std::exchange(play.fine, fine) != fine)
        play.keys = keys_of(game, grain_of(play), passed, findings_->cycles_met);
    if (play.keys.has_movers) findings_->has_met_mover = true;
    // The first that it sees in each room may as well stand for that room unchanged.
    std::uint64_t& first = findings_->first_keys[play.chart];
    if (first == 0) first = done;
    if (first != done || play.keys.is_rounded || play.keys.has_passing ||
        game.health() != full_health_)
        findings_->has_changed_level = true;
    play.key = still_key_of(play).add(play.keys.fine).value();
}

Hash PlayRules::still_key_of(const Play& play) const {
    const Game& game = play.game;
    const Vec2 feet = game.box().feet();
    const Grain& at = grain_of(play);
    Digits digits;
    digits.add(feet.x, play.bold ? at.grain / 4 : at.grain).add(feet.y, at.grain);
    digits.add(play.reborn).add(play.fine).add(play.is_root).add(game.health());
    Hash hash;
    if (const Platformer* hero = game.platformer()) {
        add_character(hash, play, *hero);
    } else if (const TopDownState& state = game.top_down()->state(); state.stunned_ticks > 0) {
        digits.add(at.choices_in(state.stunned_ticks));
        digits.add(at.band_of(state.velocity.x)).add(at.band_of(state.velocity.y));
    }
    hash.add(digits.value()).add(play.keys.lasting + play.keys.incidental);
    // Deaths are tried from the coarse states.
    if (pass_.dies && (!play.fine || game.grounded()) && game.respawn().checkpoint)
        hash.add(game.respawn().feet.x).add(game.respawn().feet.y);
    return hash;
}

void PlayRules::add_character(Hash& hash, const Play& play, const Platformer& hero) const {
    const PlatformerSettings& settings = hero.settings();
    const PlatformerState& state = hero.state();
    const PlatformerMemory& memory = hero.memory();
    const Grain& at = grain_of(play);
    const bool facing_counts =
        settings.wall_jump_speed > 0 && !state.grounded && state.velocity.x == 0;
    unsigned flags = 0;
    for (const bool flag : {state.hanging, state.wall_climbing, state.grounded, state.climbing,
                            state.crouching, state.dashing, state.stunned, memory.dash_used,
                            memory.jumping, memory.jumping && memory.jump_held, play.bold,
                            facing_counts && state.facing == Direction::left})
        flags = 2 * flags + (flag ? 1 : 0);
    Digits digits;
    digits.add(flags).add(memory.extra_jumps_used).add(at.choices_in(memory.dash_ticks));
    digits.add(at.choices_in(memory.no_steer_ticks));
    if (memory.wall_climb_ticks > 0) digits.add(at.choices_in(memory.wall_climb_ticks));
    // On a ladder it starts and stops at once.
    if (!state.climbing) {
        digits.add(at.band_of(state.velocity.x)).add(play.creep);
        // How high a jump gets turns on its speed, but where a fall ends hardly does.
        const bool is_fine =
            play.bold || (state.velocity.y < 0 && (!memory.jumping || memory.jump_held));
        digits.add(state.velocity.y, is_fine ? at.fall_band : 3 * at.fall_band);
        if (play.bold) digits.add(state.velocity.x, at.speed_band * at.bands / 32);
        if (!state.grounded)
            digits.add(at.band_of(state.carried)).add(at.choices_in(memory.coyote_ticks));
        digits.add(play.bold && memory.coyote_ticks == 1);
    }
    hash.add(digits.value());
}

std::optional<std::uint64_t> PlayRules::region(const Play& play) const {
    // Most levels give way to pressing straight on, which takes half as long.
    constexpr std::size_t headlong = 1500;
    if (discovered_ < headlong && pass_.care == Care::coarse) return std::nullopt;
    const Game& game = play.game;
    const Vec2 feet = game.box().feet();
    const Grain& at = fine_;
    Digits digits;
    digits.add(play.chart)
        .add(play.keys.lasting)
        .add(play.openings)
        .add(feet.x, at.tile)
        .add(feet.y - lattice_step, at.tile);
    if (const Platformer* hero = game.platformer()) {
        const PlatformerState& state = hero->state();
        digits.add(std::clamp(at.band_of(state.velocity.x) / 2, -1, 1)).add(play.bold);
        digits.add(state.grounded || state.climbing).add(state.velocity.y, 6 * at.fall_band);
        digits.add(hero->memory().extra_jumps_used)
            .add(hero->memory().dash_used)
            .add(state.crouching);
    }
    return Hash().add(digits.value()).add(play.keys.coarse).value();
}

Hash PlayRules::tile_key_of(const Play& play) const {
    const Game& game = play.game;
    const Vec2 feet = game.box().feet();
    const auto sign = [](double speed) { return (speed > 0 ? 1 : 0) - (speed < 0 ? 1 : 0); };
    Digits digits;
    digits.add(play.chart)
        .add(play.stage_in_doubt())
        .add(play.keys.lasting)
        .add(feet.x, tile_)
        .add(feet.y - lattice_step, tile_);
    digits.add(play.fine);
    if (const Platformer* hero = game.platformer()) {
        digits.add(sign(game.velocity().x)).add(sign(game.velocity().y)).add(game.grounded());
        digits.add(hero->memory().extra_jumps_used).add(hero->memory().dash_used);
        digits.add(game.grounded() && hero->state().crouching).add(play.bold);
    }
    Hash hash;
    hash.add(digits.value()).add(play.keys.places);
    // To explore, it is enough to come back at each checkpoint from near by.
    if (const Respawn& respawn = play.game.respawn();
        pass_.dies && !pass_.rests && respawn.checkpoint)
        hash.add(respawn.feet.x).add(respawn.feet.y);
    return hash;
}

} // namespace ledge::detail
