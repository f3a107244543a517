// Exits, some of which open only when every pickup has been taken.
#pragma once

#include "game/mechanics/common.hpp"

#include <ledge/game/game.hpp>

#include <memory>
#include <mutex>
#include <set>
#include <utility>

namespace ledge::detail::mechanics {

class Exits {
public:
    static constexpr std::string_view name = "exits";
    static constexpr Role role = Role::exit;

    /// Of all the rooms that the game can get to.
    struct Census {
        int pickups = 0;
        bool needed = false; ///< By some exit.
    };

    /// From version 2 on, so that a game's own `needs` stays its own.
    static bool needs_pickups(const Level& level, const Origin& exit) {
        return level.settings().version >= 2 && text_of(exit, "needs") == "pickups";
    }

    /// The first call loads them all.
    [[nodiscard]] Census census(const Game& game) const {
        const std::scoped_lock lock(shared_->counting);
        if (!shared_->census) shared_->census = count(game.rooms(), shared_->first);
        return shared_->census.value_or(Census{});
    }

    explicit Exits(const MapAddress& first) : shared_(std::make_shared<Shared>()) {
        shared_->first = first;
    }

    void touch(GameContext& play, const GameTouch& touch) {
        const Level& level = play.level();
        const Origin origin = level.origin(touch.part);
        if (is_shut(play.game(), origin)) {
            waited_at_ = touch.part;
            return;
        }
        if (!play.finish(level.destination(origin))) return;
        // An edge of the map reaches to the end of the range.
        play.say(GameEvent::Type::exit,
                 origin.edge ? play.box() : level.world.bounds(touch.part).value_or(Box{}));
    }

    /// The last pickup may lie within the exit.
    void after_move(GameContext& play) {
        const Part exit = std::exchange(waited_at_, {});
        const std::optional<Box> box = play.level().world.bounds(exit);
        if (box && box->overlaps(play.box()) && !play.is_gone()) touch(play, {exit});
    }

    void draw(const Game& game, GameLooks& looks) const {
        for (const LevelRoom& room : game.level().rooms()) {
            for (const LevelObject& object : room.objects) {
                if (object.role != role || object.shapes.empty()) continue;
                const Part exit = object.shapes[0];
                looks.things.push_back({exit, {}, !is_shut(game, game.level().origin(exit))});
            }
        }
    }

    /// What it waits at follows from where the character is.
    void key(const Game& /*game*/, SearchKey& /*key*/) const {}

    void visit_state(Archive& archive) { archive(waited_at_); }
    bool operator==(const Exits&) const = default;

private:
    struct Shared {
        MapAddress first;
        std::mutex counting;
        std::optional<Census> census;
    };

    [[nodiscard]] bool is_shut(const Game& game, const Origin& exit) const {
        return needs_pickups(game.level(), exit) && game.pickups() < census(game).pickups;
    }

    static Census count(const Rooms& rooms, const MapAddress& first) {
        Census census;
        std::set<const Level*> seen;
        for (std::vector pending{first}; !pending.empty();) {
            const Level* level = rooms.load(pending.back());
            pending.pop_back();
            if (!level || !seen.insert(level).second) continue;
            add_room(*level, census, pending);
            for (const Neighbour& neighbour : level->neighbours())
                if (neighbour.depth == 0)
                    pending.push_back({level->address().file, neighbour.name});
        }
        return census;
    }

    static void add_room(const Level& level, Census& census, std::vector<MapAddress>& pending) {
        // An object or a cell is one pickup, whatever its shapes.
        std::set<std::tuple<const MapLayer*, const MapObject*, Part>> pickups;
        const Layers sought = layer_of(Role::pickup) | layer_of(Role::portal) | layer_of(role);
        for (const Part part : level.world.parts_in(everywhere, {sought})) {
            const Origin origin = level.origin(part);
            if (has_role(level.world, part, role)) {
                census.needed = census.needed || needs_pickups(level, origin);
            } else if (has_role(level.world, part, Role::portal)) {
                if (const auto map = level.destination(origin)) pending.push_back(*map);
            } else {
                const Part place = part.shape() ? part : Part({}, part.cell());
                pickups.emplace(origin.layer, origin.object, origin.object ? Part() : place);
            }
        }
        census.pickups += static_cast<int>(pickups.size());
    }

    Part waited_at_;                 // A shut one that the character is in.
    std::shared_ptr<Shared> shared_; // By all copies of the game.
};

} // namespace ledge::detail::mechanics
