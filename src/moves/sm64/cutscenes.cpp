// The two flights of the game's cutscenes that have gravity rules of their own.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

struct Cutscenes : Move<Cutscenes> {
    /// It keeps the velocity that it was given.
    static void spin(Hero& hero) {
        if (hero.air_move() == Met::floor) hero.go_next(State::idle);
    }

    static void drop(Hero& hero) {
        hero.set_speed(0);
        spin(hero);
    }

    static void declare(Declaration<Cutscenes>& module) {
        module.story("Two of Super Mario 64's cutscenes, which have gravity of their own.",
                     "`interactions` starts them when a flight meets a haunted cage or a star, and so can "
                     "`World::force_state`. `cage_spin` keeps the velocity that it was given, and "
                     "`star_drop` falls straight down. Neither has any control, and both end on landing. "
                     "Their pulls are rules of `gravity_rules`.");
        join_family(module);
        constexpr Traits traits = airborne | intangible | hands_full;
        add_state<&spin, &just_take_off>(
            module, Settings("cage_spin", Animation::spin, traits).guarded(rank::helpless));
        add_state<&drop, &just_take_off>(
            module, Settings("star_drop", Animation::fall, traits).guarded(rank::helpless));
    }
};

}  // namespace

Module cutscenes_module() {
    return make_module<Cutscenes>("sm64_cutscenes",
                                  "The spin into a haunted cage, and the drop after a star.");
}

}  // namespace gambol::sm64
