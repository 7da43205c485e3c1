// The colours of the classes of surface, and colours as the shaders take them.
#pragma once

#include "render/gl.hpp"
#include "render/renderer.hpp"

namespace gambol::playground {

inline constexpr std::size_t swatch_count = 14;

/// From 0xRRGGBB.
constexpr Colour colour_of(std::uint32_t code) {
    const auto channel = [code](unsigned shift) { return static_cast<float>((code >> shift) & 0xffU) / 255; };
    return {channel(16), channel(8), channel(0)};
}

inline Float4 floats(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }

}  // namespace gambol::playground
