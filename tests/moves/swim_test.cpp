// Wading and swimming.
#include "any_preset.hpp"
#include "support/dice.hpp"

namespace gambol {
namespace {

using testing::Contains;
using testing::Not;

class Swimming : public AnyPreset {
protected:
    static double draught() { return 0.7 * *moves({}).get("motor.height"); }
};
INSTANTIATE_TEST_SUITE_P(Presets, Swimming, every_setup(), testing::PrintToStringParamName());

ZoneSettings water(Vec3 low, Vec3 high) { return zone_of(ZoneKind::water, low, high); }
ZoneSettings sea() { return water({-500, -500, -500}, {500, 0, 500}); }
void flood(MoveRig& rig, const ZoneSettings& zone = sea()) { static_cast<void>(*rig.world.add_zone(zone)); }
std::ptrdiff_t swims(const MoveRig& rig) { return std::ranges::count(rig.states, "swim"); }

TEST_P(Swimming, FloatsDivesAndComesUpAgain) {
    MoveRig rig = rig_of({.moveset = moves({"swim"}), .position = {0, 3, 0}}, {});
    flood(rig);
    EXPECT_NEAR(rig.run(ticks(6)).position.y, -draught(), 1e-9);
    EXPECT_NEAR(rig.run(ticks(3), forward).velocity.z, 4.5, 1e-3);
    EXPECT_NEAR(rig.run(ticks(3), {.crouch = true}).velocity.y, -3.5, 1e-3);
    EXPECT_NEAR(rig.run(ticks(6), jumping).position.y, -draught(), 1e-9);
    EXPECT_THAT(rig.states, testing::ElementsAre("fall", "swim"));
    EXPECT_EQ(rig.count(events::splashed), 1);
    EXPECT_EQ(rig.count(events::left_water), 0);
}

TEST_P(Swimming, JumpsOutOnToABank) {
    MoveRig rig =
        rig_of({.moveset = moves({"swim"}), .position = {0, -2, 0}}, {block({-9, -9, 3}, {9, 0.6, 99})});
    flood(rig);
    rig.run(ticks(2));
    rig.run(ticks(2), forward);
    rig.run(1, forward_jumping);
    rig.land(forward);
    EXPECT_NEAR(rig.peak, 1, 0.02);
    EXPECT_NEAR(rig.run(ticks(0.3), forward).position.y, 0.6, 1e-4);
    EXPECT_EQ(rig.count(events::left_water), 1);
}

TEST_P(Swimming, WadesMoreSlowlyInShallows) {
    MoveRig dry = rig_of({.moveset = moves({"swim"})});
    MoveRig wet = rig_of({.moveset = moves({"swim"})});
    flood(wet, water({-99, -1, -99}, {99, draught() / 2, 99}));
    EXPECT_NEAR(wet.run(ticks(2), forward).velocity.z, dry.run(ticks(2), {.move = {0, 0.75}}).velocity.z,
                0.01);
    EXPECT_THAT(wet.states, Not(Contains("swim")));
}

TEST_P(Swimming, DriftsWithACurrentAndWithTheWatersCarrier) {
    MoveRig rig = rig_of({.moveset = moves({"swim"}), .position = {0, -2, 0}}, {});
    ZoneSettings river = sea();
    river.current = {2, 0, 0};
    river.carrier = *rig.world.add_body({.platform = {.travel = {0, -50, 100}, .period = 200}});
    flood(rig, river);
    const Report report = rig.run(ticks(8));
    EXPECT_THAT(report.velocity, Near(Vec3{2, -0.5, 1}, 1e-3));
    EXPECT_NEAR(report.position.y, -4 - draught(), 1e-3);
}

TEST_P(Swimming, SwimsRoundAnOceanPlanet) {
    MoveRig rig = rig_of({.moveset = moves({"swim"}), .position = {0, 12, 0}}, {});
    flood(rig, {.shape = ZoneShape::sphere, .radius = 10});
    static_cast<void>(*rig.world.add_field({}));
    rig.run(ticks(6));
    const Vec3 place = rig.run(ticks(6), forward).position;
    EXPECT_NEAR(length(place), 10 - draught(), 0.02);
    EXPECT_LT(place.y, -7);
    EXPECT_EQ(swims(rig), 1);
}

TEST_P(Swimming, ABodyThrownFromBelowBreaksTheSurface) {
    MoveRig rig = rig_of({.moveset = moves({"swim"}), .position = {0, -3, 0}}, {});
    flood(rig);
    require(rig.world.launch(rig.hero, {0, 30, 0}));
    EXPECT_EQ(rig.run(ticks(8)).state, "swim");
    EXPECT_GT(rig.peak, 1.5);
    EXPECT_EQ(swims(rig), 2);
}

TEST_P(Swimming, FallsOnceTheWaterIsRemoved) {
    MoveRig rig = rig_of({.moveset = moves({"swim"}), .position = {0, -3, 0}}, {});
    const Zone zone = *rig.world.add_zone(sea());
    rig.run(3);
    require(rig.world.remove_zone(zone));
    EXPECT_EQ(rig.run(1).state, "fall");
    EXPECT_EQ(rig.count(events::left_water), 1);
}

/// One sea, cut into cells that meet, overlap or all but meet, in two layers.
void flood_in_pieces(MoveRig& rig, Dice& dice) {
    const double split = dice.between(-2, -0.1);
    const double lap = std::array{0.0, 0.7, -0.001}[dice.below(3)];
    for (int x = -60; x < 60; x += 4) {
        for (int z = -60; z < 60; z += 4) {
            flood(rig, water({1.0 * x, split - lap, 1.0 * z}, {x + 4 + lap, 0, z + 4 + lap}));
            flood(rig, water({1.0 * x, -500, 1.0 * z}, {x + 4 + lap, split, z + 4 + lap}));
        }
    }
}

TEST_P(Swimming, NeverFlickersInOpenWaterAtAnyRateEntrySpeedOrDepth) {
    Dice dice(7);
    for (int trial = 0; trial < 24; ++trial) {
        const double any_rate = std::round(std::pow(10, dice.between(0.7, 2.5)));
        const double bed = trial % 2 == 0 ? 99 : draught() + std::pow(10, dice.between(-4, 0));
        MoveRig rig({.moveset = moves({"swim"}),
                     .position = {0, dice.between(0, 3), 0},
                     .velocity = {0, -std::pow(10, dice.between(-1, 2.3)), 0}},
                    {block({-200, -100, -200}, {200, -bed, 200})}, any_rate);
        flood_in_pieces(rig, dice);
        for (int turn = 0; turn < 10; ++turn) {
            const Input input{.move = stick_at(45 * std::floor(dice.between(0, 8))),
                              .crouch = turn > 1 && dice.between(0, 1) < 0.3,
                              .view_pitch = dice.between(-90, 90)};
            rig.run(static_cast<int>(any_rate * 0.8), input);
        }
        ASSERT_EQ(swims(rig), 1) << "trial " << trial;
        ASSERT_EQ(rig.states.back(), "swim") << "trial " << trial;
        ASSERT_EQ(rig.count(events::splashed), 1) << "trial " << trial;
    }
}

TEST_P(Swimming, ChangesStateOnceEachWayOnAnyShore) {
    Dice dice(11);
    for (int trial = 0; trial < 20; ++trial) {
        const double angle = dice.between(4, 40);
        const double stick = dice.between(0.3, 1);
        MoveRig rig = rig_of({.moveset = moves({"swim"})}, {slope(angle)});
        flood(rig, water({-500, -500, -500}, {500, -0.2, 500}));
        const double deep = -3 / std::tan(angle * degree);
        rig.run_until([&](const Report& now) { return now.position.z < deep; }, {.move = {0, -stick}});
        EXPECT_FALSE(rig.run(ticks(2)).grounded);
        rig.run_until([](const Report& now) { return now.position.y > 0; }, {.move = {0, stick}});
        ASSERT_EQ(swims(rig), 1) << angle;
        ASSERT_THAT(rig.states, Not(Contains("fall"))) << angle;
        ASSERT_EQ(rig.count(events::splashed), 1) << angle;
        ASSERT_EQ(rig.count(events::left_water), 1) << angle;
        ASSERT_EQ(rig.count(events::landed), 1) << angle;
    }
}

TEST_P(Swimming, RestsInOneStateAtEveryDepth) {
    for (int step = -30; step <= 30; ++step) {
        MoveRig rig = rig_of({.moveset = moves({"swim"})});
        flood(rig, water({-9, -1, -9}, {9, draught() + step * 0.01, 9}));
        rig.run(ticks(1));
        EXPECT_EQ(rig.states.size(), 1) << step;
        EXPECT_EQ(rig.count(events::landed), 0) << step;
    }
}

}  // namespace
}  // namespace gambol
