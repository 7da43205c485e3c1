// Reversing a run: a skid, and then the first strides back.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

struct TurnAround : Move<TurnAround> {
    double least_speed, braking, exit_speed, holding_speed, turn_ticks;

    bool is_ready(const Actor& actor) const {
        const Senses body(actor);
        return actor.grounded() && body.speed_ahead() >= least_speed &&
               std::abs(body.off()) > basics->back_angle;
    }

    void begin(Hero& hero) const { hero.memory.clock = hero.marked(marks::turn_ended) ? turn_ticks : 0; }

    static bool leaves(Hero& hero) {
        return hero.starts_slide() || (hero.jumps() && hero.guarded_jump(State::side_flip));
    }

    void skid(Hero& hero) const {
        if (leaves(hero) || (!hero.steers() && hero.go_now(State::brake))) return;
        if (!hero.holds_back() && hero.go_now(State::walk)) return;
        if (hero.skid(braking)) {
            hero.face(hero.want());
            hero.set_speed(exit_speed);
            hero.now(State::turn_finish);
            return;
        }
        if (hero.ground_move() == Met::taken) return;
        if (hero.speed >= holding_speed) {
            hero.memory.clock = 0;
        } else if (hero.tick_clock() >= turn_ticks) {
            hero.face(hero.want());
            hero.set_speed(hero.speed > 0 ? -hero.speed : exit_speed);
            hero.go_next(State::walk);
        }
    }

    void finish(Hero& hero) const {
        if (leaves(hero)) return;
        hero.stride(hero.wanted_speed());
        if (hero.ground_move() == Met::taken || hero.tick_clock() < turn_ticks) return;
        hero.mark(marks::turn_ended);
        hero.go_next(State::walk);
    }

    static void declare(Declaration<TurnAround>& module) {
        using namespace measure;
        using Self = TurnAround;
        module.story(
            "Super Mario 64's turn out of a run.",
            "Pull the stick back by over `sm64_basics.back_angle`, in a walk at `sm64_walk.turn_speed` or "
            "more. The body skids to a stop, faces the stick, and sets off at `exit_speed`. A jump in the "
            "skid, or in the first strides after it, is a side flip.");
        join_family(module);
        declare_figures(
            module,
            {{&Self::least_speed, "least_speed", speed, 16,
              "The slowest run of another family that it starts from."},
             {&Self::braking, "braking", gain, 2, "How hard the skid brakes, times the floor's grip."},
             {&Self::exit_speed, "exit_speed", speed, 8, "The speed at which it sets off back."},
             {&Self::holding_speed, "holding_speed", speed, 18, "Its time runs only below this speed."},
             {&Self::turn_ticks, "ticks", ticks, 18,
              "How long it then lasts, during which a jump is a side flip."}});
        const std::vector<Cue> back{running(30), cue(25, {}, {0, -1})};
        add_state<&Self::skid, &Self::begin, &Self::is_ready>(
            module, Settings("turn_around", Animation::skid).starts(rank::turn).shown(back));
        add_state<&Self::finish>(module, Settings("turn_finish", Animation::run).shown(back));
    }
};

}  // namespace

Module turn_around_module() {
    return make_module<TurnAround>("sm64_turn_around",
                                   "Skids and reverses when the stick is pulled back in a run.");
}

}  // namespace gambol::sm64
