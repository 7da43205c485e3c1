// Keyframed, orbiting and mounted platforms.
#include <gmock/gmock.h>

#include "gambol/gambol.hpp"
#include "world/allocations.hpp"

namespace gambol {
namespace {

using testing::HasSubstr;

constexpr double rate = 60;

Platform following(Track track) { return {.track = std::make_shared<const Track>(std::move(track))}; }

Pose pose_at(const BodySettings& settings, double seconds) {
    World world({.rate = rate});
    const Body body = *world.add_body(settings);
    while (static_cast<double>(world.tick()) < seconds * rate) world.step();
    return *world.pose(body);
}

void expect_at(Vec3 found, Vec3 wanted, double tolerance = 1e-9) {
    EXPECT_LE(length(found - wanted), tolerance) << found.x << ", " << found.y << ", " << found.z;
}

TEST(Tracks, InterpolateAsGltfDoes) {
    const auto x_at = [](const Keyframes<Vec3>& keys, double seconds) {
        return pose_at({.platform = following({.positions = keys, .duration = 4})}, seconds).position.x;
    };
    const Keyframes<Vec3> line{Interpolation::linear, {1, 3}, {unit_x * 2, unit_x * 6}};
    EXPECT_DOUBLE_EQ(x_at(line, 0), 2);
    EXPECT_DOUBLE_EQ(x_at(line, 1.5), 3);
    EXPECT_DOUBLE_EQ(x_at(line, 3.5), 6);
    EXPECT_DOUBLE_EQ(x_at(line, 6), 4);
    EXPECT_DOUBLE_EQ(x_at({Interpolation::step, line.times, line.values}, 2.5), 2);
    // A cubic curve holds x = t^3 exactly, given its rates 3 t^2.
    const Keyframes<Vec3> cube{
        Interpolation::cubic, {1, 3}, {{}, unit_x, unit_x * 3, unit_x * 27, unit_x * 27, {}}};
    EXPECT_NEAR(x_at(cube, 1.5), 3.375, 1e-12);
}

TEST(Tracks, TurnAtAConstantRateInTheBodysOwnSpace) {
    const Track track{.positions = {Interpolation::linear, {0, 3}, {{}, unit_z * 3}},
                      .rotations = {Interpolation::linear, {0, 3}, {{}, rotation_about(unit_y, 120)}},
                      .loops = false};
    const BodySettings body{.rotation = rotation_about(unit_y, 90), .platform = following(track)};
    expect_at(pose_at(body, 1).position, unit_x);
    EXPECT_NEAR(heading(rotate(pose_at(body, 1).rotation, unit_z)), 130, 1e-9);
    expect_at(pose_at(body, 10).position, unit_x * 3);
}

TEST(Orbits, GoRoundAndTakeAMoonAlong) {
    const BodySettings planet{.position = {1, 0, 10},
                              .platform = {.orbit = OrbitPath{.centre = unit_x, .period = 4}}};
    expect_at(pose_at(planet, 1).position, {11, 0, 0});
    EXPECT_EQ(pose_at(planet, 1).rotation, Quat{});
    const BodySettings moon{
        .position = {1, 0, 12},
        .platform = {.orbit = OrbitPath{planet.position, unit_y, 2, true},
                     .mount = std::make_shared<const Mount>(Mount{{planet.position}, planet.platform})}};
    expect_at(pose_at(moon, 1).position, {11, 0, -2});
    expect_at(rotate(pose_at(moon, 1).rotation, unit_z), -unit_z);
}

TEST(Orbits, FollowAShiftAndATeleport) {
    World world({.rate = rate});
    const Body body = *world.add_body({.position = unit_z, .platform = {.orbit = OrbitPath{.period = 4}}});
    ASSERT_TRUE(world.shift_origin({100, 0, 0}));
    for (int tick = 0; tick < rate; ++tick) world.step();
    expect_at(world.pose(body)->position, {-99, 0, 0});
    ASSERT_TRUE(world.teleport_body(body, {{0, 5, 0}}));
    for (int tick = 0; tick < rate; ++tick) world.step();
    expect_at(world.pose(body)->position, {1, 5, -1});
}

/// A character on a raft that goes along +X at 2 m/s for 4 s, and then starts again.
struct Raft {
    explicit Raft(int keys) {
        Track track;
        for (int key = 0; key <= keys; ++key) {
            track.positions.times.push_back(4.0 * key / keys);
            track.positions.values.push_back(unit_x * (8.0 * key / keys));
        }
        EXPECT_TRUE(world.add_body(
            {.mesh = *Mesh::box({2, 1, 2}), .position = unit_y * -0.5, .platform = following(track)}));
        rider = *world.add_character({.moveset = *preset("plain")});
    }
    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) world.step();
    }

    World world;
    Character rider;
};

TEST(Tracks, CarryRollBackAndPredictWithoutAllocating) {
    Raft brief(1), detailed(1000);
    Snapshot small, saved;
    brief.world.save(small);
    detailed.world.save(saved);
    EXPECT_EQ(saved.size(), small.size());

    detailed.run(60);
    detailed.world.save(saved);
    std::array<Motion, 60> path;
    ASSERT_TRUE(detailed.world.predict(detailed.rider, path));
    const std::size_t before = allocations_so_far();
    detailed.run(60);
    EXPECT_EQ(allocations_so_far(), before);
    expect_at(detailed.world.motion(detailed.rider)->position, {4, 0, 0}, 1e-3);
    EXPECT_EQ(detailed.world.motion(detailed.rider)->position, path.back().position);

    const std::uint64_t hash = detailed.world.hash();
    ASSERT_TRUE(detailed.world.restore(saved));
    detailed.run(60);
    EXPECT_EQ(detailed.world.hash(), hash);
}

TEST(Tracks, LeaveARiderBehindWhenTheyJump) {
    Raft raft(1);
    raft.run(250);
    const Motion motion = *raft.world.motion(raft.rider);
    EXPECT_FALSE(motion.grounded);
    EXPECT_NEAR(motion.position.x, 8, 0.5);
}

TEST(Tracks, AreRefusedByCause) {
    const auto refusal = [](const Platform& platform) {
        const Result<Body> body = World().add_body({.platform = platform});
        return body ? "" : body.error().message;
    };
    const auto line = Interpolation::linear;
    EXPECT_THAT(refusal(following({.positions = {line, {0, 1}, {{}}}})),
                HasSubstr("1 positions for 2 times"));
    EXPECT_THAT(refusal(following({.positions = {line, {1, 1}, {{}, {}}}})),
                HasSubstr("keyframe 2: its time is 1"));
    EXPECT_THAT(refusal(following({.rotations = {line, {0}, {{0, 0, 0, 2}}}})), HasSubstr("unit quaternion"));
    EXPECT_THAT(refusal({.orbit = OrbitPath{.axis = {}}}), HasSubstr("orbit's axis"));
    Platform chain{.spin = 1};
    for (std::size_t link = 0; link <= most_mounts; ++link)
        chain = {.mount = std::make_shared<const Mount>(Mount{{}, chain})};
    EXPECT_THAT(refusal(chain), HasSubstr("over 64"));
}

}  // namespace
}  // namespace gambol
