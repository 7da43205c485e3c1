// How much of an error a half-life leaves.
#pragma once

namespace gambol {

/// 2 to the power of minus `seconds / half_life`. A half-life of 0 leaves nothing.
double left_after(double seconds, double half_life);

}  // namespace gambol
