// What the kernels ask of a triangle, wherever it comes from.
#pragma once

#include <algorithm>

#include "gambol/collision.hpp"

namespace gambol {

/// That keeps the normals of slivers accurate.
GAMBOL_INLINE Triangle longest_edge_first(Vec3 a, Vec3 b, Vec3 c) {
    const double ab = length_squared(b - a), bc = length_squared(c - b), ca = length_squared(a - c);
    if (ab >= bc && ab >= ca) return {a, b, c};
    return bc >= ca ? Triangle{b, c, a} : Triangle{c, a, b};
}

/// `longest` is the length of its longest edge. False too if a figure is not finite.
GAMBOL_INLINE bool has_area(Vec3 a, Vec3 b, Vec3 c, double longest) {
    // One thinner than this share of its longest edge, or than this many metres, has no usable normal.
    constexpr double least_thickness_share = 1e-6, least_thickness = 1e-7;
    const double least_span = std::max(least_thickness, least_thickness_share * longest) * longest;
    return length_squared(cross(b - a, c - a)) > least_span * least_span;
}

}  // namespace gambol
