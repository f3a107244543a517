#include "check/findings.hpp"

#include "check/things.hpp"
#include "geometry/boxes.hpp"
#include "route/terrain.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace ledge::detail {
namespace {

GameEvent::Type event_for(Role role) {
    if (role == Role::pickup) return GameEvent::Type::pickup;
    return role == Role::exit ? GameEvent::Type::exit : GameEvent::Type::checkpoint;
}

std::uint64_t key_of_event(const GameEvent& event) {
    const Box& box = event.box;
    return Hash()
        .add(static_cast<int>(event.type))
        .add(box.x)
        .add(box.y)
        .add(box.w)
        .add(box.h)
        .value();
}

/// Where the character comes to rest if nothing is pressed.
std::optional<Vec2> first_rest(Game game) {
    for (int tick = 0; tick < 10 * game.level().settings().tick_rate && game.deaths() == 0;
         ++tick) {
        game.step({});
        if (game.grounded()) return game.box().feet();
    }
    return std::nullopt;
}

/// One thing as a designer sees it.
struct Prize {
    const MapObject* object = nullptr;
    Box box;
    bool reached = false;
};

/// An object is one, whatever its shapes, and so is a flag that is several tiles tall.
void add_prize(std::vector<Prize>& prizes, Prize prize, Role role) {
    if (role == Role::pickup) {
        const bool same = prize.object && !prizes.empty() && prizes.back().object == prize.object;
        if (!same) return prizes.push_back(prize);
        prizes.back().reached = prizes.back().reached || prize.reached;
        return;
    }
    const Box near = grown(prize.box, lattice_step);
    std::erase_if(prizes, [&](const Prize& other) {
        const bool same = prize.object != nullptr && prize.object == other.object;
        if (!same && !near.overlaps(other.box)) return false;
        prize = {prize.object, around(prize.box, other.box), prize.reached || other.reached};
        return true;
    });
    prizes.push_back(prize);
}

} // namespace

Findings::Findings(const Game& game, const Compass& compass)
    : first_keys(compass.charts().size()), level_(compass.chart(0).level), character_(game.box()),
      cell_(tile_of(level_) / 4), home_(compass.has_exit() ? std::nullopt : first_rest(game)) {}

std::uint64_t Findings::key_at(std::size_t chart, Vec2 feet) const {
    return Hash().add(chart).add(std::floor(feet.x / cell_)).add(std::ceil(feet.y / cell_)).value();
}

Findings::Footing Findings::stand(std::size_t chart, Vec2 feet) {
    Footing& number = numbers_[key_at(chart, feet)];
    if (number == 0) {
        stands_.push_back({chart, feet});
        number = static_cast<Footing>(stands_.size());
    }
    return number - 1;
}

bool Findings::has_stood(std::size_t chart, Vec2 feet) const {
    return numbers_.find(key_at(chart, feet)) != nullptr;
}

Stage Findings::stage_of(std::uint64_t key, std::optional<Stage> before) {
    Stage& stage = stages_[key];
    if (stage == 0) stage = before ? *before + 1 : ++stage_count_;
    return stage - 1;
}

bool Findings::is_home(const Game& game) const {
    if (!home_ || !game.grounded()) return false;
    const Vec2 gap = game.box().feet() - *home_;
    return std::abs(gap.x) <= 2 * cell_ && std::abs(gap.y) <= cell_;
}

bool Findings::death_matters() const {
    const auto is_new = [&](const auto& respawn) {
        const auto& [chart, x, y] = respawn;
        return !has_stood(chart, {x, y});
    };
    const bool has_clocks = has_met_mover || !cycles_met.empty();
    return has_died && (has_changed_level || std::ranges::any_of(respawns, is_new) ||
                        (has_clocks && !has_stood(0, level_.spawn)));
}

void Findings::reach(const GameEvent& event) {
    reached_[key_of_event(event)] = event;
}

std::vector<Box> Findings::ground() const {
    const bool from_above = level_.view() == View::top;
    std::vector<std::pair<double, double>> cells;
    for (const auto& [chart, feet] : stands_) {
        if (chart != 0) continue;
        const double row = std::ceil(feet.y / cell_) * cell_;
        const double y = from_above ? row - std::round(character_.h / 2) : feet.y;
        cells.emplace_back(y - cell_, std::floor(feet.x / cell_));
    }
    std::ranges::sort(cells);
    std::vector<Box> strips;
    for (const auto& [y, column] : cells) {
        const double x = column * cell_;
        // A search that stopped at its verdict has touched the ground only every few pixels.
        if (!strips.empty() && strips.back().y == y && x - strips.back().right() < 1.5 * cell_) {
            strips.back().w = x + cell_ - strips.back().x;
        } else {
            strips.push_back({x, y, cell_, cell_});
        }
    }
    return strips;
}

bool Findings::was_reached(Role role, Part part, const Box& box) const {
    if (reached_.find(key_of_event({event_for(role), box}))) return true;
    for (const MovingPlatform& lift : level_.moving_platforms()) {
        if (lift.object->object != level_.origin(part).object) continue;
        return std::ranges::any_of(reached_.entries(), [&](const auto& entry) {
            const GameEvent& event = entry.value;
            return event.type == event_for(role) && event.box.w == box.w && event.box.h == box.h &&
                   event.box.overlaps(lift.reach());
        });
    }
    return false;
}

std::vector<Unreached> Findings::unreached() const {
    std::vector<Unreached> all;
    for (const Role role : {Role::exit, Role::checkpoint, Role::pickup}) {
        std::vector<Prize> prizes;
        for (const auto& [part, box] : list_parts(level_, layer_of(role)))
            add_prize(prizes, {level_.origin(part).object, box, was_reached(role, part, box)},
                      role);
        for (const Prize& prize : prizes) {
            if (!prize.reached) all.push_back({role, prize.box});
        }
    }
    return all;
}

std::vector<Trap> Findings::traps(std::span<const Footing> footings) const {
    using Tile = std::pair<double, double>;
    std::map<Tile, std::vector<Vec2>> tiles;
    for (const Footing footing : footings) {
        const auto& [chart, feet] = stands_[footing];
        if (chart == 0)
            tiles[{std::floor(feet.x / cell_ / 4), std::ceil(feet.y / cell_ / 4)}].push_back(feet);
    }
    std::vector<Trap> traps;
    while (!tiles.empty()) {
        std::vector<Vec2> places;
        for (std::vector<Tile> pending{tiles.begin()->first}; !pending.empty();) {
            const auto [column, row] = pending.back();
            pending.pop_back();
            const auto tile = tiles.extract({column, row});
            if (!tile) continue;
            places.insert(places.end(), tile.mapped().begin(), tile.mapped().end());
            for (const double x : {column - 1, column, column + 1})
                for (const double y : {row - 1, row, row + 1}) pending.emplace_back(x, y);
        }
        Box box = character_ + (places.front() - character_.feet());
        for (const Vec2 feet : places) box = around(box, character_ + (feet - character_.feet()));
        const Vec2 middle = *std::ranges::min_element(
            places, {}, [&](Vec2 feet) { return distance(feet, box.feet()); });
        traps.push_back({middle, box});
    }
    return traps;
}

} // namespace ledge::detail
