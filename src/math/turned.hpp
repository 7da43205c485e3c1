// Rotations that are usually none.
#pragma once

#include "gambol/math.hpp"

namespace gambol {

/// Rotating by no rotation is common, and worth skipping.
GAMBOL_INLINE Vec3 turned(const Quat& rotation, Vec3 a) {
    return rotation == Quat{} ? a : rotate(rotation, a);
}

}  // namespace gambol
