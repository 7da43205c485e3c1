// The world's calls about bodies.
#include "math/float_mode.hpp"
#include "world/content.hpp"
#include "world/platforms.hpp"

namespace gambol {

Result<Body> World::add_body(const BodySettings& settings) {
    const StandardFloatMode mode;
    const Platform& platform = settings.platform;
    const Result<Pose> pose = checked_pose("the body's", {settings.position, settings.rotation});
    if (!pose) return pose.error();
    const Status valid =
        first_failure({check_platform(platform), check_velocity("the body's conveyor", settings.conveyor),
                       check_number("the body's bounce", settings.bounce, 0, highest_speed)});
    if (!valid) return valid.error();

    const Body body =
        content_->scene.add(settings.mesh, *pose, settings.layers, settings.label, settings.planet);
    content_->gravity.add_body(body.index);
    content_->scene.set_effects(body.index, settings.conveyor, settings.bounce);
    content_->movers.add(body.index, platform, content_->tick);
    return body;
}

Status World::remove_body(Body body) {
    if (Status own = check_own(content_->scene, body); !own) return own;
    content_->gravity.remove_body(body.index);
    content_->objects.drop_from(body);
    content_->movers.remove(body.index);
    content_->scene.remove(body.index);
    return {};
}

Status World::move_body(Body body, const Pose& pose) {
    if (Status own = check_own(content_->scene, body); !own) return own;
    const StandardFloatMode mode;
    const Result<Pose> goal = checked_pose("the body's", pose);
    if (!goal) return goal.error();
    content_->movers.send(body.index, *goal);
    return {};
}

Status World::teleport_body(Body body, const Pose& pose) {
    if (Status own = check_own(content_->scene, body); !own) return own;
    const StandardFloatMode mode;
    const Result<Pose> place = checked_pose("the body's", pose);
    if (!place) return place.error();
    content_->movers.teleport(body.index, *place, content_->tick);
    content_->follow_bodies();
    return {};
}

Status World::set_layers(Body body, Layers layers) {
    if (Status own = check_own(content_->scene, body); !own) return own;
    content_->movers.set_layers(body.index, layers);
    return {};
}

Result<std::optional<Hit>> World::cast(const Cast& cast, Status* left_out) const {
    const Status valid = first_failure(
        {check_position("the cast's start", cast.from), check_position("the cast's end", cast.to),
         check_number("the cast's radius", cast.radius, 0, largest_coordinate)});
    if (!valid) return valid.error();
    const StandardFloatMode mode;
    return content_->scene.cast(cast, false, left_out);
}

Status World::host_fault() const { return content_->hosted.fault(); }

Status World::shift_origin(Vec3 offset) {
    Content& world = *content_;
    const StandardFloatMode mode;
    if (Status valid = first_failure({check_position("the shift", offset),
                                      check_position("the sum of all shifts", world.origin + offset)});
        !valid)
        return valid;
    world.origin += offset;
    world.scene.shift(-offset);
    world.movers.shift(-offset);
    world.hosted.shift(-offset);
    world.gravity.fields.shift(world.scene, -offset);
    world.objects.shift(-offset);
    for (const auto& character : world.characters) {
        if (!character) continue;
        character->shift(-offset);
        if (!character->journal) continue;
        for (Explanation::Contact& contact : character->journal->last_tick.contacts) contact.point -= offset;
    }
    world.cameras.volumes.shift(-offset);
    for (const auto& camera : world.cameras.all()) {
        if (camera) camera->shift(-offset);
    }
    for (Event& event : world.events) event.position -= offset;
    return {};
}

}  // namespace gambol
