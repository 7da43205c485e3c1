// The settings of the motor, which moves a body through the level.
#pragma once

#include <optional>

namespace gambol {

/// The body's size and reach: the properties of the `motor` module.
struct MotorSettings {
    enum Facing : int { states, movement, view };
    double height, crouch_height, radius, step_height, slope_limit, ground_snap, ledge_hold, turn_rate;
    double scale;  ///< Already applied to every length in SI units, here and in the other modules.
    double mass, push_force;
    int facing;
    bool crouch_narrows, lean_steers;
};

/// What a state may ask of a move, where the motor's settings do not suit it.
struct MoveOptions {
    std::optional<double> snap{};         ///< How far a walk follows the ground, along the body's down.
    std::optional<double> slope_limit{};  ///< The steepest floor, in degrees, up to the motor's.
    std::optional<double> ledge_hold{};   ///< As the motor's property; 0 makes the feet a point.
    double landing_tolerance = 0;         ///< A fall that ends this close above a floor has landed.
    bool skims = false;                   ///< Meeting a floor is no `landed` event, as for a swimmer.
};

}  // namespace gambol
