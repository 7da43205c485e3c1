// The noise that makes the clouds, and mottles the level.
#pragma once

#include "render/gl.hpp"

namespace gambol::playground {

/// A texture that repeats. Red is the density, and green how much that thins toward one side, to light it by.
GlObject make_noise(int unit);

}  // namespace gambol::playground
