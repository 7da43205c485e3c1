// The world's calls about zones.
#include <fmt/format.h>

#include "math/poses.hpp"
#include "world/content.hpp"

namespace gambol {
namespace {

/// In metres. A smaller zone is a mistake, such as a size that was left at zero.
constexpr double smallest_zone = 0.001;
/// In seconds.
constexpr double shortest_flight = 0.01, longest_flight = 3600;

Error stale_zone() { return {"the zone is not in this world: it was removed, or never added"}; }

Status check_shape(const ZoneSettings& zone) {
    if (zone.kind > ZoneKind::path)
        return Error{"the zone's kind is unknown; expected water, ladder, launch_pad or path"};
    if (zone.shape == ZoneShape::sphere) {
        if (zone.kind == ZoneKind::ladder) return Error{"the ladder is a sphere; expected a box"};
        return check_number("the zone's radius", zone.radius, smallest_zone, largest_coordinate);
    }
    if (zone.shape != ZoneShape::box) return Error{"the zone's shape is unknown; expected box or sphere"};
    return first_failure(
        {check_position("the zone's size", zone.size),
         check_number("the zone's least side", std::min({zone.size.x, zone.size.y, zone.size.z}),
                      smallest_zone, largest_coordinate)});
}

Status check_points(const ZoneSettings& zone) {
    if (zone.kind != ZoneKind::path) return {};
    const std::vector<Vec3>& points = zone.points;
    if (points.size() < 2 || points.size() > most_path_points)
        return Error{
            fmt::format("the path has {} points; expected 2 to {}", points.size(), most_path_points)};
    for (std::size_t at = 0; at < points.size(); ++at) {
        if (Status valid = check_position("a point of the path", points[at]); !valid) return valid;
        if (at > 0 && length(horizontal(points[at] - points[at - 1])) < smallest_zone)
            return Error{fmt::format(
                "points {} and {} of the path are one place, seen from above; remove one", at, at + 1)};
    }
    return {};
}

}  // namespace

Result<Zone> World::add_zone(const ZoneSettings& settings) {
    const StandardFloatMode mode;
    Scene& scene = content_->scene;
    const Result<Pose> pose = checked_pose("the zone's", {settings.position, settings.rotation});
    if (!pose) return pose.error();
    const Status valid = first_failure(
        {check_shape(settings), check_points(settings),
         check_body_of(scene, "the zone's carrier", settings.carrier),
         check_body_of(scene, "the zone's target_body", settings.target_body),
         check_velocity("the zone's current", settings.current),
         check_position("the zone's target", settings.target),
         check_direction("the zone's target_up", settings.target_up.value_or(unit_y)),
         check_number("the zone's arc_height", settings.arc_height.value_or(0), 0, largest_coordinate),
         check_number("the zone's flight_time", settings.flight_time.value_or(1), shortest_flight,
                      longest_flight)});
    if (!valid) return valid.error();
    ZoneSettings exact = settings;
    exact.rotation = pose->rotation;
    return scene.add_zone(exact);
}

Status World::remove_zone(Zone zone) {
    if (content_->scene.zones().find(zone) == nullptr) return stale_zone();
    content_->scene.remove_zone(zone);
    return {};
}

Status World::move_zone(Zone zone, const Pose& pose) {
    if (content_->scene.zones().find(zone) == nullptr) return stale_zone();
    const StandardFloatMode mode;
    const Result<Pose> place = checked_pose("the zone's", pose);
    if (!place) return place.error();
    content_->scene.move_zone(zone, *place);
    return {};
}

Result<Pose> World::pose(Zone zone) const {
    const PlacedZone* placed = content_->scene.zones().find(zone);
    if (placed == nullptr) return stale_zone();
    const ZoneSettings& settings = placed->settings;
    if (settings.carrier == Body{}) return placed->pose;
    return placed_in(*pose(settings.carrier), {settings.position, settings.rotation});
}

}  // namespace gambol
