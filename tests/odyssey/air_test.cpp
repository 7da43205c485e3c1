// Pounds, the host's touches, and walls.
#include "odyssey/odyssey.hpp"

namespace gambol {
namespace {

TEST(OdysseyPound, WindsUpDropsAndRecovers) {
    Player player({level_floor()}, {0, 9, 0}, {0, 0, 5});
    EXPECT_EQ(player.run(24, crouching).position, (Vec3{0, 9, 0}));
    player.run(1);
    EXPECT_NEAR(player.velocity().y, -45, 1e-6);
    player.land();
    EXPECT_EQ(player.count(events::pounded), 1);
    EXPECT_EQ(player.run_until([](const Report& report) { return report.position.z > 0; }, forward), 24);

    EXPECT_EQ(Player({level_floor()}, {0, 39 * cm, 0}).run(1, crouching).state, "fall");
    EXPECT_EQ(Player({level_floor()}, {0, 41 * cm, 0}).run(1, crouching).state, "ground_pound");
}

TEST(OdysseyPound, ItsJumpHasAWindow) {
    for (const int tick : {5, 30, 31}) {
        Player player;
        player.pound();
        player.run(tick - 1);
        EXPECT_THAT(player.fly(jumping), tick <= 30 ? Flies(513.5, 53) : Flies(258.0, 40));
    }
    Player early;
    early.pound();
    EXPECT_EQ(early.until("ground_pound_jump", jumping), 5);
}

TEST(OdysseyPound, NoneFollowsADiveInOneFlight) {
    Player player({level_floor()}, {0, 30, 0});
    player.run(3, crouching);
    EXPECT_THAT(player.fly(acting), Flies(182, 27));
    player.touch("cap");
    player.run(40);
    EXPECT_EQ(player.run(1, crouching).state, "fall");
    player.land();
    player.run(15, jumping);
    EXPECT_EQ(player.run(1, crouching).state, "ground_pound");
}

TEST(OdysseyTouches, TheCapBouncesOnceInAFlight) {
    Player player = running();
    player.touch("cap");
    EXPECT_THAT(player.fly(forward), Flies(496, 63));
    EXPECT_NEAR(player.speed(), 14, 1e-6);

    Player flying({level_floor()}, {0, 30, 0}, {0, 0, 5});
    flying.touch("cap");
    EXPECT_THAT(flying.fly({}), Flies(325, 51));
    EXPECT_EQ(flying.speed(), 0);
    flying.touch("cap");
    EXPECT_EQ(flying.run(1).state, "fall");
}

TEST(OdysseyTouches, Stomps) {
    Player player({level_floor()}, {0, 30, 0});
    player.touch("stomp");
    EXPECT_THAT(player.fly({}), Flies(104.5, 22));
    player.touch("stomp");
    EXPECT_THAT(player.fly(jumping), Flies(300, 49));
    player.run(27, crouching);
    player.touch("stomp");
    EXPECT_THAT(player.fly({}), Flies(391, 46));
    EXPECT_EQ(player.count(events::bounced), 3);
}

TEST(OdysseyTouches, AreInSnapshotsAndCheckedByName) {
    Player player({level_floor()}, {0, 30, 0});
    player.touch("stomp");
    Snapshot snapshot;
    player.world.save(snapshot);
    player.run(40);
    require(player.world.restore(snapshot));
    EXPECT_EQ(player.run(1).state, "stomp");
    EXPECT_THAT(player.world.report_touch(player.hero, "stmp").error().message, testing::HasSubstr("stomp"));
    EXPECT_FALSE(player.world.report_touch({}, "stomp"));
}

TEST(OdysseyTouches, AThrowHoldsTheBodyUpOnceInAFlight) {
    Player player({level_floor()}, {0, 30, 0}, {0, -9, 10});
    player.run(1, acting);
    EXPECT_THAT(player.velocity(), Near(Vec3{0, 5.7, 7}, 1e-6));
    EXPECT_THAT(player.events.back().direction, Near(unit_z, 1e-9));
    EXPECT_EQ(player.run(19, {.move = {1, 0}}).state, "cap_throw");
    EXPECT_NEAR(player.speed(), 7, 1e-6);
    EXPECT_EQ(player.run(1, acting).state, "fall");
    EXPECT_NEAR(player.velocity().y, -1.5, 1e-3);
    player.land();
    EXPECT_EQ(player.count(events::cap_thrown), 1);
    EXPECT_TRUE(player.run(3, acting).grounded);
    EXPECT_EQ(player.count(events::cap_thrown), 2);
}

TEST(OdysseyWalls, SlideAndJump) {
    Player player({level_floor(), wall_at(body_radius + 0.1, 99)}, {0, 30, 0}, {0, -9, 0});
    EXPECT_EQ(player.run(10).state, "wall_slide");
    EXPECT_THAT(player.velocity(), Near(Vec3{0, -5, 0}, 1e-6));
    EXPECT_NEAR(player.now().position.z, 0.1, 1e-3);
    EXPECT_THAT(player.fly(jumping), Flies(267, 48));
    EXPECT_EQ(player.now().facing, 180);

    Player steering({level_floor(), wall_at(body_radius, 99)}, {0, 30, 0});
    steering.run(25, forward_jumping);
    EXPECT_NEAR(steering.velocity().z, -8.6, 1e-6);
    steering.run(1, forward);
    EXPECT_NEAR(steering.velocity().z, -7.6, 0.01);
    steering.run(15, backward);
    EXPECT_NEAR(steering.velocity().z, -8.6, 1e-6);
}

TEST(OdysseyWalls, ASlideNeedsFacingAndHeightAndLetsGo) {
    const auto slides = [](double facing, double height, double rise) {
        Player player(
            {.moveset = odyssey(), .position = {0, height, 0}, .facing = facing, .velocity = {0, rise, 0}},
            {level_floor(), wall_at(body_radius, 99)});
        return player.run(1).state == "wall_slide";
    };
    EXPECT_TRUE(slides(59, 121 * cm, -1));
    EXPECT_FALSE(slides(61, 9, -1));
    EXPECT_FALSE(slides(0, 119 * cm, -1));
    EXPECT_FALSE(slides(0, 9, 5));

    Player player({level_floor(), wall_at(body_radius, 99)}, {0, 30, 0});
    player.run(5);
    EXPECT_EQ(player.until("fall", backward), 3);
    player.land(backward);
    EXPECT_EQ(std::ranges::count(player.states, "wall_slide"), 1);
}

TEST(OdysseyWalls, RecklessMovesBonk) {
    for (const Input& move : {crouch_jumping, crouch_acting}) {
        for (const double angle : {0, 54, 56}) {
            Player player({.moveset = odyssey(), .facing = angle, .velocity = direction(angle) * 10},
                          {level_floor(), wall_at(3, 99)});
            player.run_until([&](const Report&) { return player.count(events::hit_wall) > 0; }, move);
            ASSERT_EQ(player.now().state == "bonk", angle < 55) << angle;
            if (angle > 55) continue;
            EXPECT_THAT(player.velocity(), Near(Vec3{0, 12, -2}, 1e-4));
            player.land(forward);
            EXPECT_NEAR(player.velocity().z, -2, 1e-4);
        }
    }
    Player diving({level_floor(), wall_at(3, 99)}, {0, 9, 0});
    diving.run(1, crouching);
    diving.until("bonk", acting);

    // This wall is met after the roll's least time, when a loss of speed would end it.
    Player rolling({level_floor(), wall_at(16, 99)});
    rolling.run(1, crouch_acting);
    rolling.run_until([](const Report& report) { return report.state != "roll"; }, crouching);
    EXPECT_EQ(rolling.now().state, "bonk");
}

}  // namespace
}  // namespace gambol
