// Finds ledges in plain geometry, and the way up onto them.
#pragma once

#include <optional>

#include "gambol/actor.hpp"

namespace gambol {

/// What counts as a ledge: a top between these heights above the feet, with a normal at least this upright.
struct LedgeLimits {
    double lowest, highest, flatness;
};

/// The nearest spot on the top of whatever is just ahead of the body, along a horizontal unit vector.
std::optional<Hit> find_top(const Actor& actor, Vec3 ahead, const LedgeLimits& limits);

/// Straight up by this much, and then straight ahead.
struct Climb {
    double rise = 0, advance = 0;
};

/// A way along which the body fits, and that ends just above the top.
std::optional<Climb> plan_climb(const Actor& actor, Vec3 ahead, const Hit& top, const LedgeLimits& limits);

}  // namespace gambol
