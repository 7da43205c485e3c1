// Sliding on the seat, the belly and the feet.
#include "moves/sm64/move.hpp"
#include "moves/sm64/steering.hpp"

namespace gambol::sm64 {
namespace {

struct Slide : Move<Slide> {
    double stop_speed, belly_stop_speed, jump_tick, belly_age, sit_up_ticks, get_up_ticks;
    double turn_rate, bounce_share, bounce_floor;
    Drift drift;

    bool is_on_chute(const Actor& actor) const { return actor.memory(basics->memory).on_chute; }

    void on_seat(Hero& hero) const {
        if (hero.jumps() && hero.count() >= jump_tick && hero.guarded_jump(State::jump)) return;
        if (!(hero.slide(stop_speed) && hero.now(State::sit_up)))
            hero.slide_move(State::sit_up, State::butt_slide_fall);
    }

    static bool rolls_out(Hero& hero) {
        hero.mark(marks::head_first);
        hero.memory.pitch = 0;
        return (hero.jumps() || hero.acts()) && !hero.memory.on_chute && hero.now(State::rollout);
    }

    /// The game lets no one off a chute, whose foot its levels keep clear. Any other level may have a corner
    /// there.
    void escape_corner(Hero& hero) const {
        constexpr double least_travel = 0.01;  // In metres a tick. The slowest slide goes four times as far.
        const Moved& moved = hero.actor.last_move();
        if (hero.count() >= jump_tick && (hero.jumps() || hero.acts()) && moved.grounded &&
            length(moved.travel) < least_travel)
            hero.next(State::rollout);
    }

    void slip(Hero& hero) const {
        hero.mark(marks::head_first);
        if (hero.count() >= jump_tick && rolls_out(hero)) return;
        if (!(hero.slide(stop_speed) && hero.now(State::belly_get_up))) hero.slide_move(State::belly_get_up);
        escape_corner(hero);
    }

    void on_belly(Hero& hero) const {
        hero.memory.age += hero.pace;
        if (rolls_out(hero)) return;
        hero.actor.strike(strikes::grab);
        if (hero.slide(belly_stop_speed) && hero.memory.age >= belly_age) hero.next(State::belly_get_up);
        hero.slide_move(State::belly_get_up);
        escape_corner(hero);
    }

    void sit_up(Hero& hero) const {
        if (!hero.takes_plain_exit()) hero.stand_for(sit_up_ticks, State::idle);
    }
    void get_up(Hero& hero) const {
        if (!hero.leaves_floor() && !hero.starts_slide()) hero.stand_for(get_up_ticks, State::idle);
    }

    void fly(Hero& hero) const {
        if (hero.is_long_in_the_air(hero.count()) && hero.fall_now()) return;
        const Angle off = hero.off();
        hero.turn(turn_rate * hero.strength() * sine_of(off));
        hero.set_speed(drift.limited(hero, drift.pushed(hero, hero.speed, off), drift.fast_speed));
        const Met met = hero.air_move();
        if (met == Met::wall) hero.crash();
        if (met != Met::floor) return;
        const bool bounces =
            hero.memory.phase == 0 && hero.rise() < 0 && hero.actor.ground_normal().y >= bounce_floor;
        if (bounces) return hero.bounce(bounce_share);
        hero.next(State::butt_slide);
    }

    static void declare(Declaration<Slide>& module) {
        module.story(
            "Super Mario 64's slides.",
            "On a chute the body slides on its seat if it faces downhill, and otherwise slips on its belly. "
            "A dive lands on the belly too. The slope pulls by the floor's class, and the stick bends the "
            "slide and lengthens or shortens it, by the figures of `sm64_basics`.\n\n"
            "From `jump_tick` on, jump leaves the seat. Jump or action rolls out from the belly, but on a "
            "chute only when wedged in a corner. A fast slide into a wall is knocked down, except that a "
            "chute's wall turns it. On the level it ends below `stop_speed`, and gets up.");
        join_family(module);
        declare_slide_figures(module);
        constexpr double chute = 45;
        const std::vector<Cue> dive{running(40), running(2, {"action"}), cue(70)};
        add_state<&Slide::on_seat, nullptr, &Slide::is_on_chute>(
            module, Settings("butt_slide", Animation::seat_slide, attacking)
                        .starts(rank::slide)
                        .shown({cue(45)})
                        .on_slope(-chute));
        add_state<&Slide::slip>(
            module,
            Settings("belly_slip", Animation::belly_slide, attacking).shown({cue(45)}).on_slope(chute));
        add_state<&Slide::on_belly>(module,
                                    Settings("belly_slide", Animation::belly_slide, attacking).shown(dive));
        add_state<&Slide::sit_up>(
            module, Settings("sit_up", Animation::get_up).shown({cue(8, {"jump"}), cue(50, {"crouch"})}))
            .progress<&Slide::lasting<&Slide::sit_up_ticks>>();
        add_state<&Slide::get_up>(module, Settings("belly_get_up", Animation::get_up).shown(dive))
            .progress<&Slide::lasting<&Slide::get_up_ticks>>();
        add_state<&Slide::fly, &just_take_off>(module,
                                               Settings("butt_slide_fall", Animation::seat_slide, airborne));
    }

    static void declare_slide_figures(Declaration<Slide>& module) {
        using namespace measure;
        declare_figures(
            module,
            {{&Slide::stop_speed, "stop_speed", speed, 4,
              "On the level, a slide or a slip ends below this speed."},
             {&Slide::belly_stop_speed, "belly_stop_speed", speed, 8,
              "A dive's slide ends below this speed."},
             {&Slide::jump_tick, "jump_tick", ticks, 6,
              "The first tick of a slide or a slip on which a jump works."},
             {&Slide::belly_age, "belly_age", ticks, 21, "The least time from a dive to getting up."},
             {&Slide::sit_up_ticks, "sit_up_ticks", ticks, 20, "How long getting up from the seat takes."},
             {&Slide::get_up_ticks, "get_up_ticks", ticks, 39, "How long getting up from the belly takes."},
             {&Slide::turn_rate, "air_turn_rate", turning, 512,
              "How fast a full stick turns a slide that has left the ground."},
             {&Slide::bounce_share, "bounce_share", share, 0.5,
              "The share of its fall with which that bounces, once."},
             {&Slide::bounce_floor, "bounce_floor", share, 0.9848077,
              "It bounces where the normal's Y is at least this."}});
        Drift::declare(module, &Slide::drift, "air_");
    }
};

struct CrouchSlide : Move<CrouchSlide> {
    double stop_speed, long_jump_ticks, long_jump_speed, kick_speed;

    bool is_ready(const Actor& actor) const {
        return actor.grounded() && Senses(actor).speed_ahead() > stop_speed;
    }

    bool leaves(Hero& hero) const {
        if (hero.memory.on_chute && hero.now(State::butt_slide)) return true;
        const bool leaps = hero.count() <= long_jump_ticks && hero.speed > long_jump_speed;
        if (hero.jumps() && leaps && hero.guarded_jump(State::long_jump)) return true;
        if (hero.acts() &&
            ((hero.speed >= kick_speed && hero.now(State::slide_kick)) || hero.sweeps(State::run_punch)))
            return true;
        return hero.jumps() && hero.guarded_jump(State::jump);
    }

    void run(Hero& hero) const {
        if (!leaves(hero) && !(hero.slide(stop_speed) && hero.go_now(State::crouch)))
            hero.slide_move(State::crouch);
    }

    static void declare(Declaration<CrouchSlide>& module) {
        using namespace measure;
        using Self = CrouchSlide;
        module.story("Super Mario 64's crouch out of a run.",
                     "Press crouch in a walk, and the body slides on until it stops in a crouch. A jump in "
                     "its first `long_jump_ticks`, above `long_jump_speed`, is a long jump. Action is a "
                     "slide kick from `kick_speed` on, and otherwise a sweep.");
        join_family(module);
        declare_figures(
            module, {{&Self::stop_speed, "stop_speed", speed, 4, "On the level, it ends below this speed."},
                     {&Self::long_jump_ticks, "long_jump_ticks", ticks, 16,
                      "How long into it a jump is a long jump."},
                     {&Self::long_jump_speed, "long_jump_speed", speed, 10,
                      "A long jump needs more than this speed."},
                     {&Self::kick_speed, "kick_speed", speed, 10,
                      "An attack at this speed or more is a slide kick, and else a sweep."}});
        add_state<&Self::run, nullptr, &Self::is_ready>(
            module, Settings("crouch_slide", Animation::crouch, attacking | ducking)
                        .guarded(rank::crouch_slide)
                        .starts(rank::crouch_slide, "crouch")
                        .shown({running(30), running(1, {"crouch"}), cue(30, {"crouch"})}));
    }
};

}  // namespace

Module slide_module() {
    return make_module<Slide>("sm64_slide", "Slides down chutes on the seat or the belly, and after a dive.");
}
Module crouch_slide_module() {
    return make_module<CrouchSlide>("sm64_crouch_slide",
                                    "Slides on from a run, into a long jump or a slide kick.");
}

}  // namespace gambol::sm64
