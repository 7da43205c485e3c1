// A run with weight: the body goes where it faces, so a change of direction is a curve.
#include "moves/common/gaits.hpp"
#include "moves/modern/odyssey.hpp"

namespace gambol {
namespace {

struct FacingRun {
    double speed, least_speed, acceleration, braking, braking_angle, easing;
    double sliding_speed, sliding_time, turn_rate, fast_turn_rate, fast_speed;
    double downhill_speed, downhill_slope, downhill_time, ice_acceleration, ice_braking;
    StateLink idle, running;

    struct Memory {
        double facing = 0;
        Vec3 ahead = unit_z;    ///< The direction of that facing, which is slow to work out.
        double wall_speed = 0;  ///< What it still drives at along a wall, which takes part of the velocity.
        double downhill = 0;    ///< How far the gain has built up, from 0 to 1.
        std::int32_t fast_ticks = 0;  ///< Spent above the sliding speed.
        std::int32_t stopping = 0;    ///< Whether it has braked on this tick.
    };

    static Vec3 ahead_of(const Actor& actor, Memory& memory) {
        if (memory.facing != actor.facing()) memory.ahead = direction(actor.facing());
        memory.facing = actor.facing();
        return memory.ahead;
    }

    double target_speed(const Actor& actor, Memory& memory, Vec3 floor) const {
        if (actor.intent().guided) return speed * length(actor.intent().move);
        const double slope = descent(floor, memory.ahead);
        memory.downhill =
            slope > 0 ? std::min(memory.downhill + actor.dt() / std::max(downhill_time, actor.dt()), 1.0) : 0;
        const double gain = downhill_speed * memory.downhill * share_between(slope, 0, downhill_slope);
        return least_speed + (speed - least_speed) * length(actor.intent().move) + gain;
    }

    double braked(const Actor& actor, Memory& memory, double pace, bool icy) const {
        memory.downhill = 0;
        memory.stopping = 1;
        if (!icy && memory.fast_ticks < actor.ticks_in(sliding_time)) return 0;
        const double left = move_toward(pace, 0, (icy ? ice_braking : braking) * actor.dt());
        return std::abs(left) > speed_rounding ? left : 0;
    }

    const Moved& step(Actor& actor, Memory& memory) const {
        if (actor.disturbed()) memory.wall_speed = memory.downhill = 0;
        const Intent& intent = actor.intent();
        const Touch floor = actor.ground();
        const bool icy = is_icy(floor);
        double pace = dot(actor.velocity(), ahead_of(actor, memory));
        if (memory.wall_speed > 0) pace = std::max(pace, memory.wall_speed);

        const bool turns = intent.moving() && intent.heading != actor.facing();
        const bool drives =
            intent.moving() && (!turns || within(actor.facing(), intent.heading, braking_angle));
        if (turns)
            face_stick(actor,
                       turn_rate + (fast_turn_rate - turn_rate) * share_between(pace, speed, fast_speed));
        const Vec3 ahead = ahead_of(actor, memory);

        const double target = drives ? target_speed(actor, memory, floor.normal) : 0;
        const double slowing = intent.guided ? braking : easing;
        const double gaining = icy ? ice_acceleration : acceleration;
        const double rate = pace > target ? slowing : gaining;
        pace = drives ? move_toward(pace, target, rate * actor.dt()) : braked(actor, memory, pace, icy);
        actor.set_velocity(ahead * pace);
        const Moved& moved = actor.move_on_ground();
        // Taking the velocity's word at a wall would lose the same share again on every tick.
        memory.wall_speed =
            moved.hit_wall && pace > 0 ? std::min(pace, target * level_speed(actor) / pace) : 0;
        return moved;
    }

    void enter_idle(Actor& actor, Memory& memory) const {
        memory.wall_speed = memory.downhill = 0;
        if (Gaits<FacingRun>::under_way(actor)) actor.hand_over(running);
    }

    void run(Actor& actor, Memory& memory) const {
        if (!step(actor, memory).grounded) return;
        const StateLink fitting = Gaits<FacingRun>::under_way(actor) ? running : idle;
        if (!actor.in_state(fitting)) actor.hand_over(fitting);
    }

    /// In every state, so that a landing at speed slides too. A stop that has begun keeps the count.
    void count_fast_ticks(Actor& actor, Memory& memory) const {
        constexpr std::int32_t longest = 1 << 20;
        const double squared = length_squared(horizontal(actor.velocity()));
        if (squared > sliding_speed * sliding_speed) {
            memory.fast_ticks = std::min(memory.fast_ticks + 1, longest);
        } else if (memory.stopping == 0 || squared == 0) {
            memory.fast_ticks = 0;
        }
        memory.stopping = 0;
    }

    static void declare(Declaration<FacingRun>& module) {
        module.story(
            "Super Mario Odyssey's run.",
            "The body goes where it faces, and the stick turns it at `turn_rate`, so a change of direction "
            "is a curve. The stick's length asks for a speed from `least_speed` to `speed`, and running "
            "downhill builds up more.\n\n"
            "Letting go brakes, as does a stick beyond `braking_angle`. A short or slow run stops dead, so "
            "small steps are exact. Slippery floors have an acceleration and a braking of their own.");
        declare_pace(module);
        declare_turning(module);
        declare_floors(module);
        module.minds_surfaces();
        module.works_with(facing_by_states);
        module.ground_movement<&FacingRun::speed>();
        module.link(&FacingRun::idle, "idle");
        module.link(&FacingRun::running, "run");
        module.state<&FacingRun::run>(idle_settings()).enter<&FacingRun::enter_idle>();
        module.state<&FacingRun::run>(run_settings());
        module.after<&FacingRun::count_fast_ticks>();
    }

    static void declare_pace(Declaration<FacingRun>& module) {
        module.property(&FacingRun::speed, game::speed("speed", 14, "The speed at full stick."));
        module.property(&FacingRun::least_speed,
                        game::speed("least_speed", 3, "The speed at the lightest touch."));
        module.property(
            &FacingRun::acceleration,
            game::acceleration("acceleration", 14.0 / 40, "How fast it gathers speed: lower feels heavier."));
        module.property(&FacingRun::braking,
                        game::acceleration("braking", 14.0 / 10, "How fast it stops after a run."));
        module.property(
            &FacingRun::braking_angle,
            game::angle("braking_angle", 95, "A stick further than this from the facing brakes."));
        module.property(&FacingRun::easing,
                        game::acceleration("easing", 14.0 / 120,
                                           "How fast it loses speed beyond what a held stick asks for."));
        module.property(
            &FacingRun::sliding_speed,
            game::speed("sliding_speed", 7,
                        "A body that has not been faster than this for sliding_time stops dead."));
        module.property(&FacingRun::sliding_time,
                        game::duration("sliding_time", 10, "How long it must run before a stop takes time."));
    }

    static void declare_turning(Declaration<FacingRun>& module) {
        module.property(&FacingRun::turn_rate, {"turn_rate", Unit::turn_rate, 8.5 * game::rate, 0, unlimited,
                                                "How fast the body and its path turn, up to the full run."});
        module.property(&FacingRun::fast_turn_rate,
                        {"fast_turn_rate", Unit::turn_rate, 6.5 * game::rate, 0, unlimited,
                         "How fast they turn at fast_speed and beyond."});
        module.property(&FacingRun::fast_speed,
                        game::speed("fast_speed", 16, "The speed at which turning is slowest."));
    }

    static void declare_floors(Declaration<FacingRun>& module) {
        module.property(&FacingRun::downhill_speed,
                        game::speed("downhill_speed", 15, "The most speed that running downhill adds."));
        module.property(&FacingRun::downhill_slope,
                        game::angle("downhill_slope", 60,
                                    "The slope that adds all of it. A gentler one adds its share."));
        module.property(&FacingRun::downhill_time,
                        game::duration("downhill_time", 60, "How long that gain takes to build."));
        module.property(&FacingRun::ice_acceleration,
                        game::acceleration("ice_acceleration", 14.0 / 60,
                                           "How fast it gathers speed on a slippery floor."));
        module.property(&FacingRun::ice_braking,
                        game::acceleration("ice_braking", 14.0 / 120, "How fast it stops there."));
    }
};

}  // namespace

Module facing_run_module() {
    return make_module<FacingRun>("facing_run",
                                  "Runs where the body faces, turns in a curve, and gains speed downhill.");
}

}  // namespace gambol
