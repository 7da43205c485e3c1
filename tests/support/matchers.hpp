// Matchers for vectors and for calls that can fail.
#pragma once

#include <gmock/gmock.h>

#include <limits>
#include <ostream>
#include <string>

#include "gambol/math.hpp"

namespace gambol {

inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline void PrintTo(const Vec3& a, std::ostream* out) {  // NOLINT(readability-identifier-naming)
    out->precision(12);
    *out << '(' << a.x << ", " << a.y << ", " << a.z << ')';
}

MATCHER_P2(IsNear, expected, tolerance, "") { return length(arg - expected) <= tolerance; }

/// Gives IsNear a type for braces.
inline auto is_near(Vec3 expected, double tolerance = 1e-9) { return IsNear(expected, tolerance); }

/// The message of a Status or a Result, or "accepted".
template <class Outcome>
std::string refusal(const Outcome& outcome) {
    return outcome ? "accepted" : outcome.error().message;
}

}  // namespace gambol

#define EXPECT_REFUSED(call, words) EXPECT_THAT(gambol::refusal(call), testing::HasSubstr(words))
#define ASSERT_ACCEPTED(call) ASSERT_EQ(gambol::refusal(call), "accepted")
