// The world's calls about cameras.
#include "math/float_mode.hpp"
#include "world/content.hpp"

namespace gambol {
namespace {

/// In metres: an ant, and a mountain.
constexpr double lowest_subject = 1e-3, tallest_subject = 1e4;
constexpr double longest_blend = 3600;
constexpr double narrowest_view = 0.01, widest_view = 179;
/// A shot's up and forward must be this far from parallel, as a sine, for its roll to be more than rounding.
constexpr double least_spread = 1e-6;

Error second_camera() {
    return {"the character has a camera already; remove that one, or have it follow something else"};
}
Error follows_character(std::string_view what) {
    return {"the camera follows a character, and takes its " + std::string(what) + " from that character's"};
}

Status check_subject(const Subject& subject) {
    return first_failure(
        {check_position("the subject's position", subject.position),
         check_velocity("the subject's velocity", subject.velocity),
         check_direction("the subject's ahead", subject.ahead),
         check_direction("the subject's up", subject.up),
         check_number("the subject's height", subject.height, lowest_subject, tallest_subject)});
}

Status check_shot(const Shot& shot) {
    Status valid = first_failure(
        {check_position("the shot's position", shot.position),
         check_direction("the shot's forward", shot.forward), check_direction("the shot's up", shot.up),
         check_number("the shot's field of view", shot.field_of_view, narrowest_view, widest_view)});
    if (!valid || length(cross(normalized(shot.forward), normalized(shot.up))) > least_spread) return valid;
    return Error{"the shot's up lies along its forward; expected the direction of the picture's top"};
}

Target target_of(const Subject& subject) {
    const Vec3 up = normalized(subject.up);
    const Quat frame = rotation_between(unit_y, up, unit_z);
    return {.feet = subject.position,
            .velocity = subject.velocity,
            .up = up,
            .body_up = up,
            .frame = frame,
            .facing = heading(rotate(inverse(frame), subject.ahead)),
            .height = subject.height,
            .body_height = subject.height,
            .layers = subject.layers,
            .grounded = subject.grounded};
}

Camera begin(CameraEntry& camera, const CameraStage& stage, const Target& target) {
    camera.data.state.orbit.frame = target.frame;
    camera.data.cut(stage, target, CameraData::Cut::from_behind);
    return camera.handle;
}

}  // namespace

[[gnu::noinline]] void World::Content::run_camera(CameraEntry& camera, const CharacterData& character) const {
    camera.data.tick(camera_stage(), target_of(character));
}

/// The host says where its subject is at the end of a frame. Each tick takes it back to its own time.
void World::Content::run_host_cameras() const {
    const double ticks_early = blend < 1 ? blend + ticks_left - 1 : 0;
    for (const auto& camera : cameras.all()) {
        if (!camera || camera->followed != Character{}) continue;
        Target target = camera->subject;
        target.feet -= target.velocity * (ticks_early / rate());
        camera->data.tick(camera_stage(), target);
    }
}

void World::Content::retune_camera(const CharacterData& character) const {
    if (CameraEntry* camera = cameras.of(character.handle.index))
        camera->data.retune(camera_tuning(character));
}

Result<Camera> World::add_camera(Character character) {
    const CharacterData* data = content_->find(character);
    if (data == nullptr) return stale_character();
    if (content_->cameras.of(character.index) != nullptr) return second_camera();
    const StandardFloatMode mode;
    CameraEntry& camera = content_->cameras.add();
    content_->cameras.attach(camera, *data);
    return begin(camera, content_->camera_stage(), target_of(*data));
}

Result<Camera> World::add_camera(const Subject& subject, const Moveset& settings) {
    const StandardFloatMode mode;
    if (const Status valid = check_subject(subject); !valid) return valid.error();
    CameraEntry& camera = content_->cameras.add();
    camera.subject = target_of(subject);
    camera.data.retune(camera_tuning(settings));
    return begin(camera, content_->camera_stage(), camera.subject);
}

Status World::remove_camera(Camera camera) {
    return edit(content_->cameras.find(camera), {},
                [&](CameraEntry& entry) { content_->cameras.remove(entry); });
}

Status World::follow(Camera camera, Character character) {
    return edit(content_->cameras.find(camera), {}, [&](CameraEntry& entry) -> Status {
        const CharacterData* data = content_->find(character);
        if (data == nullptr) return stale_character();
        if (entry.followed == character) return {};
        if (content_->cameras.of(character.index) != nullptr) return second_camera();
        content_->cameras.attach(entry, *data);
        return {};
    });
}

Status World::follow(Camera camera, const Subject& subject) {
    return edit(content_->cameras.find(camera), {check_subject(subject)}, [&](CameraEntry& entry) {
        content_->cameras.detach(entry);
        entry.subject = target_of(subject);
    });
}

Status World::set_input(Camera camera, const Input& input) {
    return edit(content_->cameras.find(camera), {check_input(input)}, [&](CameraEntry& entry) -> Status {
        if (entry.followed != Character{}) return follows_character("input");
        entry.data.take_input(input);
        return {};
    });
}

Status World::set_moveset(Camera camera, const Moveset& settings) {
    return edit(content_->cameras.find(camera), {}, [&](CameraEntry& entry) -> Status {
        if (entry.followed != Character{}) return follows_character("settings");
        entry.data.retune(camera_tuning(settings));
        return {};
    });
}

Status World::direct(Camera camera, const std::optional<Shot>& shot, double seconds) {
    return edit(
        content_->cameras.find(camera),
        {check_shot(shot.value_or(Shot{})), check_number("the blend's time", seconds, 0, longest_blend)},
        [&](CameraEntry& entry) { entry.data.direct(content_->scene, shot, seconds); });
}

Status World::cut(Camera camera) {
    return edit(content_->cameras.find(camera), {}, [&](CameraEntry& entry) {
        const CharacterData* character = content_->find(entry.followed);
        entry.data.cut(content_->camera_stage(), character != nullptr ? target_of(*character) : entry.subject,
                       CameraData::Cut::from_behind);
    });
}

Status World::shake(Camera camera, double strength) {
    return edit(content_->cameras.find(camera), {check_number("the shake's strength", strength, 0, 1)},
                [&](CameraEntry& entry) {
                    entry.data.state.shake = std::min(entry.data.state.shake + strength, 1.0);
                });
}

Result<View> World::view(Camera camera) const {
    const CameraEntry* entry = content_->cameras.find(camera);
    if (entry == nullptr) return stale_camera();
    const StandardFloatMode mode;
    return entry->data.view(content_->scene, content_->blend);
}

Result<CameraVolume> World::add_camera_volume(const CameraVolumeSettings& settings) {
    const StandardFloatMode mode;
    const Result<Pose> pose = checked_pose("the volume's", {settings.position, settings.rotation});
    if (!pose) return pose.error();
    const Vec3& size = settings.size;
    const Status valid =
        first_failure({check_position("the volume's size", size),
                       check_number("the volume's least side", std::min({size.x, size.y, size.z}),
                                    lowest_subject, largest_coordinate),
                       check_position("the volume's eye", settings.eye.value_or(Vec3{})),
                       check_number("the volume's blend", settings.blend, 0, longest_blend)});
    if (!valid) return valid.error();
    return content_->cameras.volumes.add(settings, *pose);
}

Status World::remove_camera_volume(CameraVolume volume) {
    if (content_->cameras.volumes.find(volume) == nullptr)
        return Error{"the camera volume is not in this world: it was removed, or never added"};
    content_->cameras.volumes.remove(volume);
    return {};
}

}  // namespace gambol
