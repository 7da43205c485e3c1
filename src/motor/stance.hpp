// Given where the body's axis is to be: how high do the feet rest there, or what is in the way?
#pragma once

#include "motor/trial.hpp"

namespace gambol {

struct Obstacle {
    Contact contact;
    FaceKey key;
    /// The body gets clear by going `depth` along `normal`. For a body on the ground that is horizontal.
    /// No normal means that no such push helps.
    Vec3 normal;
    double depth;
    double height = 0;  ///< Of the feet, from which the contact's point counts.
};

struct Stance {
    double height = 0;
    Footing footing{};
    bool blocked = false;
};

/// `survey` is that of the trial's column. `obstacle` is written only if the stance is blocked.
Stance find_stance(Surroundings& around, const Hull& hull, const Terms& terms, const Trial& trial,
                   const Survey& survey, Obstacle& obstacle);

}  // namespace gambol
