// The skid turn, and the side flip that follows from it.
#include "moves/modern/leap.hpp"

namespace gambol {
namespace {

/// A base for a module that watches for the stick to be thrown back during a run.
struct Reversal {
    double reversal_angle, reversal_speed;

    bool reverses(const Actor& actor) const {
        const Vec3 level = horizontal(actor.velocity());
        const Intent& intent = actor.intent();
        if (dot(level, intent.move) >= 0 || length_squared(level) <= reversal_speed * reversal_speed)
            return false;
        return actor.grounded() && angle_between(level, intent.move) >= reversal_angle - angle_rounding;
    }

    template <class Type>
    static void declare_reversal(Declaration<Type>& module) {
        module.property(&Reversal::reversal_angle, {"reversal_angle", Unit::angle, 135, 91, 180,
                                                    "How far behind the stick must be thrown."});
        module.property(&Reversal::reversal_speed,
                        game::speed("reversal_speed", 7, "How fast the run must be by then."));
    }
};

struct Skid : Reversal {
    double braking, ice_braking;

    struct Memory {
        double turn = 180;  ///< From the facing to where the stick last pointed.
    };

    Answer can_start(const Actor& actor) const { return yes_if(reverses(actor)); }

    void run(Actor& actor, Memory& memory) const {
        if (actor.intent().moving()) memory.turn = angle_difference(actor.facing(), actor.intent().heading);
        const double rate = is_icy(actor.ground()) ? ice_braking : braking;
        const Vec3 left = move_toward(horizontal(actor.velocity()), {}, rate * actor.dt());
        const bool stops = length(left) <= speed_rounding;
        actor.set_velocity(stops ? Vec3{} : left);
        if (!actor.move_on_ground().grounded || !stops) return;
        face(actor, actor.facing() + memory.turn, unlimited);
        actor.finish();
    }

    double progress(const AnimationState& state) const {
        return state.seconds / (state.seconds + state.ground_speed / braking);
    }

    static void declare(Declaration<Skid>& module) {
        module.story("The skid turn of the 3D Mario games, with Super Mario Odyssey's braking.",
                     "Throw the stick back by `reversal_angle` in a run faster than `reversal_speed`. The "
                     "body brakes to a stop along its old course, and then faces where the stick last "
                     "pointed. With `side_flip`, a jump out of it flips.");
        declare_reversal(module);
        module.property(&Skid::braking, game::acceleration("braking", 14.0 / 10, "How fast the skid stops."));
        module.property(&Skid::ice_braking, game::acceleration("ice_braking", 14.0 / 120,
                                                               "How fast it stops on a slippery floor."));
        module
            .state<&Skid::run>({.name = "skid",
                                .priority = rank::skid,
                                .animation = Animation::skid,
                                .demonstration = after_run_up({{.seconds = 0.6, .move = {0, -1}}})})
            .can_start<&Skid::can_start>()
            .progress<&Skid::progress>();
    }
};

struct SideFlip : CommittedLeap, Reversal {
    double window;

    struct Memory : CommittedLeap::Memory {
        double heading = 0;  ///< Of the stick, in the turn.
        std::int64_t ticks_left = 0;
    };

    void watch(Actor& actor, Memory& memory) const {
        if (memory.ticks_left > 0)
            memory.ticks_left = actor.disturbed() || !actor.may_jump() ? 0 : memory.ticks_left - 1;
        const Animation look = actor.animation();
        if (look != Animation::skid && !(look == Animation::run && reverses(actor))) return;
        memory.ticks_left = actor.ticks_in(window) + 1;
        if (actor.intent().moving()) memory.heading = actor.intent().heading;
    }

    static Answer can_start(const Actor& actor, const Memory& memory) {
        return once(memory.ticks_left > 0 && actor.may_jump());
    }

    void enter(Actor& actor, Memory& memory) const {
        const bool remembers = memory.ticks_left > 0 && !actor.intent().moving();
        commit(actor, memory, remembers ? memory.heading : aim(actor), top_speed);
    }

    static void declare(Declaration<SideFlip>& module) {
        module.story(
            "Super Mario Odyssey's side flip.",
            "Jump in a `skid`, or within `window` after it. In a moveset with no skid, jump just after a run "
            "is reversed. The body faces the new way at once, and leaves along it at `top_speed`.\n\n"
            "The flight is committed: the body does not turn, and the stick only speeds, brakes or bends "
            "it.");
        declare_leap(module, 32, 1);
        declare_steering(module, {0.25, 0.5, 0.075, 0, 9});
        declare_reversal(module);
        module.property(&SideFlip::window,
                        game::duration("window", 20, "How long after the turn a jump still flips."));
        module.before<&SideFlip::watch>();
        module
            .state<&SideFlip::fly>(
                leap_settings("side_flip", rank::side_flip, Animation::side_flip,
                              after_run_up({{.seconds = 0.1, .move = {0, -1}},
                                            {.seconds = 1.2, .move = {0, -1}, .buttons = {"button"}}})))
            .can_start<&can_start>()
            .enter<&SideFlip::enter>()
            .progress<&SideFlip::progress>();
    }
};

}  // namespace

Module skid_module() {
    return make_module<Skid>("skid",
                             "Brakes to a stop and turns round when the stick is thrown back in a run.");
}

Module side_flip_module() {
    return make_module<SideFlip>("side_flip",
                                 "Flips high in the new direction, on a jump just after a run is reversed.");
}

}  // namespace gambol
