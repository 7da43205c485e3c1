#include "goal.hpp"

#include <fmt/format.h>

namespace gambol::exploring {
namespace {

/// In metres. A point may be sunk this far in its floor, and feet are on a floor or a mesh within this of it.
constexpr double floor_allowance = 0.25;

bool is_at(Vec3 point, const Report& character, const World& world) {
    const Vec3 above = point + character.up * floor_allowance;
    if (*world.cast({character.position + character.up * (character.height / 2), above, 0, solid_layers}))
        return false;
    // A leap that only comes near to a ledge has not got on to it.
    const std::optional<Hit> floor = *world.cast({above, point - character.up * arrival_reach, 0, ~Layers{}});
    return !floor || (character.traits & submerged) != 0 ||
           (character.grounded && dot(floor->point - character.position, floor->normal) < floor_allowance);
}

bool is_within(const Box& box, Vec3 point) {
    const Vec3 below = box.low - point, above = point - box.high;
    return std::max({below.x, below.y, below.z, above.x, above.y, above.z}) <= floor_allowance;
}

Goal goal_at(const Level& level, const LevelNode& node) {
    Goal goal{.point = node.pose.position, .object = node.object};
    if (node.object || node.zone || !node.bounds || !node.body || *node.body >= level.bodies.size())
        return goal;
    const LevelBody& body = level.bodies[*node.body];
    if (body.layers == 0) return goal;
    const Box& box = *node.bounds;
    return {horizontal(box.low + box.high) / 2 + unit_y * box.high.y,
            {},
            node.body,
            box,
            {body.position, body.rotation}};
}

}  // namespace

bool Goal::is_reached(const Replay& replay, const Motion& motion) const {
    if (object ||
        (body ? !motion.grounded : length_squared(point - motion.position) >= arrival_reach * arrival_reach))
        return false;
    const Report character = *replay.world.report(replay.character);
    if (!body) return is_at(point, character, replay.world);
    const Body handle = replay.bodies[*body];
    return character.ground.body == handle &&
           is_within(bounds, to_world(start, to_local(*replay.world.pose(handle), motion.position)));
}

Result<std::optional<Goal>> goal_of(const Level& level, const ExploreSettings& settings) {
    if (settings.to && !settings.to_node.empty())
        return Error{"both a point and a node to head for; expected one"};
    if (settings.to && !(length(*settings.to) <= largest_coordinate))
        return Error{
            fmt::format("the point to head for is not finite, or is over {:g} m out", largest_coordinate)};
    if (settings.to_node.empty()) return settings.to ? std::optional(Goal{*settings.to}) : std::nullopt;
    const Result<const LevelNode*> node = find_node(level, settings.to_node);
    if (!node) return node.error();
    return std::optional(goal_at(level, **node));
}

}  // namespace gambol::exploring
