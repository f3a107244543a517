#include "player/shared/player.hpp"

#include "draw/pixels.hpp"
#include "player/shared/assets.hpp"

#include <ledge/draw/overlay.hpp>

namespace ledge::player {
namespace {

constexpr double seconds_before_next_level = 2.5;

/// Enough to see a jump or two each way, but no more than there is.
double usual_view_height(const Level& level) {
    const double height =
        level.view() == View::top ? level.top_down().height : level.platformer().height;
    const double unit = std::max<double>(height, level.map().tile_height);
    return std::clamp(level.bounds().h, 8 * unit, 14 * unit);
}

std::size_t pickups_in(const Level& level) {
    std::size_t count = 0;
    for (const LevelReport::Use& use : level.report().roles)
        count += use.role == Role::pickup ? use.count : 0;
    return count;
}

bool leads_elsewhere(const Level& level) {
    const bool has_portals =
        std::ranges::count(level.report().roles, Role::portal, &LevelReport::Use::role) > 0;
    return !level.neighbours().empty() || (has_portals && !level.linked_maps().empty());
}

bool has_event(const Game& game, GameEvent::Type type) {
    return std::ranges::count(game.events(), type, &GameEvent::type) > 0;
}

/// Whether the last tick changed the character's position at once.
bool has_leapt(const Game& game) {
    using enum GameEvent::Type;
    return has_event(game, die) || has_event(game, portal) || has_event(game, cross);
}

} // namespace

Result<Player> Player::make(const Game& start, const FileReader& files) {
    const Level& level = start.level();
    const MemoryFiles assets = asset_files();
    Pictures pictures;
    Result<Hero> hero = Hero::make(level.settings().sprite, files, assets, pictures);
    if (!hero) return hero.error();
    Result<Buttons> buttons = Buttons::make(level, files, assets, pictures);
    if (!buttons) return buttons.error();
    Result<Image> sheet = read_image(assets, "player/markers.png");
    if (!sheet) return sheet.error();
    Result<Stages> stages = Stages::make(
        start, {std::move(pictures), Markers(std::make_shared<const Image>(*std::move(sheet)))});
    if (!stages) return stages.error();
    return Player(start, *std::move(stages), *std::move(hero), *std::move(buttons));
}

Player::Player(const Game& start, Stages stages, Hero hero, Buttons buttons)
    : timeline_(start), stages_(std::move(stages)), hero_(std::move(hero)),
      buttons_(std::move(buttons)), clock_(game().level().settings().tick_rate),
      overlay_(stage().is_sketch()) {
    cut();
}

void Player::set_web(bool touch) {
    front_ = touch ? Front::touch : Front::page;
    if (touch) buttons_.show();
}

void Player::set_bare() {
    front_ = Front::bare;
}

void Player::resize(Size window) {
    if (window == window_) return;
    window_ = window;
    arrange();
}

void Player::arrange() {
    const Level& level = game().level();
    Size room = window_;
    // Thumbs must not cover the ground.
    if (front_ == Front::touch && buttons_.shown() && room.height > room.width)
        room.height -= room.width / 2;
    const Layout layout = lay_out(room, level.settings().camera, usual_view_height(level));
    frame_.viewport = layout.screen;
    frame_.place = layout.place;
    frame_.background = stage().background();
    const Box whole{0, 0, window_.width + 0.0, window_.height + 0.0};
    buttons_.arrange(front_ == Front::touch ? whole : layout.place, stages_.palette.pictures);
    camera_ = {};
    aim_camera();
}

void Player::aim_camera() {
    const Level& level = game().level();
    camera_.bounds = level.bounds();
    if (level.view() == View::side) {
        const Box bounds = level.bounds();
        const double height = frame_.viewport.box().h;
        // The picture does not bob with every small jump.
        camera_.slack.y = height / 8;
        // Height to spare is more sky, not a gap under the ground.
        if (bounds.h < height)
            camera_.bounds = {bounds.x, bounds.bottom() - height, bounds.w, height};
    }
}

void Player::enter_level() {
    const Level& level = game().level();
    stages_.enter(game());
    has_pickups_ = pickups_in(level) > 0;
    if (window_ != Size{}) arrange();
    camera_.focus.reset();
}

void Player::cut() {
    const Level& first = timeline_.start().level();
    all_pickups_ = leads_elsewhere(first) ? 0 : pickups_in(first);
    ticks_since_exit_ = 0;
    effects_ = {};
    enter_level();
    hero_.follow(game());
}

void Player::restart() {
    timeline_.restart();
    cut();
}

void Player::jump_to(Game game) {
    timeline_.jump_to(std::move(game));
    cut();
}

void Player::take_window_of(const Player& old) {
    front_ = old.front_;
    overlay_ = old.overlay_;
    has_moved_ = old.has_moved_;
    if (old.buttons_.shown()) buttons_.show();
    if (old.window_ != Size{}) resize(old.window_);
}

void Player::take_level_of(const Player& old) {
    if (!old.went_on_) return;
    const Result<Level> later = game().level().load_linked(old.timeline_.start().level().address());
    if (!later) return;
    went_on_ = true;
    timeline_.begin(*later);
    cut();
}

std::optional<Diagnostic> Player::take_place_of(const Player& old) {
    const MapAddress& here = old.game().level().address();
    Game moved = game();
    if (here != game().level().address()) {
        Result<Level> level = game().level().load_linked(here);
        // The level that it started in may have been renamed.
        if (!level && here == old.timeline_.start().level().address()) return std::nullopt;
        if (!level) return level.error();
        moved = Game(*std::move(level));
    } else if (old.game().tick() == 0 && old.timeline_.script()) {
        return std::nullopt;
    }
    const Vec2 feet = old.game().box().feet();
    const Box box = moved.box() + (feet - moved.box().feet());
    // Where ground has been drawn over it, it goes to the nearest air, or else to the spawn.
    const std::optional<Box> free =
        moved.level().world.nearest_free(box, 8 * std::max(box.w, box.h));
    if (free && !old.game().finished()) moved.teleport(free->feet());
    jump_to(std::move(moved));
    if (!old.game().finished()) camera_.focus = old.camera_.focus;
    return std::nullopt;
}

double Player::seconds() const {
    return static_cast<double>(game().tick() + ticks_since_exit_) /
           game().level().settings().tick_rate;
}

void Player::tick(GameInput input, std::span<const Vec2> pointers) {
    std::vector<Vec2> pixels;
    for (const Vec2 share : pointers)
        pixels.push_back({share.x * window_.width, share.y * window_.height});
    buttons_.press(pixels, input);
    has_moved_ = has_moved_ || input != GameInput{};

    if (game().finished()) {
        const double waited =
            static_cast<double>(++ticks_since_exit_) / game().level().settings().tick_rate;
        if (!game().next_level() || waited < seconds_before_next_level) return;
        went_on_ = true;
        timeline_.begin(Level(*game().next_level()));
        cut();
        return;
    }
    timeline_.step(input);
    if (has_event(game(), GameEvent::Type::die) || has_event(game(), GameEvent::Type::portal)) {
        if (stages_.enter(game())) enter_level();
        camera_.focus.reset();
    } else if (stages_.enter(game())) {
        // The picture keeps its scale, and glides on from where it is.
        has_pickups_ = pickups_in(game().level()) > 0;
        frame_.background = stage().background();
        camera_.shift(game().shift());
        aim_camera();
    }
    effects_.follow(timeline_.before(), game(), seconds());
    hero_.follow(game());
}

bool Player::step_back() {
    if (!timeline_.step_back()) return false;
    ticks_since_exit_ = 0;
    effects_.go_back_to(seconds());
    if (stages_.enter(game())) {
        effects_ = {};
        enter_level();
    }
    hero_.follow(game());
    return true;
}

void Player::draw_level(const Moment& moment) {
    const Level& level = game().level();
    const Viewport& viewport = moment.viewport;
    const Vec2 feet = viewport.snap(moment.feet());
    sprites_.clear();
    looks_ = game().looks();
    effects_.draw(moment, stages_.palette, stage().hero_layer(), sprites_);
    sprites_.push_back(
        {hero_.quad(game(), feet, viewport, stages_.palette.pictures), stage().hero_layer()});
    if (game().safe_ticks() > 0 && std::fmod(moment.seconds, 0.2) < 0.1)
        sprites_.back().quad.tint.a = 90;
    const std::vector<MapLayer>& layers = level.map().layers;
    const auto layer = static_cast<std::size_t>(stage().hero_layer());
    if (level.view() == View::top && layer < layers.size() &&
        layers[layer].kind == LayerKind::objects && layers[layer].draw_by_y) {
        sprites_.back().y = feet.y;
    }

    frame_.level.clear();
    stages_.draw(moment, {sprites_, effects_.sprung(moment.seconds), looks_.things}, frame_.level);
    frame_.level.insert(frame_.level.end(), looks_.quads.begin(), looks_.quads.end());
    if (const double dark = effects_.darkness(moment.seconds); dark > 0) {
        frame_.level.push_back(
            box_quad(detail::grown(viewport.box(), 1), detail::faded({16, 18, 32}, 0.7 * dark)));
    }
    if (!overlay_) return;
    draw_collision(level.world, viewport, frame_.level, game().body());
    draw_body(level.world, game().body(), game().contacts(), viewport, frame_.level,
              feet - game().box().feet());
}

void Player::draw_counters(Captions& captions) {
    const auto count = [&](Marker marker, const std::string& text) {
        const Box icon = captions.counter(text);
        frame_.controls.push_back(stages_.palette.marker(marker, 0, icon, 1));
    };
    if (const int full = game().level().settings().character.health.value_or(1); full > 1)
        count(Marker::heart, std::to_string(game().health()) + " / " + std::to_string(full));
    if (has_pickups_ || game().pickups() > 0)
        count(Marker::pickup, pickups_text(game(), all_pickups_));
    if (!looks_.keys.empty()) count(Marker::key, std::to_string(looks_.keys.size()));
}

void Player::draw_captions(const Notes& notes) {
    constexpr Color alarm{170, 24, 32, 235};
    Box area = frame_.place;
    area.w = std::clamp(window_.width * (1 - notes.covered) - area.x, area.w / 2, area.w);
    Captions captions(area, frame_.controls);
    captions.strip(notes.error, alarm);
    for (const Diagnostic& error : game().load_errors()) captions.strip(error.text(), alarm);
    if (overlay_) {
        captions.strip(state_text(game()));
    } else if (!has_moved_ && (front_ == Front::window || front_ == Front::page)) {
        captions.strip(keys_text(game()) + (front_ == Front::window ? "    F1: all keys" : ""));
    }
    captions.strip(notes.status);
    draw_counters(captions);
    if (game().finished()) {
        std::string text = result_text(game(), all_pickups_);
        if (const Level* next = game().next_level())
            text += "\nNext: " + next->map().name;
        else if (front_ == Front::window || front_ == Front::page)
            text += "\nR: play again";
        captions.banner("Finished!", text);
    }
    if (!notes.keys.empty()) captions.table(notes.keys);
}

const Frame& Player::frame(const Notes& notes) {
    const bool at_rest = ticks_since_exit_ > 0 || has_leapt(game());
    const double tick_time = 1.0 / game().level().settings().tick_rate;
    Moment moment{at_rest ? &game() : &timeline_.before(), &game(), clock_.share(),
                  seconds() + (clock_.share() - 1) * tick_time};
    moment.seconds = std::max(moment.seconds, 0.0);
    Viewport& viewport = frame_.viewport;
    // A crouch does not move the view.
    const double height =
        game().platformer() ? game().platformer()->settings().height : game().box().h;
    viewport = camera_.track(
        viewport.snap(moment.feet()) - viewport.snap({0, height / 2}), {},
        std::abs(moment.seconds - std::exchange(shown_seconds_, moment.seconds)), viewport);
    moment.viewport = viewport;
    draw_level(moment);
    if (notes.over_level) notes.over_level(viewport, frame_.level);

    frame_.controls.clear();
    if (front_ != Front::bare) buttons_.draw(pictures(), frame_.controls);
    draw_captions(notes);
    return frame_;
}

} // namespace ledge::player
