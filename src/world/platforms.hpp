// Where a platform is at a time. Nothing here has state.
#pragma once

#include "gambol/platform.hpp"
#include "gambol/result.hpp"

namespace gambol {

/// The other calls take only platforms that pass this.
Status check_platform(const Platform& platform);

/// Its pose this long after it set off from `start`.
Pose platform_pose(const Platform& platform, const Pose& start, double seconds);

/// Whether its motion is broken between two times.
bool jumps(const Platform& platform, double from, double to);

}  // namespace gambol
