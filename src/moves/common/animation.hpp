// The `animation` module: the figures of an AnimationState that need a memory.
#pragma once

#include "gambol/animation.hpp"

namespace gambol {

const Module& animation_module();

/// Fills in the turn rate, the lean and the stride, from the module's tuning and memory. The speed and the
/// height must be there already.
void read_animation_module(const void* tuning, const void* memory, double facing, AnimationState& state);

/// Whether the feet take steps in a state that looks like this.
inline bool is_gait(Animation animation) {
    return animation == Animation::run || animation == Animation::crouch || animation == Animation::crawl;
}

}  // namespace gambol
