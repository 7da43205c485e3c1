// What is drawn: the last two ticks blended, the host's shot over that, and the shake beside it.
#include "camera/camera.hpp"

namespace gambol {
namespace {

/// In heights. The subject starts to fade at the first distance, and is gone by the second.
constexpr double fade_start = 1, fade_end = 0.4;

/// Degrees of each wave for the whole life of a shake. They share no factor, so the path does not repeat.
constexpr double nodding_waves = 360 * 7, swaying_waves = 360 * 5;

Quat shake_of(const Axes& axes, double strength, double degrees) {
    if (strength == 0 || degrees == 0) return {};
    const double size = degrees * strength * strength;
    return rotation_about(axes.right, size * sine(nodding_waves * strength)) *
           rotation_about(axes.up, size * cosine(swaying_waves * strength) / 2);
}

double between(double from, double to, double share) { return share == 1 ? to : from + (to - from) * share; }

}  // namespace

void CameraData::direct(const Scene& scene, const std::optional<Shot>& shot, double seconds) {
    const Placing before = shown(scene, state.boom.pivot, 1);
    if (shot) state.host_shot = placing_of(*shot, rotate(state.wanted.frame, unit_y));
    if (shot.has_value() == (state.directed != 0)) return;
    state.directed = shot ? 1 : 0;
    state.host_blend = Blend(before, shot ? state.host_shot : placing(), state.boom.pivot, seconds);
    trail_.host_blend = state.host_blend.left;
    ++(seconds == 0 ? state.cuts : state.handovers);
}

/// The host's shot is never interpolated, since the host gives it for the very frame that is drawn.
Placing CameraData::shown(const Scene& scene, Vec3 pivot, double share) const {
    const Placing goal =
        state.directed != 0 ? state.host_shot : interpolate(trail_.placing, placing(), share);
    const double left = between(trail_.host_blend, state.host_blend.left, share);
    if (left == 0) return goal;
    Placing blended = state.host_blend.applied(goal, pivot, left);
    if (!lens_.collides) return blended;
    const std::optional<Vec3> clear =
        scenery(scene, blended.field_of_view).clear_place(blended.position, true);
    blended.position = clear.value_or(blended.position);
    return blended;
}

View CameraData::view(const Scene& scene, double share) const {
    const Vec3 pivot = share == 1 ? state.boom.pivot : lerp(trail_.pivot, state.boom.pivot, share);
    const Placing at = shown(scene, pivot, share);
    const Axes axes = axes_of(lens_, at.frame, at.pitch);
    const double heights = length(at.position - pivot) / state.height;
    return {{at.position, axes.forward, axes.up, at.field_of_view},
            lens_.near_plane,
            pivot,
            rotate(at.frame, unit_y),
            std::clamp((fade_start - heights) / (fade_start - fade_end), 0.0, 1.0),
            shake_of(axes, between(trail_.shake, state.shake, share), lens_.shake),
            static_cast<Rig>(state.rig),
            state.cuts,
            state.handovers};
}

}  // namespace gambol
