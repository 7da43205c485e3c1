// Conveyors, ice and bounce pads.
#include "any_preset.hpp"

namespace gambol {
namespace {

class Floors : public AnyPreset {};
INSTANTIATE_TEST_SUITE_P(Presets, Floors, every_setup(), testing::PrintToStringParamName());

BodySettings belt(BodySettings body, Vec3 velocity) {
    body.conveyor = velocity;
    return body;
}

BodySettings pad(BodySettings body, double speed) {
    body.bounce = speed;
    return body;
}

BodySettings rink() {
    BodySettings body = level_floor();
    body.label.surface = Surface::very_slippery;
    return body;
}

TEST_P(Floors, AConveyorCarriesAStandingBodyAlongItsOwnAxes) {
    BodySettings body = belt(level_floor(), {0, 0, 3});
    body.rotation = rotation_about(unit_y, 90);
    MoveRig rig = rig_of({.moveset = moves({"conveyor"})}, {body});
    const Report report = rig.run(ticks(2));
    EXPECT_THAT(report.position, Near(Vec3{6, 0, 0}, 1e-4));
    EXPECT_THAT(report.velocity, Near(Vec3{3, 0, 0}, 1e-4));
    EXPECT_THAT(rig.states, testing::ElementsAre("idle"));
}

TEST_P(Floors, AConveyorStopsAtAWallAndDropsItsLoadOffItsEnd) {
    const BodySettings body = belt(block({-2, -1, -2}, {2, 0, 2}), {0, 0, 3});
    MoveRig walled = rig_of({.moveset = moves({"conveyor"})}, {body, block({-2, 0, 1}, {2, 3, 2})});
    EXPECT_LT(walled.run(ticks(2)).position.z, 0.71);
    MoveRig open = rig_of({.moveset = moves({"conveyor"})}, {body});
    EXPECT_LT(open.run(ticks(2)).position.y, -5);
    EXPECT_EQ(open.count(events::left_ground), 1);
}

TEST_P(Floors, HoppingOnAConveyorGainsNoSpeed) {
    MoveRig rig = rig_of({.moveset = moves({"conveyor"})}, {belt(level_floor(), {0, 0, 3})});
    for (int hop = 0; hop < 5; ++hop) {
        const double speed = rig.run(2, jumping).velocity.z;
        EXPECT_GT(speed, 2);
        EXPECT_LT(speed, 3.001);
        rig.land();
    }
}

TEST(Ice, LimitsTheAccelerationOfAGroundModuleThatIgnoresSurfaces) {
    for (const Moveset& moveset : {with(plain(), *find_module("ice")), *preset("arena")}) {
        MoveRig rig({.moveset = moveset}, {rink()});
        EXPECT_NEAR(rig.run(60, forward).velocity.z, 5, 1e-9);
        EXPECT_NEAR(rig.run(30).velocity.z, 2.5, 1e-9);
    }
}

TEST(Ice, LeavesAGroundModuleThatMindsSurfacesAlone) {
    MoveRig bare({.moveset = modern()}, {rink()});
    MoveRig icy({.moveset = with(modern(), *find_module("ice"))}, {rink()});
    EXPECT_EQ(icy.run(90, forward).position, bare.run(90, forward).position);
    EXPECT_EQ(icy.run(30).position, bare.run(30).position);
}

TEST_P(Floors, ABouncePadThrowsToTheSameHeightEveryTimeAndHigherWithJumpHeld) {
    MoveRig rig = rig_of({.moveset = moves({"bounce_pad"}), .position = {0, 1, 0}}, {pad(level_floor(), 20)});
    rig.land();
    const double rise = rig.run(1).velocity.y;
    const double gravity = (20 - rise) * rate();
    for (int bounce = 0; bounce < 3; ++bounce) {
        rig.peak = 0;
        rig.land();
        EXPECT_NEAR(rig.peak, 20 * 20 / (2 * gravity), 0.02);
    }
    rig.run(1, jumping);
    rig.land();
    EXPECT_NEAR(rig.peak, 23 * 23 / (2 * gravity), 0.02);
    EXPECT_EQ(rig.count(events::bounced), 4);
    EXPECT_EQ(rig.count(events::jumped), 0);
}

TEST_P(Floors, ATiltedBouncePadThrowsAlongItsNormalPastTheCapOfTheAir) {
    MoveRig rig = rig_of({.moveset = moves({"bounce_pad"})}, {pad(slope(30), 60)});
    EXPECT_NEAR(rig.run(ticks(0.5)).velocity.z, -30, 1e-3);
}

}  // namespace
}  // namespace gambol
