// On foot: running, braking, slopes and crouching.
#include "moves/common/gaits.hpp"
#include "moves/sonic/moves.hpp"
#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

struct Run : Move {
    ByCondition acceleration, deceleration, friction;
    double turn_speed, skid_speed, slope, pull_from_rest, coast_speed, grip;
    bool cuts_to_top, overshoots, turns_at_once, crouches_moving, looking_holds;
    StateLink crouch;

    struct Memory {
        bool looks_up = false;
    };

    double run_speed() const { return basics->top.dry * pixel * rate; }

    void speed_up(Runner& body) const {
        const double top = body.figure(basics->top) * body.effort, own = body.speed * body.push;
        const double faster = own + body.figure(acceleration) * body.pace;
        if (own < top || cuts_to_top) {
            body.speed = body.push * (overshoots && own < top ? faster : std::min(faster, top));
        } else if (body.effort < 1 && own <= body.figure(basics->top)) {
            body.speed = body.push * move_toward(own, top, body.friction(friction) * body.pace);
        }
        body.face(body.push);
    }

    /// True for a skid.
    bool slow_down(Runner& body) const {
        const double brake = body.figure(deceleration);
        const bool passed = body.brake(brake);
        // A walk to a point would never settle if it set off again at a turn's speed.
        if (passed && body.actor.intent().guided) {
            body.speed = 0;
            return false;
        }
        if (turns_at_once) {
            if (body.speed * body.push > 0) body.speed = body.push * brake;
            if (body.speed * body.push >= 0) body.face(body.push);
            return false;
        }
        if (passed) body.speed = body.push * turn_speed;
        // The games look only at whole pixels, rounded down.
        const bool skids = body.is_level() && std::abs(std::floor(body.speed)) >= skid_speed;
        if (skids) body.face(sign_of(body.speed));
        return skids;
    }

    /// True if it ends a crouch.
    bool steer(Runner& body) const {
        if (!body.steers()) return false;
        if (body.speed * body.push < 0) return slow_down(body);
        speed_up(body);
        return true;
    }

    void pull(Runner& body) const {
        const double pull = body.slope_pull(slope), least = pull_from_rest > 0 ? pull_from_rest : no_limit;
        if (body.speed != 0 || std::abs(pull) >= least) body.speed += pull * body.pace;
        if (!body.steers() || !body.is_level()) body.pull_aside(slope, least);
    }

    static bool may_roll(Runner& body) {
        const bool asks = body.push == 0 && body.down() && std::abs(body.speed) >= body.memory.roll_speed;
        return (asks || body.actor.must_roll) && body.actor.can_enter(body.basics.roll);
    }

    void move(Runner& body, double distance, bool crouched) const {
        Actor& actor = body.actor;
        const bool rolls = may_roll(body) && actor.hand_over(basics->roll);
        body.advance(distance);
        if (rolls && actor.grounded()) return;
        if (!crouched || !actor.grounded()) return body.settle();
        if (!actor.in_state(crouch)) actor.hand_over(crouch);
    }

    void jump_then_steer(Runner& body, bool crouched) const {
        const bool held_back = looking_holds && body.speed == 0 && (body.down() || body.up());
        if (!held_back && body.try_jump(basics->leap)) return;
        pull(body);
        if (steer(body)) crouched = false;
        if (body.speed == 0 && body.memory.lock == 0 && body.is_level())
            crouched = body.down() && !(looking_holds && has_just_looked(body.actor, *basics));
        if (body.push == 0) body.apply_friction(body.friction(friction));
        if (body.push == 0 && crouches_moving) crouched = body.down();
        move(body, body.store_velocity(), crouched);
    }

    void steer_then_jump(Runner& body, Memory& memory, bool crouched) const {
        const bool looked_up = std::exchange(memory.looks_up, false) && body.up();
        if (crouched || looked_up) body.push = 0;
        steer(body);
        if (body.push == 0 && body.memory.lock == 0) body.apply_friction(body.friction(friction));
        if (body.push != 0 || body.memory.lock > 0 || std::abs(body.speed) > coast_speed) {
            body.speed += body.slope_pull(slope) * body.pace;
            if (!body.steers() || !body.is_level()) body.pull_aside(slope, 0);
        }
        if (!(crouched && body.down()) && body.try_jump(basics->leap)) return;
        memory.looks_up = body.speed == 0 && body.up();
        move(body, body.store_velocity(), body.speed == 0 && body.down());
    }

    void run(Actor& actor, Memory& memory) const {
        Runner body(actor, *basics);
        if (!body.take_ground(grip)) return;
        if (!body.uncurl() && body.memory.ball && actor.hand_over_now(basics->roll)) return;
        const bool crouched = actor.in_state(crouch);
        if (basics->steers_first) return steer_then_jump(body, memory, crouched);
        jump_then_steer(body, crouched);
    }

    static void declare_differences(Declaration<Run>& module) {
        module.flag(&Run::cuts_to_top, "cuts_to_top", false,
                    "Whether holding forward above the top speed cuts it to that.");
        module.flag(&Run::overshoots, "overshoots", false,
                    "Whether the last step of acceleration may pass the top speed.");
        module.flag(&Run::turns_at_once, "turns_at_once", false,
                    "Whether braking past zero leaves at the deceleration and faces that way, in place of "
                    "turn_speed.");
        module.flag(&Run::crouches_moving, "crouches_moving", false,
                    "Whether it crouches while it is too slow to roll.");
        module.flag(&Run::looking_holds, "looking_holds", false,
                    "Whether holding up or down at rest prevents a jump, and a crouch starts a tick late.");
    }

    static void declare(Declaration<Run>& module) {
        using namespace measure;
        module.story("The run of the classic Sonic games.",
                     "The stick gains speed slowly up to `sonic_basics.top`, and brakes hard against the "
                     "motion. With no stick, `friction` slows it. Slopes pull along the ground, so a descent "
                     "or a spring takes it past the top speed. Down at rest crouches.\n\n"
                     "In free 3D the stick turns it with the sideways acceleration `grip`, so more widely at "
                     "speed. The flags are the differences between the games.");
        join(module);
        declare_by_condition(module, &Run::acceleration, "acceleration", gain,
                             {0.046875, 0.0234375, 0.09375, 0.1875, 0.09375},
                             "How fast the stick speeds it up.");
        declare_by_condition(module, &Run::deceleration, "deceleration", gain, {0.5, 0.25, 0.5, 1, 0.5},
                             "How fast the stick brakes it.");
        declare_by_condition(module, &Run::friction, "friction", gain,
                             {0.046875, 0.0234375, 0.09375, 0.046875, 0.046875},
                             "How fast it slows with no stick.");
        declare_figures(module,
                        {{&Run::turn_speed, "turn_speed", speed, 0.5,
                          "The speed at which braking past zero sets off the other way."},
                         {&Run::skid_speed, "skid_speed", speed, 4,
                          "Braking at this speed or more is a skid, which faces the motion."},
                         {&Run::slope, "slope", gain, 0.125, "The pull of a vertical slope."},
                         {&Run::pull_from_rest, "pull_from_rest", gain, 0,
                          "A slope that pulls this hard or more moves it from rest. With 0, none does."},
                         {&Run::coast_speed, "coast_speed", speed, 0.125,
                          "Where steering comes first, slopes leave a slower coast than this alone."},
                         {&Run::grip, "grip", gain, 0.375,
                          "In free 3D, the sideways acceleration with which it turns."}});
        declare_differences(module);
        module.link(&Run::crouch, "crouch");
        module.ground_movement<&Run::run_speed>();
        StateSettings running = run_settings();
        running.demonstration = {cue(60, 1)};
        module.state<&Run::run>(idle_settings());
        module.state<&Run::run>(running);
        module.state<&Run::run>({.name = "crouch",
                                 .priority = priority::ground,
                                 .traits = resting | ducking,
                                 .animation = Animation::crouch,
                                 .demonstration = {cue(30, 0, {"down"})}});
    }
};

}  // namespace

Module run_module() {
    return make_module<Run>("sonic_run",
                            "Runs with momentum: slow to start, quick to brake, and pulled by slopes.");
}

}  // namespace gambol::sonic
