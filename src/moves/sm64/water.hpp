// What swimming and walking under water in metal have in common.
#pragma once

#include "moves/sm64/hero.hpp"

namespace gambol::sm64 {

/// What a move through water met.
struct Brushed {
    bool floor = false, ceiling = false, wall = false;
    Vec3 floor_normal{};
};

bool is_shallow(const Hero& hero);
/// The vertical speed that the water tends to give the body.
double lift_for(const Hero& hero);
/// Keeps the body down at the depth at which it floats. True if it has left the water's states instead.
bool surfaces(Hero& hero);
/// One whole step, with no gravity. It leaves the body on a floor that it meets only if it `lands`.
Brushed water_move(Hero& hero, bool lands = false);
/// Comes to rest, and sinks or rises.
Brushed settle(Hero& hero, bool lands = false);

}  // namespace gambol::sm64
