// What `gambol measure` does, for a moveset with a module of the game's own.
#include <cmath>
#include <cstdio>
#include <gambol/measure.hpp>

#include "second_jump.hpp"

int main() {
    const gambol::Measurement figures = *gambol::measure(*load_hero(), {.moves = {"second_jump"}});
    std::puts(gambol::measurement_table({{{"hero", figures}}}).c_str());

    // 12 m/s against 32 m/s^2 rises 2.25 m, less half of what one tick at that speed covers.
    return !figures.moves.empty() && std::abs(figures.moves[0].height - 2.15) < 0.01 ? 0 : 1;
}
