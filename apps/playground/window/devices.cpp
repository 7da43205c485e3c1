#include "window/devices.hpp"

#include <algorithm>
#include <array>

#include "model/moves.hpp"

namespace gambol::playground {
namespace {

/// A pad's inputs are SDL's buttons, and then its triggers.
constexpr int left_trigger = 30, right_trigger = 31;
constexpr std::uint32_t bit(int input) { return 1U << input; }

/// A trigger goes down at the first share of its travel and up at the second, so that it cannot chatter.
constexpr double trigger_down = 0.5, trigger_up = 0.35;
/// A stick that is pushed this far is in use, and not just drifting.
constexpr double deliberate_push = 0.5;

struct Binding {
    std::array<SDL_Scancode, 2> keys{};
    std::uint32_t pad = 0;
};

/// In the order of MoveKey.
constexpr std::array<Binding, 4> moves{{
    {{SDL_SCANCODE_W, SDL_SCANCODE_UP}, bit(SDL_CONTROLLER_BUTTON_DPAD_UP)},
    {{SDL_SCANCODE_S, SDL_SCANCODE_DOWN}, bit(SDL_CONTROLLER_BUTTON_DPAD_DOWN)},
    {{SDL_SCANCODE_A, SDL_SCANCODE_LEFT}, bit(SDL_CONTROLLER_BUTTON_DPAD_LEFT)},
    {{SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}, bit(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)},
}};

/// In the order of Moveset::buttons.
constexpr std::array<Binding, most_buttons> buttons{{
    {{SDL_SCANCODE_SPACE}, bit(SDL_CONTROLLER_BUTTON_A)},
    {{SDL_SCANCODE_LSHIFT, SDL_SCANCODE_C}, bit(SDL_CONTROLLER_BUTTON_B) | bit(left_trigger)},
    {{SDL_SCANCODE_E}, bit(SDL_CONTROLLER_BUTTON_X) | bit(right_trigger)},
    {{SDL_SCANCODE_F}, bit(SDL_CONTROLLER_BUTTON_Y)},
    {{SDL_SCANCODE_G}, bit(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)},
    {{SDL_SCANCODE_V}, bit(SDL_CONTROLLER_BUTTON_LEFTSTICK)},
    {{SDL_SCANCODE_1}, bit(SDL_CONTROLLER_BUTTON_RIGHTSTICK)},
    {{SDL_SCANCODE_2}},
    {{SDL_SCANCODE_3}},
    {{SDL_SCANCODE_4}},
    {{SDL_SCANCODE_5}},
    {{SDL_SCANCODE_6}},
    {{SDL_SCANCODE_7}},
    {{SDL_SCANCODE_8}},
    {{SDL_SCANCODE_9}},
    {{SDL_SCANCODE_0}},
}};

constexpr Binding recentre{{SDL_SCANCODE_Q}, bit(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)};

/// As it is printed in the user's layout.
std::string name_of(SDL_Scancode key) {
    if (key == SDL_SCANCODE_LSHIFT) return "Shift";
    const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return name.empty() ? SDL_GetScancodeName(key) : name;
}

std::string name_of(int input, SDL_GameController* pad) {
    using Names = std::array<const char*, 13>;
    constexpr Names usual{"A", "B", "X", "Y", "Back", "", "Start", "LS", "RS", "LB", "RB", "LT", "RT"};
    constexpr Names sony{"Cross", "Circle", "Square", "Triangle", "Share", "",  "Options",
                         "L3",    "R3",     "L1",     "R1",       "L2",    "R2"};
    constexpr Names nintendo{"B", "A", "Y", "X", "-", "", "+", "LS", "RS", "L", "R", "ZL", "ZR"};
    const SDL_GameControllerType type = SDL_GameControllerGetType(pad);
    const bool is_sony =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    const Names& names = is_sony ? sony : type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? nintendo : usual;
    return names.at(input < left_trigger ? input : input - left_trigger + names.size() - 2);
}

std::vector<std::string> names_of(const Binding& binding, SDL_GameController* pad) {
    std::vector<std::string> names;
    for (int input = 0; pad != nullptr && input <= right_trigger; ++input) {
        if ((binding.pad & bit(input)) != 0) names.push_back(name_of(input, pad));
    }
    if (!names.empty()) return names;
    for (const SDL_Scancode key : binding.keys) {
        if (key != SDL_SCANCODE_UNKNOWN) names.push_back(name_of(key));
    }
    return names;
}

bool uses(const Move& move, Button button) {
    return std::ranges::count(move.steps, std::optional(button), &Move::Step::button) > 0;
}

Hint hint_for(const Move& move, SDL_GameController* pad) {
    Hint hint{{}, move.name};
    std::uint32_t words = 0;
    for (const auto& [word, button] : move.steps) {
        if (!button) words |= bit(static_cast<int>(hint.inputs.size()));
        hint.inputs.push_back(button ? names_of(buttons.at(button->index), pad).front() : word);
    }
    hint.words = words;
    return hint;
}

void hold(std::uint32_t& held, int input, bool down) { held = down ? held | bit(input) : held & ~bit(input); }

}  // namespace

void Devices::take_key(SDL_Scancode key, bool down) {
    if (key == SDL_SCANCODE_UNKNOWN) return;
    if (down) {
        keys_.insert(key);
        in_use_ = nullptr;
        if (key == recentre.keys[0]) controls_.recentre();
    } else {
        keys_.erase(key);
    }
    send();
}

void Devices::take_axis(Pad& pad, const SDL_ControllerAxisEvent& event) {
    const double value = std::max(event.value / double{SDL_JOYSTICK_AXIS_MAX}, -1.0);
    if (std::abs(value) > deliberate_push) in_use_ = pad.handle;
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) pad.stick.x = value;
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) pad.stick.y = -value;
    if (event.axis == SDL_CONTROLLER_AXIS_RIGHTX) pad.look.x = value;
    if (event.axis == SDL_CONTROLLER_AXIS_RIGHTY) pad.look.y = -value;
    if (event.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) return;
    const int trigger = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? left_trigger : right_trigger;
    hold(pad.held, trigger, value > ((pad.held & bit(trigger)) != 0 ? trigger_up : trigger_down));
}

void Devices::take_pad(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameController* const handle = SDL_GameControllerOpen(event.cdevice.which);
        if (handle == nullptr || std::ranges::count(pads_, handle, &Pad::handle) > 0) return;
        pads_.push_back({handle, SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(handle))});
        in_use_ = handle;
        return;
    }
    // Every other event of a pad starts with its instance.
    const auto pad = std::ranges::find(pads_, event.cdevice.which, &Pad::id);
    if (pad == pads_.end()) return;
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        if (in_use_ == pad->handle) in_use_ = nullptr;
        SDL_GameControllerClose(pad->handle);
        pads_.erase(pad);
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        take_axis(*pad, event.caxis);
    } else if (event.cbutton.button < left_trigger) {
        const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
        hold(pad->held, event.cbutton.button, down);
        if (down) in_use_ = pad->handle;
        if (down && bit(event.cbutton.button) == recentre.pad) controls_.recentre();
    }
    send();
}

void Devices::release_keys() {
    keys_.clear();
    restate();
}

void Devices::restate() {
    controls_.release();
    send();
}

bool Devices::is_held(std::span<const SDL_Scancode> keys, std::uint32_t pad_inputs) const {
    return std::ranges::any_of(keys, [&](SDL_Scancode key) { return keys_.contains(key); }) ||
           std::ranges::any_of(pads_, [&](const Pad& pad) { return (pad.held & pad_inputs) != 0; });
}

Vec2 Devices::furthest(Vec2 Pad::*stick) const {
    const auto push = [&](const Pad& pad) { return std::hypot((pad.*stick).x, (pad.*stick).y); };
    return pads_.empty() ? Vec2{} : std::ranges::max(pads_, {}, push).*stick;
}

Vec2 Devices::look() const {
    const auto held = [this](SDL_Scancode key) { return static_cast<double>(keys_.count(key)); };
    const Vec2 keys{held(SDL_SCANCODE_L) - held(SDL_SCANCODE_J), held(SDL_SCANCODE_I) - held(SDL_SCANCODE_K)};
    return keys == Vec2{} ? furthest(&Pad::look) : keys;
}

void Devices::send() {
    for (std::size_t index = 0; index < moves.size(); ++index)
        controls_.set_key(static_cast<MoveKey>(index), is_held(moves[index].keys, moves[index].pad));
    for (std::uint8_t index = 0; index < most_buttons; ++index)
        controls_.set_button({index}, is_held(buttons[index].keys, buttons[index].pad));
    controls_.set_stick(furthest(&Pad::stick));
    controls_.set_look(look());
}

std::vector<Hint> Devices::hints(const Moveset& moveset) const {
    std::vector<Hint> hints{{{"Left stick"}, "move"}, {{"Right stick"}, "look"}};
    if (in_use_ == nullptr) {
        hints[0].inputs = {name_of(SDL_SCANCODE_W), name_of(SDL_SCANCODE_A), name_of(SDL_SCANCODE_S),
                           name_of(SDL_SCANCODE_D)};
        const bool captured = SDL_GetRelativeMouseMode() == SDL_TRUE;
        hints[1] = captured ? Hint{{"Esc"}, "free the mouse"} : Hint{{"Click"}, "look with the mouse"};
    }
    const std::vector<Move> all = moves_of(moveset);
    for (std::uint8_t index = 0; index < moveset.buttons().size(); ++index) {
        if (std::ranges::any_of(all, [&](const Move& move) { return uses(move, {index}); }))
            hints.push_back({names_of(buttons.at(index), in_use_), moveset.buttons()[index]});
    }
    const Result<std::string> rig = moveset.get_text("camera.rig");
    if (!rig || *rig != "first_person") hints.push_back({names_of(recentre, in_use_), "camera behind"});
    hints.push_back(
        {names_of({{SDL_SCANCODE_R}, bit(SDL_CONTROLLER_BUTTON_BACK)}, in_use_), "back to the start"});
    hints.push_back({names_of({{SDL_SCANCODE_P}, bit(SDL_CONTROLLER_BUTTON_START)}, in_use_), "pause"});
    hints.push_back({{"Tab"}, "tune and inspect"});
    for (const Move& move : all) {
        const bool is_listed = move.steps.size() == 1 && move.steps[0].button &&
                               std::ranges::count(hints, move.name, &Hint::action) > 0;
        if (!is_listed) hints.push_back(hint_for(move, in_use_));
    }
    return hints;
}

}  // namespace gambol::playground
