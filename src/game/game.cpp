#include "game/platforms.hpp"

#include <ledge/game/game.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace ledge {
namespace {

std::variant<Platformer, TopDown> character_for(Level& level) {
    if (level.view() == View::top) return TopDown(level.world, level.spawn, level.top_down());
    return Platformer(level.world, level.spawn, level.platformer());
}

double axis(bool less, bool more, double stick) {
    const double buttons = (more ? 1 : 0) - (less ? 1 : 0);
    return std::clamp(buttons + (std::isnan(stick) ? 0 : stick), -1.0, 1.0);
}

} // namespace

std::string_view name_of(GameEvent::Type type) {
    constexpr std::array<std::string_view, 4> names{"jump", "land", "crush", "die"};
    const auto index = static_cast<std::size_t>(type);
    return index < names.size() ? names[index] : "";
}

Game::Game(Level level) : level_(std::move(level)), character_(character_for(level_)) {
    for (const MovingPlatform& platform : level_.moving_platforms())
        moved_.push_back({platform.object->object->id, {}});
}

void Game::step(const GameInput& input) {
    ++tick_;
    events_.clear();
    move_platforms();
    move_character(input);

    level_.world.finish_tick(world_events_);
    const bool crushed = std::ranges::any_of(world_events_, [&](const Event& event) {
        return event.type == Event::Type::crush && event.body == body();
    });
    world_events_.clear();
    if (crushed) events_.push_back({GameEvent::Type::crush, box().feet()});
    if (crushed || level_.in_pit(box())) die();
}

void Game::move_platforms() {
    const std::span<const MovingPlatform> platforms = level_.moving_platforms();
    const auto offset_of = [&](std::size_t i) {
        return detail::platform_offset(platforms[i], tick_, level_.settings().tick_rate);
    };
    for (std::size_t i = 0; i < platforms.size(); ++i) {
        const Vec2 by = offset_of(i) - moved_[i].offset;
        for (const ShapeId shape : platforms[i].object->shapes) {
            if (by != Vec2{} && level_.world.position(shape)) moves_.push_back({shape, by});
        }
    }
    if (!moves_.empty() && level_.world.move_shapes(moves_)) {
        for (std::size_t i = 0; i < platforms.size(); ++i) moved_[i].offset = offset_of(i);
    }
    moves_.clear();
}

void Game::move_character(const GameInput& input) {
    const Vec2 aim{axis(input.left, input.right, input.stick.x),
                   axis(input.up, input.down, input.stick.y)};
    if (auto* top_down = std::get_if<TopDown>(&character_)) {
        top_down->step(level_.world, {aim});
        return;
    }
    auto& platformer = std::get<Platformer>(character_);
    platformer.step(level_.world, {aim.x, aim.y, input.jump});
    if (platformer.state().jumped) events_.push_back({GameEvent::Type::jump, box().feet()});
    if (platformer.state().landed) events_.push_back({GameEvent::Type::land, box().feet()});
}

void Game::die() {
    events_.push_back({GameEvent::Type::die, box().feet()});
    std::visit([&](auto& character) { character.teleport(level_.world, level_.spawn); },
               character_);
}

BodyId Game::body() const {
    return std::visit([](const auto& character) { return character.body(); }, character_);
}

const Box& Game::box() const {
    return std::visit([](const auto& character) -> const Box& { return character.box(); },
                      character_);
}

Vec2 Game::velocity() const {
    return std::visit([](const auto& character) { return character.state().velocity; }, character_);
}

Direction Game::facing() const {
    return std::visit([](const auto& character) { return character.state().facing; }, character_);
}

bool Game::grounded() const {
    const auto* platformer = std::get_if<Platformer>(&character_);
    return platformer == nullptr || platformer->state().grounded;
}

bool Game::climbing() const {
    const auto* platformer = std::get_if<Platformer>(&character_);
    return platformer != nullptr && platformer->state().climbing;
}

const Contacts& Game::contacts() const {
    return std::visit([](const auto& character) -> const Contacts& { return character.contacts(); },
                      character_);
}

void Game::hash_into(Hash& hash) const {
    // Only moving platforms go by the clock.
    if (!moved_.empty()) hash.add(tick_);
    level_.world.hash_into(hash);
    std::visit([&](const auto& character) { character.hash_into(hash); }, character_);
}

} // namespace ledge
