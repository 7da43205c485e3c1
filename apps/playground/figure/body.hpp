// The lamb's shape: the parts that hang on a posture's joints.
#pragma once

#include <vector>

#include "figure/figure.hpp"

namespace gambol::playground {

/// As Figure::add_body.
void build_body(std::vector<Part>& parts, const Bearing& bearing, double height, double radius,
                Outfit outfit);

}  // namespace gambol::playground
