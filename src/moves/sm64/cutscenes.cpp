// The two flights of the game's cutscenes that have gravity rules of their own.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

struct Cutscenes : Move<Cutscenes> {
    static void begin(Hero& hero) { hero.take_off(); }

    /// It keeps the velocity that it was given.
    static void spin(Hero& hero) {
        if (hero.air_move() == Met::floor) hero.go_next(State::idle);
    }

    static void drop(Hero& hero) {
        hero.set_speed(0);
        spin(hero);
    }

    static void declare(Declaration<Cutscenes>& module) {
        join_family(module);
        constexpr Traits traits = airborne | intangible | hands_full;
        add_state<&spin, &begin>(module,
                                 Settings("cage_spin", Animation::spin, traits).guarded(rank::helpless));
        add_state<&drop, &begin>(module,
                                 Settings("star_drop", Animation::fall, traits).guarded(rank::helpless));
    }
};

}  // namespace

Module cutscenes_module() {
    return make_module<Cutscenes>("sm64_cutscenes",
                                  "The spin into a haunted cage, and the drop after a star.");
}

}  // namespace gambol::sm64
