// What a character has to lose and to keep: health, coins, and a saved game's progress.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "gambol/object.hpp"

namespace gambol {

/// Health is counted as Super Mario 64 counts it. Below one wedge, the character is dead.
inline constexpr int wedge_health = 256, full_health = 8 * wedge_health + wedge_health / 2;

struct Vitals {
    int health = full_health;
    int coins = 0, stars = 0;
    Powers powers = 0;
    double cap_seconds = 0;  ///< Left of the powers that caps gave.
    bool dead = false, invulnerable = false, bare_headed = false, in_dialog = false;
    /// For drawing. The body flickers after a blow, and is hidden in a cannon or a pipe. A cap flickers as it
    /// runs out.
    bool visible = true, cap_visible = true;
    Object held{};

    int wedges() const { return health / wedge_health; }
};

/// For a game's saves. All of it is by name, so it outlives upgrades and edits of the level.
struct Progress {
    std::string checkpoint{};
    int health = full_health;
    int coins = 0, stars = 0;
    std::vector<int> keys{};
    std::map<std::string, bool> modules{};  ///< Whether each is switched on.
    std::vector<std::string> collected{};   ///< The level's objects that are gone.
};

}  // namespace gambol
