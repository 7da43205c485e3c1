// Evaluating a polynomial in a fixed order of operations.
#pragma once

#include <array>
#include <cstddef>

#include "gambol/math.hpp"

namespace gambol {

/// The constant term comes first. Terms are combined in pairs (Estrin's scheme), so that few operations
/// wait for one another.
template <std::size_t Count, std::size_t First = 0, std::size_t Stride = 1>
GAMBOL_INLINE double polynomial(const std::array<double, Count>& terms, double x) {
    if constexpr (First + Stride >= Count) {
        return terms[First];
    } else {
        return polynomial<Count, First, 2 * Stride>(terms, x * x) +
               x * polynomial<Count, First + Stride, 2 * Stride>(terms, x * x);
    }
}

}  // namespace gambol
