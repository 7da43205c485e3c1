// A cast keeps a camera out of a wall, and a prediction tells where a jump will land before it has.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <gambol/gambol.hpp>

int main() {
    gambol::World world;
    *world.add_body({.mesh = *gambol::Mesh::box({40, 1, 40}), .position = {0, -0.5, 0}});
    *world.add_body({.mesh = *gambol::Mesh::box({40, 8, 2}), .position = {0, 4, -4}});
    const gambol::Character hero = *world.add_character({.moveset = *gambol::preset("modern")});

    const gambol::Vec3 head{0, 1.5, 0};
    gambol::Vec3 camera{0, 1.5, -6};
    if (const auto hit = *world.cast({.from = head, .to = camera, .radius = 0.2}))
        camera = hit->point + hit->normal * 0.2;

    world.set_input(hero, {.move = {0, 1}, .jump = true});
    std::array<gambol::Motion, 90> path;
    if (!world.predict(hero, path)) return 1;  // The next 90 ticks, if the input holds.
    const auto landing = std::ranges::find(path, true, &gambol::Motion::grounded);
    if (landing == path.end()) return 1;
    std::printf("the camera stops at z = %.2f, and the jump lands at %.2f\n", camera.z, landing->position.z);

    world.step();
    while (!world.motion(hero)->grounded) world.step();
    return std::abs(camera.z + 2.8) < 0.001 && world.motion(hero)->position == landing->position ? 0 : 1;
}
