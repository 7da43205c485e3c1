// The whole of a game's use of gambol: a level, a hero, a camera, and the loop.
#include <cstdio>
#include <gambol/level.hpp>

#include "second_jump.hpp"

namespace {

/// Stands in for an engine, and for a player who crosses to the island with a long jump and a second one.
struct Engine {
    int frames = 0;
    double frame_seconds = 1.0 / 144;
    gambol::Vec2 stick{0, 1};
    gambol::Vec3 feet, eye;

    bool is_running() const { return frames < 144 * 5; }
    bool holds_crouch() const { return feet.z > 18 && feet.z < 21; }
    bool holds_jump() const { return (feet.z > 19 && feet.z < 24) || (feet.z > 29 && feet.z < 33); }

    void draw(const gambol::Pose& hero, const gambol::View& view) {
        ++frames;
        feet = hero.position;
        eye = view.position;
    }
    void play_sound(std::string_view name) const {
        if (name != gambol::events::step) std::printf("%s at z = %.1f\n", std::string(name).c_str(), feet.z);
    }
};

}  // namespace

int main() {
    Engine engine;
    gambol::World world;
    const gambol::Moveset moveset = *load_hero();

    const gambol::Level level = *gambol::load_level("island.glb");
    *gambol::add_level(world, level);
    const gambol::Character hero = *world.add_character(
        {.moveset = moveset, .position = *gambol::find_spawn(level, moveset), .facing = level.facing});
    const gambol::Camera camera = *world.add_camera(hero);
    gambol::Controls controls(moveset);

    while (engine.is_running()) {
        const double seconds = engine.frame_seconds;
        controls.set_stick(engine.stick);
        controls.set_button(gambol::jump_button, engine.holds_jump());
        controls.set_button(gambol::crouch_button, engine.holds_crouch());
        world.set_input(hero, controls.next(*world.view(camera), world.report(hero)->frame, seconds));

        *world.advance(seconds);                              // Runs the fixed ticks that are due.
        engine.draw(*world.pose(hero), *world.view(camera));  // Interpolated between them.
        for (const gambol::Event& event : world.events()) engine.play_sound(event.name);
    }

    const bool on_the_island = engine.feet.z > 34 && world.report(hero)->grounded;
    return on_the_island && engine.eye.z < engine.feet.z ? 0 : 1;
}
