// How long explore takes to stand on 95% of a generated world of 1.5 km by 1.5 km: hills, with ridges too
// steep to walk, and 3,000 blocks from a step to a house high.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <iostream>
#include <random>

#include "gambol/explore.hpp"

namespace {

using namespace gambol;

constexpr int side = 1500, spacing = 2, blocks = 3000;

double height_at(double x, double z) {
    const double ridge = 1 - std::abs(std::sin(0.011 * x + 2 * std::sin(0.007 * z)));
    return 25 * std::sin(0.009 * x) * std::cos(0.008 * z) + 3 * std::sin(0.06 * x) * std::sin(0.05 * z) +
           14 * std::pow(ridge, 12) * std::max(std::sin(0.02 * z), 0.0);
}

Level generated_world() {
    constexpr std::size_t columns = side / spacing + 1;
    std::vector<float> heights;
    heights.reserve(columns * columns);
    for (int z = 0; z <= side; z += spacing) {
        for (int x = 0; x <= side; x += spacing) heights.push_back(static_cast<float>(height_at(x, z)));
    }
    Level level;
    level.bodies.push_back({{.mesh = *Mesh::from_heights({heights, columns, spacing})}});
    std::minstd_rand random(1);
    const auto below = [&](unsigned limit) { return static_cast<double>(random() % limit); };
    for (int block = 0; block < blocks; ++block) {
        const double x = below(side), z = below(side);
        const Vec3 size{2 + below(10), 1 + below(12), 2 + below(10)};
        level.bodies.push_back({{.mesh = *Mesh::box(size),
                                 .position = {x, height_at(x, z), z},
                                 .rotation = rotation_about(unit_y, below(90))}});
    }
    return level;
}

/// Of the square metres whose topmost face is a floor at their middle, roofs out of reach included.
double share_covered(const Level& level, const Exploration& found, double slope_limit) {
    World world;
    *add_level(world, level);
    double walkable = 0, covered = 0;
    for (int x = 0; x < side; ++x) {
        for (int z = 0; z < side; ++z) {
            const std::optional<Hit> hit = *world.cast({{x + 0.5, 100, z + 0.5}, {x + 0.5, -100, z + 0.5}});
            if (!hit || hit->normal.y < cosine(slope_limit)) continue;
            const auto stood = [&](double rise) {
                return std::ranges::binary_search(found.cells, cell_at(hit->point + unit_y * rise));
            };
            ++walkable;
            covered += stood(0) || stood(-0.5) || stood(0.5) ? 1 : 0;
        }
    }
    return covered / walkable;
}

}  // namespace

/// gambol_exploring [PRESET [TICKS]]
int main(int count, char** arguments) {
    const Level level = generated_world();
    const Moveset moveset = *preset(count > 1 ? arguments[1] : "modern");
    std::size_t bytes = 0;
    const auto watch = [&](const ExploreProgress& progress) {
        bytes = std::max(bytes, progress.bytes);
        return !progress.looks_into_traps;
    };
    const auto start = std::chrono::steady_clock::now();
    const Exploration found = *explore(
        level, moveset,
        {.ticks = count > 2 ? std::strtoull(arguments[2], nullptr, 10) : 100'000'000, .goes_on = watch});
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    std::cout << "seconds=" << time.count() << " ticks=" << found.ticks << " megabytes=" << (bytes >> 20)
              << " covered=" << share_covered(level, found, moveset.body().slope_limit) << '\n';
}
