#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace gambol::tool {

/// The bytes of a PNG file. `pixels` has three for each, in rows from the top.
std::string png_of(int width, int height, std::span<const std::uint8_t> pixels);

}  // namespace gambol::tool
