// A crowd runs on oneTBB's threads, and ends just where it does on one.
#include <tbb/parallel_for.h>

#include <gambol/gambol.hpp>

namespace {

std::uint64_t hash_of_a_race(gambol::World& world) {
    *world.add_body({.mesh = *gambol::Mesh::box({100, 1, 100}), .position = {0, -0.5, 0}});
    const gambol::Moveset moveset = *gambol::preset("modern");
    for (int runner = 0; runner < 500; ++runner) {
        const gambol::Vec3 way = gambol::direction(runner);
        world.set_input(*world.add_character({.moveset = moveset}), {.move = {way.x, way.z}});
    }
    while (world.tick() < 60) world.step();
    return world.hash();
}

}  // namespace

int main() {
    gambol::World world({.parallel_for = [](std::size_t count, const auto& task) {
        tbb::parallel_for(std::size_t{0}, count, task);
    }});
    gambol::World on_one_thread;
    return hash_of_a_race(world) == hash_of_a_race(on_one_thread) ? 0 : 1;
}
