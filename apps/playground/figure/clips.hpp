// What the figure does in each state. To add a clip, write its posture and give it a row in clips.cpp.
#pragma once

#include <span>
#include <string_view>

#include "figure/postures.hpp"

namespace gambol::playground {

/// All that a posture is made from.
struct Moment : Bearing {
    double progress = 0;         ///< The state's, from 0 to 1.
    double standing_height = 1;  ///< In metres.
};

/// A turn of the whole body, which goes by the progress.
struct Stunt {
    Vec3 turns{};  ///< Head over heels, to the left, and sideways to the right.
    /// The progress at which it is done, having eased in and out. With none it turns evenly, for a loop.
    double done = 0;

    Vec3 degrees_at(double progress) const {
        return turns * (360 * (done > 0 ? ramp(progress, -0.1 * done, done) : progress));
    }
};

struct Clip {
    Animation animation = Animation::idle;
    Posture (*posture)(const Moment& now) = nullptr;
    Stunt stunt{};
    std::string_view state{};  ///< With a name it is for that state alone, and otherwise for the rest.
    bool scrapes = false;      ///< It raises dust as it goes.
    double seconds = 0;        ///< With these it plays once in that time, whatever the state's progress.
};

std::span<const Clip> clips();
/// An index of clips(): the state's own, or else that of its generic animation.
std::uint8_t clip_for(const AnimationState& state);

namespace posture {

using Maker = Posture(const Moment& now);
Maker upright, crouching, sliding, skating, skidding, landing, seated, rolling, dashing;
Maker airborne, soaring, kicking_off, vaulting, somersaulting, arching, cartwheeling, twirling, corkscrewing,
    leaping, pounding, tossing, diving, gliding, flying, reeling;
Maker hanging, clambering, wall_sliding, scaling, swimming, treading, stroking, hugging, handstanding,
    dangling;
Maker punching, kicking, sweeping, crawling, tobogganing, belly_sliding, feet_first, getting_up, pushing_up,
    knocked_down, lifting, cheering, donning, reading, surfing, scalded, fleeing, jolted;

}  // namespace posture
}  // namespace gambol::playground
