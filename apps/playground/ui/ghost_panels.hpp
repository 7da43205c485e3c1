// The ghosts' menu, and their legend.
#pragma once

#include "model/workbench.hpp"
#include "window/window.hpp"

namespace gambol::playground {

void show_ghost_menu(Workbench& bench);
/// The player and each ghost, with its colour, state, speed and distance. Gives the area below it.
Area show_ghosts(const Workbench& bench, const Area& area);

}  // namespace gambol::playground
