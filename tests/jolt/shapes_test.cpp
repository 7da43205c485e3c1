// Each of Jolt's kinds of shape is stood on and cast at, where its own figures say.
#include "jolt/yard.hpp"

#include <Jolt/Physics/Collision/PhysicsMaterialSimple.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <gtest/gtest.h>

#include "gambol/level.hpp"
#include "support/real_levels.hpp"

namespace gambol {
namespace {

/// A slope that rises 0.25 m for each metre along X.
JPH::Ref<JPH::HeightFieldShape> slope() {
    constexpr JPH::uint side = 16;
    std::vector<float> heights;
    for (JPH::uint sample = 0; sample < side * side; ++sample)
        heights.push_back(0.25F * static_cast<float>(sample % side));
    const JPH::HeightFieldShapeSettings settings(heights.data(), {-8, 0, -8}, JPH::Vec3::sReplicate(1), side);
    return static_cast<JPH::HeightFieldShape*>(settings.Create().Get().GetPtr());
}

/// Two steps: 1 m high up to z = 1, and 1.25 m beyond.
JPH::Ref<JPH::Shape> steps() {
    JPH::StaticCompoundShapeSettings settings;
    settings.AddShape({0, 0.5F, 0}, JPH::Quat::sIdentity(), box_shape({2, 1, 2}));
    settings.AddShape({0, 0.625F, 6}, JPH::Quat::sRotation(JPH::Vec3::sAxisY(), JPH::JPH_PI / 2),
                      box_shape({10, 1.25, 2}));
    return settings.Create().Get();
}

JPH::Ref<JPH::Shape> stump() {
    JPH::Array<JPH::Vec3> points;
    for (const auto& [x, z] : {std::pair{-1.0F, -1.0F}, {1.0F, -1.0F}, {1.0F, 1.0F}, {-1.0F, 1.0F}}) {
        points.emplace_back(3 * x, 0.0F, 3 * z);
        points.emplace_back(x, 1.5F, z);
    }
    return JPH::ConvexHullShapeSettings(points, 0).Create().Get();
}

TEST(JoltShapes, EachKindIsStoodOnAndCastAt) {
    start_jolt();
    const JPH::Ref<JPH::Shape> cube = box_shape({2, 2, 2});
    const std::vector<std::pair<JPH::Ref<JPH::Shape>, double>> tops{
        {cube, 1},
        {new JPH::SphereShape(2), 2},
        {new JPH::CapsuleShape(1, 2), 3},
        {new JPH::CylinderShape(0.75F, 2), 0.75},
        {new JPH::PlaneShape({JPH::Vec3::sAxisY(), -0.5F}), 0.5},
        {new JPH::ScaledShape(cube, {-2, 3, 1}), 3},
        {new JPH::RotatedTranslatedShape({0, 1, 0}, JPH::Quat::sRotation(JPH::Vec3::sAxisY(), 1), cube), 2},
        {new JPH::OffsetCenterOfMassShape(cube, {5, 5, 5}), 1},
        {stump(), 1.5},
        {steps(), 1},
        {slope().GetPtr(), 2},
        {shape_of(*Mesh::cylinder(3, 5)), 2.5}};
    for (const auto& [shape, top] : tops) {
        SCOPED_TRACE(JPH::sSubShapeTypeNames[static_cast<int>(shape->GetSubType())]);
        Yard yard;
        const JPH::BodyID body = yard.physics.add(shape, {100, 10, -50});
        const std::optional<Hit> hit = *yard.world.cast({{100, 900, -50}, {100, -900, -50}});
        ASSERT_TRUE(hit);
        EXPECT_NEAR(hit->point.y, 10 + top, 0.01);
        EXPECT_FALSE(hit->back);

        yard.start({100, 15, -50});
        yard.run(90);
        EXPECT_TRUE(yard.report().grounded);
        EXPECT_NEAR(yard.report().position.y, 10 + top, 0.01);
        EXPECT_EQ(JoltWorld::id_of(yard.report().ground.body), body);
    }
}

TEST(JoltShapes, ACompoundsStepAndAHeightFieldsSlopeAreWalked) {
    Yard yard;
    yard.physics.add(steps(), {0, 0, 0});
    yard.physics.add(slope(), {40, 0, 0});
    yard.start({0, 1, 0});
    yard.run(30, {.move = {0, 1}});
    EXPECT_NEAR(yard.report().position.z, 3, 0.05);
    EXPECT_NEAR(yard.report().position.y, 1.25, 0.001);

    yard.world.teleport(yard.hero, {40, 2.05, 0});
    yard.run(10);
    EXPECT_EQ(yard.run(30, {.move = {1, 0}}, events::left_ground), 0);
    EXPECT_NEAR(yard.report().position.y, 2.75, 0.02);
}

TEST(JoltShapes, AShapeThatIsSwappedOrEditedIsSeen) {
    Yard yard;
    const JPH::Ref<JPH::HeightFieldShape> ground = slope();
    const JPH::BodyID body = yard.physics.add(ground, {0, 0, 0});
    yard.start({0, 2.1, 0});
    yard.run(30);

    const std::vector<float> pit(64, 1);
    JPH::TempAllocatorMalloc scratch;
    ground->SetHeights(4, 4, 8, 8, pit.data(), 8, scratch);
    yard.jolt.notify_shape_changed();
    yard.run(60);
    EXPECT_NEAR(yard.report().position.y, 1, 0.02);

    yard.physics.bodies().SetShape(body, box_shape({9, 1, 9}), false, JPH::EActivation::DontActivate);
    yard.run(60);
    EXPECT_NEAR(yard.report().position.y, 0.5, 0.001);
}

TEST(JoltShapes, MaterialsAndBodiesGiveLabelsAndLayers) {
    Yard yard;
    const JPH::Ref<JPH::PhysicsMaterial> ice = new JPH::PhysicsMaterialSimple;
    yard.physics.add(new JPH::BoxShape({9, 1, 9}, 0, ice), {0, -1, 0});
    const JPH::BodyID ghost = yard.add_box({9, 9, 1}, {0, 0, 2});
    JPH::BodyCreationSettings sensor(box_shape({9, 9, 1}), {0, 0, 4}, JPH::Quat::sIdentity(),
                                     JPH::EMotionType::Static, 0);
    sensor.mIsSensor = true;
    yard.physics.bodies().CreateAndAddBody(sensor, JPH::EActivation::DontActivate);
    const std::uint32_t face = yard.jolt.label_material(ice, {.surface = Surface::slippery});
    yard.jolt.describe = [&](const JPH::Body& body, HostBody& found) {
        found.label.tag = 7;
        if (body.GetID() == ghost) found.layers = 0;
    };
    yard.start({});
    yard.run(60, {.move = {0, 1}});
    EXPECT_NEAR(yard.report().position.z, 6, 0.01);
    EXPECT_EQ(yard.report().ground.label, (Label{.surface = Surface::slippery, .tag = 7}));
    EXPECT_EQ(yard.report().ground.face, face);
}

TEST(JoltShapes, ARealLevelFeelsAsItDoesInGambolsOwnWorld) {
    REQUIRE_REAL_LEVELS();
    const Level level = *load_level(real_levels() / "nav_test.obj");
    const Vec3 spawn = *find_spawn(level, *preset("modern"));
    Yard yard;
    yard.physics.add(shape_of(level.bodies[0].mesh), {0, 0, 0});
    yard.start(spawn, "modern");
    World own;
    *add_level(own, level);
    const Character twin = *own.add_character({.moveset = *preset("modern"), .position = spawn});
    for (int tick = 0; tick < 120; ++tick) {
        const Vec3 way = direction(3.0 * tick);
        const Input input{.move = {way.x, way.z}, .jump = tick % 50 < 10};
        yard.run(1, input);
        own.set_input(twin, input);
        own.step();
        // Jolt keeps a mesh's corners to 21 bits.
        ASSERT_LT(length(yard.report().position - own.motion(twin)->position), 0.002) << tick;
    }
}

}  // namespace
}  // namespace gambol
