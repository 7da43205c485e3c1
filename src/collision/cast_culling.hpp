// Finding which of 16 boxes or triangles a cast or a search may meet. It works in floats and errs toward yes.
#pragma once

#include <array>
#include <cstdint>

#include "collision/instruction_set.hpp"
#include "collision/mesh_tree.hpp"

namespace gambol {

/// A beam is wider than its cast by this share of the coordinates in play: several roundings of a float.
inline constexpr float float_slack = 1e-6F;

/// A beam this long or wide reaches every face, and still no unused lane.
constexpr double widest_reach = 1000 * largest_coordinate;

/// A cast, as a box and as a sphere that move along a line.
struct Beam {
    std::array<float, 3> low, high;          ///< The box at the start.
    std::array<float, 3> inverse_direction;  ///< Finite.
    float length;
    std::array<float, 3> origin, direction;
    float radius;  ///< With room for the rounding of the origin.
};

/// A search for the nearest point.
struct Ball {
    std::array<float, 3> centre;
    float slack;  ///< For the rounding of the centre.
    float reach;
};

/// Returns a bit for each lane that the beam may meet, and puts in `entry` how far it goes at least first.
std::uint32_t cull_node(InstructionSet set, const Node& node, const Beam& beam, Lanes& entry);
std::uint32_t cull_leaf(InstructionSet set, const Leaf& leaf, const Beam& beam, Lanes& entry);

std::uint32_t cull_node(InstructionSet set, const Node& node, const Ball& ball, Lanes& entry);
std::uint32_t cull_leaf(InstructionSet set, const Leaf& leaf, const Ball& ball, Lanes& entry);

}  // namespace gambol
