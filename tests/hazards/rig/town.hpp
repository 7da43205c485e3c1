// A scene for random play.
#pragma once

#include "hazards/rig/shapes.hpp"

namespace gambol::hazards {

/// A walled yard of blocks, half of them tilted by up to `most_tilt`. Their middles lie within `spread` of
/// `height`.
Faces town_of_blocks(double most_tilt, double height, double spread);

}  // namespace gambol::hazards
