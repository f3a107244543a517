// Plays one choice, and notes what came of it.
#include "check/play_rules.hpp"

#include "check/things.hpp"
#include "geometry/boxes.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

/// Where the character comes to rest if nothing is pressed.
std::optional<Vec2> first_rest(Game game) {
    for (int tick = 0; tick < 10 * game.level().settings().tick_rate && game.deaths() == 0;
         ++tick) {
        game.step({});
        if (game.grounded()) return game.box().feet();
    }
    return std::nullopt;
}

bool is_climbing(const Game& game) {
    return game.platformer() != nullptr && game.platformer()->state().climbing;
}

bool rides_a_lift(const Game& game) {
    const Platformer* hero = game.platformer();
    const auto floor = hero ? game.level().world.surface(hero->state().floor) : std::nullopt;
    return floor && (floor->layers & layer_of(Role::moving_platform)) != 0;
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

} // namespace

PlayRules::PlayRules(const Game& start, const Compass& compass, Findings& findings, Care care,
                     bool explore)
    : compass_(&compass), findings_(&findings), care_(care), explore_(explore),
      buttons_(start.buttons()), tile_(tile_of(start.level())),
      grain_(tile_ / (care == Care::close ? 16 : 8)), between_(care == Care::close ? 1 : 3),
      tick_rate_(start.level().settings().tick_rate) {
    counts_deaths_ = care != Care::quick && death_matters();
    if (!compass.has_exit()) home_ = first_rest(start);
    const double between = static_cast<double>(between_) / tick_rate_;
    if (const Platformer* hero = start.platformer()) {
        const PlatformerSettings& settings = hero->settings();
        const double slowest = std::max(settings.acceleration_time, settings.air_acceleration_time);
        run_speed_ = std::max(settings.run_speed, 1.0);
        bands_ = std::clamp(std::ceil(slowest / between - 0.01) - 1, 1.0,
                            care == Care::close ? 5.0 : 3.0);
        fall_band_ = std::max(2 * settings.jump_height / settings.jump_time / settings.jump_time *
                                  std::abs(settings.gravity_scale) * between,
                              0.01);
        near_ = std::max(2 * settings.jump_time * run_speed_, settings.jump_height) + 2 * tile_;
    } else {
        run_speed_ = std::max(start.top_down()->settings().run_speed, 1.0);
        near_ = 3 * tile_;
    }
    resolution_ = {care == Care::quick, tile_, grain_, between_, near_, run_speed_ / bands_};
    if (care != Care::quick)
        resolution_.kept.assign(findings.cycles_met.begin(), findings.cycles_met.end());
}

Play PlayRules::begin(const Game& start) const {
    Play play{start};
    update_keys(play, start.box());
    return play;
}

bool PlayRules::needs_more_care() const {
    return findings_->cycles_met.size() > resolution_.kept.size() ||
           (!counts_deaths_ && death_matters()) ||
           (care_ == Care::quick && findings_->has_changed_level);
}

/// Whether dying could lead anywhere new: to a place that it has not stood at, to a changed level,
/// or to a fall from the spawn that meets a lift at another time.
bool PlayRules::death_matters() const {
    const auto is_new = [&](const auto& respawn) {
        const auto& [chart, x, y] = respawn;
        return !findings_->has_stood(chart, {x, y});
    };
    const bool has_clocks = findings_->has_met_mover || !findings_->cycles_met.empty();
    return findings_->has_died &&
           (findings_->has_changed_level || std::ranges::any_of(findings_->respawns, is_new) ||
            (has_clocks && !findings_->has_stood(0, compass_->chart(0).level.spawn)));
}

std::span<const Choice> PlayRules::actions(const Play& play) {
    choices_.clear();
    if (play.reborn || is_home(play)) choices_.push_back({.resign = true});
    list_choices(play.game, compass_->chart(play.chart), between_, choices_);
    add_buttons(buttons_, choices_);
    return choices_;
}

/// With no exit to get to, getting back to the start is the way out of a trap.
bool PlayRules::is_home(const Play& play) const {
    if (!home_ || play.chart != 0 || !play.game.grounded()) return false;
    const Vec2 gap = play.game.box().feet() - *home_;
    return std::abs(gap.x) <= 2 * grain_ && std::abs(gap.y) <= 2 * grain_;
}

void PlayRules::step(Play& play, const Choice& choice, std::vector<GameInput>* inputs) {
    play.lost = choice.resign;
    if (play.lost) return;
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
    // A chaser that can get no nearer is no clock worth waiting for.
    const int patience = play.keys.has_movers ? 3 : 60;
    const std::int64_t give_up =
        game.tick() + std::int64_t{game.chasers().empty() ? patience : 1} * tick_rate_;
    for (bool going = true; going;) {
        const MotionState before(game);
        passed_ = game.box();
        for (int i = 0; i < between_ && going; ++i) {
            const GameInput input = fingers.next(game);
            if (inputs) inputs->push_back(input);
            going = tick(play, input);
        }
        update_creep(play, before.velocity.x);
        // Even of one that is lost: at another time, a lift may have been there to land on.
        update_keys(play, passed_);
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

    // Beyond an open edge there is no end of places, and nothing in any of them.
    const Box world = grown(compass_->chart(play.chart).extent, 8 * tile_ + near_);
    const Platformer* hero = game.platformer();
    const Box& box = game.box();
    play.lost = box.y > world.bottom() || box.x > world.right() || box.right() < world.x ||
                (box.bottom() < world.y && (!hero || hero->settings().gravity_scale <= 0));
    if (play.lost || !hero) return !play.lost;

    // The moments on which a hard jump turns are not left to the luck of counting in threes.
    const PlatformerState& state = hero->state();
    if (state.grounded) {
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
        play.reborn = counts_deaths_;
        play.lost = !counts_deaths_;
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

void PlayRules::discovered(const Play& play) {
    const Game& game = play.game;
    Findings::Footing footing = Findings::no_footing;
    if ((game.grounded() || is_climbing(game)) && !rides_a_lift(game))
        footing = findings_->stand(play.chart, game.box().feet());
    // One that is only passing through may be past saving, but is in no trap yet.
    const bool rests = game.top_down() != nullptr || game.velocity() == Vec2{};
    if (explore_) rests_.push_back(rests ? footing : Findings::no_footing);
}

} // namespace ledge::detail
