// A game between its ticks.
#include "game/mechanics/bombs.hpp"
#include "game/mechanics/chasers.hpp"
#include "game/referee.hpp"

#include <array>
#include <numeric>

namespace ledge {
namespace {

using detail::Referee;
namespace mechanics = detail::mechanics;

std::variant<Platformer, TopDown> character_for(Level& level) {
    if (level.view() == View::top) return TopDown(level.world, level.spawn, level.top_down());
    return Platformer(level.world, level.spawn, level.platformer());
}

void let_sense(std::variant<Platformer, TopDown>& character, World& world, Layers layers) {
    std::visit(
        [&](auto& hero) {
            auto settings = hero.settings();
            settings.senses |= layers;
            hero.set_settings(world, settings);
        },
        character);
}

std::shared_ptr<const detail::Journey> first_journey(const Level& level, int health) {
    return std::make_shared<detail::Journey>(detail::Journey{
        .rules = std::make_shared<detail::Rulebook>(detail::own_rulebook(level.address())),
        .full_health = health});
}

std::vector<std::size_t> all_rooms_of(const Level& level) {
    std::vector<std::size_t> rooms(level.rooms().size());
    std::iota(rooms.begin(), rooms.end(), std::size_t{0});
    return rooms;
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
        {"jump",   "land",    "dash",    "spring", "pickup",  "checkpoint", "portal", "cross",
         "light",  "explode", "shatter", "hit",    "crush",   "die",        "exit",   "key",
         "unlock", "switch",  "stomp",   "hurt",   "crumble", "custom"});
    const auto index = static_cast<std::size_t>(type);
    return index < names.size() ? names[index] : "";
}

Game::Game(Level level)
    : rooms_(std::move(level)), character_(character_for(rooms_.level)),
      health_(std::max(rooms_.level.settings().character.health.value_or(1), 1)),
      parts_(first_journey(rooms_.level, health_)) {
    let_sense(character_, rooms_.level.world, parts_.journey->rules->touchable);
    Referee referee(*this);
    referee.set_respawn({rooms_.level.address(), rooms_.level.spawn});
    referee.enter(0, all_rooms_of(rooms_.level));
}

bool Game::add_any(std::unique_ptr<detail::AnyMechanic> mechanic) {
    const std::size_t index = parts_.journey->rules->mechanics.size();
    const auto is_namesake = [name = mechanic->traits().name](const detail::AddedMechanic& other) {
        return other.traits.name == name;
    };
    if (tick_ > 0 || finished_ ||
        std::ranges::any_of(parts_.journey->rules->mechanics, is_namesake))
        return false;
    auto rules = std::make_shared<detail::Rulebook>(*parts_.journey->rules);
    rules->add(std::move(mechanic));
    Referee(*this).change_journey().rules = std::move(rules);
    let_sense(character_, rooms_.level.world, parts_.journey->rules->touchable);
    Referee(*this).enter(index, all_rooms_of(rooms_.level));
    return true;
}

const void* Game::state_of(const void* type) const {
    for (const detail::AddedMechanic& added : parts_.journey->rules->mechanics)
        if (added.traits.type == type) return parts_.read(*added.mechanic).state();
    return nullptr;
}

std::vector<std::string_view> Game::added_mechanics() const {
    const detail::Rulebook& rules = *parts_.journey->rules;
    std::vector<std::string_view> names;
    for (std::size_t i = rules.own; i < rules.mechanics.size(); ++i)
        names.push_back(rules.mechanics[i].traits.name);
    return names;
}

std::uint32_t Game::buttons() const {
    std::uint32_t buttons = 0;
    for (const detail::AddedMechanic& added : parts_.journey->rules->mechanics)
        buttons |= added.traits.buttons;
    return buttons;
}

void Game::step(const GameInput& input) {
    parts_.memory().said.clear();
    if (!finished_) Referee(*this).play(input);
}

Vec2 Game::shift() const {
    return parts_.journey->shift_tick == tick_ ? parts_.journey->shift : Vec2{};
}

GameLooks Game::looks() const {
    GameLooks looks;
    for (const detail::AddedMechanic& added : parts_.journey->rules->mechanics)
        parts_.read(*added.mechanic).draw(*this, looks);
    return looks;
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
    return parts_.journey->respawn;
}

std::span<const LitBomb> Game::lit_bombs() const {
    return find<mechanics::Bombs>()->lit;
}

std::span<const Chaser> Game::chasers() const {
    return find<mechanics::Chasers>()->shown();
}

const Level* Game::next_level() const {
    return parts_.journey->next_level;
}

std::vector<Diagnostic> Game::load_errors() const {
    return rooms_.errors();
}

bool Game::light(Part bomb) {
    if (finished_) return false;
    Referee referee(*this);
    GameContext play = referee.context();
    return play.find<mechanics::Bombs>()->light(play, bomb);
}

bool Game::teleport(Vec2 feet) {
    const std::optional<Vec2> free = Referee(*this).room_near(level(), feet, 1);
    return free && std::visit([&](auto& hero) { return hero.teleport(rooms_.level.world, *free); },
                              character_);
}

bool Game::set_character(PlatformerSettings settings) {
    if (settings.up != Direction::up) return false;
    settings.water = level().platformer().water;
    return tune(std::get_if<Platformer>(&character_), rooms_.level.world, settings);
}

bool Game::set_character(TopDownSettings settings) {
    return tune(std::get_if<TopDown>(&character_), rooms_.level.world, settings);
}

} // namespace ledge
