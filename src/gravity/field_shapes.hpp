// Which way each shape of field pulls, in its own space and before its scale.
#pragma once

#include "gambol/gravity.hpp"

namespace gambol {

struct ShapePull {
    Vec3 direction;  ///< Unit, or zero at the very thing that it pulls toward.
    double distance = 0;
};

/// Nothing where the field does not apply, which takes in its range. It is not yet inverted.
std::optional<ShapePull> pull_of(const FieldSettings& field, Vec3 point);
/// Round every point where it applies; nothing if that has no end.
std::optional<Box> bounds_of(const FieldSettings& field);

}  // namespace gambol
