// Telling a step from a wall. It is judged from the surface round the contact, never from one triangle, so
// the answer depends neither on speed nor on how the level is cut up.
#pragma once

#include <optional>

#include "motor/stance.hpp"

namespace gambol {

/// The floor or ledge from which steps are measured.
struct Base {
    double height = nowhere;
    Footing footing;
    /// Over a shallow gap, the height of the floor that the body came from.
    double near_side = nowhere;
    /// The body is on a step already. It then rides every edge up to step height, and does not change its
    /// mind.
    bool riding = false;

    bool found() const { return footing.support != Support::none; }
    Vec3 gradient() const { return footing.support == Support::floor ? gradient_of(footing.normal) : Vec3{}; }
};

/// Beside a drop the feet stay level with the edge, and do not sink round it. Slopes and steps are no drop.
Base find_ledge_base(Surroundings& around, const Hull& hull, const Terms& terms, const Trial& trial,
                     const Base& floor);

/// If the contact is with a step, a height of the feet that is sure to clear it.
std::optional<double> top_of_step(Surroundings& around, const Hull& hull, const Terms& terms, Vec3 feet,
                                  const Contact& contact, const Base& base);

}  // namespace gambol
