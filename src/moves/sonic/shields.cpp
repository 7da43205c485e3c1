// The second press of jump: it ends the air lock, and uses the shield that is worn, or else the insta-shield.
#include "moves/sonic/moves.hpp"
#include "moves/sonic/runner.hpp"

namespace gambol::sonic {
namespace {

struct Shields : Move {
    double fire_speed, lightning_rise, bubble_fall, bubble_bounce, water_bubble_bounce;
    bool insta_shield;
    Needed<JumpRules> jump;

    struct Memory {
        bool used = false, bounces = false;
    };

    void use_shield(Runner& body, Memory& memory) const {
        Actor& actor = body.actor;
        if (actor.has(powers::fire_shield)) {
            body.set_velocity(direction(actor.facing()) * fire_speed);
            body.burst(Burst::fire_shield, "fire_shield");
        } else if (actor.has(powers::lightning_shield)) {
            body.set_rise(lightning_rise);
            body.memory.uncut = true;
            actor.emit(events::jumped, actor.velocity().y);
        } else if (actor.has(powers::bubble_shield)) {
            body.set_velocity(unit_y * -bubble_fall);
            memory.bounces = true;
        } else if (insta_shield && !actor.has(powers::shield)) {
            actor.emit(events::struck, 0, {}, {}, "insta_shield");
        }
    }

    void begin_tick(Actor& actor, Memory& memory) const {
        const bool locked = actor.in_state(basics->locked_leap);
        if (!locked && !actor.in_state(basics->leap)) {
            memory = {};
            return;
        }
        Runner body(actor, *basics);
        if (memory.used || !actor.pressed(basics->jump) || body.rise() > body.lasting_figure(jump->cut))
            return;
        memory.used = true;
        if (locked) actor.hand_over(basics->leap);
        if (!body.memory.super) use_shield(body, memory);
    }

    void end_tick(Actor& actor, Memory& memory) const {
        if (!actor.grounded() || !std::exchange(memory, {}).bounces || !actor.in_family()) return;
        Runner body(actor, *basics);
        body.leap(body.memory.wet ? water_bubble_bounce : bubble_bounce);
        if (!actor.hand_over(basics->leap)) actor.finish();
    }

    static void declare(Declaration<Shields>& module) {
        using namespace measure;
        module.story("The shields and the insta-shield of Sonic 3.",
                     "Press jump again in a jump, near its top or later. That ends the air lock, once in "
                     "each jump, and uses the shield that is worn. The fire shield dashes level, the "
                     "lightning shield jumps again, and the bubble shield drops and bounces.\n\n"
                     "With no shield the press reports `struck`, and changes no motion. A super character "
                     "only gets its control back.");
        join(module);
        module.need(&Shields::jump, jump_module());
        module.flag(&Shields::insta_shield, "insta_shield", true,
                    "Whether the press is reported as a blow when no shield is worn.");
        declare_figures(
            module,
            {{&Shields::fire_speed, "fire_speed", speed, 8, "The speed of the fire shield's level dash."},
             {&Shields::lightning_rise, "lightning_rise", speed, 5.5,
              "The rise of the lightning shield's second jump."},
             {&Shields::bubble_fall, "bubble_fall", speed, 8, "The speed at which the bubble shield drops."},
             {&Shields::bubble_bounce, "bubble_bounce", speed, 7.5, "That at which it bounces."},
             {&Shields::water_bubble_bounce, "water_bubble_bounce", speed, 4, "The same under water."}});
        module.before<&Shields::begin_tick>();
        module.after<&Shields::end_tick>();
    }
};

}  // namespace

Module shields_module() {
    return make_module<Shields>(
        "sonic_shields",
        "A second press of jump gives control back, and uses the shield or the insta-shield.");
}

}  // namespace gambol::sonic
