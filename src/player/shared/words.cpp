#include "player/shared/words.hpp"

#include "geometry/boxes.hpp"
#include "map/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledge::player {
namespace {

std::string decimal(double value) {
    return fmt::format("{}", std::round(value * 100) / 100 + 0.0);
}

std::string count_of(int count, const char* thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

const char* footing(const Game& game) {
    if (game.level().view() == View::top) return "";
    if (game.platformer() && game.platformer()->state().climbing) return "climbing";
    if (game.platformer() && game.platformer()->state().hanging) return "hanging";
    if (game.platformer() && game.platformer()->state().wall_climbing) return "climbing a wall";
    if (game.platformer() && game.platformer()->state().swimming) return "swimming";
    return game.grounded() ? "on the floor" : "in the air";
}

std::string label_of(const detail::Binding& binding, Device device) {
    if (device == Device::touch) return std::string(binding.name);
    return std::string(device == Device::gamepad ? binding.pad_label : binding.key_label);
}

} // namespace

std::vector<Phrase> phrases_of(std::string_view text, Device device) {
    std::vector<Phrase> phrases;
    while (!text.empty()) {
        const auto named = std::ranges::find_if(detail::bindings, [&](const auto& binding) {
            return text.starts_with(fmt::format("{{{}}}", binding.name));
        });
        const bool is_control = named != detail::bindings.end();
        const std::string_view part =
            text.substr(0, is_control ? named->name.size() + 2 : text.find('{', 1));
        phrases.push_back(is_control ? Phrase{label_of(*named, device), named->control}
                                     : Phrase{std::string(part)});
        text.remove_prefix(part.size());
    }
    return phrases;
}

std::string plain_text(std::span<const Phrase> phrases) {
    std::string text;
    for (const Phrase& phrase : phrases)
        text += phrase.control ? "[" + phrase.text + "]" : phrase.text;
    return text;
}

std::string controls_text(const Game& game, Device device) {
    if (device == Device::touch) return "";
    const Platformer* hero = game.platformer();
    return fmt::format("Move: {}    {}{}Pause: {{pause}}    Restart: {{restart}}",
                       device == Device::gamepad ? "stick" : "arrows",
                       hero ? "Jump: {jump}    " : "",
                       hero && hero->settings().dash_distance > 0 ? "Dash: {dash}    " : "");
}

std::string_view sign_text(const Game& game) {
    const Level& level = game.level();
    const Box& box = game.box();
    const double size = std::max<double>(box.h, level.map().tile_height);
    const Box reach{box.x - 1.5 * size, box.y - size / 2, box.w + 3 * size, box.h + size};
    std::string_view text;
    double nearest = HUGE_VAL;
    for (const SignSettings& sign : level.settings().signs) {
        const LevelObject* object = level.object(sign.object);
        const bool is_here = sign.maps.empty() ||
                             std::ranges::count(sign.maps, detail::as_utf8(level.map().name)) > 0;
        if (!is_here || !object || !reach.overlaps(detail::grown(object->box, 1))) continue;
        const std::optional<Vec2> offset = level.offset_of(*object);
        // A pickup's sign goes with it.
        if (!offset && !object->shapes.empty()) continue;
        const Vec2 way = object->box.feet() - box.feet();
        if (std::hypot(way.x, way.y) > nearest) continue;
        nearest = std::hypot(way.x, way.y);
        text = sign.text;
    }
    return text;
}

std::string state_text(const Game& game) {
    return "tick " + std::to_string(game.tick()) + "    x " + decimal(game.box().x) + "    feet " +
           decimal(game.box().bottom()) + "    speed " + decimal(game.velocity().x) + ", " +
           decimal(game.velocity().y) + "    " + footing(game);
}

std::string pickups_text(const Game& game, std::size_t all_pickups) {
    return std::to_string(game.pickups()) +
           (all_pickups > 0 ? fmt::format(" / {}", all_pickups) : "");
}

std::string result_text(const Game& game, std::size_t all_pickups) {
    const std::int64_t hundredths = game.tick() * 100 / game.level().settings().tick_rate;
    std::string text = fmt::format("{}:{:02}.{:02}    ", hundredths / 6000, hundredths / 100 % 60,
                                   hundredths % 100);
    if (all_pickups > 0)
        text += pickups_text(game, all_pickups) + " pickups    ";
    else if (game.pickups() > 0)
        text += count_of(game.pickups(), "pickup") + "    ";
    return text + count_of(game.deaths(), "death");
}

} // namespace ledge::player
