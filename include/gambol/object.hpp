// Objects: coins, enemies, poles, signs and the rest of what a character touches. They are never solid.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/collision.hpp"
#include "gambol/power.hpp"

namespace gambol {

/// Names an object of one world. A default or stale handle is refused.
struct Object {
    std::uint32_t index = 0, generation = 0;
    explicit operator bool() const { return generation != 0; }
    bool operator==(const Object&) const = default;
};

/// In metres. No size of an object may be larger.
inline constexpr double largest_object = 1e6;

/// What sets an object apart from others of its type, a bit each, in the order of `object_trait_names`.
using ObjectTraits = std::uint32_t;
namespace object_traits {
inline constexpr ObjectTraits no_exit = 1, grand = 2, key = 4, teleporter = 8, opens_anyway = 16,
                              swallows = 32;
inline constexpr ObjectTraits twirl = 64, big_knock_back = 128, kickable = 256, grabber = 512,
                              ungrabbable = 1024;
inline constexpr ObjectTraits boss = 2048, sign = 4096, speaker = 8192;
inline constexpr ObjectTraits grounded_only = 16384, scattered = 32768;
}  // namespace object_traits

inline constexpr auto object_trait_names = std::to_array<std::string_view>(
    {"no_exit", "grand", "key", "teleporter", "opens_anyway", "swallows", "twirl", "big_knock_back",
     "kickable", "grabber", "ungrabbable", "boss", "sign", "speaker", "grounded_only", "scattered"});

/// Cylinders about an object's position, along the up of the character that meets it.
struct ObjectShape {
    double radius = 0.5, height = 1;  ///< Of the one that is touched.
    /// Of the one that hurts, if it has one. A touch that misses it is a graze.
    double hurt_radius = 0, hurt_height = 0;
    double down = 0;  ///< How far below the position both start.
};

class Meeting;

/// A kind of object, and what touching it does. <gambol/meeting.hpp> has an example.
struct ObjectType {
    std::string name{};
    /// Types are met in rising order. The 31 of Super Mario 64 are 1 to 31.
    double order = 100;
    void (*meet)(Meeting& meeting) = nullptr;
    ObjectShape shape{};
    int value = 0;
    bool holds_timer = false;  ///< Staying in it keeps a character invulnerable.
    bool is_volume = false;    ///< Every touch of one counts, in any state.
    std::vector<std::string> other_names{};
};

std::span<const ObjectType> built_in_object_types();
/// Among the built-in ones and then `own`. The error suggests the nearest names.
Result<const ObjectType*> find_object_type(std::string_view name, std::span<const ObjectType> own = {});

/// What is left out is its type's.
struct ObjectSettings {
    std::string type{};
    /// For saved games. Without one, it is known by its type and its place.
    std::string name{};
    Vec3 position{};  ///< In the carrier's space, if it has one, as the rotation is.
    Quat rotation{};  ///< Its front is +Z.
    Body carrier{};   ///< A body that it moves and turns with.

    /// A hurt cylinder that is left out changes in step with these.
    std::optional<double> radius{}, height{};
    std::optional<double> hurt_radius{}, hurt_height{}, down{};
    double scale = 1;           ///< Multiplies those five.
    std::optional<Vec3> box{};  ///< A volume's whole size, about its position, in place of the cylinder.

    /// Coins, wedges of damage, a star's number, the stars or the key that a door needs, or a dialog's
    /// number.
    std::optional<int> value{};
    ObjectTraits traits = 0;
    Powers power = 0;       ///< A cap's or a power-up's. A cap with none is the ordinary cap.
    std::uint32_t tag = 0;  ///< The host's own.

    /// It needs no host: it clears its own mark, a coin vanishes, an enemy is defeated, a dialog closes.
    bool automatic = false;
    Body body{};                   ///< For an automatic block or door, the solid that goes with it.
    std::optional<Vec3> target{};  ///< For an automatic warp, where it puts the feet, in the world.
};

/// An object's settings with all filled in. Plain bytes with no padding.
struct ObjectFacts {
    ObjectShape shape{};
    Vec3 box{}, target{};    ///< A box of no size is none.
    std::uint64_t name = 0;  ///< A hash; 0 for none.
    Body carrier{}, body{};
    std::int32_t value = 0;
    ObjectTraits traits = 0;
    std::uint32_t tag = 0, type = 0;
    Powers power = 0;
    bool automatic = false, has_target = false;
    std::uint32_t unused = 0;

    bool has(ObjectTraits any_of) const { return (traits & any_of) != 0; }
};

/// An object as a module sees it: in the character's local frame, with the feet at the origin. Its pointers
/// are good for this tick.
struct ObjectView {
    Object object{};
    const ObjectType* type = nullptr;
    const ObjectFacts* facts = nullptr;
    Pose pose{};
    Vec3 velocity{};

    /// The facing of its front.
    double facing() const { return heading(rotate(pose.rotation, unit_z)); }
};

/// An object as a game reads it, in the world.
struct ObjectReport {
    std::string_view type{}, name{};  ///< They live as long as the world.
    ObjectFacts facts{};
    Pose pose{};  ///< For drawing: between ticks, as its carrier or its holder is.
    bool marked = false, held = false;
};

}  // namespace gambol
