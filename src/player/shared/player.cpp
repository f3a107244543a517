#include "player/shared/player.hpp"

#include "draw/pixels.hpp"
#include "player/shared/assets.hpp"

#include <ledge/draw/overlay.hpp>

#include <fmt/format.h>

namespace ledge::player {
namespace {

constexpr double seconds_before_next_level = 2.5;

/// The height of the character, or of a tile if that is more.
double unit_of(const Level& level) {
    const double height =
        level.view() == View::top ? level.top_down().height : level.platformer().height;
    return std::max<double>(height, level.map().tile_height);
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
    : first_(start.level()), timeline_(start), stages_(std::move(stages)), hero_(std::move(hero)),
      buttons_(std::move(buttons)), clock_(game().level().settings().tick_rate),
      overlay_(stage().is_sketch()) {
    cut();
}

void Player::set_screen(const Screen& screen) {
    if (std::exchange(screen_, screen) != screen) arrange();
}

void Player::use(Device device) {
    device_ = device;
    const bool was_shown = buttons_.shown();
    buttons_.show(device == Device::touch);
    if (screen_.handheld && buttons_.shown() != was_shown) arrange();
}

void Player::arrange() {
    const Level& level = game().level();
    const CameraSettings& camera = level.settings().camera;
    const double unit = unit_of(level);
    Layout layout;
    double covered = 0;
    if (screen_.handheld) {
        const Box safe = screen_.safe();
        const double density = screen_.density;
        buttons_.arrange(safe,
                         std::clamp(std::min(safe.w, safe.h) / 7,
                                    std::min(44 * density, safe.w / 6.5), 64 * density),
                         stages_.palette.pictures);
        const double top = buttons_.shown() ? buttons_.bounds().y : screen_.size.height;
        // A system bar at the bottom is drawn over the picture, so it may lie under that.
        Box room{safe.x, safe.y, safe.w, screen_.size.height - safe.y};
        // Held upright, a screen has height to spare for the thumbs.
        if (buttons_.shown() && safe.h > safe.w) room.h = std::floor(top - 12 * density - safe.y);
        layout = lay_out_handheld(room, density, camera, unit, level.bounds().h);
        const Box& place = layout.place;
        if (buttons_.cover(place)) covered = (place.bottom() - top) / place.h;
    } else {
        // Enough to see a jump or two each way, but no more than there is.
        layout = lay_out(screen_.size, camera, std::clamp(level.bounds().h, 8 * unit, 14 * unit));
        buttons_.arrange(layout.place, std::min(layout.place.w, layout.place.h) / 8,
                         stages_.palette.pictures);
    }
    frame_.viewport = layout.screen;
    frame_.place = layout.place;
    frame_.background = stage().background();
    camera_ = PlayCamera(covered);
    camera_.aim(level, frame_.viewport);
}

void Player::enter_level() {
    const Level& level = game().level();
    stages_.enter(game());
    has_pickups_ = pickups_in(level) > 0;
    if (screen_.size != Size{}) arrange();
    camera_.cut();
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
    if (game().finished() && !game().next_level() &&
        timeline_.start().level().address() != first_level())
        timeline_.begin(first_);
    else
        timeline_.restart();
    cut();
}

bool Player::begin(const MapAddress& level) {
    const Result<Level> loaded = level == first_level() ? first_ : first_.load_linked(level);
    if (!loaded) return false;
    timeline_.begin(*loaded);
    cut();
    return true;
}

void Player::jump_to(Game game) {
    timeline_.jump_to(std::move(game));
    cut();
}

void Player::take_window_of(const Player& old) {
    front_ = old.front_;
    overlay_ = old.overlay_;
    has_moved_ = old.has_moved_;
    use(old.device_);
    set_screen(old.screen_);
}

void Player::take_level_of(const Player& old) {
    if (const MapAddress level = old.whereabouts().level; level != old.first_level()) begin(level);
}

std::optional<Diagnostic> Player::take_place_of(const Player& old) {
    const Whereabouts place = old.whereabouts();
    const bool at_start = old.game().tick() == 0 && old.timeline_.script();
    if (old.game().finished() || (at_start && place.room == game().level().address()))
        return std::nullopt;
    if (std::optional<Diagnostic> error = go_to(place))
        // The level that it started in may have been renamed.
        return place.room == place.level ? std::nullopt : error;
    camera_.look_as(old.camera_);
    return std::nullopt;
}

Whereabouts Player::whereabouts() const {
    return {timeline_.start().level().address(), game().level().address(), game().box().feet()};
}

std::optional<Diagnostic> Player::go_to(const Whereabouts& place) {
    Game moved = game();
    if (place.room != game().level().address()) {
        Result<Level> level = game().level().load_linked(place.room);
        if (!level) return level.error();
        moved = Game(*std::move(level));
    }
    const Box box = moved.box() + (place.feet - moved.box().feet());
    // Where ground has been drawn over it, it goes to the nearest air, or else to the spawn.
    if (const auto free = moved.level().world.nearest_free(box, 8 * std::max(box.w, box.h)))
        moved.teleport(free->feet());
    jump_to(std::move(moved));
    return std::nullopt;
}

double Player::seconds() const {
    return static_cast<double>(game().tick() + ticks_since_exit_) /
           game().level().settings().tick_rate;
}

void Player::tick(GameInput input, std::span<const Vec2> pointers) {
    std::vector<Vec2> pixels;
    for (const Vec2 share : pointers)
        pixels.push_back({share.x * screen_.size.width, share.y * screen_.size.height});
    if (!pixels.empty()) use(Device::touch);
    buttons_.press(pixels, input);
    has_moved_ = has_moved_ || input != GameInput{};

    if (game().finished()) {
        const double waited =
            static_cast<double>(++ticks_since_exit_) / game().level().settings().tick_rate;
        if (!game().next_level() || waited < seconds_before_next_level) return;
        timeline_.begin(Level(*game().next_level()));
        cut();
        return;
    }
    timeline_.step(input);
    if (has_event(game(), GameEvent::Type::die) || has_event(game(), GameEvent::Type::portal)) {
        if (stages_.enter(game())) enter_level();
        camera_.cut();
    } else if (stages_.enter(game())) {
        // The picture keeps its scale, and glides on from where it is.
        has_pickups_ = pickups_in(game().level()) > 0;
        frame_.background = stage().background();
        camera_.shift(game().shift());
        camera_.aim(game().level(), frame_.viewport);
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

Words Player::words() const {
    Words words;
    for (const Diagnostic& error : game().load_errors()) words.errors.push_back(error.text());
    if (overlay_) {
        words.hint = {{state_text(game())}};
    } else if (front_ != Front::bare && !game().finished()) {
        std::string text = has_moved_ ? "" : controls_text(game(), device_);
        if (!text.empty() && front_ == Front::window) text += "    F1: all keys";
        words.hint = phrases_of(text.empty() ? sign_text(game()) : text, device_);
    }
    if (const int full = game().level().settings().character.health.value_or(1); full > 1)
        words.counters.push_back(
            {Marker::heart, "Health", fmt::format("{} / {}", game().health(), full)});
    if (has_pickups_ || game().pickups() > 0)
        words.counters.push_back({Marker::pickup, "Pickups", pickups_text(game(), all_pickups_)});
    if (!looks_.keys.empty())
        words.counters.push_back({Marker::key, "Keys", std::to_string(looks_.keys.size())});
    if (game().finished()) words.result = result_text(game(), all_pickups_);
    if (const Level* next = game().next_level()) words.next = next->map().name;
    return words;
}

PictureId Player::icon(Marker marker, double side) {
    return stages_.palette.marker(marker, 0, {0, 0, side, side}, 1).picture;
}

void Player::draw_captions(const Notes& notes) {
    constexpr Color alarm{170, 24, 32, 235};
    const Words said = words();
    Box area = frame_.place;
    area.w = std::clamp(screen_.size.width * (1 - notes.covered) - area.x, area.w / 2, area.w);
    Captions captions(area, frame_.controls);
    captions.strip(notes.error, alarm);
    for (const std::string& error : said.errors) captions.strip(error, alarm);
    captions.strip(plain_text(said.hint));
    captions.strip(notes.status);
    for (const Counter& counter : said.counters) {
        const Box box = captions.counter(counter.text);
        frame_.controls.push_back(stages_.palette.marker(counter.icon, 0, box, 1));
    }
    if (game().finished()) {
        std::string text = said.result;
        const Device device = device_ == Device::touch ? Device::keyboard : device_;
        if (game().next_level())
            text += "\nNext: " + said.next;
        else if (front_ == Front::window)
            text += plain_text(phrases_of("\nPlay again: {restart}", device));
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
    moment.viewport = frame_.viewport;
    frame_.viewport = moment.viewport = camera_.track(
        moment, std::abs(moment.seconds - std::exchange(shown_seconds_, moment.seconds)));
    draw_level(moment);
    if (notes.over_level) notes.over_level(frame_.viewport, frame_.level);

    frame_.controls.clear();
    if (front_ == Front::window) {
        for (const auto& button : buttons_.quads(pictures()))
            frame_.controls.push_back(button.second);
    }
    if (front_ == Front::page)
        strips_.join(frame_.level, stages_.palette.pictures);
    else
        draw_captions(notes);
    return frame_;
}

} // namespace ledge::player
