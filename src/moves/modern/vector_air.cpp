// Vector Air: steering along and across the direction of take-off, with each axis capped by itself.
#include <algorithm>

#include "moves/common/moves.hpp"
#include "moves/modern/moves.hpp"

namespace gambol {
namespace {

// In m/s. A speed up to this has no direction: it gives no axis, and there is nothing to brake.
constexpr double standstill = 0.001;
// In degrees. A stick that is meant to lie at an exact angle from the facing misses it by rounding.
constexpr double angle_rounding = 1e-9;

struct VectorAir {
    double gravity, terminal_speed;
    double forward_acceleration, back_acceleration, side_acceleration;
    double minimum_cap, maximum_cap;
    double turn_rate, quick_turn_angle, quick_turn_rate;
    bool symmetric_braking, cap_on_landing;

    /// What is fixed for a flight.
    struct Memory {
        Vec3 along = unit_z;
        double cap = 0;
        Override gravity, minimum_cap, maximum_cap;
    };

    void take_axes(const Actor& actor, Memory& flight) const {
        const Vec3 level = horizontal(actor.velocity());
        const double speed = length(level);
        flight.along = speed > standstill ? level / speed : direction(actor.facing());
        flight.cap = std::min(std::max(speed, flight.minimum_cap.or_else(minimum_cap)),
                              flight.maximum_cap.or_else(maximum_cap));
    }

    void begin_flight(Actor& actor, Memory& flight, const FlightLimits& limits) const {
        flight.gravity = Override(limits.gravity);
        flight.minimum_cap = Override(limits.minimum_cap);
        flight.maximum_cap = Override(limits.maximum_cap);
        take_axes(actor, flight);
    }

    void enter(Actor& actor, Memory& flight) const {
        if (!actor.flight_goes_on()) begin_flight(actor, flight, {});
    }

    double acceleration_along(double push, double speed) const {
        const bool brakes_forwards = push < 0 && speed > standstill;
        const bool brakes_backwards = push > 0 && speed < -standstill && symmetric_braking;
        return brakes_forwards || brakes_backwards ? back_acceleration : forward_acceleration;
    }

    void turn(Actor& actor) const {
        double angle = angle_difference(actor.facing(), actor.intent().heading);
        if (angle <= angle_rounding - 180) angle = 180;
        const bool quick = std::abs(angle) >= quick_turn_angle - angle_rounding;
        const double step = (quick ? quick_turn_rate : turn_rate) * actor.dt();
        const bool arrives = std::abs(angle) <= step;
        actor.set_facing(arrives ? actor.intent().heading : actor.facing() + std::copysign(step, angle));
    }

    void steer(Actor& actor, Memory& flight) const {
        if (actor.disturbed()) take_axes(actor, flight);
        const Vec3 velocity = actor.velocity();
        const Vec3 stick = actor.intent().move;
        const double cap = std::abs(flight.cap);  // A forged snapshot may have given it a sign.
        const auto accelerated = [&](Vec3 axis, double acceleration) {
            const double speed = dot(velocity, axis) + acceleration * dot(stick, axis) * actor.dt();
            return axis * std::clamp(speed, -cap, cap);
        };
        const Vec3 along = flight.along;
        actor.set_velocity(accelerated(along, acceleration_along(dot(stick, along), dot(velocity, along))) +
                           accelerated(cross(unit_y, along), side_acceleration) + unit_y * velocity.y);
        if (actor.intent().moving()) turn(actor);
    }

    void apply_gravity(Actor& actor, const Memory& flight) const {
        fall_faster(actor, flight.gravity.or_else(gravity), terminal_speed);
    }

    void run(Actor& actor, Memory& flight) const {
        steer(actor, flight);
        actor.apply_gravity();
        if (actor.move_in_air().landed && cap_on_landing) {
            const Vec3 velocity = actor.velocity();
            actor.set_velocity(move_toward(Vec3{}, horizontal(velocity), flight.cap) + unit_y * velocity.y);
        }
    }

    static void declare(Declaration<VectorAir>& module) {
        module.story(
            "Super Mario Odyssey's air control, in which players gain distance by \"vectoring\". The default "
            "gravity is gentler than that game's.",
            "At take-off, the horizontal velocity fixes two axes for the flight: along it, or along the "
            "facing from a standstill, and across it. The speed of take-off, held between `minimum_cap` and "
            "`maximum_cap`, is the cap of each. A wall changes the velocity but not the axes, and a new "
            "launch takes new ones.\n\n"
            "Along the first axis the stick gives `forward_acceleration` either way, except that it brakes a "
            "forward motion at `back_acceleration`. Across, it gives `side_acceleration`. There is no drag. "
            "The body turns toward the stick, and its facing never changes the path.\n\n"
            "The axes are capped separately, so holding the stick across a full-speed jump reaches 1.41 "
            "times the cap. `cap_on_landing` keeps that gain from building up over a chain of jumps.");
        declare_motion(module);
        declare_turning(module);
        module.flag(&VectorAir::symmetric_braking, "symmetric_braking", false,
                    "Whether the stick also brakes a backward motion at back_acceleration.");
        module.flag(&VectorAir::cap_on_landing, "cap_on_landing", false,
                    "Whether a landing cuts the whole horizontal speed to the flight's cap, so that what a "
                    "diagonal gained is not carried into the next jump.");
        module.works_with(facing_by_states);
        module.air_movement<&VectorAir::gravity, &VectorAir::begin_flight, &VectorAir::steer,
                            &VectorAir::apply_gravity>();
        module.state<&VectorAir::run>(fall_settings()).enter<&VectorAir::enter>();
    }

    static void declare_motion(Declaration<VectorAir>& module) {
        module.property(&VectorAir::gravity, {"gravity", Unit::acceleration, 20, 0, unlimited,
                                              "How hard the body is pulled down."});
        module.property(&VectorAir::terminal_speed, {"terminal_speed", Unit::speed, 0, 0, unlimited,
                                                     "The fastest fall. 0 sets no limit."});
        module.property(&VectorAir::forward_acceleration,
                        {"forward_acceleration", Unit::acceleration, 22.8, 0, unlimited,
                         "How fast a full stick gains speed along the direction of take-off."});
        module.property(
            &VectorAir::back_acceleration,
            {"back_acceleration", Unit::acceleration, 45.6, 0, unlimited,
             "How hard a full stick against that direction brakes, while the motion is forwards."});
        module.property(&VectorAir::side_acceleration,
                        {"side_acceleration", Unit::acceleration, 13.7, 0, unlimited,
                         "How fast a full stick across that direction bends the flight."});
        module.property(&VectorAir::minimum_cap,
                        {"minimum_cap", Unit::speed, 10.65, 0, unlimited,
                         "The speed that each axis may reach, however slow the take-off."});
        module.property(&VectorAir::maximum_cap, {"maximum_cap", Unit::speed, 18.3, 0, unlimited,
                                                  "The most that a fast take-off can raise that cap to."});
    }

    static void declare_turning(Declaration<VectorAir>& module) {
        module.property(&VectorAir::turn_rate,
                        {"turn_rate", Unit::turn_rate, 720, 0, unlimited,
                         "How fast the body turns toward the stick. It never changes the path."});
        module.property(&VectorAir::quick_turn_angle,
                        {"quick_turn_angle", Unit::angle, 135, 0, 180,
                         "How far from the facing the stick must be for a quick turn."});
        module.property(&VectorAir::quick_turn_rate, {"quick_turn_rate", Unit::turn_rate, 1500, 0, unlimited,
                                                      "How fast the body turns in a quick turn."});
    }
};

}  // namespace

Module vector_air_module() {
    return make_module<VectorAir>("vector_air",
                                  "Steers a flight along and across the direction of take-off. Each axis has "
                                  "its own cap, so a diagonal goes furthest.");
}

}  // namespace gambol
