// Games under Ledge's own rules, and checks of them.
#include "c/levels/held_level.hpp"

#include <ledge/check/check.hpp>

namespace ledge::c {
namespace {

static_assert(static_cast<int>(GameEvent::Type::crumble) == LEDGE_GAME_EVENT_CRUMBLE);
static_assert(static_cast<int>(Verdict::no_exit) == LEDGE_VERDICT_NO_EXIT);

struct HeldCheck final : Owned {
    static constexpr Type handle_type = Type::check;
    HeldCheck(std::shared_ptr<LevelSource> shared, const Game& game)
        : Owned(handle_type), source(std::move(shared)), check(game) {}

    std::shared_ptr<LevelSource> source; // It has the files of the rooms that the check will reach.
    LevelCheck check;
};

ledge_game_state game_state_of(const Game& game) {
    const Platformer* side = game.platformer();
    return {side ? state_of(*side, game.box()) : state_of(*game.top_down(), game.box()),
            game.tick(),
            game.pickups(),
            game.deaths(),
            game.health(),
            game.finished(),
            game.finished() && game.next_level() != nullptr};
}

void step_game(Game& game, const ledge_input& input, ledge_game_state& state) {
    require(std::isfinite(input.x + input.y), "an input");
    game.step({.jump = input.jump != 0, .dash = input.dash != 0, .stick = {input.x, input.y}});
    state = game_state_of(game);
}

ledge_input input_of(const GameInput& input) {
    const auto axis = [](bool less, bool more, double stick) {
        return std::clamp(stick + (more ? 1 : 0) - (less ? 1 : 0), -1.0, 1.0);
    };
    return {axis(input.left, input.right, input.stick.x), axis(input.up, input.down, input.stick.y),
            input.jump, input.dash};
}

} // namespace
} // namespace ledge::c

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_game_create(ledge_context* context, ledge_world level, ledge_world* game) {
    return guarded(context, [&] {
        ledge_world& out = need(game, "game");
        const WorldWithMap& from = held_level(context, level);
        const Level* start = from.kind == HeldWorld::Kind::game
                                 ? held_game(context, level).game.next_level()
                                 : &from.source->first;
        if (start == nullptr)
            fail(LEDGE_WRONG_KIND, "this game has taken no exit that names another level");
        out = {context->add(std::make_unique<HeldGame>(context->new_owner(), from.source, *start))};
    });
}

ledge_status ledge_game_step(ledge_context* context, ledge_world game, const ledge_input* input,
                             ledge_game_state* state) {
    return guarded(context, [&] {
        step_game(held_game(context, game).game, need(input, "input"), need(state, "state"));
    });
}

ledge_status ledge_game_describe(ledge_context* context, ledge_world game,
                                 ledge_game_state* state) {
    return guarded(context,
                   [&] { need(state, "state") = game_state_of(held_game(context, game).game); });
}

ledge_status ledge_game_events(ledge_context* context, ledge_world game, ledge_game_event* events,
                               uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        give_list(held_game(context, game).game.events(), events, capacity, count,
                  [](const GameEvent& event) {
                      return ledge_game_event{to_c(event.box),
                                              static_cast<ledge_game_event_type>(event.type)};
                  });
    });
}

ledge_status ledge_game_step_all(ledge_context* context, const ledge_world* games,
                                 const ledge_input* inputs, ledge_game_state* states,
                                 uint32_t length) {
    return guarded(context, [&] {
        const std::span all = need(games, length, "games");
        const std::span keys = need(inputs, length, "inputs");
        const std::span out = need(states, length, "states");
        for (std::size_t i = 0; i < all.size(); ++i)
            step_game(held_game(context, all[i]).game, keys[i], out[i]);
    });
}

ledge_status ledge_game_observe_all(ledge_context* context, const ledge_world* games,
                                    uint32_t columns, uint32_t rows, uint8_t* roles,
                                    uint32_t length) {
    return guarded(context, [&] {
        if (columns == 0 || rows == 0 || columns > 1024 || rows > 1024)
            fail(LEDGE_BAD_ARGUMENT, "columns and rows must be from 1 to 1024");
        const std::span all = need(games, length, "games");
        const std::size_t size = std::size_t{columns} * rows;
        const std::span out = need(roles, size * length, "roles");
        for (std::size_t i = 0; i < all.size(); ++i) {
            const HeldGame& one = held_game(context, all[i]);
            one.source->observer.observe(one.game, static_cast<int>(columns),
                                         out.subspan(i * size, size));
        }
    });
}

ledge_status ledge_check_create(ledge_context* context, ledge_world level, ledge_check* check) {
    return guarded(context, [&] {
        ledge_check& out = need(check, "check");
        const WorldWithMap& from = held_level(context, level);
        const Game game = from.kind == HeldWorld::Kind::game ? held_game(context, level).game
                                                             : Game(from.source->first);
        out = {context->add(std::make_unique<HeldCheck>(from.source, game))};
    });
}

ledge_status ledge_check_destroy(ledge_context* context, ledge_check check) {
    return guarded(context, [&] { context->destroy<HeldCheck>(check.bits); });
}

ledge_status ledge_check_advance(ledge_context* context, ledge_check check, uint32_t tries,
                                 ledge_bool* running) {
    return guarded(context, [&] {
        ledge_bool& out = need(running, "running");
        out = context->get<HeldCheck>(check.bits).check.advance(tries);
    });
}

ledge_status ledge_check_describe(ledge_context* context, ledge_check check,
                                  ledge_check_info* info) {
    return guarded(context, [&] {
        const CheckReport report = context->get<HeldCheck>(check.bits).check.report();
        need(info, "info") = {report.states, static_cast<ledge_verdict>(report.verdict),
                              report.proved};
    });
}

ledge_status ledge_check_route(ledge_context* context, ledge_check check, ledge_run* runs,
                               uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        give_list(context->get<HeldCheck>(check.bits).check.report().route, runs, capacity, count,
                  [](const ScriptRun& run) { return ledge_run{run.ticks, input_of(run.input)}; });
    });
}

ledge_status ledge_check_problems(ledge_context* context, ledge_check check, char* text,
                                  uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        const CheckReport report = context->get<HeldCheck>(check.bits).check.report();
        std::string lines = report.dead_end ? report.dead_end->text + "\n" : "";
        for (const Problem& problem : report.problems) lines += problem.diagnostic.text() + "\n";
        give_text(lines, text, capacity, count);
    });
}
