// Bodies, platforms, zones, fields and camera volumes.
#include "support.hpp"

namespace gambol::bench {
namespace {

using benchmark::State;

const Platform shuttle{.travel = {2, 1, 0}, .period = 4, .spin = 30};

/// A world of boxes in rows, with their tops at height 0.
struct Town {
    World world{{.rate = 60}};
    Mesh block = *Mesh::box({4, 1, 4});
    std::vector<Body> bodies;
    std::vector<Character> riders;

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

    void add_riders(std::size_t count) {
        while (riders.size() < count) {
            riders.push_back(*world.add_character(
                {.moveset = *preset("plain"), .position = centre(riders.size()) + Vec3{1, 0.5, 0}}));
        }
        world.step();
    }
};

/// Casts 10 m long, slanting down on to random places within `area`.
void time_casts(State& state, const World& world, Vec3 area, double radius) {
    std::uint32_t seed = 0;
    time_each(state, [&] {
        const Vec3 from{area.x * roll(seed), 4, area.z * roll(seed)};
        benchmark::DoNotOptimize(*world.cast({.from = from, .to = from + Vec3{6, -8, 0}, .radius = radius}));
    });
}

void cast_at_a_mesh(State& state, double radius) {
    World world;
    const Mesh ground = hills(size_of(state));
    *world.add_body({.mesh = ground});
    time_casts(state, world, ground.bounds().high, radius);
}

void cast_a_ray_at_a_mesh(State& state) { cast_at_a_mesh(state, 0); }
void cast_a_sphere_at_a_mesh(State& state) { cast_at_a_mesh(state, 0.3); }

void cast_a_ray_among_bodies(State& state) {
    time_casts(state, Town(size_of(state)).world, Town::centre(size_of(state) - 1), 0);
}

void make_an_empty_world(State& state) {
    time_each(state, [] { benchmark::DoNotOptimize(World().tick()); });
}

void make_a_world_of_bodies(State& state) {
    time_each(state, [&] { benchmark::DoNotOptimize(Town(size_of(state)).bodies.size()); });
}

void add_and_remove_a_body(State& state) {
    Town town(size_of(state));
    std::size_t turn = 0;
    time_each(state, [&] {
        const Vec3 place = Town::centre(++turn % size_of(state)) + unit_y;
        require(town.world.remove_body(*town.world.add_body({.mesh = town.block, .position = place})));
    });
}

void move_one_body_and_step(State& state) {
    Town town(size_of(state));
    double angle = 0;
    time_each(state, [&] {
        require(town.world.move_body(town.bodies.front(), {.position = direction(++angle) * 20}));
        town.world.step();
    });
}

void shift_the_origin(State& state) {
    Town town(size_of(state));
    double way = 1;
    time_each(state, [&] { require(town.world.shift_origin(unit_x * (1000 * (way = -way)))); });
}

void step_platforms(State& state) {
    Town town(size_of(state), shuttle);
    time_each(state, [&] { town.world.step(); });
}

void step_platforms_with_riders(State& state) {
    Town town(size_of(state), shuttle);
    town.add_riders(size_of(state));
    time_each(state, [&] { town.world.step(); });
}

void predict_60_ticks_among_platforms(State& state) {
    Town town(size_of(state), shuttle);
    town.add_riders(1);
    std::vector<Motion> path(60);
    time_each(state, [&] { require(town.world.predict(town.riders.front(), path)); });
}

/// Each body and its field have been moved far from where they were added.
void save_and_restore_moved_bodies(State& state) {
    Town town(size_of(state));
    for (std::size_t index = 0; index < town.bodies.size(); ++index) {
        const Pose aloft{.position = Town::centre(index) + unit_y * 10};
        require(town.world.move_body(town.bodies[index], aloft));
        require(town.world.move_field(*town.world.add_field({.position = Town::centre(index), .range = 3}),
                                      aloft));
    }
    town.world.step();
    Snapshot snapshot;
    time_each(state, [&] {
        town.world.save(snapshot);
        require(town.world.restore(snapshot));
    });
}

/// Pools and ladders.
void step_100_among_zones(State& state) {
    Park park;
    for (std::size_t count = 0; count < size_of(state); ++count) {
        *park.world.add_zone({.kind = count % 2 == 0 ? ZoneKind::water : ZoneKind::ladder,
                              .position = park.anywhere(1),
                              .size = {2, 4, 2}});
    }
    park.fill(100, "modern");
    time_each(state, [&] { park.play(); });
}

void step_100_cameras_among_volumes(State& state) {
    Park park(100, "modern");
    for (std::size_t count = 0; count < size_of(state); ++count) {
        *park.world.add_camera_volume({.size = {6, 6, 6},
                                       .position = park.anywhere(1),
                                       .changes = {{"rig", count % 2 == 0 ? "side_on" : "fixed"}}});
    }
    for (const Character character : park.characters) *park.world.add_camera(character);
    time_each(state, [&] { park.play(); });
}

/// A hundred characters that run and jump on the first ten of this many small worlds, which stand in a cube.
void step_on_small_worlds(State& state, bool fields) {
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
    time_each(state, [&] {
        for (std::size_t index = 0; index < characters; ++index) {
            const Vec3 way = direction(static_cast<double>(index * 37));
            const bool jumps = (world.tick() + index) % 120 < 10;
            require(world.set_input(crowd[index], {.move = {way.x, way.z}, .jump = jumps}));
        }
        world.step();
    });
}

void step_100_among_fields(State& state) { step_on_small_worlds(state, true); }
void step_100_among_planets(State& state) { step_on_small_worlds(state, false); }

BENCHMARK(make_an_empty_world);
BENCHMARK(make_a_world_of_bodies)->ArgName("bodies")->Apply(usual_and_tenfold<1000>);
BENCHMARK(add_and_remove_a_body)->ArgName("bodies")->Apply(usual_and_tenfold<5000>);
BENCHMARK(move_one_body_and_step)->ArgName("bodies")->Apply(usual_and_tenfold<5000>);
BENCHMARK(shift_the_origin)->ArgName("bodies")->Apply(usual_and_tenfold<5000>);
BENCHMARK(cast_a_ray_among_bodies)->ArgName("bodies")->Apply(usual_and_tenfold<5000>);
BENCHMARK(cast_a_ray_at_a_mesh)->ArgName("triangles")->Apply(usual_and_tenfold<100'000>);
BENCHMARK(cast_a_sphere_at_a_mesh)->ArgName("triangles")->Apply(usual_and_tenfold<100'000>);
BENCHMARK(step_platforms)->ArgName("platforms")->Apply(usual_and_tenfold<100>);
BENCHMARK(step_platforms_with_riders)->ArgName("platforms")->Apply(usual_and_tenfold<100>);
BENCHMARK(predict_60_ticks_among_platforms)->ArgName("platforms")->Apply(usual_and_tenfold<100>);
BENCHMARK(save_and_restore_moved_bodies)->ArgName("bodies")->Apply(usual_and_tenfold<100>);
BENCHMARK(step_100_among_zones)->ArgName("zones")->Apply(usual_and_tenfold<100>);
BENCHMARK(step_100_cameras_among_volumes)->ArgName("volumes")->Apply(usual_and_tenfold<100>);
BENCHMARK(step_100_among_fields)->ArgName("fields")->Arg(10)->Arg(1000);
BENCHMARK(step_100_among_planets)->ArgName("planets")->Arg(10)->Arg(1000);

}  // namespace
}  // namespace gambol::bench
