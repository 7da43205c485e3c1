// Poses within poses.
#pragma once

#include "gambol/math.hpp"

namespace gambol {

/// A pose of the frame's own space, in the world; and back.
GAMBOL_INLINE Pose placed_in(const Pose& frame, const Pose& pose) {
    return {to_world(frame, pose.position), frame.rotation * pose.rotation};
}
GAMBOL_INLINE Pose seen_from(const Pose& frame, const Pose& pose) {
    return {to_local(frame, pose.position), inverse(frame.rotation) * pose.rotation};
}

}  // namespace gambol
