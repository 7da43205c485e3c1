// A character takes a coin. Then it throws its cap, runs into it and bounces.
#include <cstdio>
#include <gambol/cap.hpp>
#include <gambol/gambol.hpp>

namespace {

int take_a_coin(gambol::World& world, gambol::Character hero) {
    *world.add_object({.type = "coin", .position = {0, 0, 3}});

    world.set_input(hero, {.move = {0, 1}});
    while (world.tick() < 60) {
        world.step();
        for (const gambol::Event& event : world.events()) {
            if (event.name == gambol::events::collected) world.remove_object(event.object);
        }
    }
    return world.vitals(hero)->coins;
}

bool bounce_off_the_cap(gambol::World& world, gambol::Character hero) {
    gambol::Cap cap;
    const gambol::Input input{.move = {0, 1}, .action = true};
    world.set_input(hero, input);
    for (int tick = 0; tick < 180; ++tick) {
        world.step();
        gambol::move_cap(cap, world, hero, input.action);
        if (cap.touched) world.report_touch(hero, "cap");

        if (world.report(hero)->state == "cap_bounce") return true;
    }
    return false;
}

}  // namespace

int main() {
    gambol::World world;
    *world.add_body({.mesh = *gambol::Mesh::box({100, 1, 100}), .position = {0, -0.5, 0}});
    const gambol::Character hero = *world.add_character({.moveset = *gambol::preset("odyssey")});

    const int coins = take_a_coin(world, hero);
    const bool bounced = bounce_off_the_cap(world, hero);
    std::printf("%d coin, and %s bounce\n", coins, bounced ? "a" : "no");
    return coins == 1 && bounced ? 0 : 1;
}
