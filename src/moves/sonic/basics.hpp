// What the Sonic moves share: their units, the tuning of `sonic_basics`, and one block of memory.
// A pixel is 4 cm, a tick is a sixtieth of a second, and a turn is 256 steps.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "moves/common/figures.hpp"
#include "moves/common/moves.hpp"

namespace gambol::sonic {

inline constexpr double rate = 60, pixel = 0.04;
inline constexpr int quarter_turn = 64, half_turn = 128;
inline constexpr double degrees_in_a_step = 180.0 / half_turn;

namespace measure {
inline constexpr Measure distance{Unit::length, "px", pixel, 0, 10'000};
inline constexpr Measure speed{Unit::speed, "px/tick", pixel* rate, 0, 1000};
inline constexpr Measure gain{Unit::acceleration, "px/tick^2", pixel* rate* rate, 0, 100};
inline constexpr Measure ticks{Unit::time, "ticks", 1 / rate, 0, 100'000};
inline constexpr Measure angle{Unit::angle, "steps", degrees_in_a_step, 0, half_turn};
inline constexpr Measure share{Unit::none, "", 1, 0, 1};
inline constexpr Measure number{Unit::none, "", 1, 0, 1000};
}  // namespace measure

namespace rank {
/// A roll outlasts the crouch of any family, and nothing that jumps cuts a charge short.
inline constexpr int roll = priority::crouch + 5, charge = priority::jump + 5, hurt = 300;
}  // namespace rank

/// What sets the speeds: the latest change of these does.
enum class Condition : std::uint8_t { dry, water, shoes, super, super_water };
constexpr Condition last_of(Condition /*any*/) { return Condition::super_water; }

/// A figure that differs by the condition.
struct ByCondition {
    double dry, water, shoes, super, super_water;

    double in(Condition condition) const { return this->*fields[static_cast<std::size_t>(condition)]; }

    static constexpr std::array fields{&ByCondition::dry, &ByCondition::water, &ByCondition::shoes,
                                       &ByCondition::super, &ByCondition::super_water};
};

/// The property of such a figure for one condition, by its place in ByCondition.
Property property_in(std::size_t condition, const char* name, const Measure& measure,
                     const ByCondition& values, const char* meaning);

template <class Type>
void declare_by_condition(Declaration<Type>& module, ByCondition Type::*group, const char* name,
                          const Measure& measure, const ByCondition& values, const char* meaning) {
    for (std::size_t at = 0; at < ByCondition::fields.size(); ++at)
        module.property(group, ByCondition::fields[at], property_in(at, name, measure, values, meaning));
}

/// A burst of speed, for the camera to lag behind.
enum class Burst : std::uint8_t { none, spindash, fire_shield, drop_dash };
constexpr Burst last_of(Burst /*any*/) { return Burst::drop_dash; }

/// In the games' units. Velocity and facing are the shared state's.
struct Memory {
    double speed = 0;        ///< Along the ground, toward `heading`.
    double heading = 90;     ///< The facing that counts as right, in the body's frame.
    double lock = 0;         ///< The ticks for which the stick does not steer on the ground.
    double reach = 0;        ///< How far below the feet this flight lands.
    double rise = 0;         ///< Of a jump, on its last move.
    double roll_speed = 0;   ///< The least that starts a roll, as `sonic_roll` says on each tick.
    std::int16_t angle = 0;  ///< Of the ground toward `heading`, in steps: 64 is a wall ahead.
    Condition condition = Condition::dry;
    Burst burst = Burst::none;
    bool begun = false, wet = false, shod = false, super = false;
    bool ball = false;
    bool jumping = false;  ///< A jump has flown on this tick.
    bool uncut = false;    ///< Letting go does not cut this jump short.
    bool was_down = false, was_up = false;
    bool panning = false;    ///< The camera is looking up or down, and no charge can start.
    std::uint8_t rough = 0;  ///< The ticks for which the ground still counts as steps.
    bool unused = false;
};

/// basics.cpp gives the meanings.
struct Basics {
    enum Slip : int { lets_go, slides, locks };
    enum Landing : int { by_angle, fastest };

    ByCondition top;
    double grain, slip_speed, lock_ticks, slip_push, slide_angle, drop_angle;
    double snap, snap_margin, refused_turn, upright_angle, hug_speed, reverse_angle, steep_landing;
    double entry_run, entry_fall, exit_rise, exit_boost_below;
    int slip, landing;
    bool steers_first, pulls_first, snaps_by_speed, has_super, shoes_stack, keeps_ball;
    Button jump, down, up;
    StateLink idle, run, roll, leap, locked_leap;
    Shared<Memory> memory;
};

const Module& basics_module();

/// A base for the family's modules.
struct Move {
    Needed<Basics> basics;

    template <class Type>
    static void join(Declaration<Type>& module) {
        module.family("sonic");
        module.works_with(facing_by_states);
        module.template need<Basics>(&Move::basics, basics_module());
    }
};

/// A stretch of a demonstration, with the stick to the right or not.
inline Cue cue(int ticks, double right = 0, std::vector<std::string> buttons = {}) {
    return {ticks / rate, {right, 0}, std::move(buttons)};
}

}  // namespace gambol::sonic
