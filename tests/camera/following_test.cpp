// How the camera follows: framing, jumps, stairs, and a changing up.
#include "camera/film.hpp"

namespace gambol::hazards {
namespace {

double height_over_feet(const Frame& frame) { return frame.height() - frame.report.position.y; }

/// To oscillate, it must turn round at least twice.
int reversals_of_distance(const Film& film, std::size_t first) {
    int reversals = 0;
    double last = 0;
    for (std::size_t index = first + 1; index < film.frames.size(); ++index) {
        const double step = film.frames[index].distance() - film.frames[index - 1].distance();
        if (std::abs(step) < 1e-9) continue;
        reversals += step * last < 0 ? 1 : 0;
        last = step;
    }
    return reversals;
}

TEST(Following, ItStartsSettledBehindTheCharacter) {
    const Film film(wide_floor(), {.moveset = tuned("modern"), .position = {3, 0, 4}, .facing = 90});
    const View& view = film.now().view;
    EXPECT_THAT(view.pivot, is_near({3, 1.2, 4}));
    EXPECT_THAT(view.position, is_near({3 - arm * cosine(20), 1.2 + arm * sine(20), 4}));
    EXPECT_THAT(view.forward, is_near({cosine(20), -sine(20), 0}));
    EXPECT_THAT(view.right(), is_near(unit_z));
    EXPECT_EQ(view.field_of_view, 55);
}

TEST(Following, ItLeadsARunAndLagsByItsHalfLife) {
    for (const auto& [name, speed, lead] : {std::tuple{"plain", 6.0, 1.2}, {"modern", 10.65, tall}}) {
        Film film(wide_floor(), {.moveset = tuned(name)});
        film.roll(6, ahead);
        const double behind = film.now().report.position.z - film.now().view.position.z;
        EXPECT_NEAR(behind, arm * cosine(20) - lead + speed * 0.08 / std::log(2), 1e-3);
    }
}

TEST(Following, EveryMoveStaysInThePicture) {
    for (const std::string_view name : built_in_presets()) {
        const Moveset moveset = tuned(name, {{"camera.rig", "follow"}});
        for (const Module& module : moveset.modules()) {
            for (const auto& state : module->states) {
                for (const double facing : {0, 90, 180}) {
                    Film film(wide_floor(), {.moveset = moveset, .facing = facing}, moveset.scale().rate);
                    for (const Input& input : *moveset.demonstration(state.settings.name, film.world.rate()))
                        film.tick(input);
                    film.roll(1);
                    EXPECT_LE(film.range(&Frame::framing).second, 0.9) << name << ' ' << state.settings.name;
                }
            }
        }
    }
}

TEST(Following, SoDoesAnyFlightAtAnyPitch) {
    Random random(6);
    for (int flight = 0; flight < 60; ++flight) {
        Film film({}, {.moveset = tuned(flight % 2 == 0 ? "modern" : "plain")});
        film.roll(random.between(0, 0.6), {.look = {1, random.between(-1, 1)}});
        ASSERT_ACCEPTED(
            film.world.launch(film.hero, normalized(random.within({1, 1, 1})) * random.between(5, 300)));
        film.roll(6);
        EXPECT_LE(film.range(&Frame::framing).second, 0.9) << flight;
        EXPECT_EQ(film.now().view.cuts, film.frames[0].view.cuts);
    }
}

TEST(Following, NothingFlipsAtThePoles) {
    for (const char* up : {"follow", "view", "fixed"}) {
        for (const double course : {0.0, 40.0, 90.0, 180.0}) {
            SCOPED_TRACE(fmt::format("up {}, course {}", up, course));
            Film film(globe(5, 4), {.moveset = tuned("modern", {{"camera.up", up}}), .position = {0, 5, 0}});
            film.before_tick = [&] { film.world.set_up(film.hero, film.now().report.position); };
            film.roll(10, {.move = {sine(course), cosine(course)}});
            const auto turn = [](const Frame& frame) {
                return angle_between(frame.view.right(), (&frame)[-1].view.right());
            };
            EXPECT_LE(film.range(turn, 1).second, 4);
            EXPECT_LT(film.range([](const Frame& frame) { return frame.report.position.y; }).first, -4.9);
            if (std::string_view(up) == "fixed") continue;
            EXPECT_LE(film.range(&Frame::framing).second, 0.9);
            EXPECT_GT(film.range(&Frame::distance).first, 0.8 * arm);
        }
    }
}

TEST(Following, AnUpThatTurnsOnlyWithTheViewLetsTheCharacterHangUpsideDown) {
    const Moveset moveset = tuned("modern", {{"camera.up", "view"}, {"camera.auto_yaw_rate", "0"}});
    Film film(globe(5, 4), {.moveset = moveset, .position = {0, 5, 0}});
    film.before_tick = [&] { film.world.set_up(film.hero, film.now().report.position); };
    film.roll(3, {.move = {0, -0.4}});
    film.roll(3);
    EXPECT_LT(dot(film.now().view.up, film.now().report.up), -0.5);
    EXPECT_NEAR(angle_between(-film.now().view.forward, film.now().report.up), 70, 0.1);
}

TEST(Following, AFixedUpNeverTurns) {
    Film film({}, {.moveset = tuned("modern", {{"camera.up", "fixed"}})});
    ASSERT_ACCEPTED(film.world.set_up(film.hero, unit_x));
    film.roll(2);
    EXPECT_THAT(film.now().view.reference_up, is_near(unit_y));
}

TEST(Following, GravityReverses) {
    for (const Vec3 up : {-unit_y, normalized(Vec3{1e-7, -1, 0}), unit_x, normalized(Vec3{1, -2, 3})}) {
        Film film(sheet(400) + sheet(400, 30));
        film.roll(1, {.move = {1, 0}});
        ASSERT_ACCEPTED(film.world.set_up(film.hero, up));
        const std::size_t turned = film.frames.size() - 1;
        film.roll(2, {.move = {1, 0}});
        const auto error = [&](const Frame& frame) { return angle_between(frame.view.reference_up, up); };
        EXPECT_LT(error(film.now()), 1);
        EXPECT_LT(film.steps(error, turned).second, 0);
        EXPECT_GE(film.steps(error, turned).first, -3 - 1e-9);
        EXPECT_EQ(film.now().view.cuts, film.frames[0].view.cuts);
    }
}

TEST(Following, AJumpWithinTheBandDoesNotBob) {
    for (const char* name : {"modern", "plain"}) {
        for (const Vec2 move : {Vec2{}, Vec2{0, 1}, Vec2{1, 0}, Vec2{0, -1}}) {
            Film film(wide_floor(), {.moveset = tuned(name)});
            film.roll(0.5, {.move = move});
            film.roll(1.2, {.move = move, .jump = true});
            film.roll(1, {.move = move});
            EXPECT_GT(film.range([](const Frame& frame) { return frame.report.position.y; }).second, 1.5);
            EXPECT_LT(film.spread(&Frame::height), 0.02 * tall);
            EXPECT_LT(film.spread(&Frame::pitch), 0.5);
        }
    }
}

TEST(Following, OutsideTheBandItFollowsAtOnce) {
    Film high(wide_floor(), {.moveset = tuned("modern", {{"jump.height", "8"}})});
    while (high.now().report.position.y <= 2 * tall) high.tick({.jump = true});
    EXPECT_GT(high.now().height(), high.frames[0].height() + 1e-6);

    Film low(block({-5, -1, -20}, {5, 0, 1}));
    while (low.now().report.position.y >= -0.25 * tall) low.tick(ahead);
    EXPECT_LT(low.now().height(), low.frames[0].height() - 1e-6);
}

TEST(Following, ItReachesANewLevelSoonAfterALanding) {
    for (const double level : {2.0, -1.0, -30.0}) {
        Film film(block({-5, -1, -20}, {5, 0, 2}) + block({-5, level - 1, 4}, {5, level, 90}));
        film.roll(0.2, ahead);
        film.tick({.move = {0, 1}, .jump = true});
        while (!film.now().report.grounded) film.tick({.move = {0, 1}, .jump = true});
        ASSERT_NEAR(film.now().report.position.y, level, 0.01);
        film.roll(1.5, ahead);
        EXPECT_NEAR(height_over_feet(film.now()), height_over_feet(film.frames[0]), 0.05 * tall) << level;
    }
}

TEST(Following, OnStairsItsHeightNeverReverses) {
    for (const auto& [rise, tread] :
         {std::pair{0.15, 0.3}, {0.25, 0.5}, {0.2, 0.28}, {0.29, 0.32}, {0.25, 1.5}}) {
        for (const double speed : {1.0, 3.0, 6.0, 10.0}) {
            for (const double way : {1, -1}) {
                SCOPED_TRACE(fmt::format("rise {}, tread {}, speed {}", rise, tread, speed * way));
                constexpr int steps = 60;
                const Vec3 start = way > 0 ? Vec3{0, 0, -2} : Vec3{0, steps * rise, steps * tread + 2};
                Film film(profile(staircase(steps, rise, tread, 30), 20),
                          {.moveset = tuned("plain", {{"drive.speed", "10"}}),
                           .position = start,
                           .facing = way > 0 ? 0.0 : 180.0});
                film.roll((steps * tread + 2) / speed, {.move = {0, way * speed / 10}});
                ASSERT_NEAR(film.now().report.position.y, way > 0 ? steps * rise : 0, 1);
                EXPECT_GE(film.steps([&](const Frame& frame) { return frame.height() * way; }).first, -1e-9);
                EXPECT_GT(film.range(&Frame::distance).first, 0.8 * arm);
            }
        }
    }
}

TEST(Following, ATeleportIsACut) {
    const Faces rooms = wide_floor() + block({95, 0, -4}, {105, 9, -3}) + block({50, 0, -50}, {51, 50, 50});
    for (const std::optional<double> facing : {std::optional<double>{}, {0.0}, {135.0}}) {
        Film film(rooms);
        film.roll(1, {.move = {1, 1}, .look = {0.7, -0.5}});
        ASSERT_ACCEPTED(film.world.set_input(film.hero, {}));
        const Frame before = film.now();
        ASSERT_ACCEPTED(film.world.teleport(film.hero, {100, 0, 0}, facing));
        const View at_once = *film.world.view(film.camera);
        ASSERT_EQ(*film.world.advance(1.5 / 60), 1);
        EXPECT_THAT(film.world.view(film.camera)->position, is_near(at_once.position, 0.02))
            << "no frame between";
        ASSERT_ACCEPTED(film.world.teleport(film.hero, {100, 0, 0}, facing));
        film.roll(2);
        EXPECT_NE(at_once.cuts, before.view.cuts);
        EXPECT_THAT(film.now().view.position, is_near(at_once.position, 0.02));
        EXPECT_NEAR(angle_difference(film.now().yaw(), facing.value_or(before.yaw())), 0, 1e-6);
    }
}

TEST(Following, AtRestItIsStill) {
    Random random(20);
    const Faces yard = wide_floor() + block({-9, 0, -4}, {9, 5, -3}) + block({3, 0, -9}, {4, 3, 9}) +
                       block({-9, 2.2, 1}, {0, 2.5, 9}) + placed(incline(35, 12), {{-9, 0, 9}, {}});
    for (int episode = 0; episode < 60; ++episode) {
        Film film(yard);
        for (int spell = 0; spell < 3; ++spell) {
            const Vec3 move = random.within({1, 1, 1}), look = random.within({1, 1, 1});
            film.roll(0.4, {.move = {move.x, move.y}, .look = {look.x, look.y}, .jump = move.z > 0});
        }
        do {
            film.tick();
        } while (film.now().report.velocity != Vec3{} || !film.now().report.grounded);
        film.roll(3);
        const std::size_t rested = film.frames.size();
        film.roll(2);
        const auto travel = [](const Frame& frame) {
            return length(frame.view.position - (&frame)[-1].view.position);
        };
        EXPECT_LT(film.range(travel, rested).second, 1e-4) << episode;
        EXPECT_LE(reversals_of_distance(film, rested - 150), 1) << "episode " << episode;
    }
}

}  // namespace
}  // namespace gambol::hazards
