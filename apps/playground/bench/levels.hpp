// Levels of any size, for timing. Each is round the origin.
#pragma once

#include <string>

#include "gambol/explore.hpp"

namespace gambol::playground {

// These three are level files: a floor with this many things on a grid. One in ten of the things moves.
/// Coins, enemies, and blocks to break.
std::string among_objects(std::size_t count);
/// Boxes, under a field, so that each has an up to be found.
std::string among_bodies(std::size_t count);
std::string among_fields(std::size_t count);

/// Rolling ground of about this many triangles.
Level hills(std::size_t triangles);
/// About this many cells of the floor.
Exploration explored_floor(std::size_t cells);

}  // namespace gambol::playground
