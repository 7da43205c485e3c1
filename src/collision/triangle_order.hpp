// Putting triangles in the order that gives a full tree small boxes.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "gambol/math.hpp"

namespace gambol {

/// A triangle's box, as the ordering sees it.
struct Footprint {
    Footprint(const Box& box, std::uint32_t number);
    Box box() const;

    /// What triangles can be sorted by: the centre's x, y and z, and the longest half side, negated so that
    /// large ones come first.
    std::array<float, 4> keys;
    std::array<float, 3> half_size;
    std::uint32_t triangle;
};

/// Afterwards each aligned run of 16, 256, 4096... footprints is compact. The order depends on nothing but
/// the input.
void order_for_tree(std::span<Footprint> footprints);

}  // namespace gambol
