// What a game calls besides the tick, each at two sizes ten times apart, to show how its cost grows.
#include <benchmark/benchmark.h>

#include <cmath>
#include <vector>

#include "../roll.hpp"
#include "support.hpp"

namespace {

using namespace gambol;
using bench::hills, bench::require;

std::size_t size_of(const benchmark::State& state) { return static_cast<std::size_t>(state.range(0)); }

/// A world of boxes in rows, with their tops at height 0.
struct Town {
    World world{{.rate = 60}};
    Mesh block = *Mesh::box({4, 1, 4});
    std::vector<Body> bodies;

    explicit Town(std::size_t blocks, const Platform& platform = {}) {
        for (std::size_t index = 0; index < blocks; ++index) {
            bodies.push_back(
                *world.add_body({.mesh = block, .position = centre(index), .platform = platform}));
        }
    }

    static Vec3 centre(std::size_t index) {
        constexpr std::size_t row_length = 100;
        const std::size_t row = index / row_length;
        return {8 * static_cast<double>(index % row_length), -0.5, 8 * static_cast<double>(row)};
    }

    void add_riders() {
        const Moveset plain = *preset("plain");
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            *world.add_character({.moveset = plain, .position = centre(index) + Vec3{1, 0.5, 0}});
        }
        world.step();
    }
};

const Platform shuttle{.travel = {2, 1, 0}, .period = 4, .spin = 30};

/// Casts 10 m long, slanting down on to random places within `area`.
void time_casts(benchmark::State& state, const World& world, Vec3 area, double radius) {
    std::uint32_t seed = 0;
    while (state.KeepRunning()) {
        const Vec3 from{area.x * bench::roll(seed), 4, area.z * bench::roll(seed)};
        benchmark::DoNotOptimize(*world.cast({.from = from, .to = from + Vec3{6, -8, 0}, .radius = radius}));
    }
}

void cast_at_triangles(benchmark::State& state, double radius) {
    World world;
    const Mesh ground = hills(size_of(state));
    *world.add_body({.mesh = ground});
    time_casts(state, world, ground.bounds().high, radius);
}

void ray_among_bodies(benchmark::State& state) {
    time_casts(state, Town(size_of(state)).world, Town::centre(size_of(state) - 1), 0);
}

void add_and_remove_among_bodies(benchmark::State& state) {
    Town town(size_of(state));
    for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
        const Vec3 place = Town::centre(turn % size_of(state)) + unit_y;
        require(town.world.remove_body(*town.world.add_body({.mesh = town.block, .position = place})));
    }
}

void move_one_and_step_among_bodies(benchmark::State& state) {
    Town town(size_of(state));
    for (double angle = 0; state.KeepRunning(); ++angle) {
        require(town.world.move_body(town.bodies.front(), {.position = direction(angle) * 20}));
        town.world.step();
    }
}

void step_riders_on_platforms(benchmark::State& state) {
    Town town(size_of(state), shuttle);
    town.add_riders();
    while (state.KeepRunning()) town.world.step();
}

void save_and_restore_riders(benchmark::State& state) {
    Town town(size_of(state), shuttle);
    town.add_riders();
    Snapshot snapshot;
    while (state.KeepRunning()) {
        town.world.save(snapshot);
        require(town.world.restore(snapshot));
    }
}

/// Each goes round a circle of its own, at a walk, so some cross into other cells of the grid.
void move_object_among(benchmark::State& state) {
    World world;
    std::vector<std::pair<Object, Vec3>> objects;
    std::uint32_t seed = 0;
    const double side = std::sqrt(static_cast<double>(size_of(state)));
    while (objects.size() < size_of(state)) {
        const Vec3 home{side * bench::roll(seed), 0, side * bench::roll(seed)};
        objects.emplace_back(*world.add_object({.type = "bounce_top", .position = home}), home);
    }
    Vec3 offset;
    double angle = 0;
    for (std::size_t next = 0; state.KeepRunning(); next = next + 1 < objects.size() ? next + 1 : 0) {
        if (next == 0) offset = direction(++angle) * 3;
        require(world.move_object(objects[next].first, {objects[next].second + offset}));
    }
}

void predict_ticks(benchmark::State& state) {
    World world;
    *world.add_body({.mesh = hills(100'000)});
    const Character hero = *world.add_character({.moveset = *preset("modern"), .position = {10, 2, 10}});
    require(world.set_input(hero, {.move = {0.6, 0.8}}));
    std::vector<Motion> path(size_of(state));
    while (state.KeepRunning()) require(world.predict(hero, path));
}

/// A hundred characters that run and jump on the first ten of this many small worlds, which stand in a cube.
void step_among(benchmark::State& state, bool fields) {
    constexpr std::size_t row = 10, characters = 100;
    const auto centre = [](std::size_t index) {
        const std::array place{index % row, index / row % row, index / row / row};
        return Vec3{static_cast<double>(place[0]), static_cast<double>(place[1]),
                    static_cast<double>(place[2])} *
               40;
    };
    World world;
    const Mesh globe = *Mesh::sphere(5);
    for (std::size_t index = 0; index < size_of(state); ++index) {
        *world.add_body({.mesh = globe, .position = centre(index), .planet = !fields});
        if (fields) *world.add_field({.position = centre(index), .range = 12, .offset = 5});
    }
    std::vector<Character> crowd;
    while (crowd.size() < characters)
        crowd.push_back(*world.add_character(
            {.moveset = *preset("galaxy"), .position = centre(crowd.size() % row) + unit_y * 5}));
    for (std::size_t tick = 0; state.KeepRunning(); ++tick) {
        for (std::size_t index = 0; index < characters; ++index) {
            const Vec3 way = direction(static_cast<double>(index * 37));
            require(
                world.set_input(crowd[index], {.move = {way.x, way.z}, .jump = (tick + index) % 120 < 10}));
        }
        world.step();
    }
}

}  // namespace

BENCHMARK_CAPTURE(step_among, fields, true)->Arg(10)->Arg(1000);
BENCHMARK_CAPTURE(step_among, planets, false)->Arg(10)->Arg(1000);
BENCHMARK_CAPTURE(cast_at_triangles, ray, 0)->Arg(100'000)->Arg(1'000'000);
BENCHMARK_CAPTURE(cast_at_triangles, sphere, 0.3)->Arg(100'000)->Arg(1'000'000);
BENCHMARK(ray_among_bodies)->Arg(10'000)->Arg(100'000);
BENCHMARK(add_and_remove_among_bodies)->Arg(10'000)->Arg(100'000);
BENCHMARK(move_one_and_step_among_bodies)->Arg(10'000)->Arg(100'000);
BENCHMARK(step_riders_on_platforms)->Arg(100)->Arg(1000);
BENCHMARK(save_and_restore_riders)->Arg(100)->Arg(1000);
BENCHMARK(move_object_among)->Arg(10'000)->Arg(100'000);
BENCHMARK(predict_ticks)->Arg(60)->Arg(600);
