// The library's own trigonometry, against the C library's in long doubles.
#include <numbers>

#include "support/dice.hpp"
#include "support/matchers.hpp"

namespace gambol {
namespace {

constexpr long double radians_in_a_degree = std::numbers::pi_v<long double> / 180;

TEST(Trigonometry, SineAndCosineMatchTheCLibrary) {
    Dice dice(1);
    for (const double reach : {1e-6, 400.0, 1e6, 1e12, 1e300}) {
        for (int i = 0; i < 20'000; ++i) {
            const double degrees = dice.between(-reach, reach);
            const long double radians = std::fmod(degrees, 360.0) * radians_in_a_degree;
            ASSERT_NEAR(sine(degrees), static_cast<double>(std::sin(radians)), 1e-14) << degrees;
            ASSERT_NEAR(cosine(degrees), static_cast<double>(std::cos(radians)), 1e-14) << degrees;
        }
    }
}

TEST(Trigonometry, RightAnglesAndDiagonalsAreExact) {
    for (const double turns : {-3.0, 0.0, 1.0, 1e9}) {
        EXPECT_EQ(direction(360 * turns), unit_z);
        EXPECT_EQ(direction(360 * turns + 90), unit_x);
        EXPECT_EQ(direction(360 * turns + 180), -unit_z);
        EXPECT_EQ(direction(360 * turns + 270), -unit_x);
    }
    const Vec3 compass[]{{0, 0, 1},  {1, 0, 1},   {1, 0, 0},  {1, 0, -1},
                         {0, 0, -1}, {-1, 0, -1}, {-1, 0, 0}, {-1, 0, 1}};
    for (const double size : {1e-300, 0.3, 1.7e308}) {
        for (int i = 0; i < 8; ++i) EXPECT_EQ(heading(compass[i] * size), 45 * i) << size;
    }
}

TEST(Trigonometry, ArcTangentMatchesTheCLibrary) {
    Dice dice(2);
    for (const double stretch : {1e-9, 1.0, 1e9}) {
        for (int i = 0; i < 30'000; ++i) {
            const double y = dice.between(-1, 1) * stretch;
            const double x = dice.between(-1, 1);
            const long double expected = std::atan2(static_cast<long double>(y), x) / radians_in_a_degree;
            ASSERT_NEAR(arc_tangent(y, x), static_cast<double>(expected), 1e-13) << y << ", " << x;
        }
    }
}

TEST(Trigonometry, ArcTangentKeepsToItsRange) {
    EXPECT_EQ(arc_tangent(0, 0), 0);
    EXPECT_EQ(arc_tangent(-0.0, -0.0), 0);
    EXPECT_EQ(arc_tangent(-0.0, -1), 180);
    EXPECT_EQ(arc_tangent(-1e-300, -1), 180);
}

TEST(Angles, WrapIntoOneTurn) {
    EXPECT_EQ(wrap_angle(359.5), 359.5);
    EXPECT_EQ(wrap_angle(361), 1);
    EXPECT_EQ(wrap_angle(-90), 270);
    EXPECT_EQ(wrap_angle(-36010), 350);
    EXPECT_EQ(wrap_angle(1e22), 280);  // Every power of ten from 1,000 on.
}

TEST(Angles, AreNeverNegativeZeroOrAWholeTurn) {
    for (const double degrees :
         {-0.0, -1e-20, 360.0, -360.0, 720.0, -720.0, infinity, -infinity, not_a_number}) {
        EXPECT_EQ(wrap_angle(degrees), 0) << degrees;
        EXPECT_FALSE(std::signbit(wrap_angle(degrees))) << degrees;
        EXPECT_THAT(direction(degrees), is_near(unit_z)) << degrees;
    }
    for (const double x : {-0.0, -1e-30, not_a_number}) {
        EXPECT_EQ(heading({x, 0, 1}), 0) << x;
        EXPECT_FALSE(std::signbit(heading({x, 0, 1}))) << x;
    }
}

TEST(Angles, TurnTheShortWay) {
    EXPECT_EQ(angle_difference(350, 10), 20);
    EXPECT_EQ(angle_difference(10, 350), -20);
    EXPECT_EQ(angle_difference(180, 0), 180);
    EXPECT_EQ(angle_difference(-710, 725), -5);
    EXPECT_EQ(turn_toward(355, 30, 10), 5);
    EXPECT_EQ(turn_toward(5, 300, 10), 355);
    EXPECT_EQ(turn_toward(5, -1, 10), 359);
    EXPECT_EQ(turn_toward(270, 90, 10), 280);
    EXPECT_EQ(turn_toward(20, 90, 0), 20);
}

TEST(Angles, BetweenVectorsAreAccurateAtBothEnds) {
    EXPECT_EQ(angle_between(unit_x * 3, unit_y), 90);
    EXPECT_EQ(angle_between(unit_x, -unit_x), 180);
    EXPECT_NEAR(angle_between(unit_x, {1, 1e-10, 0}), static_cast<double>(1e-10 / radians_in_a_degree),
                1e-20);
}

TEST(Power, MatchesTheCLibrary) {
    Dice dice(3);
    for (int i = 0; i < 50'000; ++i) {
        const double base = std::exp(dice.between(-1, 1) * (i % 2 == 0 ? 10 : 0.1));
        const double exponent = dice.between(-11, 11);
        ASSERT_NEAR(power(base, exponent) / std::pow(base, exponent), 1, 1e-13) << base << "^" << exponent;
    }
}

TEST(Power, HasExactCasesAndSaneLimits) {
    EXPECT_EQ(power(0.98, 1), 0.98);
    EXPECT_EQ(power(0.98, 0), 1);
    EXPECT_EQ(power(0, 0), 1);
    EXPECT_EQ(power(0, 0.5), 0);
    EXPECT_EQ(power(0, -1), infinity);
    EXPECT_EQ(power(0.5, 1e300), 0);
    EXPECT_EQ(power(2, 1e300), infinity);
    EXPECT_EQ(power(1, infinity), 1);
    EXPECT_EQ(power(2, not_a_number), 0);
}

TEST(Numbers, AreTestedForBeingFinite) {
    EXPECT_TRUE(is_finite(std::numeric_limits<double>::lowest()));
    EXPECT_FALSE(is_finite(-infinity));
    EXPECT_FALSE(is_finite(Vec3{0, 0, not_a_number}));
}

TEST(Rotations, AboutUpTurnTowardIncreasingFacing) {
    EXPECT_THAT(rotate(rotation_about(unit_y, 90), unit_z), is_near(unit_x, 1e-15));
    EXPECT_THAT(rotate(rotation_about(unit_z, 90), unit_x), is_near(unit_y, 1e-15));
}

TEST(Rotations, BetweenVectorsHoldUpToAHalfTurn) {
    Dice dice(4);
    for (const double degrees : {0.0, 1e-7, 30.0, 179.0, 179.99999, 180 - 1e-12, 180.0}) {
        for (int i = 0; i < 200; ++i) {
            const Vec3 from = dice.unit();
            const Vec3 axis = normalized(cross(from, dice.unit()));
            const Vec3 to = rotate(rotation_about(axis, degrees), from);
            const Quat turn = rotation_between(from, to, axis);
            ASSERT_THAT(rotate(turn, from), is_near(to, 1e-11)) << degrees;
            ASSERT_THAT(rotate(turn, axis), is_near(axis, 1e-6)) << degrees;
        }
    }
    EXPECT_EQ(rotation_between(unit_y, unit_y, unit_z), Quat{});
}

TEST(Rotations, InterpolateTheShortWayAtAConstantRate) {
    Dice dice(5);
    for (int i = 0; i < 1000; ++i) {
        const Quat from = dice.rotation();
        const Vec3 axis = dice.unit();
        const double degrees = dice.between(-179, 179);
        const double share = dice.between(0, 1);
        const Quat to = from * rotation_about(axis, degrees + 360 * (i % 2));
        const Vec3 point = dice.unit();
        ASSERT_THAT(rotate(interpolate(from, to, share), point),
                    is_near(rotate(from * rotation_about(axis, degrees * share), point), 1e-12));
        const Pose start{dice.within(100), from}, end{dice.within(100), to};
        ASSERT_EQ(interpolate(start, end, 0), start);
        ASSERT_EQ(interpolate(start, end, 1), end);
    }
}

TEST(Rotations, WithNoLengthNormaliseToNoTurn) {
    EXPECT_EQ(normalized(Quat{0, 0, 0, 0}), Quat{});
    EXPECT_EQ(normalized(Quat{0, 3, 0, 4}), (Quat{0, 0.6, 0, 0.8}));
}

}  // namespace
}  // namespace gambol
