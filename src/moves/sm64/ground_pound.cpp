// The ground pound: a rise on the spot, and a drop straight down.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

/// The memory's `phase` is 1 after flight, from which it takes longer to curl up.
struct GroundPound : Move<GroundPound> {
    double wind_up_ticks, flying_ticks, lift_speed, lift_ticks, drop_speed, crash_speed, impact_ticks;

    static bool is_ready(const Actor& actor) { return !actor.grounded(); }

    void wind_up(Hero& hero) const {
        hero.set_speed(0);
        hero.set_rise(-drop_speed);
        if (hero.count() > lift_ticks) return;
        const double lift = lift_speed * (lift_ticks - hero.count() + hero.pace) / lift_ticks;
        const Vec3 step = unit_y * hero.metres(lift * hero.pace);
        if (hero.actor.fits(step)) hero.actor.fly(step);
    }

    void pound(Hero& hero) const {
        if (hero.count() <= (hero.memory.phase == 0 ? wind_up_ticks : flying_ticks)) return wind_up(hero);
        const Met met = hero.air_move();
        if (met == Met::floor) {
            hero.actor.emit(events::pounded, -hero.actor.velocity().y, hero.actor.ground_normal());
            hero.check_fall();
            hero.next(State::pound_impact);
        } else if (met == Met::wall) {
            hero.set_speed(-crash_speed);
            hero.crash();
        }
    }

    void recover(Hero& hero) const {
        if (hero.leaves_floor() || (hero.memory.on_chute && hero.now(State::butt_slide))) return;
        hero.stand_for(impact_ticks, State::sit_up);
    }

    static void declare(Declaration<GroundPound>& module) {
        using namespace measure;
        using Self = GroundPound;
        module.story("Super Mario 64's ground pound.",
                     "Press crouch in most flights. The body stops, rises a little on the spot, and after "
                     "`wind_up_ticks` drops at `drop_speed`, which gravity adds to. It reports `pounded`, "
                     "sits for `impact_ticks`, and gets up. On a chute it slides away instead.");
        join_family(module);
        declare_figures(
            module,
            {{&Self::wind_up_ticks, "wind_up_ticks", ticks, 15, "How long the body hangs before it drops."},
             {&Self::flying_ticks, "flying_ticks", ticks, 20, "How long it hangs after winged flight."},
             {&Self::lift_speed, "lift_speed", speed, 20, "The speed at which it first rises meanwhile."},
             {&Self::lift_ticks, "lift_ticks", ticks, 10, "How long that rise takes to die away."},
             {&Self::drop_speed, "drop_speed", speed, 50, "The speed at which the drop starts."},
             {&Self::crash_speed, "crash_speed", speed, 16, "The speed at which a wall throws it back."},
             {&Self::impact_ticks, "impact_ticks", ticks, 7, "How long it then sits."}});
        const std::vector<Cue> cues{cue(8, {"jump"}), cue(50, {"crouch"})};
        add_state<&Self::pound, &just_take_off, &is_ready>(
            module, Settings("ground_pound", Animation::pound, airborne | attacking | pounding | hands_full)
                        .guarded(rank::pound)
                        .starts(rank::pound, "crouch")
                        .shown(cues))
            .progress<&Self::lasting<&Self::wind_up_ticks>>();
        add_state<&Self::recover>(module,
                                  Settings("pound_impact", Animation::seat_slide, attacking | pounding)
                                      .guarded(rank::crouch_slide)
                                      .shown(cues));
    }
};

}  // namespace

Module ground_pound_module() {
    return make_module<GroundPound>("sm64_ground_pound", "Curls up in the air, and drops straight down.");
}

}  // namespace gambol::sm64
