#pragma once

#include "gambol/explore.hpp"
#include "gambol/recording.hpp"

namespace gambol::tool {

/// From the start of a run, showing progress, until the time is up or Ctrl-C is pressed.
Result<Exploration> explore_within(double seconds, const Recording& start, ExploreSettings settings);

}  // namespace gambol::tool
