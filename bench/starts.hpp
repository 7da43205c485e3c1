#pragma once

#include <cstddef>
#include <vector>

#include "gambol/level.hpp"

namespace gambol::bench {

/// Random places for feet, just above walkable ground with room for a body. Empty if the level has too few.
std::vector<Vec3> choose_starts(const MeshData& mesh, std::size_t count);

}  // namespace gambol::bench
