// What the interaction modules share: the tuning of `interactions`, and one block of memory. Figures are in
// Super Mario 64's units, whatever the moveset.
#pragma once

#include "gambol/animation.hpp"
#include "gambol/event.hpp"
#include "interactions/modules.hpp"
#include "moves/common/moves.hpp"
#include "moves/common/sm64_units.hpp"

namespace gambol::interactions {

using sm64::Angle;
using sm64::Limbs;
using sm64::Senses;
namespace measure = sm64::measure;

inline constexpr const char* family = "interactions";

/// Above any move, and below water and the level's own launchers, except for what nothing may interrupt.
namespace rank {
inline constexpr int held = 120, scene = 300, dead = 400;
}

/// The tuning of `health`.
struct HealthRules {
    double shield_ticks, gas_loss, breath_loss, breath_gain, breathing_depth, cold_loss, death_ticks,
        fade_ticks, most_scattered;
    bool cold_water, respawns, by_rings;
    Shared<VitalState> vitals;
    StateLink dying;
};

struct Memory {
    /// A character is in at most this many triggers at once. It enters a further one when it has left one.
    static constexpr std::size_t most_triggers = 8;

    Object engaged{};      ///< The one that its state is about.
    Object last_left{};    ///< Not caught again in the state that left it.
    Object sprung_from{};  ///< Bounced off on the last tick, whose path therefore began inside it.
    std::int64_t ticks_since_left = 0;
    double since_owl = measure::ticks.highest;
    double value = 0;  ///< What a meeting tells the state that it starts.
    bool warp_touched = false, warp_armed = true, door_touched = false, door_told = false;
    bool dance_owed = false, warp_owed = false;  ///< After the flight that it is in.
    bool riding = false;
    bool unused = false;
    std::uint32_t triggers_in = 0, triggers_seen = 0;  ///< A bit for each: on the last tick, and on this one.
    std::array<Object, most_triggers> triggers{};
};

/// The states that meetings start. Any may be missing.
struct Links {
    StateLink pole_grab, tornado, whirlpool, in_cannon, riding_shell, riding_owl, grabbed, lifting;
    StateLink knocked_back, burning_jump, burning_fall, shocked;
    StateLink star_dance, cage_jump, warping, opening_door, reading, talking, putting_on_cap;
    /// These are the movesets' own, and are preferred.
    StateLink bonk, knockdown, swim_knock, swim_idle, blown, twirl, star_drop, cage_spin, stomp, pound_stomp,
        hurt;
};

struct Rules : Links {
    double reach, low_height, fast_speed, strike_angle, sweep_angle, ground_recoil, air_recoil;
    double bounce_speed, twirl_speed, knock_speed, big_knock_speed, water_knock_speed, water_knock_rise;
    double normal_value, hard_value, star_coins, star_height;
    double wing_ticks, metal_ticks, vanish_ticks, hiss_depth, owl_ticks;
    double gust_speed, gust_rise, cap_loss_tick, cap_loss_speed, bully_speed, bully_recoil, bully_mass,
        bully_shield;
    double grab_angle, tail_angle, sign_angle;
    double shoes_ticks, spring_lock, boss_rebound;
    bool sweeps, jump_reads, grabs_on_press, spring_flips;
    Button jump, crouch, action;
    Needed<HealthRules> health;
    Shared<Memory> memory;
};

/// Drops what is held or ridden, at this velocity in metres a second.
void release(Actor& actor, const Rules& rules, Vec3 velocity = {});
/// Sets the velocity along the facing, and keeps its rise.
void set_speed(Limbs& body, double speed);
/// For a state that goes nowhere: stands, floats or falls.
void stay(Actor& actor);
/// Goes straight to this offset, as far as the level lets it, and is left in the air.
void glide_by(Actor& actor, Vec3 offset);
/// Whether there would be a floor anywhere below the body, were it moved by this offset.
bool has_floor_at(const Actor& actor, Vec3 offset);
/// Whether the feet are too deep in water to burn.
bool is_doused(const Actor& actor, const Rules& rules);
/// Gives the character back to its moveset, which in deep water swims on with no splash.
void resume(Actor& actor, const Rules& rules);
/// Throws the body back or forward by the moveset's own states, or else by `harm`.
bool knock(Actor& actor, const Rules& rules, Knock strength);

/// A base for the modules whose states meetings start.
struct Part {
    Needed<Rules> rules;

    Memory& shared(Actor& actor) const { return actor.memory(rules->memory); }
    VitalState& vitals(Actor& actor) const { return actor.memory(rules->health->vitals); }
    /// The object that the state is about, unless it has been removed.
    std::optional<ObjectView> engaged(Actor& actor) const { return actor.object(shared(actor).engaged); }

    /// So that it is not caught again in the state that follows.
    void note_leaving(Actor& actor) const {
        shared(actor).last_left = shared(actor).engaged;
        shared(actor).ticks_since_left = 0;
    }

    template <class Type>
    static void join(Declaration<Type>& module) {
        module.family(family);
        module.reacts_to(object_feature);
        module.template need<Rules>(&Part::rules, interactions_module());
    }
};

inline StateSettings state_of(std::string name, int rank, Traits traits, Animation animation) {
    return {.name = std::move(name),
            .priority = rank,
            .traits = static_cast<Traits>(traits | hands_full),
            .animation = animation};
}

}  // namespace gambol::interactions
