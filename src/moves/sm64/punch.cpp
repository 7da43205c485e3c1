// Two punches and a kick, the sweep, and the kick in the air.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

/// A stage's length, and the ticks of it on which its blow is live.
struct Timing {
    double ticks, live_from, live_to;

    bool is_live(double tick) const { return tick > live_from - 1 && tick <= live_to; }

    template <class Type>
    static void declare(Declaration<Type>& module, Timing Type::*group, const char* prefix,
                        const Timing& values) {
        if (values.ticks > 0)
            declare_figures(
                module, group, prefix,
                {{&Timing::ticks, "ticks", measure::ticks, values.ticks, "How long this stage lasts."}});
        declare_figures(module, group, prefix,
                        {{&Timing::live_from, "live_from", measure::ticks, values.live_from,
                          "The first tick of it on which the blow lands."},
                         {&Timing::live_to, "live_to", measure::ticks, values.live_to,
                          "The last tick of it on which the blow lands."}});
    }
};

/// How a standing punch's step forward dies away, tick by tick, in tenths.
constexpr std::array lunge_shape{10, 7, 5, 3, 2, 1, 1};

/// The memory's `phase` is 1 once the combo has begun.
struct Punch : Move<Punch> {
    Timing first_punch, first_recovery, second_punch, second_recovery, kick, sweep;
    double lunge, braking, recovery;

    const Timing& timing_of(Stage stage) const {
        return *std::array{&first_punch, &first_recovery, &second_punch, &second_recovery, &kick, &sweep}
            [static_cast<std::size_t>(stage)];
    }

    static bool is_standing(const Actor& actor) { return actor.grounded() && !actor.intent().moving(); }
    static bool is_moving(const Actor& actor) { return actor.grounded() && actor.intent().moving(); }

    static void begin(Hero& hero) {
        hero.memory.stage = Stage::first_punch;
        hero.memory.clock = 0;
        hero.memory.phase = 0;
    }

    static bool kicks_off(Hero& hero) {
        return std::exchange(hero.memory.phase, 1) == 0 && hero.holds_jump() && hero.now(State::jump_kick);
    }

    void strike(Hero& hero, double tick) const {
        const Stage stage = hero.memory.stage;
        // A grab is taken up by the tick after, so it comes one before the blow.
        if (stage == Stage::first_punch && first_punch.is_live(tick + hero.pace))
            hero.actor.strike(strikes::grab);
        if (!timing_of(stage).is_live(tick)) return;
        hero.actor.strike(stage == Stage::sweep  ? strikes::sweep
                          : stage == Stage::kick ? strikes::kick
                                                 : strikes::punch);
    }

    /// Plays one tick of the combo. At its end, the next state is the first or, after a sweep, the second.
    void play(Hero& hero, State upright, State low) const {
        Stage& stage = hero.memory.stage;
        if (hero.memory.clock == 0 && stage != Stage::first_recovery && stage != Stage::second_recovery)
            hero.actor.emit(events::struck, static_cast<double>(stage));
        const double tick = hero.tick_clock();
        strike(hero, tick);
        const bool over =
            tick >= timing_of(stage).ticks || (stage == Stage::sweep && hero.marked(marks::sweep_ended));
        const bool punching = stage == Stage::first_punch || stage == Stage::second_punch;
        const bool recovering = stage == Stage::first_recovery || stage == Stage::second_recovery;
        if (punching ? over : recovering && !over && hero.acts()) {
            stage = static_cast<Stage>(static_cast<int>(stage) + 1);
            hero.memory.clock = 0;
        } else if (over) {
            if (stage == Stage::sweep) hero.mark(marks::sweep_ended);
            hero.go_next(stage == Stage::sweep ? low : upright);
        }
    }

    /// A recoil has pushed a standing punch back.
    static bool goes_on_moving(Hero& hero) {
        const sm64::Memory combo = hero.memory;
        if (combo.phase == 0 || hero.speed >= 0 || !hero.now(State::run_punch)) return false;
        hero.memory = combo;
        return true;
    }

    void stand(Hero& hero) const {
        if (goes_on_moving(hero) || hero.takes_plain_exit() || kicks_off(hero)) return;
        const auto tick = static_cast<std::size_t>(hero.count() - hero.pace);
        const bool lunges = tick < lunge_shape.size() && hero.memory.stage != Stage::sweep;
        hero.set_speed(lunges ? lunge * lunge_shape[tick] / lunge_shape[0] : 0);
        play(hero, State::idle, State::crouch);
        hero.ground_move();
    }

    void run(Hero& hero) const {
        if (hero.slips() || kicks_off(hero)) return;
        play(hero, State::walk, State::crouch_slide);
        if (hero.speed >= 0) {
            hero.skid(braking);
        } else {
            hero.speed = std::min(hero.speed + recovery * hero.pace, 0.0);
            hero.slope_pull();
        }
        hero.ground_move();
    }

    static void declare(Declaration<Punch>& module) {
        using namespace measure;
        module.story("Super Mario 64's punches, kick and sweep.",
                     "Action on the ground punches. Pressing it again in each recovery gives a second punch, "
                     "and then a kick. From a crouch it sweeps, and with jump held it is a jump kick. A "
                     "standing punch steps forward, and a running one slows.\n\n"
                     "Each stage has a length, and the ticks of it on which the blow lands. A blow reports "
                     "`struck`, and recoils from a wall or an enemy. The first punch also picks things up.");
        join_family(module);
        Timing::declare(module, &Punch::first_punch, "first_punch_", {5, 4, 5});
        Timing::declare(module, &Punch::first_recovery, "first_recovery_", {11, 1, 2});
        Timing::declare(module, &Punch::second_punch, "second_punch_", {4, 3, 4});
        Timing::declare(module, &Punch::second_recovery, "second_recovery_", {14, 1, 2});
        Timing::declare(module, &Punch::kick, "kick_", {27, 2, 9});
        Timing::declare(module, &Punch::sweep, "sweep_", {25, 4, 9});
        declare_figures(module, {{&Punch::lunge, "lunge", speed, 10,
                                  "The speed at which a standing punch steps forward."},
                                 {&Punch::braking, "braking", gain, 0.5,
                                  "How fast a running punch slows, times the floor's grip."},
                                 {&Punch::recovery, "recovery", gain, 8, "How fast a recoil dies away."}});
        const Cue press = cue(2, {"action"});
        add_state<&Punch::stand, &begin, &is_standing>(
            module, Settings("punch", Animation::punch, attacking | striking)
                        .starts(rank::punch, "action")
                        .shown({press, cue(6), press, cue(6), press, cue(30)}));
        add_state<&Punch::run, &begin, &is_moving>(
            module, Settings("run_punch", Animation::punch, attacking | striking)
                        .starts(rank::punch, "action")
                        .shown({running(8), running(18, {"action"})}));
    }
};

struct JumpKick : Move<JumpKick> {
    double launch;
    Timing blow;

    bool is_ready(const Actor& actor) const {
        const Senses body(actor);
        return !actor.grounded() && body.rise() > 0 && body.speed_ahead() <= basics->air_dive_speed;
    }

    void begin(Hero& hero) const {
        hero.set_rise(launch);
        hero.aim();
        hero.take_off();
        hero.actor.emit(events::struck, static_cast<double>(Stage::kick));
    }

    void fly(Hero& hero) const {
        if (blow.is_live(hero.count())) hero.actor.strike(strikes::kick);
        hero.drift();
        const Met met = hero.air_move();
        if (met == Met::wall) hero.set_speed(0);
        if (met != Met::floor) return;
        hero.check_fall();
        hero.land(Landing::fall);
    }

    static void declare(Declaration<JumpKick>& module) {
        module.story("Super Mario 64's kick in the air.",
                     "Press action in a jump or a double jump no faster than `sm64_basics.air_dive_speed`. "
                     "It sets the rise to `launch`, reports `struck`, and steers as a jump does. The blow "
                     "lands from `live_from` to `live_to`, and no other move follows until the landing.");
        join_family(module);
        declare_figures(module, {{&JumpKick::launch, "launch", measure::speed, 20,
                                  "The upward speed that the kick gives."}});
        Timing::declare(module, &JumpKick::blow, "", {0, 2, 9});
        add_state<&JumpKick::fly, &JumpKick::begin, &JumpKick::is_ready>(
            module, Settings("jump_kick", Animation::kick, airborne | attacking | striking | hands_full)
                        .starts(rank::kick, "action")
                        .shown({cue(6, {"jump"}), cue(25, {"action"})}));
    }
};

}  // namespace

Module punch_module() {
    return make_module<Punch>("sm64_punch",
                              "Two punches and a kick, standing or running, and a sweep from a crouch.");
}
Module jump_kick_module() {
    return make_module<JumpKick>("sm64_jump_kick", "Kicks out of a slow jump, with a little lift.");
}

}  // namespace gambol::sm64
