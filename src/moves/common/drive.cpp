// Ground movement with no acceleration or friction.
#include "moves/common/gaits.hpp"

namespace gambol {
namespace {

struct Drive : Gaits<Drive> {
    double speed;
    bool keep_momentum;

    const Moved& step(Actor& actor) const {
        face_stick(actor, actor.motor().turn_rate);
        actor.set_velocity(actor.intent().move * speed);
        return actor.move_on_ground(keep_momentum);
    }

    static void declare(Declaration<Drive>& module) {
        module.story("gambol's own, to show the motor with no feel laid over it.",
                     "On each tick the velocity is the stick times `speed`. There is no acceleration and no "
                     "friction, so the body starts, turns and stops at once, on any floor.");
        module.property(&Drive::speed, {"speed", Unit::speed, 6, 0, unlimited,
                                        "The horizontal speed at full stick, reached at once."});
        module.flag(&Drive::keep_momentum, "keep_momentum", false,
                    "Whether running off the lip of a ramp carries its climb into the air.");
        module.ground_movement<&Drive::speed>();
        declare_gaits(module);
    }
};

}  // namespace

Module drive_module() {
    return make_module<Drive>("drive",
                              "Moves over the ground at exactly the velocity that the stick asks for.");
}

}  // namespace gambol
