// What a camera follows, where a level changes its rig, and the view that comes of it. Cameras live in a
// World. Their settings are the properties of the `camera` module.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gambol/collision.hpp"
#include "gambol/math.hpp"

namespace gambol {

/// Names a camera of one world. A default or stale handle is refused.
struct Camera {
    std::uint32_t index = 0, generation = 0;
    bool operator==(const Camera&) const = default;
};

/// How a camera is placed: the choices of `camera.rig`.
enum class Rig : std::uint8_t { follow, side_on, fixed, first_person };

/// Where a camera is and what it sees, in the world.
struct Shot {
    Vec3 position{};
    Vec3 forward{0, 0, -1}, up = unit_y;  ///< Of the picture. In a View they are unit, and at right angles.
    double field_of_view = 55;            ///< Vertical, in degrees.

    GAMBOL_INLINE Vec3 right() const { return cross(forward, up); }
    bool operator==(const Shot&) const = default;
};

/// All that a game reads about a camera.
struct View : Shot {
    double near_plane = 0.1;     ///< Up to this far out, the near plane's corners are clear of the level.
    Vec3 pivot{};                ///< The point of the subject that is kept in sight.
    Vec3 reference_up = unit_y;  ///< What the picture is level against.
    double fade = 0;             ///< From 0 to 1: how far to hide the subject, for being too near.
    Quat shake{};                ///< Turn `forward` and `up` by this for the picture, and for nothing else.
    Rig rig = Rig::follow;
    std::uint32_t cuts = 0;  ///< Changes with every cut.
    /// Changes when a blend to another rig or heading begins. A held stick should then keep its way, as in a
    /// cut.
    std::uint32_t handovers = 0;
    bool operator==(const View&) const = default;
};

/// Something to follow that is not a gambol character, such as a car or a ball.
struct Subject {
    Vec3 position{};  ///< Its lowest point.
    Vec3 velocity{};
    Vec3 ahead = unit_z;  ///< The way that it faces.
    Vec3 up = unit_y;
    double height = 1.6;         ///< The camera's distances are in this unit.
    bool grounded = true;        ///< While it is not, the camera keeps its height within the jump band.
    Layers layers = all_layers;  ///< Those that stop the camera. Leave out the subject's own body's.
};

/// Names a camera volume of one world. A default or stale handle is refused.
struct CameraVolume {
    std::uint32_t index = 0, generation = 0;
    bool operator==(const CameraVolume&) const = default;
};

/// A box that changes the properties of any camera whose subject is in it.
struct CameraVolumeSettings {
    /// A property of the `camera` module, without the module's name, and its value as in a preset file.
    struct Change {
        std::string property, value;
    };

    Vec3 size{};       ///< The whole size.
    Vec3 position{};   ///< The centre.
    Quat rotation{};   ///< It also turns `camera.heading`.
    int priority = 0;  ///< Where volumes overlap, the highest counts, and then the one added first.
    double blend = 1;  ///< Seconds that the change takes, going in or out. 0 is a cut.
    std::vector<Change> changes{};  ///< Such as {"rig", "side_on"}.
    std::optional<Vec3> eye{};      ///< Where the fixed rig stands. By default, where the camera then was.
};

}  // namespace gambol
