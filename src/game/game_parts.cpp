#include "game/journey.hpp"

namespace ledge::detail {

GameParts::GameParts(std::shared_ptr<const Journey> first) : journey(std::move(first)) {}
GameParts::GameParts(GameParts&& other) noexcept = default;
GameParts& GameParts::operator=(GameParts&& other) noexcept = default;
GameParts::~GameParts() = default;

GameParts::GameParts(const GameParts& other) {
    *this = other;
}

GameParts& GameParts::operator=(const GameParts& other) {
    if (this == &other) return *this;
    if (journey && journey->rules != other.journey->rules) reset();
    journey = other.journey;
    if (const std::span<const GameEvent> said = other.events(); memory_ || !said.empty())
        memory().said.assign(said.begin(), said.end());
    for (AnyMechanic* own = first_.get(); own; own = own->next.get())
        own->assign(other.read(*own->added));
    for (const AnyMechanic* theirs = other.first_.get(); theirs; theirs = theirs->next.get()) {
        const AnyMechanic& added = *theirs->added;
        if (&read(added) == &added && !theirs->is_same(added)) write(added).assign(*theirs);
    }
    return *this;
}

std::span<const GameEvent> GameParts::events() const {
    return memory_ ? memory_->said : std::span<const GameEvent>();
}

void Rulebook::add(std::unique_ptr<AnyMechanic> mechanic) {
    const MechanicTraits traits = mechanic->traits();
    if (traits.touches) touchable |= traits.layers;
    mechanics.push_back({std::move(mechanic), traits});
}

const AnyMechanic& GameParts::read(const AnyMechanic& added) const {
    for (const AnyMechanic* own = first_.get(); own; own = own->next.get())
        if (own->added == &added) return *own;
    return added; // NOLINT(bugprone-return-const-ref-from-parameter): the rulebook keeps it
}

AnyMechanic& GameParts::write(const AnyMechanic& added) {
    std::unique_ptr<AnyMechanic>* place = &first_;
    while (*place && (*place)->added != &added) place = &(*place)->next;
    if (!*place) {
        *place = added.clone();
        (*place)->added = &added;
    }
    return **place;
}

TickMemory& GameParts::memory() {
    if (!memory_) memory_ = std::make_unique<TickMemory>();
    return *memory_;
}

} // namespace ledge::detail
