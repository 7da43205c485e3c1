// A character in Jolt's own world walks into a light crate, and shoves it up against a heavy one.
#include <gambol/gambol.hpp>
#include <gambol/jolt.hpp>

#include <Jolt/Physics/Collision/Shape/BoxShape.h>

#include <iostream>

#include "physics.hpp"

int main() {
    start_jolt();
    Physics physics;
    physics.add(new JPH::BoxShape({20, 0.5F, 20}), {0, -0.5F, 0});
    const JPH::BodyID light = physics.add(new JPH::BoxShape({0.5F, 0.5F, 0.5F}), {0, 0.5F, 2}, 30);
    const JPH::BodyID heavy = physics.add(new JPH::BoxShape({2, 1, 1}), {0, 1, 7}, 2000);

    gambol::JoltWorld jolt(physics.system);
    gambol::World world({.host = &jolt});
    const gambol::Character hero = *world.add_character({.moveset = *gambol::preset("modern")});

    world.set_input(hero, {.move = {0, 1}});
    while (world.tick() < 240) {
        *world.advance(1.0 / 60, {.before = [&] { physics.step(1 / world.rate()); }});
    }
    const float light_at = physics.bodies().GetPosition(light).GetZ();
    const float heavy_at = physics.bodies().GetPosition(heavy).GetZ();
    std::cout << "the light crate went from 2 to " << light_at << ", the heavy one from 7 to " << heavy_at
              << '\n';
    return light_at > 5.4F && heavy_at < 7.1F ? 0 : 1;
}
