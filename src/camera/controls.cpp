// Gathering a player's pad, keys and mouse, and handing them out as the Input of ticks.
#include "gambol/controls.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "camera/controls_module.hpp"
#include "math/float_mode.hpp"

namespace gambol {
namespace {

/// Frames that add up to a tick, less this share of one, have only been rounded.
constexpr double sum_rounding = 1e-12;

/// A turn of the mouse reaches the view by way of a tick and its blending: surely within this many seconds.
constexpr double mouse_delay = 0.25;

/// A view that is nearer than this to straight up or down, as a sine, has no heading of its own.
constexpr double least_level = 1e-6;

struct ControlsModule {
    using Self = ControlsModule;

    double dead_zone, full, curve, mouse_sensitivity;
    bool invert_mouse_x, invert_mouse_y;

    static void declare(Declaration<Self>& module) {
        module.story("The radial dead zone and response curve that pads commonly get.",
                     "It changes nothing in a tick. A `Controls` that is made from the moveset reads these "
                     "settings, so a preset file carries them. Without the module, the defaults hold.\n\n"
                     "The stick's deflection, whatever its direction, counts as none up to `dead_zone` and "
                     "as full from `full` on. Between them it rises by the power `curve`. The look stick has "
                     "its own settings, in `camera`.");
        module.property(&Self::dead_zone,
                        {"dead_zone", Unit::none, 0.15, 0, 0.9,
                         "A smaller push of the stick is ignored, so that a worn one does not creep."});
        module.property(&Self::full, {"full", Unit::none, 0.95, 0.1, 1,
                                      "A push this far counts as full, as few sticks reach their rim."});
        module.property(&Self::curve, {"curve", Unit::none, 1, 0.25, 8,
                                       "Higher leaves more of the stick's travel for walking slowly."});
        module.property(&Self::mouse_sensitivity, {"mouse_sensitivity", Unit::angle, 0.12, 0, 10,
                                                   "How far one count of the mouse turns the view."});
        module.flag(&Self::invert_mouse_x, "invert_mouse_x", false,
                    "The mouse turns the view the other way.");
        module.flag(&Self::invert_mouse_y, "invert_mouse_y", false,
                    "The mouse tilts the view the other way.");
    }
};

double setting(const Moveset& moveset, const std::string& name) {
    if (const Result<double> value = moveset.get("controls." + name)) return *value;
    const auto is_named = [&](const ModuleDefinition::Field& field) { return field.property.name == name; };
    return std::ranges::find_if(controls_module()->fields, is_named)->property.initial;
}

bool is_finite(Vec2 a) { return gambol::is_finite(Vec3{a.x, a.y, 0}); }

/// `ahead` and `up` are the picture's, in the reference frame.
void set_view(Input& input, Vec3 ahead, Vec3 up) {
    if (!gambol::is_finite(length_squared(ahead) + length_squared(up)) || ahead == Vec3{}) return;
    const double level = length(horizontal(ahead));
    // Looking straight down, ahead is toward the top of the picture.
    input.view_heading = heading(level > least_level * std::abs(ahead.y) ? ahead : up * -ahead.y);
    input.view_pitch = arc_tangent(ahead.y, level);
}

}  // namespace

const Module& controls_module() {
    static const Module module =
        make_module<ControlsModule>("controls", "The settings with which Controls reads a pad and a mouse.");
    return module;
}

bool Controls::Switch::set(bool down) {
    const bool is_down = shown_ != (waiting_ % 2 == 1);
    if (down == is_down) return false;
    // A full queue takes back its last change, and so still ends as the button is.
    waiting_ += waiting_ < 2 * most_waiting_presses ? 1 : -1;
    return true;
}

void Controls::Switch::release() { waiting_ = shown_ ? 1 : 0; }

bool Controls::Switch::next(double ticks) {
    if (waiting_ > 0 && owed_ <= sum_rounding) {
        shown_ = !shown_;
        --waiting_;
        owed_ = 1;
    }
    owed_ = std::max(owed_ - ticks, 0.0);
    return shown_;
}

Controls::Controls(const Moveset& moveset, double rate) { retune(moveset, rate); }

void Controls::retune(const Moveset& moveset, double rate) {
    response_ = {setting(moveset, "dead_zone"), setting(moveset, "full"), setting(moveset, "curve")};
    const double sensitivity = setting(moveset, "mouse_sensitivity");
    degrees_per_count_ = {setting(moveset, "invert_mouse_x") != 0 ? -sensitivity : sensitivity,
                          setting(moveset, "invert_mouse_y") != 0 ? -sensitivity : sensitivity};
    rate_ = rate >= lowest_rate && rate <= highest_rate ? rate : moveset.scale().rate;
}

void Controls::set_stick(Vec2 stick) { stick_ = stick; }
void Controls::set_look(Vec2 stick) { look_ = is_finite(stick) ? stick : Vec2{}; }

void Controls::set_key(MoveKey key, bool down) {
    const auto index = static_cast<std::size_t>(key);
    if (index < keys_.size() && keys_[index].set(down) && down) later_keys_[index / 2] = key;
}

void Controls::set_button(Button button, bool down) {
    if (button.index < buttons_.size()) buttons_[button.index].set(down);
}

void Controls::move_mouse(Vec2 travel) {
    const StandardFloatMode mode;
    const Vec2 sum{turn_.x + travel.x * degrees_per_count_.x, turn_.y + travel.y * degrees_per_count_.y};
    if (is_finite(sum)) turn_ = sum;
}

void Controls::recentre() {
    recentre_.set(true);
    recentre_.set(false);
}

void Controls::release() {
    stick_ = look_ = turn_ = {};
    for (Switch& button : buttons_) button.release();
    for (Switch& key : keys_) key.release();
    recentre_.release();
}

Vec2 Controls::next_stick(double ticks) {
    const auto axis = [&](MoveKey toward, MoveKey away) {
        const bool plus = keys_[static_cast<std::size_t>(toward)].next(ticks);
        const bool minus = keys_[static_cast<std::size_t>(away)].next(ticks);
        if (plus && minus) return later_keys_[static_cast<std::size_t>(toward) / 2] == toward ? 1.0 : -1.0;
        return (plus ? 1.0 : 0.0) - (minus ? 1.0 : 0.0);
    };
    const Vec2 keys{axis(MoveKey::right, MoveKey::left), axis(MoveKey::forward, MoveKey::back)};
    return keys == Vec2{} ? shape_stick(stick_, response_) : shape_stick(keys, {});
}

Input Controls::next(const View& view, Quat frame, double seconds) {
    const StandardFloatMode mode;
    if (!(seconds > 0)) seconds = 0;
    const double ticks = seconds * rate_;
    if (std::exchange(cuts_, view.cuts + view.handovers) != view.cuts + view.handovers) mapping_.cut();
    if (mouse_time_ > 0) mapping_.keep_up();
    mouse_time_ = turn_.x != 0 ? mouse_delay : std::max(mouse_time_ - seconds, 0.0);

    const Quat to_world = normalized(frame);
    const Quat to_frame = inverse(to_world);
    const Vec3 move =
        rotate(to_frame, mapping_.map(next_stick(ticks), rotate(to_world, unit_y), view.right(), seconds));
    Input input{.move = {move.x, move.z},
                .look = look_,
                .turn = std::exchange(turn_, {}),
                .recentre = recentre_.next(ticks)};
    set_view(input, rotate(to_frame, view.forward), rotate(to_frame, view.up));

    input.jump = buttons_[jump_button.index].next(ticks);
    input.crouch = buttons_[crouch_button.index].next(ticks);
    input.action = buttons_[action_button.index].next(ticks);
    for (std::uint8_t index = action_button.index + 1; index < most_buttons; ++index) {
        if (buttons_[index].next(ticks)) input.hold({index});
    }
    return input;
}

}  // namespace gambol
