#include "collision/zones.hpp"

#include <limits>
#include <utility>

#include "math/indices.hpp"
#include "math/poses.hpp"

namespace gambol {
namespace {

bool is_carried(const ZoneSettings& settings) { return settings.carrier != Body{}; }

Pose pose_in(const Pose& space, const ZoneSettings& settings) {
    return placed_in(space, {settings.position, settings.rotation});
}

}  // namespace

Vec3 PlacedZone::nearest(Vec3 point) const {
    if (settings.shape == ZoneShape::sphere) return move_toward(pose.position, point, settings.radius);
    return to_world(pose, upper(settings.size / -2, lower(settings.size / 2, to_local(pose, point))));
}

std::optional<Stretch> PlacedZone::stretch(Vec3 point, Vec3 along, double margin) const {
    if (settings.shape == ZoneShape::sphere) {
        const Vec3 to_centre = pose.position - point;
        const double middle = dot(to_centre, along);
        const double radius = settings.radius + margin;
        const double half_squared = radius * radius - length_squared(to_centre - along * middle);
        if (half_squared < 0) return {};
        return Stretch{middle - std::sqrt(half_squared), middle + std::sqrt(half_squared)};
    }
    const Vec3 start = to_local(pose, point);
    const Vec3 way = rotate(inverse(pose.rotation), along);
    Stretch inside{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double half = settings.size.*axis / 2 + margin;
        if (way.*axis == 0) {
            if (std::abs(start.*axis) > half) return {};
            continue;
        }
        const double one = (-half - start.*axis) / way.*axis;
        const double other = (half - start.*axis) / way.*axis;
        inside = {std::max(inside.low, std::min(one, other)), std::min(inside.high, std::max(one, other))};
    }
    return inside.low <= inside.high ? std::optional(inside) : std::nullopt;
}

Box PlacedZone::bounds() const {
    if (settings.shape == ZoneShape::sphere) return grown({pose.position, pose.position}, settings.radius);
    return moved(rotated({settings.size / -2, settings.size / 2}, pose.rotation), pose.position);
}

Zone Zones::add(const ZoneSettings& settings, const Pose& space) {
    const std::uint32_t index = take_place(zones_, free_);
    PlacedZone& zone = zones_[index];
    zone = {settings, pose_in(space, settings), zone.generation + 1};
    zone.proxy = tree(settings.kind).insert(zone.bounds(), index);
    if (is_carried(settings)) {
        carried_.resize(std::max<std::size_t>(carried_.size(), settings.carrier.index + 1));
        carried_[settings.carrier.index].push_back(index);
    }
    return {index, zone.generation};
}

void Zones::remove(Zone zone) {
    PlacedZone& placed = zones_[zone.index];
    tree(placed.settings.kind).remove(placed.proxy);
    if (is_carried(placed.settings)) std::erase(carried_[placed.settings.carrier.index], zone.index);
    ++placed.generation;
    free_.push_back(zone.index);
}

void Zones::remove_carried(std::uint32_t carrier) {
    if (carrier >= carried_.size()) return;
    for (const std::uint32_t index : std::exchange(carried_[carrier], {}))
        remove({index, zones_[index].generation});
}

void Zones::move(Zone zone, const Pose& pose, const Pose& space) {
    zones_[zone.index].settings.position = pose.position;
    zones_[zone.index].settings.rotation = pose.rotation;
    place(zone.index, space);
}

void Zones::place(std::uint32_t index, const Pose& space) {
    PlacedZone& zone = zones_[index];
    zone.pose = pose_in(space, zone.settings);
    tree(zone.settings.kind).move(zone.proxy, zone.bounds());
}

void Zones::shift(Vec3 offset) {
    for (PlacedZone& zone : zones_) {
        zone.pose.position += offset;
        if (!is_carried(zone.settings)) zone.settings.position += offset;
        if (zone.settings.target_body == Body{}) zone.settings.target += offset;
    }
    for (BoxTree& of_kind : trees_) of_kind.shift(offset);
}

}  // namespace gambol
