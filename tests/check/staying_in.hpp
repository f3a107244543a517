// Plays a game every way that it can think of, to see whether it ever leaves its region.
#pragma once

#include "check/random_world.hpp"
#include "check/searches.hpp"
#include "geometry/boxes.hpp"

#include <unordered_set>

namespace ledge::test {

/// The region of a game, and all that it needs.
struct Bounded {
    explicit Bounded(Game start)
        : game(std::move(start)), compass(game.rooms()),
          region(game, compass, std::size_t{1} << 30U) {}

    Game game;
    detail::Compass compass;
    detail::Region region;
};

/// The tick in which it finishes may end inside a hazard.
inline bool is_out(const Bounded& bounded, const Game& game) {
    return game.finished() ? !bounded.region.may_finish()
                           : !bounded.region.holds(
                                 bounded.compass.number_of(game.level().address()), game.box());
}

/// Each play goes on from one of the places that earlier ones were the first to get to, so that
/// together they press against the region's bounds. It returns the box that got out, if any did.
template <class Player>
std::optional<Box> find_way_out(const Bounded& bounded, Player& player, int ticks) {
    const auto& [start, compass, region] = bounded;
    std::vector<Game> games{start};
    std::unordered_set<std::uint64_t> seen;
    for (Game game = start; ticks > 0; --ticks) {
        if (game.finished() || player.dice.one_in(60)) {
            const int count = static_cast<int>(games.size());
            game = games[count - 1 -
                         player.dice.roll(player.dice.one_in(2) ? std::min(count, 20) : count)];
        }
        game.step(player.next_input(game));
        const Box& box = game.box();
        const std::size_t chart = compass.number_of(game.level().address());
        if (is_out(bounded, game)) return box;
        Hash place;
        place.add(chart)
            .add(std::floor(box.x / 6))
            .add(std::floor(box.y / 6))
            .add(game.progress_key());
        const bool is_near = box.overlaps(detail::grown(game.level().bounds(), 200));
        if (is_near && !game.finished() && seen.insert(place.value()).second) games.push_back(game);
    }
    return std::nullopt;
}

/// The same for a search that knows nothing of the region: each place where it stands, and its
/// route.
inline std::optional<Box> find_way_out_by_search(const Bounded& bounded, std::size_t states) {
    const auto& [start, compass, region] = bounded;
    const CheckOptions options{.max_states = states};
    detail::Searches searches(start, compass, options);
    auto& search = searches.begin({.care = detail::Care::coarse, .dies = true}, {start});
    search.advance();
    for (const auto& [chart, feet] : searches.findings.stands()) {
        const Box box = start.box() + (feet - start.box().feet());
        if (!search.route() && !region.holds(chart, box)) return box;
    }
    Game game = start;
    for (const GameInput& input :
         detail::inputs_of_route(search, {start}).value_or(std::vector<GameInput>{})) {
        game.step(input);
        if (is_out(bounded, game)) return game.box();
    }
    return std::nullopt;
}

/// What got out in the worlds of this seed, in words. Empty if nothing did.
inline std::string escapes_with(std::uint64_t seed, int ticks) {
    std::string faults;
    const auto note = [&](const std::optional<Box>& box, const std::string& where) {
        if (box)
            faults += "seed " + std::to_string(seed) + ": out at " + std::to_string(box->x) + ", " +
                      std::to_string(box->bottom()) + " in\n" + where + '\n';
    };
    RandomWorld world(seed);
    const Bounded drawn{Game(world.load())};
    note(find_way_out(drawn, world, ticks), world.text());
    note(find_way_out_by_search(drawn, static_cast<std::size_t>(ticks / 40)), world.text());
    if (seed % 2 == 0) {
        const Bounded cut{Game(world.load_in_rooms())};
        note(find_way_out(cut, world, ticks / 2), "rooms of\n" + world.text());
    } else {
        const Bounded shapes{Game(world.load_with_shapes())};
        note(find_way_out(shapes, world, ticks / 2), "shapes and\n" + world.text());
    }
    return faults;
}

} // namespace ledge::test
