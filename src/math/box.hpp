// Axis-aligned boxes.
#pragma once

#include <algorithm>
#include <array>

#include "gambol/math.hpp"

namespace gambol {

GAMBOL_INLINE Vec3 lower(Vec3 a, Vec3 b) {
    return {b.x < a.x ? b.x : a.x, b.y < a.y ? b.y : a.y, b.z < a.z ? b.z : a.z};
}
GAMBOL_INLINE Vec3 upper(Vec3 a, Vec3 b) {
    return {b.x > a.x ? b.x : a.x, b.y > a.y ? b.y : a.y, b.z > a.z ? b.z : a.z};
}
GAMBOL_INLINE Vec3 absolute(Vec3 a) { return {std::abs(a.x), std::abs(a.y), std::abs(a.z)}; }

GAMBOL_INLINE Box box_round(Vec3 a, Vec3 b, Vec3 c) { return {lower(a, lower(b, c)), upper(a, upper(b, c))}; }
GAMBOL_INLINE Box merged(const Box& a, const Box& b) { return {lower(a.low, b.low), upper(a.high, b.high)}; }
GAMBOL_INLINE Box moved(const Box& box, Vec3 offset) { return {box.low + offset, box.high + offset}; }
GAMBOL_INLINE Box grown(const Box& box, double margin) {
    return {box.low - Vec3{margin, margin, margin}, box.high + Vec3{margin, margin, margin}};
}

/// Half the surface area, which is how likely a small query or a ray is to meet the box.
GAMBOL_INLINE double half_area(const Box& box) {
    const Vec3 size = box.high - box.low;
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

GAMBOL_INLINE bool overlaps(const Box& a, const Box& b) {
    return a.low.x <= b.high.x && a.low.y <= b.high.y && a.low.z <= b.high.z && b.low.x <= a.high.x &&
           b.low.y <= a.high.y && b.low.z <= a.high.z;
}

GAMBOL_INLINE bool contains(const Box& outer, const Box& inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.low.z <= inner.low.z &&
           inner.high.x <= outer.high.x && inner.high.y <= outer.high.y && inner.high.z <= outer.high.z;
}

/// Where a rotation takes X, Y and Z.
GAMBOL_INLINE std::array<Vec3, 3> columns_of(const Quat& q) {
    const double x = 2 * q.x, y = 2 * q.y, z = 2 * q.z;
    return {{{1 - y * q.y - z * q.z, x * q.y + z * q.w, x * q.z - y * q.w},
             {x * q.y - z * q.w, 1 - x * q.x - z * q.z, y * q.z + x * q.w},
             {x * q.z + y * q.w, y * q.z - x * q.w, 1 - x * q.x - y * q.y}}};
}

/// The box round a turned box.
GAMBOL_INLINE Box rotated(const Box& box, const std::array<Vec3, 3>& columns) {
    const auto& [x, y, z] = columns;
    Vec3 middle = (box.low + box.high) * 0.5, half = (box.high - box.low) * 0.5;
    Vec3 centre = x * middle.x + y * middle.y + z * middle.z;
    Vec3 reach = absolute(x) * half.x + absolute(y) * half.y + absolute(z) * half.z;
    return {centre - reach, centre + reach};
}
GAMBOL_INLINE Box rotated(const Box& box, Quat rotation) {
    return rotation == Quat{} ? box : rotated(box, columns_of(rotation));
}

/// The box round one of a pose's own space, in the world.
GAMBOL_INLINE Box box_at(const Box& box, const Pose& pose) {
    return moved(rotated(box, pose.rotation), pose.position);
}

}  // namespace gambol
