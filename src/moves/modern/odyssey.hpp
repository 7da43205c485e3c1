// What the Odyssey moves have in common: the scale of their figures, their order, and a few questions.
#pragma once

#include <algorithm>

#include "gambol/animation.hpp"
#include "gambol/event.hpp"
#include "moves/common/moves.hpp"
#include "moves/modern/moves.hpp"

namespace gambol {

/// The game counts in centimetres and sixtieths of a second. These declare properties in SI units from its
/// figures, with lengths scaled so that they agree with Vector Air's defaults.
namespace game {

inline constexpr double rate = 60, centimetre = 0.01268;

/// Without the rounding, a default would be shown with a tail of stray digits.
inline double tidied(double value) { return std::round(value * 1e6) / 1e6; }

inline Property distance(const char* name, double centimetres, const char* meaning) {
    return {name, Unit::length, tidied(centimetres * centimetre), 0, 1000, meaning};
}
inline Property speed(const char* name, double each_tick, const char* meaning) {
    return {name, Unit::speed, tidied(each_tick * centimetre * rate), 0, unlimited, meaning};
}
inline Property acceleration(const char* name, double each_tick, const char* meaning) {
    return {name, Unit::acceleration, tidied(each_tick * centimetre * rate * rate), 0, unlimited, meaning};
}
inline Property duration(const char* name, double ticks, const char* meaning) {
    return {name, Unit::time, ticks / rate, 0, 60, meaning};
}
inline Property angle(const char* name, double degrees, const char* meaning) {
    return {name, Unit::angle, degrees, 0, 180, meaning};
}

/// What a factor for each of the game's ticks comes to in one of ours.
inline double factor(const Actor& actor, double each_tick) { return power(each_tick, actor.dt() * rate); }

}  // namespace game

/// Priorities. Once a jump has won its button it runs at `priority::jump`, so that any air move can follow
/// it.
namespace rank {
inline constexpr int skid = 15, spin = 16, crouch_slide = 21;
inline constexpr int first_jump = 41, later_jump = 42, side_flip = 43, wall_slide = 43, backflip = 44;
inline constexpr int spin_jump = 44, long_jump = 45, ledge_grab = 45, cap_throw = 46, prone = 47;
inline constexpr int pound_jump = 48, roll = 49, wall_jump = 50, pound = 52, spin_pound = 53, dive = 54;
inline constexpr int helpless = 56, bounce = 58, pound_stomp = 59;
}  // namespace rank

/// In degrees. An angle that is meant to lie exactly at a limit misses it by less than this.
inline constexpr double angle_rounding = 1e-6;

inline double level_speed(const Actor& actor) { return length(horizontal(actor.velocity())); }

inline Answer yes_if(bool condition) { return condition ? Answer::yes : Answer::no; }
inline Answer once(bool condition) { return condition ? Answer::yes : Answer::not_yet; }

/// From 0 to 1, as `value` goes from `low` to `high`.
inline double share_between(double value, double low, double high) {
    if (value >= high) return 1;
    return value > low ? (value - low) / (high - low) : 0;
}

inline bool within(double facing, double other, double angle) {
    return std::abs(angle_difference(facing, other)) <= angle + angle_rounding;
}

/// The degrees by which a floor drops along a horizontal unit vector; 0 if it does not.
inline double descent(Vec3 normal, Vec3 way) {
    const double drop = dot(normal, way);
    return drop > 0 ? arc_tangent(drop, normal.y) : 0;
}

inline bool is_icy(const Touch& floor) {
    return floor.label.surface == Surface::slippery || floor.label.surface == Surface::very_slippery;
}

/// Goes on at this horizontal speed, bent by the part of the stick that is across the motion, and faces that
/// way.
inline void carve(Actor& actor, double speed, double side_acceleration) {
    const Vec3 level = horizontal(actor.velocity());
    const Vec3 along = level != Vec3{} ? normalized(level) : direction(actor.facing());
    const Vec3 across = actor.intent().move - along * dot(actor.intent().move, along);
    const Vec3 way = normalized(along * speed + across * (side_acceleration * actor.dt()), along);
    actor.set_velocity(way * speed + unit_y * actor.velocity().y);
    face(actor, heading(way), unlimited);
}

inline bool higher_than(const Actor& actor, double height) {
    return !actor.grounded() && !actor.cast({.to = unit_y * -height});
}

/// For a move that one flight holds only once.
struct OncePerFlight {
    bool used = false;

    void refresh(const Actor& actor) { used = used && !actor.grounded(); }
};

/// The start of a demonstration: a run up to full speed along +Z, and then these.
inline std::vector<Cue> after_run_up(std::initializer_list<Cue> cues) {
    std::vector<Cue> all{{.seconds = 0.8, .move = {0, 1}}};
    all.insert(all.end(), cues);
    return all;
}

/// The same, from high in a standing jump.
inline std::vector<Cue> after_jump(std::initializer_list<Cue> cues) {
    std::vector<Cue> all{{.seconds = 0.3, .buttons = {"jump"}}};
    all.insert(all.end(), cues);
    return all;
}

}  // namespace gambol
