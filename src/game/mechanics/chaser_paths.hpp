// Where the chasers of a level sleep, and their paths. None of it is state: it follows from the
// level, so all copies of a game share it, on any threads.
#pragma once

#include "game/mechanics/common.hpp"

#include <ledge/game/game.hpp>
#include <ledge/route/paths.hpp>

#include <algorithm>
#include <list>
#include <map>
#include <mutex>
#include <variant>

namespace ledge::detail::mechanics {

using AnyPaths = std::variant<std::monostate, PlatformerPaths, TopDownPaths>;

struct Post {
    const LevelObject* object = nullptr;
    Box range;
    PlatformerSettings side;
    TopDownSettings top;
};

class ChaserPaths {
public:
    /// Those of the level's own room. The first call makes their paths, so that waking need not.
    [[nodiscard]] const std::vector<Post>& posts_in(const GameContext& play) {
        const std::scoped_lock lock(finding_);
        const Level& level = play.level();
        const auto [entry, is_new] = posts_.try_emplace(&level.settings());
        if (!is_new) return entry->second;
        for (const LevelObject& object : level.objects()) {
            if ((object.layers & layer_of(Role::chaser)) != 0 && !object.shapes.empty())
                entry->second.push_back(post_of(level, object, play.tile()));
        }
        make_paths(play, entry->second);
        return entry->second;
    }

    [[nodiscard]] static double range_of(const Origin& chaser, double tile) {
        return std::min(chaser.amount("range").value_or(default_range * tile),
                        longest_range * tile);
    }

    /// Equal for games whose ground is alike.
    [[nodiscard]] static std::uint64_t ground_of(const Game& game) {
        return Hash().add(game.rooms().progress_key()).add(game.level().rooms().size()).value();
    }

    /// Through the level as it is now. They are mended from the last that were asked for.
    [[nodiscard]] AnyPaths paths(const Post& post, const World& world, std::uint64_t ground) {
        constexpr std::size_t most_kept = 4;
        const std::scoped_lock lock(finding_);
        std::list<Version>& versions = paths_[post.object];
        const auto found = std::ranges::find(versions, ground, &Version::first);
        if (found != versions.end()) return found->second;
        AnyPaths mended = versions.empty() ? AnyPaths() : versions.front().second;
        if (auto* side = std::get_if<PlatformerPaths>(&mended)) side->update(world);
        if (auto* top = std::get_if<TopDownPaths>(&mended)) top->update(world);
        versions.emplace_front(ground, mended);
        if (versions.size() > most_kept) versions.pop_back();
        return mended;
    }

private:
    using Version = std::pair<std::uint64_t, AnyPaths>;

    static constexpr double default_range = 8;  // Tiles.
    static constexpr double longest_range = 64; // Tiles: finding paths costs in line with the area.
    static constexpr double default_pace = 2.0 / 3.0; // Of the character's speed.
    static constexpr PathOptions options{.avoid = layer_of(Role::hazard),
                                         .ignore = layer_of(Role::moving_platform)};

    /// It has the character's own settings, but for its size and speed.
    static Post post_of(const Level& level, const LevelObject& object, double tile) {
        const Origin origin = level.origin(object.shapes[0]);
        const Box& box = object.box;
        Post post{&object, widened(box, range_of(origin, tile)), level.platformer(),
                  level.top_down()};
        post.side.extra_jumps = 0;
        post.side.swim_speed = 0;
        const auto fit = [&](auto& settings) {
            if (box.w >= 1 && box.h >= 1 && std::max(box.w, box.h) <= 4096) {
                settings.width = 0.75 * box.w; // A picture has air around it.
                settings.height = box.h;
            }
            settings.run_speed = std::min(
                origin.amount("speed").value_or(default_pace * settings.run_speed), 100'000.0);
        };
        fit(post.side);
        fit(post.top);
        return post;
    }

    void make_paths(const GameContext& play, std::span<const Post> posts) {
        const World& world = play.level().world;
        const std::uint64_t ground = ground_of(play.game());
        const auto keep = [&](const Post& post, const auto& paths) {
            paths_[post.object].emplace_front(ground, paths ? AnyPaths(*paths) : AnyPaths());
        };
        for (const Post& post : posts) {
            if (paths_.contains(post.object)) continue;
            if (play.top_down()) {
                keep(post, TopDownPaths::make(world, post.range, post.top, options));
                continue;
            }
            std::vector<const Post*> alike;
            std::vector<Box> areas;
            for (const Post& other : posts) {
                if (other.side != post.side) continue;
                alike.push_back(&other);
                areas.push_back(other.range);
            }
            const auto made = PlatformerPaths::make_each(world, areas, post.side, options);
            for (std::size_t i = 0; i < made.size(); ++i) keep(*alike[i], made[i]);
        }
    }

    std::mutex finding_;
    std::map<const Settings*, std::vector<Post>> posts_;
    std::map<const LevelObject*, std::list<Version>> paths_; // The latest first.
};

} // namespace ledge::detail::mechanics
