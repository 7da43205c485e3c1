// The ways in which a modern platformer bends its rules toward what the player meant.
#include <algorithm>

#include "moves/common/moves.hpp"
#include "moves/modern/moves.hpp"

namespace gambol {
namespace {

// In m/s. A body that leans on a wall loses less than this on each tick, and has nothing to get back.
constexpr double least_loss = 0.1;

/// Speed that a wall took, and that returns if the wall ends soon enough.
struct Retained {
    Vec3 into_wall{};        ///< A horizontal unit vector.
    double lost_speed = 0;   ///< The speed that the body had along it.
    double whole_speed = 0;  ///< Its whole horizontal speed, which giving back must not exceed.
    std::int64_t ticks_left = 0;
};

struct Forgiveness {
    double coyote_time, jump_buffer, corner_correction, apex_hang, apex_window;
    double wall_reach, wall_retention, platform_inertia;
    Button button;

    struct Memory {
        double launch_speed = 0;  ///< The fastest rise of this flight.
        Vec3 approach{};          ///< The horizontal velocity with which this tick began.
        Retained retained;
    };

    void before(Actor& actor, Memory& memory) const {
        if (actor.disturbed()) memory = {};
        actor.leniency = {.coyote_time = coyote_time,
                          .press_buffer = jump_buffer,
                          .corner_shift = corner_correction * actor.motor().radius,
                          .wall_reach = wall_reach,
                          .platform_inertia = platform_inertia};
        hang_at_apex(actor, memory);
        memory.approach = horizontal(actor.velocity());
        if (memory.retained.ticks_left > 0) offer_speed_back(actor, memory.retained);
    }

    void hang_at_apex(Actor& actor, Memory& memory) const {
        const double rise = actor.velocity().y;
        memory.launch_speed = actor.grounded() ? 0 : std::max(memory.launch_speed, rise);
        if (actor.held(button) && std::abs(rise) < apex_window * memory.launch_speed) {
            actor.gravity_scale *= 1 - apex_hang;
        }
    }

    /// In the air the move itself finds out whether the wall has ended: one that is still there takes the
    /// speed again. On a slope that would make the body shuffle along the wall, so on the ground it looks
    /// first.
    static void offer_speed_back(Actor& actor, Retained& retained) {
        if (dot(actor.intent().move, retained.into_wall) < 0) {
            retained = {};
            return;
        }
        const Vec3 velocity = actor.velocity();
        const double inward = dot(velocity, retained.into_wall);
        const double sideways_squared = length_squared(horizontal(velocity)) - inward * inward;
        const double room =
            std::sqrt(std::max(retained.whole_speed * retained.whole_speed - sideways_squared, 0.0));
        const double gain = std::min(retained.lost_speed, room) - inward;
        const Vec3 restored = velocity + retained.into_wall * gain;
        if (gain > 0 && (!actor.grounded() || actor.fits(restored * actor.dt())))
            actor.set_velocity(restored);
    }

    void note_wall(Actor& actor, Memory& memory) const {
        Retained& retained = memory.retained;
        if (!actor.last_move().hit_wall || --retained.ticks_left <= 0) retained = {};
        if (!actor.last_move().hit_wall) return;

        const Vec3 into_wall = normalized(-horizontal(actor.last_move().wall_normal));
        const double had = dot(memory.approach, into_wall);
        const double lost = had - std::max(dot(actor.velocity(), into_wall), 0.0);
        if (lost > least_loss && had > retained.lost_speed) {
            retained = {into_wall, had, length(memory.approach), actor.ticks_in(wall_retention)};
        }
    }

    static void declare(Declaration<Forgiveness>& module) {
        module.story(
            "The leniencies of modern platformers, with figures from Celeste and Super Mario Odyssey.",
            "It has no state, and sets rules that other modules heed. `coyote_time` forgives a late jump, "
            "and `jump_buffer` an early press of any button, which then fires once. `corner_correction` and "
            "`wall_retention` forgive clipping a corner, above and at the side. `wall_reach` serves the "
            "moves that need a wall.\n\n"
            "Durations are rounded to whole ticks. `apex_hang` adds to `jump.height`, and `hop` has its own "
            "`platform_inertia`.");
        module.property(
            &Forgiveness::coyote_time,
            {"coyote_time", Unit::time, 0.1, 0, 1, "How long after walking off an edge a jump still works."});
        module.property(
            &Forgiveness::jump_buffer,
            {"jump_buffer", Unit::time, 5.0 / 60, 0, 1,
             "How long a press that comes too early waits for its chance, its own tick included."});
        module.property(&Forgiveness::corner_correction,
                        {"corner_correction", Unit::none, 0.5, 0, 1,
                         "How far a rising body shifts to miss a ceiling's edge, as a share of its radius."});
        module.property(&Forgiveness::apex_hang,
                        {"apex_hang", Unit::none, 0, 0, 0.9,
                         "The share of gravity lifted near the top of a jump while the button is held. 0.5 "
                         "gives time to aim, and adds to the jump's height."});
        module.property(&Forgiveness::apex_window,
                        {"apex_window", Unit::none, 0.38, 0, 1,
                         "The vertical speed below which that hang applies, as a share of the launch's."});
        module.property(&Forgiveness::wall_reach,
                        {"wall_reach", Unit::length, 0.15, 0, 1,
                         "How near a wall counts as touched, for moves that need one."});
        module.property(&Forgiveness::wall_retention,
                        {"wall_retention", Unit::time, 4.0 / 60, 0, 1,
                         "Speed lost to a wall returns if the wall ends within this time."});
        module.property(&Forgiveness::platform_inertia,
                        {"platform_inertia", Unit::none, 0.7, 0, 1,
                         "The share of a moving platform's velocity that is taken along on leaving it."});
        module.button(&Forgiveness::button, "button", "jump", "The button that holds the apex hang.");
        module.before<&Forgiveness::before>();
        module.after<&Forgiveness::note_wall>();
    }
};

}  // namespace

Module forgiveness_module() {
    return make_module<Forgiveness>(
        "forgiveness", "Bends the rules toward what the player meant. 0 switches a feature off.");
}

}  // namespace gambol
