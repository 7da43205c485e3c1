// A base for the family's modules, whose hooks take a Hero.
#pragma once

#include "gambol/animation.hpp"
#include "moves/common/moves.hpp"
#include "moves/sm64/hero.hpp"
#include "moves/sm64/moves.hpp"

namespace gambol::sm64 {

/// The family's states reach each other by their exits. Priorities are only for mixing with other families.
namespace rank {
/// What it takes to interrupt one.
inline constexpr int on_ground = priority::ground, in_air = priority::jump, helpless = 100, in_water = 150;
/// What one starts at, from a state of another family.
inline constexpr int turn = 15, slide = 16, crouch = 21, crouch_slide = 22, punch = 23;
inline constexpr int jump = 40, later_jump = 42, side_flip = 43, backflip = 44, long_jump = 45,
                     wall_kick = 50;
inline constexpr int pound = 52, dive = 54, kick = 55;
inline constexpr int plunge = priority::swim, lava = 230;
}  // namespace rank

/// A stretch of a demonstration, in the game's ticks.
inline Cue cue(double ticks, std::vector<std::string> buttons = {}, Vec2 move = {}) {
    return {ticks / rate, move, std::move(buttons)};
}
/// With the stick ahead.
inline Cue running(double ticks, std::vector<std::string> buttons = {}) {
    return cue(ticks, std::move(buttons), {0, 1});
}

/// Builds a state's settings.
class Settings : public StateSettings {
public:
    Settings(std::string state, Animation look, Traits kind = 0)
        : StateSettings{.name = std::move(state), .traits = kind, .animation = look} {
        running_priority = priority = (kind & airborne) != 0 ? rank::in_air : rank::on_ground;
    }

    Settings& guarded(int rank) {
        running_priority = priority = rank;
        return *this;
    }
    /// How it starts from a state of another family.
    Settings& starts(int rank, std::string button = {}) {
        priority = rank;
        trigger = std::move(button);
        return *this;
    }
    Settings& shown(std::vector<Cue> cues) {
        demonstration = std::move(cues);
        return *this;
    }
    Settings& at_wall(double metres) {
        demonstration_wall = metres;
        return *this;
    }
    Settings& on_slope(double degrees) {
        demonstration_slope = degrees;
        return *this;
    }
};

/// The entry of a flight that goes on at the velocity that it finds.
inline void just_take_off(Hero& hero) { hero.take_off(); }

/// How far a flight is on its way back to the height from which it was launched at this speed.
inline double arc_progress(const AnimationState& state, double launch) {
    return (1 - state.vertical_speed / (launch * unit * rate * state.scale)) / 2;
}

template <class Self>
struct Move {
    Needed<Basics> basics;

    /// What the hook of a state is declared as. `Hook` takes a Hero, and may be static.
    template <auto Hook>
    void with_hero(Actor& actor) const {
        Hero hero(actor, *basics);
        detail::invoke<Hook, Self>(static_cast<const Self*>(this), hero);
    }

    /// Within the family, states are reached by exits alone. `Ready` takes an Actor.
    template <auto Ready>
    Answer from_outside(const Actor& actor) const {
        return !actor.in_family() && detail::invoke<Ready, Self>(static_cast<const Self*>(this), actor)
                   ? Answer::yes
                   : Answer::no;
    }

    static void join_family(Declaration<Self>& module) {
        module.family("sm64");
        module.works_with(facing_by_states);
        module.template need<Basics>(&Move::basics, basics_module());
    }

    /// `Enter` and `Ready` may be left out.
    template <auto Run, auto Enter = nullptr, auto Ready = nullptr>
    static auto add_state(Declaration<Self>& module, const StateSettings& settings) {
        auto hooks = module.template state<&Move::with_hero<Run>>(settings);
        if constexpr (!std::is_null_pointer_v<decltype(Enter)>)
            hooks.template enter<&Move::with_hero<Enter>>();
        if constexpr (!std::is_null_pointer_v<decltype(Ready)>)
            hooks.template can_start<&Move::from_outside<Ready>>();
        return hooks;
    }

    /// For a state whose clip lasts as long as a property says.
    template <double Self::*Ticks>
    double lasting(const AnimationState& state) const {
        return state.seconds * rate / static_cast<const Self*>(this)->*Ticks;
    }
};

}  // namespace gambol::sm64
