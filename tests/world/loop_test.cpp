// Frames and ticks, drawn poses, events, and platforms.
#include "game.hpp"

namespace gambol {
namespace {

/// Frame lengths at a rate; 0 stands for lengths that vary from 2 to 50 ms.
class Frames : public testing::TestWithParam<int> {
protected:
    double next_frame() { return GetParam() == 0 ? dice_.between(0.002, 0.05) : 1.0 / GetParam(); }

private:
    Dice dice_{1};
};
INSTANTIATE_TEST_SUITE_P(, Frames, testing::Values(24, 59, 60, 144, 0), testing::PrintToStringParamName());

TEST_P(Frames, RunTheTicksThatAreDueWithTheSameBitsAsSteps) {
    Game framed, stepped;
    ASSERT_ACCEPTED(framed.world.set_input(framed.hero, east));
    for (double time = 0; time < 5;) {
        const double frame = next_frame();
        time += frame;
        stepped.run(*framed.world.advance(frame), east);
        ASSERT_EQ(framed.world.tick(), static_cast<std::uint64_t>(time * 60 + 1e-6));
        ASSERT_EQ(framed.world.hash(), stepped.world.hash());
    }
}

TEST_P(Frames, DrawARunOneTickBehindTheClock) {
    Game game;
    ASSERT_ACCEPTED(game.world.set_input(game.hero, east));
    for (double time = 0; time < 2;) {
        const double frame = next_frame();
        time += frame;
        ASSERT_ACCEPTED(game.world.advance(frame));
        ASSERT_THAT(game.world.pose(game.hero)->position,
                    is_near({6 * std::max(time - 1.0 / 60, 0.0), 0, 0}, 1e-6));
    }
    EXPECT_THAT(rotate(game.world.pose(game.hero)->rotation, unit_z), is_near(unit_x));
}

TEST_P(Frames, DrawStairsAsASmoothClimb) {
    Game game;
    for (int i = 0; i < 12; ++i) game.add_block({1 + 0.28 * i, 0, -5}, {20, 0.18 * (i + 1), 5});
    ASSERT_ACCEPTED(game.world.set_input(game.hero, {.move = {0.5, 0}}));
    double height = 0;
    for (double time = 0; time < 3;) {
        const double frame = next_frame();
        time += frame;
        ASSERT_ACCEPTED(game.world.advance(frame));
        const double drawn = game.world.pose(game.hero)->position.y;
        // The stairs rise at 1.9 m/s on average; a step taken in one tick would be 10.8.
        ASSERT_THAT((drawn - height) / frame, testing::AllOf(testing::Ge(-1e-3), testing::Le(4))) << time;
        ASSERT_NEAR(drawn, game.feet().y, 0.36);
        height = drawn;
    }
    EXPECT_NEAR(height, 2.16, 1e-3);
}

/// Sways, bobs and turns, at speeds that keep changing.
Pose fairground_ride(double time) {
    return {{5 * sine(100 * time), 3 + sine(170 * time), 2 * time},
            rotation_about(unit_y, 120 * time + 40 * sine(200 * time))};
}

TEST_P(Frames, NeverLetTheRiderOfAHostsPlatformSlip) {
    Game game;
    const Body deck = *game.world.add_body({*Mesh::box({8, 0.5, 8}), fairground_ride(0).position});
    const Vec3 seat{3, 0.25, 1};
    ASSERT_ACCEPTED(game.world.teleport(game.hero, to_world(fairground_ride(0), seat), 0));
    game.run(1);
    for (double time = 0; time < 10;) {
        const double frame = next_frame();
        time += frame;
        ASSERT_ACCEPTED(game.world.move_body(deck, fairground_ride(time)));
        ASSERT_ACCEPTED(game.world.advance(frame));
        const Pose platform = *game.world.pose(deck), rider = *game.world.pose(game.hero);
        ASSERT_THAT(to_local(platform, rider.position), is_near(seat, 0.001)) << time;
        ASSERT_THAT(rotate(rider.rotation, unit_z), is_near(rotate(platform.rotation, unit_z), 1e-6)) << time;
        ASSERT_TRUE(game.report().grounded) << time;
        ASSERT_THAT(game.world.events(), testing::IsEmpty());
    }
    game.run(1);
    EXPECT_THAT(to_local(*game.world.pose(deck), game.feet()), is_near(seat, 0.001));
}

TEST_P(Frames, SpreadAHostsSteadyPlatformEvenlyOverTicks) {
    Game game;
    ASSERT_ACCEPTED(game.world.set_input(game.hero, {}));
    for (double time = 0; time < 2;) {
        const double frame = next_frame();
        time += frame;
        ASSERT_ACCEPTED(game.world.move_body(game.floor, {{10 * time, -0.5, 0}}));
        ASSERT_ACCEPTED(game.world.advance(frame));
        if (game.world.tick() == 0) continue;
        ASSERT_THAT(game.report().velocity, is_near({10, 0, 0}, 1e-4)) << time;
        ASSERT_NEAR(game.feet().x, static_cast<double>(game.world.tick()) / 6, 1e-6);
        ASSERT_NEAR(game.world.pose(game.floor)->position.x, 10 * (time - 1.0 / 60), 1e-6);
    }
}

TEST_P(Frames, BringABodyToTheHostsPoseAndLeaveItThere) {
    Game game;
    const Pose goal{{1, -0.5, 0}, rotation_about(unit_y, 10)};
    ASSERT_ACCEPTED(game.world.advance(0.005));
    ASSERT_ACCEPTED(game.world.move_body(game.floor, goal));
    while (game.world.tick() < 8) ASSERT_ACCEPTED(game.world.advance(next_frame()));
    EXPECT_EQ(game.world.pose(game.floor)->position, goal.position);
    EXPECT_THAT(game.report().position, is_near(unit_x, 1e-6));
    EXPECT_NEAR(game.report().facing, 10, 1e-6);
    EXPECT_EQ(game.report().velocity, Vec3{});
}

TEST(Loop, TakesItsRateFromTheSettingsOrTheFirstCharacter) {
    Moveset slow = plain();
    ASSERT_ACCEPTED(slow.set_scale({.rate = 30, .pinned = true}));
    EXPECT_EQ(Game({.moveset = slow}).world.rate(), 30);
    Game fast({.moveset = plain()}, {.rate = 240});
    EXPECT_EQ(*fast.world.advance(0.1), 24);
    EXPECT_REFUSED(fast.world.add_character({.moveset = slow}), "only at 30");
    EXPECT_REFUSED(fast.world.set_moveset(fast.hero, slow), "only at 30");
}

TEST(Loop, DropsTheRestOfALongStall) {
    Game game;
    EXPECT_EQ(*game.world.advance(1e300), 15);
    EXPECT_EQ(*game.world.advance(0), 0);
    EXPECT_EQ(*Game({.moveset = plain()}, {.longest_frame = 2}).world.advance(9), 120);
}

TEST(Loop, CountsATapBetweenTicksOnce) {
    Game game;
    ASSERT_ACCEPTED(game.world.set_input(game.hero, {.jump = true}));
    ASSERT_EQ(*game.world.advance(0.001), 0);
    game.run(120);
    EXPECT_EQ(game.logged(events::jumped).size(), 1U);
}

TEST(Loop, ScalesALongStickToOne) {
    for (const double size : {1.0, 1e300}) {
        Game game;
        game.run(10, {.move = {3 * size, 4 * size}});
        EXPECT_THAT(game.feet(), is_near({0.6, 0, 0.8})) << size;
    }
}

TEST(Loop, StepsOneCharacterAlone) {
    Game game;
    const Character other = *game.world.add_character({.moveset = plain(), .position = {0, 9, 0}});
    const Body lift =
        *game.world.add_body({.mesh = *Mesh::box({1, 1, 1}), .position = {0, 0, 9}, .platform = {unit_y}});
    ASSERT_ACCEPTED(game.world.set_input(game.hero, {.move = {1, 0}, .jump = true}));
    ASSERT_ACCEPTED(game.world.step_alone(game.hero));
    EXPECT_NEAR(game.feet().x, 0.1, 1e-9);
    ASSERT_EQ(game.world.events().size(), 1U);
    EXPECT_EQ(game.world.tick(), 0U);
    EXPECT_EQ(game.world.motion(other)->position.y, 9);
    EXPECT_EQ(game.world.pose(lift)->position.y, 0);
}

TEST(Loop, SurvivesMovingTheWorld) {
    Game game;
    game.run(5, east);
    World elsewhere = std::move(game.world);
    elsewhere.step();
    game.world = std::move(elsewhere);
    game.run(4, east);
    EXPECT_THAT(game.feet(), is_near(unit_x));
}

TEST(Events, TellOfAJumpAndItsLanding) {
    Game game({.moveset = plain(), .position = {3, 0, 4}});
    game.run(2);
    game.run(60, {.jump = true});
    ASSERT_EQ(game.log.size(), 2U);
    EXPECT_EQ(game.log[0].name, events::jumped);
    EXPECT_EQ(game.log[0].character, game.hero);
    EXPECT_EQ(game.log[0].tick, 3U);
    EXPECT_EQ(game.log[0].value, 8);
    EXPECT_EQ(game.log[1].name, events::landed);
    EXPECT_NEAR(static_cast<double>(game.log[1].tick), 50, 1);
    EXPECT_NEAR(game.log[1].value, 8, 0.34);
    EXPECT_THAT(game.log[1].position, is_near({3, 0, 4}, 1e-6));
    EXPECT_THAT(game.log[1].direction, is_near(unit_y));
    EXPECT_THAT(game.world.events(), testing::IsEmpty());
}

TEST(Events, TellOnceOfEdgesWallsAndCeilings) {
    Game game;
    game.add_block({-1, 0, -1}, {1, 1, 1});
    game.add_block({5, 0, -9}, {6, 4, 9});
    game.add_block({4, 2, -9}, {6, 3, 9});
    ASSERT_ACCEPTED(game.world.teleport(game.hero, unit_y));
    game.run(90, east);
    game.run(60, {.move = {1, 0}, .jump = true});
    EXPECT_EQ(game.logged(events::left_ground).size(), 1U);
    ASSERT_EQ(game.logged(events::hit_wall).size(), 1U);
    EXPECT_NEAR(game.logged(events::hit_wall)[0].value, 6, 1e-6);
    EXPECT_THAT(game.logged(events::hit_wall)[0].direction, is_near(-unit_x, 1e-6));
    ASSERT_EQ(game.logged(events::hit_ceiling).size(), 1U);
    EXPECT_NEAR(game.logged(events::hit_ceiling)[0].value, std::sqrt(64 - 2 * 20 * 0.4), 0.34);
}

TEST(Events, OfAFrameComeByTickAndThenByCharacter) {
    Fair fair(plain(), 50);
    fair.run(20);
    ASSERT_EQ(*fair.world.advance(0.25), 15);
    const auto order = [](const Event& event) { return std::pair{event.tick, event.character.index}; };
    ASSERT_GT(fair.world.events().size(), 20U);
    EXPECT_TRUE(std::ranges::is_sorted(fair.world.events(), {}, order));
    EXPECT_LT(fair.world.events().front().tick, fair.world.events().back().tick);
    ASSERT_EQ(*fair.world.advance(0), 0);
    EXPECT_THAT(fair.world.events(), testing::IsEmpty());
}

TEST(Platforms, GoOutAndBackAndSpinFromWhenTheyAreAdded) {
    Game game;
    game.run(7);
    const Body body = *game.world.add_body(
        {.mesh = *Mesh::box({1, 1, 1}), .position = {0, 9, 0}, .platform = {{8, 0, 0}, 4, 90}});
    for (const auto& [x, ahead] : {std::pair{4.0, unit_x}, {8, -unit_z}, {4, -unit_x}, {0, unit_z}}) {
        game.run(60);
        EXPECT_THAT(game.world.pose(body)->position, is_near({x, 9, 0}));
        EXPECT_THAT(rotate(game.world.pose(body)->rotation, unit_z), is_near(ahead));
    }
    ASSERT_ACCEPTED(game.world.move_body(body, {{0, 20, 0}}));
    game.run(30);
    EXPECT_EQ(*game.world.pose(body), (Pose{{0, 20, 0}}));
}

TEST(Platforms, CarryAWalkerWhoseOwnSpeedAddsToTheirs) {
    Game game;
    ASSERT_ACCEPTED(game.world.set_input(game.hero, east));
    for (int tick = 1; tick <= 60; ++tick) {
        ASSERT_ACCEPTED(game.world.move_body(game.floor, {{0, -0.5 + tick / 30.0, tick / 20.0}}));
        game.world.step();
    }
    EXPECT_THAT(game.feet(), is_near({6, 2, 3}, 1e-4));
    EXPECT_THAT(game.report().velocity, is_near({6, 2, 3}, 1e-4));
}

TEST(Platforms, ThatAreTeleportedCarryAndSweepNothing) {
    Game game;
    const Body wall = game.add_block({-3, 0, -5}, {-2, 4, 5});
    game.run(2);
    ASSERT_ACCEPTED(game.world.teleport_body(game.floor, {{7, -0.5, 0}}));
    ASSERT_ACCEPTED(game.world.teleport_body(wall, {{5, 2, 0}}));
    EXPECT_EQ(game.world.pose(wall)->position, (Vec3{5, 2, 0}));
    game.run(2);
    EXPECT_THAT(game.feet(), is_near({}));
}

TEST(Platforms, AThinWallPushesAtAnySpeed) {
    for (const double speed : {1.0, 20.0, 300.0}) {
        for (const double start : {-1.0, -2.3, -4.9}) {
            Game game;
            const Body wall = game.add_block({start - 0.02, -1, -5}, {start, 4, 5});
            game.run(1);
            double face = start;
            while (face < 8) {
                face += speed / 60;
                ASSERT_ACCEPTED(game.world.move_body(wall, {{face - 0.01, 1.5, 0}}));
                game.run(1);
                ASSERT_THAT(game.feet(), is_near({std::max(face + 0.3, 0.0), 0, 0}, gap)) << speed << " m/s";
            }
            EXPECT_THAT(game.logged(events::crushed), testing::IsEmpty());
        }
    }
}

TEST(Platforms, AWallPushesACharacterOnItsFirstTick) {
    Game game;
    const Body wall = game.add_block({-1.02, -1, -5}, {-1, 4, 5});
    ASSERT_ACCEPTED(game.world.move_body(wall, {{0.99, 1.5, 0}}));
    game.run(1);
    EXPECT_THAT(game.feet(), is_near({1.3, 0, 0}, gap));
}

TEST(Platforms, ASpinningArmPushesAtAnySpeed) {
    for (const double spin : {30.0, 360.0, 1200.0}) {
        Game game({.moveset = plain(), .position = {3, 0, 0}});
        const Body arm =
            *game.world.add_body({.mesh = *Mesh::box({0.05, 4, 300}), .platform = {.spin = spin}});
        for (int tick = 1; spin * tick / 60 <= 170; ++tick) {
            game.run(1);
            ASSERT_GE(to_local(*game.world.pose(arm), game.feet()).x, 0.325 - gap)
                << spin << " deg/s, tick " << tick;
        }
    }
}

TEST(Platforms, ThatRiseFastPickUpAFallingCharacter) {
    for (const double speed : {5.0, 200.0}) {
        Game game({.moveset = plain(), .position = {0, 4, 0}});
        for (int tick = 1; tick <= 60; ++tick) {
            ASSERT_ACCEPTED(game.world.move_body(game.floor, {{0, -0.5 + speed * tick / 60, 0}}));
            game.run(1);
            ASSERT_GE(game.feet().y, speed * tick / 60 - 0.01) << speed << " m/s, tick " << tick;
        }
        EXPECT_TRUE(game.report().grounded);
    }
}

}  // namespace
}  // namespace gambol
