// Flight on an exact parabola, and the way up from a launch that is set by its height.
#pragma once

#include <algorithm>

#include "moves/common/moves.hpp"

namespace gambol {

/// Moving at the tick's mean vertical speed gives the same arc at every tick rate.
inline void fall_exactly(Actor& actor) {
    const double rise_before = actor.velocity().y;
    actor.apply_gravity();
    actor.move_in_air((rise_before - actor.velocity().y) / 2);
}

/// A base for an air-movement module that remembers only a flight's own gravity.
struct Parabola {
    struct Memory {
        Override gravity;
    };

    static void begin_flight(Actor& /*actor*/, Memory& flight, const FlightLimits& limits) {
        flight.gravity = Override(limits.gravity);
    }

    static void enter(Actor& actor, Memory& flight) {
        if (!actor.flight_goes_on()) flight = {};
    }
};

/// The speed that peaks this far up.
inline double speed_to_rise(const Actor& actor, double height) {
    return std::sqrt(2 * actor.gravity() * std::max(height, 0.0));
}

/// Flies by any air-movement module, and finishes at the top.
inline void rise(Actor& actor) {
    actor.steer();
    fall_exactly(actor);
    if (actor.velocity().y <= 0) actor.finish();
}

/// A state that is only handed over to, and that any move may interrupt.
inline StateSettings rising_settings(std::string name) {
    return {.name = std::move(name),
            .priority = priority::rising,
            .traits = airborne,
            .animation = Animation::rise};
}

}  // namespace gambol
