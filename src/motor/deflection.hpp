// What a few planes make of a move through the air.
#pragma once

#include <optional>

#include "motor/planes.hpp"

namespace gambol {

struct Deflection {
    Vec3 move;
    /// The planes together stop a fall, or turn it into a walkable crease,
    bool wedged = false;
    Vec3 ground_normal = unit_y;  ///< which is then ground with this normal.
    Vec3 fall{};                  ///< Otherwise, the way that they turn a fall.
};

/// `level` is how high the wish would take the body anyway, and no plane lifts it further. `slide` is as in a
/// MoveRequest, and `walkable` is the least Y of a floor's normal. Nothing if the planes leave no sound move.
std::optional<Deflection> deflect(const Planes& planes, const Vec3& wish, double level, const Vec3& slide,
                                  double walkable);

}  // namespace gambol
