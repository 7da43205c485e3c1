// The `idle` and `run` states of a ground-movement module. They move alike, and differ only in how they look.
#pragma once

#include "moves/common/moves.hpp"

namespace gambol {

inline StateSettings idle_settings() {
    return {
        .name = "idle", .priority = priority::ground, .traits = resting, .demonstration = {{.seconds = 0.5}}};
}

inline StateSettings run_settings() {
    return {.name = "run",
            .priority = priority::ground,
            .traits = walking,
            .animation = Animation::run,
            .demonstration = {{.seconds = 1, .move = {0, 1}}}};
}

/// A base for a module with a `const Moved& step(Actor&) const` that moves the body for one tick.
template <class Type>
struct Gaits {
    /// In m/s. Slower than this, a body with no stick is at rest.
    static constexpr double creep = 0.01;

    StateLink idle, running;

    static bool under_way(const Actor& actor) {
        return actor.intent().moving() || length_squared(horizontal(actor.velocity())) > creep * creep;
    }

    /// A landing at speed shows no tick of standing.
    void enter_idle(Actor& actor) const {
        if (under_way(actor)) actor.hand_over(running);
    }

    void run_idle(Actor& actor) const {
        if (static_cast<const Type&>(*this).step(actor).grounded && under_way(actor))
            actor.hand_over(running);
    }

    void run_running(Actor& actor) const {
        if (static_cast<const Type&>(*this).step(actor).grounded && !under_way(actor)) actor.hand_over(idle);
    }

    static void declare_gaits(Declaration<Type>& module) {
        module.link(&Gaits::idle, "idle");
        module.link(&Gaits::running, "run");
        module.template state<&Gaits::run_idle>(idle_settings()).template enter<&Gaits::enter_idle>();
        module.template state<&Gaits::run_running>(run_settings());
    }
};

}  // namespace gambol
