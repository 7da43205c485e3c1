// Jumping, running, crouching and sliding.
#include "moves/rig.hpp"

namespace gambol {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

constexpr Input crouching{.crouch = true}, crawling{.move = {0, 1}, .crouch = true};

/// The apex of a standing jump, with the button held for some ticks.
double apex(const Moveset& moveset, int held_ticks, double rate = 60) {
    MoveRig rig({.moveset = moveset}, {level_floor()}, rate);
    for (int tick = 0; tick < held_ticks && (tick == 0 || rig.now().velocity.y > 0); ++tick)
        rig.run(1, jumping);
    rig.run_until([](const Report& report) { return report.velocity.y <= 0; });
    return rig.peak;
}
constexpr int throughout = 1'000'000;

// ---- plain

TEST(Plain, TheStickIsTheVelocityOnTheGroundAndInTheAir) {
    MoveRig rig({.moveset = plain()});
    EXPECT_THAT(rig.run(1, {.move = {0.5, 0}}).velocity, Near(Vec3{3, 0, 0}, 1e-9));
    EXPECT_THAT(rig.run(1).velocity, Near(Vec3{}, 0));
    EXPECT_THAT(rig.run(1, forward_jumping).velocity, Near(Vec3{0, 8 - 1.0 / 3, 6}, 1e-9));
    EXPECT_THAT(horizontal(rig.run(5).velocity), Near(Vec3{0, 0, 6}, 1e-9));
    EXPECT_THAT(horizontal(rig.run(1, {.move = {-1, 0}}).velocity), Near(Vec3{-6, 0, 0}, 1e-9));
    rig.land(forward);
    EXPECT_THAT(rig.states, ElementsAre("run", "idle", "hop", "fall", "run"));
}

TEST(Plain, AHopPeaksAtTheSameHeightAtEveryRateHoweverLongItIsHeld) {
    for (const double rate : {30, 60, 120, 240}) {
        for (const int held : {1, throughout}) EXPECT_NEAR(apex(plain(), held, rate), 1.6, 1e-6) << rate;
    }
}

TEST(Plain, AHopIgnoresTheSlopeAndFiresOnceForEachPress) {
    MoveRig rig({.moveset = plain()}, {slope(30)});
    rig.run(10, forward);
    EXPECT_NEAR(rig.run(1, forward_jumping).velocity.y, 8 - 1.0 / 3, 1e-9);
    rig.run(200, forward_jumping);
    ASSERT_EQ(rig.count(events::jumped), 1);
    EXPECT_EQ(std::ranges::find(rig.events, events::jumped, &Event::name)->value, 8);
}

// ---- jump

TEST(Jump, PeaksAtItsHeightAtAnyGravityRateAndHold) {
    for (const double height : {0.05, 0.5, 2.4, 9.0}) {
        for (const double gravity : {2.0, 20.0, 68.5, 400.0}) {
            for (const double rate : {10, 30, 60, 144, 360}) {
                for (const double hold : {0.0, 1.0 / 6, 0.5}) {
                    const Moveset moveset = modern(
                        {{"jump.height", height}, {"jump.hold_time", hold}, {"vector_air.gravity", gravity}});
                    ASSERT_NEAR(apex(moveset, throughout, rate), height, 1e-4)
                        << "gravity " << gravity << ", rate " << rate << ", hold " << hold;
                }
            }
        }
    }
}

TEST(Jump, KeepsItsHeightWithAnotherAirModule) {
    EXPECT_NEAR(apex(swapped(modern(), "vector_air", "free_fall"), throughout), 2.4, 1e-4);
    EXPECT_NEAR(apex(with(plain(), *find_module("jump")), throughout), 2.4, 1e-4);
}

// Leaving at 17 units a tick under a gravity of 1.5 rises 258 with the button held, and 122 on a tap.
TEST(Jump, EachTickOfHoldingAddsATickAtFullSpeedUpToTen) {
    const Moveset moveset = modern({{"jump.height", 2.58}, {"vector_air.gravity", 0.015 * 3600}});
    for (int held = 1; held <= 12; ++held) {
        EXPECT_NEAR(apex(moveset, held), 1.22 + 0.17 * (std::min(held, 9) - 1), 1e-6) << held;
    }
    EXPECT_NEAR(apex(modern({{"jump.hold_time", 0}}), 1), 2.4, 1e-4);
}

TEST(Jump, PressingAgainDoesNotResumeTheHold) {
    MoveRig rig({.moveset = modern()});
    rig.run(1, jumping);
    rig.run(1);
    rig.land(jumping);
    EXPECT_EQ(rig.peak, apex(modern(), 1));
}

TEST(Jump, ACeilingEndsTheHold) {
    MoveRig rig({.moveset = modern()}, {level_floor(), block({-9, 1.9, -9}, {9, 3, 9})});
    rig.run_until([&](const Report&) { return rig.count(events::hit_ceiling) > 0; }, jumping);
    EXPECT_NEAR(rig.run(1, jumping).velocity.y, -20.0 / 60, 1e-6);
}

TEST(Jump, WithNoGravityItDriftsUpward) {
    const Report report = MoveRig({.moveset = modern({{"vector_air.gravity", 0}})}).run(60, jumping);
    EXPECT_GT(report.position.y, 0.1);
    EXPECT_LT(report.position.y, 2.4);
}

// ---- run

TEST(Run, SpeedsUpBrakesAndReversesAtItsRates) {
    MoveRig rig({.moveset = modern()});
    EXPECT_NEAR(rig.run(8, forward).velocity.z, 45.0 * 8 / 60, 1e-9);
    EXPECT_NEAR(rig.run(7, forward).velocity.z, 10.65, 1e-9);
    EXPECT_NEAR(rig.run(6, {.move = {0, -1}}).velocity.z, 10.65 - 90.0 * 6 / 60, 1e-9);
    EXPECT_NEAR(rig.run(30, {.move = {0, -1}}).velocity.z, -10.65, 1e-9);
    EXPECT_NEAR(rig.run(9).velocity.z, -10.65 + 64.0 * 9 / 60, 1e-9);
    EXPECT_THAT(rig.run(1).velocity, Near(Vec3{}, 0));
    EXPECT_THAT(rig.states, ElementsAre("run", "idle"));
}

TEST(Run, APartialStickWalksAndTheBodyTurnsToIt) {
    MoveRig rig({.moveset = modern()});
    const Input half{.move = {-0.5, 0}};
    EXPECT_NEAR(rig.run(2, half).facing, 330, 1e-9);
    const Report report = rig.run(30, half);
    EXPECT_THAT(report.velocity, Near(Vec3{-5.325, 0, 0}, 1e-9));
    EXPECT_EQ(report.facing, 270);
}

TEST(Run, GripsLessOnSlipperyFloors) {
    for (const auto& [surface, grip] : {std::pair{Surface::normal, 1.0},
                                        {Surface::not_slippery, 1.0},
                                        {Surface::slippery, 0.35},
                                        {Surface::very_slippery, 0.12}}) {
        BodySettings floor = level_floor();
        floor.label.surface = surface;
        MoveRig rig({.moveset = modern()}, {floor});
        EXPECT_NEAR(rig.run(10, forward).velocity.z, 7.5 * grip, 1e-9);
        EXPECT_NEAR(rig.run(3).velocity.z, (7.5 - 3.2) * grip, 1e-9);
    }
}

TEST(Run, SlidesAlongAWallWithoutDragging) {
    for (const double angle : {10, 30, 60, 80}) {
        MoveRig rig({.moveset = modern()}, {level_floor(), block({1, 0, -50}, {2, 4, 50})});
        EXPECT_NEAR(rig.run(150, {.move = stick_at(angle)}).velocity.z, 10.65 * std::cos(angle * degree),
                    0.02);
    }
}

// ---- crouch

std::vector<BodySettings> tunnel() { return {level_floor(), block({-9, 1.1, 2}, {9, 4, 30})}; }

MoveRig in_tunnel(const Moveset& moveset) {
    MoveRig rig({.moveset = moveset}, tunnel());
    rig.run_until([](const Report& report) { return report.position.z > 5; }, crawling);
    return rig;
}

TEST(Crouch, LowersTheBodyWhileHeldAndSlowsIt) {
    for (const auto& [moveset, speed] : {std::pair{plain(), 6.0}, {modern(), 0.35 * 10.65}}) {
        MoveRig rig({.moveset = moveset});
        EXPECT_EQ(rig.run(1, crouching).height, 0.9);
        EXPECT_NEAR(rig.run(30, crawling).velocity.z, speed, 1e-9);
        EXPECT_EQ(rig.run(1, forward).height, 1.6);
        EXPECT_THAT(rig.states, ElementsAre("crouch", "run"));
    }
}

TEST(Crouch, StaysDownUntilThereIsRoom) {
    for (const Moveset& moveset : {plain(), modern()}) {
        MoveRig rig = in_tunnel(moveset);
        rig.run_until([](const Report& report) { return report.height > 0.9; }, forward);
        EXPECT_NEAR(rig.now().position.z, 30.4, 0.2);
        EXPECT_THAT(rig.states, ElementsAre("crouch", "run"));
    }
}

TEST(Crouch, AJumpUnderARoofStaysLowAndLandsCrouched) {
    for (const Moveset& moveset : {plain(), modern()}) {
        MoveRig rig = in_tunnel(moveset);
        const Report report = rig.run(40, jumping);
        EXPECT_NEAR(rig.peak, 0.2, 0.01);
        EXPECT_EQ(report.state, "crouch");
        EXPECT_EQ(report.height, 0.9);
    }
}

TEST(Crouch, TheBodyGrowsInTheAirToo) {
    MoveRig rig({.moveset = modern()}, {block({-9, -1, -9}, {9, 0, 4}), block({-9, 1, 2}, {9, 4, 30})});
    rig.run_until([](const Report& report) { return !report.grounded; }, crawling);
    EXPECT_EQ(rig.run(1, forward).height, 0.9);
    EXPECT_EQ(rig.run(30, forward).height, 1.6);
}

TEST(Crouch, TheBodyGrowsEvenIfTheHostTakesTheModuleAway) {
    for (const bool removed : {false, true}) {
        MoveRig rig = in_tunnel(modern());
        require(removed ? rig.world.set_moveset(rig.hero, without(modern(), "crouch"))
                        : rig.world.enable_module(rig.hero, "crouch", false));
        EXPECT_EQ(rig.run(5, forward).height, 0.9);
        const Report report = rig.run(240, forward);
        EXPECT_GT(report.position.z, 31);
        EXPECT_EQ(report.height, 1.6);
    }
}

// ---- slide

TEST(Slide, IsSteadyAndGainsSpeedWhateverTheStick) {
    for (const double angle : {46, 55, 70, 79}) {
        for (const Vec2 stick : {Vec2{}, Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{0.6, 0.8}}) {
            SCOPED_TRACE(testing::Message() << angle << " degrees, stick " << stick.x << ", " << stick.y);
            MoveRig rig({.moveset = modern(), .position = {0, 2, 0}}, {slope(angle)});
            rig.run_until([](const Report& report) { return report.state == "slide"; });
            const double before = rig.run(30, {.move = stick}).velocity.y;
            const Report report = rig.run(60, {.move = stick});
            EXPECT_THAT(rig.states, ElementsAre("fall", "slide"));
            EXPECT_NEAR(before - report.velocity.y, 20 * std::pow(std::sin(angle * degree), 2), 0.4);
            EXPECT_NEAR(report.velocity.x, std::min(stick.x * 11.4 * 1.5, 10.65), 0.01);
            EXPECT_NEAR(report.facing, 180, 0.01);
        }
    }
}

TEST(Slide, EndsOnTheFloorOrInAFall) {
    MoveRig onto_floor({.moveset = modern(), .position = {0, 6, 3}}, {level_floor(), slope(60)});
    onto_floor.run(180);
    EXPECT_THAT(onto_floor.states, ElementsAre("fall", "slide", "run", "idle"));

    const std::vector<float> roof{-9, -4, -2, 0, 4, 2, 9, -4, -2};
    const std::vector<std::uint32_t> corners{0, 1, 2};
    MoveRig off_roof({.moveset = modern(), .position = {0, 2, 0}},
                     {{.mesh = *Mesh::from_triangles(roof, corners)}});
    off_roof.run(180);
    EXPECT_THAT(off_roof.states, ElementsAre("fall", "slide", "fall"));
}

TEST(Slide, ATeleportEndsItAtOnce) {
    MoveRig rig({.moveset = modern()}, {slope(60)});
    rig.run(30);
    require(rig.world.teleport(rig.hero, {0, 50, 0}));
    rig.run(30);
    EXPECT_THAT(rig.states, ElementsAre("fall", "slide", "fall"));
}

TEST(Slide, NeedsSteepGroundThatIsNotAWall) {
    for (const double angle : {44, 85, 90}) {
        MoveRig rig({.moveset = modern(), .position = {0, 1, -1}}, {slope(angle)});
        rig.run(120, forward);
        EXPECT_THAT(rig.states, Not(Contains("slide"))) << angle;
    }
}

TEST(Slide, JumpingAtASteepSlopeNeverClimbsIt) {
    MoveRig rig({.moveset = modern(), .position = {0, 0, -5}}, {level_floor(), slope(50)});
    for (int press = 0; press < 20; ++press) {
        rig.run(20, forward_jumping);
        rig.run(1, forward);
    }
    EXPECT_LE(rig.peak, 2.41);
    EXPECT_THAT(rig.states, Contains("slide"));
}

}  // namespace
}  // namespace gambol
