// Calls the C interface as a careless program would: with any handle that it has ever been given,
// with null pointers, and with wild numbers. The tests and a fuzzer both drive it.
#pragma once

#include <ledge/ledge.h>

#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <tuple>
#include <vector>

namespace ledge::test {

class RandomCalls {
public:
    /// All its choices come from `dice`.
    explicit RandomCalls(std::span<const std::uint8_t> dice) : dice_(dice) {
        ledge_files files{};
        ledge_world level{};
        ledge_files_create(context(), &files);
        ledge_files_add(context(), files, "a.tmx",
                        reinterpret_cast<const std::uint8_t*>(map.data()),
                        static_cast<std::uint32_t>(map.size()));
        ledge_level_load(context(), files, "a.tmx", "", "", &level);
        keep(files);
        keep(level);
    }

    /// False if a call failed with no message, or with an internal error.
    bool run() {
        while (!dice_.empty()) {
            const std::size_t which = roll();
            const ledge_status status = std::apply(
                [&](auto... all) {
                    std::size_t index = 0;
                    ledge_status found = LEDGE_OK;
                    ((index++ == which % sizeof...(all) ? void(found = call(all)) : void()), ...);
                    return found;
                },
                calls);
            ++counts[which % counts.size()][status == LEDGE_OK ? 0 : 1];
            if (status == LEDGE_INTERNAL_ERROR ||
                (status != LEDGE_OK && *ledge_message(context()) == 0))
                return false;
        }
        return true;
    }

    static constexpr std::tuple calls{&ledge_world_create,
                                      &ledge_world_destroy,
                                      &ledge_world_copy,
                                      &ledge_world_restore,
                                      &ledge_world_hash,
                                      &ledge_world_save,
                                      &ledge_world_load,
                                      &ledge_surface_defaults,
                                      &ledge_grid_add,
                                      &ledge_grid_define,
                                      &ledge_grid_fill,
                                      &ledge_shape_add,
                                      &ledge_shapes_move,
                                      &ledge_part_describe,
                                      &ledge_part_remove,
                                      &ledge_filter_defaults,
                                      &ledge_move,
                                      &ledge_move_all,
                                      &ledge_ray,
                                      &ledge_overlapping,
                                      &ledge_parts_in,
                                      &ledge_body_defaults,
                                      &ledge_body_add,
                                      &ledge_body_move,
                                      &ledge_body_set_box,
                                      &ledge_body_drop_through,
                                      &ledge_world_finish_tick,
                                      &ledge_world_events,
                                      &ledge_character_defaults,
                                      &ledge_character_preset,
                                      &ledge_character_add,
                                      &ledge_character_step,
                                      &ledge_character_describe,
                                      &ledge_character_contacts,
                                      &ledge_character_get_options,
                                      &ledge_character_set_options,
                                      &ledge_character_teleport,
                                      &ledge_character_knock_back,
                                      &ledge_character_launch,
                                      &ledge_world_characters,
                                      &ledge_role_layer,
                                      &ledge_files_create,
                                      &ledge_files_destroy,
                                      &ledge_files_add,
                                      &ledge_files_wanted,
                                      &ledge_level_load,
                                      &ledge_level_describe,
                                      &ledge_level_warnings,
                                      &ledge_level_objects,
                                      &ledge_object_label,
                                      &ledge_object_property,
                                      &ledge_part_property,
                                      &ledge_level_quads,
                                      &ledge_picture_describe,
                                      &ledge_picture_pixels,
                                      &ledge_game_create,
                                      &ledge_game_step,
                                      &ledge_game_describe,
                                      &ledge_game_events,
                                      &ledge_game_step_all,
                                      &ledge_game_observe_all,
                                      &ledge_check_create,
                                      &ledge_check_destroy,
                                      &ledge_check_advance,
                                      &ledge_check_describe,
                                      &ledge_check_route,
                                      &ledge_check_problems};
    /// For each of those, how often it worked and how often it was refused.
    std::array<std::array<int, 2>, std::tuple_size_v<decltype(calls)>> counts{};

private:
    /// No count, capacity or length is above this, so that every array is long enough.
    static constexpr std::size_t most = 8;
    static constexpr std::string_view map =
        R"(<map orientation="orthogonal" width="6" height="2" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="t.png" width="16" height="16"/></tileset>
        <layer name="Ground" width="6" height="2"><data encoding="csv">0,0,0,0,0,0,1,1,1,1,1,1</data></layer>
        <objectgroup><object id="1" name="player" x="8" y="16"/><object id="2" type="coin" x="24" width="8" height="16"/>
        <object id="3" type="exit" x="80" width="8" height="16"/></objectgroup></map>)";

    ledge_context* context() { return context_.get(); }

    std::uint8_t roll() {
        const std::uint8_t next = dice_.empty() ? 0 : dice_.front();
        dice_ = dice_.subspan(dice_.empty() ? 0 : 1);
        return next;
    }

    template <class Value>
    void keep(const Value& value) {
        if constexpr (is_kept<Value>) std::get<std::vector<Value>>(kept_).push_back(value);
    }

    double real() {
        constexpr std::array wild{
            std::numeric_limits<double>::quiet_NaN(), HUGE_VAL, -1e300, 4e6, 1e-9, -1.0, 0.0};
        const std::uint8_t die = roll();
        return die < wild.size() ? wild[die] : die / 4.0;
    }

    template <class Value>
    Value make() {
        Value value{};
        if constexpr (is_kept<Value>) {
            // Mostly a recent one, which is likelier to be alive; sometimes a forged one.
            const auto& all = std::get<std::vector<Value>>(kept_);
            const std::size_t die = roll();
            if (!all.empty() && die > 3)
                value = all[all.size() - 1 - (die % (die > 64 ? 3 : 60)) % all.size()];
            if (die > 1 && die < 8)
                reinterpret_cast<std::uint8_t*>(&value)[roll() % sizeof value] ^= roll();
        } else if constexpr (std::is_same_v<Value, std::int32_t>) {
            const std::uint8_t die = roll();
            constexpr std::array wild{std::numeric_limits<Value>::min(),
                                      std::numeric_limits<Value>::max(), -1, 99};
            value = die < wild.size() ? wild[die] : die % 4;
        } else if constexpr (std::is_integral_v<Value>) {
            const std::uint8_t die = roll();
            value = static_cast<Value>(die % (die > 128 ? 3 : most + 1));
        } else if constexpr (std::is_same_v<Value, double>) {
            value = real();
        } else {
            fill(value);
        }
        return value;
    }

    void fill(ledge_vec2& point) { point = {real(), real()}; }
    void fill(ledge_box& box) { box = {real(), real(), real(), real()}; }
    void fill(ledge_input& input) { input = {real() / 32 - 1, real() / 32 - 1, roll(), roll()}; }
    void fill(ledge_shape_move& move) { move = {make<ledge_part>(), make<ledge_vec2>()}; }
    template <class Value>
    void fill(Value& value) {
        if constexpr (requires { value.size; }) {
            value.size = sizeof value;
            if constexpr (std::is_same_v<Value, ledge_surface>)
                ledge_surface_defaults(context(), &value);
            if constexpr (std::is_same_v<Value, ledge_filter>)
                ledge_filter_defaults(context(), &value);
            if constexpr (std::is_same_v<Value, ledge_body_options>)
                ledge_body_defaults(context(), &value);
            if constexpr (std::is_same_v<Value, ledge_character_options>)
                ledge_character_preset(context(), roll() % 6, &value);
            if (roll() < 64)
                reinterpret_cast<std::uint8_t*>(&value)[roll() % sizeof value] = roll();
        }
    }

    template <class Value>
    struct Argument {
        Value value;
        [[nodiscard]] Value get() const { return value; }
    };
    template <class Value>
    struct Argument<Value*> {
        std::vector<std::remove_const_t<Value>> items;
        [[nodiscard]] Value* get() { return items.empty() ? nullptr : items.data(); }
    };

    template <class Parameter>
    Argument<Parameter> argument() {
        using Item = std::remove_const_t<std::remove_pointer_t<Parameter>>;
        if constexpr (!std::is_pointer_v<Parameter>) {
            return {make<Parameter>()};
        } else if constexpr (std::is_same_v<Parameter, const char*>) {
            constexpr std::array<std::string_view, 8> texts{"",      "",         "",      "a.tmx",
                                                            "a.tmx", "view=top", "\xff=", "null"};
            const std::string text(texts[roll() % texts.size()]);
            return {{text.c_str(), text.c_str() + (text == "null" ? 0 : text.size() + 1)}};
        } else {
            // An observation has up to `most` rows and columns for each game.
            Argument<Parameter> made{
                std::vector<Item>(sizeof(Item) == 1 ? most * most * most : most)};
            for (std::size_t i = 0; i < 3; ++i) made.items[i] = make<Item>();
            if (roll() < 6) made.items.clear();
            return made;
        }
    }

    template <class... Parameter>
    ledge_status call(ledge_status (*function)(ledge_context*, Parameter...)) {
        std::tuple arguments{argument<Parameter>()...};
        const ledge_status status =
            std::apply([&](auto&... all) { return function(context(), all.get()...); }, arguments);
        const auto keep_output = [&]<class Value>(Argument<Value>& one) {
            if constexpr (std::is_pointer_v<Value> &&
                          !std::is_const_v<std::remove_pointer_t<Value>>)
                if (!one.items.empty()) keep(one.items[0]);
        };
        if (status == LEDGE_OK)
            std::apply([&](auto&... all) { (keep_output(all), ...); }, arguments);
        return status;
    }

    template <class Value>
    static constexpr bool is_kept =
        std::is_same_v<Value, ledge_world> || std::is_same_v<Value, ledge_files> ||
        std::is_same_v<Value, ledge_check> || std::is_same_v<Value, ledge_part>;

    std::span<const std::uint8_t> dice_;
    std::unique_ptr<ledge_context, decltype(&ledge_context_destroy)> context_{
        ledge_context_create(), &ledge_context_destroy};
    std::tuple<std::vector<ledge_world>, std::vector<ledge_files>, std::vector<ledge_check>,
               std::vector<ledge_part>>
        kept_;
};

} // namespace ledge::test
