// What `gambol explore --to` does, for a moveset with a module of the game's own: a test for the game's CI.
#include <cstdio>
#include <gambol/explore.hpp>

#include "second_jump.hpp"

int main() {
    const gambol::Level level = *gambol::load_level("island.glb");
    const gambol::Vec3 prize = (*gambol::find_node(level, "Prize"))->pose.position;
    const gambol::Exploration found =
        *gambol::explore(level, *load_hero(), {.to = prize, .ticks = 1'000'000});

    const bool arrived = found.ending == gambol::Exploration::Ending::arrived;
    std::puts(arrived ? "the prize can be reached" : "no way to the prize was found");
    return arrived ? 0 : 1;
}
