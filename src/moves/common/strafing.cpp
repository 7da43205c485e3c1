// The movement of an arena shooter. On the ground and in the air alike, the stick adds speed only until the
// velocity's part along it reaches a limit. In the air that limit is small, so turning the stick gains speed.
#include <algorithm>

#include "moves/common/gaits.hpp"
#include "moves/common/parabola.hpp"

namespace gambol {
namespace {

Vec3 pushed(Vec3 level, Vec3 stick, double limit, double gain) {
    const Vec3 way = normalized(stick);
    const double strength = length(stick);
    return level + way * std::clamp(limit * strength - dot(level, way), 0.0, gain * strength);
}

struct FrictionRun : Gaits<FrictionRun> {
    double speed, acceleration, friction_time, stop_speed;

    const Moved& step(Actor& actor) const {
        const Vec3 level = horizontal(actor.velocity());
        const Vec3 stick = actor.intent().move;
        // A light stick would never get going against the whole friction of a stop.
        const double least = actor.intent().moving() ? 0 : stop_speed;
        const double lost = std::max(length(level), least) * actor.dt() / (friction_time + actor.dt() / 2);
        face_stick(actor, actor.motor().turn_rate);
        actor.set_velocity(pushed(move_toward(level, {}, lost), stick, speed, acceleration * actor.dt()));
        return actor.move_on_ground(true);
    }

    static void declare(Declaration<FrictionRun>& module) {
        module.story("The ground movement of Quake, and of the arena shooters after it.",
                     "On each tick friction takes a share of the speed, by `friction_time`. The stick then "
                     "adds speed along itself, but only until the velocity's part along it reaches `speed`. "
                     "A buffered jump leaves before any friction, so a chain of hops keeps what `strafe_air` "
                     "has gained. Running off a ramp keeps its climb.");
        module.property(&FrictionRun::speed,
                        {"speed", Unit::speed, 8, 0, unlimited, "The speed at full stick."});
        module.property(&FrictionRun::acceleration,
                        {"acceleration", Unit::acceleration, 80, 0, unlimited,
                         "The stick's push. Below speed / friction_time, it never reaches full speed."});
        module.property(&FrictionRun::friction_time,
                        {"friction_time", Unit::time, 0.16, 0.001, 1000,
                         "Friction takes the present speed's worth in this time: longer drifts further."});
        module.property(&FrictionRun::stop_speed,
                        {"stop_speed", Unit::speed, 2.5, 0, unlimited,
                         "With no stick, friction is never weaker than at this speed, so a stop is crisp."});
        module.ground_movement<&FrictionRun::speed>();
        declare_gaits(module);
    }
};

struct StrafeAir : Parabola {
    double gravity, terminal_speed, acceleration, wish_speed, free_speed, free_acceleration, top_speed;

    void steer(Actor& actor) const {
        if (!actor.intent().moving()) return;
        const Vec3 before = horizontal(actor.velocity());
        const Vec3 stick = actor.intent().move;
        const Vec3 strafed = pushed(before, stick, wish_speed, acceleration * actor.dt());
        const Vec3 freed = move_toward({}, strafed + stick * (free_acceleration * actor.dt()),
                                       std::max(free_speed, length(strafed)));
        const Vec3 level = length(before) <= free_speed + speed_rounding ? freed : strafed;
        face_stick(actor, actor.motor().turn_rate);
        actor.set_velocity(move_toward({}, level, std::max(top_speed, length(before))) +
                           unit_y * actor.velocity().y);
    }

    void apply_gravity(Actor& actor, const Memory& flight) const {
        fall_faster(actor, flight.gravity.or_else(gravity), terminal_speed);
    }

    void run(Actor& actor) const {
        steer(actor);
        fall_exactly(actor);
    }

    static void declare(Declaration<StrafeAir>& module) {
        module.story("The air strafing of Quake, and of the arena shooters after it.",
                     "The stick adds speed only until the velocity's part along it reaches `wish_speed`, and "
                     "there is no friction. So pushing along a flight adds nothing, while strafing into a "
                     "turn gains speed, up to `top_speed`. Higher tick rates gain faster.\n\n"
                     "Below `free_speed` the stick also steers freely, so that a standing jump can be aimed. "
                     "The arc's height is the same at every tick rate.");
        module.property(&StrafeAir::gravity, {"gravity", Unit::acceleration, 25, 0, unlimited,
                                              "How hard the body is pulled down."});
        module.property(&StrafeAir::terminal_speed, {"terminal_speed", Unit::speed, 0, 0, unlimited,
                                                     "The fastest fall. 0 sets no limit."});
        module.property(&StrafeAir::acceleration,
                        {"acceleration", Unit::acceleration, 60, 0, unlimited,
                         "The stick's push: higher allows tighter turns, and brakes harder."});
        module.property(
            &StrafeAir::wish_speed,
            {"wish_speed", Unit::speed, 0.8, 0, unlimited,
             "The speed along the stick at which that push ends: higher gains more from a strafe."});
        module.property(
            &StrafeAir::free_speed,
            {"free_speed", Unit::speed, 3, 0, unlimited,
             "Up to this speed the stick steers freely, so that a standing jump can reach a ledge."});
        module.property(&StrafeAir::free_acceleration, {"free_acceleration", Unit::acceleration, 15, 0,
                                                        unlimited, "The push of that free steering."});
        module.property(&StrafeAir::top_speed,
                        {"top_speed", Unit::speed, 30, 0, unlimited, "Strafing gains no speed beyond this."});
        module
            .air_movement<&StrafeAir::gravity, &begin_flight, &StrafeAir::steer, &StrafeAir::apply_gravity>();
        module.state<&StrafeAir::run>(fall_settings()).enter<&enter>();
    }
};

}  // namespace

Module friction_run_module() {
    return make_module<FrictionRun>("friction_run",
                                    "Pushes along the stick against friction, as in an arena shooter.");
}

Module strafe_air_module() {
    return make_module<StrafeAir>("strafe_air",
                                  "Keeps its speed in the air, and gains more by strafing into a turn.");
}

}  // namespace gambol
