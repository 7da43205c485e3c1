// The cells of an endless grid, hashed into a table.
#pragma once

#include <array>
#include <cstdint>

#include "gambol/math.hpp"

namespace gambol {

using Cell = std::array<std::int64_t, 3>;

/// `value` must be well inside the range of the integer.
GAMBOL_INLINE std::int64_t round_down(double value) {
    const auto whole = static_cast<std::int64_t>(value);
    return whole - (value < static_cast<double>(whole) ? 1 : 0);
}

GAMBOL_INLINE Cell cell_of(Vec3 point, double cells_per_metre) {
    return {round_down(point.x * cells_per_metre), round_down(point.y * cells_per_metre),
            round_down(point.z * cells_per_metre)};
}

/// Cells in a row along X get consecutive numbers, so that a row is one run of a table.
GAMBOL_INLINE std::uint64_t hash_of(const Cell& cell) {
    const std::uint64_t row = static_cast<std::uint64_t>(cell[1]) * 0x9E3779B97F4A7C15U +
                              static_cast<std::uint64_t>(cell[2]) * 0xC2B2AE3D27D4EB4FU;
    return (row >> 32) + static_cast<std::uint64_t>(cell[0]);
}

template <class Visit>
GAMBOL_INLINE void for_each_cell(const Cell& low, const Cell& high, const Visit& visit) {
    for (std::int64_t z = low[2]; z <= high[2]; ++z) {
        for (std::int64_t y = low[1]; y <= high[1]; ++y) {
            for (std::int64_t x = low[0]; x <= high[0]; ++x) visit(Cell{x, y, z});
        }
    }
}

GAMBOL_INLINE double cells_between(const Cell& low, const Cell& high) {
    return static_cast<double>(high[0] - low[0] + 1) * static_cast<double>(high[1] - low[1] + 1) *
           static_cast<double>(high[2] - low[2] + 1);
}

}  // namespace gambol
