#include "motor/steps.hpp"

namespace gambol {
namespace {

/// The tread before a step is sought this far from its edge. Narrower treads count as one taller step,
/// so that a ribbed wall is no staircase.
constexpr double tread_in_steps = 1.0 / 3;

/// The top of a step is sought this far beyond its edge, clear of the rounding of that edge.
constexpr double beyond_in_radii = 0.1;

/// A steep face is followed in runs this long at most, so as not to skip a tread, and no further than any
/// bevel goes.
constexpr double longest_run_in_radii = 0.5;
constexpr int most_probes = 12;

/// What covers a floor is sought this far in from its edge, in metres.
constexpr double eave_probe = 20 * contact_tolerance;

/// How many edges are tried, each higher than the last, in the search for a ledge.
constexpr int most_ledges = 4;

/// The highest solid face under a point whose normal has at least `least_y`.
Base face_under(Surroundings& around, Vec3 point, double bottom, double top, float least_y) {
    const Float3 at = to_floats(point);
    const auto low = static_cast<float>(bottom);
    const Floor found = around.floor(
        {at[0], at[2], low, static_cast<float>(top), low, low, least_y, {at[0], nowhere, at[2]}});
    if (found.floor == nowhere) return {};
    return {found.floor, {around.key(found.face), Support::floor}};
}

/// For an edge that is too high above the body's own floor: the next step of a steep stair, or one that a
/// wide body meets early.
double top_from_tread_before(Surroundings& around, const Hull& hull, const Terms& terms, Vec3 edge,
                             Vec3 outward) {
    const double tread = tread_in_steps * hull.step;
    const Base before = face_under(around, edge + outward * tread,
                                   edge.y - hull.step - tread * terms.slope - contact_tolerance,
                                   edge.y + contact_tolerance, terms.walkable);
    return before.height - dot(before.gradient(), outward) * tread + hull.step;
}

/// Follows a steep face up to `top`. A bevel has ended by then, and the foot of a steep slope has not.
bool ends_below(Surroundings& around, const Hull& hull, const Terms& terms, Vec3 point, Vec3 normal,
                bool on_edge, double top) {
    const Vec3 outward = normalized(horizontal(normal));
    const double margin = std::min(beyond_in_radii * hull.radius, tread_in_steps * hull.step);
    for (int probe = 0; probe < most_probes; ++probe) {
        // An edge's normal is the body's own, and says nothing of what lies beyond.
        const double to_top =
            on_edge ? 0 : std::max(top - point.y, 0.0) * std::max(normal.y, 0.0) / dot(normal, outward);
        const double run = std::min(to_top + margin, longest_run_in_radii * hull.radius);
        point -= outward * run;
        const Base beyond =
            face_under(around, point, point.y - hull.step, top + hull.step + hull.radius, upright_normal);
        if (!beyond.found()) return true;
        normal = to_doubles(beyond.footing.normal);
        if (normal.y >= terms.walkable)
            return beyond.height + std::min(dot(beyond.gradient(), outward), 0.0) * run <=
                   top + contact_tolerance;
        if (beyond.height > top) return false;
        if (dot(normal, outward) <= 0) return true;
        point.y = beyond.height;
        on_edge = false;
    }
    return false;
}

/// Faces are solid from both sides, so the underside of a slab looks like a floor until something is found on
/// it.
bool is_covered(Surroundings& around, const Hull& hull, const Terms& terms, Vec3 edge, Vec3 outward) {
    const Base cover = face_under(around, edge - outward * eave_probe, edge.y,
                                  edge.y + hull.step + hull.radius, upright_normal);
    return cover.height > edge.y + eave_probe * terms.slope + contact_tolerance;
}

/// `offset` leads from the axis to the edge of a floor, at that edge's own height.
bool is_ledge(Surroundings& around, const Hull& hull, const Terms& terms, const Trial& trial,
              const Base& floor, const Vec3& offset) {
    const Vec3 edge = horizontal(trial.at) + offset;
    const Vec3 outward = normalized(-horizontal(offset));
    if (edge.y <= floor.height + hull.step + contact_tolerance) return false;
    // A flight gets onto a ledge above its feet only if it is heading there.
    if (!trial.walking && edge.y > trial.from.y + contact_tolerance && dot(trial.heading, outward) >= 0)
        return false;
    if (floor.found() &&
        edge.y <= top_from_tread_before(around, hull, terms, edge, outward) + contact_tolerance)
        return false;
    const double along_slope = length(horizontal(trial.at - trial.from)) * terms.slope + contact_tolerance;
    const bool held_already =
        trial.from_support == Support::ledge && std::abs(edge.y - trial.from.y) <= along_slope;
    return held_already || !is_covered(around, hull, terms, edge, outward);
}

}  // namespace

Base find_ledge_base(Surroundings& around, const Hull& hull, const Terms& terms, const Trial& trial,
                     const Base& floor) {
    Column column = column_of(hull, terms, trial);
    column.top = static_cast<float>(trial.ledge_top);
    for (int attempt = 0; attempt < most_ledges; ++attempt) {
        const Ledge ledge = around.ledge(hull, column, terms.ledge_reach);
        const Vec3 offset = to_doubles(ledge.point);
        if (ledge.point[1] == nowhere) break;
        const Base base{offset.y, {around.key(ledge.face), Support::ledge}};
        if (is_ledge(around, hull, terms, trial, floor, offset)) return base;
        column.lowest = static_cast<float>(offset.y + contact_tolerance);
    }
    return {};
}

std::optional<double> top_of_step(Surroundings& around, const Hull& hull, const Terms& terms, Vec3 feet,
                                  const Contact& contact, const Base& base) {
    const Vec3 normal = to_doubles(contact.normal);
    const Vec3 offset = to_doubles(contact.point);
    if (!base.found() || normal.y < -upright_normal) return {};

    const Vec3 point = feet + offset;
    double top =
        std::max(base.height + std::max(dot(base.gradient(), offset), 0.0), base.near_side) + hull.step;
    if (point.y > top + contact_tolerance) {
        if (!contact.on_edge || offset.y > hull.low + hull.step) return {};
        top = top_from_tread_before(around, hull, terms, point, normalized(horizontal(normal)));
        if (point.y > top + contact_tolerance) return {};
    }
    const bool rides_on =
        normal.y >= terms.walkable || (base.riding && contact.on_edge && normal.y > 2 * upright_normal);
    if (!rides_on && !ends_below(around, hull, terms, point, normal, contact.on_edge, top)) return {};
    return top;
}

}  // namespace gambol
