// A picture of every state of a moveset, each as a row of the figure's poses.
#pragma once

#include "gambol/moveset.hpp"
#include "window/window.hpp"

namespace gambol::playground {

/// Over the whole window.
Status draw_sheet(Window& window, const Moveset& moveset);

}  // namespace gambol::playground
