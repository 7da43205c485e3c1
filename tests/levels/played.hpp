// A level in a world of its own.
#pragma once

#include "gambol/gambol.hpp"
#include "levels/files.hpp"

namespace gambol {

struct Played {
    explicit Played(Level given, double rate = 60)
        : world({.rate = rate}), level(std::move(given)), handles(*add_level(world, level)) {}

    void run(double seconds) {
        for (int tick = 0; tick < seconds * world.rate(); ++tick) world.step();
    }
    const LevelNode& node(std::string_view name) const { return **find_node(level, name); }
    Body body(std::string_view name) const {
        return handles.bodies.at(node(name).body.value_or(~std::size_t{0}));
    }
    /// Where a node has got to, with the body that carries it.
    Vec3 place(std::string_view name) const {
        const LevelBody& start = level.bodies.at(node(name).body.value_or(0));
        return to_world(*world.pose(body(name)),
                        to_local({start.position, start.rotation}, node(name).pose.position));
    }
    Vec3 pull(Vec3 point) const { return world.gravity_at(point, {.surfaces = false})->direction; }
    bool blocks(Vec3 from, Vec3 to) const { return world.cast({from, to})->has_value(); }

    World world;
    Level level;
    LevelHandles handles;
};

}  // namespace gambol
