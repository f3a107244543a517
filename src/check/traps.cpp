#include "check/traps.hpp"

#include "check/things.hpp"

namespace ledge::detail {

TrapSearch::TrapSearch(Searches& searches)
    : searches_(&searches), rests_(tile_of(searches.game.level()),
                                   searches.options.max_bytes / 8 / searches.play_bytes()) {}

/// With the nearest to an exit first, most have only to step to one that is free.
void TrapSearch::begin() {
    for (; listed_ < rests_.plays.size(); ++listed_) {
        const Play& play = rests_.plays[listed_];
        waiting_.push(
            searches_->compass.distance(play.chart, play.game.box().centre(), play.errands_done),
            static_cast<std::uint32_t>(listed_));
    }
}

SearchStatus TrapSearch::advance(std::size_t tries) {
    for (; tries > 0; --tries) {
        if (!searches_->current && !take_next())
            return rests_.has_left_out ? SearchStatus::out_of_memory : SearchStatus::exhausted;
        const SearchStatus status =
            searches_->current ? searches_->current->advance(1) : SearchStatus::running;
        if (status != SearchStatus::running && !conclude(status)) return status;
    }
    return SearchStatus::running;
}

bool TrapSearch::take_next() {
    while (!waiting_.empty()) {
        from_ = &rests_.plays[waiting_.pop()];
        if (rests_.fate_of(rests_.key_of(*from_)) != Rests::Fate::unsettled) continue;
        search(Care::coarse);
        return true;
    }
    return false;
}

void TrapSearch::search(Care care) {
    constexpr std::size_t most_coarse = 20'000;
    care_ = care;
    searches_->begin({.care = care, .rests = &rests_, .escapes = true}, *from_,
                     care == Care::coarse ? most_coarse : ~std::size_t{0});
}

bool TrapSearch::conclude(SearchStatus status) {
    if (!searches_->current) return true;
    const PlayRules& rules = searches_->current->rules();
    const bool exhausted = status == SearchStatus::exhausted;
    std::optional<Care> next;
    if (status == SearchStatus::at_goal) {
        rests_.settle(rests_.key_of(*from_), Rests::Fate::free);
    } else if (care_ == Care::coarse) {
        next = Care::quick;
    } else if (exhausted && rules.needs_more_care()) {
        next = Care::thorough;
    } else if (exhausted) {
        for (const auto& [key, footing] : rules.rests()) {
            rests_.settle(key, Rests::Fate::trapped);
            trapped_.push_back(footing);
        }
    }
    searches_->end();
    if (next) search(*next);
    return next || exhausted || status == SearchStatus::at_goal;
}

} // namespace ledge::detail
