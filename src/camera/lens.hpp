// A camera's settings as its tick uses them: after any volume's changes, and for one length of tick.
#pragma once

#include "camera/tuning.hpp"
#include "gambol/camera.hpp"

namespace gambol {

/// A half-life, for one tick.
struct Easing {
    Easing() = default;
    Easing(double half_life, double dt);

    /// What is left of an error. One too small to see ends, so that it never becomes a denormal.
    GAMBOL_INLINE double decayed(double error) const { return std::abs(error) < faintest ? 0 : error * keep; }
    /// The same, when the goal has also moved evenly through the tick. That is exact at any tick rate.
    GAMBOL_INLINE Vec3 chased(Vec3 error, Vec3 goal_travel = {}) const {
        return (length_squared(error) < faintest * faintest ? Vec3{} : error * keep) - goal_travel * trail;
    }

    static constexpr double faintest = 1e-9;
    double keep = 0;
    double trail = 0;  ///< The share of the goal's travel that is not made up within the tick.
};

struct Lens : CameraTuning {
    Lens() = default;
    /// `turn` is the volume's rotation.
    Lens(const CameraTuning& tuning, const Quat& turn, double tick_seconds);

    Rig kind() const { return static_cast<Rig>(rig); }
    /// The follow rig's arm, in heights, and its field of view, when the player has tilted it to this pitch.
    double distance_at(double tilted) const;
    double field_of_view_at(double tilted) const;
    /// The tangent of half a field of view.
    double spread_of(double view) const { return view == field_of_view ? spread : half_tangent(view); }
    /// The sphere that is kept clear with that field of view.
    double radius_for(double view) const { return view == field_of_view ? radius : enclosing_radius(view); }

    double dt = 0;  ///< 0 until it is first worked out.
    Easing across, along, lead, up_easing, back_out, relief;
    Vec3 side_forward;
    Vec3 usual_tilt;  ///< The direction() of `pitch`.
    double spread = 0, radius = 0, slope_cosine = 0;

private:
    static double half_tangent(double view);
    double enclosing_radius(double view) const;
};

/// From 0 to 1, starting and ending at rest. It rises at most `smooth_peak` times as fast as its argument.
GAMBOL_INLINE double smooth(double share) { return share * share * (3 - 2 * share); }
inline constexpr double smooth_peak = 1.5;

}  // namespace gambol
