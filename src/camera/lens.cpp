#include "camera/lens.hpp"

#include <algorithm>
#include <numbers>

#include "math/half_life.hpp"

namespace gambol {
namespace {

// Half-lives in seconds. The look-ahead must not lurch when a run turns round, and a first-person eye must
// smooth a step and still feel fixed to the body.
constexpr double lead_half_life = 0.25;
constexpr double relief_half_life = 0.12;
constexpr double eye_half_life = 0.03;

/// The near plane is kept clear for a picture up to this many times as wide as it is high.
constexpr double widest_picture = 2.4;

/// How far `angle` is from `rest` toward `limit`, squared, so that nothing has a kink at the rest.
double toward(double angle, double rest, double limit) {
    const double share = limit != rest ? std::clamp((angle - rest) / (limit - rest), 0.0, 1.0) : 0;
    return share * share;
}

/// The other rigs are the follow rig with some of its settings pinned.
void pin_for_rig(CameraTuning& tuning) {
    const auto rig = static_cast<Rig>(tuning.rig);
    if (rig == Rig::first_person) {
        tuning.pitch = tuning.look_ahead = tuning.across_half_life = 0;
        tuning.band_above = tuning.band_below = tuning.auto_yaw_rate = tuning.low_field_of_view = 0;
        tuning.along_half_life = eye_half_life;
        tuning.lowest_pitch = -steepest_pitch;
        tuning.highest_pitch = steepest_pitch;
    } else if (rig != Rig::follow) {
        tuning.pitch = tuning.side_pitch;
    }
    tuning.lowest_pitch = std::min(tuning.lowest_pitch, tuning.pitch);
    tuning.highest_pitch = std::max(tuning.highest_pitch, tuning.pitch);
}

}  // namespace

Easing::Easing(double half_life, double dt) {
    if (half_life <= 0) return;
    keep = left_after(dt, half_life);
    trail = (1 - keep) * half_life / (std::numbers::ln2 * dt);
}

Lens::Lens(const CameraTuning& tuning, const Quat& turn, double tick_seconds)
    : CameraTuning(tuning), dt(tick_seconds) {
    pin_for_rig(*this);
    across = {across_half_life, dt};
    along = {along_half_life, dt};
    lead = {lead_half_life, dt};
    up_easing = {up_half_life, dt};
    back_out = {return_half_life, dt};
    relief = {relief_half_life, dt};
    side_forward = rotate(turn, direction(heading));
    usual_tilt = direction(pitch);
    spread = half_tangent(field_of_view);
    radius = enclosing_radius(field_of_view);
    slope_cosine = cosine(slope_limit);
}

double Lens::distance_at(double tilted) const {
    if (tilted == pitch) return distance;
    return distance * (1 + (low_distance_share - 1) * toward(tilted, pitch, lowest_pitch) +
                       (high_distance_share - 1) * toward(tilted, pitch, highest_pitch));
}

double Lens::field_of_view_at(double tilted) const {
    return tilted < pitch ? field_of_view + low_field_of_view * toward(tilted, pitch, lowest_pitch)
                          : field_of_view;
}

double Lens::half_tangent(double view) {
    const Vec3 half = direction(view / 2);
    return half.x / half.z;
}

double Lens::enclosing_radius(double view) const {
    const double half_height = half_tangent(view);
    const double corner = std::sqrt(1 + half_height * half_height * (1 + widest_picture * widest_picture));
    return std::max(collision_radius, near_plane * corner);
}

}  // namespace gambol
