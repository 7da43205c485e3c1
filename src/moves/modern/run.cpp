// A responsive run. The velocity goes straight toward the one that the stick asks for, so a wall met at an
// angle is slid along and never drags.
#include "moves/common/gaits.hpp"
#include "moves/modern/moves.hpp"

namespace gambol {
namespace {

struct Run : Gaits<Run> {
    double speed, acceleration, braking, turn_acceleration, turn_rate, slippery_grip, very_slippery_grip;

    double grip_on(Surface surface) const {
        if (surface == Surface::slippery) return slippery_grip;
        return surface == Surface::very_slippery ? very_slippery_grip : 1;
    }

    const Moved& step(Actor& actor) const {
        const Vec3 velocity = horizontal(actor.velocity());
        const Vec3 wanted = actor.intent().move * speed;
        const double steering = dot(wanted - velocity, velocity) < 0 ? turn_acceleration : acceleration;
        const double rate =
            (actor.intent().moving() ? steering : braking) * grip_on(actor.ground().label.surface);
        face_stick(actor, turn_rate);
        actor.set_velocity(move_toward(velocity, wanted, rate * actor.dt()));
        return actor.move_on_ground();
    }

    static void declare(Declaration<Run>& module) {
        module.story("gambol's own, after the responsive run of modern platformers.",
                     "The velocity goes straight toward the one that the stick asks for: at `acceleration` "
                     "to gain speed, at `turn_acceleration` to shed it, and at `braking` with no stick. The "
                     "facing follows the stick and never changes the path, so a wall met at an angle is slid "
                     "along and never drags. Slippery floors weaken all three.");
        module.property(&Run::speed,
                        {"speed", Unit::speed, 10.65, 0, unlimited,
                         "The speed at full stick. Equal to vector_air.minimum_cap, a jump neither "
                         "gains nor loses on the run."});
        module.property(&Run::acceleration, {"acceleration", Unit::acceleration, 45, 0, unlimited,
                                             "How fast the run gathers speed: lower feels heavier."});
        module.property(&Run::braking, {"braking", Unit::acceleration, 64, 0, unlimited,
                                        "How fast it stops once the stick is let go: lower skids further."});
        module.property(
            &Run::turn_acceleration,
            {"turn_acceleration", Unit::acceleration, 90, 0, unlimited,
             "How fast it sheds speed that the stick no longer asks for: lower makes wider turns."});
        module.property(&Run::turn_rate,
                        {"turn_rate", Unit::turn_rate, 900, 0, unlimited,
                         "How fast the body turns toward the stick. It never changes the path."});
        module.property(&Run::slippery_grip,
                        {"slippery_grip", Unit::none, 0.35, 0, 1,
                         "The share of those three accelerations left on a slippery floor."});
        module.property(&Run::very_slippery_grip, {"very_slippery_grip", Unit::none, 0.12, 0, 1,
                                                   "The share left on a very slippery floor, such as ice."});
        module.ground_movement<&Run::speed>();
        module.minds_surfaces();
        declare_gaits(module);
    }
};

}  // namespace

Module run_module() {
    return make_module<Run>(
        "run", "Speeds up, brakes and turns on the ground, with less grip where it is slippery.");
}

}  // namespace gambol
