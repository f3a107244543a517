// A game between its ticks.
#include "game/rules.hpp"

#include <array>

namespace ledge {
namespace {

std::shared_ptr<const detail::Journey> journey_from(const Level& level) {
    return std::make_shared<detail::Journey>(
        detail::Journey{.atlas = std::make_shared<detail::Atlas>(level)});
}

template <class Settings>
Settings with_senses(Settings settings) {
    settings.senses |= detail::touchable;
    return settings;
}

std::variant<Platformer, TopDown> character_for(Level& level) {
    if (level.view() == View::top)
        return TopDown(level.world, level.spawn, with_senses(level.top_down()));
    return Platformer(level.world, level.spawn, with_senses(level.platformer()));
}

template <class Character, class Settings>
bool tune(Character* character, World& world, Settings& settings) {
    if (!character) return false;
    settings.tick_rate = character->settings().tick_rate;
    settings.blocked_by = character->settings().blocked_by;
    settings.senses = character->settings().senses;
    return character->set_settings(world, settings);
}

} // namespace

std::string_view name_of(GameEvent::Type type) {
    constexpr auto names = std::to_array<std::string_view>(
        {"jump", "land", "dash", "spring", "pickup", "checkpoint", "portal", "cross", "light",
         "explode", "shatter", "hit", "crush", "die", "exit"});
    const auto index = static_cast<std::size_t>(type);
    return index < names.size() ? names[index] : "";
}

Game::Game(Level level)
    : journey_(journey_from(level)), level_(std::move(level)), character_(character_for(level_)) {
    Rules(*this).begin_journey();
}

void Game::step(const GameInput& input) {
    events_.clear();
    if (!finished_) Rules(*this).play(input);
}

const Platformer* Game::platformer() const {
    return std::get_if<Platformer>(&character_);
}

const TopDown* Game::top_down() const {
    return std::get_if<TopDown>(&character_);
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
    return platformer() == nullptr || platformer()->state().grounded;
}

std::span<const Contact> Game::contacts() const {
    return std::visit([](const auto& character) { return character.contacts(); }, character_);
}

const Respawn& Game::respawn() const {
    return journey_->respawn;
}

std::span<const LitBomb> Game::lit_bombs() const {
    return actors_.find() ? actors_.find()->bombs : std::span<const LitBomb>();
}

std::span<const Chaser> Game::chasers() const {
    return actors_.find() ? actors_.find()->chasers : std::span<const Chaser>();
}

const Level* Game::next_level() const {
    return journey_->next_level;
}

std::vector<Diagnostic> Game::load_errors() const {
    return journey_->atlas->errors();
}

bool Game::light(Part bomb) {
    return !finished_ && Rules(*this).light(bomb);
}

bool Game::teleport(Vec2 feet) {
    const std::optional<Vec2> free = Rules(*this).room_near(level_, feet, 1);
    return free &&
           std::visit([&](auto& hero) { return hero.teleport(level_.world, *free); }, character_);
}

bool Game::set_character(PlatformerSettings settings) {
    if (settings.up != Direction::up) return false;
    settings.water = level_.platformer().water;
    return tune(std::get_if<Platformer>(&character_), level_.world, settings);
}

bool Game::set_character(TopDownSettings settings) {
    return tune(std::get_if<TopDown>(&character_), level_.world, settings);
}

void Game::hash_into(Hash& hash) const {
    const detail::Journey& journey = *journey_;
    hash.add(tick_).add(pickups_).add(deaths_).add(finished());
    level_.world.hash_into(hash);
    std::visit([&](const auto& character) { character.hash_into(hash); }, character_);
    detail::hash_bombs(hash, lit_bombs());
    for (std::size_t i = 0; i < chasers().size(); ++i) {
        const detail::Pursuer& pursuer = actors_.find()->pursuers[i];
        hash.add(pursuer.post).add(pursuer.rest_ticks);
        std::visit(
            [&](const auto& pursuit) {
                pursuit.character.hash_into(hash);
                pursuit.follower.hash_into(hash);
            },
            pursuer.pursuit);
    }
    hash.add(journey.here).add(journey.respawn_visit);
    hash.add(journey.respawn.feet.x).add(journey.respawn.feet.y);
    for (const detail::Visit& visit : journey.visits) hash.add(visit.left ? visit.left->hash : 0);
}

std::uint64_t Game::progress_key() const {
    // A fuse that waits in another level is part of what is left there.
    std::uint64_t waiting = 0;
    for (const detail::Visit& visit : journey_->visits) {
        if (!visit.left || visit.left->bombs.empty()) continue;
        Hash hash;
        detail::hash_bombs(hash, visit.left->bombs);
        waiting += hash.value();
    }
    return Hash().add(journey_->level_key).add(journey_->removed_key).add(waiting).value();
}

} // namespace ledge
