// 2D ground from outlines: a character runs up a hill, under a one-way shelf.
#include <cmath>
#include <cstdio>
#include <gambol/gambol.hpp>

int main() {
    gambol::World world;
    const gambol::Outline hill{.points = {{0, 0}, {8, 0}, {8, 3}}, .closed = true};
    const gambol::Outline shelf{.points = {{2, 5}, {6, 5}}, .label = {.one_way = true}};
    *world.add_body({.mesh = *gambol::extrude(std::array{hill, shelf})});

    const auto hero = world.add_character({.moveset = *gambol::preset("modern"), .position = {1, 0.375, 0}});
    world.set_input(*hero, {.move = {1, 0}});
    while (world.tick() < 30) world.step();

    const gambol::Vec3 feet = world.motion(*hero)->position;
    std::printf("the feet are at (%.2f, %.2f)\n", feet.x, feet.y);
    return feet.x > 4 && std::abs(feet.y - feet.x * 3 / 8) < 0.001 ? 0 : 1;
}
