// The memory of the `health` module. The world reads and sets it, and any module's harm goes to it.
#pragma once

#include "gambol/vitals.hpp"

namespace gambol {

/// The name under which modules share it.
inline constexpr const char* vitals_block = "vitals";

/// Times are in thirtieths of a second. Plain bytes with no padding.
struct VitalState {
    /// Health comes and goes by a quarter of a wedge at a time. These count the quarters still to come.
    static constexpr double quarters = 4;

    double health = full_health;
    double healing = 0, hurting = 0;
    double shielded = 0;  ///< How long it stays invulnerable.
    double cap_time = 0;
    bool shield_owed = false;  ///< It becomes invulnerable when its knock-back ends.
    bool bare = false, owns_cap = true;
    bool in_dialog = false;
    bool flew = false;  ///< The last tick began in the air.
    /// These three are said anew on every tick.
    bool in_gas = false, hidden = false, cap_paused = false;

    Vec3 travel{};  ///< In the last tick, in the world.
    Object held{};
    std::int32_t coins = 0, stars = 0;
    std::uint32_t keys = 0, unlocked = 0;  ///< A bit for each key that it has, and each that it has used.
    Object checkpoint{};
    Vec3 home{};  ///< Where it comes back to life, in the world.
    double home_facing = 0;

    bool is_dead() const { return health < wedge_health; }
    void die() {
        health = wedge_health - 1;
        healing = hurting = 0;
    }
};

}  // namespace gambol
