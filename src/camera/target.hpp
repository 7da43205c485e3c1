// What a camera knows of the thing that it follows, whether that is a character or the host's own.
#pragma once

#include <cstdint>

#include "gambol/collision.hpp"
#include "math/nearest.hpp"

namespace gambol {

/// In the world. Its directions are unit vectors.
struct Target {
    Vec3 feet;
    Vec3 velocity;  ///< Its own, without a platform's.
    Vec3 up = unit_y, body_up = unit_y;
    Quat frame;
    double facing = 0;       ///< In that frame.
    double height = 0;       ///< Standing: the camera's unit of length.
    double body_height = 0;  ///< As it is now.
    /// For the side-on rig, if its modules say: the way to look, and the picture's centre from the feet.
    Vec3 side_forward{}, centre{};
    Layers layers = all_layers;
    std::uint16_t grounded = 0;
    std::uint16_t buried = 0;  ///< It has no room, and may be in a solid where the camera must not follow.

    Vec3 ahead() const { return rotate(frame, direction(facing)); }
};

}  // namespace gambol
