// The exact test of the hull against triangles. The feet are at the origin.
#include "motor/probes.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "motor/contact_kernel.cpp"
#include <hwy/foreach_target.h>

#include "motor/footprint-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace {

/// Of a tread and the riser that shares its edge, the tread wins whatever the rounding.
constexpr float floor_preference = 4e-6F;

/// Of the equally deep points up a wall the highest wins, by this much a metre. It shows that the wall is no step.
constexpr float height_preference = 2e-5F;

/// The profile that each lane's face meets.
struct Profiles {
    Floats radius, low, high, sine, cosine, slope;
};

HWY_INLINE Profiles profiles_of(const Hull& hull, Mask floor) {
    const auto pick = [&](float Profile::*figure) HWY_ATTR {
        return hn::IfThenElse(floor, all(hull.floor.*figure), all(hull.wall.*figure));
    };
    return {pick(&Profile::radius), pick(&Profile::low),    pick(&Profile::high),
            pick(&Profile::sine),   pick(&Profile::cosine), pick(&Profile::slope)};
}

/// A point of each face, how deep in the hull it is, and the way to push the hull off it.
struct Touches {
    Points point;
    Floats depth;
    Points normal;
};

HWY_INLINE Touches either(Mask mask, const Touches& yes, const Touches& no) {
    return {choose(mask, yes.point, no.point), hn::IfThenElse(mask, yes.depth, no.depth),
            choose(mask, yes.normal, no.normal)};
}

/// From the point to the nearest point of the capsule's axis.
HWY_INLINE Points to_axis(const Points& point, const Profiles& hull) {
    return {hn::Neg(point.x), clamp(point.y, hull.low, hull.high) - point.y, hn::Neg(point.z)};
}

HWY_INLINE Floats upper_end(const Points& edge) { return hn::IfThenElseZero(hn::Gt(edge.y, zero()), all(1)); }

HWY_INLINE Points nearest_to_capsule(const Points& from, const Points& to, const Profiles& hull) {
    Points edge = to - from;
    const Floats across = dot_across(edge, edge);
    const Floats seen_from_above =
        clamp(hn::Neg(dot_across(from, edge)) / hn::Max(across, all(tiny)), zero(), all(1));
    // An upright edge is equally near all the way up. Its top tells whether it is a step.
    const Floats first = hn::IfThenElse(hn::Gt(across, all(tiny)), seen_from_above, upper_end(edge));
    const Floats centre = clamp(from.y + edge.y * first, hull.low, hull.high);
    const Floats share =
        ((centre - from.y) * edge.y - dot_across(from, edge)) / hn::Max(across + edge.y * edge.y, all(tiny));
    return from + edge * clamp(share, zero(), all(1));
}

/// The point of an edge that reaches furthest up into an endless cone.
HWY_INLINE Points deepest_in_cone(const Points& from, const Points& to, const Profiles& hull) {
    Points edge = to - from;
    const Floats across = dot_across(edge, edge);
    const Floats flatter = hull.slope * hull.slope * across - edge.y * edge.y;
    const Floats uphill = edge.y * hn::Abs(side_of(from, edge)) / hn::Sqrt(hn::Max(flatter, all(tiny)));
    const Floats share =
        clamp((uphill - dot_across(from, edge)) / hn::Max(across, all(tiny)), zero(), all(1));
    return from + edge * hn::IfThenElse(hn::Gt(flatter, all(tiny)), share, upper_end(edge));
}

struct EdgeTouch {
    Points point;
    Floats depth;
    Mask on_cone;
};

/// The hull is convex and smooth, so the capsule's answer stands unless it lies beside the cone.
HWY_INLINE EdgeTouch touch_edge(const Points& from, const Points& to, const Profiles& hull, Mask wanted) {
    Points point = nearest_to_capsule(from, to, hull);
    Points gap = to_axis(point, hull);
    const Floats depth = hull.radius - hn::Sqrt(dot(gap, gap));
    const Floats below = gap.y * hull.sine;
    const Mask on_cone = both(wanted, hn::Gt(below, zero()),
                              hn::Gt(below * below, dot_across(point, point) * hull.cosine * hull.cosine));
    if (!any(on_cone)) return {point, depth, on_cone};
    Points low = deepest_in_cone(from, to, hull);
    const Floats low_depth = low.y * hull.cosine - hn::Sqrt(dot_across(low, low)) * hull.sine;
    return {choose(on_cone, low, point), hn::IfThenElse(on_cone, low_depth, depth), on_cone};
}

HWY_INLINE EdgeTouch deeper(const EdgeTouch& first, const EdgeTouch& second) {
    const Mask better = hn::Gt(second.depth - first.depth, (first.point.y - second.point.y) * all(height_preference));
    return {choose(better, second.point, first.point), hn::IfThenElse(better, second.depth, first.depth),
            hn::Or(both(better, second.on_cone), hn::AndNot(better, first.on_cone))};
}

HWY_INLINE Touches touch_edges(const Triangles& faces, const Profiles& hull, Mask wanted) {
    EdgeTouch edge =
        deeper(deeper(touch_edge(faces.a, faces.b, hull, wanted), touch_edge(faces.b, faces.c, hull, wanted)),
               touch_edge(faces.c, faces.a, hull, wanted));
    Points way = to_axis(edge.point, hull);
    const Floats across = dot_across(way, way);
    way.y = hn::IfThenElse(edge.on_cone, hn::Sqrt(across) / hn::Max(hull.slope, all(upright_normal)), way.y);
    // A point on the axis has no side to push toward.
    constexpr float on_axis = 1e-6F;
    const Floats size = hn::Sqrt(across + way.y * way.y);
    Points normal = choose(hn::Gt(size, all(on_axis)), way * (all(1) / hn::Max(size, all(on_axis))),
                                 {zero(), all(1), zero()});
    return {edge.point, edge.depth, normal};
}

/// Whether the point's shadow along the normal falls strictly inside the face. Edges answer for the rest.
HWY_INLINE Mask over_face(const Triangles& faces, const Points& normal, const Points& point) {
    const auto inside = [&](const Points& from, const Points& to)
                            HWY_ATTR { return dot(cross(to - from, point - from), normal); };
    return hn::Gt(lowest_of(inside(faces.a, faces.b), inside(faces.b, faces.c), inside(faces.c, faces.a)),
                  zero());
}

struct FaceTouch {
    Touches touches;
    Mask valid;
};

/// The capsule's nearer end against the face's plane, from whichever side the capsule is on.
HWY_INLINE FaceTouch touch_plane(const Triangles& faces, const Points& normal, const Profiles& hull,
                                 Mask pierced) {
    const Floats offset = dot(faces.a, normal);
    const Floats from_low = hull.low * normal.y - offset;
    const Floats from_high = hull.high * normal.y - offset;
    const Floats side = hn::IfThenElse(hn::Lt(from_low + from_high, zero()), all(-1), all(1));
    Points outward = normal * side;
    const Mask leans_back = hn::Gt(outward.y, zero());
    const Floats distance = hn::IfThenElse(leans_back, from_low, from_high) * side;
    Points centre{zero(), hn::IfThenElse(leans_back, hull.low, hull.high), zero()};
    const Mask valid = hn::Or(pierced, both(hn::Ge(distance, zero()), over_face(faces, normal, centre)));
    return {{centre - outward * distance, hull.radius - distance, outward}, valid};
}

/// Orders contacts: the greatest key is the one sought.
HWY_INLINE Floats key_of(const Touches& touches, const Hull& hull, Seek seek, float reach, Floats preference) {
 constexpr auto tolerance = static_cast<float>(contact_tolerance);
    const Floats up = touches.normal.y;
    if (seek == Seek::wall) {
        const Floats steep = all(hull.wall.cosine - static_cast<float>(slope_tolerance));
        const Mask wall =
            both(hn::Ge(touches.depth, all(-reach)), hn::Gt(up, all(ceiling_normal)), hn::Lt(up, steep));
        return hn::IfThenElse(wall, touches.depth + preference, all(nowhere));
    }
    // Counting the tolerance as room keeps a wall that leans by a rounding error from stopping a descent.
    constexpr float level = 1e-6F;
    const Floats drop = (touches.depth - all(tolerance)) / hn::Max(up, all(level));
    const Mask below = both(hn::Gt(up, all(level)), hn::Ge(drop, all(-reach)));
    return hn::IfThenElse(hn::Gt(touches.depth, all(tolerance)), touches.depth + preference + all(tolerance), hn::IfThenElse(below, drop + preference, all(nowhere)));
}

}  // namespace

Contact contact_kernel(const Faces& cache, const Hull& hull, const Float3& feet, Seek seek, float reach) {
    const float beside = hull.wall.radius + (seek == Seek::wall ? reach : 0);
    Points low = all({-beside, -reach - static_cast<float>(contact_tolerance), -beside});
    Points high = all({beside, hull.height, beside});
    Contact contact{nowhere, {}, {}, 0, false};
    float best = nowhere;
    for (std::size_t row = 0; row < cache.group_count * group_size; row += width) {
        const FaceGroup& group = cache.groups[row / group_size];
        const std::size_t first = row % group_size;
        Triangles faces = load(group.corner, first) - all(feet);
        Mask near = boxes_overlap(faces.low(), faces.high(), low, high);
        if (cache.has_one_way) near = hn::AndNot(one_way_lanes(group, first), near);
        if (!any(near)) continue;

        Points normal = load(group.normal.data(), first);
        const Floats up = hn::Abs(normal.y);
        const Floats height = height_at_axis(faces, normal, inverse_y(normal));
        const Mask under = under_axis(faces, normal);
        const Mask floor = both(hn::Ge(up, all(hull.walkable)), hn::Lt(height, all(hull.floor.high)));
        Profiles profiles = profiles_of(hull, floor);

        FaceTouch plane = touch_plane(
            faces, normal, profiles, both(under, hn::Gt(height, profiles.low), hn::Lt(height, profiles.high)));
        Touches tip{{zero(), height, zero()},
                          height * up,
                          normal * hn::IfThenElse(hn::Lt(normal.y, zero()), all(-1), all(1))};
        const Mask on_face = hn::Or(both(floor, under), hn::AndNot(floor, plane.valid));
        Touches touches = either(on_face, either(floor, tip, plane.touches),
                                       touch_edges(faces, profiles, hn::AndNot(on_face, near)));

        const Floats preference = hn::IfThenElseZero(floor, all(floor_preference)) + touches.point.y * all(height_preference);
        const Floats keys = hn::IfThenElse(near, key_of(touches, hull, seek, reach, preference), all(nowhere));
        if (!any(hn::Gt(keys, all(best)))) continue;
        const Floats greatest = highest_lane(keys);
        const auto lane = static_cast<std::size_t>(hn::FindFirstTrue(Tag{}, hn::Eq(keys, greatest)));
        best = hn::GetLane(greatest);
        contact = {lane_of(touches.depth, lane), point_of(touches.normal, lane),
                   point_of(touches.point, lane), static_cast<std::uint32_t>(row + lane),
                   (bits_of(on_face) >> lane & 1U) == 0};
    }
    return contact;
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {

HWY_EXPORT(contact_kernel);

Contact find_contact(InstructionSet set, const Faces& faces, const Hull& hull, const Float3& feet, Seek seek,
                     float reach) {
    return HWY_DISPATCH_TABLE(contact_kernel)[set.index](faces, hull, feet, seek, reach);
}

}  // namespace gambol
#endif
