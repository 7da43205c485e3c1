// The other rigs, the volumes that choose them, and the host's own shots.
#include "camera/film.hpp"

namespace gambol::hazards {
namespace {

/// Across the way ahead, between two values of z.
CameraVolumeSettings zone(double from, double to, std::vector<CameraVolumeSettings::Change> changes,
                          double blend = 1) {
    return {.size = {200, 50, to - from},
            .position = {0, 0, (from + to) / 2},
            .blend = blend,
            .changes = std::move(changes)};
}

double travel(const Frame& frame) { return length(frame.view.position - (&frame)[-1].view.position); }

void run_to(Film& film, double z) {
    while (film.now().report.position.z < z) film.tick(ahead);
}

TEST(Rigs, SideOnKeepsItsHeadingWhateverThePlayerDoes) {
    Film film(wide_floor(), {.moveset = tuned("modern", {{"camera.rig", "side_on"}})});
    film.roll(2, {.move = {1, 0}, .look = {1, 1}, .recentre = true});
    film.roll(2, {.move = {-1, 0}, .jump = true});
    for (const Frame& frame : film.frames)
        ASSERT_THAT(frame.view.forward, is_near({0, -sine(8), -cosine(8)}));
    EXPECT_THAT(film.now().view.right(), is_near(unit_x));
    EXPECT_EQ(film.now().view.rig, Rig::side_on);
    EXPECT_LE(film.range(&Frame::framing).second, 0.9);
}

TEST(Rigs, FixedStandsStillAndWatches) {
    Film film(wide_floor(), {.moveset = tuned("modern", {{"camera.rig", "fixed"}})});
    film.roll(2, {.move = {1, 0}});
    film.roll(4, {.move = {-1, -0.2}, .jump = true});
    EXPECT_LT(film.range(travel, 1).second, 1e-9);
    EXPECT_THAT(film.now().view.position, is_near(Film(wide_floor()).now().view.position));
    EXPECT_LE(film.range(&Frame::framing).second, 0.9);
}

TEST(Rigs, FixedDoesNotWhipRoundWhenRunUnder) {
    Film film(wide_floor());
    CameraVolumeSettings overhead = zone(-50, 50, {{"rig", "fixed"}}, 0);
    overhead.eye = Vec3{0, 8, 15};
    *film.world.add_camera_volume(overhead);
    run_to(film, 35);
    EXPECT_THAT(film.now().view.position, is_near({0, 8, 15}));
    EXPECT_LE(film.range(&Frame::framing).second, 0.9);
}

TEST(Rigs, FirstPersonSitsInTheHeadAndHidesIt) {
    Film film(wide_floor() + block({-5, 0, 10}, {5, 5, 11}),
              {.moveset = tuned("modern", {{"camera.rig", "first_person"}})});
    EXPECT_THAT(film.now().view.position, is_near({0, 0.9 * tall, 0}));
    EXPECT_THAT(film.now().view.forward, is_near(unit_z));
    film.roll(2, {.move = {0.2, 1}, .jump = true});
    film.roll(1, {.look = {0, 1}, .crouch = true});
    EXPECT_NEAR(film.now().pitch(), -85, 1e-9);
    EXPECT_NEAR(film.now().height(), 0.81, 1e-3);
    for (const Frame& frame : film.frames) {
        ASSERT_LT(length(horizontal(frame.view.position - frame.report.position)), 1e-9);
        ASSERT_EQ(frame.view.fade, 1);
    }
}

TEST(Volumes, BlendInAndOutOverTheirTime) {
    Film film(wide_floor(), {.moveset = tuned("plain")});
    *film.world.add_camera_volume(
        zone(6, 30, {{"rig", "side_on"}, {"heading", "90 deg"}, {"distance", "4"}}));
    run_to(film, 6.05);
    film.roll(0.5, ahead);
    EXPECT_NEAR(film.now().yaw(), 45, 3);
    film.roll(0.5, ahead);
    EXPECT_NEAR(film.now().yaw(), 90, 0.1);
    EXPECT_NEAR(film.now().distance(), 4 * tall, 0.1);
    run_to(film, 70);
    EXPECT_EQ(film.now().view.rig, Rig::follow);
    EXPECT_NEAR(angle_difference(0, film.now().yaw()), 0, 1);
    EXPECT_NEAR(film.now().pitch(), 20, 1e-9);
    EXPECT_LT(film.range(travel, 1).second, 0.45);
    EXPECT_LE(film.range(&Frame::framing).second, 0.9);
    EXPECT_EQ(film.now().view.cuts, film.frames[0].view.cuts);
}

TEST(Volumes, EveryBlendIsSmoothEvenWhenInterrupted) {
    const std::array rigs{"follow", "side_on", "fixed", "first_person"};
    for (const char* first : rigs) {
        for (const char* second : rigs) {
            SCOPED_TRACE(fmt::format("{} then {}", first, second));
            Film film(wide_floor(), {.moveset = tuned("plain")});
            *film.world.add_camera_volume(zone(3, 6, {{"rig", first}, {"field_of_view", "80"}}));
            *film.world.add_camera_volume(zone(6, 20, {{"rig", second}, {"heading", "-100"}}, 0.4));
            run_to(film, 50);
            EXPECT_LT(film.range(travel, 1).second, 1.5);
            EXPECT_NEAR(film.now().view.field_of_view, 55, 1e-9);
        }
    }
}

TEST(Volumes, AHeldStickKeepsItsWayThroughABlendOrACut) {
    for (const double blend : {0.0, 1.0}) {
        Film film(wide_floor());
        *film.world.add_camera_volume(zone(6, 30, {{"rig", "side_on"}, {"heading", "90"}}, blend));
        Controls controls;
        controls.set_stick({0, 1});
        for (int tick = 0; tick < 360; ++tick)
            film.tick(controls.next(film.now().view, film.now().report.frame, 1.0 / 60));
        EXPECT_GT(film.now().report.position.z, 60);
        EXPECT_NEAR(film.now().report.position.x, 0, 1e-6);
    }
}

TEST(Volumes, NoBlendIsACut) {
    Film film(wide_floor(), {.moveset = tuned("plain")});
    CameraVolumeSettings room = zone(6, 12, {{"rig", "fixed"}}, 0);
    room.eye = Vec3{8, 5, 9};
    *film.world.add_camera_volume(room);
    run_to(film, 6.05);
    EXPECT_THAT(film.now().view.position, is_near({8, 5, 9}));
    EXPECT_EQ(film.now().view.cuts, film.frames[0].view.cuts + 1);
    run_to(film, 15);
    EXPECT_EQ(film.now().view.cuts, film.frames[0].view.cuts + 2);
    EXPECT_LE(film.range(&Frame::framing).second, 0.9);
}

TEST(Volumes, TheHighestPriorityCountsAndThenTheOldest) {
    Film film(wide_floor());
    std::vector<CameraVolume> volumes;
    for (const auto& [priority, distance] : {std::pair{0, "2"}, {5, "3"}, {5, "4"}, {-1, "5"}}) {
        CameraVolumeSettings settings = zone(-9, 9, {{"distance", distance}}, 0);
        settings.priority = priority;
        volumes.push_back(*film.world.add_camera_volume(settings));
    }
    for (const std::size_t index : {1, 2, 0, 3}) {
        film.tick();
        EXPECT_NEAR(film.now().distance(), static_cast<double>(index + 2) * tall, 1e-9);
        ASSERT_ACCEPTED(film.world.remove_camera_volume(volumes[index]));
    }
    film.tick();
    EXPECT_NEAR(film.now().distance(), arm, 1e-9);
    EXPECT_REFUSED(film.world.remove_camera_volume(volumes[0]), "not in this world");
}

TEST(Volumes, AnEdgeDoesNotFlicker) {
    Film film(wide_floor(), {.moveset = tuned("plain")});
    *film.world.add_camera_volume(zone(1, 9, {{"rig", "side_on"}}, 0));
    run_to(film, 1.05);
    for (int tick = 0; tick < 60; ++tick) film.tick({.move = {0, tick / 2 % 2 == 0 ? -1.0 : 1.0}});
    EXPECT_EQ(film.now().view.cuts, film.frames[0].view.cuts + 1);
}

TEST(Volumes, TurnWithTheirRotation) {
    Film film(wide_floor(), {.moveset = tuned("plain"), .position = {10, 0, 10}});
    *film.world.add_camera_volume({.size = {1, 9, 40},
                                   .rotation = rotation_about(unit_y, 45),
                                   .blend = 0,
                                   .changes = {{"rig", "side_on"}}});
    film.tick();
    EXPECT_NEAR(film.now().yaw(), 225, 1e-9);
    film.roll(0.5, {.move = {1, -1}});
    EXPECT_EQ(film.now().view.rig, Rig::follow);
}

TEST(Volumes, BadOnesAreRefusedByName) {
    World world;
    EXPECT_REFUSED(world.add_camera_volume(zone(0, 1, {{"distanse", "3"}})), "did you mean distance");
    EXPECT_REFUSED(world.add_camera_volume(zone(0, 1, {{"rig", "crane"}})), "side_on");
    EXPECT_REFUSED(world.add_camera_volume(zone(0, 1, {{"pitch", "100"}})), "camera.pitch");
    EXPECT_REFUSED(world.add_camera_volume(zone(0, 0, {})), "least side");
    EXPECT_REFUSED(world.add_camera_volume(zone(0, 1, {}, not_a_number)), "blend");
}

const Shot crane{{20, 15, 5}, normalized(Vec3{-2, -1, 0}), normalized(Vec3{-1, 2, 0}), 30};

TEST(Cutscenes, BlendToTheHostsShotAndBack) {
    Film film(wide_floor());
    film.checks_turning = false;
    ASSERT_ACCEPTED(film.world.direct(film.camera, crane, 2));
    EXPECT_THAT(film.world.view(film.camera)->position, is_near(film.now().view.position));
    film.roll(1, {.look = {1, 0}});
    EXPECT_NEAR(film.now().view.field_of_view, 42.5, 1e-6);
    film.roll(1);
    EXPECT_THAT(film.now().view.position, is_near(crane.position));
    EXPECT_THAT(film.now().view.forward, is_near(crane.forward));
    EXPECT_THAT(film.now().view.up, is_near(crane.up));

    ASSERT_ACCEPTED(film.world.direct(film.camera, {}, 1));
    film.roll(0.5);
    ASSERT_ACCEPTED(film.world.direct(film.camera, crane, 1));
    film.roll(0.2);
    ASSERT_ACCEPTED(film.world.direct(film.camera, {}, 1));
    film.roll(1);
    EXPECT_EQ(shot_of(film.now().view), shot_of(film.frames[0].view)) << "the stick did nothing meanwhile";
    EXPECT_LT(film.range(travel, 1).second, 1);
}

TEST(Cutscenes, AHeldShotIsShownAsGivenOnEveryFrame) {
    Film film(wide_floor());
    Random random(3);
    for (int frame = 0; frame < 200; ++frame) {
        const Shot shot{random.within({50, 50, 50}), random.within({1, 1, 1}), random.within({1, 1, 1}), 40};
        ASSERT_ACCEPTED(film.world.direct(film.camera, shot, 0));
        ASSERT_ACCEPTED(film.world.advance(1.0 / 144));
        const View view = *film.world.view(film.camera);
        ASSERT_EQ(view.position, shot.position);
        ASSERT_THAT(view.forward, is_near(normalized(shot.forward)));
        ASSERT_THAT(view.right(), is_near(normalized(shot.right())));
        ASSERT_EQ(view.cuts, film.frames[0].view.cuts + 1);
    }
    EXPECT_REFUSED(film.world.direct(film.camera, Shot{.forward = unit_y}), "up lies along its forward");
    EXPECT_REFUSED(film.world.direct(film.camera, Shot{.field_of_view = 0}), "field of view");
}

}  // namespace
}  // namespace gambol::hazards
