// The drop dash: charged by holding jump again in the air, and let off by the landing.
#include "moves/sonic/moves.hpp"
#include "moves/sonic/rolling.hpp"

namespace gambol::sonic {
namespace {

struct DropDash : Move {
    double charge_ticks, speed, top_speed, super_speed, super_top_speed, onward_share, backward_share;
    Needed<Rolling> rolling;
    Needed<JumpRules> jump;
    StateLink charged;

    struct Memory {
        double ticks = 0;
        std::int32_t armed = 0, spent = 0;
    };

    /// The games check just before a jump's move, so a charge can complete on the tick that lands.
    void charge(Actor& actor, Memory& memory) const {
        Runner body(actor, *basics);
        if (!body.memory.jumping) {
            if (!actor.in_state(charged) && (memory.spent == 0 || !actor.in_state(basics->leap))) memory = {};
            return;
        }
        constexpr Powers has_own_move = powers::shields & ~powers::shield;
        if (memory.spent == 0 && body.memory.rise <= body.lasting_figure(jump->cut) &&
            !actor.has(has_own_move)) {
            if (memory.armed == 0) {
                memory.armed = actor.pressed(basics->jump) ? 1 : 0;
            } else if (actor.held(basics->jump)) {
                memory.ticks = on_grid(memory.ticks + body.pace);
                if (memory.ticks >= charge_ticks) actor.hand_over(charged);
            }
        }
        if (actor.grounded()) memory = {};
    }

    void let_off(Actor& actor) const {
        Runner body(actor, *basics);
        if (!body.take_ground(rolling->grip)) return;
        if (body.push != 0) body.face(body.push);
        const int way = body.facing();
        const double base = body.memory.super ? super_speed : speed, own = body.speed * way;
        if (dot(actor.velocity(), direction(actor.facing())) >= 0) {
            body.speed =
                way * std::min(base + own * onward_share, body.memory.super ? super_top_speed : top_speed);
        } else {
            body.speed = way * (base + (body.memory.angle != 0 ? own * backward_share : 0));
        }
        body.burst(Burst::drop_dash, "drop_dash");
        rolling->set_off(body, true);
    }

    void run(Actor& actor, Memory& memory) const {
        if (actor.grounded()) return let_off(actor);
        Runner body(actor, *basics);
        body.curl();
        if (actor.held(basics->jump)) {
            body.steer_in_air();
            body.fly_on();
            return;
        }
        memory.spent = 1;
        if (!actor.hand_over(basics->leap)) actor.finish();
        if (body.fly([] {})) body.come_down();
    }

    static void declare(Declaration<DropDash>& module) {
        using namespace measure;
        using Self = DropDash;
        module.story("Sonic Mania.",
                     "Press jump again in a jump, near its top or later, and hold it for `charge_ticks`. The "
                     "landing then rolls off at `speed` plus `onward_share` of the speed that it had, up to "
                     "`top_speed`, and reports `sped_off`. The stick chooses the way.\n\n"
                     "Letting go loses the charge for that jump. A shield with a move of its own takes the "
                     "press instead.");
        join(module);
        module.need(&Self::rolling, roll_module());
        module.need(&Self::jump, jump_module());
        declare_figures(
            module,
            {{&Self::charge_ticks, "charge_ticks", ticks, 20,
              "How long jump is held, after a second press, to charge it."},
             {&Self::speed, "speed", measure::speed, 8, "The speed that it gives."},
             {&Self::top_speed, "top_speed", measure::speed, 12, "The most that it comes to."},
             {&Self::super_speed, "super_speed", measure::speed, 12, "The speed that it gives when super."},
             {&Self::super_top_speed, "super_top_speed", measure::speed, 13, "The most that that comes to."},
             {&Self::onward_share, "onward_share", share, 0.25,
              "The share of a landing's speed that it keeps, going on."},
             {&Self::backward_share, "backward_share", share, 0.5,
              "The share that counts against it, turning back on a slope."}});
        module.link(&Self::charged, "drop_dash");
        module.after<&Self::charge>();
        module.state<&Self::run>(
            {.name = "drop_dash",
             .priority = priority::jump,
             .traits = ground_or_air | attacking | ramming | ducking,
             .animation = Animation::roll,
             .demonstration = {cue(16, 0, {"jump"}), cue(2), cue(50, 0, {"jump"}), cue(20)}});
    }
};

}  // namespace

Module drop_dash_module() {
    return make_module<DropDash>("sonic_drop_dash",
                                 "Charges in the air while jump is held again, and lands in a fast roll.");
}

}  // namespace gambol::sonic
