// gambol: the character, controls and camera of a platformer.
#pragma once

#include "gambol/collision.hpp"
#include "gambol/controls.hpp"
#include "gambol/meeting.hpp"
#include "gambol/module.hpp"
#include "gambol/moveset.hpp"
#include "gambol/outline.hpp"
#include "gambol/world.hpp"

namespace gambol {

/// "major.minor.patch".
const char* version();

}  // namespace gambol
