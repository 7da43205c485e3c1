#include "gambol/abyss.hpp"

#include <algorithm>

namespace gambol {
namespace {

/// Metres below the level's lowest point: far enough to see that it is a fall.
constexpr double depth = 12;

Box grown_to(const Box& box, Vec3 point) {
    return {{std::min(box.low.x, point.x), std::min(box.low.y, point.y), std::min(box.low.z, point.z)},
            {std::max(box.high.x, point.x), std::max(box.high.y, point.y), std::max(box.high.z, point.z)}};
}

std::array<Vec3, 8> corners_of(const Box& box, const Pose& pose = {}) {
    std::array<Vec3, 8> corners;
    for (unsigned corner = 0; corner < corners.size(); ++corner) {
        corners[corner] = to_world(
            pose, {(corner & 1U) != 0 ? box.high.x : box.low.x, (corner & 2U) != 0 ? box.high.y : box.low.y,
                   (corner & 4U) != 0 ? box.high.z : box.low.z});
    }
    return corners;
}

}  // namespace

Abyss::Abyss(const Level& level, Vec3 home) : still_{home, home} {
    for (std::size_t index = 0; index < level.bodies.size(); ++index) {
        const BodySettings& body = level.bodies[index];
        if (body.platform.moves()) movers_.emplace_back(index, body.mesh.bounds());
        for (const Vec3 corner : corners_of(body.mesh.bounds(), {body.position, body.rotation}))
            still_ = grown_to(grown_to(still_, corner), corner + body.platform.travel);
    }
    for (const LevelZone& zone : level.zones) {
        if (zone.carrier_index) continue;
        const Vec3 half = zone.shape == ZoneShape::box ? zone.size / 2 : Vec3{1, 1, 1} * zone.radius;
        for (const Vec3 corner : corners_of({-half, half}, {zone.position, zone.rotation}))
            still_ = grown_to(still_, corner);
    }
}

bool Abyss::has_swallowed(const Report& character, const World& world, std::span<const Body> bodies) const {
    // A planet that pulls is always reached in the end, and so is a launch pad's target.
    if (character.planet.body() != Body{} || character.animation == Animation::fly) return false;
    const auto is_far_above = [&](const std::array<Vec3, 8>& corners) {
        return std::ranges::all_of(
            corners, [&](Vec3 corner) { return dot(corner - character.position, character.up) > depth; });
    };
    return is_far_above(corners_of(still_)) && std::ranges::all_of(movers_, [&](const auto& mover) {
               return is_far_above(corners_of(mover.second, *world.pose(bodies[mover.first])));
           });
}

}  // namespace gambol
