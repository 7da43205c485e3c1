// Bodies, platforms and zones.
#include <fmt/format.h>

#include <utility>

#include "worlds.hpp"

namespace gambol::c {

void pair(auto& both, Is<gambol_track> auto& plain, auto& track) {
    both(plain.position_interpolation, track.positions.interpolation);
    both(plain.rotation_interpolation, track.rotations.interpolation);
    both.list("position_times", plain.position_times, plain.position_time_count, track.positions.times);
    both.list("positions", plain.positions, plain.position_count, track.positions.values);
    both.list("rotation_times", plain.rotation_times, plain.rotation_time_count, track.rotations.times);
    both.list("rotations", plain.rotations, plain.rotation_count, track.rotations.values);
    both(plain.duration, track.duration);
    both(plain.loops, track.loops);
}

void pair(auto& both, Is<gambol_orbit> auto& plain, auto& orbit) {
    both(plain.centre, orbit.centre);
    both(plain.axis, orbit.axis);
    both(plain.period, orbit.period);
    both(plain.turns, orbit.turns);
}

void pair(Reader& both, const gambol_platform& plain, Platform& platform) {
    both(plain.travel, platform.travel);
    both(plain.period, platform.period);
    both(plain.spin, platform.spin);
    both.optional(plain.has_orbit, plain.orbit, platform.orbit);
    if (plain.has_track)
        platform.track = std::make_shared<const Track>(read<Track>(both.call(), plain.track));
}

void pair(auto& both, Is<gambol_zone_settings> auto& plain, auto& zone) {
    both(plain.kind, zone.kind);
    both(plain.shape, zone.shape);
    pair_place(both, plain, zone);
    both(plain.size, zone.size);
    both(plain.radius, zone.radius);
    both(plain.carrier, zone.carrier);
    both(plain.tag, zone.tag);
    both(plain.current, zone.current);
    both(plain.target, zone.target);
    both(plain.target_body, zone.target_body);
    both.optional(plain.has_target_up, plain.target_up, zone.target_up);
    both.optional(plain.has_arc_height, plain.arc_height, zone.arc_height);
    both.optional(plain.has_flight_time, plain.flight_time, zone.flight_time);
    both.list("points", plain.points, plain.point_count, zone.points);
}

/// All but the platform.
void pair_body(auto& both, auto& plain, auto& body) {
    both(plain.mesh, body.mesh);
    pair_place(both, plain, body);
    both(plain.layers, body.layers);
    both(plain.label, body.label);
    both(plain.planet, body.planet);
    both(plain.conveyor, body.conveyor);
    both(plain.bounce, body.bounce);
}

void pair(Reader& both, const gambol_body_settings& plain, BodySettings& body) {
    pair_body(both, plain, body);
    both(plain.platform, body.platform);
    Call& call = both.call();
    if (plain.mount_count > most_mounts) {
        return call.fail(GAMBOL_INVALID, fmt::format("{} mounts are too many; the limit is {}",
                                                     plain.mount_count, most_mounts));
    }
    Platform* carried = &body.platform;
    for (const gambol_mount& given : call.array("mounts", plain.mounts, plain.mount_count)) {
        const auto mount = std::make_shared<Mount>();
        both(given.pose, mount->pose);
        both(given.platform, mount->platform);
        std::exchange(carried, &mount->platform)->mount = mount;
    }
}

namespace {

/// Its orbit and its track are filled in too, ready to be switched on.
void give_default_platform(Call& call, gambol_platform& plain) {
    const Platform platform = call.out()(Platform{.orbit = OrbitPath{}});
    plain = {};
    plain.period = platform.period;
    write(plain.orbit, *platform.orbit);
    write(plain.track, Track{});
}

}  // namespace
}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_default_platform(gambol_world world, gambol_platform* platform) {
    return in_space_of(GAMBOL_NEEDS(platform), world,
                       [&](Call& call) { give_default_platform(call, *platform); });
}

gambol_result gambol_default_body_settings(gambol_world world, gambol_body_settings* settings) {
    return in_space_of(GAMBOL_NEEDS(settings), world, [&](Call& call) {
        Writer writer;
        const BodySettings usual = call.out()(BodySettings{});
        pair_body(writer, *settings = {}, usual);
        give_default_platform(call, settings->platform);
    });
}

gambol_result gambol_add_body(gambol_world world, const gambol_body_settings* settings, gambol_body* body) {
    return add(GAMBOL_NEEDS(settings, body), world, &World::add_body, settings, body);
}

gambol_result gambol_remove_body(gambol_world world, gambol_body body) {
    return tell(GAMBOL_CALL, world, &World::remove_body, body);
}

gambol_result gambol_move_body(gambol_world world, gambol_body body, const gambol_pose* pose) {
    return hand(GAMBOL_NEEDS(pose), world, &World::move_body, body, pose);
}

gambol_result gambol_teleport_body(gambol_world world, gambol_body body, const gambol_pose* pose) {
    return hand(GAMBOL_NEEDS(pose), world, &World::teleport_body, body, pose);
}

gambol_result gambol_set_body_layers(gambol_world world, gambol_body body, uint32_t layers) {
    Status (World::*const method)(Body, Layers) = &World::set_layers;
    return tell(GAMBOL_CALL, world, method, body, layers);
}

gambol_result gambol_get_body_pose(gambol_world world, gambol_body body, gambol_pose* pose) {
    return ask<Pose, Body>(GAMBOL_NEEDS(pose), world, &World::pose, body, pose);
}

gambol_result gambol_default_zone_settings(gambol_world world, gambol_zone_settings* settings) {
    return give_default<ZoneSettings>(GAMBOL_NEEDS(settings), world, settings);
}

gambol_result gambol_add_zone(gambol_world world, const gambol_zone_settings* settings, gambol_zone* zone) {
    return add(GAMBOL_NEEDS(settings, zone), world, &World::add_zone, settings, zone);
}

gambol_result gambol_remove_zone(gambol_world world, gambol_zone zone) {
    return tell(GAMBOL_CALL, world, &World::remove_zone, zone);
}

gambol_result gambol_move_zone(gambol_world world, gambol_zone zone, const gambol_pose* pose) {
    return hand(GAMBOL_NEEDS(pose), world, &World::move_zone, zone, pose);
}

gambol_result gambol_get_zone_pose(gambol_world world, gambol_zone zone, gambol_pose* pose) {
    return ask<Pose, Zone>(GAMBOL_NEEDS(pose), world, &World::pose, zone, pose);
}
