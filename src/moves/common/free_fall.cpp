// Air movement on an exact parabola, steered as directly as `drive`.
#include "moves/common/parabola.hpp"

namespace gambol {
namespace {

struct FreeFall : Parabola {
    double gravity;

    static void steer(Actor& actor) {
        if (!actor.intent().moving()) return;
        face_stick(actor, actor.motor().turn_rate);
        actor.set_velocity(actor.intent().move * actor.run_speed() + unit_y * actor.velocity().y);
    }

    void apply_gravity(Actor& actor, const Memory& flight) const {
        const double pull = flight.gravity.or_else(gravity) * actor.gravity_scale;
        actor.set_velocity(actor.velocity() - unit_y * (pull * actor.dt()));
    }

    static void run(Actor& actor) {
        steer(actor);
        fall_exactly(actor);
    }

    static void declare(Declaration<FreeFall>& module) {
        module.story("The parabola of a thrown stone, as gambol's own plainest flight.",
                     "The body moves at each tick's mean vertical speed, so the arc is the same at every "
                     "tick rate. There is no terminal speed. The stick sets the horizontal velocity at once, "
                     "up to the run's speed, and without the stick that velocity is kept.");
        module.property(&FreeFall::gravity, {"gravity", Unit::acceleration, 20, 0, unlimited,
                                             "How hard the body is pulled down."});
        module.air_movement<&FreeFall::gravity, &begin_flight, &steer, &FreeFall::apply_gravity>();
        module.state<&run>(fall_settings()).enter<&enter>();
    }
};

}  // namespace

Module free_fall_module() {
    return make_module<FreeFall>("free_fall",
                                 "Falls on an exact parabola. The stick sets the horizontal velocity, and "
                                 "without it the velocity is kept.");
}

}  // namespace gambol
