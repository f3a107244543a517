// Plays one choice, and notes what came of it.
#include "check/play_rules.hpp"

#include "check/things.hpp"
#include "geometry/boxes.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

bool is_of_a_thing(GameEvent::Type type) {
    using Type = GameEvent::Type;
    constexpr std::array types{Type::exit,   Type::pickup, Type::checkpoint, Type::portal,
                               Type::spring, Type::light,  Type::key,        Type::switch_};
    return std::ranges::count(types, type) > 0;
}

bool is_climbing(const Game& game) {
    return game.platformer() != nullptr && game.platformer()->state().climbing;
}

bool rides_a_lift(const Game& game) {
    const Platformer* hero = game.platformer();
    const auto floor = hero ? game.level().world.surface(hero->state().floor) : std::nullopt;
    return floor && (floor->layers & layer_of(Role::moving_platform)) != 0;
}

bool has_footing(const Game& game) {
    return (game.grounded() || is_climbing(game)) && !rides_a_lift(game);
}

/// The character's position, velocity and timers. While they stay the same, it is at rest.
struct MotionState {
    explicit MotionState(const Game& game)
        : feet(game.box().feet()), velocity(game.velocity()),
          memory(game.platformer() ? game.platformer()->memory() : PlatformerMemory{}) {}

    bool operator==(const MotionState&) const = default;

    Vec2 feet;
    Vec2 velocity;
    PlatformerMemory memory;
};

/// With a choice every `ticks`, and so many steps to a tile.
Grain grain_for(const Game& game, int ticks, double steps, double most_bands) {
    const double tile = tile_of(game.level());
    Grain grain{{.tile = tile, .grain = tile / steps, .ticks = ticks, .near = 3 * tile}};
    const Platformer* hero = game.platformer();
    if (!hero) {
        grain.speed_band = std::max(game.top_down()->settings().run_speed, 1.0);
        return grain;
    }
    const PlatformerSettings& settings = hero->settings();
    const double between = static_cast<double>(ticks) / settings.tick_rate;
    const double slowest = std::max(settings.acceleration_time, settings.air_acceleration_time);
    const double run_speed = std::max(settings.run_speed, 1.0);
    grain.bands = std::clamp(std::ceil(slowest / between - 0.01) - 1, 1.0, most_bands);
    grain.speed_band = run_speed / grain.bands;
    grain.fall_band = std::max(2 * settings.jump_height / settings.jump_time / settings.jump_time *
                                   std::abs(settings.gravity_scale) * between,
                               0.01);
    grain.near = std::max(2 * settings.jump_time * run_speed, settings.jump_height) + 2 * tile;
    return grain;
}

/// Long enough to run a tile and a half, but with a few choices in each jump.
int coarse_ticks(const Game& game) {
    const Platformer* hero = game.platformer();
    const double tile = tile_of(game.level());
    const double seconds = hero ? std::min(1.5 * tile / std::max(hero->settings().run_speed, 1.0),
                                           hero->settings().jump_time / 2)
                                : tile / 2 / std::max(game.top_down()->settings().run_speed, 1.0);
    return static_cast<int>(
        std::clamp(seconds * game.level().settings().tick_rate + 0.5, 3.0, 120.0));
}

} // namespace

PlayRules::PlayRules(const Game& start, const Compass& compass, Findings& findings,
                     const Pass& pass)
    : compass_(&compass), findings_(&findings), pass_(pass),
      coarse_(grain_for(start, coarse_ticks(start), 2, 3)),
      fine_(pass.care == Care::close ? grain_for(start, 1, 16, 5) : grain_for(start, 3, 8, 3)),
      buttons_(start.buttons()), tile_(tile_of(start.level())),
      tick_rate_(start.level().settings().tick_rate), full_health_(start.health()) {
    for (std::uint32_t i = 0; pass.resumes && i < pass.rests->plays.size(); ++i)
        if (pass.rests->plays[i].is_in(*pass.left)) starts_.push_back(i);
    fine_.rough = pass.care < Care::thorough;
    if (!fine_.rough) fine_.kept.assign(findings.cycles_met.begin(), findings.cycles_met.end());
}

Play PlayRules::begin(Play play) {
    update_keys(play, play.game.box(), false);
    return play;
}

bool PlayRules::needs_more_care() const {
    return findings_->cycles_met.size() > fine_.kept.size() ||
           (fine_.rough && findings_->has_changed_level);
}

std::span<const Choice> PlayRules::actions(const Play& play) {
    choices_.clear();
    if (play.is_root) {
        for (const std::uint32_t rest : starts_) choices_.push_back({.rest = rest});
        return choices_;
    }
    list_choices(play.game, compass_->chart(play.chart), grain_of(play).ticks, choices_);
    add_buttons(buttons_, choices_);
    return choices_;
}

Rests::Fate PlayRules::fate_of(const Play& play) const {
    if (!has_footing(play.game) || play.keys.has_timers) return Rests::Fate::unseen;
    return pass_.rests->fate_of(pass_.rests->key_of(play));
}

bool PlayRules::goal(const Play& play) const {
    if (play.game.finished() || !pass_.escapes) return play.game.finished();
    return play.lost || fate_of(play) == Rests::Fate::free ||
           (play.chart == 0 && findings_->is_home(play.game));
}

bool PlayRules::dead(const Play& play) const {
    return pass_.escapes ? !play.lost && fate_of(play) == Rests::Fate::trapped : play.lost;
}

void PlayRules::step(Play& play, const Choice& choice, std::vector<GameInput>* inputs) {
    if (choice.rest) {
        play = begin(pass_.rests->plays[*choice.rest]);
        return;
    }
    const Game& game = play.game;
    const bool lets_go = play.game.platformer() && play.game.platformer()->memory().jumping &&
                         choice.jump == Choice::Jump::none;
    const bool same_way = choice.x == play.last.x && choice.y == play.last.y;
    play.bold = play.bold && same_way && !lets_go && choice.hold_ticks == 0;
    play.turns += (same_way ? 0 : 1) + (choice.jump == Choice::Jump::press || choice.dash ? 1 : 0);
    play.last = choice;
    play.reborn = false;

    // A choice that leaves the key as it was would be dropped, and with it all that is slow:
    // waiting, creeping and speeding up on ice. So it is kept up until the key changes.
    Fingers fingers(choice);
    const std::uint64_t key_before = play.key;
    const std::uint32_t chart_before = play.chart;
    // A chaser that can get no nearer is no clock worth waiting for.
    const int patience = play.keys.has_movers ? 3 : 60;
    const std::int64_t give_up =
        game.tick() + std::int64_t{game.chasers().empty() ? patience : 1} * tick_rate_;
    for (bool going = true; going;) {
        const MotionState before(game);
        passed_ = game.box();
        for (int i = 0; i < grain_of(play).ticks && going; ++i) {
            const GameInput input = fingers.next(game);
            if (inputs) inputs->push_back(input);
            going = tick(play, input);
        }
        update_creep(play, before.velocity.x);
        // Even of one that is lost: at another time, a lift may have been there to land on.
        update_keys(play, passed_, play.chart != chart_before);
        if (play.lost) return;
        if (play.key != key_before || game.finished() || play.reborn || game.tick() >= give_up)
            return;
        going = MotionState(game) != before || play.keys.has_clocks;
    }
}

bool PlayRules::tick(Play& play, const GameInput& input) {
    const Game& game = play.game;
    const bool was_grounded = game.grounded();
    const std::uint32_t chart = play.chart;
    play.game.step(input);
    if (!game.events().empty()) note_events(play);
    passed_ = play.chart == chart ? around(passed_, game.box()) : game.box();
    if (play.lost || play.reborn || game.finished()) return false;
    if (pass_.doubts)
        pass_.doubts->visit(play.stage_in_doubt(), play.chart, game.box().feet(), game.grounded());

    // Beyond an open edge there is no end of places, and nothing in any of them.
    const Box world = grown(compass_->chart(play.chart).extent, 8 * tile_ + fine_.near);
    const Platformer* hero = game.platformer();
    const Box& box = game.box();
    play.lost = box.y > world.bottom() || box.x > world.right() || box.right() < world.x ||
                (box.bottom() < world.y && (!hero || hero->settings().gravity_scale <= 0));
    if (play.lost || !hero) return !play.lost;

    // The moments on which a hard jump turns are not left to the luck of counting in threes.
    const PlatformerState& state = hero->state();
    if (state.grounded) {
        const auto is_flown = [&, from = std::exchange(play.footing, box.feet())](const Ban& ban) {
            return ban.chart == play.chart && ban.from.overlaps({from.x, from.y}) &&
                   ban.to.overlaps({play.footing.x, play.footing.y});
        };
        play.lost = !was_grounded && std::ranges::any_of(pass_.bans, is_flown);
        play.bold = is_at_brink(game);
        return was_grounded && !play.bold;
    }
    play.bold = play.bold && !state.climbing && state.velocity.x != 0;
    return hero->memory().coyote_ticks != 1;
}

/// Whether another tick like the last would take it off the ground.
bool PlayRules::is_at_brink(const Game& game) const {
    const Platformer& hero = *game.platformer();
    const double ahead = hero.state().velocity.x / tick_rate_;
    if (ahead == 0 || hero.state().floor == Part{}) return false;
    const double depth = hero.settings().step_height + 2 * std::abs(ahead);
    const Motion down = game.level().world.sweep(hero.box() + Vec2{ahead, 0}, {0, depth});
    return !down.hit() && !down.embedded;
}

void PlayRules::note_events(Play& play) {
    using Type = GameEvent::Type;
    const Game& game = play.game;
    bool has_moved = false;
    for (const GameEvent& event : game.events()) {
        const Type type = event.type;
        if (play.chart == 0 && !has_moved &&
            (type == Type::pickup || type == Type::checkpoint || type == Type::exit))
            findings_->reach(event);
        if (pass_.doubts && !has_moved && is_of_a_thing(type))
            pass_.doubts->touch(play.chart, event.box);
        if (type == Type::checkpoint) {
            const Respawn& respawn = game.respawn();
            findings_->respawns.emplace(compass_->number_of(respawn.map), respawn.feet.x,
                                        respawn.feet.y);
        }
        has_moved = has_moved || type == Type::portal || type == Type::cross || type == Type::die;
        play.errands_done ^= has_moved ? 0 : compass_->errands().done_by(play.chart, event);
        play.openings += type == Type::explode || type == Type::unlock ? 1 : 0;
        if (type != Type::die) continue;
        findings_->has_died = true;
        play.reborn = pass_.dies;
        play.lost = !pass_.dies;
    }
    if (has_moved)
        play.chart = static_cast<std::uint32_t>(compass_->number_of(game.level().address()));
}

double PlayRules::estimate(const Play& play) {
    constexpr double cells_per_turn = 0.05;
    constexpr double cells_per_death = 1000;
    constexpr double cells_per_opening = 8;
    constexpr double cells_per_health = 10;
    // The compass can be wrong, so the more a place has been tried, the further it counts.
    const Vec2 middle = play.game.box().centre();
    const Vec2 patch = middle * (1 / (3 * tile_));
    const std::uint32_t crowd =
        crowds_[Hash()
                    .add(play.chart)
                    .add(std::floor(patch.x))
                    .add(std::floor(patch.y))
                    .add(play.keys.lasting + static_cast<std::uint64_t>(play.openings))
                    .value()]++;
    return compass_->distance(play.chart, middle, play.errands_done) + std::sqrt(crowd) / 2 +
           cells_per_turn * play.turns + cells_per_death * play.game.deaths() -
           cells_per_opening * play.openings - cells_per_health * play.game.health() -
           play.keys.progress;
}

bool PlayRules::leaves_out(const Play& play) {
    if (!pass_.doubts || play.reborn) return false;
    Hash key = tile_key_of(play);
    // A rider goes wherever its lift does.
    if (rides_a_lift(play.game)) key.add(play.keys.fine);
    Alike& before = alike_[key.value()];
    if (play.game.health() > before.health) before = {0, play.game.health()};
    const std::uint32_t alike = before.count++;
    if (alike == 0 && (!pass_.resumes || has_footing(play.game))) return false;
    if (!play.is_in(*pass_.doubts)) return true;
    // What may yet be a false report gets the full resolution, and mere ground a share of it.
    constexpr std::uint32_t for_ground = 8;
    if (play.fine) return pass_.doubts->is_merged() && alike >= for_ground;
    // With clocks, enough for a lift or an enemy to be met all along its way.
    return alike >= (play.keys.fine != 0 ? 8U : 3U);
}

void PlayRules::discovered(const Play& play) {
    const Game& game = play.game;
    ++discovered_;
    if (!has_footing(game) || play.lost) return;
    const Findings::Footing footing = findings_->stand(play.chart, game.box().feet());
    if (!pass_.rests || play.keys.has_timers || game.finished()) return;
    // One that is only passing through may be past saving, but is in no trap yet.
    if (!pass_.escapes) {
        pass_.rests->add(play);
    } else if (game.top_down() != nullptr || game.velocity() == Vec2{}) {
        rests_.emplace_back(pass_.rests->key_of(play), footing);
    }
}

} // namespace ledge::detail
