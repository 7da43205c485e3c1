// The player's hand on the camera, and the camera's own swing.
#include "camera/film.hpp"

namespace gambol::hazards {
namespace {

double turned(const Film& film) { return angle_difference(film.frames[0].yaw(), film.now().yaw()); }
double signed_yaw(const Frame& frame) { return angle_difference(0, frame.yaw()); }

/// The first tick of a look, in the open.
Frame after_look(Vec2 look, const Moveset& moveset = tuned("modern")) {
    Film film(wide_floor(), {.moveset = moveset});
    film.tick({.look = look});
    return film.now();
}

TEST(Looking, TheStickActsOnTheSameTick) {
    // Looking along +Z, right is -X, which is toward lower facings.
    EXPECT_NEAR(signed_yaw(after_look({1, 0})), -3, 1e-9);
    EXPECT_NEAR(after_look({0, 1}).pitch(), 18, 1e-9);
    EXPECT_NEAR(after_look({0, -1}).pitch(), 22, 1e-9);
    EXPECT_NEAR(signed_yaw(after_look({-1e300, 0})), 3, 1e-9);
}

TEST(Looking, TheSwingWaitsAfterThePlayer) {
    Film film(wide_floor());
    film.roll(0.5, {.move = {1, 0}, .look = {0.5, 0}});
    const std::size_t let_go = film.frames.size() - 1;
    film.roll(1.5 - 1.0 / 60, {.move = {1, 0}});
    EXPECT_EQ(film.spread(signed_yaw, let_go), 0);
    film.roll(0.5, {.move = {1, 0}});
    EXPECT_GT(film.spread(signed_yaw, let_go), 5);
}

TEST(Looking, ItNeverSwingsWhileTheCharacterStands) {
    Film film(wide_floor(), {.moveset = tuned("plain")});
    film.roll(0.5, {.move = {1, 0}});
    const std::size_t stopped = film.frames.size() - 1;
    film.roll(3);
    EXPECT_EQ(film.spread(signed_yaw, stopped), 0);

    World world;
    *world.add_body(
        {.mesh = *Mesh::box({4, 1, 4}), .position = {0, -0.5, 0}, .platform = {{40, 0, 0}, 8, 45}});
    const Oracle nothing({});
    Film rider(nothing, std::move(world), {.moveset = tuned("modern")});
    rider.roll(3);
    EXPECT_GT(rider.now().report.position.x, 25);
    EXPECT_EQ(rider.spread(signed_yaw), 0);
}

TEST(Looking, ARunAcrossTheViewSwingsItBehind) {
    for (const char* name : {"modern", "plain"}) {
        for (const double course : {30.0, 90.0, -90.0, 135.0}) {
            Film film(wide_floor(), {.moveset = tuned(name)});
            film.roll(6, {.move = {sine(course), cosine(course)}});
            EXPECT_NEAR(turned(film), course, 1);
            const auto [least, most] = film.steps(signed_yaw);
            EXPECT_LE(std::max(-least, most), 1 + 1e-9);
            EXPECT_GE(least * most, 0) << "it never swings back";
        }
    }
}

TEST(Looking, ARunAtTheCameraDoesNot) {
    for (const double course : {160.0, 170.0, 180.0, 200.0}) {
        Film film(wide_floor());
        film.roll(5, {.move = {sine(course), cosine(course)}});
        EXPECT_EQ(film.spread(signed_yaw), 0);
    }
}

TEST(Looking, RecentringGoesTheShortWay) {
    for (const double away : {30.0, -100.0, 179.0, -179.0}) {
        Film film(wide_floor());
        film.tick({.turn = {away, -30}});
        const std::size_t pressed = film.frames.size() - 1;
        film.tick({.recentre = true});
        film.roll(0.5 - 1.0 / 60);
        EXPECT_NEAR(signed_yaw(film.now()), 0, 1e-6);
        EXPECT_NEAR(film.now().pitch(), 20, 1e-6);
        EXPECT_NEAR(film.spread(signed_yaw, pressed), std::abs(away), 1e-6);

        film.roll(1.3, {.move = {1, 0}});
        EXPECT_NEAR(signed_yaw(film.now()), 0, 1e-6) << "it counts as the player's";
    }
}

TEST(Looking, EachAxisInverts) {
    const Frame x = after_look({0.8, 0.6}, tuned("modern", {{"camera.invert_x", "true"}}));
    const Frame y = after_look({0.8, 0.6}, tuned("modern", {{"camera.invert_y", "true"}}));
    EXPECT_NEAR(signed_yaw(x), 2.4, 1e-9);
    EXPECT_NEAR(x.pitch(), 18.8, 1e-9);
    EXPECT_NEAR(signed_yaw(y), -2.4, 1e-9);
    EXPECT_NEAR(y.pitch(), 21.2, 1e-9);
}

TEST(Looking, SmallPushesAreIgnoredAndHalfIsGentle) {
    EXPECT_EQ(after_look({0.149, 0}).view, after_look({}).view);
    EXPECT_EQ(after_look({0.1, -0.1}).view, after_look({}).view);
    EXPECT_LT(signed_yaw(after_look({0.2, 0})), 0);
    EXPECT_GT(signed_yaw(after_look({0.5, 0})), -0.35 * 3);
    EXPECT_GT(after_look({0, 0.5}).pitch(), 20 - 0.35 * 2);
}

TEST(Looking, PitchSlowsBeforeALimitAndReachesIt) {
    for (const auto& [push, limit] : {std::pair{1.0, -30.0}, {-1.0, 80.0}}) {
        Film film(wide_floor());
        double last_step = 2;
        for (int tick = 0; tick < 60; ++tick) {
            const double before = film.now().pitch();
            film.tick({.look = {0, push}});
            const double step = std::abs(film.now().pitch() - before);
            if (std::abs(film.now().pitch() - limit) >= 10 - 1e-9) {
                EXPECT_NEAR(step, 2, 1e-9);
            } else {
                EXPECT_LE(step, std::max(last_step - 0.05, 1e-9));
            }
            last_step = step;
        }
        EXPECT_NEAR(film.now().pitch(), limit, 1e-9);
    }
}

TEST(Looking, DistanceAndFieldOfViewAreSmoothInPitch) {
    // Atop a pole, where no floor cuts the arm short.
    Film film(block({-0.2, -50, -0.2}, {0.2, 0, 0.2}));
    film.roll(1, {.look = {0, -1}});
    const std::size_t top = film.frames.size() - 1;
    EXPECT_NEAR(film.now().distance(), 1.15 * arm, 1e-6);
    for (int tick = 0; tick < 300; ++tick) film.tick({.turn = {0, 0.5}});
    EXPECT_NEAR(film.now().distance(), 0.45 * arm, 1e-6);
    EXPECT_NEAR(film.now().view.field_of_view, 65, 1e-9);

    const auto field = [](const Frame& frame) { return frame.view.field_of_view; };
    const auto bend = [](const Frame& frame) { return frame.distance() - (&frame)[-1].distance(); };
    EXPECT_LT(film.steps(&Frame::distance, top).second, 1e-9);
    EXPECT_GT(film.steps(field, top).first, -1e-9);
    EXPECT_LT(film.steps(field, top).second, 0.2);
    const auto [least, most] = film.steps(bend, top + 1);
    EXPECT_LT(std::max(-least, most), 0.005);
}

TEST(Looking, ShakeIsASeparateOutput) {
    Film shaken(wide_floor(), {.moveset = tuned("modern"), .position = {0, 40, 0}});
    Film calm(wide_floor(), {.moveset = tuned("modern", {{"camera.shake", "0"}}), .position = {0, 40, 0}});
    for (Film* film : {&shaken, &calm}) {
        film->roll(3);
        ASSERT_ACCEPTED(film->world.shake(film->camera, 1));
        film->roll(1);
    }
    const auto size = [](const Frame& frame) {
        return angle_between(rotate(frame.view.shake, frame.view.forward), frame.view.forward);
    };
    EXPECT_EQ(calm.range(size).second, 0);
    EXPECT_THAT(shaken.range(size, 180).second, testing::AllOf(testing::Gt(1), testing::Lt(2.3)));
    EXPECT_EQ(size(shaken.now()), 0);
    shaken.frames.resize(180);
    EXPECT_GT(shaken.range(size).second, 0.2) << "from the landing";
    for (std::size_t tick = 0; tick < shaken.frames.size(); ++tick)
        ASSERT_EQ(shot_of(shaken.frames[tick].view), shot_of(calm.frames[tick].view));
}

TEST(Looking, AMousesTurnIsNeverLostOrDoubled) {
    for (const double frames_a_second : {17.0, 60.0, 144.0, 1000.0}) {
        Film film(wide_floor());
        film.checks_turning = false;
        for (int frame = 0; frame < 50; ++frame) {
            ASSERT_ACCEPTED(film.world.set_input(film.hero, {.turn = {1, 0.25}}));
            ASSERT_ACCEPTED(film.world.advance(1 / frames_a_second));
        }
        film.roll(0.1);
        EXPECT_NEAR(turned(film), -50, 1e-9);
        EXPECT_NEAR(film.now().pitch(), 7.5, 1e-9);
    }
}

}  // namespace
}  // namespace gambol::hazards
