// Being thrown back, in the air and along the ground.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

/// For how many ticks a knock-down slides, and how many it lasts.
struct Tumble {
    double slide_ticks, ticks;
};

/// In units. In the game a knock-down leaves the ground only over a drop of 100. Among rubble it may do so
/// over none, and would be thrown and knocked down again for ever. So after a shorter drop than this it is
/// over.
constexpr double least_drop = 90;

/// The memory's `phase` is 1 in a flight that a knock-down slid into.
struct Bonk : Move<Bonk> {
    double air_speed, top_speed, keep, creep;
    Tumble back, forward, slide, hard_back, hard_forward, soft;

    const Tumble& tumble_of(Blow blow) const {
        return *std::array{
            &back, &forward, &slide, &hard_back, &hard_forward, &soft}[static_cast<std::size_t>(blow)];
    }
    static bool is_forward(Blow blow) { return blow == Blow::forward || blow == Blow::hard_forward; }

    /// Whoever knows better says so afterwards.
    static void take_blow(Hero& hero) {
        const bool ahead = hero.speed > 0 && hero.actor.knock != Knock::none;
        if (hero.actor.knock == Knock::hard) {
            hero.memory.blow = ahead ? Blow::hard_forward : Blow::hard_back;
        } else if (hero.actor.knock == Knock::soft && hero.actor.grounded()) {
            hero.memory.blow = Blow::soft;
        } else {
            hero.memory.blow = ahead ? Blow::forward : Blow::back;
        }
    }

    static void begin(Hero& hero) {
        hero.take_off();
        take_blow(hero);
    }

    static bool kicks_late(Hero& hero) {
        if (!hero.jumps() || hero.is_first_tick() || hero.count() > hero.memory.clock) return false;
        hero.turn_round();
        return hero.now(State::wall_kick);
    }

    static void rebound(Hero& hero) {
        if (kicks_late(hero)) return;
        hero.aim();
        const Met met = hero.air_move();
        if (met == Met::wall) hero.recoil_off();
        if (met != Met::floor) return;
        hero.check_fall();
        hero.land(Landing::fall);
    }

    void fly(Hero& hero) const {
        if (kicks_late(hero)) return;
        const Blow blow = hero.memory.blow;
        hero.set_speed(is_forward(blow) ? air_speed : -air_speed);
        const Met met = hero.air_move();
        if (met == Met::wall) hero.recoil_off();
        if (met != Met::floor) return;
        hero.check_fall(is_forward(blow));
        if (hero.memory.phase == 1 && hero.memory.drop < least_drop) return hero.land(Landing::fall);
        hero.next(State::knockdown);
        hero.memory.blow = blow;
    }

    void tumble(Hero& hero) const {
        const Tumble& timing = tumble_of(hero.memory.blow);
        hero.speed = std::clamp(hero.speed, -top_speed, top_speed);
        if (hero.count() <= timing.slide_ticks) {
            hero.friction(keep);
        } else {
            hero.set_speed(hero.speed < 0 ? -creep : creep);
        }
        if (hero.ground_move(State::bonk) == Met::taken) {
            hero.memory.blow = hero.speed >= 0 ? Blow::forward : Blow::back;
            hero.memory.phase = 1;
        } else if (hero.count() >= timing.ticks) {
            hero.go_next(State::idle);
        }
    }

    static void declare(Declaration<Bonk>& module) {
        using namespace measure;
        module.story("Super Mario 64's bonks and knock-backs.",
                     "Other moves and the level's objects hand over to it. A `rebound` drops back from a "
                     "wall or a ledge, and lands on its feet. A `bonk` flies at `air_speed` with no control, "
                     "and lands in a `knockdown`, which slides, lies and gets up. Each kind of blow has its "
                     "own two times for that.\n\n"
                     "Just after a wall is hit, a press of jump is still a wall kick. No object harms the "
                     "body meanwhile.");
        join_family(module);
        declare_figures(
            module,
            {{&Bonk::air_speed, "air_speed", speed, 16, "The speed at which a bonk flies."},
             {&Bonk::top_speed, "top_speed", speed, 32, "The fastest that a knocked-down body slides."},
             {&Bonk::keep, "keep", share, 0.9, "The share of that speed which is left after a tick."},
             {&Bonk::creep, "creep", speed, 0.1, "The speed at which it creeps on while it gets up."}});
        declare_tumble(module, &Bonk::back, "back_", {23, 31});
        declare_tumble(module, &Bonk::forward, "forward_", {21, 31});
        declare_tumble(module, &Bonk::slide, "slide_", {33, 41});
        declare_tumble(module, &Bonk::hard_back, "hard_back_", {44, 81});
        declare_tumble(module, &Bonk::hard_forward, "hard_forward_", {22, 81});
        declare_tumble(module, &Bonk::soft, "soft_", {25, 25});
        constexpr double wall = 10;
        constexpr Traits thrown = airborne | invulnerable | hands_full;
        const std::vector<Cue> kick{running(8), running(1, {"crouch"}), cue(45, {"action"})};
        add_state<&rebound, &begin>(module, Settings("rebound", Animation::fall, thrown)
                                                .shown({running(6), running(30, {"jump"})})
                                                .at_wall(wall));
        add_state<&Bonk::fly, &begin>(
            module,
            Settings("bonk", Animation::hurt, thrown).guarded(rank::helpless).shown(kick).at_wall(wall));
        add_state<&Bonk::tumble, &take_blow>(module,
                                             Settings("knockdown", Animation::knocked_down, invulnerable)
                                                 .guarded(rank::helpless)
                                                 .shown(kick)
                                                 .at_wall(wall));
    }

    static void declare_tumble(Declaration<Bonk>& module, Tumble Bonk::*group, const char* prefix,
                               const Tumble& values) {
        declare_figures(module, group, prefix,
                        {{&Tumble::slide_ticks, "slide_ticks", measure::ticks, values.slide_ticks,
                          "How long this kind of knock-down slides."},
                         {&Tumble::ticks, "ticks", measure::ticks, values.ticks, "How long it lasts."}});
    }
};

}  // namespace

Module bonk_module() {
    return make_module<Bonk>("sm64_bonk",
                             "Rebounds, is thrown back by a wall or a blow, and is knocked down.");
}

}  // namespace gambol::sm64
