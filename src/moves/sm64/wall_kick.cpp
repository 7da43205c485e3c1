// Hitting a wall in a jump, and kicking off it.
#include "moves/sm64/move.hpp"

namespace gambol::sm64 {
namespace {

struct WallKick : Move<WallKick> {
    double launch, least_speed, bonk_speed, rebound_speed, window;

    /// It lasts one tick, and never moves. The state after it finds the ticks of a late kick in its clock.
    void hit(Hero& hero) const {
        if (hero.jumps()) {
            hero.turn_round();
            hero.now(State::wall_kick);
            return;
        }
        hero.stop_rising();
        const bool hard = hero.speed >= bonk_speed;
        hero.actor.emit(events::bonked, hero.metres_a_second(hero.speed), -hero.ahead());
        if (!hard || !hero.has(State::bonk)) hero.set_speed(-rebound_speed);
        hero.go_now(hard ? State::bonk : State::rebound);
        hero.memory.clock = window;
    }

    static bool is_ready(const Actor& actor) { return !actor.grounded() && actor.nearby_wall(); }

    void begin(Actor& actor) const {
        // Another family's flight has not been turned by the wall.
        const std::optional<Touch> wall =
            actor.disturbed() && !actor.grounded() ? actor.nearby_wall() : std::nullopt;
        if (wall) Limbs(actor).face(heading_of(wall->normal));
        Hero hero(actor, *basics);
        hero.leap(hero.weakened(launch), std::max(hero.speed, least_speed));
    }

    static void fly(Hero& hero) { hero.fly_as_usual({Landing::jump, AirRules::dive, true, true}); }

    static void declare(Declaration<WallKick>& module) {
        using namespace measure;
        using Self = WallKick;
        module.story(
            "Super Mario 64's wall kick.",
            "A jump that meets a wall nearly head-on, faster than `sm64_basics.wall_hit_speed`, is stopped "
            "by it. A press of jump within `window` kicks off, on a course mirrored in the wall, at "
            "`least_speed` or more. Otherwise the body rebounds, or from `bonk_speed` on is bonked.\n\n"
            "From another family's flight, jump beside any wall kicks straight out from it.");
        join_family(module);
        declare_figures(
            module,
            {{&Self::launch, "launch", speed, 62, "The upward speed of the kick."},
             {&Self::least_speed, "least_speed", speed, 24, "The least speed away from the wall."},
             {&Self::bonk_speed, "bonk_speed", speed, 38, "Hitting a wall at this speed or more is a bonk."},
             {&Self::rebound_speed, "rebound_speed", speed, 8, "The speed at which a slower hit rebounds."},
             {&Self::window, "window", ticks, 5, "How long after the hit a kick works."}});
        constexpr double wall = 10;
        add_state<&Self::hit>(module, Settings("wall_hit", Animation::wall_slide, airborne | hands_full)
                                          .shown({running(6), running(30, {"jump"})})
                                          .at_wall(wall));
        add_state<&fly, nullptr, &is_ready>(
            module, Settings("wall_kick", Animation::rise, airborne)
                        .starts(rank::wall_kick, "jump")
                        .shown({running(6), running(11, {"jump"}), running(2), cue(35, {"jump"})})
                        .at_wall(wall))
            .enter<&Self::begin>();
    }
};

}  // namespace

Module wall_kick_module() {
    return make_module<WallKick>("sm64_wall_kick",
                                 "Rebounds from a wall met in a fast jump, or kicks off it in time.");
}

}  // namespace gambol::sm64
