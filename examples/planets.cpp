// A character jumps from one planet to the next, and a ball falls and sticks to the first.
#include <cstdio>
#include <gambol/gambol.hpp>

int main() {
    gambol::World world;
    const gambol::Mesh globe = *gambol::Mesh::sphere(5);
    const auto home = world.add_body({.mesh = globe, .planet = true});
    const auto moon = world.add_body({.mesh = globe, .position = {0, 16, 0}, .planet = true});
    const auto hero = world.add_character({.moveset = *gambol::preset("galaxy"), .position = {0, 5, 0}});
    if (!home || !moon || !hero) return 1;

    bool reached_the_moon = false;
    world.set_input(*hero, {.jump = true});
    for (int tick = 0; tick < 90; ++tick) {
        world.step();
        for (const gambol::Event& event : world.events()) {
            if (event.name == gambol::events::planet_changed) reached_the_moon = event.to.body() == *moon;
        }
    }

    const auto ring = world.add_field(
        {.shape = gambol::FieldShape::torus, .position = {40, 0, 0}, .range = 6, .priority = 1, .radius = 8});
    if (!ring) return 1;
    const gambol::Pull pull = *world.gravity_at({48, 3, 0});

    gambol::LooseBody ball{.position = {9, 0, 0}, .velocity = {0, 0, 4}};
    for (int frame = 0; frame < 300; ++frame) {
        if (*world.move_loose(ball, 1.0 / 60)) std::printf("a bounce on frame %d\n", frame);
    }
    return reached_the_moon && pull.planet.field() == *ring && ball.resting_on == *home ? 0 : 1;
}
