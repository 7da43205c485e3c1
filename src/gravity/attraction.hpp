// What gravity asks of one character on each tick. It decides which way up should be; the character turns.
#pragma once

#include <cstdint>

#include "gravity/gravity.hpp"

namespace gambol {

/// The properties of the `surface_gravity` module.
struct SurfaceGravitySettings {
    enum Lost : int { search, tumble };
    double reach, half_life, turn_rate, loyalty, tumble_rate, tightest_curve, priority;
    int when_lost;
    bool probe_down, probe_up;
};

/// Plain bytes with no padding. A character has them only once it has felt more than ordinary gravity.
struct GravityMemory {
    Vec3 ordinary_up = unit_y;
    Vec3 goal;               ///< The up that an abrupt change is held to, or that a turn-over is bound for.
    Planet planet, surface;  ///< What pulls hardest, and whose surface is being followed.
    Planet reported{};       ///< As `planet`, but that a flight keeps the one that it left.
    FieldFilter filter;
    std::uint32_t in_transit = 0;    ///< It is in a `flying` state, or in the approach that follows one.
    std::uint16_t locked_ticks = 0;  ///< For which `goal` holds, after an abrupt change.
    std::uint16_t loyal_ticks = 0;   ///< For which other planets are ignored.
    std::uint16_t turning_over = 0;  ///< It is falling the other way to a planet, and has yet to face it.
    std::uint16_t light = 0;
};

/// A character, in the world.
struct Faller {
    /// The level axis at this angle from its facing.
    Vec3 level_axis(double degrees) const { return rotate(frame, direction(facing + degrees)); }

    Vec3 feet, centre, up;
    Quat frame;
    double facing = 0;
    Vec3 travel;  ///< In a tick, by its own velocity.
    double dt = 0;
    Layers layers = 0;
    bool grounded = false, flying = false;
    const Hit* floor = nullptr;  ///< The face that its feet are on, if they are on one.
    Vec3 ground_normal;
    const SurfaceGravitySettings* settings = nullptr;  ///< Null if it does not walk on planets.
};

struct Attraction {
    Vec3 up;  ///< To turn to in this tick.
    /// The pull has jumped. The fall stops, the rest of the velocity is halved, and the body leaves the
    /// ground.
    bool abrupt = false;
    bool carries = true;  ///< Whether the velocity turns with the body.
    double strength = 1;  ///< The share of gravity that acts.
};

Attraction attract(const Gravity& gravity, const Faller& faller, GravityMemory& memory);
/// The up and the planet for a character that has just been put there.
Pull place_in(const Gravity& gravity, const Faller& faller, GravityMemory& memory);

/// Turns a unit vector toward another by the share of the way that a half-life gives, up to `most` degrees.
/// Opposites turn about the faller's level axis at `axis_turn`: by default, head over heels.
Vec3 eased_toward(Vec3 from, Vec3 to, double share, double most, const Faller& faller, double axis_turn = 90);

}  // namespace gambol
