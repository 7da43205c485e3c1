// Launches that bring their own gravity, and flights that are committed to their direction.
#pragma once

#include "moves/modern/odyssey.hpp"

namespace gambol {

/// Leaves the ground or the air at this velocity, on a flight with these limits.
inline void take_off(Actor& actor, Vec3 level, double rise, const FlightLimits& limits,
                     std::string_view event = events::jumped) {
    actor.launch(level + unit_y * rise);
    actor.begin_flight(limits);
    actor.emit(event, rise);
}

/// A character that starts in a state has not been through its entry, and must still fly by its limits.
inline void resume_flight(Actor& actor, const FlightLimits& limits) {
    if (actor.disturbed() && !actor.flight_goes_on()) actor.begin_flight(limits);
}

/// One tick of a flight that the air-movement module steers, and takes over at the top.
inline void fly_to_apex(Actor& actor, const FlightLimits& limits) {
    resume_flight(actor, limits);
    actor.continue_flight();
    if (actor.velocity().y <= 0) actor.finish();
}

/// One tick of a flight that the air-movement module does not steer.
inline void coast(Actor& actor, Vec3 level, const FlightLimits& limits = {}) {
    resume_flight(actor, limits);
    actor.set_velocity(level + unit_y * actor.velocity().y);
    actor.apply_gravity();
    actor.move_in_air();
}

/// One tick of a pound's way down.
inline void plunge(Actor& actor, double speed, StateLink landing) {
    actor.set_velocity(unit_y * -speed);
    const Moved& moved = actor.move_in_air();
    if (moved.grounded) {
        actor.set_velocity({});
        actor.emit(events::pounded, speed, actor.ground().normal);
        actor.hand_over(landing);
    } else if (moved.travel.y >= 0) {
        actor.finish();  // It is held up by something that is no ground, such as another character.
    }
}

inline Vec3 limited(Vec3 level, double top_speed) { return move_toward(Vec3{}, level, top_speed); }

/// The state of a launch that a module's `button` starts, and that any air move may follow.
inline StateSettings leap_settings(std::string name, int rank, Animation animation, std::vector<Cue> cues) {
    return {.name = std::move(name),
            .priority = rank,
            .running_priority = priority::jump,
            .traits = airborne,
            .animation = animation,
            .trigger = "button",
            .demonstration = std::move(cues)};
}

/// A base for a module with one launch.
struct Leap {
    double speed, gravity;
    Button button;

    /// The share that has passed of the time back to the launch's height.
    double progress(const AnimationState& state) const { return state.seconds * gravity / (2 * speed); }

    /// In the game's units.
    template <class Type>
    static void declare_leap(Declaration<Type>& module, double rise, double pull,
                             const char* bound_to = "jump") {
        module.property(&Leap::speed, game::speed("speed", rise, "The upward speed at take-off."));
        module.property(&Leap::gravity, game::acceleration("gravity", pull, "The pull during its flight."));
        module.button(&Leap::button, "button", bound_to, "The button that starts it.");
    }
};

/// A base for a leap whose axes are fixed at the launch, and in which the body does not turn.
struct CommittedLeap : Leap {
    double acceleration, braking, side_acceleration, least_speed, top_speed;

    struct Memory {
        Vec3 along = unit_z;
    };

    void commit(Actor& actor, Memory& flight, double facing, double level_speed) const {
        actor.set_facing(facing);
        flight.along = direction(facing);
        take_off(actor, flight.along * level_speed, speed, {.gravity = gravity});
    }

    void fly(Actor& actor, Memory& flight) const {
        if (actor.disturbed()) flight.along = direction(actor.facing());
        const Vec3 across = cross(unit_y, flight.along);
        const Vec3 push = actor.intent().move * actor.dt();
        const double ahead = steered(dot(actor.velocity(), flight.along), dot(push, flight.along));
        const double aside = dot(actor.velocity(), across) + side_acceleration * dot(push, across);
        coast(actor, limited(flight.along * ahead + across * aside, top_speed), {.gravity = gravity});
    }

    double steered(double ahead, double push) const {
        if (push >= 0) return std::min(ahead + acceleration * push, top_speed);
        return std::max(ahead + braking * push, std::min(ahead, least_speed));
    }

    struct Steering {
        double acceleration, braking, side_acceleration, least_speed, top_speed;
    };

    /// In the game's units.
    template <class Type>
    static void declare_steering(Declaration<Type>& module, const Steering& figures) {
        using Self = CommittedLeap;
        module.property(&Self::acceleration, game::acceleration("acceleration", figures.acceleration,
                                                                "How fast a full stick ahead gains speed."));
        module.property(&Self::braking, game::acceleration("braking", figures.braking,
                                                           "How fast a full stick back loses it."));
        module.property(&Self::side_acceleration,
                        game::acceleration("side_acceleration", figures.side_acceleration,
                                           "How fast a full stick across bends the flight."));
        module.property(&Self::least_speed,
                        game::speed("least_speed", figures.least_speed, "The speed that braking leaves."));
        module.property(&Self::top_speed, game::speed("top_speed", figures.top_speed,
                                                      "The limit on the whole horizontal speed."));
    }
};

}  // namespace gambol
