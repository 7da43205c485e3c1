// What the player does during a tick.
#pragma once

#include <cstdint>

#include "gambol/math.hpp"

namespace gambol {

inline constexpr int most_buttons = 16;

/// A named button of one moveset: see Moveset::button.
struct Button {
    std::uint8_t index = 0;
    bool operator==(const Button&) const = default;
};

inline constexpr Button jump_button{0}, crouch_button{1}, action_button{2};

struct Input {
    /// The stick, along X and Z of the character's reference frame: the world's axes, carried as up changes.
    /// Longer than 1 is scaled to 1.
    Vec2 move{};
    Vec2 look{};  ///< The camera's stick, as it comes: x turns the view to the right, and y tilts it up.
    bool jump = false, crouch = false, action = false;
    std::uint16_t buttons = 0;  ///< Further held buttons, a bit each: see hold().
    /// Where the camera looks, in the reference frame: a facing, and degrees above the horizon.
    double view_heading = 180, view_pitch = 0;
    /// Turns the camera by these degrees, as a mouse does. Unlike the rest it does not hold: calls add up,
    /// and the next tick uses their sum.
    Vec2 turn{};
    bool recentre = false;  ///< A press swings the camera behind the character.

    bool operator==(const Input&) const = default;

    void hold(Button button) { buttons |= static_cast<std::uint16_t>(1U << (button.index % most_buttons)); }

    /// Every held button, a bit each.
    std::uint16_t held() const {
        return static_cast<std::uint16_t>(buttons | (jump ? 1U : 0U) | (crouch ? 2U : 0U) |
                                          (action ? 4U : 0U));
    }
};

}  // namespace gambol
