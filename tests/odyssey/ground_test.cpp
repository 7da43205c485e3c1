// Running, skidding, sliding and rolling, in the game's own units.
#include "odyssey/odyssey.hpp"

namespace gambol {
namespace {

int ticks_to_stop(Player& player, const Input& input = {}) {
    return player.run_until([&](const Report&) { return player.speed() == 0; }, input);
}

TEST(OdysseyRun, ReachesTheSticksSpeed) {
    Player player;
    player.run(39, forward);
    EXPECT_NEAR(player.speed(), 13.65, 1e-6);
    player.run(9, forward);
    EXPECT_NEAR(player.speed(), 14, 1e-6);
    player.run(12, {.move = {0, 0.5}});
    EXPECT_NEAR(player.speed(), 12.6, 1e-6);
    player.run(60, {.move = {0, 0.5}});
    EXPECT_NEAR(player.speed(), 8.5, 1e-6);
}

TEST(OdysseyRun, StopsDeadUnlessItHasBeenFast) {
    for (const auto& [run_up, stop] : {std::pair{15, 1}, {28, 1}, {32, 8}, {60, 10}}) {
        Player player;
        player.run(run_up, forward);
        EXPECT_EQ(ticks_to_stop(player), stop) << run_up;
    }
}

TEST(OdysseyRun, TurnsInACurve) {
    Player player = running();
    EXPECT_NEAR(player.run(4, {.move = {1, 0}}).facing, 34, 1e-9);
    EXPECT_THAT(player.velocity(), Near(direction(34) * 14, 1e-6));

    for (const auto& [speed, turn] : {std::pair{15.0, 7.5}, {20.0, 6.5}}) {
        Player fast({level_floor()}, {}, {0, 0, speed * pace});
        EXPECT_NEAR(fast.run(1, {.move = {1, 0}}).facing, turn, 1e-6);
    }
    Player sharp = running();
    sharp.run(1, {.move = stick_at(100)});
    EXPECT_NEAR(sharp.speed(), 12.6, 1e-6);
}

TEST(OdysseyRun, SkidsThenFacesTheStick) {
    Player player = running();
    const Input thrown{.move = stick_at(135)};
    EXPECT_EQ(player.run(9, thrown).state, "skid");
    EXPECT_EQ(player.now().facing, 0);
    EXPECT_NEAR(player.run(1, thrown).facing, 135, 1e-9);
    EXPECT_EQ(player.speed(), 0);

    Player slow;
    slow.run(19, forward);
    EXPECT_EQ(slow.run(1, backward).state, "run");
}

TEST(OdysseyRun, GainsDownhill) {
    Player player({slope(-30)});
    player.run(90, forward);
    EXPECT_NEAR(player.speed(), 14 + 15.0 / 2, 1e-3);
    Player climbing({slope(30)});
    climbing.run(90, forward);
    EXPECT_NEAR(climbing.speed(), 14, 1e-6);
}

TEST(OdysseyRun, SlipsOnIce) {
    BodySettings ice = level_floor();
    ice.label.surface = Surface::very_slippery;
    Player player({ice});
    EXPECT_EQ(player.run_until([&](const Report&) { return player.speed() > 13.999; }, forward), 60);
    EXPECT_EQ(ticks_to_stop(player), 120);
}

TEST(OdysseyRun, KeepsGoingAlongAWall) {
    Player player({.moveset = odyssey(), .facing = 60}, {level_floor(), wall_at(2, 9)});
    player.run(150, {.move = stick_at(60)});
    EXPECT_GT(player.velocity().x, 10);
}

TEST(OdysseyCrouch, SlidesThenWalks) {
    Player player = running();
    player.run(1, crouching);
    EXPECT_NEAR(player.speed(), 16.8, 1e-6);
    player.run(1, {.move = {1, 0}, .crouch = true});
    EXPECT_THAT(player.velocity(), Near(Vec3{0.25, 0, 15.96}, 0.01));
    // 16.8 * 0.95^31 is the first under 3.5.
    EXPECT_EQ(player.run(29, crouching).state, "crouch_slide");
    EXPECT_NE(player.run(1, crouching).state, "crouch_slide");
    EXPECT_EQ(player.run(30, {.move = {0, 1}, .crouch = true}).state, "crouch");
    EXPECT_NEAR(player.speed(), 3.5, 1e-6);
    EXPECT_EQ(player.run(1, crouch_jumping).state, "backflip");

    Player fast({level_floor()}, {}, {0, 0, 15 * pace});
    fast.run(1, crouching);
    EXPECT_NEAR(fast.speed(), 15, 1e-6);
}

TEST(OdysseyCrouch, StandsUpBesideAWall) {
    Player player({level_floor(), wall_at(1, 9)});
    player.run(60, {.move = {0, 1}, .crouch = true});
    EXPECT_EQ(player.run(2).height, 2.03);
}

TEST(OdysseyRoll, DecaysAndEnds) {
    Player player;
    player.run(1, crouch_acting);
    EXPECT_NEAR(player.speed(), 20, 1e-6);
    // 20 * 0.998^82 is the first under 17.
    EXPECT_EQ(player.run_until([](const Report& report) { return report.state != "roll"; }, crouching), 82);
    player.run(1, crouch_acting);
    EXPECT_EQ(player.run(1, forward).state, "run");

    Player blocked({.moveset = without(odyssey(), "bonk")}, {level_floor(), wall_at(1, 9)});
    EXPECT_EQ(blocked.until("idle", crouch_acting), 45);
}

TEST(OdysseyRoll, BoostsSteersAndHops) {
    Player player;
    std::vector<int> boosts;
    for (int tick = 0; tick < 50; ++tick) {
        const double before = player.speed();
        player.run(1, tick % 5 == 0 ? crouch_acting : crouching);
        if (player.speed() > before) boosts.push_back(tick);
        if (tick == 15) {
            EXPECT_NEAR(player.speed(), before * 0.998 + 6, 1e-6);
        }
        EXPECT_LE(player.speed(), 35 + 1e-6);
    }
    EXPECT_THAT(boosts, testing::ElementsAre(0, 15, 30, 45));
    player.run(1, {.move = {1, 0}, .crouch = true});
    EXPECT_NEAR(player.velocity().x, 0.4, 1e-3);
    EXPECT_EQ(player.run(1, crouch_jumping).state, "roll");
    EXPECT_NEAR(player.velocity().y, 10.5, 1e-3);
    player.land(crouching);
    EXPECT_EQ(player.now().state, "roll");
    EXPECT_GT(player.speed(), 34);
}

TEST(OdysseyRoll, GainsDownhill) {
    for (const auto& [degrees, gain] : {std::pair{15, 0.3}, {40, 0.6}}) {
        Player player({slope(-degrees)});
        player.run(5, crouch_acting);
        const double before = player.speed();
        player.run(1, crouching);
        EXPECT_NEAR(player.speed(), before * 0.998 + gain, 1e-4);
        EXPECT_EQ(player.run(120, crouching).state, "roll");
        EXPECT_NEAR(player.speed(), 35, 1e-6);
    }
}

TEST(OdysseyRoll, StartsFromAPoundOrAFastLanding) {
    Player player;
    player.pound();
    player.run(2, crouching);
    player.run(1, crouch_acting);
    EXPECT_NEAR(player.speed(), 30, 1e-6);

    for (const double speed : {14.4, 14.6}) {
        Player landing({level_floor()}, {0, 0.3, 0}, {0, 0, speed * pace});
        landing.land(crouching);
        EXPECT_EQ(landing.run(1, crouching).state, speed > 14.5 ? "roll" : "crouch_slide");
    }
}

}  // namespace
}  // namespace gambol
