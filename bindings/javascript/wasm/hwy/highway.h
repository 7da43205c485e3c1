// Highway, with WebAssembly's own instructions for what version 1.0 does a lane at a time through memory.
// These overloads fit the kernels' vectors exactly, so they are chosen before its templates. They give the
// same bits.
#include_next <hwy/highway.h>

#ifndef GAMBOL_WASM_HIGHWAY
#define GAMBOL_WASM_HIGHWAY

#include <array>
#include <bit>

namespace hwy::HWY_NAMESPACE {

HWY_API bool AllFalse(Full128<float> /*tag*/, Mask128<float> mask) { return !wasm_v128_any_true(mask.raw); }

HWY_API size_t CountTrue(Full128<float> /*tag*/, Mask128<float> mask) {
    return std::popcount(wasm_i32x4_bitmask(mask.raw));
}

HWY_API size_t StoreMaskBits(Full128<float> /*tag*/, Mask128<float> mask, uint8_t* bits) {
    *bits = wasm_i32x4_bitmask(mask.raw);
    return 1;
}

HWY_API Vec128<float> Compress(Vec128<float> values, Mask128<float> keep) {
    static constexpr auto orders = [] {
        std::array<std::array<uint8_t, 16>, 16> table{};
        for (unsigned lanes = 0; lanes < table.size(); ++lanes) {
            size_t count = 0;
            for (uint8_t byte = 0; byte < 16; ++byte) {
                if ((lanes >> byte / sizeof(float) & 1U) != 0) table[lanes][count++] = byte;
            }
        }
        return table;
    }();
    return {wasm_i8x16_swizzle(values.raw, wasm_v128_load(&orders[wasm_i32x4_bitmask(keep.raw)]))};
}

}  // namespace hwy::HWY_NAMESPACE

#endif
