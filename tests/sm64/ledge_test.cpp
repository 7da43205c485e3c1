// Catching ledges, and leaving them.
#include "sm64/sm64.hpp"

namespace gambol {
namespace {

using testing::Contains;
using testing::Not;

constexpr double face = 100, top = 1000;

/// About to meet the wall, with the feet this far below its top.
Player nearing(double below, const char* state = "fall", double rise = 0, double facing = 0) {
    return Player({state, {0, top - below, face - 51}, direction(facing) * 12 + unit_y * rise, facing},
                  {level_floor(), cliff(face, top)});
}

/// The hang has not yet run.
Player hanging() {
    Player player = nearing(120);
    EXPECT_EQ(player.run(1).state, "ledge_hang");
    return player;
}

TEST(Sm64Ledge, IsCaughtBetweenTheTwoSensors) {
    for (const double below : {101, 125, 148}) {
        Player player = nearing(below);
        const Report now = player.run(1);
        EXPECT_EQ(now.state, "ledge_hang") << below;
        EXPECT_TRUE(now.grounded);
        EXPECT_THAT(player.feet(), Near(Vec3{0, top, face + 10}, fine));
    }
    EXPECT_EQ(nearing(99).run(1).state, "fall");
    Player late = nearing(152);
    late.land();
    EXPECT_THAT(late.states, Not(Contains("ledge_hang")));
}

TEST(Sm64Ledge, AFallFromHigherUpCatchesItOnTheWay) {
    for (const double below : {35, 50, 70, 99}) {
        Player player = nearing(below);
        player.land(forward);
        EXPECT_EQ(player.now().state, "ledge_hang") << below;
    }
}

TEST(Sm64Ledge, TheBodyTurnsToFaceIt) {
    for (const double facing : {-60, 30}) {
        Player player = nearing(120, "fall", 0, facing);
        EXPECT_EQ(player.run(1).state, "ledge_hang");
        EXPECT_EQ(player.now().facing, 0);
    }
}

TEST(Sm64Ledge, OnlySomeStatesCatchItAndNoneThatRises) {
    for (const char* state :
         {"jump", "double_jump", "side_flip", "long_jump", "wall_kick", "pole_jump", "water_jump"}) {
        EXPECT_EQ(nearing(120, state).run(1).state, "ledge_hang") << state;
        EXPECT_EQ(nearing(120, state, 8).run(1).state, state);
    }
    for (const char* state : {"triple_jump", "backflip", "dive", "jump_kick", "rollout", "steep_jump"})
        EXPECT_NE(nearing(120, state).run(1).state, "ledge_hang") << state;
}

TEST(Sm64Ledge, AHangLasts) {
    Player player = hanging();
    EXPECT_EQ(player.run(300).state, "ledge_hang");
    EXPECT_THAT(player.feet(), Near(Vec3{0, top, face + 10}, fine));
    EXPECT_LT(player.world.pose(player.hero)->position.y, (top - 100) * cm);
}

TEST(Sm64Ledge, JumpClimbsFast) {
    Player player = hanging();
    EXPECT_EQ(player.until("idle", jumping), 17);
    EXPECT_THAT(player.feet(), Near(Vec3{0, top, face + 24}, fine));
}

TEST(Sm64Ledge, TheStickClimbsSlowlyFromTheTenthTick) {
    Player player = hanging();
    EXPECT_EQ(player.until("ledge_climb", forward), 10);
    EXPECT_EQ(1 + player.until("idle"), 35);
    EXPECT_THAT(player.feet(), Near(Vec3{0, top, face + 24}, fine));

    Player eager = hanging();
    EXPECT_EQ(eager.until("walk", forward), 9 + 29);
    EXPECT_NEAR(eager.feet().z, face + 24 + 8 + 1.1 - 8.0 / 43, fine);
}

TEST(Sm64Ledge, CrouchOrTheStickAwayLetsGo) {
    for (const auto& [input, ticks] : {std::pair(crouching, 1), {backward, 10}}) {
        Player player = hanging();
        EXPECT_EQ(player.until("rebound", input), ticks);
        EXPECT_THAT(player.feet(), Near(Vec3{0, top - 100, face - 50 - 8}, fine));
        EXPECT_THAT(player.velocity(), Near(Vec3{0, -4, -8}, fine));
    }
}

TEST(Sm64Ledge, UnderALowRoofItHangsButCannotClimb) {
    const BodySettings roof = block(Vec3{-500, top + 140, face} * cm, Vec3{500, top + 300, 900} * cm);
    Player player({"fall", {0, top - 120, face - 51}, {0, 0, 12}}, {level_floor(), cliff(face, top), roof});
    player.run(1);
    EXPECT_EQ(player.run(30, forward_jumping).state, "ledge_hang");
    player.run(1, crouching);
    player.land();
    EXPECT_THAT(player.feet().y, testing::DoubleNear(0, fine));
    EXPECT_DOUBLE_EQ(player.now().height, 1.6);
}

TEST(Sm64Ledge, IsNotCaughtThroughASlit) {
    // The body is under an eave just above the ledge, which has a slit of 10 units over its head.
    const auto eave = [](double from, double to) {
        return block(Vec3{from, top + 15, face - 300} * cm, Vec3{to, top + 20, face - 40} * cm);
    };
    Player player({"fall", {0, top - 148, face - 51}, {0, 0, 12}},
                  {level_floor(), cliff(face, top), eave(-500, -5), eave(5, 500)});
    player.land();
    EXPECT_THAT(player.states, Not(Contains("ledge_hang")));
    EXPECT_THAT(player.feet().y, testing::DoubleNear(0, fine));
}

TEST(Sm64Ledge, TheHandsSlipFromASlope) {
    for (const double degrees : {20, 30}) {
        const Quat tilt = rotation_about(unit_x, -degrees);
        const BodySettings ramp{.mesh = *Mesh::box({10, 0.02, 4}),
                                .position = Vec3{0, top, face} * cm + rotate(tilt, {0, -0.01, 2}),
                                .rotation = tilt};
        Player player({"fall", {0, top - 120, face - 51}, {0, 0, 12}},
                      {level_floor(), cliff(face, top), ramp});
        EXPECT_EQ(player.run(1).state, "ledge_hang");
        EXPECT_EQ(player.run(1).state, degrees < 25 ? "ledge_hang" : "rebound");
    }
}

Player leaving(double height, double stick) {
    Player player({{}, {0, height, face + 300}, {}, 180}, {level_floor(), cliff(face, height)});
    player.run_until([](const Report& now) { return now.state != "walk"; }, {.move = {0, -stick}});
    return player;
}

TEST(Sm64Ledge, ASlowWalkLowersItselfOverADrop) {
    Player player = leaving(170, 0.4);
    EXPECT_EQ(player.now().state, "ledge_lower");
    EXPECT_EQ(player.now().facing, 0);
    EXPECT_THAT(player.feet(), Near(Vec3{0, 170, face + 10}, fine));
    EXPECT_EQ(player.until("ledge_hang"), 10);

    EXPECT_EQ(leaving(150, 0.4).now().state, "fall");
    EXPECT_EQ(leaving(170, 1).now().state, "fall");
}

}  // namespace
}  // namespace gambol
