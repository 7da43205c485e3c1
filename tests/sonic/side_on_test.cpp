// The plane, paths, and the classic games' camera.
#include <gambol/level.hpp>

#include "sonic/sonic.hpp"
#include "support/dice.hpp"
#include "support/scratch.hpp"

namespace gambol {
namespace {

Moveset side_scroller(const char* name) {
    Moveset moveset = with(game(name), *find_module("plane"));
    require(moveset.set("camera.rig", "side_on"));
    return moveset;
}

TEST(Plane, KeepsAnyMovesetToIt) {
    for (const char* name : {"plain", "modern", "odyssey", "sm64", "sonic2"}) {
        const Moveset moveset =
            std::string(name) == "plain" ? with(game(name), *find_module("plane")) : side_scroller(name);
        BodySettings slanted = block({4, 0, -9}, {5, 9, 9});
        slanted.rotation = rotation_about(unit_y, 35);
        Hedgehog hedgehog(moveset, {.position = {0, 0, 10}}, {level_floor(), slanted}, moveset.scale().rate);
        Dice dice(1);
        double low = 0, high = 0;
        for (int beat = 0; beat < 80; ++beat) {
            const Input input{.move = {dice.between(-0.9, 1), dice.between(-0.5, 0.5)},
                              .jump = dice.below(3) == 0,
                              .crouch = dice.below(9) == 0};
            for (int tick = 0; tick < 20; ++tick)
                ASSERT_NEAR(hedgehog.run(1, input).position.z, 10 * px, 0.001) << name;
            low = std::min(low, hedgehog.now().position.x);
            high = std::max(high, hedgehog.now().position.x);
        }
        EXPECT_GT(high - low, 3) << name;
    }
}

TEST(Plane, FollowsARingWithTheCameraSquareToIt) {
    ZoneSettings ring{.kind = ZoneKind::path, .size = {50, 50, 50}};
    for (int step = 0; step <= 36; ++step) ring.points.push_back(direction(step * 10.0) * 12);
    for (const char* name : {"modern", "sonic2"}) {
        Hedgehog hedgehog(side_scroller(name), {.position = {0, 0, 12 / px}}, {level_floor()});
        EXPECT_TRUE(hedgehog.world.add_zone(ring));
        const Camera camera = *hedgehog.world.add_camera(hedgehog.hero);
        const double speed = length(hedgehog.run(200, rightward).velocity);
        double turned = 0;
        for (int tick = 0; tick < 600; ++tick) {
            const Report before = hedgehog.now(), now = hedgehog.run(1, rightward);
            turned += angle_difference(heading(before.position), heading(now.position));
            ASSERT_NEAR(length(now.position), 11.98, 0.03) << name;
            ASSERT_LT(angle_between(horizontal(hedgehog.world.view(camera)->forward), -now.position), 3)
                << name;
        }
        EXPECT_NEAR(turned * degree * 12, speed * 10, speed * 0.1) << name;
        EXPECT_NEAR(speed, std::string(name) == "modern" ? *modern().get("run.speed") : 14.4, 0.05);
    }
}

TEST(Plane, APathIsWrittenInALevelFile) {
    const Scratch scratch;
    const std::string floor =
        "format = 1\n[[body]]\nbox = [200, 1, 200]\nposition = [0, -0.5, 0]\n[[path]]\n";
    Hedgehog hedgehog(game("sonic2"), {}, {});
    EXPECT_TRUE(
        add_level(hedgehog.world,
                  *load_level(scratch.write(
                      "bend.toml", floor + "points = [[-1, 0, 0], [9, 0, 0], [12, 0, -3], [12, 0, -90]]"))));
    hedgehog.run(300, rightward);
    EXPECT_NEAR(hedgehog.now().position.x, 12, 0.001);
    EXPECT_LT(hedgehog.now().position.z, -30);
    // Past its end it goes straight on, and the way back is the same.
    hedgehog.run_until([](const Report& now) { return now.position.z < -93; }, rightward);
    hedgehog.run_until([](const Report& now) { return now.position.x < -9; }, leftward);
    EXPECT_NEAR(hedgehog.now().position.z, 0, 0.001);
    EXPECT_THAT(load_level(scratch.write("dot.toml", floor + "points = [[0, 0, 0]]")).error().message,
                testing::HasSubstr("two or more points"));
    EXPECT_THAT(hedgehog.world.add_zone({.kind = ZoneKind::path, .points = {{}, unit_y}}).error().message,
                testing::HasSubstr("points 1 and 2"));
}

TEST(Plane, TheStickIsASonicGamesWholePad) {
    Hedgehog hedgehog(game("sonic2"));
    hedgehog.run(60, {.move = {0.5, 0.1}});
    EXPECT_NEAR(hedgehog.velocity().x, 60 * 0.046875, exact);
    EXPECT_EQ(hedgehog.run(1, {.move = {0.1, 0.9}}).state, "roll");
}

// ---- The camera

class Filmed : public Hedgehog {
public:
    explicit Filmed(const char* name, const Start& start = {})
        : Hedgehog(game(name), start), camera_(*world.add_camera(hero)) {
        run(1);
    }

    /// The picture's top left corner, in the level.
    Vec2 corner() const {
        const Vec3 centre = world.view(camera_)->position / px;
        return {centre.x - 160, centre.y + 112};
    }
    /// The middle of the standing body, from that corner.
    Vec2 on_screen() const {
        return {std::floor(feet().x + exact) - corner().x, corner().y - std::floor(feet().y + 19 + exact)};
    }
    double picture_height() const {
        const View view = *world.view(camera_);
        return 2 * view.position.z * std::tan(view.field_of_view / 2 * degree) / px;
    }
    void spindash() {
        run(2, downward);
        run(2, {.jump = true, .crouch = true});
        run(1);
    }

private:
    Camera camera_;
};

TEST(SonicCamera, KeepsItInAWindowInWholePixels) {
    Filmed film("sonic2");
    EXPECT_NEAR(film.picture_height(), 224, 0.01);
    for (int tick = 0; tick < 100; ++tick) {
        film.run(1, rightward);
        ASSERT_NEAR(film.corner().x, std::round(film.corner().x), hair);
        ASSERT_NEAR(film.on_screen().x, 160, hair);
        ASSERT_NEAR(film.on_screen().y, 96, hair);
    }
    film.run(100, leftward);
    EXPECT_NEAR(film.on_screen().x, 144, hair);
    film.run(20, jumping);
    EXPECT_NEAR(film.on_screen().y, 96 - 32, hair);
    film.land();
    const double landed = film.on_screen().y;
    film.run(1);
    EXPECT_NEAR(film.on_screen().y, landed - 6, hair);
}

TEST(SonicCamera, ScrollsNoFasterThanItsCap) {
    const auto step = [](const char* name, double speed) {
        Filmed film(name, {.velocity = {speed, 0, 0}, .state = "run"});
        film.run(2);
        const double before = film.corner().x;
        film.run(1);
        return film.corner().x - before;
    };
    EXPECT_NEAR(step("sonic2", 30), 16, hair);
    EXPECT_NEAR(step("sonic2", -30), -16, hair);
    EXPECT_NEAR(step("sonic3", 30), 24, hair);
    EXPECT_NEAR(step("sonic1", -30), -30, 1);
}

TEST(SonicCamera, LooksUpAndDownAfterEachGamesDelay) {
    for (const auto& [name, delay, up, down] :
         {std::tuple{"sonic1", 0, 200, 8}, {"sonic2", 120, 200, 8}, {"sonic-mania", 60, 192, 0}}) {
        Filmed film(name);
        film.run(delay + 5, upward);
        EXPECT_NEAR(film.on_screen().y, 96 + 10, hair) << name;
        film.run(60, upward);
        EXPECT_NEAR(film.on_screen().y, up, hair) << name;
        film.run(60);
        film.run(delay + 60, downward);
        EXPECT_NEAR(film.on_screen().y, down, hair) << name;
    }
}

TEST(SonicCamera, OfCDPansOnADoublePressAndLeadsARun) {
    Filmed film("sonic-cd");
    film.run(40, upward);
    EXPECT_NEAR(film.on_screen().y, 96, hair);
    for (const Input& input : {Input{}, upward, Input{}}) film.run(3, input);
    film.run(10, upward);
    EXPECT_NEAR(film.on_screen().y, 96 + 20, hair);
    EXPECT_EQ(film.run(1, {.jump = true, .action = true}).state, "idle");
    film.run(200, rightward);
    EXPECT_NEAR(film.on_screen().x, 160 - 64, hair);
}

TEST(SonicCamera, LagsBehindASpindash) {
    Filmed trailing("sonic2");
    trailing.spindash();
    trailing.run(16);
    EXPECT_NEAR(trailing.corner().x, -160, hair);
    trailing.run(16);
    EXPECT_NEAR(trailing.on_screen().x, 160, hair);

    Filmed waiting("sonic-mania");
    waiting.spindash();
    const double corner = waiting.corner().x;
    waiting.run(15);
    EXPECT_NEAR(waiting.corner().x, corner, hair);
    waiting.run(1);
    EXPECT_NEAR(waiting.corner().x, corner + 16, hair);
}

TEST(SonicSideOn, AFallThatBrushesALipDoesNotLandOnTheWallBelowIt) {
    for (int height = 0; height < 60; ++height) {
        Hedgehog sonic(game("sonic3"),
                       {.position = {-20, height * 0.5 - 10, 0}, .velocity = {3, -5, 0}, .state = "jump"},
                       {box_of({0, -2000}, {500, 0})});
        for (int tick = 0; tick < 20; ++tick) ASSERT_EQ(sonic.run(1, rightward).up, unit_y) << height;
    }
}

}  // namespace
}  // namespace gambol
