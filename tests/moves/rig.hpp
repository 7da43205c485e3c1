// One character in a small scene, stepped a tick at a time.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <gambol/gambol.hpp>
#include <numbers>

#include "support/matchers.hpp"

namespace gambol {

MATCHER_P2(Near, expected, tolerance, "") {
    const Vec3 miss = arg - expected;
    return std::abs(miss.x) <= tolerance && std::abs(miss.y) <= tolerance && std::abs(miss.z) <= tolerance;
}

inline constexpr double degree = std::numbers::pi / 180;
inline constexpr Input forward{.move = {0, 1}}, jumping{.jump = true},
    forward_jumping{.move = {0, 1}, .jump = true};

/// A stick as a host would compute it, rounding and all.
inline Vec2 stick_at(double facing) { return {std::sin(facing * degree), std::cos(facing * degree)}; }

inline void require(const Status& status) {
    if (!status) abort_with(status.error());
}

using Settings = std::vector<std::pair<std::string_view, double>>;

inline Moveset tuned(Moveset moveset, const Settings& settings) {
    for (const auto& [property, value] : settings) require(moveset.set(property, value));
    return moveset;
}
inline Moveset modern(const Settings& settings = {}) { return tuned(*preset("modern"), settings); }
inline Moveset plain(const Settings& settings = {}) { return tuned(*preset("plain"), settings); }

inline Moveset with(Moveset moveset, const Module& module) {
    require(moveset.add(module));
    return moveset;
}
inline Moveset without(Moveset moveset, std::string_view module) {
    require(moveset.remove(module));
    return moveset;
}
inline Moveset swapped(const Moveset& moveset, std::string_view out, std::string_view in) {
    return with(without(moveset, out), *find_module(in));
}

inline BodySettings block(Vec3 low, Vec3 high) {
    return {.mesh = *Mesh::box(high - low), .position = (low + high) / 2};
}
inline BodySettings level_floor() { return block({-200, -1, -200}, {200, 0, 200}); }

/// A plane through the origin that rises toward +Z.
inline BodySettings slope(double degrees) {
    const Quat tilt = rotation_about(unit_x, -degrees);
    return {.mesh = *Mesh::box({400, 1, 400}), .position = rotate(tilt, {0, -0.5, 0}), .rotation = tilt};
}

/// A broad block with its face across +Z.
inline BodySettings wall_at(double z, double height) { return block({-50, 0, z}, {50, height, z + 50}); }

/// What a state's demonstration is played in.
inline std::vector<BodySettings> scene_for(const StateSettings& state) {
    std::vector<BodySettings> bodies{slope(state.demonstration_slope)};
    if (state.demonstration_wall > 0) bodies.push_back(wall_at(3, state.demonstration_wall));
    return bodies;
}

class MoveRig {
public:
    explicit MoveRig(const CharacterSettings& character,
                     const std::vector<BodySettings>& bodies = {level_floor()}, double rate = 60)
        : world({.rate = rate}) {
        for (const BodySettings& body : bodies) static_cast<void>(*world.add_body(body));
        hero = *world.add_character(character);
    }

    /// Holds an input for some ticks, and reports on the last.
    Report run(int ticks, const Input& input = {}) {
        require(world.set_input(hero, input));
        for (int tick = 0; tick < ticks; ++tick) {
            world.step();
            const Report report = now();
            peak = std::max(peak, report.position.y);
            if (states.empty() || states.back() != report.state) states.emplace_back(report.state);
            events.insert(events.end(), world.events().begin(), world.events().end());
        }
        return now();
    }

    /// Holds an input until a tick ends with `done` true, and says how many ticks that took.
    template <class Done>
    int run_until(const Done& done, const Input& input = {}) {
        constexpr int most_ticks = 20'000;
        for (int ticks = 1; ticks <= most_ticks; ++ticks) {
            if (done(run(1, input))) return ticks;
        }
        ADD_FAILURE() << "it never happened";
        return most_ticks;
    }
    int land(const Input& input = {}) {
        return run_until([](const Report& report) { return report.grounded; }, input);
    }

    Report now() const { return *world.report(hero); }
    std::ptrdiff_t count(std::string_view event) const {
        return std::ranges::count(events, event, &Event::name);
    }

    World world;
    Character hero;
    double peak = -largest_coordinate;  ///< The highest that the feet have been.
    std::vector<std::string> states;    ///< Each state that a tick ended in, without repeats in a row.
    std::vector<Event> events;
};

}  // namespace gambol
