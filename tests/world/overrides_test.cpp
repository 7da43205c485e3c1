// How characters start, and how the host steps in.
#include "game.hpp"

namespace gambol {
namespace {

TEST(Start, IsStandingOnTheGroundAndFallingAboveIt) {
    const Report standing = Game({.moveset = plain(), .facing = -90}).report();
    EXPECT_TRUE(standing.grounded);
    EXPECT_EQ(standing.state, "idle");
    EXPECT_EQ(standing.traits, resting);
    EXPECT_EQ(standing.facing, 270);
    EXPECT_EQ(standing.height, 1.6);
    const Report falling = Game({.moveset = plain(), .position = unit_y, .velocity = {1, 2, 3}}).report();
    EXPECT_FALSE(falling.grounded);
    EXPECT_EQ(falling.state, "fall");
    EXPECT_EQ(falling.animation, Animation::fall);
    EXPECT_EQ(falling.velocity, (Vec3{1, 2, 3}));
}

TEST(Start, InANamedStateHasNoEntryEffects) {
    Game game({.moveset = plain(), .velocity = {0, 4, 0}, .state = "hop"});
    game.run(6);
    EXPECT_EQ(game.report().state, "hop");
    EXPECT_EQ(game.report().state_ticks, 6);
    EXPECT_NEAR(game.feet().y, 4 * 0.1 - 10 * 0.01, 1e-9);
    EXPECT_THAT(game.log, testing::IsEmpty());
}

TEST(Teleport, StopsTheCharacterAndDrawsNothingBetween) {
    Game game;
    game.run(5, east);
    ASSERT_ACCEPTED(game.world.set_input(game.hero, {}));
    ASSERT_ACCEPTED(game.world.advance(0.02));
    ASSERT_ACCEPTED(game.world.teleport(game.hero, {20, 0, 5}, 180));
    EXPECT_EQ(game.report().velocity, Vec3{});
    for (int frame = 0; frame < 20; ++frame) {
        ASSERT_THAT(game.world.pose(game.hero)->position, is_near({20, 0, 5}));
        ASSERT_THAT(rotate(game.world.pose(game.hero)->rotation, unit_z), is_near(-unit_z));
        ASSERT_ACCEPTED(game.world.advance(0.003));
        ASSERT_THAT(game.world.events(), testing::IsEmpty());
    }
    EXPECT_EQ(game.report().state, "idle");
}

TEST(Teleport, OffAPlatformLeavesItsMotionBehind) {
    Game game;
    BodySettings ferry = block({-2, 0, -2}, {2, 0.2, 2});
    ferry.platform = {.travel = {10, 0, 0}};
    ASSERT_ACCEPTED(game.world.add_body(ferry));
    ASSERT_ACCEPTED(game.world.teleport(game.hero, {0, 0.2, 0}));
    game.run(10);
    ASSERT_NEAR(game.report().velocity.x, 10, 1e-4);
    ASSERT_ACCEPTED(game.world.teleport(game.hero, {0, 1, 9}));
    game.run(60);
    EXPECT_THAT(game.feet(), is_near({0, 0, 9}, 1e-6));
}

TEST(Launch, FliesTheParabola) {
    Game game;
    ASSERT_ACCEPTED(game.world.launch(game.hero, {3, 10, 0}));
    game.run(30);
    EXPECT_THAT(game.feet(), is_near({1.5, 2.5, 0}));
    EXPECT_EQ(game.report().state, "fall");
}

TEST(KnockBack, IgnoresTheInputForItsTime) {
    Game game;
    ASSERT_ACCEPTED(game.world.knock_back(game.hero, {-2, 10, 0}, 0.5));
    game.run(30, east);
    EXPECT_NEAR(game.feet().x, -1, 1e-9);
    game.run(1, east);
    EXPECT_NEAR(game.feet().x, -0.9, 1e-9);
}

TEST(ForceState, EntersWithItsEffectsEvenInTheAir) {
    Game game({.moveset = plain(), .position = {0, 5, 0}});
    EXPECT_REFUSED(game.world.force_state(game.hero, "hopp"), "did you mean");
    ASSERT_ACCEPTED(game.world.force_state(game.hero, "hop"));
    game.run(24);
    EXPECT_NEAR(game.feet().y, 6.6, 1e-9);
    EXPECT_EQ(game.logged(events::jumped).size(), 1U);
}

TEST(LockInput, HidesTheStickAndPressesUntilItEnds) {
    Game game;
    const Input busy{.move = {1, 0}, .jump = true};
    ASSERT_ACCEPTED(game.world.lock_input(game.hero, true));
    game.run(10, busy);
    EXPECT_EQ(game.feet(), Vec3{});
    ASSERT_ACCEPTED(game.world.lock_input(game.hero, false));
    game.run(10, busy);
    EXPECT_THAT(game.feet(), is_near(unit_x));
    EXPECT_THAT(game.log, testing::IsEmpty());
}

FOR_EACH_PRESET(WalkTo);

TEST_P(WalkTo, ArrivesOnceAndGivesTheInputBack) {
    for (const Vec3 goal : {Vec3{-3, 0, 4}, Vec3{0.2, 0, -0.1}, Vec3{0, 0, -12}}) {
        Game game({.moveset = moveset()});
        game.run(40, east);
        const Vec3 point = game.feet() + goal;
        ASSERT_ACCEPTED(game.world.walk_to(game.hero, point));
        for (int tick = 0; tick < 600 && game.logged(events::arrived).empty(); ++tick) game.run(1, east);
        ASSERT_EQ(game.logged(events::arrived).size(), 1U);
        const bool is_side_on = moveset().holds(*find_module("plane"));
        EXPECT_THAT(game.feet(), is_near({point.x, point.y, is_side_on ? 0 : point.z}, 0.1));
        game.run(60, east);
        EXPECT_GT(game.feet().x, point.x + 1);
        EXPECT_EQ(game.logged(events::arrived).size(), 1U);
    }
}

TEST(WalkToAPoint, GoesAtItsShareOfTheStickUntilCalledOff) {
    Game game;
    ASSERT_ACCEPTED(game.world.walk_to(game.hero, Vec3{0, 0, 50}, 0.5));
    game.run(60, east);
    EXPECT_THAT(game.feet(), is_near({0, 0, 3}));
    ASSERT_ACCEPTED(game.world.walk_to(game.hero, {}));
    game.run(10, east);
    EXPECT_THAT(game.feet(), is_near({1, 0, 3}));
    EXPECT_THAT(game.log, testing::IsEmpty());
}

TEST(RootMotion, AddsUpInTheBodysSpaceAndLastsOneTick) {
    Game game({.moveset = plain(), .facing = 90});
    ASSERT_ACCEPTED(game.world.add_root_motion(game.hero, {0, 0, 0.2}, 90));
    ASSERT_ACCEPTED(game.world.add_root_motion(game.hero, {0, 0, 0.1}));
    game.run(5);
    EXPECT_THAT(game.feet(), is_near({0.2, 0, -0.1}));
    EXPECT_EQ(game.report().facing, 180);
}

TEST(RootMotion, GoesThroughTheMotor) {
    Game game;
    game.add_block({-5, 0, 1}, {5, 0.2, 9});
    game.add_block({-5, 0, 3}, {5, 4, 4});
    for (int tick = 0; tick < 50; ++tick) {
        ASSERT_ACCEPTED(game.world.add_root_motion(game.hero, {0, 0, 0.1}));
        game.run(1);
    }
    EXPECT_THAT(game.feet(), is_near({0, 0.2, 2.7}, gap));
    for (int tick = 0; tick < 10; ++tick) {
        ASSERT_ACCEPTED(game.world.add_root_motion(game.hero, {0, 0.1, 0}));
        game.run(1);
    }
    EXPECT_NEAR(game.feet().y, 1.2, 1e-6);
}

TEST(RootMotion, TakesThePlaceOfTheState) {
    Game game({.moveset = with(plain(), "motor.facing", "states")});
    for (int tick = 0; tick < 10; ++tick) {
        ASSERT_ACCEPTED(game.world.add_root_motion(game.hero, {0, 0, 0.1}));
        game.run(1, east);
    }
    EXPECT_THAT(game.feet(), is_near(unit_z));
}

TEST(EnableModule, SwitchesAMoveOffAndOn) {
    Game game;
    ASSERT_ACCEPTED(game.world.enable_module(game.hero, "hop", false));
    EXPECT_REFUSED(game.world.force_state(game.hero, "hop"), "switched off");
    game.run(5, {.jump = true});
    game.run(1);
    EXPECT_TRUE(game.report().grounded);
    ASSERT_ACCEPTED(game.world.enable_module(game.hero, "hop", true));
    game.run(5, {.jump = true});
    EXPECT_EQ(game.report().state, "hop");
    EXPECT_REFUSED(game.world.enable_module(game.hero, "drive", false), "cannot be switched off");
    EXPECT_REFUSED(game.world.enable_module(game.hero, "motor", false), "cannot be switched off");
    EXPECT_REFUSED(game.world.enable_module(game.hero, "wings", true), "unknown module");
}

TEST(EnableModule, EndsARunningStateAndWhatItDidToTheBody) {
    Game game;
    game.run(20, {.crouch = true});
    ASSERT_EQ(game.report().height, 0.9);
    ASSERT_ACCEPTED(game.world.enable_module(game.hero, "crouch", false));
    game.run(20, {.crouch = true});
    EXPECT_EQ(game.report().state, "idle");
    EXPECT_EQ(game.report().height, 1.6);
}

TEST(ScaleProperty, ChangesOneCharacterAndDoesNotCompound) {
    Game game;
    const Character other = *game.world.add_character({.moveset = plain()});
    ASSERT_ACCEPTED(game.world.set_input(other, east));
    for (const double factor : {2.0, 3.0, 0.0, 1.0}) {
        ASSERT_ACCEPTED(game.world.scale_property(game.hero, "drive.speed", factor));
        game.run(1, east);
        EXPECT_EQ(game.report().velocity.x, 6 * factor);
        EXPECT_EQ(game.world.motion(other)->velocity.x, 6);
    }
}

TEST(ScaleProperty, KeepsToTheRangeAndRefusesWhatCannotWork) {
    Game game;
    const std::uint64_t before = game.world.hash();
    EXPECT_REFUSED(game.world.scale_property(game.hero, "drive.sped", 2), "speed");
    EXPECT_REFUSED(game.world.scale_property(game.hero, "drive.keep_momentum", 2), "expected a number");
    EXPECT_REFUSED(game.world.scale_property(game.hero, "motor.radius", 10), "does not fit");
    EXPECT_EQ(game.world.hash(), before);
    ASSERT_ACCEPTED(game.world.scale_property(game.hero, "motor.height", 1000));
    game.run(1);
    EXPECT_EQ(game.report().height, 20);
}

TEST(ScaleProperty, PushesAGrownBodyOffAWall) {
    Game game;
    game.add_block({1, 0, -5}, {2, 4, 5});
    game.run(20, east);
    ASSERT_ACCEPTED(game.world.scale_property(game.hero, "motor.radius", 2));
    game.run(5);
    EXPECT_THAT(game.feet(), is_near({0.4, 0, 0}, gap));
}

TEST(SetMoveset, KeepsTheStateIfOnlyTheTuningDiffers) {
    Game game;
    game.run(12, {.jump = true});
    ASSERT_ACCEPTED(game.world.set_moveset(game.hero, with(plain(), "free_fall.gravity", "10")));
    game.run(12, {.jump = true});
    EXPECT_EQ(game.report().state, "hop");
    EXPECT_EQ(game.report().state_ticks, 24);
    EXPECT_NEAR(game.report().velocity.y, 8 - 4 - 2, 1e-9);
}

TEST(SetMoveset, KeepsTheMotionWhenTheModulesDiffer) {
    Game game;
    game.run(12, {.move = {1, 0}, .jump = true});
    Moveset earthbound = plain();
    ASSERT_ACCEPTED(earthbound.remove("hop"));
    EXPECT_REFUSED(game.world.set_moveset(game.hero, Moveset()), "ground-movement");
    ASSERT_ACCEPTED(game.world.set_moveset(game.hero, earthbound));
    game.run(12);
    EXPECT_EQ(game.report().state, "fall");
    EXPECT_THAT(game.feet(), is_near({2.4, 1.6, 0}));
}

TEST(SetMoveset, UnderALowRoofLeavesACrouchingCharacterFree) {
    Game game;
    game.add_block({1, 1, -5}, {5, 3, 5});
    game.run(30, {.move = {1, 0}, .crouch = true});
    Moveset earthbound = plain();
    ASSERT_ACCEPTED(earthbound.remove("hop"));
    ASSERT_ACCEPTED(game.world.set_moveset(game.hero, earthbound));
    game.run(40, east);
    EXPECT_THAT(game.feet(), is_near({7, 0, 0}, gap));
    EXPECT_EQ(game.report().height, 1.6);
}

TEST(SetUp, CarriesTheFrameAndTheVelocityAlong) {
    Game game({.moveset = plain(), .position = {0, 50, 0}, .facing = 30, .velocity = {2, 0, 3}});
    ASSERT_ACCEPTED(game.world.set_up(game.hero, {5, 0, 0}));
    EXPECT_THAT(game.report().up, is_near(unit_x));
    EXPECT_THAT(game.report().velocity, is_near({0, -2, 3}));
    EXPECT_EQ(game.report().facing, 30);
    game.run(30);
    EXPECT_THAT(game.report().velocity, is_near({-10, -2, 3}));
    EXPECT_THAT(rotate(game.world.pose(game.hero)->rotation, unit_y), is_near(unit_x));
}

TEST(SetUp, FlipsACharacterOntoTheCeiling) {
    Game game;
    const Body ceiling = game.add_block({-9, 5, -9}, {9, 6, 9});
    game.run(2);
    ASSERT_ACCEPTED(game.world.set_up(game.hero, -unit_y));
    game.run(60);
    EXPECT_THAT(game.feet(), is_near({0, 5, 0}, gap));
    EXPECT_EQ(game.report().ground.body, ceiling);
    EXPECT_THAT(game.report().ground.normal, is_near(-unit_y, 1e-6));
    ASSERT_EQ(game.logged(events::landed).size(), 1U);
    EXPECT_THAT(game.logged(events::landed)[0].direction, is_near(-unit_y, 1e-6));
}

TEST(RootMotion, CoversTheSameWayAtAnyFrameRate) {
    for (const int frames : {20, 30, 50, 60, 144}) {
        Game game({.moveset = *preset("modern")});
        for (int frame = 0; frame < 2 * frames; ++frame) {
            ASSERT_ACCEPTED(game.world.add_root_motion(game.hero, unit_z * (2.0 / frames)));
            ASSERT_TRUE(game.world.advance(1.0 / frames));
        }
        EXPECT_NEAR(game.feet().z, 4, 1e-6) << frames;
    }
}

TEST(RootMotion, FallsOffALedge) {
    Game game({.moveset = plain(), .position = {0, 1, 0}});
    game.add_block({-1, 0, -1}, {1, 1, 1});
    for (int tick = 0; tick < 120; ++tick) {
        ASSERT_ACCEPTED(game.world.add_root_motion(game.hero, unit_z / 30));
        game.world.step();
    }
    EXPECT_NEAR(game.feet().y, 0, 1e-6);
    EXPECT_NEAR(game.feet().z, 4, 0.1);
}

TEST(Launch, IsNotCutToTheCapOfAJump) {
    Game game({.moveset = *preset("modern")});
    ASSERT_ACCEPTED(game.world.launch(game.hero, {0, 8, 40}));
    game.run(10);
    EXPECT_DOUBLE_EQ(game.report().velocity.z, 40);
}

}  // namespace
}  // namespace gambol
