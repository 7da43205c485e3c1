// The stick's response, and its mapping to the world for any up.
#include <cmath>
#include <numbers>

#include "world/game.hpp"

namespace gambol {
namespace {

constexpr double dt = 1.0 / 60;
constexpr double degree = std::numbers::pi / 180;
constexpr Vec2 pushed_up{0, 1}, pushed_right{1, 0};

/// Degrees clockwise from straight up.
Vec2 stick_at(double angle) { return {std::sin(angle * degree), std::cos(angle * degree)}; }
Vec3 in_space(Vec2 stick) { return {stick.x, stick.y, 0}; }

/// The right of a level camera that has turned to its left from looking along -Z, and the way that it looks.
Vec3 right_at(double yaw) { return {std::cos(yaw * degree), 0, -std::sin(yaw * degree)}; }
Vec3 ahead_at(double yaw) { return right_at(yaw + 90); }

TEST(ShapeStick, IsRadialAndKeepsTheDirection) {
    const StickResponse response{.dead_zone = 0.2, .full = 0.8, .curve = 2};
    for (int angle = 0; angle < 360; angle += 13) {
        const Vec2 way = stick_at(angle);
        const auto shaped = [&](double size) {
            return in_space(shape_stick({way.x * size, way.y * size}, response));
        };
        EXPECT_EQ(shaped(0.199), Vec3{});
        EXPECT_THAT(shaped(0.5), is_near(in_space(way) * 0.25));
        EXPECT_THAT(shaped(0.8), is_near(in_space(way)));
        EXPECT_THAT(shaped(1.4), is_near(in_space(way)));
    }
}

TEST(ShapeStick, StaysWithinTheCircleWhateverItIsGiven) {
    const std::vector<double> odd{0, -1, 0.5, 1, 1e-200, 1e300, infinity, -infinity, not_a_number};
    Dice dice(1);
    const auto any = [&] { return odd[dice.below(odd.size())]; };
    for (int round = 0; round < 20'000; ++round) {
        const Vec2 stick{any(), any()};
        ASSERT_LE(length(in_space(shape_stick(stick, {any(), any(), any()}))), 1 + 1e-12);
    }
    EXPECT_EQ(shape_stick({not_a_number, 1}, {}), Vec2{});
}

TEST(StickMapping, S1IsTheUsualStickOnLevelGround) {
    Dice dice(2);
    StickMapping mapping;
    double yaw = 123;
    Vec2 stick;
    for (int tick = 0; tick < 2000; ++tick) {
        yaw += dice.between(-2, 5.9);
        if (tick % 50 == 0) stick = stick_at(dice.between(0, 360));
        ASSERT_THAT(mapping.map(stick, unit_y, right_at(yaw), dt),
                    is_near(right_at(yaw) * stick.x + ahead_at(yaw) * stick.y));
    }
    const Shot straight_down{.forward = -unit_y, .up = unit_x};
    EXPECT_THAT(StickMapping().map(pushed_up, unit_y, straight_down.right(), dt), is_near(unit_x));
}

/// Measures a path round the origin, in degrees: its length, its reach from a start, and its sharpest bend.
struct Lap {
    void go_to(Vec3 next) {
        const Vec3 turn = cross(up, next);
        if (last_turn != Vec3{}) sharpest = std::max(sharpest, angle_between(last_turn, turn));
        degrees += angle_between(up, next);
        furthest = std::max(furthest, angle_between(start, next));
        last_turn = turn;
        up = next;
    }
    void start_here() {
        start = up;
        furthest = 0;
    }

    Vec3 start, up = start, last_turn{};
    double degrees = 0, furthest = 0, sharpest = 0;
};

/// Steering may hold a lap to one side of a great circle. It lets go 17.5 degrees out, at a slant of at most
/// 22.5 if it is to catch the path again, so the path strays by at most acos(cos 17.5 cos 22.5).
constexpr double least_reach = 180 - 2 * 28.3;

TEST(StickMapping, S2AHeldStickGoesRightRoundASphere) {
    Dice dice(3);
    for (int round = 0; round < 400; ++round) {
        const Vec3 right = dice.unit();
        const Vec2 stick = stick_at(round < 80 ? 45 * round : dice.between(0, 360));
        StickMapping mapping;
        Lap lap{round % 10 == 0 ? right : dice.unit()};
        for (int tick = 0; tick < 400; ++tick) {
            if (tick == 200) lap.start_here();
            lap.go_to(normalized(lap.up * 5 + mapping.map(stick, lap.up, right, dt) * (10.65 * dt)));
        }
        EXPECT_NEAR(lap.degrees, 400 * std::atan(10.65 * dt / 5) / degree, 1e-6) << round;
        EXPECT_LE(lap.sharpest, 6.001) << round;
        EXPECT_GT(lap.furthest, least_reach) << round;
    }
}

FOR_EACH_PRESET(OnAPlanet);

TEST_P(OnAPlanet, S2AHeldStickTakesACharacterRightRound) {
    const Mesh planet = *Mesh::sphere(5);
    const bool is_side_on = moveset().holds(*find_module("plane"));
    // A heavy run takes two thirds of a second to turn round and get going, and Sonic's a little longer.
    const int start_ticks = moveset().holds(*find_module("sonic_run")) ? 50 : 40;
    for (const double angle :
         is_side_on ? std::vector<double>{90, 250} : std::vector<double>{0, 45, 90, 160, 180, 250}) {
        World world;
        ASSERT_ACCEPTED(world.add_body({.mesh = planet}));
        const Character hero = *world.add_character({.moveset = moveset(), .position = {0, 5, 0}});
        Controls controls(moveset());
        controls.set_stick(stick_at(angle));
        Lap lap{unit_y};
        for (int tick = 0; tick < 600; ++tick) {
            ASSERT_ACCEPTED(world.set_input(hero, controls.next({}, world.report(hero)->frame, dt)));
            world.step();
            const Motion motion = *world.motion(hero);
            ASSERT_TRUE(motion.grounded);
            ASSERT_GE(length(motion.velocity), tick < start_ticks ? 0 : 5.5) << angle << " " << tick;
            lap.go_to(normalized(motion.position));
            ASSERT_ACCEPTED(world.set_up(hero, motion.position));
        }
        EXPECT_GT(lap.degrees, 600) << angle;
        EXPECT_GT(lap.furthest, least_reach) << angle;
        EXPECT_LT(lap.sharpest, 10) << angle;
    }
}

TEST(StickMapping, S3RightIsRightOnTheScreenUpsideDown) {
    EXPECT_THAT(StickMapping().map(pushed_right, -unit_y, unit_x, dt), is_near(unit_x));

    // Over the side of a planet, a held push to the right has come to mean left. A fresh one means right.
    StickMapping mapping;
    Vec3 held;
    for (int angle = 0; angle <= 180; ++angle)
        held = mapping.map(pushed_right, in_space(stick_at(angle)), unit_x, dt);
    EXPECT_THAT(held, is_near(-unit_x));
    EXPECT_EQ(mapping.map({}, -unit_y, unit_x, dt), Vec3{});
    EXPECT_THAT(mapping.map(pushed_right, -unit_y, unit_x, dt), is_near(unit_x));
}

TEST(StickMapping, S4ACutLeavesAHeldStickAloneUntilItSwings) {
    for (const double yaw : {10, 40, 90, 180}) {
        StickMapping mapping;
        mapping.map(pushed_up, unit_y, unit_x, dt);
        mapping.cut();
        for (int tick = 0; tick < 60; ++tick)
            ASSERT_THAT(mapping.map(pushed_up, unit_y, right_at(yaw), dt), is_near(-unit_z));
        EXPECT_THAT(mapping.map(stick_at(29), unit_y, right_at(yaw), dt), is_near(ahead_at(-29)));
        EXPECT_THAT(mapping.map(stick_at(31), unit_y, right_at(yaw), dt), is_near(ahead_at(yaw - 31)));
        EXPECT_THAT(mapping.map(stick_at(31), unit_y, right_at(yaw + 5), dt), is_near(ahead_at(yaw - 26)));
    }
}

TEST(StickMapping, S5IsAcrossUpAndAsLongAsTheStick) {
    Dice dice(4);
    StickMapping mapping;
    Vec3 up = unit_y;
    Vec2 stick;
    for (int tick = 0; tick < 20'000; ++tick) {
        up = dice.below(9) == 0 ? -up : normalized(up + dice.within(dice.below(9) == 0 ? 3 : 0.05));
        if (dice.below(20) == 0) stick = {dice.between(-2, 2), dice.between(-2, 2)};
        const Vec3 moved = mapping.map(stick, up * 3, dice.below(9) == 0 ? up : dice.unit(), dt);
        ASSERT_NEAR(dot(moved, up), 0, 1e-12);
        ASSERT_NEAR(length(moved), std::hypot(stick.x, stick.y), 1e-12);
    }
}

TEST(StickMapping, AHeldStickFollowsTheCameraOnlyWithinItsLimits) {
    const auto after = [](Vec3 right, double seconds) {
        StickMapping mapping;
        mapping.map(pushed_up, unit_y, unit_x, dt);
        return mapping.map(pushed_up, unit_y, right, seconds);
    };
    EXPECT_THAT(after(right_at(44), 0.1), is_near(ahead_at(36)));
    EXPECT_THAT(after(right_at(-44), 0.1), is_near(ahead_at(-36)));
    EXPECT_THAT(after(right_at(46), 0.1), is_near(ahead_at(0)));
    const auto rolled = [](double sine) { return right_at(20) * std::sqrt(1 - sine * sine) + unit_y * sine; };
    EXPECT_THAT(after(rolled(0.29), 1), is_near(ahead_at(20)));
    EXPECT_THAT(after(rolled(0.31), 1), is_near(ahead_at(0)));
}

TEST(StickMapping, KeepsItsFrameWhereTheCameraGivesNone) {
    StickMapping mapping;
    mapping.map({}, unit_y, right_at(70), dt);
    EXPECT_THAT(mapping.map(pushed_up, unit_y, {0.19, 0.982, 0}, dt), is_near(ahead_at(70)));
    EXPECT_THAT(mapping.map(pushed_right, unit_y, {0.21, 0.978, 0}, dt), is_near(unit_x));
    EXPECT_THAT(StickMapping().map(pushed_up, unit_x, unit_x, dt), is_near(-unit_z));
}

TEST(StickMapping, AReversalOfGravityKeepsTheWayOfAHeldStick) {
    for (int angle = 0; angle < 360; angle += 30) {
        StickMapping mapping;
        const Vec3 before = mapping.map(stick_at(angle), unit_y, unit_x, dt);
        EXPECT_THAT(mapping.map(stick_at(angle), -unit_y, unit_x, dt), is_near(before)) << angle;
    }
}

TEST(StickMapping, BadInputNeitherComesOutNorStaysIn) {
    const std::vector<double> odd{0, 0, 1, -1, 1e-160, 1e-200, 1e300, infinity, not_a_number};
    Dice dice(5);
    const auto any = [&] { return odd[dice.below(odd.size())]; };
    StickMapping mapping;
    for (int round = 0; round < 50'000; ++round) {
        const Vec2 stick{any(), any()};
        const Vec3 up{any(), any(), any()};
        const Vec3 right{any(), any(), any()};
        ASSERT_TRUE(is_finite(mapping.map(stick, up, right, any())));
        StickMapping copy = mapping;
        ASSERT_NEAR(length(copy.map(pushed_up, unit_y, unit_y, dt)), 1, 1e-9);
    }
}

}  // namespace
}  // namespace gambol
