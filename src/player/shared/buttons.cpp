#include "player/shared/buttons.hpp"

#include "draw/pixels.hpp"
#include "player/shared/assets.hpp"

#include <array>

namespace ledge::player {
namespace {

using detail::Control;

struct Kind {
    Control control;
    Action action;
    ButtonPictures ButtonSettings::* pictures;
};

constexpr std::array<Kind, detail::held_controls> kinds{{
    {Control::left, &GameInput::left, &ButtonSettings::left},
    {Control::right, &GameInput::right, &ButtonSettings::right},
    {Control::up, &GameInput::up, &ButtonSettings::up},
    {Control::down, &GameInput::down, &ButtonSettings::down},
    {Control::jump, &GameInput::jump, &ButtonSettings::jump},
    {Control::dash, &GameInput::dash, &ButtonSettings::dash},
}};

// In sides of a direction.
constexpr double edge_margin = 0.2;
constexpr double jump_side = 1.5;
constexpr double dash_side = 1.15;
constexpr double lone_side = 1.35; // Of left and right, where there is no up or down.

Box button_box(Vec2 centre, double side) {
    side = std::max(1.0, std::floor(side));
    return {std::floor(centre.x - side / 2), std::floor(centre.y - side / 2), side, side};
}

double distance_to(const Box& box, Vec2 point) {
    return std::hypot(point.x - std::clamp(point.x, box.x, box.right()),
                      point.y - std::clamp(point.y, box.y, box.bottom()));
}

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
    made.always_ = settings.show;
    made.show(false);
    for (const Kind& kind : kinds) {
        if (!is_useful(kind.action, level)) continue;
        const ButtonPictures& given = settings.*kind.pictures;
        const std::string own = std::string("player/").append(binding_of(kind.control).name);
        const auto read = [&](const std::string& path, const char* own_ending) {
            return path.empty() ? read_image(assets, own + own_ending) : read_image(files, path);
        };
        Result<Image> normal = read(given.normal, ".png");
        if (!normal) return normal.error();
        Result<Image> pressed =
            read(given.pressed.empty() ? given.normal : given.pressed, "_pressed.png");
        if (!pressed) return pressed.error();
        made.buttons_.push_back({kind.control,
                                 kind.action,
                                 {pictures.add(*std::move(normal)), pictures},
                                 {pictures.add(*std::move(pressed)), pictures},
                                 given.pressed.empty() && !given.normal.empty()});
    }
    return made;
}

void Buttons::arrange(const Box& area, double side, Pictures& pictures) {
    side_ = side = std::max(1.0, std::floor(side));
    const Box room = detail::grown(area, -edge_margin * side);
    const bool is_cross = std::ranges::any_of(buttons_, [](const Button& button) {
        return button.control == Control::up || button.control == Control::down;
    });
    const double arrow = is_cross ? side : lone_side * side;
    const double arm = is_cross ? 0.9 * side : 0.55 * arrow;
    pad_centre_ = {room.x + arm + arrow / 2, room.bottom() - (is_cross ? 1.4 : 0.75) * side};
    const Vec2 jump{room.right() - jump_side * side / 2, pad_centre_.y};
    // Below and beside the jump, so that a thumb rolls from one to the other.
    const Vec2 dash{jump.x - ((jump_side + dash_side) / 2 + 0.15) * side,
                    room.bottom() - (is_cross ? 0.85 : dash_side / 2) * side};
    divide_ = (pad_centre_.x + arm + arrow / 2 + dash.x - dash_side * side / 2) / 2;
    const std::array<Box, kinds.size()> boxes{button_box(pad_centre_ - Vec2{arm, 0}, arrow),
                                              button_box(pad_centre_ + Vec2{arm, 0}, arrow),
                                              button_box(pad_centre_ - Vec2{0, arm}, arrow),
                                              button_box(pad_centre_ + Vec2{0, arm}, arrow),
                                              button_box(jump, jump_side * side),
                                              button_box(dash, dash_side * side)};
    for (Button& button : buttons_) {
        button.box = boxes[static_cast<std::size_t>(button.control)];
        for (const ScalablePicture* picture : {&button.normal, &button.pressed}) {
            const Box original = detail::box_of(picture->original());
            const double scale = button.box.w / std::max(original.w, original.h);
            picture->resize({detail::clamp_to_int(original.w * scale + 0.5, 1, 4096),
                             detail::clamp_to_int(original.h * scale + 0.5, 1, 4096)},
                            pictures);
        }
    }
}

Box Buttons::bounds() const {
    Box all = buttons_.front().box;
    for (const Button& button : buttons_) all = detail::around(all, button.box);
    return all;
}

bool Buttons::cover(const Box& box) const {
    return shown_ && std::ranges::any_of(
                         buttons_, [&](const Button& button) { return button.box.overlaps(box); });
}

/// A thumb cannot feel the buttons and drifts, so it is read by its way from their middle.
void Buttons::press_directions(Vec2 point, GameInput& input) const {
    const Vec2 way = (point - pad_centre_) * (1 / side_);
    const Vec2 far{std::abs(way.x), std::abs(way.y)};
    if (far.x > 3.5 || far.y > 2.5) return;
    // The sideways sectors are the widest: a slip must not crouch in the middle of a run.
    const Action vertical = way.y < 0 ? &GameInput::up : &GameInput::down;
    const bool is_vertical = far.y > 0.5 && far.y > 0.55 * far.x && box_of(vertical) != Box{};
    if (is_vertical) input.*vertical = true;
    if (far.x > (is_vertical ? std::max(0.5, 0.45 * far.y) : 0.1))
        (way.x < 0 ? input.left : input.right) = true;
}

/// The nearer one, or both from the gap between them.
void Buttons::press_actions(Vec2 point, GameInput& input) const {
    const auto distance = [&](Action action) {
        const Box box = box_of(action);
        return box == Box{} ? HUGE_VAL : distance_to(box, point) / side_;
    };
    const double jump = distance(&GameInput::jump);
    const double dash = distance(&GameInput::dash);
    if (std::min(jump, dash) > 1) return;
    const bool between = std::max(jump, dash) < 0.2;
    input.jump = input.jump || between || jump <= dash;
    input.dash = input.dash || between || dash < jump;
}

void Buttons::press(std::span<const Vec2> pointers, GameInput& input) {
    for (const Vec2 point : shown_ ? pointers : std::span<const Vec2>()) {
        if (point.x < divide_)
            press_directions(point, input);
        else
            press_actions(point, input);
    }
    for (Button& button : buttons_) button.held = input.*button.action;
}

std::vector<std::pair<Control, Quad>> Buttons::quads(const Pictures& pictures) const {
    std::vector<std::pair<Control, Quad>> all;
    if (!shown_) return all;
    for (const Button& button : buttons_) {
        const PictureId id = (button.held ? button.pressed : button.normal).id();
        const Box source = detail::box_of(*pictures[id]);
        Quad quad = picture_quad(id, source, source + (button.box.centre() - source.centre()));
        if (button.held && button.darken) quad.tint = {150, 150, 150};
        all.emplace_back(button.control, quad);
    }
    return all;
}

PictureId Buttons::resting(Control control) const {
    const auto found = std::ranges::find(buttons_, control, &Button::control);
    return found == buttons_.end() ? PictureId::placeholder : found->normal.id();
}

Box Buttons::box_of(Action action) const {
    const auto found = std::ranges::find(buttons_, action, &Button::action);
    return found == buttons_.end() ? Box{} : found->box;
}

} // namespace ledge::player
