// Zones: parts of a level that are not solid, and that modules react to.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gambol/collision.hpp"

namespace gambol {

/// Names a zone of one world. A default or stale handle is refused.
struct Zone {
    std::uint32_t index = 0, generation = 0;
    bool operator==(const Zone&) const = default;
};

enum class ZoneKind : std::uint8_t {
    water,       ///< Its surface is found along each character's up. Zones that touch are one water.
    ladder,      ///< A box, climbed along its +Y. The rungs are its -Z side, so +Z points at the climber.
    launch_pad,  ///< Throws a character that touches it along its +Y, and on to a target.
    path,        ///< Holds a curve, along which the `plane` module keeps a character.
};

inline constexpr std::size_t most_path_points = 100'000;

enum class ZoneShape : std::uint8_t { box, sphere };

struct ZoneSettings {
    ZoneKind kind = ZoneKind::water;
    ZoneShape shape = ZoneShape::box;
    Vec3 position{};  ///< Its centre. In the carrier's space, if it has one, as the rotation is.
    Quat rotation{};
    Vec3 size{2, 2, 2};     ///< A box's whole size.
    double radius = 1;      ///< A sphere's.
    Body carrier{};         ///< A body that it moves and turns with. It goes when that body does.
    std::uint32_t tag = 0;  ///< The host's own.

    Vec3 current{};  ///< Water's velocity, in the zone's own space.

    /// Where a launch pad puts the feet: in the space of `target_body`, or without one in the world.
    Vec3 target{};
    Body target_body{};  ///< Once it is removed, the pad does nothing.
    /// The side from which the flight arrives, in the same space. By default, that of the face at the target.
    std::optional<Vec3> target_up{};
    std::optional<double> arc_height{};   ///< By default, `launch_pad.arc` of the distance.
    std::optional<double> flight_time{};  ///< By default, what the arc takes at `launch_pad.speed`.

    /// A path's, in the zone's own space, from left to right. One that ends where it began is a ring.
    std::vector<Vec3> points{};
};

/// A zone as a module sees it: in the character's local frame, with the feet at the origin.
struct ZoneView {
    Zone zone{};
    const ZoneSettings* settings = nullptr;  ///< Good for this tick.
    Pose pose{};
    Vec3 velocity{};  ///< That which its carrier gives a point at the feet.
    /// A launch pad's target, with the rotation of the space that it was given in. None if its body is gone.
    std::optional<Pose> target{};
};

/// The water on the line through a character's feet, along its up. Heights are from the feet.
struct Water {
    double surface = 0, bottom = 0;
    Vec3 current{};  ///< In the local frame, a carrier's velocity included.
    Zone zone{};     ///< The one that holds most of the body, and gives the current.
};

/// What a level may hold, a bit each: see Declaration::reacts_to.
using Features = std::uint8_t;
inline constexpr Features conveyor_feature = 1, bounce_feature = 2, water_feature = 4, ladder_feature = 8,
                          launch_pad_feature = 16, path_feature = 32, object_feature = 64;

}  // namespace gambol
