// Making and blending rotations.
#include "gambol/math.hpp"

namespace gambol {
namespace {

/// Unit vectors whose sum is shorter than this are opposite: the sum's direction is mostly rounding.
constexpr double opposite_tolerance = 1e-12;

}  // namespace

Quat rotation_about(Vec3 axis, double degrees) {
    const Vec3 half = direction(degrees / 2);
    return {axis.x * half.x, axis.y * half.x, axis.z * half.x, half.z};
}

Quat rotation_between(Vec3 from, Vec3 to, Vec3 half_turn_axis) {
    // Going by the sum stays accurate near a half turn, where 1 + dot(from, to) cancels.
    const Vec3 sum = from + to;
    const double size_squared = length_squared(sum);
    if (size_squared < opposite_tolerance * opposite_tolerance) return rotation_about(half_turn_axis, 180);
    const Vec3 axis = cross(from, sum);
    return normalized(Quat{axis.x, axis.y, axis.z, size_squared / 2});
}

Quat normalized(Quat q) {
    const double size = std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    if (size == 0 || !is_finite(size)) return {};
    return {q.x / size, q.y / size, q.z / size, q.w / size};
}

Quat interpolate(Quat from, Quat to, double share) {
    if (share == 1) return to;
    if (share == 0 || from == to) return from;
    const Quat turn = inverse(from) * to;
    const Vec3 axis = Vec3{turn.x, turn.y, turn.z} * (turn.w < 0 ? -1 : 1);
    const double degrees = 2 * arc_tangent(length(axis), std::abs(turn.w));
    return from * rotation_about(normalized(axis), degrees * share);
}

Pose interpolate(const Pose& from, const Pose& to, double share) {
    if (share == 1) return to;
    return {lerp(from.position, to.position, share), interpolate(from.rotation, to.rotation, share)};
}

}  // namespace gambol
