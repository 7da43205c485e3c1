// The rules that have no trace, against the games' figures.
#include "sonic/sonic.hpp"

namespace gambol {
namespace {

using testing::Contains;
using testing::Not;

Start rolling(double speed) { return {.velocity = {speed, 0, 0}, .state = "roll"}; }
Start running(double speed) { return {.velocity = {speed, 0, 0}, .state = "run"}; }

Moveset chosen(Moveset moveset, std::string_view property, std::string_view value) {
    require(moveset.set(property, value));
    return moveset;
}

TEST(SonicRolling, TheWikisTurnAroundIsAChoice) {
    const Moveset wiki = chosen(game("sonic2"), "sonic_roll.turn_around", "below_brake_and_friction");
    const auto after = [](const Moveset& moveset, double speed) {
        Hedgehog hedgehog(moveset, rolling(speed));
        hedgehog.run(1, leftward);
        return hedgehog.velocity().x;
    };
    EXPECT_NEAR(after(wiki, 0.14453125), -0.5, exact);
    EXPECT_NEAR(after(wiki, 0.1484375), 0, exact);
    EXPECT_NEAR(after(game("sonic2"), 0.14453125), 0, exact);
    EXPECT_NEAR(after(game("sonic2"), 0.12109375), -0.4765625, exact);
}

TEST(SonicRolling, TheCapIsOnVelocityOnGroundSpeedOrOnNothing) {
    const auto after = [](const char* cap, int ticks) {
        Hedgehog hedgehog(chosen(game("sonic1"), "sonic_roll.cap", cap), rolling(20));
        hedgehog.run(ticks);
        return hedgehog.velocity().x;
    };
    EXPECT_NEAR(after("horizontal_velocity", 129), 16, exact);
    EXPECT_NEAR(after("ground_speed", 129), 16 - 3, exact);
    EXPECT_NEAR(after("nothing", 128), 20 - 3, exact);
}

TEST(SonicRolling, ABallFitsThirtyPixelsAndRollsOnUntilItCanStand) {
    Hedgehog hedgehog(game("sonic2"), rolling(1), {flat(), box_of({15, 30}, {300, 60})});
    hedgehog.until("idle");
    EXPECT_GT(hedgehog.feet().x, 300);
    Hedgehog tall(game("sonic2"), {}, {flat(), box_of({50, 30}, {300, 60})});
    tall.run(120, rightward);
    EXPECT_LT(tall.feet().x, 50);
}

TEST(SonicWalls, StopItTenFromItsCentreAndTakeItsSpeed) {
    for (const char* name : games) {
        for (const Start& start : {running(9), rolling(16), Start{{0, 150, 0}, {6, 0, 0}}}) {
            Hedgehog hedgehog(game(name), start, {flat(), box_of({100, -5}, {101, 500})});
            hedgehog.run(60);
            EXPECT_THAT(hedgehog.feet(), Near(Vec3{90, 0, 0}, hair)) << name << ' ' << start.state;
            EXPECT_EQ(hedgehog.now().state, "idle");
        }
    }
}

TEST(SonicWalls, ARiseOfFourteenIsSteppedOn) {
    for (const double rise : {13.9, 15.0}) {
        for (const Start& start : {running(3), rolling(6)}) {
            Hedgehog hedgehog(game("sonic2"), start, {flat(), box_of({60, -5}, {900, rise})});
            hedgehog.run(50, rightward);
            EXPECT_NEAR(hedgehog.feet().y, rise < 14 ? rise : 0, hair) << start.state;
            EXPECT_THAT(hedgehog.states, Not(Contains("fall")));
        }
    }
}

TEST(SonicSnap, IsFourteenOrBySpeed) {
    const auto falls = [](const char* name, double speed, double drop) {
        Hedgehog hedgehog(game(name, {{"sonic_run.friction", 0}}), running(speed),
                          {box_of({-50, -50}, {20, 0}), box_of({20, -50}, {900, -drop})});
        hedgehog.run(40);
        return std::ranges::count(hedgehog.states, "fall") > 0;
    };
    EXPECT_FALSE(falls("sonic1", 2, 13.5));
    EXPECT_TRUE(falls("sonic1", 2, 24));
    EXPECT_FALSE(falls("sonic2", 2, 5.5));
    EXPECT_TRUE(falls("sonic2", 2, 13.5));
    EXPECT_FALSE(falls("sonic2", 12, 13.5));
}

TEST(SonicJump, NeedsSixOfHeadroomAndStopsAtACeiling) {
    Hedgehog cramped(game("sonic1"), {}, {flat(), box_of({-50, 43}, {50, 60})});
    EXPECT_EQ(cramped.run(1, jumping).state, "idle");
    Hedgehog roomy(game("sonic1"), {}, {flat(), box_of({-50, 45}, {50, 60})});
    roomy.run(4, jumping);
    EXPECT_NEAR(roomy.feet().y, 45 - 28, hair);
    EXPECT_NEAR(roomy.velocity().y, 0, exact);
}

TEST(SonicJump, LandsOnASteepCeiling) {
    // It leans over at 22.5 degrees from upright, which is 80 steps.
    const std::vector<BodySettings> scene{flat(),
                                          line_of({{40, 0}, {40 - 400 * std::tan(22.5 * degree), 400}})};
    for (const char* name : {"sonic2", "sonic-cd"}) {
        Hedgehog hedgehog(game(name), {}, scene);
        hedgehog.run(1, jumping);
        hedgehog.land(jumping);
        EXPECT_THAT(hedgehog.now().up, Near(Vec3{-0.92388, -0.38268, 0}, 1e-4));
        EXPECT_EQ(hedgehog.now().state, std::string(name) == "sonic-cd" ? "roll" : "run");
        const double height = hedgehog.feet().y;
        hedgehog.run(2);
        EXPECT_GT(hedgehog.feet().y, height + 4);
    }
}

TEST(SonicJump, AFallOnToASteepFloorBecomesARunDownIt) {
    for (const double steps : {40, 52}) {
        Hedgehog hedgehog(game("sonic2"), {.position = {-20, 900, 0}}, {ramp(steps)});
        hedgehog.land();
        hedgehog.run(1);
        // The limit, and then a tick of the slope and of friction.
        EXPECT_NEAR(length(hedgehog.velocity()),
                    15.75 + 0.125 * std::sin(steps * 1.40625 * degree) - 0.046875, 0.07);
        EXPECT_LT(hedgehog.velocity().x, 0);
    }
}

TEST(SonicJump, GetsOutOfAnyGully) {
    for (const char* name : {"sonic1", "sonic3", "sonic-mania", "momentum"}) {
        for (int degrees = 38; degrees <= 70; degrees += 4) {
            const double run = 300 / std::tan(degrees * degree);
            for (const double far_side : {run, 0.0}) {
                Hedgehog hedgehog(game(name), {.position = {-40, 250, 0}},
                                  {line_of({{-run, 300}, {0, 0}, {far_side, 300}})});
                hedgehog.run(400);
                for (int press = 0; press < 40; ++press) hedgehog.run(1, {.jump = press % 2 == 0});
                EXPECT_GT(hedgehog.count(events::jumped), 0) << name << ' ' << degrees << ' ' << far_side;
            }
        }
    }
}

TEST(SonicSlopes, ASteepRampLaunchesItOverAFlatTop) {
    for (const char* name : {"sonic1", "sonic3", "sonic-mania", "momentum"}) {
        for (const int degrees : {55, 60, 70}) {
            std::vector<Vec2> ground = curve(80, 0, degrees + 5);
            const Vec2 lip = ground.back();
            ground.push_back({900, lip.y});
            for (const double start : {-20, -22, -24, -26, -28, -30}) {
                Hedgehog hedgehog(game(name), {{start, 0, 0}, {12, 0, 0}, "run"}, {flat(), line_of(ground)});
                hedgehog.run(80);
                EXPECT_GT(hedgehog.peak / px - lip.y,
                          0.8 * std::pow(10.5 * std::sin(degrees * degree), 2) / (2 * 0.21875))
                    << name << ' ' << degrees << ' ' << start;
            }
        }
    }
}

TEST(SonicSlopes, NothingPerchesOnTheSideOfABowl) {
    for (const char* name : {"sonic1", "sonic3"}) {
        for (double speed = 3; speed < 8; speed += 0.25) {
            std::vector<Vec2> bowl;
            for (int angle = -90; angle <= 90; angle += 6)
                bowl.push_back({75 * std::sin(angle * degree), 75 - 75 * std::cos(angle * degree)});
            Hedgehog hedgehog(game(name), rolling(speed), {line_of(bowl)});
            hedgehog.run(1500);
            EXPECT_LT(hedgehog.feet().y, 25) << name << ' ' << speed;
        }
    }
}

TEST(SonicRolling, TurnsRoundInADeadEndThatItCannotStandIn) {
    for (const char* name : games) {
        Hedgehog hedgehog(game(name), rolling(6),
                          {flat(), box_of({15, 30}, {200, 60}), box_of({200, 0}, {210, 60})});
        hedgehog.run(100);
        hedgehog.run(400, leftward);
        EXPECT_LT(hedgehog.feet().x, 0) << name;
    }
}

TEST(SonicWater, SlowsAnEntryAndDoublesAnExit) {
    const ZoneSettings pool{.position = {0, 2, 0}, .size = {400, 4, 4}};
    Hedgehog diver(game("sonic2"), {{0, 120, 0}, {4, -8, 0}});
    EXPECT_TRUE(diver.world.add_zone(pool));
    Vec3 before;
    while (diver.count(events::splashed) == 0) {
        before = diver.velocity();
        diver.run(1);
    }
    EXPECT_THAT(diver.velocity(), Near(Vec3{2, before.y / 4 - 0.0625, 0}, 1.0 / 256));

    const auto exit_gain = [&](const char* name, double rise) {
        Hedgehog swimmer(game(name), {{0, 80, 0}, {0, rise, 0}});
        EXPECT_TRUE(swimmer.world.add_zone(pool));
        swimmer.run(2);
        return (swimmer.velocity().y + 0.21875) / (rise - 0.0625);
    };
    EXPECT_NEAR(exit_gain("sonic2", 5), 2, exact);
    EXPECT_NEAR(exit_gain("sonic3", 5), 1, exact);
    EXPECT_NEAR(exit_gain("sonic3", 3), 2, exact);
}

TEST(SonicPowers, TheLatestOfWaterAndShoesCountsExceptInMania) {
    const auto top_speed = [](const char* name, std::initializer_list<int> grants) {
        Hedgehog hedgehog(game(name));
        for (const int granted : grants) {
            require(hedgehog.world.grant(hedgehog.hero, static_cast<Powers>(granted)));
            hedgehog.run(1);
        }
        hedgehog.run(300, rightward);
        return hedgehog.velocity().x;
    };
    using namespace powers;
    EXPECT_NEAR(top_speed("sonic2", {underwater, underwater | speed_shoes}), 12, exact);
    EXPECT_NEAR(top_speed("sonic2", {speed_shoes, underwater | speed_shoes}), 3, exact);
    EXPECT_NEAR(top_speed("sonic2", {underwater | speed_shoes, underwater}), 6, exact);
    EXPECT_NEAR(top_speed("sonic2", {underwater | super}), 5, exact);
    EXPECT_NEAR(top_speed("sonic1", {super}), 6, exact);
    EXPECT_NEAR(top_speed("sonic-mania", {speed_shoes, underwater | speed_shoes}), 6, exact);
}

Hedgehog after_a_second_press(Powers shield) {
    Hedgehog hedgehog(game("sonic3"), {.powers = shield});
    hedgehog.run(20, jumping);
    hedgehog.run(1);
    hedgehog.run(1, jumping);
    return hedgehog;
}

TEST(SonicShields, EachHasItsMoveOnceAJump) {
    Hedgehog fire = after_a_second_press(powers::fire_shield);
    EXPECT_THAT(fire.velocity(), Near(Vec3{8, -0.21875, 0}, exact));
    fire.run(1);
    fire.run(1, jumping);
    EXPECT_NEAR(fire.velocity().y, -3 * 0.21875, exact);

    Hedgehog lightning = after_a_second_press(powers::lightning_shield);
    lightning.run(1);
    EXPECT_NEAR(lightning.velocity().y, 5.5 - 2 * 0.21875, exact);

    Hedgehog bubble = after_a_second_press(powers::bubble_shield);
    EXPECT_THAT(bubble.velocity(), Near(Vec3{0, -8.21875, 0}, exact));
    bubble.until_event(events::landed, jumping);
    EXPECT_NEAR(bubble.velocity().y, 7.5, exact);
    EXPECT_EQ(bubble.now().state, "jump");

    EXPECT_EQ(after_a_second_press(0).count(events::struck), 1);
}

TEST(SonicMania, LocksOnASlopeAndLetsGoOnlyOfAWall) {
    Hedgehog climber(game("sonic-mania"), {.velocity = {2, 2, 0}, .state = "run"}, {ramp(32)});
    climber.run(90, rightward);
    EXPECT_THAT(climber.states, Not(Contains("fall")));
    EXPECT_LT(climber.feet().x, climber.peak / px);  // It has slid back.

    std::vector<Vec2> pipe = curve(64, 0, 90);
    pipe.push_back({64, 900});
    Hedgehog runner(game("sonic-mania"), {.position = {-5, 0, 0}, .velocity = {8, 0, 0}, .state = "run"},
                    {flat(), line_of(pipe)});
    runner.until("fall");
    EXPECT_NEAR(runner.velocity().y, 2, 0.2);
}

TEST(SonicMixing, ItsMovesAndOthersGoEitherWay) {
    Hedgehog dasher(with(modern(), *find_module("sonic_spindash")));
    dasher.run(3, downward);
    dasher.run(3, {.jump = true, .crouch = true});
    dasher.run(2);
    EXPECT_NEAR(dasher.velocity().x, 8 - 0.0234375, exact);
    EXPECT_EQ(dasher.until("idle"), 341);
    EXPECT_EQ(dasher.run(1).height, 1.6);

    Hedgehog floaty(swapped(modern(), "vector_air", "sonic_air"));
    floaty.run(10, {.move = {1, 0}, .jump = true});
    EXPECT_GT(floaty.velocity().x, 0.5);
    floaty.land();

    Hedgehog nimble(swapped(game("momentum"), "sonic_air", "vector_air"));
    nimble.run(10, forward_jumping);
    EXPECT_GT(nimble.velocity().z, 1);
    nimble.land();
    EXPECT_EQ(nimble.run(1, forward).state, "run");
}

}  // namespace
}  // namespace gambol
