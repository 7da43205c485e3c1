// Play under any up, and what is drawn of fields and zones.
#include "bench.hpp"
#include "model/scene.hpp"

namespace gambol::playground {
namespace {

Ticks teleports(const Session& session) {
    return static_cast<Ticks>(std::ranges::count_if(
        session.recording().changes, [](const auto& change) { return change.teleport.has_value(); }));
}

TEST_F(Bench, UnderAPlanetHeightIsOffTheGroundAndThePausedViewStaysLevel) {
    start("galaxy", files.write("globe.toml", globe(20)));
    transport().session().teleport({{{0, -20, 0}}});
    run(30);
    const Ticks first = session().tick();
    jump();
    float peak = 0;
    for (Ticks tick = first; tick <= session().end(); ++tick)
        peak = std::max(peak, session().sample(tick).height);
    EXPECT_NEAR(peak, 3.27, 0.05);
    EXPECT_EQ(teleports(session()), 1U);

    transport().pause();
    run(1);
    Scene scene;
    const Picture own = scene.compose(transport(), {}, 0, 1);
    EXPECT_EQ(own.sky, Sky::space);
    EXPECT_EQ(own.bodies[0].up, Vec3{});
    scene.orbit({0.01, 0});
    EXPECT_LT(angle_between(scene.compose(transport(), {}, 0, 1).view.up, own.view.up), 0.1);
}

TEST_F(Bench, AFallOffAWallThatIsTheFloorEndsOnThatWall) {
    start("modern",
          files.write("wall.toml",
                      "format = 1\nspawn = [0, 0, 0]\n[[body]]\nbox = [1, 8, 8]\nposition = [-0.5, 0, 0]\n"
                      "[[field]]\nshape = \"parallel\"\ndirection = [-1, 0, 0]\n"));
    EXPECT_NEAR(Scene().compose(transport(), {}, 0, 1).bodies[0].up.x, 1, 1e-6);
    bench->controls.set_stick({0, 1});
    for (int frame = 0; frame < 300 && position().x > -5; ++frame) run(1);
    ASSERT_LT(position().x, -5);
    bench->controls.set_stick({});
    run(120);
    EXPECT_EQ(teleports(session()), 1U);
    EXPECT_TRUE(session().report().grounded);
    EXPECT_NEAR(position().x, 0, 1e-3);
}

TEST(FieldLines, EveryShapeHasACageAtItsRangeAndArrowsAlongItsPull) {
    // For each, the furthest that its cage reaches along +X and +Y.
    const std::vector<std::pair<FieldShape, Vec2>> shapes{{FieldShape::parallel, {3, 3}},
                                                          {FieldShape::parallel_box, {1, 2}},
                                                          {FieldShape::parallel_cylinder, {6, 5}},
                                                          {FieldShape::point, {4, 4}},
                                                          {FieldShape::segment, {4, 9}},
                                                          {FieldShape::disk, {10, 4}},
                                                          {FieldShape::torus, {10, 4}},
                                                          {FieldShape::cube, {5, 6}},
                                                          {FieldShape::cone, {10, 9}},
                                                          {FieldShape::wire, {11, 4}}};
    for (const auto& [shape, reach] : shapes) {
        SCOPED_TRACE(static_cast<int>(shape));
        const FieldSettings field{.shape = shape,
                                  .scale = 2,
                                  .range = 3,
                                  .offset = 1,
                                  .radius = 6,
                                  .height = 5,
                                  .size = {2, 4, 6},
                                  .points = {{0, 0, 0}, {7, 0, 0}}};
        const FieldLines lines = lines_of(field);
        Vec2 most;
        for (const auto& ends : lines.cage)
            for (const Vec3 end : ends) most = {std::max(most.x, end.x), std::max(most.y, end.y)};
        EXPECT_NEAR(most.x, 2 * reach.x, 1e-6);
        EXPECT_NEAR(most.y, 2 * reach.y, 1e-6);

        World world;
        ASSERT_TRUE(world.add_field(field));
        EXPECT_GE(lines.arrows.size(), 4U);
        for (const auto& [middle, way] : lines.arrows) {
            EXPECT_TRUE(world.gravity_at(middle)->planet);
            EXPECT_LT(length(world.gravity_at(middle)->direction - way), 1e-6);
        }
    }
}

TEST(FieldLines, LeaveOutWhereAFieldDoesNotApply) {
    const FieldLines half =
        lines_of({.shape = FieldShape::disk, .range = 2, .radius = 3, .sector = 180, .both_sides = false});
    ASSERT_FALSE(half.cage.empty());
    for (const auto& [from, to] : half.cage) EXPECT_TRUE(to.y > -1e-6 && to.x > -1e-6);

    const FieldLines endless = lines_of({.inverse = true});
    EXPECT_TRUE(endless.cage.empty());
    ASSERT_FALSE(endless.arrows.empty());
    for (const auto& [middle, way] : endless.arrows) EXPECT_NEAR(dot(normalized(middle), way), 1, 1e-6);
}

TEST_F(Bench, AFieldIsDrawnWhereItsCarrierIsUnlessFieldsAreHidden) {
    start("modern",
          files.write(
              "a.toml",
              slab(0) +
                  "[[field]]\nshape = \"point\"\nrange = 2\nposition = [0, 9, 20]\ntravel = [10, 0, 0]\n"));
    run(60);
    Scene scene;
    const std::span<const Line> lines = scene.compose(transport(), {}, 0, 1).lines;
    ASSERT_GT(lines.size(), 100U);
    // What is drawn is up to a tick behind.
    for (const Line& line : lines) EXPECT_LT(length(line.to - Vec3{10, 9, 20}), 2.2);
    EXPECT_TRUE(scene.compose(transport(), {.fields = false}, 0, 1).lines.empty());
}

TEST_F(Bench, ALaunchPadsArcIsTheWayThatTheCharacterFlies) {
    start("modern", files.write("a.toml", slab(0) + "[[launch_pad]]\nsphere = 1\ntarget = [30, 0, 10]\n"));
    const Picture picture = Scene().compose(transport(), {}, 0, 1);
    EXPECT_FALSE(picture.props.empty());
    run(150);
    ASSERT_LT(length(position() - Vec3{30, 0, 10}), 0.1);
    Scene scene;
    const std::span<const Line> dashes = scene.compose(transport(), {}, 0, 1).lines;
    ASSERT_GT(dashes.size(), 10U);
    for (const Line& dash : dashes) {
        double miss = 100;
        for (Ticks tick = 0; tick <= session().end(); ++tick)
            miss = std::min(miss, length(session().sample(tick).position - dash.from));
        EXPECT_LT(miss, 0.3);  // A tick's travel is up to 0.5 m.
    }
}

}  // namespace
}  // namespace gambol::playground
