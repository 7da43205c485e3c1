// Finding which of 16 boxes or triangles a cast may meet. It works in floats and errs toward yes.
#pragma once

#include <array>
#include <cstdint>

#include "collision/mesh_tree.hpp"

namespace gambol {

/// A cast, as a box that moves along a line.
struct Beam {
    std::array<float, 3> low, high;          ///< The box at the start.
    std::array<float, 3> inverse_direction;  ///< Finite.
    float length;
};

/// Returns a bit for each lane whose box the beam meets, and puts in `entry` how far it has gone by then.
std::uint32_t cull_node(const Node& node, const Beam& beam, Lanes& entry);
std::uint32_t cull_leaf(const Leaf& leaf, const Beam& beam, Lanes& entry);

}  // namespace gambol
