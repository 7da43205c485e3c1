// The sm64 character in a small scene, measured in the game's units: centimetres, and thirtieths of a second.
#pragma once

#include "moves/rig.hpp"

namespace gambol {

/// The game's unit in metres, and its unit a tick in m/s.
inline constexpr double cm = 0.01, pace = 0.3;
/// What floats and the motor's contacts may leave, in units.
inline constexpr double fine = 0.05;

inline constexpr Input crouching{.crouch = true}, acting{.action = true}, backward{.move = {0, -1}};

inline Moveset sm64(const Settings& settings = {}) { return tuned(*preset("sm64"), settings); }

/// A broad block with its face across +Z, in units.
inline BodySettings cliff(double z, double height) { return wall_at(z * cm, height * cm); }

inline BodySettings of(Surface surface, BodySettings body) {
    body.label.surface = surface;
    return body;
}

/// In units.
struct Start {
    std::string_view state{};
    Vec3 position{}, velocity{};
    double facing = 0;
    Powers powers = 0;
};

class Player : public MoveRig {
public:
    explicit Player(const Start& start = {}, const std::vector<BodySettings>& bodies = {level_floor()},
                    const Moveset& moveset = sm64())
        : MoveRig({.moveset = moveset,
                   .position = start.position * cm,
                   .facing = start.facing,
                   .velocity = start.velocity * pace,
                   .state = start.state,
                   .powers = start.powers},
                  bodies, moveset.scale().rate) {}

    Vec3 feet() const { return now().position / cm; }
    Vec3 velocity() const { return now().velocity / pace; }

    int until(std::string_view state, const Input& input = {}) {
        return run_until([&](const Report& report) { return report.state == state; }, input);
    }

    /// The wedges of health lost so far.
    double harm() const {
        double wedges = 0;
        for (const Event& event : events) wedges += event.name == events::hurt ? event.value : 0;
        return wedges;
    }
};

}  // namespace gambol
