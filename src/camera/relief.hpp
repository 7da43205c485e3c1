// How the lie of the land tilts a camera: it rises over a slope or stairs behind it, and ducks under a low
// roof, where its arm would otherwise be cut short.
#pragma once

#include "camera/orbit.hpp"
#include "camera/scenery.hpp"

namespace gambol {

struct Relief {
    /// What the feelers start from.
    struct Arm {
        Vec3 pivot;
        const Quat& frame;
        double length;
    };

    void settle(const Lens& lens, const Scenery& scenery, const Target& target, const Arm& arm);
    /// Feels for the land, a few times a second.
    void feel(const Lens& lens, const Scenery& scenery, const Target& target, const Arm& arm, bool hemmed_in);
    /// Eases the pitch toward what was felt. `aim_travel` is that of this tick.
    void ease(const Lens& lens, const Target& target, Vec3 aim_travel, double arm_length,
              Allowance& allowance);

    double pitch = 0;  ///< Added to the player's.
    double lift = 0, duck = 0;
    double since_felt = 0;

private:
    /// True if the lift rose.
    bool feel_ground(const Lens& lens, const Scenery& scenery, const Target& target, const Arm& arm);
};

}  // namespace gambol
