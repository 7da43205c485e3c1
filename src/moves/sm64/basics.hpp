// What the family's moves share: one block of memory, and the figures that several of them use.
#pragma once

#include "moves/common/sm64_units.hpp"
#include "moves/sm64/states.hpp"

namespace gambol::sm64 {

/// What came before a landing, which decides the next jump and the wait.
enum class Landing : std::uint8_t {
    jump,
    fall,
    side_flip,
    double_jump,
    triple_jump,
    backflip,
    long_jump,
    rollout,
    lava
};
enum class Blow : std::uint8_t { back, forward, slide, hard_back, hard_forward, soft };
enum class Stage : std::uint8_t { first_punch, first_recovery, second_punch, second_recovery, kick, sweep };
constexpr Landing last_of(Landing /*any*/) { return Landing::lava; }
constexpr Blow last_of(Blow /*any*/) { return Blow::soft; }
constexpr Stage last_of(Stage /*any*/) { return Stage::sweep; }

/// What one tick leaves for the next, or for the hooks after its state.
using Marks = std::uint8_t;
namespace marks {
inline constexpr Marks sweep_ended = 1, turn_ended = 2, sidled = 4, head_first = 8, fall_counts = 16,
                       fell_forward = 32;
}

/// In the game's units. The velocity and the facing are the shared state's.
struct Memory {
    double speed = 0;  ///< Along the facing. Most rules change this, and then aim the velocity by it.
    double drop = 0;   ///< From the peak of this flight.
    double pitch_rate = 0, yaw_rate = 0;
    double clock = 0;  ///< The state's own. Entering it starts this from 0.
    double age = 0;    ///< Of a dive or a slide kick, and of the slide that follows.
    double since_landing = measure::ticks.highest;
    double extra = 0;  ///< The state's own: a twirl's spin, a gust's pull, a stroke's power.
    Angle course = 0;  ///< That from which a slide's steering is measured.
    Angle pitch = 0;
    Angle kept_angle = 0;    ///< The way into the wall that a walk met, or how far a twirl has turned.
    std::uint8_t phase = 0;  ///< The state's own, from 0: bounces made, or a variant.
    Landing landing = Landing::jump;
    Blow blow = Blow::back;
    Stage stage = Stage::first_punch;
    Marks marks = 0, last_marks = 0;
    Surface surface = Surface::unlabelled;
    bool on_chute = false;  ///< As the tick began.
    bool squashed = false;
    bool slow_long_jump = false;
    bool by_wall = false;  ///< The last move ended against a wall.
    std::uint8_t unused = 0;
};

/// The limits are on the Y of the floor's normal.
struct FloorClass {
    double sloped, chute, steep;
    double pull, grip, slide_pull, slide_keep;
};

struct Stride {
    double acceleration, resistance, easing, easing_floor, top_speed, turn_rate;
};

struct Sliding {
    double steering, push, back_share, back_speed, swing, top_speed, crash_speed, bounce_keep, least_bounce;
};

struct Buoyancy {
    double float_depth, entry_depth, shallow_depth, lift, idle_sink, metal_sink;
    double drag, rise_gain, sink_gain, levelling;
};

struct Basics {
    FloorClass not_slippery, usual, slippery, very_slippery;
    Stride stride;
    Sliding sliding;
    Buoyancy water;
    double run_speed, back_angle, sub_steps, landing_tolerance;
    double crawl_floor, chute_depth, slip_speed, cliff_floor, cliff_speed;
    double dive_speed, dive_stick, dive_hop, air_dive_speed, squashed_share, airborne_ticks, airborne_height;
    double glancing_angle, head_on_angle, wall_hit_speed;
    double low_sensor, high_sensor, ledge_inset, lowest_ledge, highest_ledge;
    double strike_height, strike_reach, strike_margin, recoil_speed;
    Button jump, crouch, action;
    Shared<Memory> memory;
    std::array<StateLink, state_names.size()> links;

    StateLink link(State state) const { return links[static_cast<std::size_t>(state)]; }
    /// Of a floor with this normal's Y.
    const FloorClass& class_of(const Actor& actor, Surface surface, double level) const;
};

/// How far the feet are below the surface of water, if they are in any.
std::optional<double> depth_in_water(const Actor& actor);

}  // namespace gambol::sm64
