// The ways in which the stick changes a flight's speed, each of which more than one module has.
#pragma once

#include "moves/sm64/hero.hpp"

namespace gambol::sm64 {

/// The speed along the facing, in the usual flight. Neither limit is a cap: a full stick still gains past it.
struct Drift {
    double drag, push, fast_speed, fast_drag, back_speed, back_drag;

    double pushed(const Senses& body, double speed, Angle off) const {
        return move_toward(speed, 0, drag * body.pace) + push * body.strength() * cosine_of(off) * body.pace;
    }
    double limited(const Senses& body, double speed, double fast) const {
        if (speed > fast) speed -= fast_drag * body.pace;
        return speed < -back_speed ? speed + back_drag * body.pace : speed;
    }

    template <class Type>
    static void declare(Declaration<Type>& module, Drift Type::*group, const char* prefix) {
        using namespace measure;
        declare_figures(
            module, group, prefix,
            {{&Drift::drag, "drag", gain, 0.35, "How fast a flight loses speed by itself."},
             {&Drift::push, "push", gain, 1.5, "How fast a full stick along the facing gains it."},
             {&Drift::fast_speed, "fast_speed", speed, 32, "Above this speed there is more drag."},
             {&Drift::fast_drag, "fast_drag", gain, 1, "That further drag."},
             {&Drift::back_speed, "back_speed", speed, 16, "Backward, there is more drag above this speed."},
             {&Drift::back_drag, "back_drag", gain, 2, "That further drag, backward."}});
    }
};

/// The control of a twirl or a lava boost, which turns, and never goes backward.
struct Swirl {
    double push, turn_rate, fast_speed, fast_drag;

    void steer(Hero& hero) const {
        if (hero.steers()) {
            const Angle off = hero.off();
            hero.speed += push * hero.strength() * cosine_of(off) * hero.pace;
            hero.turn(turn_rate * hero.strength() * sine_of(off));
            if (hero.speed < 0) hero.turn_round();
            hero.speed = std::abs(hero.speed);
            if (hero.speed > fast_speed) hero.speed -= fast_drag * hero.pace;
        }
        hero.aim();
    }

    template <class Type>
    static void declare(Declaration<Type>& module, Swirl Type::*group) {
        using namespace measure;
        declare_figures(
            module, group, "",
            {{&Swirl::push, "push", gain, 1, "How fast a full stick along the facing gains speed."},
             {&Swirl::turn_rate, "turn_rate", turning, 1024, "How fast a full stick across it turns."},
             {&Swirl::fast_speed, "fast_speed", speed, 32, "Above this speed, steering costs some."},
             {&Swirl::fast_drag, "fast_drag", gain, 2, "How much it costs."}});
    }
};

/// Brings a rate of turn toward the stick's. `gain` is for speeding it up, and slowing it is twice as quick.
inline double eased(double rate_of_turn, double target, double gain, double reversal, double pace) {
    if (target == 0) return move_toward(rate_of_turn, 0, reversal * pace);
    if (rate_of_turn * target < 0)
        return move_toward(rate_of_turn, std::copysign(gain, target), reversal * pace);
    return move_toward(rate_of_turn, target,
                       (std::abs(target) > std::abs(rate_of_turn) ? gain : 2 * gain) * pace);
}

}  // namespace gambol::sm64
