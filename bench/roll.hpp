#pragma once

#include <cstdint>

namespace gambol::bench {

/// The workload's random numbers, in [0, 1). Simple enough to repeat exactly in any other engine.
inline double roll(std::uint32_t& state) {
    std::uint32_t mixed = state += 0x9E3779B9;
    mixed = (mixed ^ mixed >> 16) * 0x21F0AAAD;
    mixed = (mixed ^ mixed >> 15) * 0x735A2D97;
    return (mixed ^ mixed >> 15) * 0x1p-32;
}

}  // namespace gambol::bench
