#include "motor/steps.hpp"

namespace gambol {
namespace {

/// The tread before a step is sought this far from its edge. Narrower treads count as one taller step,
/// so that a ribbed wall is no staircase.
constexpr double tread_in_steps = 1.0 / 3;

/// The top of a step is sought this far beyond its edge, clear of the rounding of that edge.
constexpr double beyond_in_radii = 0.1;

/// The highest solid face under a point whose normal has at least `least_y`.
Base face_under(Surroundings& around, const Hull& hull, Vec3 point, double bottom, double top,
                float least_y) {
    const Float3 at = to_floats(point);
    const auto low = static_cast<float>(bottom);
    const Survey found = around.floor(
        hull, {at[0], at[2], low, static_cast<float>(top), low, low, least_y, {at[0], nowhere, at[2]}});
    if (found.floor == nowhere) return {};
    return {found.floor, {around.key(found.face), Support::floor}};
}

/// For an edge that is too high above the body's own floor: the next step of a steep stair, or one that a
/// wide body meets early.
double top_from_tread_before(Surroundings& around, const Hull& hull, const Terms& terms, Vec3 edge,
                             Vec3 outward) {
    const double tread = tread_in_steps * hull.step;
    const Base before = face_under(around, hull, edge + outward * tread,
                                   edge.y - hull.step - tread * terms.slope - contact_tolerance,
                                   edge.y + contact_tolerance, terms.walkable);
    return before.height - dot(before.gradient(), outward) * tread + hull.step;
}

/// Follows a steep face up to `top`. A bevel has ended by then, and the foot of a steep slope has not.
bool ends_below(Surroundings& around, const Hull& hull, const Terms& terms, Vec3 point, Vec3 normal,
                double top) {
    const double across = length(horizontal(normal));
    const Vec3 outward = horizontal(normal) / across;
    const double margin = beyond_in_radii * hull.wall.radius;
    const double run = std::max(top - point.y, 0.0) * std::max(normal.y, 0.0) / across + margin;
    const Base beyond = face_under(around, hull, point - outward * run, point.y - hull.step,
                                   top + hull.step + hull.wall.radius, upright_normal);
    if (!beyond.found()) return true;
    if (beyond.footing.normal[1] < terms.walkable)
        return dot(to_doubles(beyond.footing.normal), outward) <= 0 && beyond.height <= top;
    return beyond.height + dot(beyond.gradient(), outward) * run <= top + contact_tolerance;
}

}  // namespace

std::optional<double> top_of_step(Surroundings& around, const Hull& hull, const Terms& terms, Vec3 feet,
                                  const Contact& contact, const Base& base) {
    const Vec3 normal = to_doubles(contact.normal);
    const Vec3 offset = to_doubles(contact.point);
    if (!base.found() || normal.y < -upright_normal) return {};

    const Vec3 point = feet + offset;
    double top = base.height + std::max(dot(base.gradient(), offset), 0.0) + hull.step;
    if (point.y > top + contact_tolerance) {
        if (!contact.on_edge || offset.y > hull.wall.low + hull.step) return {};
        top = top_from_tread_before(around, hull, terms, point, normalized(horizontal(normal)));
        if (point.y > top + contact_tolerance) return {};
    }
    if (normal.y < terms.walkable && !ends_below(around, hull, terms, point, normal, top)) return {};
    return top;
}

}  // namespace gambol
