// Levels for 2D games: lines and polygons in the X-Y plane, with Y up, played at z = 0.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "gambol/collision.hpp"

namespace gambol {

/// In metres. Corners that are nearer than this are one corner. A corner within half of it of an edge is on
/// the edge, and a run that strays no more than that half is straight.
inline constexpr double outline_tolerance = 0.001;
inline constexpr double usual_outline_depth = 2;
/// Of all the outlines of one mesh.
inline constexpr std::size_t most_outline_points = 10'000'000;

struct Outline {
    std::vector<Vec2> points{};
    /// A closed one is a solid, and may wind either way. An open one is a line, whose front is on its left:
    /// on top, if it runs toward +X.
    bool closed = false;
    Label label{};
};

/// Draws the outlines out along Z, by half of `depth` each way, and caps the solids.
///
/// Solids that abut or overlap become one, with no face inside. Each straight run of one label becomes one
/// face, as do lines that continue each other. Where two solids have the same edge, the later one labels it.
/// One-way solids join only each other, and have no underside for feet to land on.
Result<Mesh> extrude(std::span<const Outline> outlines, double depth = usual_outline_depth);

}  // namespace gambol
