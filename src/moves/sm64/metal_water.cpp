// Under water in the metal cap: sinking, and walking and jumping on the bottom.
#include "moves/sm64/move.hpp"
#include "moves/sm64/water.hpp"

namespace gambol::sm64 {
namespace {

struct MetalWater : Move<MetalWater> {
    double slowness, top_speed, launch, push, turn_rate, drag, fast_speed, fast_drag, back_drag;
    double sink_turn_rate, jump_landing_ticks, fall_landing_ticks;

    static bool leaves(Hero& hero) {
        return surfaces(hero) || (!hero.actor.has(powers::metal_cap) && hero.go_now(State::swim_idle));
    }

    static void stand(Hero& hero) {
        hero.stand();
        if (!hero.actor.grounded()) hero.next(State::metal_fall);
    }

    void idle(Hero& hero) const {
        if (leaves(hero) || (hero.jumps() && hero.now(State::metal_jump))) return;
        if (!(hero.steers() && hero.now(State::metal_walk))) stand(hero);
    }

    void walk(Hero& hero) const {
        if (leaves(hero) || (hero.jumps() && hero.now(State::metal_jump))) return;
        if (!hero.steers() && hero.now(State::metal_idle)) return;
        hero.gain_stride(hero.wanted_speed() / slowness, top_speed);
        hero.aim();
        if (hero.ground_move(State::metal_fall) == Met::wall) hero.speed = 0;
    }

    void jump(Hero& hero) const { hero.leap(launch, hero.speed); }

    void steer(Hero& hero) const {
        if (hero.steers()) {
            const Angle off = hero.off();
            hero.speed += push * cosine_of(off) * hero.pace;
            hero.turn(turn_rate * sine_of(off));
        } else {
            hero.speed = move_toward(hero.speed, 0, drag * hero.pace);
        }
        if (hero.speed > fast_speed) hero.speed -= fast_drag * hero.pace;
        if (hero.speed < 0) hero.speed += back_drag * hero.pace;
        hero.aim();
    }

    void fly(Hero& hero) const {
        if (leaves(hero)) return;
        if (const double rise = hero.rise();
            rise > 0 && depth_in_water(hero.actor).value_or(0) < basics->water.entry_depth) {
            hero.go_now(State::water_jump);
            return hero.set_rise(rise);
        }
        steer(hero);
        const Met met = hero.air_move();
        if (met == Met::floor) land(hero, jump_landing_ticks);
        if (met == Met::wall) hero.speed = 0;
    }

    void sink(Hero& hero) const {
        if (leaves(hero)) return;
        if (hero.steers()) hero.turn(sink_turn_rate * sine_of(hero.off()));
        if (settle(hero, true).floor) land(hero, fall_landing_ticks);
    }

    static void land(Hero& hero, double ticks) {
        hero.next(State::metal_land);
        hero.memory.clock = ticks;
    }

    void recover(Hero& hero) const {
        if (leaves(hero) || (hero.steers() && hero.now(State::metal_walk))) return;
        stand(hero);
        if (hero.is_in(State::metal_land) && hero.count() >= hero.memory.clock) hero.now(State::metal_idle);
    }

    static void declare(Declaration<MetalWater>& module) {
        using namespace measure;
        using Self = MetalWater;
        module.story("Super Mario 64's metal cap under water.",
                     "With the `metal_cap` power, `sm64_swim` hands over to it. The body sinks, walks slowly "
                     "on the bottom, and jumps there with a steering of its own. A jump that nears the "
                     "surface leaps out. When the power ends, it swims again.");
        join_family(module);
        declare_figures(
            module,
            {{&Self::slowness, "slowness", divisor, 1.5, "Divides the speed that the stick asks of a walk."},
             {&Self::top_speed, "top_speed", speed, 32, "The fastest walk."},
             {&Self::launch, "launch", speed, 32, "The upward speed of a jump."},
             {&Self::push, "push", gain, 0.8, "How fast the stick gains speed in a jump."},
             {&Self::turn_rate, "turn_rate", turning, 512, "How fast it turns a jump."},
             {&Self::drag, "drag", gain, 0.25, "How fast a jump loses speed without it."},
             {&Self::fast_speed, "fast_speed", speed, 16, "Above this speed there is more drag."},
             {&Self::fast_drag, "fast_drag", gain, 1, "That further drag."},
             {&Self::back_drag, "back_drag", gain, 2, "The drag on any backward speed."},
             {&Self::sink_turn_rate, "sink_turn_rate", turning, 1024,
              "How fast the stick turns a sinking body."},
             {&Self::jump_landing_ticks, "jump_landing_ticks", ticks, 17,
              "How long the landing from a jump lasts."},
             {&Self::fall_landing_ticks, "fall_landing_ticks", ticks, 16,
              "How long that from sinking lasts."}});
        const auto sunk = [](const char* name, Animation look, Traits more = 0) {
            return Settings(name, look, submerged | hands_full | more).guarded(rank::in_water);
        };
        add_state<&Self::idle>(module, sunk("metal_idle", Animation::idle));
        add_state<&Self::walk>(module, sunk("metal_walk", Animation::run));
        add_state<&Self::fly, &Self::jump>(module, sunk("metal_jump", Animation::rise, airborne));
        add_state<&Self::sink>(module, sunk("metal_fall", Animation::fall, airborne));
        add_state<&Self::recover>(module, sunk("metal_land", Animation::land));
    }
};

}  // namespace

Module metal_water_module() {
    return make_module<MetalWater>("sm64_metal_water",
                                   "With the metal cap, sinks, and walks and jumps on the bottom.");
}

}  // namespace gambol::sm64
