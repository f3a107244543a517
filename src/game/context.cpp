// What a mechanic can do.
#include "game/knocks.hpp"
#include "game/referee.hpp"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

using detail::recoil_speed;
using detail::stun_time;

constexpr double safe_time = 1; // Seconds.

bool throw_back(std::variant<Platformer, TopDown>& character, Vec2 velocity) {
    return std::visit([&](auto& hero) { return hero.knock_back(velocity, stun_time); }, character);
}

} // namespace

const Game& GameContext::game() const {
    return referee_->game_;
}

Level& GameContext::level() const {
    return referee_->level_;
}

Platformer* GameContext::platformer() const {
    return std::get_if<Platformer>(&referee_->game_.character_);
}

TopDown* GameContext::top_down() const {
    return std::get_if<TopDown>(&referee_->game_.character_);
}

const Box& GameContext::box() const {
    return game().box();
}

const Box& GameContext::box_before() const {
    return referee_->start_;
}

GameInput& GameContext::input() const {
    return referee_->input_;
}

std::span<const Event> GameContext::body_events() const {
    return referee_->memory_.events;
}

bool GameContext::is_gone() const {
    return referee_->gone_;
}

int GameContext::ticks_in(double seconds) const {
    if (!(seconds > 0)) return 0;
    return static_cast<int>(std::lround(std::min(seconds, 1e5) * level().settings().tick_rate));
}

double GameContext::tile() const {
    return referee_->journey().tile;
}

void* GameContext::state_of(const void* type) const {
    const std::vector<detail::AddedMechanic>& all = referee_->rules().mechanics;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].traits.type != type) continue;
        referee_->use(i);
        return const_cast<void*>(referee_->state_of(i).state());
    }
    return nullptr;
}

void GameContext::say(GameEvent::Type type, const Box& box) const {
    referee_->say(type, box);
}

void GameContext::drive(Vec2 velocity) const {
    referee_->driven_ = velocity;
}

void GameContext::knock_back(Vec2 velocity) const {
    if (!referee_->dead_ && throw_back(referee_->game_.character_, velocity))
        say(GameEvent::Type::hit, box());
}

Vec2 GameContext::recoil_from(const Box& thing) const {
    const Vec2 away = box().centre() - thing.centre();
    const auto way = [](double distance) { return distance < 0 ? -1.0 : 1.0; };
    if (const Platformer* hero = platformer()) {
        const PlatformerSettings& settings = hero->settings();
        return {recoil_speed * settings.run_speed * way(away.x),
                -settings.jump_height / settings.jump_time};
    }
    const Vec2 along =
        std::abs(away.x) >= std::abs(away.y) ? Vec2{way(away.x), 0} : Vec2{0, way(away.y)};
    return along * (2 * level().top_down().run_speed);
}

void GameContext::hurt(const Box& by) const {
    Game& game = referee_->game_;
    if (is_gone() || game.safe_ticks_ > 0) return;
    say(GameEvent::Type::hurt, box());
    if (--game.health_ <= 0) return kill();
    game.safe_ticks_ = static_cast<std::int16_t>(ticks_in(safe_time));
    throw_back(game.character_, recoil_from(by));
}

void GameContext::kill() const {
    referee_->dead_ = referee_->gone_ = true;
}

bool GameContext::finish(const std::optional<MapAddress>& next) const {
    if (next) {
        const Level* level = game().rooms().load(*next);
        if (!level) return false;
        referee_->change_journey().next_level = level;
    }
    referee_->game_.finished_ = referee_->gone_ = true;
    return true;
}

void GameContext::count_pickup() const {
    ++referee_->game_.pickups_;
}

void GameContext::set_respawn(const Respawn& respawn) const {
    referee_->set_respawn(respawn);
}

bool GameContext::go_to(const MapAddress& map, Vec2 feet) const {
    const bool is_here = map == level().address();
    const std::optional<Level> other = is_here ? std::nullopt : game().rooms().as_now(map);
    if (!is_here && !other) return false;
    const std::optional<Vec2> free = referee_->room_near(other ? *other : level(), feet, 1);
    if (free) referee_->go_to(MapAddress(map), *free);
    return free.has_value();
}

} // namespace ledge
