// Vectors of points, for the kernels. Highway compiles this once for each instruction set, hence the guard.
// Nothing here fuses a multiply with an add or sums across lanes, so every width gives the same bits.
#if defined(GAMBOL_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GAMBOL_LANES_INL
#undef GAMBOL_LANES_INL
#else
#define GAMBOL_LANES_INL
#endif

#include <hwy/highway.h>

#include "collision/mesh_tree.hpp"

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, group_size>;
using WordTag = hn::RebindToUnsigned<Tag>;
using Floats = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;

inline constexpr std::size_t width = hn::MaxLanes(Tag{});

/// Keeps a divisor away from zero; far below any square of a length that matters.
inline constexpr float tiny = 1e-30F;

HWY_INLINE Floats all(float value) { return hn::Set(Tag{}, value); }
HWY_INLINE Floats zero() { return hn::Zero(Tag{}); }
HWY_INLINE Floats load(const Lanes& lanes, std::size_t first) {
    return hn::Load(Tag{}, lanes.data() + first);
}
HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(Tag{}, mask); }
HWY_INLINE Floats clamp(Floats value, Floats low, Floats high) { return hn::Min(hn::Max(value, low), high); }
HWY_INLINE Floats lowest_of(Floats a, Floats b, Floats c) { return hn::Min(hn::Min(a, b), c); }
HWY_INLINE Floats highest_of(Floats a, Floats b, Floats c) { return hn::Max(hn::Max(a, b), c); }
HWY_INLINE Floats highest_lane(Floats values) { return hn::MaxOfLanes(Tag{}, values); }

/// `first`, `first` + 1, and so on. Highway's Iota would build them in memory on every call.
HWY_INLINE hn::Vec<WordTag> counting_from(std::size_t first) {
    alignas(64) static constexpr std::array<std::uint32_t, group_size> lanes{0, 1, 2,  3,  4,  5,  6,  7,
                                                                             8, 9, 10, 11, 12, 13, 14, 15};
    return hn::Load(WordTag{}, lanes.data()) + hn::Set(WordTag{}, static_cast<std::uint32_t>(first));
}

template <class... Rest>
HWY_INLINE Mask both(Mask first, Rest... rest) {
    ((first = hn::And(first, rest)), ...);
    return first;
}

HWY_INLINE std::uint32_t bits_of(Mask mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Tag{}, mask, bytes.data());
    return bytes[0] | (width > 8 ? std::uint32_t{bytes[1]} << 8 : 0);
}

/// One lane. Adding zero removes a sign of zero, on which the instruction sets' Min and Max disagree.
HWY_INLINE float lane_of(Floats values, std::size_t lane) {
    alignas(64) Lanes lanes;
    hn::Store(values, Tag{}, lanes.data());
    return lanes[lane] + 0.0F;
}

// Locals of these types are never const: GCC 12 would keep them in memory, and not in registers.
struct Points {
    Floats x, y, z;
};

HWY_INLINE Points all(const std::array<float, 3>& point) {
    return {all(point[0]), all(point[1]), all(point[2])};
}
HWY_INLINE Points load(const Lanes* xyz, std::size_t first) {
    return {load(xyz[0], first), load(xyz[1], first), load(xyz[2], first)};
}
HWY_INLINE void store(const Points& points, Lanes* xyz, std::size_t first) {
    hn::Store(points.x, Tag{}, xyz[0].data() + first);
    hn::Store(points.y, Tag{}, xyz[1].data() + first);
    hn::Store(points.z, Tag{}, xyz[2].data() + first);
}

HWY_INLINE Points operator+(const Points& a, const Points& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
HWY_INLINE Points operator-(const Points& a, const Points& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
HWY_INLINE Points operator*(const Points& a, Floats scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
HWY_INLINE Floats dot(const Points& a, const Points& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
HWY_INLINE Floats dot_across(const Points& a, const Points& b) { return a.x * b.x + a.z * b.z; }
HWY_INLINE Points cross(const Points& a, const Points& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
HWY_INLINE Points choose(Mask mask, const Points& yes, const Points& no) {
    return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y),
            hn::IfThenElse(mask, yes.z, no.z)};
}

struct Triangles {
    Points a, b, c;

    HWY_INLINE Points low() const {
        return {lowest_of(a.x, b.x, c.x), lowest_of(a.y, b.y, c.y), lowest_of(a.z, b.z, c.z)};
    }
    HWY_INLINE Points high() const {
        return {highest_of(a.x, b.x, c.x), highest_of(a.y, b.y, c.y), highest_of(a.z, b.z, c.z)};
    }
    HWY_INLINE Triangles operator-(const Points& origin) const {
        return {a - origin, b - origin, c - origin};
    }
};

HWY_INLINE Triangles load(const std::array<Lanes, 9>& corner, std::size_t first) {
    return {load(corner.data(), first), load(corner.data() + 3, first), load(corner.data() + 6, first)};
}

HWY_INLINE Mask boxes_overlap(const Points& low, const Points& high, const Points& other_low,
                              const Points& other_high) {
    return both(hn::Le(low.x, other_high.x), hn::Le(low.y, other_high.y), hn::Le(low.z, other_high.z),
                hn::Le(other_low.x, high.x), hn::Le(other_low.y, high.y), hn::Le(other_low.z, high.z));
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
