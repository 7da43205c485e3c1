// Objects that lie still, patrol and are thrown, and what is saved of them.
#include <algorithm>

#include "support.hpp"

namespace gambol::bench {
namespace {

using benchmark::State;

/// Half are within a character's reach.
std::vector<Object> strew_coins(Park& park, std::size_t count) {
    std::vector<Object> coins;
    while (coins.size() < count) {
        const Vec3 place = park.anywhere(coins.size() % 2 == 0 ? 0.5 : 5);
        coins.push_back(*park.world.add_object({.type = "coin", .position = place, .automatic = true}));
    }
    return coins;
}

/// One character, who has taken a tenth of the coins.
struct Hoard : Park {
    explicit Hoard(std::size_t count) {
        const std::vector<Object> coins = strew_coins(*this, count);
        fill(1, "modern");
        for (std::size_t index = 1; index < count; index += 10) require(world.remove_object(coins[index]));
    }
};

void make_a_world_of_objects(State& state) {
    time_each(state, [&] {
        Park park;
        strew_coins(park, size_of(state));
    });
}

/// Each goes round a circle of its own, at a walk, so some cross into other cells of the grid.
void move_an_object(State& state) {
    World world;
    std::vector<std::pair<Object, Vec3>> objects;
    std::uint32_t seed = 0;
    const double side = std::sqrt(static_cast<double>(size_of(state)));
    while (objects.size() < size_of(state)) {
        const Vec3 home{side * roll(seed), 0, side * roll(seed)};
        objects.emplace_back(*world.add_object({.type = "bounce_top", .position = home}), home);
    }
    Vec3 offset;
    double angle = 0;
    std::size_t next = 0;
    time_each(state, [&] {
        if (next == 0) offset = direction(++angle) * 3;
        require(world.move_object(objects[next].first, {objects[next].second + offset}));
        if (++next == objects.size()) next = 0;
    });
}

void add_and_remove_an_object(State& state) {
    Hoard hoard(size_of(state));
    time_each(state, [&] {
        require(hoard.world.remove_object(
            *hoard.world.add_object({.type = "coin", .position = hoard.anywhere(1)})));
    });
}

void add_and_remove_a_body_among_objects(State& state) {
    Hoard hoard(size_of(state));
    const Mesh crate = *Mesh::box({1, 1, 1});
    time_each(state, [&] {
        require(
            hoard.world.remove_body(*hoard.world.add_body({.mesh = crate, .position = hoard.anywhere(1)})));
    });
}

void read_every_object(State& state) {
    const Hoard hoard(size_of(state));
    std::vector<Object> objects;
    time_each(state, [&] {
        hoard.world.list_objects(objects);
        for (const Object object : objects) benchmark::DoNotOptimize(*hoard.world.report(object));
    });
}

/// Nothing clears their marks, so they stay however long it runs.
void step_100_among_objects(State& state) {
    Park park;
    for (std::size_t count = 0; count < size_of(state); ++count)
        *park.world.add_object({.type = "coin", .position = park.anywhere(0.5)});
    park.fill(100, "modern");
    time_each(state, [&] { park.play(); });
}

/// As in a level file, each is carried by a platform that has no faces.
void step_100_among_patrols(State& state) {
    Park park;
    for (std::size_t count = 0; count < size_of(state); ++count) {
        const Body carrier = *park.world.add_body(
            {.position = park.anywhere(0.5), .platform = {.travel = {6, 0, 3}, .period = 6}});
        *park.world.add_object({.type = "coin", .carrier = carrier});
    }
    park.fill(100, "modern");
    time_each(state, [&] { park.play(); });
}

/// Each character picks up a crate that is put before it, and throws it.
void throw_objects_for_120_ticks(State& state) {
    World world;
    *world.add_body({.mesh = *Mesh::box({4000, 1, 100}), .position = {0, -0.5, 0}});
    std::vector<std::pair<Character, Object>> throwers;
    for (Vec3 place; throwers.size() < size_of(state); place.x += 4) {
        throwers.emplace_back(*world.add_character({.moveset = *preset("modern"), .position = place}),
                              *world.add_object({.type = "grabbable", .automatic = true}));
    }
    time_each(state, [&] {
        std::ptrdiff_t thrown = 0;
        for (int tick = 0; tick < 120; ++tick) {
            for (const auto& [character, crate] : throwers) {
                if (tick == 0) {
                    require(world.move_object(crate, {world.motion(character)->position + unit_z * 0.8}));
                    require(world.clear_mark(crate));
                }
                require(world.set_input(character, {.action = tick == 0 || tick == 40}));
            }
            world.step();
            thrown += std::ranges::count(world.events(), events::released, &Event::name);
        }
        if (thrown != std::ssize(throwers)) abort_with({"not every crate was thrown"});
    });
}

void save_and_restore_with_a_tenth_taken(State& state) {
    Hoard hoard(size_of(state));
    Snapshot snapshot;
    time_each(state, [&] {
        hoard.world.save(snapshot);
        require(hoard.world.restore(snapshot));
    });
}

void get_and_set_progress_with_a_tenth_taken(State& state) {
    Hoard hoard(size_of(state));
    const Character hero = hoard.characters.front();
    time_each(state, [&] { *hoard.world.set_progress(hero, *hoard.world.progress(hero)); });
}

BENCHMARK(make_a_world_of_objects)->ArgName("objects")->Apply(usual_and_tenfold<10'000>);
BENCHMARK(move_an_object)->ArgName("objects")->Apply(usual_and_tenfold<10'000>);
BENCHMARK(add_and_remove_an_object)->ArgName("objects")->Apply(usual_and_tenfold<10'000>);
BENCHMARK(add_and_remove_a_body_among_objects)->ArgName("objects")->Apply(usual_and_tenfold<10'000>);
BENCHMARK(read_every_object)->ArgName("objects")->Apply(usual_and_tenfold<10'000>);
BENCHMARK(step_100_among_objects)->ArgName("objects")->Apply(usual_and_tenfold<10'000>);
BENCHMARK(step_100_among_patrols)->ArgName("patrols")->Apply(usual_and_tenfold<100>);
BENCHMARK(throw_objects_for_120_ticks)->ArgName("throwers")->Apply(usual_and_tenfold<10>);
BENCHMARK(save_and_restore_with_a_tenth_taken)->ArgName("objects")->Apply(usual_and_tenfold<10'000>);
BENCHMARK(get_and_set_progress_with_a_tenth_taken)->ArgName("objects")->Apply(usual_and_tenfold<10'000>);

}  // namespace
}  // namespace gambol::bench
