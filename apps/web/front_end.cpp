#include "web/front_end.hpp"

#include "player/shared/progress.hpp"
#include "web/bundle.hpp"
#include "web/page_data.hpp"

#include <ledge/game/replay.hpp>

namespace ledge::web {
namespace {

struct Page {
    std::string input;
    std::string output;
    std::string message;

    MemoryFiles files;
    std::string map;
    LevelOptions options;
    std::unique_ptr<player::Player> player;
    double density = 1;
    std::vector<Vec2> pointers;
    FrameWriter writer;

    const char* give(std::string text) {
        output = std::move(text);
        return output.c_str();
    }

    bool fail(const Diagnostic& error) {
        message = error.text();
        return false;
    }

    bool open() {
        const std::optional<Bundle> bundle = Bundle::from(std::exchange(input, {}));
        if (!bundle) return fail({.message = "the level in this page is damaged"});
        files = bundle->reader();
        map = bundle->map;
        options = bundle->options(files);
        Result<Level> level = load_level(map, options);
        if (!level) return fail(level.error());
        Result<player::Player> made = player::Player::make(*std::move(level), files);
        if (!made) return fail(made.error());
        player = std::make_unique<player::Player>(*std::move(made));
        player->set_web();
        return true;
    }

    bool run() {
        const Result<Replay> replay = Replay::read(input, "replay");
        if (!replay) return fail(replay.error());
        Result<Game> game = replay->start(map, options);
        if (!game) return fail(game.error());
        std::optional<Diagnostic> difference = replay->difference(*game);
        while (const std::optional<GameInput> held = replay->next_input(*game)) {
            game->step(*held);
            if (!difference) difference = replay->difference(*game);
        }
        message = difference ? difference->text() : "";
        output = game_json(*game);
        return true;
    }
};

Page& page() {
    static Page only;
    return only;
}

} // namespace
} // namespace ledge::web

using ledge::web::page;

char* ledge_input(std::size_t size) {
    page().input.assign(size, '\0');
    return page().input.data();
}

bool ledge_open() {
    return page().open();
}

const char* ledge_message() {
    return page().message.c_str();
}

const char* ledge_controls() {
    return page().give(ledge::web::controls_json());
}

void ledge_resize(int width, int height, bool handheld, double density, double left, double top,
                  double right, double bottom) {
    page().density = density;
    page().player->set_screen({{width, height}, handheld, density, {left, top, right, bottom}});
}

void ledge_use(int device) {
    page().player->use(static_cast<ledge::player::Device>(device));
}

void ledge_restart(bool from_first_level) {
    ledge::player::Player& player = *page().player;
    if (from_first_level)
        player.begin(player.first_level());
    else
        player.restart();
}

const char* ledge_progress() {
    return page().give(progress_of(*page().player));
}

std::size_t ledge_progress_size() {
    return page().output.size();
}

int ledge_resume(bool place_only) {
    return static_cast<int>(
        resume(*page().player, page().input, page().map, page().options, place_only));
}

void ledge_switch_overlay() {
    page().player->show_overlay(!page().player->overlay_shown());
}

int ledge_advance(double seconds) {
    return page().player->advance(seconds);
}

void ledge_point(double x, double y) {
    page().pointers.push_back({x, y});
}

void ledge_tick(unsigned buttons, double stick_x, double stick_y) {
    const auto held = [buttons](unsigned bit) { return (buttons >> bit & 1U) != 0; };
    page().player->tick({held(0), held(1), held(2), held(3), held(4), held(5), {stick_x, stick_y}},
                        page().pointers);
    page().pointers.clear();
}

const double* ledge_frame() {
    const ledge::player::Frame& frame = page().player->frame();
    return page().writer.write(frame, page().player->pictures());
}

const char* ledge_hud() {
    return page().give(ledge::web::hud_json(*page().player, page().density));
}

const char* ledge_state() {
    return page().give(ledge::web::game_json(page().player->game()));
}

const char* ledge_run() {
    return page().run() ? page().output.c_str() : nullptr;
}
