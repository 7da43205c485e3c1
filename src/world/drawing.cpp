// Poses between ticks, to draw.
#include "world/content.hpp"

namespace gambol {
namespace {

/// A body as it is drawn with a lagging up, from its feet. A slight lag pivots on them, so that they stay on
/// the ground, and a right angle or more on its centre.
Pose lagging(const Quat& rotation, Vec3 up, Vec3 drawn_up, double height) {
    const double about_centre = std::min(length_squared(up - drawn_up) / 2, 1.0);
    return {(up - drawn_up) * (about_centre * height / 2),
            rotation_between(up, drawn_up, rotate(rotation, unit_z)) * rotation};
}

}  // namespace

Result<Pose> World::pose(Body body) const {
    if (!content_->scene.holds(body)) return stale_body();
    const SceneBody& data = content_->scene[body.index];
    return data.moved() ? interpolate(data.previous, data.pose, content_->blend) : data.pose;
}

Result<Pose> World::pose(Character character) const {
    const CharacterData* data = content_->find(character);
    if (data == nullptr) return stale_character();
    const double blend = content_->blend;
    const Trail& trail = data->trail;
    const Vec3 latest = data->state.placement.position;

    // A rider is blended in its platform's space. In the world's, it would cut the corners of a turn.
    Vec3 position = blend < 1 ? lerp(trail.position, latest, blend) : latest;
    if (blend < 1 && trail.carrier != no_body && content_->scene[trail.carrier].moved()) {
        const SceneBody& platform = content_->scene[trail.carrier];
        const Vec3 aboard =
            lerp(to_local(platform.previous, trail.position), to_local(platform.pose, latest), blend);
        position = to_world(interpolate(platform.previous, platform.pose, blend), aboard);
    }

    Pose from{{}, trail.rotation}, to{{}, data->body_rotation()};
    if (trail.up_lags) {
        const DrawnUp& drawn = data->drawn_up;
        from = lagging(from.rotation, drawn.frame_up_before, drawn.before, data->height());
        to = lagging(to.rotation, rotate(data->state.frame, unit_y), drawn.after, data->height());
        position += lerp(from.position, to.position, blend);
    }
    if (trail.offset)
        position +=
            rotate(data->state.frame, lerp(data->drawn_offset.before, data->drawn_offset.after, blend));
    const Quat body = interpolate(from.rotation, to.rotation, blend);
    const double step_offset = trail.step_offset + (trail.next_step_offset - trail.step_offset) * blend;
    const double latest_facing = data->state.kinematics.facing;
    const double facing = latest_facing + angle_difference(latest_facing, trail.facing) * (1 - blend);
    return Pose{position + turned(body, unit_y * step_offset), body * rotation_about(unit_y, facing)};
}

}  // namespace gambol
