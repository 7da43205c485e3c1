#include "gambol/launch_arc.hpp"

#include "gambol/world.hpp"
#include "moves/common/launch_target.hpp"

namespace gambol {

Result<LaunchArc> launch_arc(const World& world, const ZoneSettings& pad, const Pose& pose,
                             const Moveset& moveset) {
    const Result<double> share = moveset.get("launch_pad.arc");
    if (!share) return share.error();
    const Result<Pose> space = pad.target_body == Body{} ? Pose{} : world.pose(pad.target_body);
    if (!space) return space.error();
    const Pose target{to_world(*space, pad.target), space->rotation};
    const Vec3 pad_up = rotate(pose.rotation, unit_y);
    const Vec3 target_up = arrival_up(pad, pad_up, target, [&](const Cast& ray) {
        const Result<std::optional<Hit>> hit = world.cast(ray);
        return hit ? *hit : std::nullopt;
    });
    return LaunchArc(pose.position, pad_up, target.position, rotate(target.rotation, target_up),
                     pad.arc_height.value_or(*share * length(target.position - pose.position)));
}

}  // namespace gambol
