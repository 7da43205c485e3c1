// A short burst in a straight line, on the ground or in the air.
#include "gambol/event.hpp"
#include "moves/common/moves.hpp"

namespace gambol {
namespace {

struct Dash {
    double distance, duration, charges, cooldown, exit_share;
    Button button;
    StateLink bounce;

    struct Memory {
        double course = 0;  ///< A facing, so that it turns with the frame.
        int used = 0, waiting_ticks = 0;
    };

    int ticks(const Actor& actor) const { return std::max(actor.ticks_in(duration), 1); }

    Answer can_start(const Actor& actor, const Memory& memory) const {
        const bool charged = actor.grounded() || memory.used + 1 <= charges;
        return charged && memory.waiting_ticks == 0 ? Answer::yes : Answer::not_yet;
    }

    void enter(Actor& actor, Memory& memory) const {
        memory.course = aim(actor);
        if (!actor.grounded()) ++memory.used;
        if (actor.motor().facing != MotorSettings::view) actor.set_facing(memory.course);
        actor.emit(events::dashed, std::max(std::floor(charges) - memory.used, 0.0),
                   direction(memory.course));
    }

    void run(Actor& actor, Memory& memory) const {
        memory.waiting_ticks = actor.ticks_in(cooldown) + 1;
        actor.limit_grip(0);
        actor.set_velocity(direction(memory.course) * (distance / (ticks(actor) * actor.dt())));
        if (actor.grounded()) {
            actor.move_on_ground();
        } else {
            actor.move_in_air();
        }
        if (actor.state_ticks() + 1 < ticks(actor)) return;
        actor.set_velocity(move_toward({}, horizontal(actor.velocity()), actor.run_speed() * exit_share));
        actor.finish();
    }

    void recharge(Actor& actor, Memory& memory) const {
        if (memory.waiting_ticks > 0) --memory.waiting_ticks;
        if (memory.used != 0 && (supported(actor) || actor.in_state(bounce))) memory.used = 0;
    }

    static void declare(Declaration<Dash>& module) {
        module.story("The dash of action platformers such as Celeste, here always level.",
                     "A press sends the body along the stick, or without one along its facing. It goes "
                     "`distance` in `duration`, with no gravity or steering, and reports `dashed`. It then "
                     "keeps at most `exit_share` of the run's speed. A jump cuts it short and takes its "
                     "speed along, up to the air's cap.\n\n"
                     "A flight holds `charges`, which the ground, water, a ladder, a ledge and a bounce pad "
                     "give back. `cooldown` parts any two dashes.");
        module.property(&Dash::distance, {"distance", Unit::length, 4, 0, 1000, "How far a dash goes."});
        module.property(&Dash::duration, {"duration", Unit::time, 0.2, 0.01, 10,
                                          "How long that takes. Gravity is off meanwhile."});
        module.property(&Dash::charges,
                        {"charges", Unit::none, 1, 0, 1000,
                         "How many dashes one flight holds. 0 allows them on the ground alone."});
        module.property(&Dash::cooldown, {"cooldown", Unit::time, 0.3, 0, 60,
                                          "The wait between the end of one dash and the next."});
        module.property(&Dash::exit_share, {"exit_share", Unit::none, 1, 0, 100,
                                            "The most speed left after it, as a share of the run's."});
        module.button(&Dash::button, "button", "dash", "The button that dashes.");
        module.link(&Dash::bounce, "pad_bounce");
        module.after<&Dash::recharge>();
        module
            .state<&Dash::run>({.name = "dash",
                                .priority = priority::dash,
                                .running_priority = priority::hop,
                                .traits = ground_or_air,
                                .animation = Animation::dash,
                                .trigger = "button",
                                .demonstration = {{.seconds = 0.3, .buttons = {"button"}}, {.seconds = 0.5}}})
            .can_start<&Dash::can_start>()
            .enter<&Dash::enter>();
    }
};

}  // namespace

Module dash_module() {
    return make_module<Dash>("dash", "Bursts along the stick or the facing, on the ground or in the air.");
}

}  // namespace gambol
