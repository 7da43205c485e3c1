// What objects look like. To add a look, write its function and give it a row in looks.cpp.
#pragma once

#include "figure/figure.hpp"

namespace gambol::playground {

/// What a look goes by, besides the object's facts.
struct Showing {
    double seconds = 0;
    bool distant = false;  ///< It is so small on the screen that its trimmings can go.
    bool active = false;   ///< A door is open, or a checkpoint is the one to come back to.
    Vec2 aim{0, 40};       ///< A cannon's: degrees to the left, and up.
};

/// Adds an object, standing at its pose. A volume has no look, unless it is a checkpoint.
/// Gives the radius of the shadow that it should have, or 0.
double add_look(std::vector<Part>& parts, const ObjectReport& object, const Showing& showing);

}  // namespace gambol::playground
