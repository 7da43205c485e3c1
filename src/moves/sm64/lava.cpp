// The leap that lava forces.
#include "moves/sm64/move.hpp"
#include "moves/sm64/steering.hpp"

namespace gambol::sm64 {
namespace {

struct Lava : Move<Lava> {
    double launch, damage, wall_speed, drag, bounces, bounce_share, bounce_keep;
    Swirl swirl;

    Answer can_start(const Actor& actor) const {
        const bool burns = actor.memory(basics->memory).surface == Surface::lava && actor.grounded();
        return burns && (actor.traits() & submerged) == 0 ? Answer::yes : Answer::no;
    }

    void burn(Hero& hero) const { hero.actor.hurt(hero.actor.has(powers::metal_cap) ? 0 : damage); }

    void begin(Hero& hero) const {
        const std::optional<Touch> wall = hero.actor.last_wall();
        if (wall) hero.face(heading_of(wall->normal));
        burn(hero);
        hero.set_speed(wall ? std::max(hero.speed, wall_speed) : 0);
        hero.set_rise(launch);
        hero.take_off();
    }

    void meet_floor(Hero& hero) const {
        if (hero.memory.surface == Surface::lava) {
            burn(hero);
            hero.bounce(0);
            hero.set_rise(launch);
            hero.memory.phase = 0;
        } else if (hero.memory.phase < bounces && hero.rise() < 0) {
            hero.bounce(bounce_share);
            hero.set_speed(hero.speed * bounce_keep);
        } else {
            hero.come_to_rest(Landing::lava);
        }
    }

    void fly(Hero& hero) const {
        if (!hero.steers()) hero.speed = move_toward(hero.speed, 0, drag * hero.pace);
        swirl.steer(hero);
        const Met met = hero.air_move();
        if (met == Met::floor) meet_floor(hero);
        if (met == Met::wall) hero.glance_off();
    }

    static void declare(Declaration<Lava>& module) {
        using namespace measure;
        module.story(
            "Super Mario 64's lava.",
            "Standing on a floor whose surface is lava, or flying into such a wall, reports `damage` as "
            "`hurt` and throws the body up at `launch`. The metal cap stops the harm but not the leap.\n\n"
            "The stick turns and speeds the flight. Coming down on lava burns again, and on other ground the "
            "body bounces to a stop.");
        constexpr Measure few{Unit::none, "", 1, 0, 100};
        join_family(module);
        declare_figures(
            module,
            {{&Lava::launch, "launch", speed, 84, "The upward speed off lava."},
             {&Lava::damage, "damage", number, 3, "The wedges of health that it takes, of 8."},
             {&Lava::wall_speed, "wall_speed", speed, 24, "The least speed away from a wall of lava."},
             {&Lava::drag, "drag", gain, 0.35, "How fast the flight loses speed without the stick."},
             {&Lava::bounces, "bounces", few, 2, "How often it bounces on other ground."},
             {&Lava::bounce_share, "bounce_share", share, 0.4,
              "The share of its fall with which it bounces."},
             {&Lava::bounce_keep, "bounce_keep", share, 0.5,
              "The share of its forward speed that a bounce keeps."}});
        Swirl::declare(module, &Lava::swirl);
        add_state<&Lava::fly, &Lava::begin>(
            module, Settings("lava_boost", Animation::hurt, airborne | invulnerable | hands_full)
                        .guarded(rank::helpless)
                        .starts(rank::lava))
            .can_start<&Lava::can_start>();
    }
};

}  // namespace

Module lava_module() {
    return make_module<Lava>("sm64_lava", "Leaps, burnt, off a floor or a wall whose surface is lava.");
}

}  // namespace gambol::sm64
