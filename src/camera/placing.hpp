// Where a camera is, and how it blends from one place to another.
#pragma once

#include "camera/lens.hpp"

namespace gambol {

struct Axes {
    Vec3 forward, up, right;
};

/// Keeping the pitch apart from the frame is what keeps the picture level through every blend.
struct Placing {
    Vec3 position;
    Quat frame;  ///< Takes +Y to the reference up, and +Z to the heading.
    double pitch = 0;
    double field_of_view = 0;

    Quat rotation() const { return frame * rotation_about(unit_x, pitch); }
};

GAMBOL_INLINE Axes axes_of(const Lens& lens, const Quat& frame, double pitch) {
    Vec3 tilt = pitch == lens.pitch ? lens.usual_tilt : direction(pitch);
    Vec3 ahead = rotate(frame, unit_z);
    Vec3 up = rotate(frame, unit_y);
    return {ahead * tilt.z - up * tilt.x, up * tilt.z + ahead * tilt.x, cross(ahead, up)};
}

/// A checked shot, with its pitch measured from `reference_up`.
Placing placing_of(const Shot& shot, Vec3 reference_up);
Placing interpolate(const Placing& from, const Placing& to, double share);

/// A blend is the difference that a change made, dying away. So either end may move as it likes, and one
/// blend can interrupt another. It swings round the pivot, and keeps the subject in the picture.
struct Blend {
    Blend() = default;
    Blend(const Placing& from, const Placing& to, Vec3 pivot, double duration);

    /// `share` is `left`, or what it was between two ticks.
    Placing applied(const Placing& to, Vec3 pivot, double share) const;
    /// Takes longer if it would turn by more than `most_turn` degrees, or zoom faster than the eye likes.
    void advance_gently(double dt, double most_turn);
    void advance(double dt);

    double left = 0;  ///< From 1 down to 0.
    double seconds = 0;
    Vec3 axis, offset;
    double angle = 0, pitch = 0, field_of_view = 0;
};

}  // namespace gambol
