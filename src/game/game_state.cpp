// A game's state: as a hash, as a save, and as a search tells it from others.
#include "game/mechanics/bombs.hpp"
#include "game/referee.hpp"

#include <algorithm>

namespace ledge {
namespace {

using detail::AddedMechanic;

/// An archive that does not load leaves it as it is.
void show(Archive& archive, const detail::AnyMechanic& mechanic) {
    const_cast<detail::AnyMechanic&>(mechanic).visit_state(archive);
}

/// Of its state, and of where the bodies are that that names.
std::uint64_t whole_key_of(const detail::AnyMechanic& mechanic, const World& world) {
    detail::ArchiveJob hashing;
    Archive hasher(hashing);
    show(hasher, mechanic);
    const detail::Relocation staying{{},
                                     [&](Part part) {
                                         std::optional<Box> box;
                                         if (part.body()) box = world.bounds(part);
                                         hasher(box);
                                         return part;
                                     },
                                     [](BodyId /*body*/) { return Vec2{}; }};
    detail::ArchiveJob looking{.kind = detail::ArchiveJob::Kind::relocate, .relocation = &staying};
    Archive looker(looking);
    show(looker, mechanic);
    return hashing.hash.value();
}

void save_mechanics(Archive& archive, const detail::GameParts& states,
                    std::span<const std::size_t> in_use) {
    std::size_t count = in_use.size();
    archive(count);
    for (const std::size_t index : in_use) {
        const AddedMechanic& added = states.journey->rules->mechanics[index];
        std::string name(added.traits.name);
        archive(name);
        show(archive, states.read(*added.mechanic));
    }
}

/// Returns those that the save has. Any that it lacks is as it was added.
std::vector<std::size_t> load_mechanics(Archive& archive, detail::GameParts& states) {
    const std::vector<AddedMechanic>& all = states.journey->rules->mechanics;
    states.reset();
    std::vector<std::size_t> loaded;
    std::size_t count = 0;
    for (archive(count); count > 0 && !archive.has_failed(); --count) {
        std::string name;
        archive(name);
        const auto added =
            std::ranges::find(all, name, [](const AddedMechanic& one) { return one.traits.name; });
        if (added == all.end()) {
            archive.refuse("the save has the mechanic \"" + name + "\", and this game does not");
            break;
        }
        states.write(*added->mechanic).visit_state(archive);
        loaded.push_back(static_cast<std::size_t>(added - all.begin()));
    }
    return loaded;
}

void visit_journey(Archive& archive, const Rooms& rooms, detail::Journey& journey) {
    rooms.visit_address(archive, journey.respawn.map);
    archive(journey.respawn.feet, journey.respawn.checkpoint, journey.full_health);
    archive.expect(journey.respawn.feet.length() <= 2 * max_coordinate);
    bool has_next = journey.next_level != nullptr;
    MapAddress next = journey.next_level ? journey.next_level->address() : MapAddress{};
    archive(has_next);
    if (has_next) rooms.visit_address(archive, next);
    journey.next_level = has_next && !archive.has_failed() ? rooms.load(next) : nullptr;
}

} // namespace

void Game::hash_into(Hash& hash) const {
    hash.add(tick_).add(pickups_).add(deaths_).add(health_).add(safe_ticks_).add(finished());
    rooms_.hash_into(hash.add(parts_.journey->respawn_hash));
    std::visit([&](const auto& character) { character.hash_into(hash); }, character_);
    detail::ArchiveJob job;
    Archive archive(job);
    for (const std::size_t index : parts_.journey->in_use)
        show(archive, parts_.read(*parts_.journey->rules->mechanics[index].mechanic));
    hash.add(job.hash.value());
}

void Game::visit_state(Archive& archive) {
    bool finished = finished_;
    detail::Journey journey = *parts_.journey;
    archive(rooms_, character_, tick_, pickups_, deaths_, health_, safe_ticks_, finished);
    if (std::visit([](const auto& hero) { return hero.settings().tick_rate; }, character_) !=
        level().settings().tick_rate)
        archive.refuse("the save was made at another tick_rate");
    visit_journey(archive, rooms_, journey);
    if (!archive.is_loading()) return save_mechanics(archive, parts_, journey.in_use);

    const std::vector<std::size_t> in_use = load_mechanics(archive, parts_);
    const auto [least, most] = std::minmax({pickups_, deaths_, health_, journey.full_health});
    if (!archive.expect(tick_ >= 0 && tick_ < std::int64_t{1} << 50 && least >= 0 &&
                        most <= 1'000'000'000))
        return;
    finished_ = finished;
    parts_.memory().said.clear();
    journey.in_use = journey.ticking = {};
    journey.shift_tick = -1;
    parts_.journey = std::make_shared<const detail::Journey>(journey);
    detail::Referee referee(*this);
    for (const std::size_t index : in_use) referee.use(index);
    referee.set_respawn(journey.respawn);
    referee.enter(0, {});
}

std::uint64_t Game::progress_key() const {
    // A fuse that waits in another room is part of what is left there.
    return hash_state(rooms_.progress_key(), find<detail::mechanics::Bombs>()->waiting);
}

void Game::key_into(SearchKey& key) const {
    const detail::Rulebook& rules = *parts_.journey->rules;
    key.add_hash(rooms_.progress_key(), SearchKey::Kind::incidental);
    key.add_hash(hash_state(health_), SearchKey::Kind::health);
    if (safe_ticks_ > 0) key.add_timer(body(), safe_ticks_);
    // A mechanic may have changed how the character moves.
    if (rules.mechanics.size() > rules.own)
        std::visit([&](const auto& hero) { key.add(hero.settings()); }, character_);
    for (const std::size_t index : parts_.journey->in_use) {
        const AddedMechanic& added = rules.mechanics[index];
        const detail::AnyMechanic& mechanic = parts_.read(*added.mechanic);
        if (added.traits.has_key) {
            mechanic.key(*this, key);
        } else if (!mechanic.is_same(*added.mechanic)) {
            key.add_hash(Hash().add(index).add(whole_key_of(mechanic, level().world)).value(),
                         added.traits.ticks ? SearchKey::Kind::passing : SearchKey::Kind::lasting);
        }
    }
}

} // namespace ledge
