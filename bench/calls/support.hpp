#pragma once

#include <cmath>
#include <vector>

#include "gambol/gambol.hpp"

namespace gambol::bench {

/// For a call that cannot fail here, and would look fast if it did.
inline void require(const Status& status) {
    if (!status) abort_with(status.error());
}

/// Rolling ground of about this many triangles, a metre to a cell.
inline Mesh hills(std::size_t triangles) {
    const auto columns = static_cast<std::size_t>(std::sqrt(triangles / 2)) + 1;
    std::vector<float> heights;
    for (std::size_t j = 0; j < columns; ++j) {
        for (std::size_t i = 0; i < columns; ++i) {
            heights.push_back(static_cast<float>(sine(11.0 * static_cast<double>(i)) *
                                                 cosine(7.0 * static_cast<double>(j))));
        }
    }
    return *Mesh::from_heights({.heights = heights, .columns = columns});
}

}  // namespace gambol::bench
