// Powers, and the test for finite numbers.
#include <limits>
#include <numbers>

#include "math/half_life.hpp"
#include "math/polynomial.hpp"

namespace gambol {
namespace {

// Taylor series of atanh(x) / x in x^2, for |x| < 0.172, and of exp(x), for |x| < 0.347. The next terms
// are below 1e-16.
constexpr std::array area_tangent_terms{1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,
                                        1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19};
constexpr std::array exponential_terms{
    1.0,        1.0,         1.0 / 2,      1.0 / 6,       1.0 / 24,       1.0 / 120,       1.0 / 720,
    1.0 / 5040, 1.0 / 40320, 1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800};

constexpr double infinity = std::numeric_limits<double>::infinity();

double binary_logarithm(double value) {
    if (!(value > 0)) return -infinity;
    if (value == infinity) return infinity;
    int exponent = 0;
    double fraction = std::frexp(value, &exponent);
    if (fraction < std::numbers::sqrt2 / 2) {
        fraction *= 2;
        --exponent;
    }
    const double ratio = (fraction - 1) / (fraction + 1);
    return exponent + 2 * std::numbers::log2e * ratio * polynomial(area_tangent_terms, ratio * ratio);
}

/// Gives 0 in place of a denormal, which platforms round differently.
double power_of_two(double exponent) {
    if (!(exponent >= std::numeric_limits<double>::min_exponent)) return 0;
    if (exponent >= std::numeric_limits<double>::max_exponent) return infinity;
    const double whole = std::floor(exponent + 0.5);
    const double fraction = polynomial(exponential_terms, (exponent - whole) * std::numbers::ln2);
    return whole == 0 ? fraction : std::ldexp(fraction, static_cast<int>(whole));
}

}  // namespace

double power(double base, double exponent) {
    if (exponent == 0 || base == 1) return 1;
    return exponent == 1 ? base : power_of_two(exponent * binary_logarithm(base));
}

double left_after(double seconds, double half_life) {
    return half_life > 0 ? power_of_two(-seconds / half_life) : 0;
}

bool is_finite(double value) { return std::abs(value) < infinity; }
bool is_finite(Vec3 a) { return is_finite(a.x) && is_finite(a.y) && is_finite(a.z); }

}  // namespace gambol
