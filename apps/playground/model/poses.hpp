// The figure at a few moments of each state of a moveset.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "figure/figure.hpp"

namespace gambol::playground {

struct Poses {
    std::string state;
    Animation animation = Animation::idle;
    bool grounded = false;
    std::array<Figure, 4> figures{};  ///< Spread evenly over the state.
};

/// From each state's demonstration. One that has none is played for a second, in place.
Result<std::vector<Poses>> poses_of(const Moveset& moveset);

}  // namespace gambol::playground
