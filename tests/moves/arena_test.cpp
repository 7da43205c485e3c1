// The arena preset.
#include "rig.hpp"

namespace gambol {
namespace {

TEST(Arena, RunsAtItsSpeedAndStopsAtEveryRate) {
    for (const double rate : {30, 60, 250}) {
        MoveRig rig({.moveset = *preset("arena")}, {level_floor()}, rate);
        const Report running = rig.run(static_cast<int>(rate), forward);
        EXPECT_NEAR(running.velocity.z, 8, 1e-9);
        // 0.16 s * (8 - 2.5) m/s while friction follows the speed, and 0.16 s * 2.5 m/s / 2 after.
        const Report stopped = rig.run(static_cast<int>(rate / 2));
        EXPECT_NEAR(stopped.position.z - running.position.z, 1.08, 5 / rate);
        EXPECT_EQ(stopped.state, "idle");
    }
}

TEST(Arena, FacesTheViewAndFallsAt25) {
    MoveRig rig({.moveset = *preset("arena"), .position = {0, 50, 0}});
    const Report report = rig.run(60, {.move = {1, 0}, .view_heading = 200});
    EXPECT_EQ(report.facing, 200);
    EXPECT_NEAR(report.position.y, 37.5, 1e-6);
    EXPECT_NEAR(report.velocity.x, 3, 1e-9);
}

TEST(Arena, StrafingAcrossTheFlightGainsSpeedAndPushingAlongItDoesNot) {
    const CharacterSettings flier{.moveset = *preset("arena"), .position = {0, 99, 0}, .velocity = {0, 0, 8}};
    EXPECT_EQ(MoveRig(flier).run(60, forward).velocity.z, 8);
    MoveRig rig(flier);
    for (int tick = 0; tick < 60; ++tick) rig.run(1, {.move = stick_at(heading(rig.now().velocity) + 90)});
    EXPECT_NEAR(length_squared(horizontal(rig.now().velocity)), 8 * 8 + 60 * 0.8 * 0.8, 1e-6);
}

TEST(Arena, ABufferedHopLosesNothingToFriction) {
    MoveRig rig({.moveset = *preset("arena"), .position = {0, 1, 0}, .velocity = {0, 0, 14}});
    rig.run_until([](const Report& now) { return now.position.y < 0.2; });
    EXPECT_EQ(rig.run(10, jumping).velocity.z, 14);
    EXPECT_EQ(rig.count(events::jumped), 1);
}

TEST(Arena, TheMouseTurnsTheViewTheBodyAndTheKeysAlike) {
    const Moveset arena = *preset("arena");
    MoveRig rig({.moveset = arena});
    const Camera camera = *rig.world.add_camera(rig.hero);
    Controls controls(arena);
    const auto play = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick)
            rig.run(1, controls.next(*rig.world.view(camera), rig.now().frame, 1.0 / 60));
        return rig.now();
    };
    controls.set_key(MoveKey::forward, true);
    EXPECT_THAT(play(60).velocity, Near(Vec3{0, 0, 8}, 1e-3));
    // 750 counts are a quarter turn to the right, which from +Z is -X.
    controls.move_mouse({750, 0});
    EXPECT_NEAR(play(2).facing, 270, 1e-3);
    EXPECT_THAT(play(120).velocity, Near(Vec3{-8, 0, 0}, 1e-3));
    EXPECT_THAT(rig.world.view(camera)->forward, Near(-unit_x, 1e-3));
    controls.set_key(MoveKey::forward, false);
    controls.set_key(MoveKey::right, true);
    EXPECT_THAT(play(120).velocity, Near(Vec3{0, 0, -8}, 1e-3));
    EXPECT_NEAR(rig.now().facing, 270, 1e-3);
}

}  // namespace
}  // namespace gambol
