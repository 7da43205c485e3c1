// A host with Z up and centimetres puts a character on a floor, and runs it along its own forward, +X.
#include <cmath>
#include <cstdio>
#include <gambol/conventions.hpp>
#include <gambol/gambol.hpp>

int main() {
    const std::array<float, 9> positions{-2000, -2000, 0, 4000, -2000, 0, -2000, 4000, 0};
    const std::array<std::uint32_t, 3> indices{0, 1, 2};
    gambol::World world;
    const gambol::Character hero = *world.add_character({.moveset = *gambol::preset("modern")});
    world.set_input(hero, {.move = {0, 1}});

    const gambol::Conversion in = *gambol::Conventions::unreal().inward(), out = in.reversed();

    const gambol::Mesh mesh = *in.mesh(positions, indices);
    *world.add_body(in(gambol::BodySettings{.mesh = mesh, .position = {0, 0, -50}}));
    world.teleport(hero, in.point({100, 0, 0}), in.facing(90));
    while (world.tick() < 60) world.step();
    const gambol::Report report = out(*world.report(hero));

    std::printf("at z = %.0f cm, going %.0f cm/s along X\n", report.position.z, report.velocity.x);
    return std::abs(report.position.z + 50) < 0.1 && std::abs(report.velocity.x - 1065) < 1 ? 0 : 1;
}
