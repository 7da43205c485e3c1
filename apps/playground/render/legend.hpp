// The colours of the classes of surface, and colours as the shaders take them.
#pragma once

#include "render/gl.hpp"
#include "render/renderer.hpp"

namespace gambol::playground {

inline constexpr std::size_t swatch_count = 14;

inline Float4 floats(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }

}  // namespace gambol::playground
