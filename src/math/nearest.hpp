// The nearest points of simple shapes.
#pragma once

#include <algorithm>
#include <array>

#include "gambol/math.hpp"

namespace gambol {

GAMBOL_INLINE Vec3 nearest_on_segment(Vec3 from, Vec3 to, Vec3 point) {
    const double size_squared = length_squared(to - from);
    return size_squared > 0
               ? lerp(from, to, std::clamp(dot(point - from, to - from) / size_squared, 0.0, 1.0))
               : from;
}

/// `normal` is the triangle's unit normal, on either side.
inline Vec3 nearest_on_triangle(const std::array<Vec3, 3>& corners, Vec3 normal, Vec3 point) {
    const auto side = [&](Vec3 from, Vec3 to) { return dot(cross(from - point, to - from), normal); };
    const auto& [a, b, c] = corners;
    const auto [least, most] = std::minmax({side(a, b), side(b, c), side(c, a)});
    if (least >= 0 || most <= 0) return point + normal * dot(a - point, normal);
    Vec3 nearest = a;
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
        const Vec3 other = nearest_on_segment(corners[edge], corners[(edge + 1) % corners.size()], point);
        if (length_squared(other - point) < length_squared(nearest - point)) nearest = other;
    }
    return nearest;
}

/// By the winding.
GAMBOL_INLINE Vec3 front_of(const std::array<Vec3, 3>& corners) {
    return normalized(cross(corners[1] - corners[0], corners[2] - corners[0]));
}

/// The part of `a` that is square to a unit vector.
GAMBOL_INLINE Vec3 across(Vec3 a, Vec3 axis) { return a - axis * dot(a, axis); }

}  // namespace gambol
