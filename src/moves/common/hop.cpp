// The simplest jump: one launch speed, however long the button is held.
#include "moves/common/moves.hpp"

namespace gambol {
namespace {

struct Hop {
    double speed, platform_inertia;
    Button button;

    void enter(Actor& actor) const {
        actor.leniency.platform_inertia = platform_inertia;
        jump_up(actor, speed);
    }

    static void run(Actor& actor) {
        actor.continue_flight();
        if (actor.velocity().y <= 0) actor.finish();
    }

    static void declare(Declaration<Hop>& module) {
        module.story("gambol's own: the simplest jump.",
                     "A press on the ground launches the body straight up at `speed`, however long the "
                     "button is held. The air-movement module flies it, and the state ends at the top. "
                     "Beside `jump` on the same button, it gives way.");
        module.property(&Hop::speed, {"speed", Unit::speed, 8, 0, unlimited,
                                      "The upward speed at take-off, whatever the slope."});
        module.property(&Hop::platform_inertia,
                        {"platform_inertia", Unit::none, 1, 0, 1,
                         "The share of a moving platform's velocity that a hop takes along."});
        module.button(&Hop::button, "button", "jump", "The button that hops.");
        module.state<&run>(jump_settings("hop", priority::hop))
            .can_start<&when_footed>()
            .enter<&Hop::enter>();
    }
};

}  // namespace

Module hop_module() { return make_module<Hop>("hop", "Leaves the ground at a fixed speed on a press."); }

}  // namespace gambol
