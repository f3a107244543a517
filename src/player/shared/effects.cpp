#include "player/shared/effects.hpp"

#include "draw/pixels.hpp"

#include <array>
#include <numbers>
#include <ranges>

namespace ledge::player {
namespace {

using Type = GameEvent::Type;

/// Bits that fly apart. Lengths are in tiles.
struct Spray {
    Type type;
    Color color;
    int count;
    double life; ///< Seconds.
    double size;
    double reach;
    double drop = 0;        ///< How far they have fallen by the end.
    bool from_feet = false; ///< Then they keep near the ground.
};

constexpr Color dust{245, 240, 228, 210};
constexpr Color gold{255, 218, 84};

constexpr auto sprays = std::to_array<Spray>({
    {Type::jump, dust, 5, 0.3, 0.14, 0.5, 0, true},
    {Type::land, dust, 8, 0.35, 0.16, 0.8, 0, true},
    {Type::dash, {190, 240, 255, 220}, 8, 0.3, 0.14, 0.7},
    {Type::spring, dust, 8, 0.4, 0.14, 0.9, -0.6},
    {Type::pickup, gold, 10, 0.45, 0.14, 0.9, -0.3},
    {Type::checkpoint, {110, 240, 170}, 18, 0.8, 0.16, 1.6, -0.5},
    {Type::portal, {200, 150, 255}, 16, 0.6, 0.18, 1.4},
    {Type::explode, {255, 150, 60}, 20, 0.7, 0.2, 3, 0.8},
    {Type::shatter, {170, 125, 90}, 6, 0.7, 0.3, 1, 2},
    {Type::hit, white_color, 8, 0.3, 0.16, 1},
    {Type::key, gold, 14, 0.6, 0.16, 1.2, -0.4},
    {Type::unlock, gold, 18, 0.7, 0.2, 1.6, 0.5},
    {Type::switch_, {110, 240, 170}, 8, 0.4, 0.14, 0.8, -0.3},
    {Type::stomp, {255, 170, 90}, 12, 0.5, 0.2, 1.2, 0.6},
    {Type::hurt, {255, 110, 90}, 10, 0.4, 0.18, 1.1},
    {Type::crumble, {170, 150, 180}, 8, 0.7, 0.26, 0.6, 2},
    {Type::die, {255, 110, 90}, 16, 0.7, 0.22, 1.8, 0.6},
    {Type::exit, gold, 30, 0.95, 0.2, 3, 1},
});

/// From 0 to 1, and the same for the same seed.
double scatter(double seed, int index) {
    return static_cast<double>(Hash().add(seed).add(index).value() >> 40U) / (1U << 24U);
}

Box square_around(Vec2 middle, double side) {
    return {middle.x - side / 2, middle.y - side / 2, side, side};
}

void draw_spray(const Spray& spray, const Box& box, double seed, double age, double tile, int layer,
                std::vector<Sprite>& sprites) {
    const double spent = age / spray.life;
    if (spent >= 1) return;
    const double out = 1 - (1 - spent) * (1 - spent);
    for (int i = 0; i < spray.count; ++i) {
        const double angle = 2 * std::numbers::pi * (i + scatter(seed, i)) / spray.count;
        Vec2 way = Vec2{std::cos(angle), std::sin(angle)} * (0.5 + scatter(seed, -1 - i) / 2);
        if (spray.from_feet) way.y = -std::abs(way.y) * 0.4;
        const Vec2 within =
            spray.type == Type::shatter ? Vec2{way.x * box.w, way.y * box.h} * 0.45 : Vec2{};
        const Vec2 at = (spray.from_feet ? box.feet() : box.centre()) + within +
                        (way * (spray.reach * out) + Vec2{0, spray.drop * spent * spent}) * tile;
        const double side = spray.size * tile * (1 - 0.6 * spent);
        sprites.push_back(
            {box_quad(square_around(at, side), detail::faded(spray.color, 2 - 2 * spent)), layer});
    }
}

/// What lasts: the glimmer of the checkpoint in use, and the sparks of fuses.
void draw_glimmers(const Moment& moment, Palette& palette, int layer,
                   std::vector<Sprite>& sprites) {
    const Game& game = *moment.now;
    const double tile = tile_of(game.level());
    const Respawn& respawn = game.respawn();
    if (respawn.checkpoint && respawn.map == game.level().address()) {
        const Box box = *respawn.checkpoint;
        for (int i = 0; i < 5; ++i) {
            const double turn = moment.seconds * 0.7 + i / 5.0;
            const double risen = turn - std::floor(turn);
            const Vec2 at{box.x + box.w * scatter(std::floor(turn), i),
                          box.centre().y - risen * tile};
            sprites.push_back({box_quad(square_around(at, tile / 10),
                                        detail::faded({150, 255, 200}, 2 - 2 * risen)),
                               layer});
        }
    }
    const bool bright = std::fmod(moment.seconds, 0.16) >= 0.08;
    for (const LitBomb& bomb : game.lit_bombs()) {
        const std::optional<Box> box = game.level().world.bounds(bomb.part);
        if (!box) continue;
        const Vec2 fuse{box->x + box->w * 0.75, box->y + box->h * 0.1};
        sprites.push_back({palette.marker(Marker::explosion, bright ? 1 : 0,
                                          square_around(fuse, 0.7 * tile), moment.viewport.zoom),
                           layer});
    }
}

} // namespace

void Effects::follow(const Game& before, const Game& now, double seconds) {
    // Kept for as long as the game can be rewound.
    while (!bursts_.empty() && bursts_.front().seconds < seconds - 61) bursts_.pop_front();
    const bool elsewhere = before.level().address() != now.level().address();
    // The boxes of what happened in another level mean nothing in this one.
    if (elsewhere) bursts_.clear();
    for (const GameEvent& event : now.events()) {
        const bool soft = event.type == Type::land && now.platformer() &&
                          now.platformer()->state().landing_speed < 6 * tile_of(now.level());
        if (!elsewhere && !soft) bursts_.push_back({event, seconds});
        if (event.type == Type::portal || event.type == Type::die)
            bursts_.push_back({{Type::portal, now.box()}, seconds});
    }
}

void Effects::go_back_to(double seconds) {
    while (!bursts_.empty() && bursts_.back().seconds > seconds) bursts_.pop_back();
}

void Effects::each_recent(double seconds, const auto& visit) const {
    const auto first = std::ranges::upper_bound(bursts_, seconds - 1, {}, &Burst::seconds);
    // A frame lies up to a tick behind the game.
    for (const Burst& burst : std::ranges::subrange(first, bursts_.end()))
        visit(burst, std::max(seconds - burst.seconds, 0.0));
}

void Effects::draw(const Moment& moment, Palette& palette, int layer,
                   std::vector<Sprite>& sprites) const {
    draw_glimmers(moment, palette, layer, sprites);
    const double tile = tile_of(moment.now->level());
    const Box near = detail::grown(moment.viewport.box(), 3 * tile);
    each_recent(moment.seconds, [&](const Burst& burst, double age) {
        const auto [type, box] = burst.event;
        if (!box.overlaps(near)) return;
        const auto spray = std::ranges::find(sprays, type, &Spray::type);
        if (spray != sprays.end())
            draw_spray(*spray, box, burst.seconds + box.x + box.y, age, tile, layer, sprites);
        if (const auto frame = static_cast<int>(age / 0.07); type == Type::explode && frame < 4)
            sprites.push_back(
                {palette.marker(Marker::explosion, frame, box, moment.viewport.zoom)});
    });
}

std::vector<Box> Effects::sprung(double seconds) const {
    std::vector<Box> boxes;
    each_recent(seconds, [&](const Burst& burst, double age) {
        if (burst.event.type == Type::spring && age < 0.2) boxes.push_back(burst.event.box);
    });
    return boxes;
}

double Effects::darkness(double seconds) const {
    double most = 0;
    each_recent(seconds, [&](const Burst& burst, double age) {
        if (burst.event.type == Type::portal) most = std::max(most, 1 - age / 0.3);
    });
    return most;
}

} // namespace ledge::player
