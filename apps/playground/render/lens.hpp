// A volume that is drawn: the camera's, or a shadow's. Positions are relative to the camera, so that floats
// hold them well however far out the level lies.
#pragma once

#include <array>

#include "gambol/camera.hpp"
#include "render/gl.hpp"

namespace gambol::playground {

/// By rows.
using Matrix = std::array<Float4, 4>;

struct Lens {
    Vec3 origin{}, right{}, up{}, forward{};
    Vec2 half_size{};  ///< In perspective, at a distance of 1.
    double nearest = 0, furthest = 1;
    bool perspective = false;
    double pixels = 1;  ///< From the bottom to the top.

    /// To clip space.
    Matrix matrix() const;
    /// Whether a sphere may touch the volume, and is large enough to show.
    bool sees(Vec3 centre, double radius) const;
};

/// With the view's shake.
Lens camera_lens(const View& view, int width, int height, double furthest);
/// A square beam from `origin`.
Lens beam(Vec3 origin, Vec3 forward, double half_width, double depth, int pixels);

}  // namespace gambol::playground
