// The playground's character: a jointed lamb, posed from the library's animation outputs alone.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gambol/gambol.hpp"

namespace gambol::playground {

inline constexpr std::size_t animation_count = static_cast<std::size_t>(Animation::cheer) + 1;

/// In heights: how far below the feet the tip of a pole is, in a handstand.
inline constexpr double handstand_drop = 0.46;

/// The figure's one primitive: an ellipsoid, swept from `centre - reach` to `centre + reach`.
struct Part {
    enum class Kind : std::uint8_t { other, left_foot, right_foot, head };

    Vec3 centre{};
    std::array<Vec3, 3> axes{};  ///< Right-handed, each as long as its radius. `reach` is along the second.
    Vec3 reach{};
    std::uint32_t colour = 0;  ///< 0xRRGGBB, in sRGB.
    Kind kind = Kind::other;
    float taper = 1;            ///< The size of the end that `reach` points to, as a share of the other's.
    float glow = 0, shine = 0;  ///< From 0 to 1: how far it is its own light, and how far it is a mirror.

    /// How far it extends from its centre along a unit vector.
    double extent(Vec3 along) const;
};

/// A capsule between two points.
Part rod(Vec3 from, Vec3 to, double radius, std::uint32_t colour);
/// Turns the parts about `pivot`, and then moves that to `to.position`.
void carry(std::span<Part> parts, Vec3 pivot, const Pose& to);
/// Adds the cap of a figure of this height, with its brim's centre at `pose`. Its powers show, and `flap`,
/// from -1 to 1, beats any wings.
void add_cap(std::vector<Part>& parts, const Pose& pose, double height, Powers shown = 0, double flap = 0);

struct Outfit {
    bool capped = false;
    Powers powers = 0;  ///< Wings go on the cap, and metal on all of it.
};

/// A clip that is playing, or fading out.
struct Layer {
    std::uint8_t clip = 0;
    float weight = 0, progress = 0;
};

/// What the figure remembers of its motion, smoothed. Floats keep it small.
struct Bearing {
    std::array<Layer, 4> layers{{{0, 1}}};
    float clock = 0;  ///< Seconds, up to `clock_period`.
    float phase = 0, stride_length = 0;
    float walking = 0;  ///< From 0 to 1: how far the feet follow the stride.
    float pace = 0;     ///< The share of a full run.
    float rising = 0;   ///< In m/s.
    float lead = 1;     ///< Which knee leads a jump: 1 for the left and -1 for the right.
    float lean_right = 0, lean_forward = 0, turning = 0;
    float height = 0;                            ///< That it must stay within. 0 before the first update.
    float stretch = 0, stretch_rate = 0;         ///< A spring: the share by which it is taller.
    float flop = 0, flop_rate = 0;               ///< Another: degrees by which the ears and tail are lifted.
    float tumble = 0, twirl = 0, cartwheel = 0;  ///< Degrees of a Stunt.
    float rungs = 0;                             ///< From 0 up to 1: the phase of climbing hand over hand.
    float toss = 0;                              ///< 1 on throwing, and running down to 0.
    float bump = 0;                              ///< 1 on running into a wall, and dying away.
    float climb = 0;                             ///< Degrees by which its path rises.
    float carrying = 0;                          ///< From 0 to 1: how far its arms are round something.
    float blow = 0, blow_age = 0;  ///< The value of the last `struck` event, and the seconds since.
    float squashed = 0, flat = 0;  ///< The seconds left of a squashing, and how flat it is, to 1.

    /// Every rhythm fits a whole number of times in this many seconds.
    static constexpr float clock_period = 60;
    /// A sine of the clock. `rate` is in cycles a second, and `lag` in cycles.
    double wave(double rate, double lag = 0) const { return sine(360 * (clock * rate - lag)); }
};

/// A small plain value, so that a timeline can keep one for each tick.
class Figure {
public:
    /// To call once a tick, with that tick's events of this character. Slides raise dust at `feet`.
    /// `holds` says that it has an object.
    void update(const AnimationState& state, std::span<const Event> events, double dt, Vec3 feet = {},
                bool holds = false);

    /// Adds the body, in its own space: the feet are at the origin, +Y is up and +Z is ahead.
    /// The sizes are the motor's, standing.
    void add_body(std::vector<Part>& parts, double height, double radius, Outfit outfit = {}) const;
    /// Adds the dust that it has raised, in the same space.
    void add_dust(std::vector<Part>& parts, const Pose& pose, double height) const;

    /// The same pose for a body of another size, with no dust.
    Figure scaled(double factor) const;

    /// For a frame between two ticks.
    friend Figure interpolate(const Figure& from, const Figure& to, double share);

private:
    struct Puff {
        Vec3 position{};
        float age = 0, size = 0;
    };

    void react(const Event& event);
    void raise_dust(Vec3 position, double size);

    Bearing bearing_;
    std::array<Puff, 6> puffs_{};
};

}  // namespace gambol::playground
