// What happened during a tick, as data to read afterwards.
#pragma once

#include <cstdint>
#include <string_view>

#include "gambol/gravity.hpp"
#include "gambol/object.hpp"

namespace gambol {

/// Names a character of one world. A default or stale handle is refused.
struct Character {
    std::uint32_t index = 0, generation = 0;
    bool operator==(const Character&) const = default;
};

struct Event {
    std::string_view name{};  ///< One of those below, or a module's own.
    Character character{};
    std::uint64_t tick = 0;
    Vec3 position{};   ///< The feet, in the world.
    Vec3 direction{};  ///< In the world: the normal of what was hit, if anything was.
    double value = 0;
    Planet from{}, to{};        ///< Of a change of planet. Either may be none.
    Object object{};            ///< The one that it is about, if any.
    std::string_view detail{};  ///< Which sound, music or kind of attack.
    Body body{};                ///< The one that was pushed.
    bool operator==(const Event&) const = default;
};

namespace events {
inline constexpr std::string_view jumped = "jumped";  ///< Value: the launch speed.
inline constexpr std::string_view landed = "landed";  ///< Value: the speed of the fall.
inline constexpr std::string_view step =
    "step";  ///< A foot came down. Value: 0 for the left, 1 for the right.
inline constexpr std::string_view left_ground = "left_ground";  ///< Walked off an edge.
inline constexpr std::string_view hit_wall =
    "hit_wall";  ///< Once for each contact. Value: the speed into it.
inline constexpr std::string_view hit_ceiling = "hit_ceiling";  ///< Likewise.
inline constexpr std::string_view crushed = "crushed";          ///< A moving body has left it no room.
inline constexpr std::string_view stuck = "stuck";  ///< It was put inside a solid, with no way out.
inline constexpr std::string_view planet_changed = "planet_changed";  ///< Direction: the new up.
inline constexpr std::string_view arrived = "arrived";                ///< World::walk_to reached its point.
inline constexpr std::string_view splashed = "splashed";              ///< Entered water. Value: the speed.
inline constexpr std::string_view left_water = "left_water";          ///< Likewise.
inline constexpr std::string_view dashed = "dashed";                  ///< Value: the charges left.
/// Value: the speed. Detail: spindash, peel_out, drop_dash or fire_shield.
inline constexpr std::string_view sped_off = "sped_off";
inline constexpr std::string_view bounced = "bounced";  ///< Off a pad, an enemy or the cap. Value: the speed.
inline constexpr std::string_view launched = "launched";  ///< By a launch pad. Value: the flight's seconds.
inline constexpr std::string_view cap_thrown = "cap_thrown";  ///< Direction: the way that it is to fly.
inline constexpr std::string_view pounded = "pounded";        ///< A pound met the ground. Value: its speed.
/// A blow begins. Value: 0 and 2 for the two punches, 4 for a kick, 5 for a sweep.
inline constexpr std::string_view struck = "struck";
inline constexpr std::string_view hurt = "hurt";          ///< Value: the wedges of health lost.
inline constexpr std::string_view squashed = "squashed";  ///< By a long fall. Value: for how many seconds.
inline constexpr std::string_view bonked = "bonked";      ///< Direction: the wall's normal.
/// A loose body of the host's. Position: where. Direction and value: the impulse, in N s.
inline constexpr std::string_view pushed = "pushed";
// These are about objects.
inline constexpr std::string_view collected = "collected";  ///< Value: the object's. Detail: its type.
/// Detail: punch, kick, pound, fast, from_above or from_below.
inline constexpr std::string_view attacked = "attacked";
inline constexpr std::string_view was_hit = "was_hit";  ///< The object has hit the character.
inline constexpr std::string_view shoved = "shoved";    ///< Direction and value: the bully's new velocity.
inline constexpr std::string_view caught = "caught";    ///< By a tornado, a cannon, a grabber and the like.
inline constexpr std::string_view picked_up = "picked_up";  ///< Value: 0 to carry it, and 1 to ride it.
inline constexpr std::string_view released = "released";    ///< Direction and value: its velocity.
inline constexpr std::string_view sound = "sound", music = "music";  ///< Detail: which.
/// Value: the object's, or for a door the stars still missing. It lasts until World::close_dialog.
inline constexpr std::string_view dialog = "dialog", dialog_closed = "dialog_closed";
inline constexpr std::string_view warp = "warp";  ///< The host is to put the character somewhere else.
inline constexpr std::string_view unlocked = "unlocked";
inline constexpr std::string_view opened = "opened";            ///< A door. Detail: pull or push.
inline constexpr std::string_view level_ended = "level_ended";  ///< Detail: star, or grand_star.
inline constexpr std::string_view star_earned = "star_earned";  ///< Value: how far above the feet it appears.
inline constexpr std::string_view cap_lost = "cap_lost";        ///< Direction and value: its velocity.
/// Value: how many rings. Direction: the right of a side-on plane, or none.
inline constexpr std::string_view scattered = "scattered";
inline constexpr std::string_view entered = "entered", left = "left";  ///< A trigger.
inline constexpr std::string_view checkpoint = "checkpoint";
inline constexpr std::string_view died = "died", respawned = "respawned";
}  // namespace events

}  // namespace gambol
