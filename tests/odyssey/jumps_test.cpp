// Every launch's apex and air time, and the rules that choose between them.
#include "odyssey/odyssey.hpp"

namespace gambol {
namespace {

/// Has made this many full jumps at a run, and has just landed with the button up.
Player chained(int jumps) {
    Player player = running();
    for (int jump = 0; jump < jumps; ++jump) {
        player.run(12, forward_jumping);
        player.land(forward);
    }
    return player;
}

TEST(OdysseyJumps, TheFirstDependsOnSpeedAndHold) {
    EXPECT_THAT(Player().fly(jumping), Flies(258, 40));
    EXPECT_THAT(running().fly(forward_jumping), Flies(312, 43));

    Player tapping;
    tapping.run(1, jumping);
    tapping.land();
    EXPECT_NEAR(tapping.peak / cm, 122, 1e-6);

    Player jogging;
    jogging.run(45, {.move = {0, 0.5}});
    jogging.run(1, jumping);
    EXPECT_NEAR(jogging.velocity().y, 18.25, 1e-6);
}

TEST(OdysseyJumps, TheChainRises) {
    EXPECT_THAT(chained(1).fly(forward_jumping), Flies(346.5, 45));
    EXPECT_THAT(chained(2).fly(forward_jumping), Flies(550, 68));
    EXPECT_THAT(chained(3).fly(forward_jumping), Flies(312, 43));

    Player standing;
    for (const double launch : {17.0, 19.5, 17.0}) {
        standing.run(1, jumping);
        EXPECT_NEAR(standing.velocity().y, launch, 1e-6);
        standing.land();
    }
}

TEST(OdysseyJumps, TheChainNeedsPromptStraightJumps) {
    for (const int wait : {9, 10}) {
        Player player = chained(1);
        player.run(wait, forward);
        EXPECT_EQ(player.run(1, forward_jumping).state, wait == 9 ? "second_jump" : "first_jump");
    }
    for (const double turn : {44, 46}) {
        Player player = chained(2);
        player.run(8, {.move = stick_at(turn)});
        EXPECT_EQ(player.run(1, {.move = stick_at(turn), .jump = true}).state,
                  turn < 45 ? "third_jump" : "first_jump");
    }
}

TEST(OdysseyJumps, ACeilingEndsTheRiseAndTheChain) {
    Player player({level_floor(), block({-9, 3, -9}, {9, 4, 9})});
    player.run_until([&](const Report&) { return player.count(events::hit_ceiling) > 0; }, jumping);
    EXPECT_LT(player.run(1, jumping).velocity.y, 0);
    player.land();
    EXPECT_EQ(player.run(1, jumping).state, "first_jump");
}

TEST(OdysseyJumps, LandingCutsVectoringBackToTheCap) {
    Player player = running();
    player.run(40, {.move = {1, 0}, .jump = true});
    EXPECT_GT(player.speed(), 18);
    player.land({.move = {1, 0}});
    EXPECT_NEAR(player.speed(), 14, 1e-6);
}

TEST(OdysseyJumps, Backflip) {
    Player player;
    player.run(3, crouching);
    EXPECT_THAT(player.fly(crouch_jumping), Flies(496, 63));
    EXPECT_NEAR(player.now().position.z / cm, -5 * 63, 1e-3);

    Player steering;
    steering.run(1, crouch_jumping);
    steering.run(10, backward);
    EXPECT_NEAR(steering.velocity().z, -7, 1e-6);
    EXPECT_EQ(steering.run(30, backward).facing, 0);
    EXPECT_NEAR(steering.velocity().z, -9, 1e-6);
}

TEST(OdysseyJumps, SideFlip) {
    Player player = running();
    player.run(3, backward);
    EXPECT_THAT(player.fly({.move = {0, -1}, .jump = true}), Flies(496, 63));
    EXPECT_NEAR(player.velocity().z, -9, 1e-6);
    EXPECT_EQ(player.now().facing, 180);

    for (const int wait : {19, 20}) {
        Player late = running();
        late.run(10 + wait, backward);
        EXPECT_EQ(late.run(1, jumping).state, wait == 19 ? "side_flip" : "first_jump");
    }
}

TEST(OdysseyJumps, LongJump) {
    Player player = running();
    player.run(2, crouching);
    EXPECT_THAT(player.fly(crouch_jumping), Flies(144, 49));

    Player slow;
    slow.run(20, forward);
    slow.run(1, crouching);
    slow.run(1, crouch_jumping);
    EXPECT_NEAR(slow.speed(), 7 * 1.2 + 4, 1e-6);
}

TEST(OdysseyJumps, CommittedSteering) {
    const auto steered = [](const Input& launch, Player player, int ticks, Vec2 stick) {
        player.run(1, launch);
        const double facing = player.now().facing;
        EXPECT_EQ(player.run(ticks, {.move = stick}).facing, facing);
        return horizontal(player.velocity());
    };
    const auto winding = [] {
        Player player({level_floor()}, {0, 50, 0});
        player.run(2, crouching);
        return player;
    };
    const auto skidding = [] {
        Player player = running();
        player.run(2, backward);
        return player;
    };
    EXPECT_THAT(steered(crouch_jumping, running(), 8, {0, 1}), Near(Vec3{0, 0, 16}, 1e-6));
    EXPECT_THAT(steered(crouch_jumping, running(), 40, {0, 1}), Near(Vec3{0, 0, 23}, 1e-6));
    EXPECT_THAT(steered(crouch_jumping, running(), 8, {0, -1}), Near(Vec3{0, 0, 10}, 1e-6));
    EXPECT_THAT(steered(crouch_jumping, running(), 40, {0, -1}), Near(Vec3{0, 0, 2.5}, 1e-6));
    EXPECT_THAT(steered(crouch_jumping, running(), 8, {1, 0}), Near(Vec3{2, 0, 14}, 1e-6));
    EXPECT_THAT(steered(acting, winding(), 8, {0, 1}), Near(Vec3{0, 0, 20}, 1e-6));
    EXPECT_THAT(steered(acting, winding(), 8, {0, -1}), Near(Vec3{0, 0, 16}, 1e-6));
    EXPECT_THAT(steered(acting, winding(), 40, {0, -1}), Near(Vec3{0, 0, 2.5}, 1e-6));
    EXPECT_THAT(steered(acting, winding(), 1, {1, 0}), Near(Vec3{0.125, 0, 20}, 1e-3));
    EXPECT_NEAR(length(steered(acting, winding(), 30, {1, 0})), 20, 1e-6);
    EXPECT_THAT(steered(jumping, skidding(), 8, {0, 1}), Near(Vec3{0, 0, -5}, 1e-6));
    EXPECT_THAT(steered(jumping, skidding(), 30, {0, 1}), Near(Vec3{}, 1e-6));
    EXPECT_THAT(steered(jumping, skidding(), 1, {1, 0}), Near(Vec3{0.075, 0, -9}, 1e-3));
}

TEST(OdysseyJumps, ACircleOfTheStickSpins) {
    for (const double sense : {1, -1}) {
        for (const int ticks : {4, 8, 17, 30, 31, 60}) {
            Player player;
            player.circle(ticks, sense);
            EXPECT_EQ(player.now().state == "spin", ticks <= 30) << ticks;
        }
    }
    Player player;
    player.circle(60);
    player.circle(16);
    player.until("spin", forward);
    Player timed;
    timed.circle(16);
    EXPECT_EQ(timed.until("idle"), 90);

    Player waggling;
    for (int tick = 0; tick < 99; ++tick) waggling.run(1, {.move = stick_at(120.0 * std::abs(tick % 4 - 2))});
    EXPECT_THAT(waggling.states, testing::Not(testing::Contains("spin")));
}

TEST(OdysseyJumps, SpinJumpAndItsPound) {
    Player player;
    player.circle(16);
    EXPECT_THAT(player.fly(forward_jumping), Flies(490, 100));
    EXPECT_NEAR(player.speed(), 8, 1e-6);

    player.circle(16);
    player.run(50, jumping);
    for (const double drop : {35.0, 36.5, 38.0, 39.5, 41.0, 42.5, 44.0, 45.0, 45.0}) {
        player.run(1, crouching);
        EXPECT_THAT(player.velocity(), Near(Vec3{0, -drop, 0}, 1e-6));
    }
    player.until("pound_landing");
}

}  // namespace
}  // namespace gambol
