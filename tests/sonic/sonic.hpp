// A Sonic character in a small scene, measured in the games' units: pixels, and sixtieths of a second.
#pragma once

#include <gambol/outline.hpp>

#include "moves/rig.hpp"

namespace gambol {

/// A pixel in metres, and a pixel a tick in m/s.
inline constexpr double px = 0.04, px_a_tick = 2.4;
/// What floats and the motor's contacts may leave, in pixels; and what rounding may, in pixels a tick.
inline constexpr double hair = 0.02, exact = 1e-6;

inline constexpr Input rightward{.move = {1, 0}}, leftward{.move = {-1, 0}}, downward{.crouch = true},
    upward{.action = true};
inline constexpr std::array games{"sonic1", "sonic2", "sonic3", "sonic-knuckles", "sonic-cd", "sonic-mania"};

inline Moveset game(std::string_view name, const Settings& settings = {}) {
    return tuned(*preset(name), settings);
}

inline BodySettings line_of(std::vector<Vec2> pixels, Layers layers = level_layer) {
    for (Vec2& point : pixels) point = {point.x * px, point.y * px};
    const Outline outline{.points = pixels};
    return {.mesh = *extrude({&outline, 1}, 40), .layers = layers};
}

inline BodySettings flat() { return line_of({{-20'000, 0}, {20'000, 0}}); }
/// Through the origin, rising to the right by this many 256ths of a turn.
inline BodySettings ramp(double steps) {
    const Vec2 end{2000 * std::cos(steps * 1.40625 * degree), 2000 * std::sin(steps * 1.40625 * degree)};
    return line_of({{-end.x, -end.y}, end});
}
inline BodySettings box_of(Vec2 low, Vec2 high) {
    return block(Vec3{low.x, low.y, -100} * px, Vec3{high.x, high.y, 100} * px);
}

/// From the bottom of a circle that stands on the origin, anticlockwise, in degrees.
inline std::vector<Vec2> curve(double radius, int from, int to) {
    std::vector<Vec2> points;
    for (int angle = from; angle <= to; angle += 5)
        points.push_back({radius * std::sin(angle * degree), radius - radius * std::cos(angle * degree)});
    return points;
}

/// In pixels.
struct Start {
    Vec3 position{}, velocity{};
    std::string_view state{};
    double facing = 90;
    Powers powers = 0;
};

class Hedgehog : public MoveRig {
public:
    explicit Hedgehog(const Moveset& moveset, const Start& start = {},
                      const std::vector<BodySettings>& bodies = {flat()}, double rate = 60)
        : MoveRig({.moveset = moveset,
                   .position = start.position * px,
                   .facing = start.facing,
                   .velocity = start.velocity * px_a_tick,
                   .state = start.state,
                   .powers = start.powers},
                  bodies, rate) {}

    Vec3 feet() const { return now().position / px; }
    Vec3 velocity() const { return now().velocity / px_a_tick; }
    Vitals vitals() const { return *world.vitals(hero); }

    Object add(const char* type, Vec3 pixels, ObjectSettings settings = {}) {
        settings.type = type;
        settings.position = pixels * px;
        settings.automatic = true;
        return *world.add_object(settings);
    }
    int until(std::string_view state, const Input& input = {}) {
        return run_until([&](const Report& report) { return report.state == state; }, input);
    }
    int until_event(std::string_view event, const Input& input = {}) {
        const std::ptrdiff_t before = count(event);
        return run_until([&](const Report&) { return count(event) > before; }, input);
    }
};

}  // namespace gambol
