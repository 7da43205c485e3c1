// The playground's character: a jointed figure, posed from the library's animation outputs alone.
#pragma once

#include <span>

#include "gambol/gambol.hpp"

namespace gambol::playground {

/// A small plain value, so that a timeline can keep one for each tick.
class Figure {
public:
    /// To call once a tick, with that tick's events of this character.
    void update(const AnimationState& state, std::span<const Event> events, double dt);

    /// For a frame between two ticks.
    friend Figure interpolate(const Figure& from, const Figure& to, double share);
};

}  // namespace gambol::playground
