// Being knocked back, for a moveset with no states of its own for that, and being burnt or shocked.
#include "interactions/rules.hpp"

namespace gambol {
namespace interactions {
namespace {

struct Harm : Part {
    double hop, keep, soft_ticks, normal_ticks, hard_ticks, shock_ticks, shock_drag;
    double burn_loss, burn_clock, air_clock, ground_clock, jump_rise, jump_speed;
    double least_speed, run_speed, top_speed, run_gain, run_drag, turn_rate;
    StateLink burning_run;

    struct Memory {
        double clock = 0;  ///< How long a knock-back lasts, or how far a fire has burnt.
    };

    // ---- Knock-back

    static bool floats(const Actor& actor) { return is_under_water(actor, actor.height() / 2); }

    void take_blow(Actor& actor, Memory& memory) const {
        memory.clock = actor.knock == Knock::hard   ? hard_ticks
                       : actor.knock == Knock::soft ? soft_ticks
                                                    : normal_ticks;
        if (actor.grounded() && hop > 0)
            actor.launch(horizontal(actor.velocity()) + unit_y * Senses(actor).metres_a_second(hop));
        actor.begin_flight({.maximum_cap = unlimited});
    }

    void tumble(Actor& actor, const Memory& memory) const {
        const Senses body(actor);
        const bool afloat = floats(actor);
        if (actor.grounded() || afloat) actor.set_velocity(actor.velocity() * body.paced(keep));
        if (actor.grounded()) {
            actor.move_on_ground();
        } else if (!actor.move_in_air().grounded && !afloat) {
            actor.apply_gravity();
        }
        if (body.count() >= memory.clock) actor.finish();
    }

    void twitch(Actor& actor) const {
        const Senses body(actor);
        const bool drifts = floats(actor);
        if (drifts) {
            const double speed = length(actor.velocity()),
                         loss = body.metres_a_second(shock_drag) * body.pace;
            actor.set_velocity(normalized(actor.velocity()) * std::max(speed - loss, 0.0));
            actor.move_in_air();
        } else {
            stay(actor);
        }
        const bool hangs = actor.velocity().y == 0 && !body.is_first_tick();
        if (body.count() >= shock_ticks && (actor.grounded() || drifts || hangs)) resume(actor, *rules);
    }

    // ---- Fire

    void catch_fire(Actor& actor, Memory& memory) const {
        if (std::exchange(shared(actor).value, 1) == 0) memory.clock = 0;
        actor.begin_flight();
    }

    void jump(Actor& actor, Memory& memory) const {
        Limbs body(actor);
        body.set_level(body.ahead() * jump_speed);
        body.set_rise(jump_rise);
        actor.launch(actor.velocity());
        catch_fire(actor, memory);
    }

    void burn(Actor& actor, Memory& memory, double clock) const {
        const double pace = actor.dt() * sm64::rate;
        VitalState& state = vitals(actor);
        memory.clock += clock * pace;
        state.health -= burn_loss * pace;
        if (state.is_dead()) state.die();
    }

    void fly(Actor& actor, Memory& memory) const {
        burn(actor, memory, air_clock);
        if (actor.move_in_air().grounded) {
            actor.hand_over(burning_run);
        } else {
            actor.apply_gravity();
        }
    }

    void run(Actor& actor, Memory& memory) const {
        Limbs body(actor);
        if (actor.pressed(rules->jump) && actor.hand_over_now(rules->burning_jump))
            return actor.consume(rules->jump);
        const bool wet = is_doused(actor, *rules);
        if (wet) actor.emit(events::sound, 0, {}, {}, "hiss");
        if (wet || memory.clock + ground_clock * body.pace > burn_clock || vitals(actor).is_dead())
            return actor.finish_now();

        const double speed = std::clamp(body.speed_ahead(), std::min(least_speed, top_speed), top_speed);
        body.turn_to_stick(turn_rate);
        body.set_level(body.ahead() *
                       sm64::approach(speed, run_speed, run_gain * body.pace, run_drag * body.pace));
        if (!actor.move_on_ground().grounded) actor.hand_over(rules->burning_fall);
        burn(actor, memory, ground_clock);
    }

    static void declare(Declaration<Harm>& module) {
        using namespace measure;
        module.story("Super Mario 64's fire and shocks, and a knock-back of gambol's own.",
                     "Objects start these states. `knocked_back` serves a moveset that has neither "
                     "`sm64_bonk` nor `sonic_hurt`: the body hops away and slides, for a time that depends "
                     "on the blow. A shock holds it still for `shock_ticks`.\n\n"
                     "A flame sets it running, and the player can only steer and jump. That drains health "
                     "until the fire's clock runs out on the ground, or water puts it out.");
        join(module);
        declare_figures(
            module,
            {{&Harm::hop, "hop", speed, 12,
              "The upward speed that a blow gives a standing body, without sm64_bonk."},
             {&Harm::keep, "keep", share, 0.85,
              "The share of such a knock-back's speed that a tick on the ground leaves."},
             {&Harm::soft_ticks, "soft_ticks", ticks, 12, "How long a soft one lasts."},
             {&Harm::normal_ticks, "normal_ticks", ticks, 16, "How long a normal one lasts."},
             {&Harm::hard_ticks, "hard_ticks", ticks, 30, "How long a hard one lasts."},
             {&Harm::shock_ticks, "shock_ticks", ticks, 32, "The least time for which a shock stuns."},
             {&Harm::shock_drag, "shock_drag", gain, 1, "How fast a shocked body slows in water."},
             {&Harm::burn_loss, "burn_loss", number, 10, "The health, of 2176, that fire takes in a tick."},
             {&Harm::burn_clock, "burn_clock", number, 160,
              "A fire ends on the ground once its clock has passed this."},
             {&Harm::air_clock, "air_clock", number, 3, "What a tick in the air adds to that clock."},
             {&Harm::ground_clock, "ground_clock", number, 2, "What a tick on the ground adds."},
             {&Harm::jump_rise, "jump_rise", speed, 31.5, "The upward speed of a burning jump."},
             {&Harm::jump_speed, "jump_speed", speed, 8, "Its speed forward."},
             {&Harm::least_speed, "least_speed", speed, 8, "The slowest burning run."},
             {&Harm::run_speed, "run_speed", speed, 32, "The speed that it tends to."},
             {&Harm::top_speed, "top_speed", speed, 48, "The fastest."},
             {&Harm::run_gain, "run_gain", gain, 4, "How fast it gains speed."},
             {&Harm::run_drag, "run_drag", gain, 1, "How fast it loses more."},
             {&Harm::turn_rate, "turn_rate", turning, 1536, "How fast it turns toward the stick."}});
        module.link(&Harm::burning_run, "burning_run");
        module
            .state<&Harm::tumble>(
                state_of("knocked_back", rank::scene, ground_or_air | invulnerable, Animation::hurt))
            .enter<&Harm::take_blow>();
        module.state<&Harm::twitch>(
            state_of("shocked", rank::scene, ground_or_air | invulnerable, Animation::hurt));
        module
            .state<&Harm::fly>(state_of("burning_jump", rank::held, airborne | invulnerable, Animation::hurt))
            .enter<&Harm::jump>();
        module
            .state<&Harm::fly>(state_of("burning_fall", rank::held, airborne | invulnerable, Animation::hurt))
            .enter<&Harm::catch_fire>();
        module.state<&Harm::run>(state_of("burning_run", rank::held, invulnerable, Animation::run));
    }
};

}  // namespace
}  // namespace interactions

Module harm_module() {
    return make_module<interactions::Harm>("harm", "Is knocked back, burnt and shocked by objects.");
}

}  // namespace gambol
