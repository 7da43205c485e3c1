// Things other than characters that fall.
#pragma once

#include "gravity/gravity.hpp"

namespace gambol {

/// `rate` is the world's, which gives the speeds of its bodies. True if the ball hit something.
bool move_loose(const Gravity& gravity, double rate, LooseBody& ball, double seconds);

}  // namespace gambol
