// The body's shape: a capsule that stands on a cone, whose tip is the feet.
//
//      .-.        The tip lies exactly on any walkable slope. The cone rides over the edges of steps, so
//     (   )       stairs are smooth, and nothing can reach the legs unseen. The capsule meets walls and
//     |   |       ceilings with exact normals.
//     (   )
//      \ /
//       v
#pragma once

#include "gambol/motor.hpp"

namespace gambol {

/// An overlap up to this deep, in metres, is only a touch. It is ten times what floats can round.
inline constexpr double contact_tolerance = 1e-4;

/// A face at exactly the slope limit is walkable, however its normal was rounded.
inline constexpr double slope_tolerance = 1e-4;

/// The steepest slope limit. Beyond it the cone would leave the body no width.
inline constexpr double steepest_floor = 85;

struct Profile {
    float radius;
    float low, high;            ///< The heights of the capsule's centres.
    float sine, cosine, slope;  ///< Of the cone's angle with the ground.
};

struct Hull {
    Hull() = default;
    Hull(const MotorSettings& settings, double body_height);

    /// Against walls and ceilings: the cone is blunt enough to hold a capsule that starts at step height.
    Profile wall;
    /// Against floors: the cone is as steep as the slope limit. It differs only for a wide body that walks
    /// up steep slopes.
    Profile floor;
    float height, step, snap, ledge_hold;
    float walkable;  ///< The least Y of a walkable normal.
    /// The longest move that is taken at once, in all and sideways: the axis can then cross no face.
    float longest_move, longest_stride;
};

}  // namespace gambol
