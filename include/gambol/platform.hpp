// Motion that follows from the world's clock, so that it needs no call and rolls back by itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "gambol/math.hpp"

namespace gambol {

/// How values go from one keyframe to the next, as glTF defines it.
enum class Interpolation : std::uint8_t { step, linear, cubic };

/// The first value holds before the first time, and the last after the last.
template <class Value>
struct Keyframes {
    Interpolation interpolation = Interpolation::linear;
    std::vector<double> times{};  ///< Seconds, rising, from 0 or later.
    /// One for each time. Cubic ones have three: the rate a second on arriving, the value, and the rate on
    /// leaving.
    std::vector<Value> values{};
};

/// A keyframed motion, in the space of the body's own position and rotation. Where it jumps, at a step or on
/// starting again from elsewhere, the body carries and sweeps nothing.
struct Track {
    Keyframes<Vec3> positions{};
    Keyframes<Quat> rotations{};
    double duration = 0;  ///< In seconds; by default, to the last keyframe.
    bool loops = true;
};

struct OrbitPath {
    Vec3 centre{};
    Vec3 axis = unit_y;  ///< The turn is right-handed about it.
    double period = 20;  ///< Seconds for one turn.
    bool turns = false;  ///< The body keeps one side toward the centre.
};

struct Mount;
inline constexpr std::size_t most_mounts = 64;

/// Its motions add up in this order: track, travel, spin, orbit, mount. Places are those at the start, in the
/// world.
struct Platform {
    Vec3 travel{};      ///< Goes out by this much and back, at constant speed,
    double period = 2;  ///< in this many seconds.
    double spin = 0;    ///< Degrees a second about its own Y, toward increasing facing.
    std::optional<OrbitPath> orbit{};
    std::shared_ptr<const Track> track{};
    std::shared_ptr<const Mount> mount{};

    bool moves() const { return travel != Vec3{} || spin != 0 || orbit || track || mount; }
};

/// The motion of another platform, which takes this one along: a planet's, for its moon.
struct Mount {
    Pose pose{};
    Platform platform{};
};

}  // namespace gambol
