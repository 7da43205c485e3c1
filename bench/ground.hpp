// The triangles that the benchmark runs on.
#pragma once

#include <cstddef>
#include <string>

#include "gambol/level.hpp"

namespace gambol::bench {

/// None for `terrain` or a mesh file.
Result<std::optional<Level>> load_whole_level(const std::string& level);
/// `terrain`, a mesh file in file order, or all the bodies of a level as one mesh at rest.
Result<MeshData> load_ground(const std::string& level, Splitting splitting);

inline std::size_t triangle_count(const MeshData& mesh) { return mesh.indices.size() / 3; }
Triangle triangle_of(const MeshData& mesh, std::size_t face);
/// The height of the lowest corner.
double lowest_height(const MeshData& mesh);

}  // namespace gambol::bench
