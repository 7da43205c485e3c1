#include "moves/common/sm64_units.hpp"

#include <array>

namespace gambol::sm64 {
namespace {

/// The game's tables have this many intervals: over a quarter turn for sines, and up to 1 for tangents.
constexpr int intervals = 1024;
constexpr int steps_in_an_interval = quarter_turn / intervals;

struct Tables {
    Tables() {
        for (int at = 0; at <= intervals; ++at) {
            sines[at] = sine(at * steps_in_an_interval * degrees_in_a_step);
            angles[at] =
                static_cast<std::int16_t>(std::lround(arc_tangent(at, intervals) / degrees_in_a_step));
        }
    }

    std::array<double, intervals + 1> sines{};
    std::array<std::int16_t, intervals + 1> angles{};
};

const Tables& tables() {
    static const Tables made;
    return made;
}

/// For a ratio from 0 to 1. Anything else is a module's mistake.
Angle angle_of(double small, double large) {
    const double place = small / large * intervals + 0.5;
    return place <= intervals + 1 ? tables().angles[static_cast<std::size_t>(place)] : 0;
}

}  // namespace

double sine_of(Angle angle) {
    const int at = static_cast<std::uint16_t>(angle) / steps_in_an_interval;
    const int within = at % (2 * intervals);
    const double size = tables().sines[std::min(within, 2 * intervals - within)];
    return at < 2 * intervals ? size : -size;
}

Angle heading_of(double x, double z) {
    const double across = std::abs(x), ahead = std::abs(z);
    if (across == 0 && ahead == 0) return 0;
    const Angle acute = across <= ahead ? angle_of(across, ahead) : quarter_turn - angle_of(ahead, across);
    const Angle angle = z < 0 ? half_turn - acute : acute;
    return wrapped(x < 0 ? -angle : angle);
}

}  // namespace gambol::sm64
