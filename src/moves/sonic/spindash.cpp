// The revved spindash: each press adds to a charge that leaks away.
#include "moves/sonic/moves.hpp"
#include "moves/sonic/rolling.hpp"

namespace gambol::sonic {
namespace {

struct Spindash : Move {
    double speed, super_speed, rev, top_rev, leak, rev_speed;
    Needed<Rolling> rolling;
    StateLink crouch;

    struct Memory {
        double revs = 0;
    };

    Answer can_start(const Actor& actor) const {
        const bool stands_up = basics->steers_first && !is_down(actor, *basics);
        return actor.in_state(crouch) && !stands_up ? Answer::yes : Answer::no;
    }

    static void enter(Actor& /*actor*/, Memory& memory) { memory = {}; }

    void charge(Runner& body, Memory& memory) const {
        const bool pressed = body.actor.pressed(basics->jump);
        body.actor.consume(basics->jump);
        if (!pressed || !basics->steers_first)
            memory.revs -= body.rounded_down(memory.revs * leak) * body.pace;
        if (!pressed) return;
        memory.revs = std::min(memory.revs + rev, top_rev);
        body.actor.emit(events::sound, memory.revs, {}, {}, "rev");
    }

    void run(Actor& actor, Memory& memory) const {
        Runner body(actor, *basics);
        if (!body.take_ground(body.speed == 0 ? rolling->grip : 0)) return;
        if (!actor.side_on && body.push != 0) body.face(body.push);
        const bool is_new = actor.state_ticks() == 0;
        if (!is_new && (body.down() || basics->steers_first)) charge(body, memory);
        if (is_new || body.down()) return body.stay();
        body.speed =
            body.facing() * ((body.memory.super ? super_speed : speed) + std::floor(memory.revs) * rev_speed);
        body.burst(Burst::spindash, "spindash");
        rolling->set_off(body, basics->steers_first);
    }

    static void declare(Declaration<Spindash>& module) {
        using namespace measure;
        module.story("Sonic 2, and the games after it.",
                     "Press jump in a crouch. Each further press adds `rev` to a charge that leaks away, so "
                     "quick presses count for most. Letting go of down rolls off at `speed`, plus "
                     "`rev_speed` for each whole rev, and reports `sped_off`.");
        join(module);
        module.need(&Spindash::rolling, roll_module());
        declare_figures(
            module, {{&Spindash::speed, "speed", measure::speed, 8, "The speed of a spindash with no revs."},
                     {&Spindash::super_speed, "super_speed", measure::speed, 11, "The same when super."},
                     {&Spindash::rev, "rev", number, 2, "The revs that a press adds."},
                     {&Spindash::top_rev, "top_rev", number, 8, "The most that it holds."},
                     {&Spindash::leak, "leak", share, 0.03125, "The share of them that a tick takes."},
                     {&Spindash::rev_speed, "rev_speed", measure::speed, 0.5,
                      "The speed that each whole rev adds."}});
        module.link(&Spindash::crouch, "crouch");
        module
            .state<&Spindash::run>(
                charge_settings("spindash", {cue(6, 0, {"down"}), cue(6, 0, {"down", "jump"}),
                                             cue(6, 0, {"down"}), cue(20, 0, {"down", "jump"}), cue(20)}))
            .can_start<&Spindash::can_start>()
            .enter<&enter>();
    }
};

}  // namespace

Module spindash_module() {
    return make_module<Spindash>("sonic_spindash",
                                 "From a crouch, revs up with presses of jump and rolls off at speed.");
}

}  // namespace gambol::sonic
