// What the benchmarks of single features share. Each runs at a usual size and ten times that.
#pragma once

#include <benchmark/benchmark.h>

#include <cmath>
#include <vector>

#include "../meters.hpp"
#include "../require.hpp"
#include "../roll.hpp"
#include "gambol/gambol.hpp"

namespace gambol::bench {

/// For `BENCHMARK(...)->Apply`. ArgName then says what the size counts.
template <std::int64_t Usual>
void usual_and_tenfold(benchmark::internal::Benchmark* feature) {
    feature->Arg(Usual)->Arg(10 * Usual);
}

inline std::size_t size_of(const benchmark::State& state) { return static_cast<std::size_t>(state.range(0)); }

/// Times `work`, and counts what it allocates, once a first call has grown any buffers.
template <class Work>
void time_each(benchmark::State& state, const Work& work) {
    work();
    std::uint64_t count = 0;
    while (state.KeepRunning()) {
        const std::uint64_t before = allocations();
        work();
        count += allocations() - before;
    }
    state.counters["allocations"] = {static_cast<double>(count), benchmark::Counter::kAvgIterations};
}

/// Rolling ground of about this many triangles, a metre to a cell.
inline Mesh hills(std::size_t triangles) {
    const auto columns = static_cast<std::size_t>(std::sqrt(triangles / 2)) + 1;
    std::vector<float> heights;
    for (std::size_t j = 0; j < columns; ++j) {
        for (std::size_t i = 0; i < columns; ++i) {
            heights.push_back(static_cast<float>(sine(11.0 * static_cast<double>(i)) *
                                                 cosine(7.0 * static_cast<double>(j))));
        }
    }
    return *Mesh::from_heights({.heights = heights, .columns = columns});
}

/// Hills strewn with blocks, where characters turn and press every button at random.
class Park {
public:
    static constexpr double side = 220;

    Park() {
        static const Mesh ground = hills(100'000), block = *Mesh::box({3, 4, 5});
        *world.add_body({.mesh = ground});
        for (int count = 0; count < 300; ++count) {
            *world.add_body(
                {.mesh = block, .position = anywhere(0), .rotation = rotation_about(unit_y, count)});
        }
    }
    Park(std::size_t count, std::string_view preset_name) : Park() { fill(count, preset_name); }

    /// Adds characters, and lets them land and get going.
    void fill(std::size_t count, std::string_view preset_name) {
        for (CharacterSettings settings{.moveset = *preset(preset_name)}; characters.size() < count;) {
            settings.position = anywhere(above_all);
            characters.push_back(*world.add_character(settings));
        }
        for (int tick = 0; tick < 45; ++tick) play();
    }

    Vec3 anywhere(double height) { return {side * roll(seed_), height, side * roll(seed_)}; }

    /// Each character changes its mind twice a second, and is then brought back if it has fallen off.
    void steer() {
        constexpr std::size_t period = 30;
        for (std::size_t index = ticks_++ % period; index < characters.size(); index += period) {
            const Vec3 way = direction(360 * roll(seed_));
            require(world.set_input(characters[index], {.move = {way.x, way.z},
                                                        .jump = roll(seed_) < 0.3,
                                                        .crouch = roll(seed_) < 0.1,
                                                        .action = roll(seed_) < 0.1}));
            if (world.motion(characters[index])->position.y < -above_all)
                require(world.teleport(characters[index], anywhere(above_all)));
        }
    }

    void play() {
        steer();
        world.step();
    }

    World world;
    std::vector<Character> characters;

private:
    static constexpr double above_all = 2.5;

    std::uint32_t seed_ = 0;
    std::size_t ticks_ = 0;
};

}  // namespace gambol::bench
