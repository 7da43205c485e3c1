// A jump that is set by its height, and is lower if the button is let go early.
#include <algorithm>

#include "moves/common/moves.hpp"
#include "moves/modern/moves.hpp"

namespace gambol {
namespace {

// In m/s^2. With no gravity there is no apex to aim for, so the jump is sized for this much.
constexpr double faintest_gravity = 0.01;

/// The speed that peaks at `height`, if it is kept for `held` ticks and then loses gravity * dt before each
/// move.
///
/// In units of gravity * dt^2, a speed of v that still rises on `slowing` ticks climbs
/// v * (held + slowing) - slowing * (slowing + 1) / 2, where slowing = floor(v). At a whole v that is
/// v^2 / 2 + (held - 1/2) * v, whose root gives `slowing`; the line then gives v.
double launch_speed(double height, double gravity, int held, double dt) {
    const double climb = height / (gravity * dt * dt);
    const double lead = held - 0.5;
    const double slowing = std::floor(std::sqrt(lead * lead + 2 * climb) - lead);
    return (climb + slowing * (slowing + 1) / 2) / (held + slowing) * gravity * dt;
}

struct Jump {
    double height, hold_time;
    Button button;

    struct Memory {
        int weightless_ticks = 0;
    };

    void enter(Actor& actor, Memory& memory) const {
        memory.weightless_ticks = actor.ticks_in(hold_time);
        const double gravity = std::max(actor.gravity(), faintest_gravity);
        jump_up(actor, launch_speed(height, gravity, memory.weightless_ticks, actor.dt()));
    }

    /// The order is the jump's own and not the air module's, since the launch speed counts on it.
    void run(Actor& actor, Memory& memory) const {
        if (memory.weightless_ticks > 0) actor.gravity_scale = 0;
        actor.steer();
        actor.apply_gravity();
        const Moved& moved = actor.move_in_air();

        const bool sustained = memory.weightless_ticks > 0 && actor.held(button) && !moved.hit_ceiling;
        memory.weightless_ticks = sustained ? memory.weightless_ticks - 1 : 0;
        if (actor.velocity().y <= 0) actor.finish();
    }

    static void declare(Declaration<Jump>& module) {
        module.story("The variable jump of modern platformers, set by its height as a designer thinks of it.",
                     "The launch speed is worked out so that a held jump peaks at `height`, at any gravity "
                     "and tick rate. Holding the button keeps gravity off for up to `hold_time`, so a tap is "
                     "lower. A ceiling ends the hold.\n\n"
                     "The air-movement module steers the rise, and takes over at the top.");
        module.property(&Jump::height, {"height", Unit::length, 2.4, 0.01, 1000,
                                        "How high the feet rise with the button held, at any gravity."});
        module.property(&Jump::hold_time,
                        {"hold_time", Unit::time, 10.0 / 60, 0, 10,
                         "How long holding the button keeps gravity off: longer sets a tap further below a "
                         "full jump. 0 makes every jump full."});
        module.button(&Jump::button, "button", "jump", "The button that jumps.");
        module.state<&Jump::run>(jump_settings("jump", priority::jump))
            .can_start<&when_footed>()
            .enter<&Jump::enter>();
    }
};

}  // namespace

Module jump_module() {
    return make_module<Jump>("jump", "Jumps to a set height while the button is held, and lower on a tap.");
}

}  // namespace gambol
