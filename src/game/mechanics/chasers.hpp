// Chasers. Each sleeps at its post until the character comes within its range, follows it there,
// and goes back to sleep once it is home again.
#pragma once

#include "game/mechanics/chaser_paths.hpp"

#include <ledge/game/game.hpp>

#include <algorithm>
#include <array>
#include <memory>

namespace ledge::detail::mechanics {

template <class Character, class Follower, class Paths>
struct Pursuit {
    using Way = Paths;
    Character character;
    Follower follower = {};
};
using SidePursuit = Pursuit<Platformer, PlatformerFollower, PlatformerPaths>;
using TopPursuit = Pursuit<TopDown, TopDownFollower, TopDownPaths>;

/// A chaser that is awake. One that sleeps at its post has no state.
struct Pursuer {
    std::size_t post = 0;
    std::variant<SidePursuit, TopPursuit> pursuit;
    int rest_ticks = 0; ///< After a hit, so that the character can get away.
};

class Chasers {
public:
    static constexpr std::string_view name = "chasers";
    static constexpr Role role = Role::chaser;

    [[nodiscard]] std::span<const Chaser> shown() const { return shown_; }

    void enter(GameContext& play) {
        posts_ = &paths_->posts_in(play);
        std::erase_if(pursuers_, [&](const Pursuer& one) { return one.post >= posts_->size(); });
        show();
    }

    void after_move(GameContext& play) {
        for (std::size_t i = 0; posts_ && i < posts_->size(); ++i) {
            if ((*posts_)[i].range.overlaps(play.box()) &&
                std::ranges::count(pursuers_, i, &Pursuer::post) == 0)
                wake(play, i);
        }
        const std::uint64_t ground = pursuers_.empty() ? 0 : ChaserPaths::ground_of(play.game());
        for (auto pursuer = pursuers_.begin(); pursuer != pursuers_.end();) {
            if (pursue(play, *pursuer, ground)) {
                ++pursuer;
            } else {
                put_to_sleep(play.level().world, *pursuer);
                pursuer = pursuers_.erase(pursuer);
            }
        }
        show();
    }

    void leave(GameContext& play) {
        for (const Pursuer& pursuer : pursuers_) put_to_sleep(play.level().world, pursuer);
        pursuers_.clear();
        show();
    }

    void key(const Game& /*game*/, SearchKey& key) const {
        for (std::size_t i = 0; i < shown_.size(); ++i) {
            const Part chaser = shown_[i].object->shapes[0];
            key.add_mover(chaser, shown_[i].box, shown_[i].velocity);
            if (pursuers_[i].rest_ticks > 0) key.add_timer(chaser, pursuers_[i].rest_ticks);
        }
    }

    void visit_state(Archive& archive) { archive(pursuers_); }

private:
    void wake(GameContext& play, std::size_t index) {
        const Post& post = (*posts_)[index];
        World& world = play.level().world;
        if (!play.level().offset_of(*post.object)) return; // It has been blown up.
        const Vec2 feet = post.object->box.feet();
        const AnyPaths paths = paths_->paths(post, world, ChaserPaths::ground_of(play.game()));
        if (std::holds_alternative<PlatformerPaths>(paths))
            pursuers_.push_back({index, SidePursuit{{world, feet, post.side}}});
        if (std::holds_alternative<TopDownPaths>(paths))
            pursuers_.push_back({index, TopPursuit{{world, feet, post.top}}});
    }

    /// False once it has nothing more to do.
    bool pursue(GameContext& play, Pursuer& pursuer, std::uint64_t ground) {
        constexpr double rest_time = 0.75; // Seconds.
        Level& level = play.level();
        const Post& post = (*posts_)[pursuer.post];
        const bool hunting = post.range.overlaps(play.box());
        const Vec2 target = hunting ? play.box().feet() : post.object->box.feet();
        const bool resting = pursuer.rest_ticks > 0;
        if (resting) --pursuer.rest_ticks;

        const AnyPaths any = paths_->paths(post, level.world, ground);
        const auto [box, status] = std::visit(
            [&]<class Kind>(Kind& pursuit) {
                auto& [character, follower] = pursuit;
                const auto* paths = std::get_if<typename Kind::Way>(&any);
                using Input = decltype(follower.steer(*paths, character, target));
                character.step(level.world, resting || !paths
                                                ? Input{}
                                                : follower.steer(*paths, character, target));
                return std::pair(character.box(), follower.status());
            },
            pursuer.pursuit);
        const bool lost = !post.range.overlaps(box) || !level.offset_of(*post.object);
        if (lost || (!hunting && !resting && status != FollowStatus::on_the_way)) return false;

        move_object(level.world, *post.object, box.feet() - post.object->box.feet());
        if (!resting && !play.is_gone() && box.overlaps(play.box())) {
            play.knock_back(play.recoil_from(box));
            pursuer.rest_ticks = play.ticks_in(rest_time);
        }
        return true;
    }

    /// Its object moves with it, so that whatever draws objects draws it too.
    static void move_object(World& world, const LevelObject& object, Vec2 offset) {
        for (const ShapeId shape : object.shapes) {
            const std::optional<Vec2> from = world.position(shape);
            if (from && *from != offset)
                world.move_shapes(std::array{ShapeMove{shape, offset - *from}});
        }
    }

    void put_to_sleep(World& world, const Pursuer& pursuer) const {
        std::visit([&](const auto& pursuit) { world.remove_body(pursuit.character.body()); },
                   pursuer.pursuit);
        for (const ShapeId shape : (*posts_)[pursuer.post].object->shapes)
            world.set_position(shape, {});
    }

    void show() {
        shown_.clear();
        for (const Pursuer& pursuer : pursuers_) {
            const auto* side = std::get_if<SidePursuit>(&pursuer.pursuit);
            std::visit(
                [&](const auto& pursuit) {
                    const auto& state = pursuit.character.state();
                    shown_.push_back({(*posts_)[pursuer.post].object, pursuit.character.box(),
                                      state.velocity, state.facing,
                                      !side || side->character.state().grounded});
                },
                pursuer.pursuit);
        }
    }

    std::vector<Pursuer> pursuers_;

    // These follow from that and from the level.
    std::vector<Chaser> shown_;
    const std::vector<Post>* posts_ = nullptr;
    std::shared_ptr<ChaserPaths> paths_ = std::make_shared<ChaserPaths>();
};

} // namespace ledge::detail::mechanics
