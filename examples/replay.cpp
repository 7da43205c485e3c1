// Goes back half a second and replays, first with the same input and then with another.
#include <cstdio>
#include <gambol/gambol.hpp>

int main() {
    gambol::World world;
    if (!world.add_body({.mesh = *gambol::Mesh::box({40, 1, 40}), .position = {0, -0.5, 0}})) return 1;
    const gambol::Character hero = *world.add_character({.moveset = *gambol::preset("modern")});
    const auto play = [&](const gambol::Input& input) {
        world.set_input(hero, input);
        for (int tick = 0; tick < 30; ++tick) world.step();
    };

    gambol::Snapshot start, end;
    world.save(start);
    play({.move = {0, 1}});
    world.save(end);
    const std::uint64_t hash = world.hash();

    if (!world.restore(start)) return 1;
    play({.move = {0, 1}});
    if (world.hash() != hash) return 1;  // The same input gives the same bits, on any machine.

    if (!world.restore(start)) return 1;
    play({.move = {0, 0.5}});
    const std::string field = *world.difference(end);
    std::puts(field.c_str());
    return field == "character 0: position" ? 0 : 1;
}
