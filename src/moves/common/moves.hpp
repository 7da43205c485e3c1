// The moves that belong to no family, and the pieces that moves of any family may use.
#pragma once

#include <algorithm>

#include "gambol/module.hpp"

namespace gambol {

Module bounce_pad_module();
Module conveyor_module();
Module crouch_module();
Module dash_module();
Module double_jump_module();
Module drive_module();
Module free_fall_module();
Module friction_run_module();
Module glide_module();
Module gravity_rules_module();
Module hop_module();
Module ice_module();
Module ladder_module();
Module launch_pad_module();
Module plane_module();
Module strafe_air_module();
Module swim_module();

/// The top of the range of a speed, an acceleration or a turn rate that has no natural limit.
inline constexpr double unlimited = 1e6;

namespace priority {
inline constexpr int fall = 0, slide = 5, ground = 10, crouch = 20, hop = 30, jump = 40;
inline constexpr int rising = 1, glide = 2;
/// Equals can interrupt each other, so a dash and a jump can each be cut short by the other.
inline constexpr int air_jump = jump, dash = jump;
/// What the level does to a body comes before what the body does.
inline constexpr int swim = 200, ladder = 210, launch = 220;
}  // namespace priority

/// One of a flight's limits, in a form with no padding, as memory needs.
class Override {
public:
    constexpr Override() = default;
    explicit Override(std::optional<double> limit) : limit_(std::min(limit.value_or(absent), largest)) {}

    double or_else(double usual) const { return limit_ >= 0 ? limit_ : usual; }

private:
    static constexpr double absent = -1;
    static constexpr double largest = 1e12;  ///< Stands for an infinity, which a snapshot may not hold.
    double limit_ = absent;
};

/// Turns the body toward a facing, unless the motor does the turning.
inline void face(Actor& actor, double facing, double turn_rate) {
    if (actor.motor().facing != MotorSettings::states) return;
    actor.set_facing(turn_toward(actor.facing(), facing, turn_rate * actor.dt()));
}

inline void face_stick(Actor& actor, double turn_rate) {
    if (actor.intent().moving()) face(actor, actor.intent().heading, turn_rate);
}

/// One tick of a pull. A terminal speed of 0 sets no limit.
inline void fall_faster(Actor& actor, double gravity, double terminal_speed) {
    Vec3 velocity = actor.velocity();
    velocity.y -= gravity * actor.gravity_scale * actor.dt();
    if (terminal_speed > 0) velocity.y = std::max(velocity.y, -terminal_speed * actor.terminal_scale);
    actor.set_velocity(velocity);
}

/// The `fall` state of an air-movement module.
inline StateSettings fall_settings() {
    return {.name = "fall",
            .priority = priority::fall,
            .traits = airborne,
            .animation = Animation::fall,
            .demonstration = {{.seconds = 0.1, .buttons = {"jump"}}, {.seconds = 0.9}}};
}

/// The state of a jump from the ground, whose module has a property named `button`.
inline StateSettings jump_settings(std::string name, int priority) {
    return {.name = std::move(name),
            .priority = priority,
            .traits = airborne,
            .animation = Animation::rise,
            .trigger = "button",
            .demonstration = {{.seconds = 0.6, .buttons = {"button"}}, {.seconds = 0.6}}};
}

inline Answer when_footed(const Actor& actor) { return actor.may_jump() ? Answer::yes : Answer::not_yet; }

/// Leaves the ground at this upward speed, whatever the slope.
void jump_up(Actor& actor, double speed);

}  // namespace gambol
