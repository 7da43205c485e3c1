// The dive, the roll that ends its slide, and the slide kick.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

struct Dive : Move<Dive> {
    double boost, top_speed, pitch_rate, lowest_pitch;

    bool is_ready(const Actor& actor) const {
        return !actor.grounded() || Senses(actor).speed_ahead() >= basics->dive_speed;
    }

    void begin(Hero& hero) const {
        if (hero.actor.grounded()) hero.set_rise(basics->dive_hop);
        hero.set_speed(std::min(hero.speed + boost, top_speed));
        hero.take_off();
        hero.memory.age = 0;
    }

    void fly(Hero& hero) const {
        hero.mark(marks::head_first);
        hero.actor.strike(strikes::grab);
        hero.memory.age += hero.pace;
        hero.drift();
        const Met met = hero.air_move();
        if (met == Met::floor) {
            hero.check_fall(true);
            hero.memory.pitch = 0;
            hero.go_next(State::belly_slide);
        } else if (met == Met::wall) {
            hero.mirror();
            hero.set_speed(-hero.speed);
            hero.crash();
        } else if (met == Met::nothing && hero.rise() < 0) {
            hero.memory.pitch =
                static_cast<Angle>(move_toward(hero.memory.pitch, -lowest_pitch, pitch_rate * hero.pace));
        }
    }

    static void declare(Declaration<Dive>& module) {
        using namespace measure;
        module.story("Super Mario 64's dive.",
                     "Press action in a run at `sm64_basics.dive_speed` with the stick well over, in a jump "
                     "faster than `sm64_basics.air_dive_speed`, or in most other flights. It adds `boost`, "
                     "up to `top_speed`, and from the ground it also hops.\n\n"
                     "It steers as a jump does, picks up what it meets, and lands in the belly slide of "
                     "`sm64_slide`. A wall bonks it.");
        join_family(module);
        declare_figures(module,
                        {{&Dive::boost, "boost", speed, 15, "The speed that a dive adds."},
                         {&Dive::top_speed, "top_speed", speed, 48, "The most that it raises the speed to."},
                         {&Dive::pitch_rate, "pitch_rate", turning, 512,
                          "How fast the head drops in its fall, which water takes over."},
                         {&Dive::lowest_pitch, "lowest_pitch", angle, 10922, "How far it drops."}});
        add_state<&Dive::fly, &Dive::begin, &Dive::is_ready>(
            module, Settings("dive", Animation::dive, airborne | attacking)
                        .starts(rank::dive, "action")
                        .shown({running(40), running(4, {"jump"}), running(25, {"action"})}));
    }
};

struct Rollout : Move<Rollout> {
    double launch;

    void begin(Hero& hero) const { hero.leap(launch, hero.speed); }

    static void fly(Hero& hero) {
        hero.drift();
        const Met met = hero.air_move();
        if (met == Met::floor) hero.come_to_rest(Landing::rollout);
        if (met == Met::wall) hero.set_speed(0);
    }

    static void declare(Declaration<Rollout>& module) {
        module.story("Super Mario 64's roll out of a dive.",
                     "Press jump or action in a slide on the belly, anywhere but on a chute, or jump in the "
                     "skid of a slide kick. The body hops at `launch` with the slide's speed, steers as a "
                     "jump does, and lands on its feet.");
        join_family(module);
        declare_figures(module,
                        {{&Rollout::launch, "launch", measure::speed, 30, "The upward speed at take-off."}});
        add_state<&fly, &Rollout::begin>(
            module, Settings("rollout", Animation::flip, airborne | hands_full)
                        .shown({running(40), running(16, {"action"}), cue(25, {"jump"})}))
            .progress<&Rollout::turning>();
    }

    double turning(const AnimationState& state) const { return arc_progress(state, launch); }
};

struct SlideKick : Move<SlideKick> {
    double launch, least_speed, gravity, bounce_share, stop_speed, skid_age, get_up_ticks, start_speed;

    bool is_ready(const Actor& actor) const {
        return actor.grounded() && actor.held(basics->crouch) && Senses(actor).speed_ahead() >= start_speed;
    }

    void begin(Hero& hero) const {
        hero.set_rise(launch);
        hero.set_speed(std::max(hero.speed, least_speed));
        hero.take_off({.gravity = hero.metres_a_second(gravity) * rate});
        hero.memory.age = 0;
    }

    void fly(Hero& hero) const {
        hero.memory.age += hero.pace;
        if (hero.is_long_in_the_air(hero.tick_clock()) && hero.fall_now()) return;
        hero.drift();
        const Met met = hero.air_move();
        if (met == Met::wall) hero.crash();
        if (met != Met::floor) return;
        if (hero.memory.phase == 0 && hero.rise() < 0) {
            hero.bounce(bounce_share);
            hero.memory.clock = 0;
        } else {
            hero.next(State::kick_skid);
        }
    }

    void skid(Hero& hero) const {
        hero.memory.age += hero.pace;
        if (hero.jumps() && hero.guarded_jump(State::rollout)) return;
        if (hero.memory.age >= skid_age && hero.speed < stop_speed && hero.now(State::kick_get_up)) return;
        hero.slide(stop_speed);
        const Met met = hero.ground_move();
        hero.set_level(move_toward({}, hero.level(), basics->sliding.top_speed));
        if (met == Met::wall) hero.knock_down(Blow::back);
    }

    void get_up(Hero& hero) const {
        if (!hero.leaves_floor()) hero.stand_for(get_up_ticks, State::crouch);
    }

    static void declare(Declaration<SlideKick>& module) {
        using namespace measure;
        using Self = SlideKick;
        module.story(
            "Super Mario 64's slide kick.",
            "Press action in a fast crouch slide. The body hops forward at `least_speed` or more, and "
            "attacks whatever it touches. It bounces once, skids until it is slower than `stop_speed`, and "
            "gets up into a crouch. Jump rolls out of the skid, and a wall knocks it down.");
        join_family(module);
        declare_figures(
            module, {{&Self::launch, "launch", speed, 12, "The upward speed at take-off."},
                     {&Self::least_speed, "least_speed", speed, 32, "The least speed forward."},
                     {&Self::gravity, "gravity", gain, 2,
                      "The pull during its flight, where no gravity rule applies."},
                     {&Self::bounce_share, "bounce_share", share, 0.5,
                      "The share of its fall with which it bounces, once."},
                     {&Self::stop_speed, "stop_speed", speed, 1, "Its skid ends below this speed."},
                     {&Self::skid_age, "skid_age", ticks, 9, "The least time from the kick to getting up."},
                     {&Self::get_up_ticks, "get_up_ticks", ticks, 15, "How long getting up takes."},
                     {&Self::start_speed, "start_speed", speed, 10,
                      "The slowest crouch of another family that it starts from."}});
        const std::vector<Cue> cues{running(30), running(2, {"crouch"}), cue(80, {"crouch", "action"})};
        add_state<&Self::fly, &Self::begin, &Self::is_ready>(
            module, Settings("slide_kick", Animation::slide, airborne | attacking | ramming | hands_full)
                        .starts(rank::kick, "action")
                        .shown(cues));
        add_state<&Self::skid>(module, Settings("kick_skid", Animation::slide, attacking | ramming)
                                           .guarded(rank::crouch_slide)
                                           .shown(cues));
        add_state<&Self::get_up>(module, Settings("kick_get_up", Animation::get_up).shown(cues))
            .progress<&Self::lasting<&Self::get_up_ticks>>();
    }
};

}  // namespace

Module dive_module() {
    return make_module<Dive>("sm64_dive", "Dives from a fast run or a jump, and lands on the belly.");
}
Module rollout_module() {
    return make_module<Rollout>("sm64_rollout", "Rolls out of a slide on the belly, and keeps its speed.");
}
Module slide_kick_module() {
    return make_module<SlideKick>("sm64_slide_kick",
                                  "Kicks out of a crouch slide, feet first, with one bounce.");
}

}  // namespace gambol::sm64
