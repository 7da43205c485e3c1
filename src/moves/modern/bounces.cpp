// The cap's throw, and the bounces off the cap and off an enemy. Both of those are the host's objects: it
// hears of a throw by an event, and reports a touch as the press of a button.
#include "moves/modern/leap.hpp"

namespace gambol {
namespace {

struct CapThrow : Leap {
    double top_speed, time;

    using Memory = OncePerFlight;

    static Answer can_start(const Actor& actor, const Memory& memory) {
        return yes_if(!actor.grounded() && !memory.used);
    }

    FlightLimits limits() const { return {.gravity = gravity, .maximum_cap = top_speed}; }

    void enter(Actor& actor, Memory& memory) const {
        memory.used = true;
        actor.launch(limited(horizontal(actor.velocity()), top_speed) + unit_y * speed);
        actor.begin_flight(limits());
        actor.emit(events::cap_thrown, 0, direction(aim(actor)));
    }

    void run(Actor& actor) const {
        if (actor.state_ticks() >= actor.ticks_in(time)) return actor.finish_now();
        resume_flight(actor, limits());
        actor.steer();
        coast(actor, limited(horizontal(actor.velocity()), top_speed));
    }

    /// A throw from the ground leaves the motion alone, and takes only a press that no state wanted.
    void watch(Actor& actor, Memory& memory) const {
        memory.refresh(actor);
        if (!actor.pressed(button) || !on_its_feet(actor)) return;
        actor.consume(button);
        actor.emit(events::cap_thrown, 0, direction(aim(actor)));
    }

    double throwing(const AnimationState& state) const { return state.seconds / time; }

    static void declare(Declaration<CapThrow>& module) {
        module.story("Super Mario Odyssey's throw of the cap.",
                     "A press reports `cap_thrown`, with the direction of the stick or else of the facing. "
                     "The cap itself is the game's object. On the ground the motion goes on as it was, and "
                     "only a press that no state wanted is taken.\n\n"
                     "In the air, once in a flight, the throw also lifts the body a little, holds it up for "
                     "`time`, and limits it to `top_speed`.");
        declare_leap(module, 6, 0.3, "action");
        module.property(
            &CapThrow::top_speed,
            game::speed("top_speed", 7, "The limit on horizontal speed during a throw in the air."));
        module.property(&CapThrow::time,
                        game::duration("time", 20, "How long that throw holds the body up."));
        module.after<&CapThrow::watch>();
        module
            .state<&CapThrow::run>(
                leap_settings("cap_throw", rank::cap_throw, Animation::toss,
                              after_jump({{.seconds = 0.1, .buttons = {"button"}}, {.seconds = 0.8}})))
            .can_start<&can_start>()
            .enter<&CapThrow::enter>()
            .progress<&CapThrow::throwing>();
    }
};

void bounce(Actor& actor, double speed, double gravity) {
    const Vec3 level = actor.intent().moving() ? horizontal(actor.velocity()) : Vec3{};
    take_off(actor, level, speed, {.gravity = gravity}, events::bounced);
}

/// A touch that lasts into the rise is the same touch, and must not wait in the buffer for the top.
void rise_from(Actor& actor, Button touch, double gravity) {
    actor.consume(touch);
    fly_to_apex(actor, {.gravity = gravity});
}

struct CapBounce : Leap {
    double air_speed;

    using Memory = OncePerFlight;

    static Answer can_start(const Actor& actor, const Memory& memory) {
        return yes_if(actor.grounded() || !memory.used);
    }

    void enter(Actor& actor, Memory& memory) const {
        memory.used = !actor.grounded();
        bounce(actor, memory.used ? air_speed : speed, gravity);
    }

    void run(Actor& actor) const { rise_from(actor, button, gravity); }
    static void refresh(Actor& actor, Memory& memory) { memory.refresh(actor); }

    double turning(const AnimationState& state) const {
        return state.seconds / (state.seconds + std::max(state.vertical_speed, 0.0) / gravity);
    }

    static void declare(Declaration<CapBounce>& module) {
        module.story(
            "Super Mario Odyssey's jump off the thrown cap.",
            "When the character meets its cap, the game calls `World::report_touch` with \"cap\", which is a "
            "press of that button. The body bounces on the next tick, and reports `bounced`: at `speed` from "
            "the ground, or at `air_speed` once in a flight.\n\n"
            "It keeps its horizontal speed only if the stick is held, and the air-movement module steers.");
        declare_leap(module, 32, 1, "cap");
        module.property(&CapBounce::air_speed,
                        game::speed("air_speed", 26, "The upward speed when the cap is met in the air."));
        module.after<&refresh>();
        module
            .state<&CapBounce::run>(
                leap_settings("cap_bounce", rank::bounce, Animation::flip,
                              {{.seconds = 0.1, .buttons = {"button"}}, {.seconds = 1.1}}))
            .can_start<&can_start>()
            .enter<&CapBounce::enter>()
            .progress<&CapBounce::turning>();
    }
};

struct Stomp : Leap {
    double held_speed, held_gravity, pound_speed, pound_gravity;
    Button jump;
    StateLink pound, spin_pound, pound_landing, pound_stomp;

    Answer can_start(const Actor& actor) const { return yes_if(!actor.in_state(pound_stomp)); }

    /// A pound can reach the ground in the tick in which it meets the enemy.
    Answer is_pounding(const Actor& actor) const {
        return yes_if(actor.in_state(pound) || actor.in_state(spin_pound) ||
                      (actor.in_state(pound_landing) && actor.state_ticks() == 0));
    }

    void enter(Actor& actor) const {
        const bool held = actor.held(jump);
        bounce(actor, held ? held_speed : speed, held ? held_gravity : gravity);
    }

    void enter_pounding(Actor& actor) const { bounce(actor, pound_speed, pound_gravity); }
    void run_pounding(Actor& actor) const { rise_from(actor, button, pound_gravity); }

    void run(Actor& actor) const { rise_from(actor, button, gravity); }

    static void declare(Declaration<Stomp>& module) {
        module.story(
            "Super Mario Odyssey's bounce off an enemy.",
            "When the character lands on an enemy, the game calls `World::report_touch` with \"stomp\", "
            "which is a press of that button. The enemies of `interactions` start it by themselves. The body "
            "bounces and reports `bounced`: higher with jump held, and highest out of a ground pound.\n\n"
            "It keeps its horizontal speed only if the stick is held, and the air-movement module steers.");
        declare_leap(module, 20, 1.75, "stomp");
        module.property(&Stomp::held_speed,
                        game::speed("held_speed", 25, "The upward speed with jump held."));
        module.property(&Stomp::held_gravity,
                        game::acceleration("held_gravity", 1, "The pull during that flight."));
        module.property(&Stomp::pound_speed,
                        game::speed("pound_speed", 35, "The upward speed out of a pound."));
        module.property(&Stomp::pound_gravity,
                        game::acceleration("pound_gravity", 1.5, "The pull during that flight."));
        module.button(&Stomp::jump, "jump_button", "jump",
                      "The button that bounces higher while it is held.");
        module.link(&Stomp::pound_stomp, "pound_stomp");
        module.link(&Stomp::pound, "ground_pound");
        module.link(&Stomp::spin_pound, "spin_pound");
        module.link(&Stomp::pound_landing, "pound_landing");

        module
            .state<&Stomp::run>(leap_settings(
                "stomp", rank::bounce, Animation::rise,
                after_jump({{.seconds = 0.3}, {.seconds = 0.1, .buttons = {"button"}}, {.seconds = 0.6}})))
            .can_start<&Stomp::can_start>()
            .enter<&Stomp::enter>();
        module
            .state<&Stomp::run_pounding>(leap_settings("pound_stomp", rank::pound_stomp, Animation::rise,
                                                       after_jump({{.seconds = 0.43, .buttons = {"crouch"}},
                                                                   {.seconds = 0.1, .buttons = {"button"}},
                                                                   {.seconds = 1}})))
            .can_start<&Stomp::is_pounding>()
            .enter<&Stomp::enter_pounding>();
    }
};

}  // namespace

Module cap_throw_module() {
    return make_module<CapThrow>(
        "cap_throw", "Tells the host to throw the cap. Once in a flight, that holds the body up.");
}

Module cap_bounce_module() {
    return make_module<CapBounce>("cap_bounce",
                                  "Bounces when the host reports the touch \"cap\": once in a flight.");
}

Module stomp_module() {
    return make_module<Stomp>("stomp", "Bounces when the host reports the touch \"stomp\".");
}

}  // namespace gambol
