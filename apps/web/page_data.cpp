#include "web/page_data.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <cstdint>

namespace ledge::web {
namespace {

std::string json_text(std::string_view text) {
    rapidjson::StringBuffer out;
    rapidjson::Writer(out).String(text.empty() ? "" : text.data(),
                                  static_cast<rapidjson::SizeType>(text.size()));
    return out.GetString();
}

std::string json_list(const auto& items, const auto& json_of) {
    std::vector<std::string> all;
    all.reserve(items.size());
    for (const auto& item : items) all.push_back(json_of(item));
    return fmt::format("[{}]", fmt::join(all, ","));
}

std::uintptr_t address_of(const Image& image) {
    return reinterpret_cast<std::uintptr_t>(image.pixels().data());
}

std::string picture_json(const Image& image, Color tint = white_color) {
    return fmt::format(R"({{"address":{},"width":{},"height":{},"tint":[{},{},{}]}})",
                       address_of(image), image.width(), image.height(), tint.r, tint.g, tint.b);
}

} // namespace

std::string game_json(const Game& game) {
    Hash hash;
    game.hash_into(hash);
    const Box& box = game.box();
    return fmt::format(R"({{"tick": {}, "box": [{}, {}, {}, {}], "grounded": {}, "pickups": {}, )"
                       R"("deaths": {}, "finished": {}, "hash": "{:016x}"}})",
                       game.tick(), box.x, box.y, box.w, box.h, game.grounded(), game.pickups(),
                       game.deaths(), game.finished(), hash.value());
}

std::string controls_json() {
    const auto binding_json = [](const detail::Binding& binding) {
        return fmt::format(
            R"({{"name":"{}","bit":{},"letter":{},"labels":["{}","{}"],"keys":{},"pad":{}}})",
            binding.name,
            static_cast<std::size_t>(binding.control) < detail::held_controls
                ? 1U << static_cast<unsigned>(binding.control)
                : 0,
            binding.letter != 0 ? json_text({&binding.letter, 1}) : "null", binding.key_label,
            binding.pad_label,
            json_list(binding.keys,
                      [](const detail::KeyPlace& key) { return json_text(key.code); }),
            json_list(binding.pad,
                      [](auto place) { return std::to_string(static_cast<int>(place)); }));
    };
    return fmt::format(R"({{"deadZone":{},"bindings":{}}})", detail::stick_dead_zone,
                       json_list(detail::bindings, binding_json));
}

std::string hud_json(player::Player& player, double density) {
    const player::Words words = player.words();
    const Pictures& pictures = player.pictures();
    const auto phrase_json = [](const player::Phrase& phrase) {
        return fmt::format(R"({{"text":{},"control":{}}})", json_text(phrase.text),
                           phrase.control ? json_text(binding_of(*phrase.control).name) : "null");
    };
    const auto counter_json = [&](const player::Counter& counter) {
        const PictureId icon = player.icon(counter.icon, 28 * density);
        return fmt::format(R"({{"name":"{}","text":{},"picture":{}}})", counter.name,
                           json_text(counter.text), picture_json(*pictures[icon]));
    };
    const auto button_json = [&](const std::pair<detail::Control, Quad>& button) {
        const Quad& quad = button.second;
        return fmt::format(R"({{"name":"{}","x":{},"y":{},"picture":{},"resting":{}}})",
                           binding_of(button.first).name, std::round(quad.bounds().x),
                           std::round(quad.bounds().y),
                           picture_json(*pictures[quad.picture], quad.tint),
                           picture_json(*pictures[player.buttons().resting(button.first)]));
    };
    return fmt::format(R"({{"errors":{},"hint":{},"counters":{},"buttons":{},"result":{},)"
                       R"("next":{},"device":{},"moved":{},"pastFirstLevel":{}}})",
                       json_list(words.errors, json_text), json_list(words.hint, phrase_json),
                       json_list(words.counters, counter_json),
                       json_list(player.buttons().quads(pictures), button_json),
                       json_text(words.result),
                       player.game().next_level() ? json_text(words.next) : "null",
                       static_cast<int>(player.device()), player.has_moved(),
                       player.whereabouts().level != player.first_level());
}

const double* FrameWriter::write(const player::Frame& frame, const Pictures& pictures) {
    const Viewport& view = frame.viewport;
    numbers_.clear();
    add(frame.place.x, frame.place.y, frame.place.w, frame.place.h, view.width, view.height);
    add(frame.background.r, frame.background.g, frame.background.b);
    const std::span<const Quad> shown = trimmer_.trim(frame.level, pictures, view);
    add(shown.size());
    for (const Quad& quad : shown) {
        const std::shared_ptr<const Image>& image = pictures[quad.picture];
        Known& known = known_[quad.picture];
        if (known.image != image) known = {image, known.version + 1};
        const auto [x_axis, y_axis, origin] = view.to_screen(quad);
        add(quad.picture, known.version, address_of(*image), image->width(), image->height());
        add(quad.source.x, quad.source.y, quad.source.w, quad.source.h);
        add(x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y);
        add(quad.tint.r, quad.tint.g, quad.tint.b, quad.tint.a, quad.blend);
    }
    return numbers_.data();
}

} // namespace ledge::web
