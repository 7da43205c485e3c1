#include "motor/deflection.hpp"

#include <algorithm>

#include "motor/probes.hpp"

namespace gambol {
namespace {

/// Planes that leave a falling body this share of its fall have stopped it.
constexpr double stopped_fall = 0.01;

/// A crease must be this much less steep than the limit, in the Y of a normal, because the cone's own side
/// is exactly that steep.
constexpr double crease_margin = 0.01;

/// A fall whose direction has this much along a plane's normal is leaving that plane, and not by rounding.
constexpr double least_parting = 0.01;

/// The planes as a body meets them that goes sideways at `height` above its start.
void add_upright(const Planes& planes, double height, Planes& upright) {
    for (const Plane& plane : planes) {
        const double across = length(horizontal(plane.normal));
        if (plane.normal.y < -upright_normal || across < upright_normal) continue;
        upright.add({horizontal(plane.normal) / across, (plane.offset - plane.normal.y * height) / across});
    }
}

Deflection with_wedge(const Planes& planes, Vec3 move, Vec3 sideways, double walkable) {
    const Planes touched = planes.touched_by(move);
    const Vec3 fall = touched.nearest(-unit_y).value_or(Vec3{});
    const double speed = length(fall);
    if (speed < stopped_fall) return {move, true};

    const Vec3 crease = fall / speed;
    const Vec3 along = horizontal(crease);
    // A plane that the fall leaves, such as an overhang's, is no side of a crease.
    const auto sides = std::ranges::count_if(
        touched, [&](const Plane& plane) { return dot(plane.normal, crease) < least_parting; });
    if (sides < 2 || length(along) <= walkable + crease_margin) return {.move = move, .fall = fall};
    // A crease is ground like any other, so a fall does not creep down it.
    const Vec3 steady = move + crease * (dot(sideways - move, along) / length_squared(along));
    return {planes.allow(steady) ? steady : move, true, normalized(unit_y - crease * crease.y)};
}

}  // namespace

// The sideways part is stopped first, as if by upright walls, so that driving at a steep face never lifts.
std::optional<Deflection> deflect(const Planes& planes, const Vec3& wish, double level, const Vec3& slide,
                                  double walkable) {
    Planes upright;
    add_upright(planes, level, upright);
    Vec3 sideways = upright.slide(horizontal(wish)).value_or(Vec3{});
    const bool may_hold = wish.y < level && std::ranges::any_of(planes, [](const Plane& plane) {
                              return plane.normal.y > upright_normal;
                          });
    if (may_hold && slide != Vec3{}) {
        const double kept = std::max(dot(sideways, slide), dot(wish, slide)) / length_squared(slide);
        sideways += slide * std::max(1 - kept, 0.0);
    }
    const std::optional<Vec3> move = planes.slide({sideways.x, wish.y, sideways.z});
    if (!move) return {};
    if (!may_hold) return Deflection{*move};
    Deflection way = with_wedge(planes, *move, sideways, walkable);
    // A slide that has carried the body off a bump is the same slide still.
    if (horizontal(way.fall) == Vec3{}) way.fall = slide;
    return way;
}

}  // namespace gambol
