// The keys of water, ladders, launch pads and paths.
#include <fmt/format.h>

#include <algorithm>

#include "io/file.hpp"
#include "io/level_parts.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

void read_shape(LevelKeys& keys, ZoneSettings& zone, const Extent* object) {
    const bool can_be_round = zone.kind != ZoneKind::ladder;
    if (object != nullptr) {
        set_pose(zone, object->pose);
        if (can_be_round && keys.choice("shape", "shape", {"box", "sphere"}) == 1U) {
            zone.shape = ZoneShape::sphere;
            zone.radius = std::max({object->size.x, object->size.y, object->size.z}) / 2;
        } else {
            zone.size = object->size;
        }
        return;
    }
    set_pose(zone, keys.pose());
    if (keys.has("box")) zone.size = keys.offset("box");
    if (!can_be_round || !keys.has("sphere")) return;
    keys.not_with("box", {"sphere"});
    zone.shape = ZoneShape::sphere;
    zone.radius = keys.length("sphere", zone.radius);
}

/// Leaves the target in the world.
void read_flight(LevelKeys& keys, LevelZone& zone, LevelBuilder& builder) {
    if (!keys.has("target"))
        keys.refuse("target", "a launch pad needs a target: three numbers, or the name of an Empty");
    const bool named = keys.has_text("target");
    if (named) keys.not_with("target", {"target_body"});
    const LevelNode* node = builder.read_node(keys, named ? "target" : "target_body");
    if (named && node != nullptr && node->bounds) {
        keys.refuse("target",
                    fmt::format("{} is solid; name an Empty on it, or give it as {} with a point on it",
                                in_quotes(node->name), keys.written("target_body")));
    }
    const Pose space = node != nullptr ? node->pose : Pose{};
    if (node != nullptr) zone.target_index = node->body;
    zone.target = to_world(space, named ? Vec3{} : keys.offset("target"));
    if (keys.has("target_up")) zone.target_up = rotate(space.rotation, keys.direction("target_up", unit_y));
    if (keys.has("arc_height")) zone.arc_height = keys.length("arc_height", 0, 0);
    if (keys.has("flight_time")) zone.flight_time = keys.number("flight_time", 1, least_amount, most_amount);
}

/// The zone is the box round the points, with room for any jump or fall.
void read_path(LevelKeys& keys, ZoneSettings& zone) {
    constexpr Vec3 room{8, 2000, 8};
    zone.points = keys.points("points");
    if (zone.points.size() < 2)
        return keys.refuse("points", "a path needs two or more points, such as [[0, 0, 0], [8, 0, -4]]");
    Box bounds{zone.points.front(), zone.points.front()};
    for (const Vec3& point : zone.points) bounds = merged(bounds, {point, point});
    const Vec3 middle = (bounds.low + bounds.high) / 2;
    for (Vec3& point : zone.points) point -= middle;
    const Pose pose = keys.pose();
    set_pose(zone, {to_world(pose, middle), pose.rotation});
    zone.size = bounds.high - bounds.low + room;
}

}  // namespace

LevelZone read_zone(LevelKeys& keys, ZoneKind kind, const Extent* object, LevelBuilder& builder) {
    LevelZone zone{{.kind = kind, .tag = keys.tag("tag")}};
    if (kind == ZoneKind::path) {
        read_path(keys, zone);
        return zone;
    }
    read_shape(keys, zone, object);
    if (kind == ZoneKind::water) zone.current = keys.vector("current");
    if (kind == ZoneKind::launch_pad) read_flight(keys, zone, builder);
    return zone;
}

}  // namespace gambol
