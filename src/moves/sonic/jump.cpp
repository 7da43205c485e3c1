// The jump: along the ground's normal, as a ball, and cut short by letting go.
#include "moves/sonic/moves.hpp"
#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

struct Jump : JumpRules {
    double cut_drag, locked_reach;

    /// This family's own ground states start a jump in the middle of their ticks.
    static Answer can_start(const Actor& actor) {
        return actor.in_family() && actor.grounded() ? Answer::no : when_footed(actor);
    }

    /// An ability that changes the state of a flight is no new jump.
    void enter(Actor& actor) const {
        if (!actor.may_jump()) return;
        Runner body(actor, *basics);
        body.memory.reach = actor.in_state(basics->locked_leap) ? locked_reach : 0;
        body.memory.uncut = false;
        double jump_speed = body.lasting_figure(speed);
        // The take-off's own move is made up for the gravity that later ones have had first.
        if (basics->pulls_first) {
            const Vec3 velocity = actor.velocity();
            body.set_rise(0);
            actor.apply_gravity();
            jump_speed -= body.rise();
            actor.set_velocity(velocity);
        }
        body.leap(jump_speed);
        actor.begin_flight();
    }

    void cut_short(Runner& body) const {
        const double most = body.lasting_figure(cut);
        if (body.rise() <= most || body.actor.held(basics->jump) || body.memory.uncut) return;
        body.set_velocity(horizontal(body.velocity()) * (1 - cut_drag) + unit_y * most);
    }

    void run(Actor& actor) const {
        Runner body(actor, *basics);
        body.curl();
        if (actor.in_state(basics->locked_leap)) actor.scale_stick(0);
        if (!basics->pulls_first) cut_short(body);
        body.steer_in_air();
        if (basics->pulls_first) cut_short(body);
        body.memory.jumping = true;
        body.memory.rise = body.rise();
        if (body.fly_on()) body.come_down();
    }

    static void declare(Declaration<Jump>& module) {
        using namespace measure;
        module.story(
            "The jump of the classic Sonic games.",
            "A press adds `speed` straight out from the ground to the velocity that the run has, so a jump "
            "from a slope or a loop leans with it. It needs 6 pixels of headroom. Letting go cuts a faster "
            "rise to `cut`.\n\n"
            "The body is a ball until it lands, and attacks whatever it touches. With `sonic_roll.air_lock`, "
            "a jump from a roll is a `roll_jump`, which the stick does not steer.");
        join(module);
        declare_by_condition<Jump>(module, &Jump::speed, "speed", measure::speed, {6.5, 3.5, 6.5, 8, 3.5},
                                   "The speed that a jump adds, straight out from the ground.");
        declare_by_condition<Jump>(module, &Jump::cut, "cut", measure::speed, {4, 2, 4, 4, 2},
                                   "Letting go cuts a faster rise to this.");
        declare_figures(
            module, {{&Jump::cut_drag, "cut_drag", share, 0, "The share of its run that such a cut takes."},
                     {&Jump::locked_reach, "locked_reach", distance, 5,
                      "A jump with the air lock lands from this far above the floor."}});
        const auto flight = [](std::string name, std::string trigger, std::vector<Cue> demonstration) {
            return StateSettings{.name = std::move(name),
                                 .priority = priority::jump,
                                 .running_priority = priority::rising,
                                 .traits = airborne | attacking | ramming | ducking,
                                 .animation = Animation::roll,
                                 .trigger = std::move(trigger),
                                 .demonstration = std::move(demonstration)};
        };
        module.state<&Jump::run>(flight("jump", "jump", {cue(30, 0, {"jump"}), cue(40)}))
            .can_start<&can_start>()
            .enter<&Jump::enter>();
        module
            .state<&Jump::run>(
                flight("roll_jump", "", {cue(60, 1), cue(5, 0, {"down"}), cue(30, 0, {"jump"}), cue(40)}))
            .enter<&Jump::enter>();
    }
};

}  // namespace

const Module& jump_module() {
    static const Module module =
        make_module<Jump>("sonic_jump", "Jumps as a ball, straight out from the ground.");
    return module;
}

}  // namespace gambol::sonic
