#include "game/actors.hpp"

namespace ledge::detail {
namespace {

bool is_idle(const Actors* actors) {
    return actors == nullptr || (actors->bombs.empty() && actors->pursuers.empty());
}

} // namespace

ActorsHolder::ActorsHolder() = default;
ActorsHolder::ActorsHolder(ActorsHolder&& other) noexcept = default;
ActorsHolder& ActorsHolder::operator=(ActorsHolder&& other) noexcept = default;
ActorsHolder::~ActorsHolder() = default;

ActorsHolder::ActorsHolder(const ActorsHolder& other) {
    *this = other;
}

ActorsHolder& ActorsHolder::operator=(const ActorsHolder& other) {
    if (this == &other) return *this;
    if (!is_idle(other.find())) {
        get() = *other.find();
    } else if (actors_) {
        actors_->bombs.clear();
        actors_->pursuers.clear();
        actors_->chasers.clear();
    }
    return *this;
}

Actors& ActorsHolder::get() {
    if (!actors_) actors_ = std::make_unique<Actors>();
    return *actors_;
}

} // namespace ledge::detail
