#include "check/route_search.hpp"

#include "check/things.hpp"

#include <algorithm>

namespace ledge::detail {
namespace {

/// A coarse search for a route ends at so many states. So does a closer look, counting those
/// before it.
constexpr std::size_t least_effort = 100'000;

} // namespace

RouteSearch::RouteSearch(Searches& searches, const Region& region, Rests* rests)
    : searches_(&searches), rests_(rests), targets_(region, tile_of(searches.game.level())),
      left_(targets_), doubts_(targets_) {}

std::optional<Pass> RouteSearch::next_pass(bool is_settled) {
    // One that explores goes everywhere anyway, so it may as well die from the first.
    const bool explores = rests_ != nullptr && is_settled;
    if (!pass_ || (status_ == SearchStatus::at_goal && explores))
        return Pass{Care::coarse, explores};
    const bool is_coarse = pass_->care == Care::coarse;
    if (pass_->care == Care::close || status_ == SearchStatus::at_goal ||
        (status_ != SearchStatus::exhausted && !is_coarse))
        return std::nullopt;
    // It dies on purpose only if nothing else works.
    const bool to_die = !pass_->dies && searches_->findings.death_matters();
    if (to_die && (is_settled || !is_coarse || !has_doubts_)) return Pass{Care::coarse, true};
    if (!has_doubts_) return std::nullopt;
    if (is_coarse) return Pass{Care::quick, pass_->dies};
    if (needs_more_care_ && !left_.is_merged()) return Pass{Care::thorough, pass_->dies};
    // Where there is no route and that was soon known, the time saved goes to a closer look.
    if (!is_settled && searches_->states() < least_effort) return Pass{Care::close, pass_->dies};
    return std::nullopt;
}

bool RouteSearch::begin_next(bool is_settled) {
    const std::optional<Pass> next = next_pass(is_settled);
    if (!next) return false;
    Rests* rests = is_settled ? rests_ : nullptr;
    // A route has to be played from the start.
    const bool resumes = rests != nullptr && next->care != Care::coarse && !rests->has_left_out;
    pass_ = {next->care, next->dies, &left_, &doubts_, rests, false, resumes};
    if (!resumes) doubts_ = Doubts(targets_);
    std::size_t most = searches_->states_left();
    if (next->care == Care::close) most = least_effort - searches_->states();
    // It must leave some for a finer one.
    if (next->care == Care::coarse) most = is_settled ? most / 2 : std::min(most / 2, least_effort);
    searches_->begin(*pass_, {.game = searches_->game, .is_root = resumes}, most);
    return true;
}

bool RouteSearch::advance(std::size_t tries) {
    if (!searches_->current || !pass_) return false;
    Search<PlayRules>& search = *searches_->current;
    const SearchStatus status = search.advance(tries);
    if (!route_ && !pass_->resumes) route_ = inputs_of_route(search, {searches_->game});
    if (status == SearchStatus::running) return true;
    // A closer look that finds no route adds nothing to what was settled.
    if (pass_->care != Care::close || route_) status_ = status;
    needs_more_care_ = search.rules().needs_more_care();
    searches_->end();
    if (pass_->care != Care::coarse || status == SearchStatus::at_goal) return false;
    // With every thing reached, all that is left to explore is ground that might be a trap.
    if (pass_->rests && status == SearchStatus::exhausted && !doubts_.is_any_thing_missed())
        doubts_.merge_stages();
    left_ = doubts_;
    has_doubts_ = status != SearchStatus::exhausted || left_.covers_any_visit();
    return false;
}

} // namespace ledge::detail
