// What the modules of a side-on game tell a camera.
#pragma once

#include <cstdint>

#include "gambol/math.hpp"

namespace gambol {

/// The name under which modules share it.
inline constexpr const char* side_view_block = "side_view";

/// Plain bytes with no padding.
struct SideView {
    double right = 90;  ///< The facing that is right on the screen.
    Vec2 centre{};      ///< Of the picture, from the feet: to the right and up, in metres.
    std::uint32_t has_right = 0, has_centre = 0;
};

}  // namespace gambol
