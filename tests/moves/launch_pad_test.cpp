// Launch pads.
#include "any_preset.hpp"

namespace gambol {
namespace {

class LaunchPads : public AnyPreset {};
INSTANTIATE_TEST_SUITE_P(Presets, LaunchPads, every_setup(), testing::PrintToStringParamName());

ZoneSettings pad_to(Vec3 target) {
    ZoneSettings pad = zone_of(ZoneKind::launch_pad, {-1, 0, -1}, {1, 0.2, 1});
    pad.target = target;
    return pad;
}

int fly(MoveRig& rig, const ZoneSettings& pad) {
    static_cast<void>(*rig.world.add_zone(pad));
    return rig.run_until([](const Report& report) { return report.animation != Animation::fly; });
}

TEST_P(LaunchPads, FliesAParabolaOfItsHeightAndTimeAndLandsOnTheTarget) {
    MoveRig rig = rig_of({.moveset = moves({"launch_pad"})});
    ZoneSettings pad = pad_to({30, 0, 40});
    pad.arc_height = 9;
    pad.flight_time = 2;
    EXPECT_EQ(fly(rig, pad), ticks(2));
    EXPECT_TRUE(rig.now().grounded);
    EXPECT_NEAR(rig.peak, 9, 1e-6);
    EXPECT_THAT(rig.run(ticks(1)).position, Near(Vec3{30, 0, 40}, 1e-3));
    EXPECT_EQ(rig.count(events::launched), 1);
    EXPECT_EQ(rig.count(events::landed), 1);
}

TEST_P(LaunchPads, ClearsTheEdgeOfAHighTarget) {
    MoveRig rig =
        rig_of({.moveset = moves({"launch_pad"})}, {level_floor(), block({-5, 0, 17}, {5, 30, 25})});
    fly(rig, pad_to({0, 30, 20}));
    EXPECT_THAT(rig.run(ticks(1)).position, Near(Vec3{0, 30, 20}, 1e-3));
}

TEST_P(LaunchPads, KeepsItsPaceTowardATargetThatFacesIt) {
    MoveRig rig = rig_of({.moveset = moves({"launch_pad"})});
    ZoneSettings pad = pad_to({0, 60, 0});
    pad.target_up = -unit_y;
    pad.arc_height = 0;
    pad.flight_time = 2;
    static_cast<void>(*rig.world.add_zone(pad));
    // Upside down to the target, it stops its own height short.
    EXPECT_NEAR(rig.run(ticks(1)).velocity.y, 30 - rig.now().height / 2, 0.1);
}

TEST_P(LaunchPads, LandsOnAnySideOfAMovingTurningPlanet) {
    for (const Vec3 side : {unit_y, -unit_y, unit_x, -unit_z}) {
        MoveRig rig = rig_of({.moveset = moves({"launch_pad", "surface_gravity"})}, {});
        static_cast<void>(
            *rig.world.add_body({.mesh = *Mesh::box({8, 8, 8}), .position = {0, -4, 0}, .planet = true}));
        ZoneSettings pad = pad_to(side * 4);
        pad.target_body = *rig.world.add_body({.mesh = *Mesh::box({8, 8, 8}),
                                               .position = {0, 30, 50},
                                               .platform = {.travel = {40, 0, 0}, .period = 20, .spin = 10},
                                               .planet = true});
        fly(rig, pad);
        const Report report = rig.run(ticks(1));
        EXPECT_TRUE(report.grounded);
        EXPECT_THAT(to_local(*rig.world.pose(pad.target_body), report.position), Near(side * 4, 0.02));
    }
}

TEST_P(LaunchPads, ChangesPlanetOnceWhateverItPasses) {
    for (const double seconds : {0.3, 3.0}) {
        MoveRig rig = rig_of({.moveset = moves({"launch_pad", "surface_gravity"})}, {});
        const auto add_planet = [&](Vec3 position) {
            return *rig.world.add_body({.mesh = *Mesh::box({8, 8, 8}), .position = position, .planet = true});
        };
        const Body home = add_planet({0, -4, 0}), target = add_planet({0, -4, 90});
        add_planet({0, 1, 45});
        ASSERT_EQ(rig.run(ticks(0.5)).planet.body(), home);
        const std::ptrdiff_t changes = rig.count(events::planet_changed);

        ZoneSettings pad = pad_to({0, 0, 90});
        pad.arc_height = 10;
        pad.flight_time = seconds;
        fly(rig, pad);
        EXPECT_EQ(rig.run(ticks(1)).planet.body(), target);
        EXPECT_EQ(rig.count(events::planet_changed), changes + 1) << seconds;
    }
}

TEST_P(LaunchPads, KeepsItsPathWhileTheFrameTurns) {
    MoveRig steady = rig_of({.moveset = moves({"launch_pad"})});
    MoveRig turned = rig_of({.moveset = moves({"launch_pad"})});
    for (MoveRig* rig : {&steady, &turned}) {
        static_cast<void>(*rig->world.add_zone(pad_to({0, 0, 60})));
        rig->run(ticks(0.5));
    }
    for (int tick = 1; tick < ticks(1); ++tick) {
        require(turned.world.set_up(turned.hero, {tick % 2 == 0 ? 0.2 : 0, 1, 0}));
        EXPECT_THAT(turned.run(1).position, Near(steady.run(1).position, 1e-6));
    }
}

TEST_P(LaunchPads, IsStoppedByAThinWall) {
    MoveRig rig = rig_of({.moveset = moves({"launch_pad"}, {{"launch_pad.speed", 400}})},
                         {level_floor(), block({-99, 0, 20}, {99, 99, 20.01})});
    fly(rig, pad_to({0, 0, 60}));
    rig.land();
    EXPECT_LT(rig.now().position.z, 20);
}

TEST_P(LaunchPads, DropsTheBodyWhenTheTargetIsRemoved) {
    MoveRig rig = rig_of({.moveset = moves({"launch_pad"})});
    ZoneSettings pad = pad_to({});
    pad.target_body = *rig.world.add_body({.position = {0, 0, 60}});
    static_cast<void>(*rig.world.add_zone(pad));
    rig.run(ticks(1));
    require(rig.world.remove_body(pad.target_body));
    EXPECT_EQ(rig.run(1).state, "fall");
    require(rig.world.teleport(rig.hero, {}));
    EXPECT_EQ(rig.run(2).state, "idle");
}

}  // namespace
}  // namespace gambol
