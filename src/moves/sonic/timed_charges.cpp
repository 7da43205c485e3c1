// The two charges that are held for a time: a spindash with down, and the peel-out with up.
#include "moves/sonic/moves.hpp"
#include "moves/sonic/rolling.hpp"

namespace gambol::sonic {
namespace {

struct Charge : Move {
    ByCondition limit;
    double gain, least_ticks, friction;

    /// At rest on level ground, with the direction held since before this tick.
    Answer can_start(const Actor& actor, bool held) const {
        const sonic::Memory& kept = actor.memory(basics->memory);
        const bool is_new = has_just_looked(actor, *basics);
        const bool is_steered = actor.side_on && pad_of(actor) != 0;
        const bool is_free = !actor.in_family() || (kept.lock == 0 && is_within(kept.angle, level_steps));
        const bool rests = actor.grounded() && (actor.traits() & resting) != 0;
        return held && rests && is_free && !is_new && !is_steered && !kept.panning ? Answer::yes : Answer::no;
    }

    void wind_up(Runner& body) const {
        const int way = body.facing();
        body.speed = way * std::min(body.speed * way + gain * body.pace, body.figure(limit));
    }

    void release(Runner& body, Burst burst, std::string_view name) const {
        if (on_grid((body.actor.state_ticks() + 1) * body.pace) >= least_ticks)
            return body.burst(burst, name);
        body.speed = 0;
    }

    /// The tick that starts or ends a charge has a friction of its own.
    void move(Runner& body) const {
        if (body.push == 0) body.apply_friction(friction);
        body.advance(body.store_velocity());
    }

    template <class Type>
    static void declare_charge(Declaration<Type>& module, double gain, double least_ticks) {
        using namespace measure;
        join(module);
        declare_by_condition<Type>(module, &Charge::limit, "limit", speed, {12, 6, 18, 12, 6},
                                   "The speed of a full charge.");
        declare_figures(module, {{&Charge::gain, "gain", measure::gain, gain, "How fast it charges."},
                                 {&Charge::least_ticks, "least_ticks", ticks, least_ticks,
                                  "A shorter charge comes to nothing."},
                                 {&Charge::friction, "friction", measure::gain, 0.05078125,
                                  "The friction of a tick on foot that starts or ends it."}});
    }
};

struct TimedSpindash : Charge {
    double right_start, left_start;
    Needed<Rolling> rolling;

    Answer can_start(const Actor& actor) const { return Charge::can_start(actor, is_down(actor, *basics)); }

    void run(Actor& actor) const {
        Runner body(actor, *basics);
        if (!body.take_ground(rolling->grip)) return;
        body.curl();
        if (actor.state_ticks() == 0) {
            body.speed = body.facing() > 0 ? right_start : -left_start;
            return move(body);
        }
        rolling->steer(body);
        wind_up(body);
        if (body.down()) return body.stay();
        release(body, Burst::spindash, "spindash");
        rolling->coast(body, body.speed);
    }

    static void declare(Declaration<TimedSpindash>& module) {
        using Self = TimedSpindash;
        module.story("Sonic CD, of 1993.",
                     "Hold down at rest on level ground, and press jump. The charge grows by itself, up to "
                     "`limit`. Letting go of down after `least_ticks` rolls off at that speed, and reports "
                     "`sped_off`. Any sooner, it comes to nothing.");
        declare_charge(module, 0.29296875, 45);
        module.need(&Self::rolling, roll_module());
        declare_figures(module, {{&Self::right_start, "right_start", measure::speed, 2,
                                  "The speed that a charge to the right starts from."},
                                 {&Self::left_start, "left_start", measure::speed, 0.0859375,
                                  "That of one to the left."}});
        module
            .state<&Self::run>(
                charge_settings("spindash", {cue(6, 0, {"down"}), cue(50, 0, {"down", "jump"}), cue(20)}))
            .can_start<&Self::can_start>();
    }
};

struct PeelOut : Charge {
    Answer can_start(const Actor& actor) const {
        return Charge::can_start(actor, is_up(actor, *basics) && !is_down(actor, *basics));
    }

    void run(Actor& actor) const {
        Runner body(actor, *basics);
        if (!body.take_ground(0)) return;
        if (actor.state_ticks() == 0) return move(body);
        if (body.up()) {
            wind_up(body);
            return body.stay();
        }
        release(body, Burst::none, "peel_out");
        move(body);
        body.settle();
    }

    static void declare(Declaration<PeelOut>& module) {
        module.story(
            "Sonic CD, of 1993.",
            "Hold up at rest on level ground, and press jump. The charge grows by itself, up to `limit`. "
            "Letting go of up after `least_ticks` runs off at that speed, and reports `sped_off`. Any "
            "sooner, it comes to nothing. The body stays on its feet, so it attacks nothing.");
        declare_charge(module, 0.390625, 30);
        StateSettings settings =
            charge_settings("peel_out", {cue(6, 0, {"up"}), cue(35, 0, {"up", "jump"}), cue(20)});
        settings.traits = 0;
        settings.animation = Animation::dash;
        module.state<&PeelOut::run>(settings).can_start<&PeelOut::can_start>();
    }
};

}  // namespace

Module timed_spindash_module() {
    return make_module<TimedSpindash>("sonic_timed_spindash",
                                      "Charges a roll for as long as down is held after a press of jump.");
}

Module peel_out_module() {
    return make_module<PeelOut>("sonic_peel_out",
                                "Charges a run for as long as up is held after a press of jump.");
}

}  // namespace gambol::sonic
