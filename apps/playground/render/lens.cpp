#include "render/lens.hpp"

#include <algorithm>

namespace gambol::playground {

Matrix Lens::matrix() const {
    const auto row = [&](Vec3 axis, double offset) { return floats(axis, offset - dot(axis, origin)); };
    const Float4 x = row(right / half_size.x, 0), y = row(up / half_size.y, 0);
    const double depth = furthest - nearest, middle = (furthest + nearest) / depth;
    if (perspective) return {x, y, row(forward * middle, -2 * furthest * nearest / depth), row(forward, 0)};
    return {x, y, row(forward * (2 / depth), -middle), row({}, 1)};
}

bool Lens::sees(Vec3 centre, double radius) const {
    // In pixels. Anything with a smaller radius would only twinkle.
    constexpr double speck = 0.4;
    const Vec3 offset = centre - origin;
    const double depth = dot(offset, forward);
    if (depth + radius < nearest || depth - radius > furthest) return false;
    const double spread = perspective ? depth : 1;
    if (radius * pixels < speck * 2 * half_size.y * spread) return false;
    const auto inside = [&](Vec3 axis, double half) {
        const double slant = perspective ? std::sqrt(1 + half * half) : 1;
        return std::abs(dot(offset, axis)) <= half * spread + radius * slant;
    };
    return inside(right, half_size.x) && inside(up, half_size.y);
}

Lens camera_lens(const View& view, int width, int height, double furthest) {
    // In metres. Perspective has no depth without one.
    constexpr double least_near_plane = 1e-4;
    const Vec3 forward = rotate(view.shake, view.forward), up = rotate(view.shake, view.up);
    const double half = sine(view.field_of_view / 2) / cosine(view.field_of_view / 2);
    return {.right = cross(forward, up),
            .up = up,
            .forward = forward,
            .half_size = {half * width / height, half},
            .nearest = std::max(view.near_plane, least_near_plane),
            .furthest = furthest,
            .perspective = true,
            .pixels = static_cast<double>(height)};
}

Lens beam(Vec3 origin, Vec3 forward, double half_width, double depth, int pixels) {
    const Quat turn = rotation_between(-unit_y, forward, unit_x);
    return {.origin = origin,
            .right = rotate(turn, unit_x),
            .up = rotate(turn, -unit_z),
            .forward = forward,
            .half_size = {half_width, half_width},
            .furthest = depth,
            .pixels = static_cast<double>(pixels)};
}

}  // namespace gambol::playground
