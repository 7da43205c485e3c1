// A camera follows a character, turns side-on in a corridor, shows a cutscene, and then follows a cart.
#include <cstdio>
#include <gambol/gambol.hpp>

int main() {
    gambol::World world;
    const gambol::Moveset moveset = *gambol::preset("modern");
    if (!world.add_body({.mesh = *gambol::Mesh::box({200, 1, 200}), .position = {0, -0.5, 0}})) return 1;
    const gambol::Character hero = *world.add_character({.moveset = moveset});
    const gambol::Camera camera = *world.add_camera(hero);
    gambol::Controls controls(moveset);

    const auto corridor = world.add_camera_volume(
        {.size = {10, 8, 40}, .position = {0, 4, 30}, .changes = {{"rig", "side_on"}, {"heading", "90"}}});
    if (!corridor) return 1;

    const double seconds = 1.0 / 144;
    controls.set_stick({0, 1});
    for (int frame = 0; frame < 360; ++frame) {
        world.set_input(hero, controls.next(*world.view(camera), world.report(hero)->frame, seconds));
        if (!world.advance(seconds)) return 1;
    }
    const gambol::View side = *world.view(camera);
    std::printf("looking along %.0f degrees\n", heading(side.forward));

    world.direct(camera, gambol::Shot{.position = {0, 20, 0}, .forward = {0, -1, 1}}, 2);
    for (int tick = 0; tick < 120; ++tick) world.step();
    const gambol::View crane = *world.view(camera);
    world.direct(camera, std::nullopt, 1);

    for (int frame = 0; frame < 360; ++frame) {
        const gambol::Vec3 cart{40, 0, 5 * frame * seconds};
        world.follow(camera, {.position = cart, .velocity = {0, 0, 5}, .height = 2});
        if (!world.advance(seconds)) return 1;
    }
    const gambol::View chase = *world.view(camera);
    return side.rig == gambol::Rig::side_on && crane.position.y == 20 && chase.pivot.x == 40 ? 0 : 1;
}
