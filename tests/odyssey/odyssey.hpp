// The odyssey character in a small scene, measured in the game's own units.
#pragma once

#include "moves/rig.hpp"

namespace gambol {

/// The game's centimetre in metres, and its centimetre a tick in m/s.
inline constexpr double cm = 0.01268, pace = 0.7608;
inline constexpr double body_radius = 0.7;

inline constexpr Input crouching{.crouch = true}, acting{.action = true}, backward{.move = {0, -1}},
    crouch_jumping{.jump = true, .crouch = true}, crouch_acting{.crouch = true, .action = true};

inline Moveset odyssey(const Settings& settings = {}) { return tuned(*preset("odyssey"), settings); }

struct Flight {
    double apex = 0;  ///< In the game's centimetres.
    int ticks = 0;
};

MATCHER_P2(Flies, apex, ticks, "") {
    *result_listener << "apex " << arg.apex << ", " << arg.ticks << " ticks";
    return std::abs(arg.apex - apex) < 0.06 && arg.ticks == ticks;
}

class Player : public MoveRig {
public:
    explicit Player(const std::vector<BodySettings>& bodies = {level_floor()}, Vec3 position = {},
                    Vec3 velocity = {})
        : MoveRig({.moveset = odyssey(), .position = position, .velocity = velocity}, bodies) {}
    Player(const CharacterSettings& character, const std::vector<BodySettings>& bodies, double rate = 60)
        : MoveRig(character, bodies, rate) {}

    /// In the game's centimetres a tick.
    double speed() const { return length(horizontal(now().velocity)) / pace; }
    Vec3 velocity() const { return now().velocity / pace; }

    void touch(std::string_view what) { require(world.report_touch(hero, what)); }

    int until(std::string_view state, const Input& input = {}) {
        return run_until([&](const Report& report) { return report.state == state; }, input);
    }

    /// Holds an input from the launch until the feet are back at its height.
    Flight fly(const Input& input) {
        constexpr double rounding = 1e-6;
        const double start = peak = now().position.y;
        const int ticks =
            run_until([&](const Report& report) { return report.position.y <= start + rounding; }, input);
        return {(peak - start) / cm, ticks};
    }

    /// One circle of the stick, in this many ticks after the first.
    void circle(int ticks, double sense = 1) {
        for (int tick = 0; tick <= ticks; ++tick) run(1, {.move = stick_at(sense * 360 * tick / ticks)});
    }

    /// Ends on the tick of the impact.
    void pound() {
        run(15, jumping);
        run(1, crouching);
        land();
    }
};

inline Player running(const std::vector<BodySettings>& bodies = {level_floor()}) {
    Player player(bodies);
    player.run(45, forward);
    return player;
}

}  // namespace gambol
