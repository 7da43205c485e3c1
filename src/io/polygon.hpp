// Splitting a polygon into triangles.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "gambol/level.hpp"

namespace gambol {

/// At worst, the time to split a polygon grows with the square of its corners.
inline constexpr std::size_t most_corners = 10'000;

/// Adds n - 2 triangles for n >= 3 vertices of the mesh, wound as the polygon is.
void add_polygon(MeshData& mesh, std::span<const std::uint32_t> vertices, Splitting splitting);

}  // namespace gambol
