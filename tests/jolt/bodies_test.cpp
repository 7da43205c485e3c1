// A character among Jolt's moving and loose bodies.
#include "jolt/yard.hpp"

#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/StateRecorderImpl.h>
#include <gtest/gtest.h>

namespace gambol {
namespace {

JPH::BodyID add_kinematic(Yard& yard, Vec3 size, Vec3 position, Vec3 velocity, Vec3 spin = {}) {
    JPH::BodyCreationSettings body(box_shape(size), to_jolt(position), JPH::Quat::sIdentity(),
                                   JPH::EMotionType::Kinematic, 0);
    body.mLinearVelocity = to_jolt(velocity);
    body.mAngularVelocity = to_jolt(spin);
    return yard.physics.bodies().CreateAndAddBody(body, JPH::EActivation::Activate);
}

TEST(JoltBodies, ARiderGoesAndTurnsWithItsPlatform) {
    Yard yard;
    add_kinematic(yard, {6, 1, 6}, {0, -0.5, 0}, {30, 2, 0}, {0, JPH::JPH_PI / 4, 0});
    yard.start({0, 0, 2});
    yard.run(120);
    EXPECT_LT(length(yard.report().position - Vec3{62, 4, 0}), 0.01);
    EXPECT_NEAR(yard.report().facing, 90, 0.05);
}

TEST(JoltBodies, AMovingWallPushes) {
    Yard yard;
    yard.add_floor();
    add_kinematic(yard, {9, 4, 0.1}, {0, 2, -20}, {0, 0, 120});
    yard.start({});
    yard.run(20);
    EXPECT_NEAR(yard.report().position.z, 20 + 0.05 + 0.3, 0.01);
}

/// Friction takes 0.5 g, and the character gives 600 N.
TEST(JoltBodies, ACrateGoesAsFarAsItsMassAllows) {
    const auto distance = [](float mass) {
        Yard yard;
        yard.add_floor();
        const JPH::BodyID crate = yard.add_box({2, 1, 2}, {0, 0.5, 1.301}, mass);
        yard.start({});
        yard.run(1, {.move = {0, 0.02}});
        yard.run(60, {.move = {0, 1}});
        EXPECT_NEAR(yard.place_of(crate).z - yard.report().position.z, 1.3, 0.11);
        return yard.place_of(crate).z - 1.301;
    };
    EXPECT_NEAR(distance(2), 6, 0.3);
    EXPECT_NEAR(distance(80), (600.0 / 80 - 0.5 * 9.81) / 2, 0.2);
    EXPECT_LT(distance(200), 0.02);
}

TEST(JoltBodies, AHeavyBallShovesTheCharacterAndALightOneDoesNot) {
    const auto shove = [](float mass) {
        Yard yard;
        yard.add_floor();
        const JPH::BodyID ball = yard.physics.add(new JPH::SphereShape(0.8F), {0, 0.8F, -2}, mass);
        yard.physics.bodies().SetLinearAndAngularVelocity(ball, {0, 0, 4}, {5, 0, 0});
        yard.start({});
        yard.run(40);
        return length(yard.report().position);
    };
    EXPECT_GT(shove(3000), 1);
    EXPECT_LT(shove(2), 0.15);
}

TEST(JoltBodies, OnlyWhatIsTooHeavyToLiftCrushes) {
    for (const float mass : {5.0F, 40.0F, 3000.0F}) {
        Yard yard;
        yard.add_floor();
        const JPH::BodyID slab = yard.add_box({3, 0.4, 3}, {0, 3, 0}, mass);
        yard.start({});
        int crushes = 0;
        for (int tick = 0; tick < 60; ++tick) {
            crushes += yard.run(1, {}, events::crushed);
            EXPECT_LT(yard.physics.bodies().GetLinearVelocity(slab).GetY(), 1.1) << "it was flung";
            for (const Event& event : yard.world.events()) EXPECT_NE(event.name, events::stuck);
        }
        EXPECT_EQ(crushes > 0, mass > 61) << mass;
        EXPECT_EQ(yard.place_of(slab).y > 1.7, mass < 61) << mass;
        EXPECT_NEAR(yard.report().position.y, 0, 0.001);
        if (mass > 61) continue;
        EXPECT_EQ(yard.run(60, {.move = {1, 0}}, events::stuck), 0) << mass;
        EXPECT_GT(yard.report().position.x, 2) << mass;
    }
}

TEST(JoltBodies, ItsWeightTipsASeesaw) {
    Yard yard;
    yard.add_floor();
    yard.add_box({4, 0.5, 0.4}, {0, 0.25, 0});
    yard.add_box({1, 0.1, 6}, {0, 0.55, 0}, 60);
    yard.start({0, 0.6, 2.5});
    yard.run(120);
    EXPECT_TRUE(yard.report().grounded);
    EXPECT_NEAR(yard.report().position.y, 0.1 + 0.5 * 0.5 / 2.8, 0.04);
}

TEST(JoltBodies, ABodyThatIsAddedOrRemovedIsSeen) {
    Yard yard;
    yard.add_floor();
    yard.start({0, 5, 0});
    yard.run(5);
    const JPH::BodyID shelf = yard.add_box({2, 1, 2}, {0, 2, 0});
    yard.run(60);
    EXPECT_NEAR(yard.report().position.y, 2.5, 0.001);
    yard.physics.bodies().RemoveBody(shelf);
    yard.physics.bodies().DestroyBody(shelf);
    yard.add_box({2, 1, 2}, {3, 2, 0});  // It takes the shelf's index.
    yard.run(60);
    EXPECT_LT(length(yard.report().position), 0.001);
}

TEST(JoltBodies, BothWorldsRollBackTogether) {
    Yard yard;
    yard.add_floor();
    for (int crate = 0; crate < 12; ++crate)
        yard.add_box({1, 1, 1}, {0.2 * (crate % 3), 0.5, 2.0 * crate + 2}, 10);
    yard.start({}, "modern");
    const auto play = [&] {
        const int pushes = yard.run(150, {.move = {0, 1}}, events::pushed);
        return std::pair(pushes, yard.world.hash());
    };
    yard.run(40, {.move = {0, 1}});
    JPH::StateRecorderImpl bodies;
    Snapshot snapshot;
    yard.physics.system.SaveState(bodies);
    yard.world.save(snapshot);
    const auto first = play();
    EXPECT_GT(first.first, 10);

    ASSERT_TRUE(yard.world.restore(snapshot));
    ASSERT_TRUE(yard.physics.system.RestoreState(bodies));
    EXPECT_EQ(play(), first);
}

}  // namespace
}  // namespace gambol
