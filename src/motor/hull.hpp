// The body's shape: a capsule that stands on a cone, whose tip is the feet.
//
//      .-.        The tip lies exactly on any walkable slope. The cone rides over the edges of steps, so
//     (   )       stairs are smooth, and nothing can reach the legs unseen. The capsule meets walls and
//     |   |       ceilings with exact normals.
//     (   )
//      \ /
//       v
#pragma once

#include <algorithm>

#include "gambol/math.hpp"
#include "gambol/motor.hpp"

namespace gambol {

/// An overlap up to this deep, in metres, is only a touch. It is ten times what floats can round.
inline constexpr double contact_tolerance = 1e-4;

/// A face at exactly the slope limit is walkable, however its normal was rounded.
inline constexpr double slope_tolerance = 1e-4;

/// The steepest slope limit. Steeper floors would leave the pieces of a move no length.
inline constexpr double steepest_floor = 85;

/// The figures of a cone's angle with the ground.
struct Cone {
    float sine, cosine, slope;
};

struct Hull {
    Hull() = default;
    Hull(const MotorSettings& settings, double body_height);

    /// A move is cut into pieces so short that the axis can cross no face in one.
    GAMBOL_INLINE bool is_one_piece(Vec3 move) const {
        const double across = move.x * move.x + move.z * move.z;
        return across <= longest_stride * longest_stride &&
               across + move.y * move.y <= longest_move * longest_move;
    }
    /// A steep slope limit makes pieces short. A survey looks down a whole column, so one can clear a longer
    /// fall.
    GAMBOL_INLINE bool is_short_fall(Vec3 move) const {
        return move.y < 0 && move.y >= -radius / 2 && is_one_piece(horizontal(move));
    }
    double pieces_in(const Vec3& move) const {
        return is_one_piece(move) ? 1
                                  : std::ceil(std::max(length(horizontal(move)) / longest_stride,
                                                       length(move) / longest_move));
    }

    float radius, height;
    float low, high;  ///< The heights of the capsule's centres.
    /// The body's own cone is blunt enough to hold a capsule that starts at step height.
    Cone cone;
    /// The slope limit. If that is steeper than `cone`, as for a wide body, floors meet only the part of the
    /// body that is inside this one.
    Cone floor;
    float step, snap, ledge_hold;
    float walkable;  ///< The least Y of a walkable normal.
    float longest_move, longest_stride;
};

}  // namespace gambol
