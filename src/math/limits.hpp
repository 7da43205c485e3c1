// Whether figures from outside can be used. Not a number fails every comparison, and so both of these.
#pragma once

#include "gambol/math.hpp"

namespace gambol {

GAMBOL_INLINE bool within(Vec3 a, double limit) {
    return std::abs(a.x) <= limit && std::abs(a.y) <= limit && std::abs(a.z) <= limit;
}

GAMBOL_INLINE bool is_nearly_unit(const Quat& q) {
    // A rotation from a host's floats is this near to unit length, in its square. Any further is a mistake.
    constexpr double tolerance = 0.01;
    return std::abs(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) <= tolerance;
}

}  // namespace gambol
