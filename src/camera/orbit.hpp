// Which way a camera looks. Its frame is only ever turned, and never rebuilt from an axis, so nothing flips.
#pragma once

#include <algorithm>

#include "camera/lens.hpp"
#include "camera/target.hpp"

namespace gambol {

/// The player's wishes for the camera, as they wait for the next tick.
struct LookInput {
    Vec2 stick, turn;
    std::uint32_t recentre_held = 0, recentre_pressed = 0;
};

/// The degrees that a camera may still turn by itself in this tick. Each cause takes its part in turn.
struct Allowance {
    double left = 0;

    GAMBOL_INLINE double take(double degrees) {
        const double granted = std::clamp(degrees, -left, left);
        left -= std::abs(granted);
        return granted;
    }
};

struct Orbit {
    static constexpr double long_ago = 1e6;

    double pitch(const Lens& lens) const {
        return std::clamp(lens.pitch + tilt, lens.lowest_pitch, lens.highest_pitch);
    }

    /// Ends any turn of the reference up at once.
    void settle(const Lens& lens, const Target& target);
    void put_behind(const Lens& lens, const Target& target);
    void follow_up(const Lens& lens, const Target& target, Allowance& allowance);
    /// The player's own turning. It uses up the input's turn and press.
    void look(const Lens& lens, const Target& target, LookInput& input);
    /// Swings behind a run. `lead` is the run's velocity, smoothed.
    void swing(const Lens& lens, const Target& target, Vec3 lead, Allowance& allowance);
    /// For the rigs that the player does not turn.
    void turn_to(Vec3 way, Allowance& allowance);
    void look_along(const Lens& lens, Vec3 way, Allowance& allowance);

    Quat frame;
    double tilt = 0;           ///< From the rig's own pitch.
    double idle = long_ago;    ///< Seconds since the player last turned it.
    double recentre_left = 0;  ///< From 1 down to 0,
    double recentre_yaw = 0;   ///< and the turn that is still to make.

private:
    Vec3 up() const { return rotate(frame, unit_y); }
    Vec3 yaw_axis(const Lens& lens, const Target& target) const;
    Vec3 heading_across(const Lens& lens, Vec3 axis) const;
    double yaw_to(const Lens& lens, const Target& target, Vec3 way) const;
    void turn_about(Vec3 axis, double degrees);
    void recentre(const Lens& lens, const Target& target);
};

}  // namespace gambol
