// Each room is drawn within its own bounds, so that its backdrop does not cover the next. What has
// strayed over a seam, such as the character or a lift, is then drawn again on top.
#include "player/shared/stages.hpp"

#include "draw/pixels.hpp"

namespace ledge::player {
namespace {

constexpr std::size_t most_stages = 16;
constexpr Color void_color{16, 18, 32};

/// The room as it was loaded, which all copies of the game share.
const Level& loaded_room(const Game& game, std::size_t room) {
    const Level* loaded = game.rooms().load(game.level().rooms()[room].address);
    return loaded ? *loaded : game.level();
}

bool is_within(const Box& box, const Box& bounds) {
    return box.x >= bounds.x && box.y >= bounds.y && box.right() <= bounds.right() &&
           box.bottom() <= bounds.bottom();
}

/// The part of it that lies in `bounds`, which it overlaps. One that is turned is left whole.
Quad clipped(Quad quad, const Box& bounds) {
    const Vec2 across = quad.placement.x_axis;
    const Vec2 down = quad.placement.y_axis;
    if (across.y != 0 || down.x != 0 || is_within(quad.bounds(), bounds)) return quad;
    const Box shown = detail::common(quad.bounds(), bounds) + -quad.placement.origin;
    const Vec2 first{std::min(shown.x / across.x, shown.right() / across.x),
                     std::min(shown.y / down.y, shown.bottom() / down.y)};
    quad.source = {quad.source.x + first.x, quad.source.y + first.y, shown.w / std::abs(across.x),
                   shown.h / std::abs(down.y)};
    quad.placement.origin = quad.placement.apply(first);
    return quad;
}

/// Around each thing of a room that is not wholly within it.
std::vector<Box> strays_of(const Game& game, std::size_t index) {
    const LevelRoom& room = game.level().rooms()[index];
    std::vector<Box> boxes;
    if (index == 0) boxes.push_back(detail::grown(game.box(), game.box().w / 2));
    for (const LevelObject& object : room.objects) {
        const Vec2 offset = game.level().offset_of(object).value_or(Vec2{});
        if (offset != Vec2{}) boxes.push_back(object.box + offset);
    }
    std::erase_if(boxes, [&](const Box& box) { return is_within(box, room.bounds); });
    return boxes;
}

void add_strays(const Game& game, std::size_t room, std::span<const Quad> quads,
                std::vector<Quad>& strays) {
    const std::vector<Box> boxes = strays_of(game, room);
    if (boxes.empty()) return;
    for (const Quad& quad : quads) {
        const Box shown = quad.bounds();
        const auto is_its_picture = [&](const Box& box) {
            return shown.overlaps(box) &&
                   is_within(shown, detail::grown(box, std::max(box.w, box.h)));
        };
        if (!is_within(shown, game.level().rooms()[room].bounds) &&
            std::ranges::any_of(boxes, is_its_picture))
            strays.push_back(quad);
    }
}

} // namespace

Result<Stages> Stages::make(const Game& game, Palette palette) {
    Stages stages(std::move(palette));
    Result<Stage> stage = Stage::make(loaded_room(game, 0), stages.palette.pictures);
    if (!stage) return stage.error();
    stages.stages_.push_back(*std::move(stage));
    return stages;
}

Stage& Stages::stage_of(const Level& loaded, std::list<Stage>::iterator place) {
    const auto known = std::ranges::find_if(stages_, [&](const Stage& stage) {
        return &stage.level().settings() == &loaded.settings();
    });
    if (known != stages_.end()) {
        stages_.splice(place, stages_, known);
        return *known;
    }
    // Only a map that is not orthogonal has no stage, and that is no level.
    return *stages_.insert(place, *Stage::make(loaded, palette.pictures));
}

bool Stages::enter(const Game& game) {
    if (&here().level().settings() == &game.level().settings()) return false;
    stage_of(loaded_room(game, 0), stages_.begin());
    return true;
}

void Stages::draw(const Moment& moment, const Cast& cast, std::vector<Quad>& quads) {
    const Game& game = *moment.now;
    const std::span<const LevelRoom> rooms = game.level().rooms();
    for (; stages_.size() > std::max(most_stages, rooms.size()); stages_.pop_back())
        stages_.back().give_back(palette.pictures);

    const std::size_t first = quads.size();
    stages_.front().draw(moment, 0, cast, palette, quads);
    // A view that is lowered for the buttons reaches under the ground, where there must be no sky.
    const Box view = moment.viewport.box();
    const double floor = rooms[0].bounds.bottom();
    if (game.level().view() == View::side && view.bottom() > floor) {
        quads.push_back(
            box_quad(detail::between_edges(view.x - 1, floor, view.right() + 1, view.bottom() + 1),
                     void_color));
    }
    if (rooms.size() == 1) return;
    strays_.clear();
    add_strays(game, 0, std::span(quads).subspan(first), strays_);
    bool covers = false;
    for (std::size_t i = 1; i < rooms.size(); ++i) {
        const Box& bounds = rooms[i].bounds;
        const auto is_seen = [&](const Box& box) { return box.overlaps(view); };
        if (!is_seen(bounds) && std::ranges::none_of(strays_of(game, i), is_seen)) continue;
        covers = true;
        Stage& stage = stage_of(loaded_room(game, i), std::next(stages_.begin()));
        room_.assign(1, box_quad(detail::grown(view, 1), stage.background()));
        stage.draw(moment, i, cast, palette, room_);
        add_strays(game, i, room_, strays_);
        // Rooms that overlap leave the character's own in front.
        if (bounds.overlaps(rooms[0].bounds)) continue;
        for (const Quad& quad : room_)
            if (quad.bounds().overlaps(bounds)) quads.push_back(clipped(quad, bounds));
    }
    if (covers) quads.insert(quads.end(), strays_.begin(), strays_.end());
}

} // namespace ledge::player
