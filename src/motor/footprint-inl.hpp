// Triangles as seen from above, for the kernels. Their corners are relative to the body's axis.
#if defined(GAMBOL_FOOTPRINT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GAMBOL_FOOTPRINT_INL
#undef GAMBOL_FOOTPRINT_INL
#else
#define GAMBOL_FOOTPRINT_INL
#endif

#include "collision/lanes-inl.hpp"
#include "motor/probes.hpp"

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {

/// Swapping the ends gives exactly the opposite, so the axis never slips between two faces.
HWY_INLINE Floats side_of(const Points& from, const Points& to) { return from.x * to.z - from.z * to.x; }

/// An upright face has no inside to be under, though one in line with the axis would seem to.
HWY_INLINE Mask under_axis(const Triangles& faces, const Points& normal) {
    const Floats first = side_of(faces.a, faces.b);
    const Floats second = side_of(faces.b, faces.c);
    const Floats third = side_of(faces.c, faces.a);
    const Mask inside = hn::Or(hn::Ge(lowest_of(first, second, third), zero()),
                               hn::Le(highest_of(first, second, third), zero()));
    return both(inside, hn::Ge(hn::Abs(normal.y), all(upright_normal)));
}

/// The point of an edge that is nearest to the axis.
HWY_INLINE Points nearest_to_axis(const Points& from, const Points& to) {
    Points edge = to - from;
    const Floats share = hn::Neg(dot_across(from, edge)) / hn::Max(dot_across(edge, edge), all(tiny));
    return from + edge * clamp(share, zero(), all(1));
}

/// 1 over a normal's Y, kept finite for upright faces.
HWY_INLINE Floats inverse_y(const Points& normal) {
    return all(1) /
           hn::IfThenElse(hn::Lt(hn::Abs(normal.y), all(upright_normal)), all(upright_normal), normal.y);
}

/// Where the face's plane meets the axis. Exact for a level face.
HWY_INLINE Floats height_at_axis(const Triangles& faces, const Points& normal, Floats inverse) {
    return faces.a.y + dot_across(faces.a, normal) * inverse;
}

HWY_INLINE void read_point(const Points& points, std::size_t lane, Float3& point) {
    point = {lane_of(points.x, lane), lane_of(points.y, lane), lane_of(points.z, lane)};
}

HWY_INLINE Mask one_way_lanes(const FaceGroup& group, std::size_t first) {
    const auto bodies = hn::Load(WordTag{}, group.body.data() + first);
    return hn::RebindMask(Tag{}, hn::TestBit(bodies, hn::Set(WordTag{}, FaceGroup::one_way_bit)));
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
