#include "collision/cast_culling.hpp"

// Highway compiles this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collision/cast_culling.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using FloatTag = hn::CappedTag<float, group_size>;

// Min and Max differ between targets in the sign of a zero, which no comparison sees.
HWY_INLINE std::uint32_t cull_boxes(const Node& boxes, const Beam& beam, Lanes& entry) {
    const FloatTag tag;
    std::uint32_t met = 0;
    for (std::size_t lane = 0; lane < group_size; lane += hn::Lanes(tag)) {
        auto enters = hn::Zero(tag);
        auto leaves = hn::Set(tag, beam.length);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto inverse = hn::Set(tag, beam.inverse_direction[axis]);
            const auto to_low = hn::Sub(hn::Load(tag, &boxes.low[axis][lane]), hn::Set(tag, beam.high[axis]));
            const auto to_high =
                hn::Sub(hn::Load(tag, &boxes.high[axis][lane]), hn::Set(tag, beam.low[axis]));
            const auto at_low = hn::Mul(to_low, inverse);
            const auto at_high = hn::Mul(to_high, inverse);
            enters = hn::Max(enters, hn::Min(at_low, at_high));
            leaves = hn::Min(leaves, hn::Max(at_low, at_high));
        }
        hn::StoreU(enters, tag, &entry[lane]);
        std::array<std::uint8_t, 8> bits{};  // Highway may write 8 bytes.
        hn::StoreMaskBits(tag, hn::Le(enters, leaves), bits.data());
        met |= (bits[0] | std::uint32_t{bits[1]} << 8U) << lane;
    }
    return met;
}

std::uint32_t cull_node_kernel(const Node& node, const Beam& beam, Lanes& entry) {
    return cull_boxes(node, beam, entry);
}

std::uint32_t cull_leaf_kernel(const Leaf& leaf, const Beam& beam, Lanes& entry) {
    const FloatTag tag;
    Node boxes;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (std::size_t lane = 0; lane < group_size; lane += hn::Lanes(tag)) {
            const auto a = hn::Load(tag, &leaf.corner[axis][lane]);
            const auto b = hn::Load(tag, &leaf.corner[axis + 3][lane]);
            const auto c = hn::Load(tag, &leaf.corner[axis + 6][lane]);
            hn::Store(hn::Min(a, hn::Min(b, c)), tag, &boxes.low[axis][lane]);
            hn::Store(hn::Max(a, hn::Max(b, c)), tag, &boxes.high[axis][lane]);
        }
    }
    return cull_boxes(boxes, beam, entry);
}

}  // namespace
}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {

HWY_EXPORT(cull_node_kernel);
HWY_EXPORT(cull_leaf_kernel);

std::uint32_t cull_node(const Node& node, const Beam& beam, Lanes& entry) {
    return HWY_DYNAMIC_DISPATCH(cull_node_kernel)(node, beam, entry);
}

std::uint32_t cull_leaf(const Leaf& leaf, const Beam& beam, Lanes& entry) {
    return HWY_DYNAMIC_DISPATCH(cull_leaf_kernel)(leaf, beam, entry);
}

}  // namespace gambol
#endif
