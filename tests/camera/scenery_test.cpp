// The camera against the level. Film holds it clear, and the character in sight, on every tick.
#include "camera/film.hpp"

namespace gambol::hazards {
namespace {

/// Five metres behind, with a 60 degree view, and only the player turning it.
Moveset hazard_camera() {
    return tuned(
        "plain",
        {{"camera.distance", "3.125"}, {"camera.field_of_view", "60"}, {"camera.auto_yaw_rate", "0"}});
}

Faces wall_behind(double distance, double height = 12) {
    return wide_floor() + walls({{-60, -distance}, {60, -distance}}, 0, height);
}

/// A row along X, this far behind a character at the origin.
Faces posts(double behind, double thickness, double spacing) {
    Faces faces = wide_floor();
    for (int post = 1; post * spacing < 80; ++post)
        faces =
            faces + block({post * spacing, 0, -behind - thickness}, {post * spacing + thickness, 8, -behind});
    return faces;
}

double near_plane_low_z(const Frame& frame) {
    const View& view = frame.view;
    const double half = view.near_plane * tangent(view.field_of_view / 2);
    return view.position.z + view.forward.z * view.near_plane - std::abs(view.up.z) * half -
           std::abs(view.right().z) * half * 16 / 9;
}

TEST(Scenery, OrbitingBesideAWall) {
    for (const Moveset& moveset : {hazard_camera(), tuned("modern")}) {
        for (const double way : {-1, 1}) {
            // The usual camera is higher than this wall, and must still not get behind it.
            Film film(wall_behind(0.5, 4), {.moveset = moveset, .facing = 180});
            film.roll(8, {.look = {way, 0}});
            EXPECT_LT(film.range(&Frame::distance).first, 0.3);
            EXPECT_GT(film.range(near_plane_low_z).first, -0.5);
            EXPECT_LE(film.steps(&Frame::distance).second, 0.25);
        }
    }
}

TEST(Scenery, PostsDoNotMoveIt) {
    for (const double stick : {0.35, 0.6, 1.0}) {
        Film film(posts(2.3, 0.2, 2), {.moveset = hazard_camera(), .position = {-12, 0, 0}});
        film.roll(2, {.move = {stick, 0}});
        const std::size_t steady = film.frames.size();
        film.roll(10, {.move = {stick, 0}});
        EXPECT_GT(film.longest_hidden, 0);
        EXPECT_LE(film.spread(&Frame::distance, steady), 0.1);
    }
}

TEST(Scenery, PostsDoNotMoveItWhileAWallHoldsItIn) {
    Film film(posts(2, 0.2, 2) + walls({{-60, -5}, {90, -5}}, 0, 12),
              {.moveset = tuned("plain", {{"camera.auto_yaw_rate", "0"}}), .position = {-12, 0, 0}});
    film.roll(2, {.move = {1, 0}});
    const std::size_t steady = film.frames.size();
    film.roll(8, {.move = {1, 0}});
    EXPECT_GT(film.longest_hidden, 0);
    EXPECT_LE(film.spread(&Frame::distance, steady), 0.1);
    EXPECT_NEAR(film.now().view.position.z, -4.75, 0.01);
}

TEST(Scenery, TheRadiusGrowsToHoldTheNearPlane) {
    Film film(wall_behind(1), {.moveset = tuned("modern", {{"camera.near_plane", "0.3"}}), .facing = 180});
    film.roll(4, {.look = {1, 0}});
    EXPECT_GT(film.range(near_plane_low_z).first, -1);
}

TEST(Scenery, ItIsClearWhereThePivotIsNot) {
    // A slot narrower than the camera, for a body narrower still.
    const Faces slot = wide_floor() + block({-5, 0, 2}, {-0.2, 3, 12}) + block({0.2, 0, 2}, {5, 3, 12});
    Film film(slot, {.moveset = tuned("plain", {{"motor.radius", "0.15"}})});
    film.checks_sight = false;
    film.roll(1.2, ahead);
    film.roll(2, {.look = {1, 0.3}});
    film.checks_sight = true;
    film.roll(0.2, {.recentre = true});
    film.checks_sight = false;
    film.roll(3, ahead);
    EXPECT_GT(film.now().report.position.z, 20);
    film.roll(3);
    EXPECT_NEAR(film.now().distance(), arm, 0.01);
}

TEST(Scenery, ItStaysOutOfAOneWayShelfThatTheBodyPassesThrough) {
    const Faces shelf = block({-20, 1.9, -20}, {20, 2, 20});
    const Oracle oracle(wide_floor() + shelf);
    World world;
    *world.add_body({.mesh = mesh_of(wide_floor())});
    *world.add_body({.mesh = mesh_of(shelf), .label = {.one_way = true}});
    Film film(oracle, std::move(world), {.moveset = tuned("modern")});
    film.roll(3, {.jump = true});
    EXPECT_NEAR(film.now().report.position.y, 2, 1e-3);
    EXPECT_NEAR(film.now().distance(), arm, 0.05);
}

TEST(Scenery, AMovingBodyNeverHoldsIt) {
    for (const double period : {0.5, 2.0, 20.0}) {
        for (const Vec3 travel : {Vec3{24, 0, 0}, Vec3{0, -24, 0}}) {
            Film film(wide_floor());
            const Vec3 half{3, 3, 3};
            const Body box = *film.world.add_body({.mesh = *Mesh::box(half * 2),
                                                   .position = film.now().view.position - travel / 2,
                                                   .platform = {travel, period}});
            for (int tick = 0; tick < 1200; ++tick) {
                film.tick();
                const Vec3 own = to_local(*film.world.pose(box), film.now().view.position);
                const Vec3 outside{std::max(std::abs(own.x) - 3, 0.0), std::max(std::abs(own.y) - 3, 0.0),
                                   std::max(std::abs(own.z) - 3, 0.0)};
                ASSERT_GT(length(outside), 0.249) << "period " << period << ", tick " << tick;
            }
        }
    }
}

TEST(Scenery, ItStaysOutsideWhatCrushesTheCharacter) {
    Film film(wide_floor());
    const Body press = *film.world.add_body(
        {.mesh = *Mesh::box({4, 4, 4}), .position = {0, 5, 0}, .platform = {{0, -3, 0}, 8}});
    bool crushed = false;
    for (int tick = 0; tick < 480; ++tick) {
        film.tick();
        crushed |= film.now().report.crushed;
        const Vec3 own = to_local(*film.world.pose(press), film.now().view.position);
        ASSERT_GT(std::max({std::abs(own.x), std::abs(own.y), std::abs(own.z)}), 2.1) << "tick " << tick;
    }
    EXPECT_TRUE(crushed);
}

TEST(Scenery, ItMovesInFrontOfAWallThatComesBetween) {
    Film film(wide_floor() + block({3, 0, -3.3}, {40, 9, -3}),
              {.moveset = tuned("plain", {{"camera.auto_yaw_rate", "0"}})});
    film.roll(3, {.move = {1, 0}});
    EXPECT_NEAR(film.now().view.position.z, -2.75, 0.01);
    EXPECT_LT(film.longest_hidden, 0.05);
}

TEST(Scenery, ItDoesNotWaitForEverBehindAPost) {
    Film film(posts(3, 0.4, 2), {.moveset = tuned("plain", {{"camera.auto_yaw_rate", "0"}})});
    film.roll(22.0 / 60, {.move = {1, 0}});
    film.roll(2);
    EXPECT_GT(film.now().view.position.z, -3);
}

TEST(Scenery, SeeThroughFacesHideNothingAndAreNeverEntered) {
    const Faces pane = walls({{-60, -3}, {60, -3}}, 0, 12);
    const Oracle oracle(wide_floor() + pane);
    World world;
    *world.add_body({.mesh = mesh_of(wide_floor())});
    *world.add_body({.mesh = mesh_of(pane), .label = {.see_through = true}});
    Film film(oracle, std::move(world), {.moveset = tuned("modern")});
    film.checks_sight = false;
    film.roll(1);
    EXPECT_NEAR(film.now().distance(), arm, 1e-9);
    film.roll(10, {.look = {0.6, 0}});
    EXPECT_GT(film.range(&Frame::distance).first, arm - 0.26);
}

TEST(Scenery, PullsInOnTheSameTickAndEasesOutWithoutOvershoot) {
    Film film(wide_floor());
    const Body door = *film.world.add_body({.mesh = *Mesh::box({30, 30, 1}), .position = {0, 0, -3.5}});
    film.tick();
    EXPECT_NEAR(film.now().distance(), 2.75 / cosine(20), 0.01);
    film.roll(0.1);

    ASSERT_ACCEPTED(film.world.remove_body(door));
    const std::size_t opened = film.frames.size() - 1;
    film.roll(0.1);
    EXPECT_LT(film.spread(&Frame::distance, opened), 1e-9) << "it waits first";
    film.roll(1);
    const double gap = arm - film.now().distance();
    film.roll(0.2);
    EXPECT_NEAR(arm - film.now().distance(), gap / 2, 1e-6);
    film.roll(5);
    EXPECT_GE(film.steps(&Frame::distance, opened).first, 0);
    EXPECT_NEAR(film.range(&Frame::distance, opened).second, arm, 1e-9);
}

TEST(Scenery, AWallBehindShortensTheArmAndDoesNotSwingIt) {
    for (const double slant : {0.0, 20.0, 45.0, -60.0}) {
        const Faces wall =
            placed(walls({{-60, 0}, {60, 0}}, 0, 12), {{0, 0, -14}, rotation_about(unit_y, slant)});
        Film film(wide_floor() + wall);
        film.roll(1.1, {.move = {0, -1}});
        film.roll(3);
        EXPECT_LT(film.now().distance(), 3);
        EXPECT_LT(film.spread([](const Frame& frame) { return angle_difference(0, frame.yaw()); }), 1);
        EXPECT_LT(film.spread(&Frame::pitch), 1e-9);
    }
}

TEST(Scenery, AWalkableSlopeRaisesItAndDoesNotSwingIt) {
    for (const double slope : {25.0, 35.0, 44.0}) {
        SCOPED_TRACE(slope);
        const Faces hill = profile({{-90, 0}, {0, 0}, {90, -90 * tangent(slope)}}, 80);
        Film runner(hill, {.moveset = tuned("modern"), .position = {0, 0, -10}});
        runner.roll(5, ahead);
        runner.roll(3);
        Film stander(hill, {.moveset = tuned("modern"), .position = {0, -40 * tangent(slope), 40}});
        stander.roll(1);
        for (const Film* film : {&runner, &stander}) {
            EXPECT_GT(film->now().pitch(), slope - 6);
            EXPECT_LT(film->now().pitch(), slope + 5);
            EXPECT_GT(film->range(&Frame::distance).first, 0.9 * arm);
            EXPECT_LT(film->spread([](const Frame& frame) { return angle_difference(0, frame.yaw()); }),
                      1e-9);
        }
    }
}

TEST(Scenery, ItDucksIntoALowTunnel) {
    Film film(wide_floor() + block({-10, 1.1, 3}, {10, 9, 40}));
    film.roll(5, {.move = {0, 1}, .crouch = true});
    EXPECT_GT(film.now().report.position.z, 15);
    EXPECT_GT(film.now().distance(), 2 * tall);
    EXPECT_EQ(film.now().view.fade, 0);
}

TEST(Scenery, ItFadesTheCharacterWhenNearerThanItsHeight) {
    double last = 0;
    for (const double gap : {3.0, 1.9, 1.6, 1.3, 1.0, 0.5}) {
        const Frame frame = Film(wall_behind(gap)).now();
        EXPECT_EQ(frame.view.fade > 0, frame.distance() < tall) << gap;
        EXPECT_GE(frame.view.fade, last);
        last = frame.view.fade;
    }
    EXPECT_EQ(last, 1);
}

TEST(Scenery, ItKeepsToTheCharactersLayersAndCanIgnoreTheLevel) {
    const BodySettings wall{.mesh = *Mesh::box({30, 30, 1}), .position = {0, 0, -3.5}, .layers = 4};
    Film other_layers(wide_floor(), {.moveset = tuned("modern"), .collides_with = level_layer});
    Film no_collision(wide_floor(), {.moveset = tuned("modern", {{"camera.collides", "false"}})});
    for (Film* film : {&other_layers, &no_collision}) {
        *film->world.add_body(wall);
        film->roll(1);
        EXPECT_NEAR(film->now().distance(), arm, 1e-9);
    }
}

}  // namespace
}  // namespace gambol::hazards
