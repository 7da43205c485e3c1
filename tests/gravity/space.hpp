// A character among planets and fields, with every tick kept.
#pragma once

#include <vector>

#include "gambol/gambol.hpp"
#include "hazards/rig/stage.hpp"
#include "support/matchers.hpp"

namespace gambol::hazards {

inline Input toward(double course, bool jump = false) {
    return {.move = {sine(course), cosine(course)}, .jump = jump};
}

/// A preset that walks on planets.
inline Moveset walker(std::string_view name = "galaxy",
                      std::initializer_list<std::pair<std::string_view, std::string_view>> changes = {}) {
    Moveset moveset = *preset(name);
    EXPECT_TRUE(moveset.add(*find_module("surface_gravity")));
    for (const auto& [property, value] : changes)
        EXPECT_EQ(refusal(moveset.set(property, value)), "accepted");
    return moveset;
}

struct Space {
    Body add_planet(const Mesh& mesh, Vec3 position = {}, const Platform& platform = {}) {
        return *world.add_body({.mesh = mesh, .position = position, .platform = platform, .planet = true});
    }
    void enter(const CharacterSettings& settings) {
        hero = *world.add_character(settings);
        path = {*world.report(hero)};
    }
    void run(int ticks, const Input& input = {}) {
        EXPECT_TRUE(world.set_input(hero, input));
        for (int tick = 0; tick < ticks; ++tick) {
            world.step();
            path.push_back(*world.report(hero));
            for (const Event& event : world.events()) {
                if (event.name == events::planet_changed) changes.push_back(event);
            }
        }
    }
    /// Holds the input until the character stands, for at most this long. True if it does.
    bool land(int ticks, const Input& input = {}) {
        for (run(1, input); !now().grounded && --ticks > 0;) run(1, input);
        return now().grounded;
    }

    const Report& now() const { return path.back(); }
    /// The most that up has turned in a tick, from this one on.
    double fastest_turn(std::size_t first = 0) const {
        double most = 0;
        for (std::size_t tick = first + 1; tick < path.size(); ++tick)
            most = std::max(most, angle_between(path[tick - 1].up, path[tick].up));
        return most;
    }

    World world;
    Character hero{};
    std::vector<Report> path{};
    std::vector<Event> changes{};
};

}  // namespace gambol::hazards
