// Times frames without drawing them.
#pragma once

#include <string>

#include "window/app.hpp"

namespace gambol::playground {

/// Plays for this long with every part on show and a wandering player. Then it scrubs, and then it drags a
/// property while paused. Gives a line on what each kind of frame costs.
std::string measure_frames(App& app, Workbench& bench, double seconds);

}  // namespace gambol::playground
