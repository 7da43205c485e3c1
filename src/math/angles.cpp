// Trigonometry in degrees, which can be reduced to a small range with no rounding.
#include <algorithm>
#include <numbers>

#include "math/polynomial.hpp"

namespace gambol {
namespace {

// Taylor series of sin(x) / x and cos(x) in x^2. Up to 45 degrees, the next term is below 1e-16.
constexpr std::array sine_terms{1.0,          -1.0 / 6,        1.0 / 120,        -1.0 / 5040,
                                1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000};
constexpr std::array cosine_terms{1.0,
                                  -1.0 / 2,
                                  1.0 / 24,
                                  -1.0 / 720,
                                  1.0 / 40320,
                                  -1.0 / 3628800,
                                  1.0 / 479001600,
                                  -1.0 / 87178291200,
                                  1.0 / 20922789888000};

// atan(x) / x in degrees, in x^2: interpolated at the Chebyshev points up to tan(22.5 degrees), within 1e-16.
constexpr double tangent_of_half_octant = std::numbers::sqrt2 - 1;
constexpr std::array arc_tangent_terms{57.29577951308232,   -19.098593171027318, 11.459155902582548,
                                       -8.185111355303357,  6.3661975136256945,  -5.208700184605912,
                                       4.407217209325981,   -3.8175887601245604, 3.350004039324148,
                                       -2.8848534989297545, 2.1751263461363637,  -1.0200381704500456};

/// Up to this angle, the number of quarter turns fits an int.
constexpr double largest_direct_angle = 1e9;
/// The sum of two numbers up to this is finite.
constexpr double largest_summand = 1e307;

/// In (-360, 360). An angle that is not finite counts as 0.
double within_a_turn(double degrees) { return is_finite(degrees) ? std::fmod(degrees, 360.0) : 0; }

struct ReducedAngle {
    unsigned quarter_turns;
    double radians;  ///< The rest, at most 45 degrees either way.
};

GAMBOL_INLINE ReducedAngle reduced(double degrees) {
    if (!(std::abs(degrees) <= largest_direct_angle)) degrees = within_a_turn(degrees);
    const int quarter_turns = static_cast<int>(degrees * (1.0 / 90) + std::copysign(0.5, degrees));
    return {static_cast<unsigned>(quarter_turns),
            (degrees - 90.0 * quarter_turns) * (std::numbers::pi / 180)};
}

/// Adding 0 turns -0 into 0.
GAMBOL_INLINE double without_negative_zero(double value) { return value + 0.0; }

/// The angle of (larger, smaller), in [0, 45].
GAMBOL_INLINE double angle_in_octant(double smaller, double larger) {
    const bool from_diagonal = smaller > tangent_of_half_octant * larger;
    const double tangent = from_diagonal ? (smaller - larger) / (smaller + larger) : smaller / larger;
    return (from_diagonal ? 45 : 0) + tangent * polynomial(arc_tangent_terms, tangent * tangent);
}

}  // namespace

Vec3 direction(double facing) {
    const auto [quarter_turns, radians] = reduced(facing);
    if (radians == 0) {
        constexpr std::array<Vec3, 4> axes{{{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}}};
        return axes[quarter_turns % 4];
    }
    const double across = radians * polynomial(sine_terms, radians * radians);
    const double along = polynomial(cosine_terms, radians * radians);
    const std::array sines{across, along, -across, -along};
    return {without_negative_zero(sines[quarter_turns % 4]), 0,
            without_negative_zero(sines[(quarter_turns + 1) % 4])};
}

double sine(double degrees) { return direction(degrees).x; }
double cosine(double degrees) { return direction(degrees).z; }

double arc_tangent(double y, double x) {
    double rise = std::abs(y);
    double run = std::abs(x);
    if (!(rise <= largest_summand && run <= largest_summand)) {
        if (!is_finite(y) || !is_finite(x)) return 0;
        rise /= 4;
        run /= 4;
    }
    if (rise == 0) return x < 0 ? 180 : 0;
    double angle = angle_in_octant(std::min(rise, run), std::max(rise, run));
    if (rise > run) angle = 90 - angle;
    if (x < 0) angle = 180 - angle;
    return y < 0 && angle < 180 ? without_negative_zero(-angle) : angle;
}

double wrap_angle(double degrees) {
    if (degrees >= 0 && degrees < 360) return without_negative_zero(degrees);
    if (degrees >= 360 && degrees < 720) return degrees - 360;
    if (!(std::abs(degrees) < 360)) degrees = within_a_turn(degrees);
    if (degrees < 0) degrees += 360;
    return degrees < 360 ? without_negative_zero(degrees) : 0;  // A tiny negative angle rounds up to 360.
}

double angle_difference(double from, double to) {
    double turn = to - from;
    if (!(std::abs(turn) < 360)) turn = within_a_turn(turn);
    if (turn > 180) return turn - 360;
    return turn <= -180 ? turn + 360 : without_negative_zero(turn);
}

double turn_toward(double facing, double target, double step) {
    if (!(step > 0)) return wrap_angle(facing);
    // A target that is meant to be exactly behind misses that by rounding, to either side.
    constexpr double rounding = 1e-9;
    double turn = angle_difference(facing, target);
    if (turn <= rounding - 180) turn = 180;
    return wrap_angle(std::abs(turn) <= step ? target : facing + std::copysign(step, turn));
}

double angle_between(Vec3 a, Vec3 b) { return arc_tangent(length(cross(a, b)), dot(a, b)); }

}  // namespace gambol
