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

/// Above what floats round a distance by, in metres.
inline constexpr float rounding = 1e-5F;

/// Steps through the rows of a cache, a vector at a time, leaving out groups that are not within reach of an
/// axis.
class NearRows {
public:
    HWY_INLINE NearRows(const Faces& cache, float x, float z, float reach)
        : cache_(cache), x_(x), z_(z), reach_(reach + rounding) {
        seek();
    }

    HWY_INLINE explicit operator bool() const { return group_ < cache_.group_count; }
    HWY_INLINE std::size_t operator*() const { return group_ * group_size + first_; }
    HWY_INLINE const FaceGroup& group() const { return cache_.groups[group_]; }
    HWY_INLINE std::size_t first() const { return first_; }
    HWY_INLINE void operator++() {
        first_ = (first_ + width) % group_size;
        if (first_ != 0 && **this < cache_.count) return;
        first_ = 0;
        ++group_;
        seek();
    }

private:
    HWY_INLINE void seek() {
        for (; group_ < cache_.group_count; ++group_) {
            const GroupBounds& bounds = cache_.bounds[group_];
            if (std::max(std::max(bounds.low_x - x_, x_ - bounds.high_x),
                         std::max(bounds.low_z - z_, z_ - bounds.high_z)) <= reach_)
                return;
        }
    }

    const Faces& cache_;
    float x_, z_, reach_;
    std::size_t group_ = 0, first_ = 0;
};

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
