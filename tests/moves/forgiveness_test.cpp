#include "moves/rig.hpp"

namespace gambol {
namespace {

/// Whether a press on this tick of a fall from an edge still jumps.
bool jumps_late(const Moveset& moveset, int tick, double rate = 60) {
    MoveRig rig({.moveset = moveset}, {block({-5, -1, -5}, {5, 0, 5})}, rate);
    rig.run_until([](const Report& report) { return !report.grounded; }, forward);
    rig.run(tick - 1, forward);
    rig.run(10, forward_jumping);
    return rig.count(events::jumped) == 1;
}

TEST(Forgiveness, CoyoteTime) {
    EXPECT_TRUE(jumps_late(modern(), 6));
    EXPECT_FALSE(jumps_late(modern(), 7));
    EXPECT_TRUE(jumps_late(modern(), 12, 120));
    EXPECT_FALSE(jumps_late(modern(), 13, 120));
    EXPECT_FALSE(jumps_late(modern({{"forgiveness.coyote_time", 0}}), 1));
    EXPECT_FALSE(jumps_late(plain(), 1));
    EXPECT_TRUE(jumps_late(with(plain(), *find_module("forgiveness")), 6));
}

TEST(Forgiveness, JumpingUsesTheCoyoteTimeUp) {
    MoveRig rig(
        {.moveset = modern({{"jump.height", 0.2}, {"jump.hold_time", 0}, {"forgiveness.coyote_time", 1}})},
        {block({-5, -1, -5}, {5, 0, 0.1})});
    for (int press = 0; press < 20; ++press) {
        rig.run(1, forward_jumping);
        rig.run(1, forward);
    }
    EXPECT_EQ(rig.count(events::jumped), 1);
}

/// How many jumps come of a tap this many ticks before the first tick that allows one.
std::ptrdiff_t jumps_from_early_tap(const Moveset& moveset, int early) {
    const CharacterSettings dropped{.moveset = moveset, .position = {0, 3, 0}};
    const int fall = MoveRig(dropped).land();
    MoveRig rig(dropped);
    rig.run(fall - early);
    rig.run(1, jumping);
    const bool stays_down = rig.run(early).grounded;
    EXPECT_EQ(stays_down, rig.count(events::jumped) == 0);
    rig.run(120);
    return rig.count(events::jumped);
}

TEST(Forgiveness, JumpBuffer) {
    for (int early = 0; early <= 7; ++early) {
        EXPECT_EQ(jumps_from_early_tap(modern(), early), early < 5 ? 1 : 0) << early;
        EXPECT_EQ(jumps_from_early_tap(modern({{"forgiveness.jump_buffer", 0}}), early), early == 0 ? 1 : 0);
    }
}

/// A standing jump under a ceiling whose edge reaches this far over the body.
MoveRig jump_under_edge(const Moveset& moveset, double overlap) {
    MoveRig rig({.moveset = moveset}, {level_floor(), block({0.3 - overlap, 2, -9}, {9, 9, 9})});
    rig.run_until([](const Report& report) { return report.velocity.y <= 0; }, jumping);
    return rig;
}

TEST(Forgiveness, CornerCorrection) {
    const MoveRig corrected = jump_under_edge(modern(), 0.14);
    EXPECT_NEAR(corrected.peak, 2.4, 0.01);
    EXPECT_NEAR(corrected.now().position.x, -0.14, 0.01);
    EXPECT_THAT(horizontal(corrected.now().velocity), Near(Vec3{}, 0.001));

    EXPECT_LT(jump_under_edge(modern(), 0.25).peak, 2);
    EXPECT_LT(jump_under_edge(modern({{"forgiveness.corner_correction", 0}}), 0.14).peak, 2.3);
}

TEST(Forgiveness, ApexHang) {
    for (const double hang : {0.0, 0.5}) {
        for (const bool held : {false, true}) {
            MoveRig rig({.moveset = modern({{"forgiveness.apex_hang", hang}, {"jump.hold_time", 1.0 / 60}})});
            const double launch = rig.run(1, jumping).velocity.y;
            for (double rise = launch; !rig.run(1, {.jump = held}).grounded; rise = rig.now().velocity.y) {
                const bool hangs = held && std::abs(rise) < 0.38 * launch;
                ASSERT_NEAR(rise - rig.now().velocity.y, (hangs ? 1 - hang : 1) / 3, 1e-9);
            }
        }
    }
    EXPECT_EQ(*modern().get("forgiveness.apex_hang"), 0);
}

TEST(Forgiveness, AFallFromAnEdgeDoesNotHang) {
    MoveRig rig({.moveset = modern({{"forgiveness.apex_hang", 0.5}})}, {block({-5, -1, -5}, {5, 0, 5})});
    rig.land(jumping);
    rig.run_until([](const Report& report) { return !report.grounded; }, forward_jumping);
    EXPECT_NEAR(rig.run(6, forward_jumping).velocity.y, -2, 1e-9);
}

/// Reports a wall that a wall jump could use.
struct Feeler {
    static void feel(Actor& actor) {
        if (actor.nearby_wall()) actor.emit("wall");
    }
    static void declare(Declaration<Feeler>& module) { module.after<&feel>(); }
};

bool feels_wall(const Moveset& moveset, double gap) {
    MoveRig rig({.moveset = with(moveset, make_module<Feeler>("feeler", ""))},
                {block({0.3 + gap, -9, -9}, {9, 9, 9})});
    rig.run(1);
    return rig.count("wall") == 1;
}

TEST(Forgiveness, WallReach) {
    EXPECT_TRUE(feels_wall(modern(), 0.14));
    EXPECT_FALSE(feels_wall(modern(), 0.16));
    EXPECT_FALSE(feels_wall(modern({{"forgiveness.wall_reach", 0}}), 0.05));
    EXPECT_TRUE(feels_wall(modern({{"forgiveness.wall_reach", 0}}), 0));
}

/// The speed after a flight at 8 m/s into a wall, which is taken away once it has blocked some ticks.
double speed_after_wall(const Moveset& moveset, int blocked_ticks, const Input& input = {}) {
    MoveRig rig({.moveset = moveset, .velocity = {0, 0, 8}}, {});
    const Body wall = *rig.world.add_body(block({-9, -50, 1}, {9, 9, 2}));
    rig.run_until([&](const Report&) { return rig.count(events::hit_wall) > 0; });
    rig.run(blocked_ticks - 1, input);
    EXPECT_LT(rig.now().velocity.z, blocked_ticks > 1 ? 0.001 : 8);
    require(rig.world.remove_body(wall));
    return rig.run(3, input).velocity.z;
}

TEST(Forgiveness, WallSpeedRetention) {
    for (int blocked = 1; blocked <= 4; ++blocked) EXPECT_NEAR(speed_after_wall(modern(), blocked), 8, 0.001);
    EXPECT_NEAR(speed_after_wall(modern(), 5), 0, 0.001);
    EXPECT_NEAR(speed_after_wall(modern({{"forgiveness.wall_retention", 0}}), 2), 0, 0.001);
    EXPECT_LT(speed_after_wall(modern(), 2, {.move = {0, -1}}), 0);
}

TEST(Forgiveness, AJumpThatClipsALedgeOnTheWayUpKeepsItsSpeed) {
    const auto speed_on_top = [](const Moveset& moveset) {
        MoveRig rig({.moveset = moveset, .velocity = {0, 12, 8}}, {block({-9, -9, 0.5}, {9, 0.9, 50})});
        const double speed = rig.run(15).velocity.z;
        EXPECT_EQ(rig.count(events::hit_wall), 1);
        return speed;
    };
    EXPECT_NEAR(speed_on_top(modern()), 8, 0.001);
    EXPECT_LT(speed_on_top(modern({{"forgiveness.wall_retention", 0}})), 4);
}

TEST(Forgiveness, RetentionNeverAddsSpeedRoundACurvedWall) {
    for (double offset = 0.1; offset < 3.3; offset += 0.1) {
        MoveRig rig({.moveset = modern({{"vector_air.gravity", 0}}),
                     .position = {offset, -0.8, -5},
                     .velocity = {0, 0, 8}},
                    {{.mesh = *Mesh::sphere(3)}});
        for (int tick = 0; tick < 90; ++tick)
            ASSERT_LE(length(horizontal(rig.run(1).velocity)), 8.001) << offset;
    }
}

double speed_from_platform(const Moveset& moveset) {
    BodySettings platform = block({-5, -1, -5}, {5, 0, 5});
    platform.platform = {.travel = {10, 0, 0}, .period = 4};
    MoveRig rig({.moveset = moveset}, {platform});
    rig.run(20);
    return rig.run(10, jumping).velocity.x;
}

TEST(Forgiveness, PlatformInertia) {
    EXPECT_NEAR(speed_from_platform(modern()), 3.5, 0.001);
    EXPECT_NEAR(speed_from_platform(modern({{"forgiveness.platform_inertia", 0}})), 0, 0.001);
    EXPECT_NEAR(speed_from_platform(plain()), 5, 0.001);
    EXPECT_NEAR(speed_from_platform(plain({{"hop.platform_inertia", 0}})), 0, 0.001);
}

}  // namespace
}  // namespace gambol
