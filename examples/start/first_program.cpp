// A character runs across a floor and jumps onto a ledge.
#include <cstdio>
#include <gambol/gambol.hpp>

int main() {
    gambol::World world;
    const auto floor = world.add_body({.mesh = *gambol::Mesh::box({60, 1, 60}), .position = {0, -0.5, 0}});
    const auto ledge = world.add_body({.mesh = *gambol::Mesh::box({10, 1, 20}), .position = {0, 0.5, 20}});
    const auto hero = world.add_character({.moveset = *gambol::preset("modern")});
    if (!floor || !ledge || !hero) return 1;

    for (int frame = 0; frame < 288; ++frame) {  // Two seconds of a game that draws 144 frames a second.
        world.set_input(*hero, {.move = {0, 1}, .jump = frame >= 100});
        if (!world.advance(1.0 / 144)) return 1;
        for (const gambol::Event& event : world.events()) {
            std::printf("%.*s at z = %.2f\n", static_cast<int>(event.name.size()), event.name.data(),
                        event.position.z);
        }
    }

    const gambol::Vec3 feet = world.pose(*hero)->position;  // Where to draw.
    std::printf("the feet are at (%.2f, %.2f, %.2f)\n", feet.x, feet.y, feet.z);
    return feet.y > 0.99 && feet.y < 1.01 ? 0 : 1;
}
