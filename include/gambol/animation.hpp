// What a game needs to animate a character and give it sounds.
#pragma once

#include <optional>
#include <string_view>

#include "gambol/module.hpp"

namespace gambol {

/// From World::animation. The turn rate, the lean and the stride are the work of the `animation` module.
struct AnimationState {
    std::string_view state{};  ///< Lives as long as the character keeps its moveset.
    Animation animation = Animation::idle;
    double seconds = 0;   ///< Since the state began.
    double progress = 0;  ///< From 0 to 1: how far through its clip the state is.
    bool grounded = false;

    double ground_speed = 0;    ///< Across up, in m/s, without a platform's.
    double run_share = 0;       ///< That speed, as a share of the speed at full stick.
    double vertical_speed = 0;  ///< Along up.
    double turn_rate = 0;       ///< Of the facing, in degrees a second. To the left is positive.
    Vec2 lean{};                ///< Degrees into the acceleration: x to the body's right, and y forward.
    /// From 0 up to 1. The left foot comes down at 0 and the right at 0.5, each with a `step` event.
    double stride_phase = 0;
    double stride_length = 0;  ///< How far the body goes in one whole phase, at its present speed.
    double height = 0;         ///< Of the body, which is less while it crouches.

    double scale = 1;  ///< The `motor.scale` of the character.

    Label surface{};  ///< Of the ground that it stands on, or else of that below it.
    /// Down from the feet: 0 on the ground, and none if there is nothing to land on within 10 km.
    std::optional<double> ground_distance{};
};

}  // namespace gambol
