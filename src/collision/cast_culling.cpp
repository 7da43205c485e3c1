#include "collision/cast_culling.hpp"

// Highway compiles this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collision/cast_culling.cpp"
#include <hwy/foreach_target.h>

#include "collision/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace {

// Min and Max differ between targets in the sign of a zero, which no comparison sees.
HWY_INLINE Mask meets_boxes(const Points& low, const Points& high, const Beam& beam, float* entry) {
    Points inverse = all(beam.inverse_direction);
    Points to_low = low - all(beam.high), to_high = high - all(beam.low);
    Floats enters = zero(), leaves = all(beam.length);
    const auto clip = [&](Floats at_low, Floats at_high) HWY_ATTR {
        enters = hn::Max(enters, hn::Min(at_low, at_high));
        leaves = hn::Min(leaves, hn::Max(at_low, at_high));
    };
    clip(to_low.x * inverse.x, to_high.x * inverse.x);
    clip(to_low.y * inverse.y, to_high.y * inverse.y);
    clip(to_low.z * inverse.z, to_high.z * inverse.z);
    hn::StoreU(enters, Tag{}, entry);
    return hn::Le(enters, leaves);
}

/// Any axis may be tried, since all three corners and both ends of the beam are measured along it. So a
/// sliver's bad normal only culls less, and so does an overflow.
HWY_INLINE Mask lie_apart(const Triangles& faces, const Points& end, const Points& axis, Floats reach) {
    Floats a = dot(faces.a, axis), b = dot(faces.b, axis), c = dot(faces.c, axis);
    Floats far = dot(end, axis);
    Floats gap =
        hn::Max(lowest_of(a, b, c) - hn::Max(far, zero()), hn::Min(far, zero()) - highest_of(a, b, c));
    return hn::Gt(gap, reach * hn::Sqrt(dot(axis, axis) + all(tiny)));
}

HWY_INLINE Floats extent_of(const Triangles& faces) {
    Points low = faces.low(), high = faces.high();
    return hn::Max(highest_of(high.x, high.y, high.z), hn::Neg(lowest_of(low.x, low.y, low.z)));
}

/// `faces` are counted from the beam's origin.
HWY_INLINE Mask may_meet(const Triangles& faces, const Beam& beam, Mask near) {
    Floats reach = all(beam.radius) + extent_of(faces) * all(4 * float_slack);
    Points way = all(beam.direction);
    Points end = way * all(beam.length);
    Points first = faces.b - faces.a, second = faces.c - faces.b, third = faces.a - faces.c;
    near = hn::AndNot(lie_apart(faces, end, cross(first, second), reach), near);
    if (!any(near)) return near;
    for (const Points* edge : {&first, &second, &third})
        near = hn::AndNot(lie_apart(faces, end, cross(*edge, way), reach), near);
    return near;
}

std::uint32_t cull_node_kernel(const Node& node, const Beam& beam, Lanes& entry) {
    std::uint32_t met = 0;
    for (std::size_t first = 0; first < group_size; first += width)
        met |= bits_of(meets_boxes(load(node.low.data(), first), load(node.high.data(), first), beam,
                                   &entry[first]))
               << first;
    return met;
}

std::uint32_t cull_leaf_kernel(const Leaf& leaf, const Beam& beam, Lanes& entry) {
    std::uint32_t met = 0;
    for (std::size_t first = 0; first < group_size; first += width) {
        Triangles faces = load(leaf.corner, first);
        const Mask near = meets_boxes(faces.low(), faces.high(), beam, &entry[first]);
        if (any(near)) met |= bits_of(may_meet(faces - all(beam.origin), beam, near)) << first;
    }
    return met;
}

/// `extent` is how far the figures that gave `distance` were from the centre.
HWY_INLINE std::uint32_t within_ball(Floats distance, Floats extent, const Ball& ball, float* entry) {
    Floats least = distance - all(ball.slack) - extent * all(4 * float_slack);
    hn::StoreU(least, Tag{}, entry);
    return bits_of(hn::Le(least, all(ball.reach)));
}

std::uint32_t near_node_kernel(const Node& node, const Ball& ball, Lanes& entry) {
    std::uint32_t met = 0;
    for (std::size_t first = 0; first < group_size; first += width) {
        Points low = load(node.low.data(), first) - all(ball.centre),
               high = load(node.high.data(), first) - all(ball.centre);
        Points gap{clamp(zero(), low.x, high.x), clamp(zero(), low.y, high.y), clamp(zero(), low.z, high.z)};
        Floats distance = hn::Sqrt(dot(gap, gap));
        met |= within_ball(distance, distance, ball, &entry[first]) << first;
    }
    return met;
}

/// The point of an edge that is nearest to the origin.
HWY_INLINE Points nearest_on_edge(const Points& from, const Points& to) {
    Points edge = to - from;
    return from + edge * clamp(hn::Neg(dot(from, edge)) / (dot(edge, edge) + all(tiny)), zero(), all(1.0F));
}

/// A triangle is no nearer than its nearest corner along any axis. The normal and the way to the nearest edge
/// make that exact, and their rounding can only make it less.
std::uint32_t near_leaf_kernel(const Leaf& leaf, const Ball& ball, Lanes& entry) {
    std::uint32_t met = 0;
    for (std::size_t first = 0; first < group_size; first += width) {
        Triangles faces = load(leaf.corner, first) - all(ball.centre);
        const auto gap_along = [&](const Points& axis) HWY_ATTR {
            Floats a = dot(faces.a, axis), b = dot(faces.b, axis), c = dot(faces.c, axis);
            return hn::Max(lowest_of(a, b, c), hn::Neg(highest_of(a, b, c))) /
                   hn::Sqrt(dot(axis, axis) + all(tiny));
        };
        Points nearest = nearest_on_edge(faces.a, faces.b);
        for (Points other : {nearest_on_edge(faces.b, faces.c), nearest_on_edge(faces.c, faces.a)})
            nearest = choose(hn::Lt(dot(other, other), dot(nearest, nearest)), other, nearest);
        Floats distance = hn::Max(gap_along(nearest), gap_along(cross(faces.b - faces.a, faces.c - faces.a)));
        met |= within_ball(distance, extent_of(faces), ball, &entry[first]) << first;
    }
    return met;
}

}  // namespace
}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {

HWY_EXPORT(cull_node_kernel);
HWY_EXPORT(cull_leaf_kernel);
HWY_EXPORT(near_node_kernel);
HWY_EXPORT(near_leaf_kernel);

std::uint32_t cull_node(InstructionSet set, const Node& node, const Ball& ball, Lanes& entry) {
    return HWY_DISPATCH_TABLE(near_node_kernel)[set.index](node, ball, entry);
}

std::uint32_t cull_leaf(InstructionSet set, const Leaf& leaf, const Ball& ball, Lanes& entry) {
    return HWY_DISPATCH_TABLE(near_leaf_kernel)[set.index](leaf, ball, entry);
}

std::uint32_t cull_node(InstructionSet set, const Node& node, const Beam& beam, Lanes& entry) {
    return HWY_DISPATCH_TABLE(cull_node_kernel)[set.index](node, beam, entry);
}

std::uint32_t cull_leaf(InstructionSet set, const Leaf& leaf, const Beam& beam, Lanes& entry) {
    return HWY_DISPATCH_TABLE(cull_leaf_kernel)[set.index](leaf, beam, entry);
}

}  // namespace gambol
#endif
