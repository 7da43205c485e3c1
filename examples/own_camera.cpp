// Keys and a mouse drive a character under a camera that is the game's own.
#include <cstdio>
#include <gambol/gambol.hpp>

int main() {
    gambol::World world;
    const gambol::Moveset moveset = *gambol::preset("modern");
    const auto floor = world.add_body({.mesh = *gambol::Mesh::box({60, 1, 60}), .position = {0, -0.5, 0}});
    const auto hero = world.add_character({.moveset = moveset});
    if (!floor || !hero) return 1;

    gambol::Controls controls(moveset);
    double heading = 0;  // The game's camera.
    int steps = 0;
    for (int frame = 0; frame < 288; ++frame) {
        const double seconds = 1.0 / 144;

        // A real game calls these from its window's events.
        if (frame == 0) controls.set_key(gambol::MoveKey::forward, true);
        if (frame == 144) controls.move_mouse({750, 0});
        if (frame == 200) {
            controls.set_button(gambol::jump_button, true);
            controls.set_button(gambol::jump_button, false);
        }

        gambol::View view;
        view.forward = gambol::direction(heading);
        const gambol::Input input = controls.next(view, world.report(*hero)->frame, seconds);
        heading -= input.turn.x;
        if (!world.set_input(*hero, input) || !world.advance(seconds)) return 1;

        for (const gambol::Event& event : world.events()) steps += event.name == gambol::events::step ? 1 : 0;
    }

    const gambol::AnimationState shown = *world.animation(*hero);
    const double facing = world.motion(*hero)->facing;
    std::printf("%d steps, facing %.0f degrees at %.1f m/s\n", steps, facing, shown.ground_speed);
    return steps > 0 && facing > 269 && facing < 271 ? 0 : 1;
}
