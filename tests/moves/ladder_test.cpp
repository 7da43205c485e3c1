// Ladders.
#include "any_preset.hpp"

namespace gambol {
namespace {

using testing::Contains;
using testing::Not;

constexpr Input inward{.move = {0, -1}}, outward = forward;

/// A cliff 5 m high, whose face is at z = 0 and looks toward +Z.
BodySettings cliff() { return block({-9, -1, -9}, {9, 5, 0}); }
ZoneSettings ladder(double foot = 0, double top = 5) {
    return zone_of(ZoneKind::ladder, {-0.4, foot, 0}, {0.4, top, 0.3});
}
bool off_ladder(const Report& report) { return report.state != "ladder"; }

class Ladders : public AnyPreset {
protected:
    static MoveRig at(Vec3 position, const std::vector<ZoneSettings>& zones = {ladder()},
                      const std::vector<BodySettings>& bodies = {level_floor(), cliff()}) {
        MoveRig rig = rig_of({.moveset = moves({"ladder"}), .position = position}, bodies);
        for (const ZoneSettings& zone : zones) static_cast<void>(*rig.world.add_zone(zone));
        return rig;
    }
    static void expect_one_climb_to_the_top(MoveRig& rig) {
        rig.run_until(in_state("ladder"), inward);
        rig.run_until(off_ladder, inward);
        EXPECT_TRUE(rig.now().grounded);
        const Report report = rig.run(ticks(0.5));
        EXPECT_NEAR(report.position.y, 5, 1e-4);
        EXPECT_LT(report.position.z, 0);
        EXPECT_EQ(std::ranges::count(rig.states, "ladder"), 1);
    }
};
INSTANTIATE_TEST_SUITE_P(Presets, Ladders, every_setup(), testing::PrintToStringParamName());

TEST_P(Ladders, ClimbsFromBelowAndStepsOffWhetherItEndsShortOrStandsProud) {
    for (const double top : {4.8, 5.0, 6.0}) {
        MoveRig rig = at({0.3, 0, 2}, {ladder(0, top)});
        expect_one_climb_to_the_top(rig);
    }
}

TEST_P(Ladders, ClimbsALadderMadeOfPiecesBothWays) {
    MoveRig rig = at({0, 0, 2}, {ladder(0, 2), ladder(2, 4), ladder(4, 5)});
    expect_one_climb_to_the_top(rig);
    rig.run_until(in_state("ladder"), outward);
    rig.run_until(off_ladder, outward);
    EXPECT_NEAR(rig.now().position.y, 0, 1e-4);
}

TEST_P(Ladders, GetsOnFromAboveAndOffAtTheFoot) {
    MoveRig rig = at({0, 5, -3});
    rig.run_until(in_state("ladder"), outward);
    rig.run_until(off_ladder, outward);
    EXPECT_NEAR(rig.run(ticks(0.5), outward).position.y, 0, 1e-4);
    EXPECT_THAT(rig.states, Not(Contains("fall")));
    EXPECT_EQ(std::ranges::count(rig.states, "ladder"), 1);
}

TEST_P(Ladders, IsCaughtInTheAirHoldsStillAndClimbsAtItsSpeed) {
    MoveRig rig = at({0, 2, 0.6});
    rig.run_until(in_state("ladder"), inward);
    const double height = rig.run(ticks(0.2)).position.y;
    EXPECT_NEAR(rig.run(ticks(1)).position.y, height, 1e-9);
    EXPECT_NEAR(rig.run(ticks(0.4), inward).position.y, height + 1.4, 1e-6);
}

TEST_P(Ladders, JumpsOffBackwardAndDrops) {
    MoveRig rig = at({0, 2, 0.6});
    rig.run_until(in_state("ladder"), inward);
    const Vec3 start = rig.run(ticks(0.2)).position;
    rig.peak = start.y;
    rig.land(jumping);
    EXPECT_NEAR(rig.peak, start.y + 1, 0.02);
    EXPECT_GT(rig.now().position.z, 3);

    rig.run_until([](const Report& now) { return now.position.y > 2; }, inward);
    EXPECT_EQ(rig.run(1, {.crouch = true}).state, "fall");
}

TEST_P(Ladders, TheHostThrowsAClimberOff) {
    MoveRig rig = at({0, 2, 0.8});
    rig.run_until(in_state("ladder"), inward);
    require(rig.world.launch(rig.hero, {0, 5, 8}));
    EXPECT_EQ(rig.run(1, inward).state, "fall");
}

TEST_P(Ladders, WalkingPastOrAlongItCatchesNothing) {
    MoveRig rig = at({-3, 0, 0.5});
    EXPECT_GT(rig.run(ticks(1.5), {.move = {1, 0}}).position.x, 3);
    EXPECT_THAT(rig.states, Not(Contains("ladder")));
}

TEST_P(Ladders, StaysOnWhereThereIsNoRoomToStepOff) {
    for (const BodySettings& obstacle : {block({-9, 5.5, -9}, {9, 6, 0}), block({-9, 4, -9}, {9, 20, 0})}) {
        MoveRig rig = at({0, 0, 1}, {ladder()}, {level_floor(), cliff(), obstacle});
        const Report report = rig.run(ticks(4), inward);
        EXPECT_EQ(report.state, "ladder");
        EXPECT_GT(report.position.z, 0.29);
        EXPECT_GT(report.position.y, 3);
    }
}

TEST_P(Ladders, RidesAndClimbsALadderOnAMovingTurningBody) {
    MoveRig rig = at({0, 2, 0.5}, {}, {});
    BodySettings tower = cliff();
    tower.platform = {.travel = {20, 10, 10}, .period = 30, .spin = 3};
    ZoneSettings zone = ladder();
    zone.carrier = *rig.world.add_body(tower);
    zone.position -= tower.position;
    const Zone handle = *rig.world.add_zone(zone);
    const auto aboard = [&] { return to_local(*rig.world.pose(handle), rig.now().position); };
    rig.run_until(in_state("ladder"), inward);
    rig.run(ticks(0.3));
    const Vec3 held = aboard();
    rig.run(ticks(3));
    EXPECT_THAT(aboard(), Near(held, 1e-6));
    rig.run_until(off_ladder, inward);
    EXPECT_TRUE(rig.run(ticks(0.5)).grounded);
    EXPECT_NEAR(aboard().y, 2.5, 1e-3);
}

TEST_P(Ladders, KeepsItsPlaceWhileTheFrameRocks) {
    MoveRig rig = at({0, 2, 0.6}, {ladder()}, {});
    rig.run_until(in_state("ladder"), inward);
    const Vec3 held = rig.run(ticks(0.3)).position;
    for (int tick = 0; tick < 40; ++tick) {
        require(rig.world.set_up(rig.hero, {tick % 2 == 0 ? 0.2 : 0, 1, 0}));
        EXPECT_THAT(rig.run(1).position, Near(held, 1e-6));
    }
}

}  // namespace
}  // namespace gambol
