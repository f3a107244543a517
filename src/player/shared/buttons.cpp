#include "player/shared/buttons.hpp"

#include "draw/pixels.hpp"
#include "player/shared/assets.hpp"

#include <array>

namespace ledge::player {
namespace {

struct Kind {
    const char* name;
    Action action;
    ButtonPictures ButtonSettings::* pictures;
    /// In buttons from a bottom corner: the left one, or the right one if x is negative.
    Vec2 from_side;
    Vec2 from_above;
};

constexpr std::array<Kind, 6> kinds{{
    {"left", &GameInput::left, &ButtonSettings::left, {0, 0}, {0, 0}},
    {"right", &GameInput::right, &ButtonSettings::right, {1, 0}, {1, 0}},
    {"up", &GameInput::up, &ButtonSettings::up, {-2, 1}, {-1, 1}},
    {"down", &GameInput::down, &ButtonSettings::down, {-2, 0}, {-1, 0}},
    {"jump", &GameInput::jump, &ButtonSettings::jump, {-1, 0}, {}},
    {"dash", &GameInput::dash, &ButtonSettings::dash, {-1, 1}, {}},
}};

bool has_role(const Level& level, Role role) {
    return std::ranges::any_of(level.report().roles, [role](const LevelReport::Use& use) {
        return use.role == role && use.count > 0;
    });
}

bool is_useful(Action action, const Level& level) {
    if (level.view() == View::top) return action != &GameInput::jump && action != &GameInput::dash;
    if (action == &GameInput::dash) return level.platformer().dash_distance > 0;
    // What another map needs is not known until it is entered.
    const PlatformerSettings& hero = level.platformer();
    const bool climbs = has_role(level, Role::ladder) || !level.linked_maps().empty() ||
                        hero.ledge_pull_speed > 0 || hero.wall_climb_speed > 0 ||
                        hero.swim_speed > 0;
    if (action == &GameInput::up) return climbs;
    return action != &GameInput::down || climbs || has_role(level, Role::one_way) ||
           level.platformer().crouch_height > 0;
}

} // namespace

Result<Buttons> Buttons::make(const Level& level, const FileReader& files, const FileReader& assets,
                              Pictures& pictures) {
    const ButtonSettings& settings = level.settings().buttons;
    Buttons made;
    made.top_down_ = level.view() == View::top;
    made.shown_ = settings.show.value_or(false);
    made.show_on_touch_ = !settings.show;
    for (const Kind& kind : kinds) {
        if (!is_useful(kind.action, level)) continue;
        const ButtonPictures& given = settings.*kind.pictures;
        const std::string own = std::string("player/") + kind.name;
        const auto read = [&](const std::string& path, const char* own_ending) {
            return path.empty() ? read_image(assets, own + own_ending) : read_image(files, path);
        };
        Result<Image> normal = read(given.normal, ".png");
        if (!normal) return normal.error();
        Result<Image> pressed =
            read(given.pressed.empty() ? given.normal : given.pressed, "_pressed.png");
        if (!pressed) return pressed.error();
        made.buttons_.push_back({kind.action,
                                 {pictures.add(*std::move(normal)), pictures},
                                 {pictures.add(*std::move(pressed)), pictures},
                                 given.pressed.empty() && !given.normal.empty()});
    }
    return made;
}

void Buttons::arrange(const Box& area, Pictures& pictures) {
    const double side = std::max(1.0, std::floor(std::min(area.w, area.h) / 6));
    const double gap = std::floor(side / 5);
    const double step = side + gap;
    for (Button& button : buttons_) {
        const Kind& kind = *std::ranges::find(kinds, button.action, &Kind::action);
        const Vec2 slot = top_down_ ? kind.from_above : kind.from_side;
        const double start = slot.x < 0 ? area.right() : area.x + gap;
        button.box = {start + slot.x * step, area.bottom() - (slot.y + 1) * step, side, side};
        for (const ScalablePicture* picture : {&button.normal, &button.pressed}) {
            const Box original = detail::box_of(picture->original());
            const double scale = side / std::max(original.w, original.h);
            picture->resize({detail::clamp_to_int(original.w * scale + 0.5, 1, 4096),
                             detail::clamp_to_int(original.h * scale + 0.5, 1, 4096)},
                            pictures);
        }
    }
}

void Buttons::press(std::span<const Vec2> pointers, GameInput& input) {
    if (show_on_touch_ && !pointers.empty()) shown_ = true;
    for (Button& button : buttons_) {
        // A thumb that slides to the next button does not fall into the gap between them.
        const Box reach = detail::grown(button.box, std::floor(button.box.w / 5) / 2);
        const bool touched = std::ranges::any_of(pointers, [&](Vec2 point) {
            return point.x >= reach.x && point.x < reach.right() && point.y >= reach.y &&
                   point.y < reach.bottom();
        });
        if (shown_ && touched) input.*button.action = true;
        button.held = input.*button.action;
    }
}

void Buttons::draw(const Pictures& pictures, std::vector<Quad>& quads) const {
    if (!shown_) return;
    for (const Button& button : buttons_) {
        const PictureId id = (button.held ? button.pressed : button.normal).id();
        const Box source = detail::box_of(*pictures[id]);
        const Vec2 corner = button.box.centre() - source.centre();
        quads.push_back(picture_quad(id, source, source + corner));
        if (button.held && button.darken) quads.back().tint = {150, 150, 150};
    }
}

Box Buttons::box_of(Action action) const {
    const auto found = std::ranges::find(buttons_, action, &Button::action);
    return found == buttons_.end() ? Box{} : found->box;
}

} // namespace ledge::player
