// The kernel that finds which of 16 centres lie in a cylinder.
#include "collision/spot_grid.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collision/spot_culling.cpp"
#include <hwy/foreach_target.h>

#include "collision/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {

std::uint32_t spot_kernel(const SpotBlock& block, const SpotQuery& query) {
    std::uint32_t met = 0;
    for (std::size_t first = 0; first < group_size; first += width) {
        Points offset = load(block.centre.data(), first) - all(query.centre);
        const Floats height = dot(offset, all(query.up));
        Points level = offset - all(query.up) * height;
        const Floats reach = all(query.radius);
        const Mask near =
            both(hn::Le(dot(level, level), reach * reach), hn::Le(hn::Abs(height), all(query.half_height)));
        met |= bits_of(near) << first;
    }
    return met;
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {

HWY_EXPORT(spot_kernel);

std::uint32_t cull_spots(InstructionSet set, const SpotBlock& block, const SpotQuery& query) {
    return HWY_DISPATCH_TABLE(spot_kernel)[set.index](block, query);
}

}  // namespace gambol
#endif
