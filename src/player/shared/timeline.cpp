#include "player/shared/timeline.hpp"

#include <algorithm>

namespace ledge::player {

std::optional<std::span<const ScriptRun>> Timeline::script() const {
    if (jumped_ || tuning_) return std::nullopt;
    return script_;
}

void Timeline::step(const GameInput& input) {
    const int longest = std::min(60 * game_.level().settings().tick_rate, 15'000);
    if (std::ssize(past_) >= longest) past_.pop_front();
    past_.push_back(game_);
    game_.step(input);
    if (script_.empty() || script_.back().input != input) script_.push_back({0, input});
    ++script_.back().ticks;
}

bool Timeline::step_back() {
    if (past_.empty()) return false;
    game_ = std::move(past_.back());
    past_.pop_back();
    if (--script_.back().ticks == 0) script_.pop_back();
    retune();
    return true;
}

void Timeline::restart() {
    jump_to(start_);
    jumped_ = false;
}

void Timeline::jump_to(Game game) {
    game_ = std::move(game);
    past_.clear();
    script_.clear();
    jumped_ = true;
    retune();
}

bool Timeline::tune(const PlatformerSettings& side, const TopDownSettings& top) {
    if (!game_.set_character(side) && !game_.set_character(top)) return false;
    tuning_ = {side, top};
    return true;
}

void Timeline::begin(const Level& level) {
    start_ = Game(level);
    restart();
}

void Timeline::retune() {
    if (tuning_ && !game_.set_character(tuning_->side)) game_.set_character(tuning_->top);
}

} // namespace ledge::player
