#include "camera/placing.hpp"

#include <algorithm>

#include "camera/target.hpp"

namespace gambol {
namespace {

/// In degrees a second. A faster zoom that the player did not ask for is sickening.
constexpr double fastest_zoom = 19;

/// A blend with less than this left has only rounding left.
constexpr double blend_rounding = 1e-9;

Vec3 seen_from(const Placing& placing, Vec3 pivot) {
    return rotate(inverse(placing.rotation()), placing.position - pivot);
}

}  // namespace

Placing placing_of(const Shot& shot, Vec3 reference_up) {
    const Vec3 forward = normalized(shot.forward);
    const Quat aimed = rotation_between(unit_z, forward, unit_y);
    const Vec3 up = rotate(inverse(aimed), normalized(shot.up));
    const Quat rotation = aimed * rotation_about(unit_z, arc_tangent(-up.x, up.y));
    const double pitch = arc_tangent(-dot(forward, reference_up), length(across(forward, reference_up)));
    return {shot.position, rotation * rotation_about(unit_x, -pitch), pitch, shot.field_of_view};
}

Placing interpolate(const Placing& from, const Placing& to, double share) {
    if (share == 1) return to;
    return {lerp(from.position, to.position, share), interpolate(from.frame, to.frame, share),
            from.pitch + (to.pitch - from.pitch) * share,
            from.field_of_view + (to.field_of_view - from.field_of_view) * share};
}

Blend::Blend(const Placing& from, const Placing& to, Vec3 pivot, double duration)
    : left(duration > 0 ? 1 : 0),
      seconds(duration),
      offset(seen_from(from, pivot) - seen_from(to, pivot)),
      pitch(from.pitch - to.pitch),
      field_of_view(from.field_of_view - to.field_of_view) {
    const Quat turn = inverse(to.frame) * from.frame;
    const Vec3 short_way = Vec3{turn.x, turn.y, turn.z} * (turn.w < 0 ? -1 : 1);
    axis = normalized(short_way, unit_y);
    angle = 2 * arc_tangent(length(short_way), std::abs(turn.w));
}

Placing Blend::applied(const Placing& to, Vec3 pivot, double share) const {
    const double weight = smooth(share);
    Placing blended{{},
                    to.frame * rotation_about(axis, angle * weight),
                    to.pitch + pitch * weight,
                    to.field_of_view + field_of_view * weight};
    blended.position = pivot + rotate(blended.rotation(), seen_from(to, pivot) + offset * weight);
    return blended;
}

void Blend::advance_gently(double dt, double most_turn) {
    const double turn = smooth_peak * (angle + std::abs(pitch));
    const double zoom = smooth_peak * std::abs(field_of_view);
    double share = dt / seconds;
    if (turn * share > most_turn) share = most_turn / turn;
    if (zoom * share > fastest_zoom * dt) share = fastest_zoom * dt / zoom;
    advance(share * seconds);
}

void Blend::advance(double dt) {
    left -= dt / seconds;
    if (left < blend_rounding) *this = {};
}

}  // namespace gambol
