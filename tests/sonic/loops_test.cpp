// Loops, walls and ceilings, side on and in free 3D.
#include <gambol/level.hpp>

#include "hazards/rig/oracle.hpp"
#include "hazards/rig/stage.hpp"
#include "sonic/sonic.hpp"
#include "support/real_levels.hpp"

namespace gambol {
namespace {

using hazards::Random;
using testing::ElementsAre;

/// At the origin, with its right foot on the first path and its left on the second.
Hedgehog before_a_loop(const char* name, double radius, double speed, const char* state) {
    const double way = speed > 0 ? 1 : -1;
    Hedgehog hedgehog(game(name),
                      {{-way * (radius + 110), 0, 0}, {speed, 0, 0}, state, speed > 0 ? 90.0 : 270.0},
                      {flat(), line_of(curve(radius, 0, 90), first_path_layer),
                       line_of(curve(radius, 90, 270)), line_of(curve(radius, 270, 360), second_path_layer)});
    hedgehog.add("path_switcher", {-radius - 80, 0, 0}, {.value = 1});
    hedgehog.add("path_switcher", {radius + 80, 0, 0}, {.value = 2});
    hedgehog.add("path_switcher", {0, 2 * radius - 20, 0},
                 {.box = Vec3{1, 2, 2}, .traits = object_traits::grounded_only});
    return hedgehog;
}

TEST(SonicLoops, AreTakenBothWaysAtEverySpeed) {
    for (const char* name : games) {
        for (const double radius : {48, 64, 128}) {
            for (const double speed : {13, -13, 17, -17, 24, -24, 40, -40}) {
                for (const char* state : {"run", "roll"}) {
                    SCOPED_TRACE(testing::Message() << name << ' ' << radius << ' ' << speed << ' ' << state);
                    Hedgehog hedgehog = before_a_loop(name, radius, speed, state);
                    hedgehog.run_until([&](const Report& now) {
                        return now.position.x / px * speed > (radius + 50) * std::abs(speed) || !now.grounded;
                    });
                    ASSERT_THAT(hedgehog.states, ElementsAre(state));
                    ASSERT_GT(hedgehog.peak / px, 2 * radius - 5);
                    ASSERT_THAT(hedgehog.now().up, Near(unit_y, exact));
                    ASSERT_EQ(hedgehog.count(events::hit_wall), 0);
                }
            }
        }
    }
}

TEST(SonicLoops, TooSlowItDropsOffAndComesDown) {
    for (const char* name : games) {
        for (const double speed : {9, -9}) {
            Hedgehog hedgehog = before_a_loop(name, 128, speed, "run");
            hedgehog.until("fall");
            EXPECT_LT(length(hedgehog.velocity()), 2.5) << name;
            EXPECT_GT(length(hedgehog.velocity()), 1.75) << name;
            hedgehog.run(900);
            EXPECT_LT(hedgehog.feet().y, 30) << name;
            EXPECT_FALSE(hedgehog.now().stuck);
        }
    }
}

TEST(SonicLoops, AJumpLeavesAWallOrACeilingAlongItsNormal) {
    for (const Vec3 up : {-unit_x, -unit_y}) {
        Hedgehog hedgehog = before_a_loop("sonic2", 128, 13, "run");
        hedgehog.run_until([&](const Report& now) { return dot(now.up, up) > 0.995; });
        const Vec3 before = hedgehog.velocity();
        hedgehog.run(1, jumping);
        EXPECT_THAT(hedgehog.velocity() - before, Near(up * 6.5, 0.7));
        EXPECT_THAT(hedgehog.run(1, jumping).up, Near(unit_y, exact));
    }
}

TEST(SonicLoops, ATeleportOrAnotherMovesetStandsItUpright) {
    for (const bool teleports : {true, false}) {
        Hedgehog hedgehog = before_a_loop("sonic2", 128, 13, "run");
        hedgehog.run_until([](const Report& now) { return now.up.y < -0.99; });
        require(teleports ? hedgehog.world.teleport(hedgehog.hero, {-20, 0, 0})
                          : hedgehog.world.set_moveset(hedgehog.hero, modern()));
        const Report now = hedgehog.run(2);
        EXPECT_THAT(now.up, Near(unit_y, exact));
        EXPECT_NEAR(now.position.y, teleports ? 0 : 256 * px - 1.56, teleports ? exact : 0.3);
    }
}

// ---- Free 3D

/// The inside of a drum of radius 3 m about the X axis, with its bottom at the origin.
BodySettings drum(double width) {
    return {.mesh = hazards::mesh_of(hazards::profile(hazards::arc({0, 3}, 3, -90, 270, 48), width))};
}

Hedgehog in_a_drum(double width, Vec3 metres_a_second, double rate = 60) {
    return Hedgehog(
        game("momentum", {{"sonic_run.slope", 0}}),
        {.velocity = metres_a_second / px_a_tick, .state = "run", .facing = heading(metres_a_second)},
        {drum(width)}, rate);
}

Vec3 to_axis(Vec3 at) { return {0, 3 - at.y, -at.z}; }

TEST(Momentum, ALoopKeepsItsSpeed) {
    for (const double rate : {30, 60, 240}) {
        for (const double speed : {15, 40}) {
            Hedgehog hedgehog = in_a_drum(4, unit_z * speed, rate);
            double turned = 0;
            int ticks = 0;
            for (; turned < 5 * 360; ++ticks) {
                const Report before = hedgehog.now(), now = hedgehog.run(1, forward);
                turned += angle_between(to_axis(before.position), to_axis(now.position));
                ASSERT_TRUE(now.grounded);
                ASSERT_NEAR(length(now.velocity), speed, 0.01 * speed);
                ASSERT_LE(angle_between(now.up, to_axis(now.position)), 15);
            }
            const double lap = 2 * std::numbers::pi * 3 / speed;
            EXPECT_NEAR(ticks / rate * 360 / turned, lap, 0.03 * lap);
            EXPECT_NEAR(hedgehog.now().position.x, 0, 0.001);
        }
    }
}

TEST(Momentum, AHeldStickCorkscrewsThroughAPipe) {
    Hedgehog hedgehog = in_a_drum(400, Vec3{0.8, 0, 0.6} * 25);
    hedgehog.run(300, {.move = {0.8, 0.6}});
    EXPECT_THAT(hedgehog.states, ElementsAre("run"));
    EXPECT_NEAR(hedgehog.now().position.x, 0.8 * 25 * 5, 1);
    EXPECT_GT(hedgehog.peak, 5.9);
}

TEST(Momentum, ASlopePullsARollAcrossItsLine) {
    Hedgehog hedgehog(game("momentum", {{"sonic_roll.friction", 0}}),
                      {.velocity = {8, 0, 0}, .state = "roll"}, {slope(20)});
    hedgehog.run(20);
    EXPECT_NEAR(hedgehog.velocity().x, 8, 0.15);
    EXPECT_NEAR(hedgehog.velocity().z, -20 * 0.3125 * std::sin(20 * degree) * std::cos(20 * degree), 0.1);
}

TEST(Momentum, TurnsByItsGripAndSlidesAlongAWall) {
    Hedgehog turner(game("momentum"), {.velocity = {6, 0, 0}, .state = "run"}, {level_floor()});
    turner.run(60, forward);
    EXPECT_THAT(turner.velocity(), Near(Vec3{0, 0, 6}, exact));
    EXPECT_NEAR(turner.feet().x, 6 * 6 / 0.375, 4);  // The radius of the turn.

    Hedgehog grazer(game("momentum", {{"sonic_run.friction", 0}}), {.velocity = {8, 0, 6}, .state = "run"},
                    {level_floor(), wall_at(2, 3)});
    grazer.run(30);
    EXPECT_THAT(grazer.velocity(), Near(Vec3{8, 0, 0}, 0.02));
}

TEST(Momentum, KeepsItsSpeedRoundASmallPlanet) {
    Hedgehog hedgehog(with(game("momentum"), *find_module("surface_gravity")), {.position = {0, 5 / px, 0}},
                      {{.mesh = *Mesh::sphere(5), .planet = true}});
    EXPECT_NEAR(length(hedgehog.run(3600, rightward).velocity), 14.4, 1.5);
}

TEST(Momentum, StandsStillInACornerAndUprightDownBevelledStairs) {
    Hedgehog cornered(game("momentum"), {},
                      {level_floor(), {.mesh = hazards::mesh_of(hazards::walls({{-9, 0}, {0, 4}, {9, 1}}))}});
    cornered.run(300, {.move = stick_at(15)});
    cornered.states.clear();
    cornered.run(100, {.move = stick_at(15)});
    EXPECT_THAT(cornered.states, ElementsAre("idle"));

    std::vector<Vec2> stairs{{-99, 0}};
    for (int step = 0; step < 40; ++step)
        stairs.insert(stairs.end(), {{step * 15.0, step * -4.5}, {step * 15.0 + 5, step * -4.5 - 4.5}});
    Hedgehog runner(game("momentum"), {{-20, 0, 0}, {7, 0, 0}, "run"}, {line_of(stairs)});
    for (int tick = 0; tick < 60; ++tick) ASSERT_EQ(runner.run(1, rightward).up, unit_y) << tick;
}

// A player holds the stick up, and does nothing else.
TEST(Momentum, TheCameraStaysBehindThroughALoopAndTheStickKeepsItsWay) {
    for (const double speed : {15, 25, 40}) {
        SCOPED_TRACE(speed);
        const BodySettings loop = {
            .mesh = hazards::mesh_of(hazards::profile(hazards::arc({0, 6}, 6, -90, 270, 64), 8))};
        Hedgehog hedgehog(game("momentum", {{"sonic_run.slope", 0}}),
                          {.velocity = unit_z * (speed / px_a_tick), .state = "run", .facing = 0}, {loop});
        const Camera camera = *hedgehog.world.add_camera(hedgehog.hero);
        Controls controls(game("momentum"));
        controls.set_stick({0, 1});
        for (int tick = 0; tick < 400; ++tick) {
            const Report now =
                hedgehog.run(1, controls.next(*hedgehog.world.view(camera), hedgehog.now().frame, 1 / 60.0));
            const View view = *hedgehog.world.view(camera);
            const Vec3 sight = now.position + now.up * (now.height / 2) - view.position;
            ASSERT_NEAR(now.position.x, 0, 0.05) << tick;
            ASSERT_LT(angle_between(sight, view.forward), view.field_of_view / 2) << tick;
            ASSERT_GT(length(sight), 2) << tick;
            ASSERT_GT(dot(view.right(), -unit_x), 0.99) << tick;
            ASSERT_FALSE(*hedgehog.world.cast({view.position, view.position + sight})) << tick;
        }
        EXPECT_THAT(hedgehog.states, ElementsAre("run"));
    }
}

void soak(const Moveset& moveset, const hazards::Faces& faces, const hazards::Stage& stage, int seed) {
    constexpr double deepest_overlap = 0.02, longest_detour = 3;
    const hazards::Oracle& oracle = stage.fixed;
    const MotorSettings body = moveset.body();
    Random random(seed);
    const Vec3 start =
        find_start(faces, oracle, {"", body.height, body.radius, body.step_height, body.slope_limit}, random);
    MoveRig rig({.moveset = moveset, .position = start}, stage.bodies);
    if (rig.run(1).stuck) return;
    const auto middle = [](const Report& report) { return report.position + report.up * (1.12 - 0.4); };
    Input input;
    for (int tick = 0, hung = 0; tick < 300 && rig.now().position.y > stage.bodies[0].mesh.bounds().low.y;
         ++tick) {
        if (random.chance(0.1))
            input = {.move = stick_at(random.between(0, 360)),
                     .jump = random.chance(0.3),
                     .crouch = random.chance(0.2)};
        if (random.chance(0.02))
            require(rig.world.launch(rig.hero, normalized(random.within({1, 0.3, 1})) * 100));
        const Report before = rig.now(), now = rig.run(1, input);
        SCOPED_TRACE(testing::Message()
                     << "seed " << seed << ", tick " << tick << ", " << before.state << " to " << now.state);
        ASSERT_FALSE(now.stuck);
        ASSERT_FALSE(oracle.touches(middle(now), middle(now), body.radius * 0.8 - deepest_overlap));
        ASSERT_TRUE(oracle.connected(middle(before), middle(now),
                                     longest_detour + 2 * length(now.position - before.position),
                                     body.radius / 2));
        hung = !now.grounded && now.position == before.position ? hung + 1 : 0;
        ASSERT_LT(hung, 30);
    }
}

class SonicSoak : public testing::TestWithParam<const char*> {};

TEST_P(SonicSoak, PassesThroughNoFaceAtAHundredMetresASecond) {
    REQUIRE_REAL_LEVELS();
    const hazards::Faces faces = hazards::faces_of(*load_mesh(real_levels() / GetParam()));
    const hazards::Stage stage(faces, {});
    for (int seed = 0; seed < 200 && !HasFailure(); ++seed)
        soak(game(seed % 4 == 0 ? games[seed / 4 % games.size()] : "momentum"), faces, stage, seed);
}

ON_EACH_REAL_LEVEL(SonicSoak);

}  // namespace
}  // namespace gambol
