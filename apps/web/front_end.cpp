#include "web/front_end.hpp"

#include "draw/pixels.hpp"
#include "player/shared/player.hpp"
#include "web/bundle.hpp"

#include <ledge/game/replay.hpp>

#include <fmt/format.h>

#include <cstdint>

namespace ledge::web {
namespace {

std::string game_json(const Game& game) {
    Hash hash;
    game.hash_into(hash);
    const Box& box = game.box();
    return fmt::format(R"({{"tick": {}, "box": [{}, {}, {}, {}], "grounded": {}, "pickups": {}, )"
                       R"("deaths": {}, "finished": {}, "hash": "{:016x}"}})",
                       game.tick(), box.x, box.y, box.w, box.h, game.grounded(), game.pickups(),
                       game.deaths(), game.finished(), hash.value());
}

/// Writes a frame as numbers.
class FrameWriter {
public:
    const double* write(const player::Frame& frame, const Pictures& pictures, player::Size window) {
        numbers_.clear();
        add(frame.place.x, frame.place.y, frame.place.w, frame.place.h);
        add(frame.viewport.width, frame.viewport.height);
        add(frame.background.r, frame.background.g, frame.background.b);
        add_quads(frame.level, pictures, frame.viewport);
        add_quads(frame.controls, pictures, {{}, window.width, window.height});
        return numbers_.data();
    }

private:
    struct Known {
        std::shared_ptr<const Image> image;
        int version = 0;
    };

    void add(auto... numbers) { (numbers_.push_back(static_cast<double>(numbers)), ...); }

    void add_quads(std::span<const Quad> quads, const Pictures& pictures, const Viewport& view) {
        const std::size_t count_at = numbers_.size();
        add(0);
        for (const Quad& whole : quads) {
            const std::shared_ptr<const Image>& image = pictures[whole.picture];
            const std::optional<Quad> quad = detail::visible_part(whole, *image, view);
            if (!quad) continue;
            Known& known = known_[quad->picture];
            if (known.image != image) known = {image, known.version + 1};
            const auto [x_axis, y_axis, origin] = view.to_screen(*quad);
            add(quad->picture, known.version);
            add(reinterpret_cast<std::uintptr_t>(image->pixels().data()));
            add(image->width(), image->height());
            add(quad->source.x, quad->source.y, quad->source.w, quad->source.h);
            add(x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y);
            add(quad->tint.r, quad->tint.g, quad->tint.b, quad->tint.a, quad->blend);
            ++numbers_[count_at];
        }
    }

    std::vector<double> numbers_;
    std::map<PictureId, Known> known_;
};

struct Page {
    std::string input;
    std::string output;
    std::string message;

    MemoryFiles files;
    std::string map;
    LevelOptions options;
    std::unique_ptr<player::Player> player;
    player::Size window;
    std::vector<Vec2> pointers;
    FrameWriter writer;

    bool fail(const Diagnostic& error) {
        message = error.text();
        return false;
    }

    bool open(bool touch) {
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
        player->set_web(touch);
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

bool ledge_open(bool touch) {
    return page().open(touch);
}

const char* ledge_message() {
    return page().message.c_str();
}

void ledge_resize(int width, int height) {
    page().window = {width, height};
    page().player->resize(page().window);
}

void ledge_restart() {
    page().player->restart();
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
    return page().writer.write(frame, page().player->pictures(), page().window);
}

const char* ledge_state() {
    page().output = ledge::web::game_json(page().player->game());
    return page().output.c_str();
}

const char* ledge_run() {
    return page().run() ? page().output.c_str() : nullptr;
}
