// The way that a launch pad sends a character, for drawing it.
#pragma once

#include <array>

#include "gambol/math.hpp"
#include "gambol/result.hpp"

namespace gambol {

class Moveset;
class World;
struct ZoneSettings;

/// A cubic curve that leaves along one up and arrives against another. Between level ends it is a parabola.
class LaunchArc {
public:
    LaunchArc(Vec3 from, Vec3 from_up, Vec3 to, Vec3 to_up, double height);

    /// The feet, after this share of the flight's time.
    Vec3 at(double share) const;
    double rough_length() const;

private:
    std::array<Vec3, 4> points_;
};

/// The flight from the centre of a pad that is at `pose`, with the bodies as they are drawn. It is an error
/// if the moveset has no `launch_pad` module, or if the target's body is gone.
Result<LaunchArc> launch_arc(const World& world, const ZoneSettings& pad, const Pose& pose,
                             const Moveset& moveset);

}  // namespace gambol
