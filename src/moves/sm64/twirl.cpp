// The twirl, after a bounce off certain enemies or out of a tornado. The faster it spins, the slower it
// falls.
#include "moves/sm64/move.hpp"
#include "moves/sm64/steering.hpp"

namespace gambol::sm64 {
namespace {

/// The memory's `extra` is the spin.
struct Twirl : Move<Twirl> {
    double launch, spin_rate, held_spin_rate, spin_gain, lifting_spin, spin_loss, landing_ticks;
    Swirl swirl;

    /// A tornado gives it a spin and a rise, and anything else starts it with a bounce.
    void begin(Hero& hero) const {
        hero.memory.extra = hero.actor.spin / (degrees_in_a_step * rate);
        hero.memory.kept_angle = 0;
        if (hero.memory.extra == 0) hero.set_rise(launch);
        hero.take_off();
    }

    static void spin(Hero& hero, double target, double gain) {
        double& rate_of_turn = hero.memory.extra;
        rate_of_turn = move_toward(rate_of_turn, target, gain * hero.pace);
        hero.memory.kept_angle = added(hero.memory.kept_angle, rate_of_turn * hero.pace);
    }

    void fly(Hero& hero) const {
        spin(hero, hero.holds_jump() ? held_spin_rate : spin_rate, spin_gain);
        if (hero.memory.extra > lifting_spin) hero.actor.weight = lifting_spin / hero.memory.extra;
        swirl.steer(hero);
        const Met met = hero.air_move();
        if (met == Met::floor) hero.next(State::twirl_land);
        if (met == Met::wall) hero.glance_off();
    }

    void wind_down(Hero& hero) const {
        if (hero.leaves_floor()) return;
        hero.stand();
        spin(hero, 0, spin_loss);
        if (hero.count() < landing_ticks || hero.memory.extra != 0) return;
        hero.face(hero.facing() + hero.memory.kept_angle);
        hero.go_next(State::idle);
    }

    static void declare(Declaration<Twirl>& module) {
        using namespace measure;
        module.story(
            "Super Mario 64's twirl.",
            "A bounce off an enemy with the `twirl` trait starts it, as do the top of a tornado and "
            "`World::force_state`. The faster it spins the less it weighs, for a rule of `gravity_rules` to "
            "heed, and holding jump spins it faster. The stick turns and speeds the flight.\n\n"
            "It comes down on enemies as a pound does, and on the ground it spins to a stop.");
        constexpr Measure slowing{Unit::none, "", 1, 1, half_turn};
        join_family(module);
        declare_figures(
            module,
            {{&Twirl::launch, "launch", speed, 80, "The upward speed of the bounce that starts it."},
             {&Twirl::spin_rate, "spin_rate", turning, 6144, "How fast it spins."},
             {&Twirl::held_spin_rate, "held_spin_rate", turning, 8192, "How fast it spins with jump held."},
             {&Twirl::spin_gain, "spin_gain", number, 512,
              "The steps a tick by which the spin changes in a tick."},
             {&Twirl::lifting_spin, "lifting_spin", turning, 1024,
              "Above this spin, its weight is this over the spin."},
             {&Twirl::spin_loss, "spin_loss", slowing, 1024,
              "The steps a tick that the spin loses in a tick on the ground."},
             {&Twirl::landing_ticks, "landing_ticks", ticks, 11, "The least time that its landing takes."}});
        Swirl::declare(module, &Twirl::swirl);
        add_state<&Twirl::fly, &Twirl::begin>(
            module, Settings("twirl", Animation::spin, airborne | attacking | pounding | hands_full)
                        .guarded(rank::helpless));
        add_state<&Twirl::wind_down>(module, Settings("twirl_land", Animation::spin, attacking | pounding));
    }
};

}  // namespace

Module twirl_module() {
    return make_module<Twirl>("sm64_twirl", "Spins down slowly, after a bounce or a tornado.");
}

}  // namespace gambol::sm64
