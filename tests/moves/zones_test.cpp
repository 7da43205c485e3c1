// Zones as a world holds them and as modules see them, and all the moves for any preset together.
#include "any_preset.hpp"
#include "support/dice.hpp"

namespace gambol {
namespace {

/// A user's module, which reports the water and the ladder at the body.
struct Gauge {
    static void read(Actor& actor) {
        const std::optional<Water> water = actor.water();
        actor.emit("surface", water ? water->surface : -1);
        if (const auto ladder = actor.touched_zone(ZoneKind::ladder))
            actor.emit("tag", ladder->settings->tag);
    }
    static void declare(Declaration<Gauge>& module) {
        module.reacts_to(water_feature | ladder_feature);
        module.before<&read>();
    }
};

MoveRig gauged(Vec3 position, Vec3 up = unit_y) {
    const Moveset moveset =
        with(plain({{"free_fall.gravity", 0}}), make_module<Gauge>("gauge", "Reads zones."));
    return MoveRig({.moveset = moveset, .position = position, .up = up}, {});
}

double reading(MoveRig& rig) {
    rig.run(1);
    return rig.events.back().value;
}

TEST(Zones, AModuleThatReactsToThemIsSkippedUntilTheWorldHasOne) {
    MoveRig rig = gauged({});
    rig.run(3);
    EXPECT_EQ(rig.count("surface"), 0);
    static_cast<void>(*rig.world.add_zone({.position = {50, 0, 0}}));
    EXPECT_EQ(reading(rig), -1);
    static_cast<void>(*rig.world.add_zone({.kind = ZoneKind::ladder, .position = {1.29, 1, 0}, .tag = 7}));
    EXPECT_EQ(reading(rig), 7);
}

TEST(Zones, TheSurfaceIsFoundAlongAnyUpAndThroughStackedZones) {
    for (const auto& [up, surface] : {std::pair{unit_y, 9.0}, {unit_x, 2.0}, {-unit_z, 6.0}}) {
        MoveRig rig = gauged({1, 1, 1}, up);
        for (const double y : {0, 4, 8})
            static_cast<void>(*rig.world.add_zone({.position = {0, y, 0}, .size = {6, 4, 10}}));
        EXPECT_NEAR(reading(rig), surface, 1e-9);
    }
}

TEST(Zones, AreMovedShiftedAndRemoved) {
    MoveRig rig = gauged({});
    const Zone zone = *rig.world.add_zone({.shape = ZoneShape::sphere, .position = {3, 0, 0}, .radius = 5});
    EXPECT_NEAR(reading(rig), 4, 1e-9);
    require(rig.world.move_zone(zone, {{0, 2, 0}}));
    require(rig.world.shift_origin({1000, 20, 0}));
    EXPECT_NEAR(reading(rig), 7, 1e-9);
    EXPECT_EQ(rig.world.pose(zone)->position, (Vec3{-1000, -18, 0}));
    require(rig.world.remove_zone(zone));
    EXPECT_EQ(reading(rig), -1);
    EXPECT_FALSE(rig.world.remove_zone(zone));
    EXPECT_FALSE(rig.world.move_zone({}, {}));
}

TEST(Zones, RollBackAndGoWithTheirCarrier) {
    MoveRig rig = gauged({});
    const Body tide = *rig.world.add_body({});
    const Zone zone = *rig.world.add_zone({.carrier = tide});
    Snapshot low;
    rig.world.save(low);
    require(rig.world.move_body(tide, {{0, 0.5, 0}}));
    EXPECT_NEAR(reading(rig), 1.5, 1e-9);
    require(rig.world.restore(low));
    EXPECT_NEAR(reading(rig), 1, 1e-9);
    require(rig.world.remove_body(tide));
    EXPECT_FALSE(rig.world.pose(zone));
}

TEST(Zones, BadSettingsAreRefusedByName) {
    World world;
    EXPECT_REFUSED(world.add_zone({.size = {1, 0, 1}}), "least side");
    EXPECT_REFUSED(world.add_zone({.shape = ZoneShape::sphere, .radius = -1}), "radius");
    EXPECT_REFUSED(world.add_zone({.kind = ZoneKind::ladder, .shape = ZoneShape::sphere}), "expected a box");
    EXPECT_REFUSED(world.add_zone({.carrier = {3, 1}}), "carrier");
    EXPECT_REFUSED(world.add_zone({.current = {NAN, 0, 0}}), "current");
    EXPECT_REFUSED(world.add_zone({.target_up = Vec3{}}), "target_up");
    EXPECT_REFUSED(world.add_zone({.flight_time = 0}), "flight_time");
    EXPECT_REFUSED(world.add_body({.bounce = -1}), "bounce");
}

class AllTogether : public AnyPreset {
protected:
    static Moveset everything() {
        return moves({"double_jump", "dash", "glide", "ice", "conveyor", "bounce_pad", "ladder", "swim",
                      "launch_pad"});
    }

    /// A pool, a ladder, a launch pad, a belt and a bounce pad, within a few metres of the origin.
    static MoveRig fairground() {
        BodySettings belt = block({-6, 0, -2}, {-3, 0.1, 2});
        belt.conveyor = {2, 0, 0};
        BodySettings trampoline = block({3, 0, -2}, {5, 0.1, 0});
        trampoline.bounce = 9;
        MoveRig rig = rig_of({.moveset = everything()},
                             {level_floor(), belt, trampoline, block({-3, 0, -6}, {3, 3, -3})});
        ZoneSettings pad = zone_of(ZoneKind::launch_pad, {3, 0, 1}, {5, 1, 3});
        pad.target = {0, 3, -4};
        for (const ZoneSettings& zone : {pad, zone_of(ZoneKind::water, {-6, -1, 3}, {6, 3, 9}),
                                         zone_of(ZoneKind::ladder, {-3, 0, -3}, {3, 3, -2.7})})
            static_cast<void>(*rig.world.add_zone(zone));
        return rig;
    }

    static void play(MoveRig& rig, std::uint32_t seed) {
        Dice dice(seed);
        require(rig.world.teleport(rig.hero, {dice.between(-5, 5), 0.2, dice.between(-2.5, 4)}));
        for (int turn = 0; turn < 8; ++turn) {
            const Input input{.move = stick_at(dice.between(0, 360)),
                              .buttons = static_cast<std::uint16_t>(dice.below(64) & dice.below(64))};
            rig.run(ticks(dice.between(0.05, 0.4)), input);
        }
    }
};
INSTANTIATE_TEST_SUITE_P(Presets, AllTogether, every_setup(), testing::PrintToStringParamName());

TEST_P(AllTogether, ASnapshotTakenInAnyStateReplaysToTheBit) {
    MoveRig rig = fairground();
    MoveRig twin = fairground();
    Snapshot snapshot;
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        play(rig, seed);
        rig.world.save(snapshot);
        require(twin.world.restore(snapshot));
        for (MoveRig* each : {&rig, &twin}) each->run(ticks(0.5), forward_jumping);
        ASSERT_EQ(rig.world.hash(), twin.world.hash()) << seed;
    }
    EXPECT_THAT(rig.states, testing::IsSupersetOf(
                                {"air_jump", "dash", "glide", "pad_bounce", "ladder", "swim", "launch"}));
}

TEST_P(AllTogether, TheHostCanTakeABodyOutOfAnyStateOrForceOneAnywhere) {
    MoveRig rig = fairground();
    const auto expect_free = [&](std::string_view after) {
        rig.land();
        EXPECT_EQ(rig.run(ticks(3)).state, "idle") << after;
    };
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        play(rig, seed);
        const std::string_view state = rig.now().state;
        require(rig.world.teleport(rig.hero, {50, 1, 50}));
        expect_free(state);
    }
    for (const auto* state : {"air_jump", "dash", "glide", "pad_bounce", "ladder", "ladder_jump", "swim",
                              "water_jump", "launch", "launch_approach"}) {
        require(rig.world.force_state(rig.hero, state));
        expect_free(state);
    }
}

}  // namespace
}  // namespace gambol
