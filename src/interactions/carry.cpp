// Picking an object up, carrying it and throwing it. The moveset's own states go on meanwhile.
#include "interactions/rules.hpp"

namespace gambol {
namespace interactions {
namespace {

struct Carry : Part {
    double lift_ticks, stick_share, throw_speed, throw_rise, drop_speed;

    /// It runs before `interactions` does, so that the press that picks a thing up does not throw it.
    void handle(Actor& actor) const {
        VitalState& state = vitals(actor);
        if (!state.held || shared(actor).riding) return;
        if (!actor.object(state.held) || (actor.traits() & (invulnerable | submerged)) != 0)
            return release(actor, *rules);
        const Senses body(actor);
        const bool ready = !actor.in_state(rules->lifting) && (actor.traits() & intangible) == 0;
        if (ready && actor.pressed(rules->action)) {
            release(actor, *rules,
                    horizontal(actor.velocity()) +
                        (body.ahead() * throw_speed + unit_y * throw_rise) * body.metres_a_second(1));
        } else if (ready && actor.pressed(rules->crouch)) {
            release(actor, *rules, body.ahead() * body.metres_a_second(drop_speed));
        }
        actor.scale_stick(stick_share);
        actor.ignore(rules->action);
        actor.ignore(rules->crouch);
    }

    void lift(Actor& actor) const {
        stay(actor);
        if (Senses(actor).count() >= lift_ticks) actor.finish();
    }

    double lifted(const AnimationState& state) const { return state.seconds * sm64::rate / lift_ticks; }

    static void declare(Declaration<Carry>& module) {
        using namespace measure;
        module.story("Super Mario 64's carrying, with figures of gambol's own.",
                     "A punch or a dive of the sm64 family picks up a grabbable object, and with "
                     "`interactions.grabs_on_press` so does the action button. The moveset's own states then "
                     "go on, with `stick_share` of the stick and without crouch or action. Action throws, "
                     "and crouch puts it down.\n\n"
                     "A blow or a swim makes the character drop it. What is held follows the character, and "
                     "the game can remove it at any time.");
        join(module);
        declare_figures(module,
                        {{&Carry::lift_ticks, "lift_ticks", ticks, 8, "How long picking something up takes."},
                         {&Carry::stick_share, "stick_share", share, 0.8,
                          "The share of the stick that is left while it carries."},
                         {&Carry::throw_speed, "throw_speed", speed, 25,
                          "The speed that a throw adds to the character's own."},
                         {&Carry::throw_rise, "throw_rise", speed, 20, "A throw's upward speed."},
                         {&Carry::drop_speed, "drop_speed", speed, 5,
                          "The speed at which it sets something down, forward."}});
        module.before<&Carry::handle>();
        module.state<&Carry::lift>(state_of("lifting", rank::held, ground_or_air, Animation::get_up))
            .progress<&Carry::lifted>();
    }
};

}  // namespace
}  // namespace interactions

Module carry_module() {
    return make_module<interactions::Carry>("carry",
                                            "Picks up a grabbable object, carries it, and throws it.");
}

}  // namespace gambol
