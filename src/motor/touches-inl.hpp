// Where triangles come nearest to the hull, or reach deepest into it. The feet are at the origin.
#if defined(GAMBOL_TOUCHES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GAMBOL_TOUCHES_INL
#undef GAMBOL_TOUCHES_INL
#else
#define GAMBOL_TOUCHES_INL
#endif

#include "motor/footprint-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {

/// Of the equally deep points up a wall the highest wins, by this much depth over the body's height. That
/// shows that the wall is no step.
inline constexpr float height_bonus = 1e-5F;

/// A point of each face, how deep in the hull it is, and the way to push the hull off it.
struct Touches {
    Points point;
    Floats depth;
    Points normal;
    Mask on_face;  ///< The point is inside the face.
};

HWY_INLINE Mask no_lanes() { return hn::Lt(zero(), zero()); }
HWY_INLINE Mask either(Mask mask, Mask yes, Mask no) { return hn::Or(both(mask, yes), hn::AndNot(mask, no)); }

HWY_INLINE Touches either(Mask mask, const Touches& yes, const Touches& no) {
    return {choose(mask, yes.point, no.point), hn::IfThenElse(mask, yes.depth, no.depth),
            choose(mask, yes.normal, no.normal), either(mask, yes.on_face, no.on_face)};
}

// ---- The planes of faces

struct Outline {
    Triangles faces;
    Points normal;
    Floats height;  ///< Of the plane, at the axis.
    Mask under;
};

HWY_INLINE Outline outline_of(const Triangles& faces, const Points& normal) {
    return {faces, normal, height_at_axis(faces, normal, inverse_y(normal)), under_axis(faces, normal)};
}

HWY_INLINE Floats sign_of(Floats value) { return hn::IfThenElse(hn::Lt(value, zero()), all(-1), all(1)); }

HWY_INLINE Touches touch_tip(const Outline& outline) {
    return {{zero(), outline.height, zero()},
            outline.height * hn::Abs(outline.normal.y),
            outline.normal * sign_of(outline.normal.y),
            outline.under};
}

/// Whether a point of the axis has its shadow, along the normal, strictly inside the face.
HWY_INLINE Mask over_face(const Outline& outline, Floats height) {
    auto [a, b, c] = outline.faces - Points{zero(), height, zero()};
    const Points& normal = outline.normal;
    return hn::Gt(
        lowest_of(dot(cross(a, b - a), normal), dot(cross(b, c - b), normal), dot(cross(c, a - c), normal)),
        zero());
}

/// The capsule's nearer end, from whichever side of the plane the capsule is on.
HWY_INLINE Touches touch_capsule(const Outline& outline, const Hull& hull) {
    const Floats offset = dot(outline.faces.a, outline.normal);
    const Floats from_low = all(hull.low) * outline.normal.y - offset;
    const Floats from_high = all(hull.high) * outline.normal.y - offset;
    const Floats side = sign_of(from_low + from_high);
    Points outward = outline.normal * side;
    // All the faces of an upright wall must pick the same end, however their normals were rounded.
    const Mask leans_back = hn::Gt(outward.y, all(static_cast<float>(slope_tolerance)));
    const Floats distance = hn::Min(from_low * side, from_high * side);
    const Floats centre = hn::IfThenElse(leans_back, all(hull.low), all(hull.high));
    const Mask pierced =
        both(outline.under, hn::Gt(outline.height, all(hull.low)), hn::Lt(outline.height, all(hull.high)));
    return {Points{zero(), centre, zero()} - outward * distance, all(hull.radius) - distance, outward,
            hn::Or(pierced, both(hn::Ge(distance, zero()), over_face(outline, centre)))};
}

/// A plane below the head that is less steep than the cone meets the tip first.
HWY_INLINE Touches touch_planes(const Outline& outline, const Hull& hull) {
    const Floats least = all(hull.cone.cosine - static_cast<float>(slope_tolerance));
    const Mask gentle =
        both(hn::Ge(hn::Abs(outline.normal.y), least), hn::Lt(outline.height, all(hull.high)));
    return either(gentle, touch_tip(outline), touch_capsule(outline, hull));
}

// ---- Their edges

struct EdgeTouch {
    Points point;
    Floats depth;
    Mask on_cone;
};

/// From the point to the nearest point of the capsule's axis.
HWY_INLINE Points to_axis(const Points& point, const Hull& hull) {
    return {hn::Neg(point.x), clamp(point.y, all(hull.low), all(hull.high)) - point.y, hn::Neg(point.z)};
}

HWY_INLINE Floats upper_end(const Points& edge) { return hn::IfThenElseZero(hn::Gt(edge.y, zero()), all(1)); }

HWY_INLINE Points nearest_to_capsule(const Points& from, const Points& to, const Hull& hull) {
    Points edge = to - from;
    const Floats across = dot_across(edge, edge);
    const Floats seen_from_above =
        clamp(hn::Neg(dot_across(from, edge)) / hn::Max(across, all(tiny)), zero(), all(1));
    // An upright edge is equally near all the way up. Its top tells whether it is a step.
    const Floats first = hn::IfThenElse(hn::Gt(across, all(tiny)), seen_from_above, upper_end(edge));
    const Floats centre = clamp(from.y + edge.y * first, all(hull.low), all(hull.high));
    const Floats share =
        ((centre - from.y) * edge.y - dot_across(from, edge)) / hn::Max(across + edge.y * edge.y, all(tiny));
    return from + edge * clamp(share, zero(), all(1));
}

/// The point of an edge that reaches furthest up into an endless cone.
HWY_INLINE EdgeTouch touch_cone(const Points& from, const Points& to, const Cone& cone) {
    Points edge = to - from;
    const Floats across = dot_across(edge, edge);
    const Floats flatter = all(cone.slope * cone.slope) * across - edge.y * edge.y;
    const Floats uphill = edge.y * hn::Abs(side_of(from, edge)) / hn::Sqrt(hn::Max(flatter, all(tiny)));
    const Floats share =
        clamp((uphill - dot_across(from, edge)) / hn::Max(across, all(tiny)), zero(), all(1));
    Points point = from + edge * hn::IfThenElse(hn::Gt(flatter, all(tiny)), share, upper_end(edge));
    return {point, point.y * all(cone.cosine) - hn::Sqrt(dot_across(point, point)) * all(cone.sine),
            hn::Not(no_lanes())};
}

HWY_INLINE EdgeTouch touch_round(const Points& from, const Points& to, const Hull& hull, Mask wanted) {
    Points point = nearest_to_capsule(from, to, hull);
    Points gap = to_axis(point, hull);
    const Floats below = gap.y * all(hull.cone.slope);
    return {point, all(hull.radius) - hn::Sqrt(dot(gap, gap)),
            both(wanted, hn::Gt(below, zero()), hn::Gt(below * below, dot_across(point, point)))};
}

/// The hull is convex and smooth, so the capsule's answer stands unless it lies beside the cone.
HWY_INLINE void mend_by_cone(EdgeTouch& edge, const Points& from, const Points& to, const Cone& cone) {
    EdgeTouch low = touch_cone(from, to, cone);
    edge.point = choose(edge.on_cone, low.point, edge.point);
    edge.depth = hn::IfThenElse(edge.on_cone, low.depth, edge.depth);
}

HWY_INLINE EdgeTouch deeper(const EdgeTouch& first, const EdgeTouch& second, float bonus_a_metre) {
    const Mask better =
        hn::Gt(second.depth - first.depth, (first.point.y - second.point.y) * all(bonus_a_metre));
    return {choose(better, second.point, first.point), hn::IfThenElse(better, second.depth, first.depth),
            either(better, second.on_cone, first.on_cone)};
}

/// `way` leads from the point to the capsule's axis.
HWY_INLINE Touches with_normal(const EdgeTouch& edge, Points way, const Cone& cone) {
    const Floats across = dot_across(way, way);
    way.y =
        hn::IfThenElse(edge.on_cone, hn::Sqrt(across) * all(1 / std::max(cone.slope, upright_normal)), way.y);
    // A point on the axis has no side to push toward.
    const Floats size = hn::Sqrt(across + way.y * way.y);
    Points normal = choose(hn::Gt(size, all(rounding)), way * (all(1) / hn::Max(size, all(rounding))),
                           {zero(), all(1), zero()});
    return {edge.point, edge.depth, normal, no_lanes()};
}

HWY_INLINE EdgeTouch deepest_edge(const Triangles& faces, const Hull& hull, Mask wanted) {
    const auto& [a, b, c] = faces;
    EdgeTouch first = touch_round(a, b, hull, wanted), second = touch_round(b, c, hull, wanted),
              third = touch_round(c, a, hull, wanted);
    if (any(hn::Or(first.on_cone, hn::Or(second.on_cone, third.on_cone)))) {
        mend_by_cone(first, a, b, hull.cone);
        mend_by_cone(second, b, c, hull.cone);
        mend_by_cone(third, c, a, hull.cone);
    }
    const float bonus = height_bonus / hull.height;
    return deeper(deeper(first, second, bonus), third, bonus);
}

HWY_INLINE Touches touch_endless_cone(const Triangles& faces, const Cone& cone) {
    const auto& [a, b, c] = faces;
    EdgeTouch edge =
        deeper(deeper(touch_cone(a, b, cone), touch_cone(b, c, cone), 0), touch_cone(c, a, cone), 0);
    return with_normal(edge, {hn::Neg(edge.point.x), zero(), hn::Neg(edge.point.z)}, cone);
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
