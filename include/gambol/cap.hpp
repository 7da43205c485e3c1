// A ready-made cap for the `cap_throw` and `cap_bounce` modules. A game may use one of its own instead.
#pragma once

#include <cstdint>

#include "gambol/world.hpp"

namespace gambol {

/// It flies out when the character throws it, hovers, and comes back. It is the host's own plain value, to
/// keep and to roll back.
struct Cap {
    enum class Phase : std::uint8_t { worn, leaving, hovering, returning };

    double reach = 7;         ///< How far it flies, unless the level stops it.
    double out_time = 0.25;   ///< Seconds that this takes.
    double hover_time = 0.8;  ///< Then it waits this long,
    double held_time = 3;     ///< or this long while it is held out.
    double return_speed = 30;
    double touch_distance = 1.2;  ///< From the body's axis.

    Phase phase = Phase::worn;
    bool touched = false;  ///< The character met it on the last move, as it hovered.
    double seconds = 0;    ///< Since the throw.
    Vec3 position{}, ahead{}, up = unit_y;
};

/// To call after each tick. If the cap is then `touched`, report the touch "cap". `held` keeps it out.
Status move_cap(Cap& cap, const World& world, Character character, bool held);

}  // namespace gambol
