// The grid of a Tiled layer, in any of its encodings.
#pragma once

#include <cstdint>
#include <vector>

#include "io/tiled_fields.hpp"

namespace gambol {

/// The global ids of `count` cells, row by row from the top. `chunk` is a part of the layer, or all of it.
/// None if they are refused.
std::vector<std::uint32_t> read_cells(const TiledFields& layer, const TiledFields& chunk, std::size_t count);

}  // namespace gambol
