// Walking on planets. The properties that do not name a source of gravity hold for a surface and for a field.
#include "gravity/space.hpp"

namespace gambol::hazards {
namespace {

constexpr double run_speed = 10.65;

class Sphere : public testing::TestWithParam<bool> {
protected:
    /// On a sphere of 5 m, pulled by its surface or by a field.
    static Space on_sphere(std::string_view name, Vec3 feet, double facing) {
        Space space;
        const bool by_field = GetParam();
        *space.world.add_body({.mesh = *Mesh::sphere(5), .planet = !by_field});
        if (by_field) *space.world.add_field({});
        space.enter({.moveset = by_field ? *preset(name) : walker(name), .position = feet, .facing = facing});
        return space;
    }
};

INSTANTIATE_TEST_SUITE_P(, Sphere, testing::Bool(),
                         [](const auto& test) { return test.param ? "Field" : "Surface"; });

TEST_P(Sphere, ARunRoundItKeepsItsFeetAndItsSpeed) {
    Random random(1);
    for (int lap = 0; lap < 24; ++lap) {
        const double course = random.between(0, 360);
        const Vec3 start = lap < 2 ? unit_y * (lap == 0 ? 5 : -5) : normalized(random.within({1, 1, 1})) * 5;
        Space space = on_sphere(lap % 3 == 0 ? "modern" : "galaxy", start, course);
        space.run(660, toward(course));
        const Vec3 axis = normalized(cross(space.path[60].position, space.path[70].position));
        for (std::size_t tick = 60; tick < space.path.size(); ++tick) {
            const Report& report = space.path[tick];
            ASSERT_TRUE(report.grounded) << lap << ' ' << tick;
            ASSERT_NEAR(length(report.velocity), run_speed, 0.01 * run_speed) << lap << ' ' << tick;
            ASSERT_NEAR(length(report.position - space.path[tick - 1].position) * 60, run_speed,
                        0.01 * run_speed);
            ASSERT_NEAR(dot(report.position, axis), 0, 0.1) << "it keeps to a great circle";
        }
        EXPECT_TRUE(space.changes.empty());
    }
}

TEST_P(Sphere, AJumpOnItIsAsOnTheFlat) {
    for (const double course : {0.0, 33.0, 140.0}) {
        Space space = on_sphere("galaxy", {3, 4, 0}, course);
        space.run(90, toward(course));
        ASSERT_TRUE(space.land(100, toward(course, true)));
        double apex = 0;
        for (const Report& report : space.path) apex = std::max(apex, length(report.position) - 5);
        EXPECT_NEAR(apex, 3.956, 0.03 * 3.956);
        EXPECT_NEAR(static_cast<double>(space.path.size() - 91), 43, 2);
    }
}

TEST_P(Sphere, ACharacterThatIsPutAnywhereStandsThereAndStaysStill) {
    Random random(2);
    Space space = on_sphere("galaxy", {0, -5, 0}, 0);
    EXPECT_TRUE(space.now().grounded);
    for (int place = 0; place < 40; ++place) {
        const Vec3 up = normalized(random.within({1, 1, 1}));
        ASSERT_ACCEPTED(space.world.teleport(space.hero, up * 5));
        EXPECT_LT(angle_between(space.world.report(space.hero)->up, up), 2);
        space.run(90);
        const Report settled = space.now();
        space.run(60);
        EXPECT_TRUE(space.now().grounded);
        EXPECT_THAT(space.now().position, is_near(up * 5, 0.01));
        EXPECT_THAT(space.now().position, is_near(settled.position, 1e-6));
        EXPECT_THAT(space.now().up, is_near(settled.up, 1e-6));
    }
    EXPECT_TRUE(space.changes.empty());
}

TEST(Planets, EveryWayOffACubeEndsOnIt) {
    Random random(4);
    for (int trial = 0; trial < 400; ++trial) {
        Space space;
        space.add_planet(*Mesh::box({10, 10, 10}));
        const double course = trial < 16 ? 45.0 * trial : random.between(0, 360);
        const double stick = trial % 5 == 4 ? random.between(0.2, 1) : 1;
        space.enter({.moveset = walker(trial % 3 == 2 ? "modern" : "galaxy"),
                     .position = unit_y * 5 - direction(course) * 4,
                     .facing = course});
        const double jump_at = trial % 2 == 0 ? random.between(2, 5) : 99;
        const auto out = [&] {
            return std::max(std::abs(space.now().position.x), std::abs(space.now().position.z));
        };
        Input input{.move = {stick * sine(course), stick * cosine(course)}};
        while (out() < 5 && space.now().up.y > 0.99) {
            input.jump |= dot(space.now().position, direction(course)) > 0 && out() > jump_at;
            space.run(1, input);
        }
        space.run(10, input);
        EXPECT_TRUE(space.land(170, trial % 4 < 2 ? input : Input{})) << trial;
        EXPECT_LE(space.fastest_turn(), 12 + 1e-6) << trial;
        space.run(90);
        const Vec3 up = space.now().up;
        EXPECT_TRUE(space.now().grounded) << trial;
        EXPECT_LT(angle_between(space.path[space.path.size() - 2].up, up), 0.05)
            << "it comes to rest: " << trial;
        EXPECT_TRUE(space.changes.empty());
    }
}

TEST(Planets, ACubesFacesStayFlatAndAHeldStickGoesRightRoundIt) {
    for (const char* name : {"galaxy", "modern", "plain"}) {
        Space space;
        space.add_planet(*Mesh::box({10, 10, 10}));
        space.enter({.moveset = walker(name), .position = {2, 5, -4}});
        space.run(900, toward(0));
        double turned = 0;
        for (std::size_t tick = 1; tick < space.path.size(); ++tick) {
            const Report& report = space.path[tick];
            if (turned == 0 && report.position.z < 4.9) {
                ASSERT_EQ(report.up, unit_y);
            }
            ASSERT_NEAR(report.position.x, 2, 0.01);
            turned += cross(space.path[tick - 1].up, report.up).x;
        }
        EXPECT_GT(turned, 3.5 * 3.14) << name;
    }
}

TEST(Planets, ACoarseSphereIsSmooth) {
    ASSERT_EQ(globe(5, 1).size(), 80U);
    for (int course = 0; course < 360; course += 17) {
        Space space;
        space.add_planet(mesh_of(globe(5, 1)));
        space.enter({.moveset = walker(), .position = {0, 5, 0}, .facing = 1.0 * course});
        space.run(600, toward(course));
        EXPECT_LT(space.fastest_turn(), 5) << course;
        EXPECT_TRUE(std::all_of(space.path.begin() + 20, space.path.end(), [](const Report& report) {
            return report.grounded;
        })) << course;
    }
}

TEST(Planets, AJumpToTheNextPlanetIsOneChangeAndLandsFeetFirst) {
    for (const double gap : {4.0, 5.0, 6.0, 8.0}) {
        for (const double aside : {0.0, 1.0, 2.5}) {
            for (const bool one_mesh : {false, true}) {
                SCOPED_TRACE(fmt::format("gap {}, aside {}, one mesh {}", gap, aside, one_mesh));
                Space space;
                const Vec3 other{aside, 10 + gap, 0};
                if (one_mesh) {
                    *space.world.add_body({.mesh = mesh_of(globe(5, 3) + placed(globe(5, 3), {other}))});
                } else {
                    space.add_planet(*Mesh::sphere(5));
                    space.add_planet(*Mesh::sphere(5), other);
                }
                space.enter({.moveset = walker(), .position = {0, 5, 0}});
                space.run(30);
                const Planet home = space.now().planet;
                ASSERT_TRUE(space.land(180, {.jump = true}));
                if (gap == 8 && aside > 0 && space.changes.empty()) continue;  // It is out of a jump's reach.
                EXPECT_LT(angle_between(space.now().up, space.now().position - other), 10);
                EXPECT_LE(space.fastest_turn(), 12 + 1e-6);
                space.run(60);
                ASSERT_EQ(space.changes.size(), 1U);
                EXPECT_EQ(space.changes[0].from, home);
                EXPECT_EQ(space.changes[0].to, space.now().planet);
                EXPECT_EQ(home.body() == space.now().planet.body(), one_mesh);
            }
        }
    }
}

TEST(Planets, UpTurnsAtASharpBendByItsHalfLife) {
    Space space;
    space.add_planet(mesh_of(sheet(100)));
    space.enter({.moveset = walker("modern", {{"vector_air.gravity", "0"}}), .position = {0, 3, 0}});
    space.run(1);
    ASSERT_ACCEPTED(space.world.teleport_body(space.now().planet.body(), {{}, rotation_about(unit_x, 40)}));
    space.run(3);
    EXPECT_NEAR(angle_between(space.now().up, unit_y), 20, 1e-4);
}

TEST(Planets, ProbesSeeOnlyPlanets) {
    Space space;
    space.add_planet(mesh_of(sheet(100)));
    *space.world.add_body({.mesh = mesh_of(placed(incline(30, 6), {{0, 2, 0}}))});
    *space.world.add_body({.mesh = *Mesh::box({9, 1, 9}), .position = {0, 8, 0}});
    space.enter({.moveset = walker(), .position = {0, 2, 0}});
    space.run(60, {.jump = true});
    EXPECT_NEAR(space.now().position.y, 2, 0.01);
    EXPECT_EQ(space.fastest_turn(), 0);
}

TEST(Planets, NobodyIsLostInSpace) {
    Random random(5);
    for (int flight = 0; flight < 30; ++flight) {
        Space space;
        for (int planet = 0; planet < 3; ++planet)
            space.add_planet(*Mesh::sphere(2 + 2 * planet), random.within({60, 60, 60}));
        space.enter({.moveset = walker(), .position = random.within({400, 400, 400})});
        ASSERT_ACCEPTED(space.world.launch(space.hero, random.within({30, 30, 30})));
        EXPECT_TRUE(space.land(60 * 90)) << flight;
    }
}

TEST(Planets, TumblingSweepsForAPlanet) {
    Space space;
    space.add_planet(*Mesh::box({40, 40, 1}), {0, 0, -40});
    space.enter(
        {.moveset = walker("modern", {{"surface_gravity.when_lost", "tumble"}, {"vector_air.gravity", "0"}}),
         .velocity = {0, 0, -10}});
    space.run(30);
    EXPECT_THAT(space.now().up, is_near(unit_z, 1e-6));
    EXPECT_FALSE(space.now().planet);
    space.run(400);
    ASSERT_EQ(space.changes.size(), 1U);
    EXPECT_FALSE(space.changes[0].from);
}

TEST(Planets, WithoutTheDownwardProbeUpPointsFromTheNearestPoint) {
    for (const auto& [probes, up] : {std::pair{"true", unit_y}, {"false", -unit_z}}) {
        Space space;
        space.add_planet(mesh_of(wide_floor() + walls({{-9, 2}, {9, 2}}, 0, 30)));
        space.enter({.moveset = walker("modern",
                                       {{"surface_gravity.probe_down", probes}, {"vector_air.gravity", "0"}}),
                     .position = {0, 5, 0}});
        space.run(60);
        EXPECT_THAT(space.now().up, is_near(up, 1e-3));
    }
}

TEST(Planets, TheSurfaceIsOneMoreFieldWithItsOwnPriority) {
    for (const auto& [priority, tilt] : {std::pair{-1, 0.0}, {0, 20.0}, {1, 40.0}}) {
        Space space;
        space.add_planet(mesh_of(wide_floor()));
        *space.world.add_field({.shape = FieldShape::parallel,
                                .rotation = rotation_about(unit_x, 40),
                                .priority = priority,
                                .base_distance = 0.8});
        space.enter({.moveset = walker("modern")});
        space.run(120);
        EXPECT_NEAR(angle_between(space.now().up, unit_y), tilt, 1e-3);
    }
}

TEST(Planets, OnlyWalkersFeelThemAndOnlyLabelledOnesWhereThereAreAny) {
    for (const auto& [name, labelled, sticks] :
         {std::tuple{"modern", true, false}, {"galaxy", true, true}, {"galaxy", false, true}}) {
        Space space;
        *space.world.add_body({.mesh = *Mesh::sphere(5), .planet = labelled});
        space.enter({.moveset = *preset(name), .position = {7, 0, 0}});
        EXPECT_EQ(space.land(120), sticks) << name;
    }
    Space space;
    *space.world.add_body({.mesh = *Mesh::sphere(5)});
    const Field field = *space.world.add_field({.position = {100, 0, 0}, .range = 1});
    space.enter({.moveset = walker(), .position = {7, 0, 0}});
    EXPECT_FALSE(space.land(60));
    ASSERT_ACCEPTED(space.world.remove_field(field));
    EXPECT_TRUE(space.land(300));
    ASSERT_ACCEPTED(space.world.enable_module(space.hero, "surface_gravity", false));
    space.run(1);
    EXPECT_THAT(space.now().up, is_near(unit_y));
}

TEST(Planets, CornersWithinATenthOfAMillimetreAreOne) {
    for (const auto& [crack, changes] : {std::pair{0.00009, 0U}, {0.0002, 1U}}) {
        Space space;
        *space.world.add_body(
            {.mesh = mesh_of(placed(sheet(4), {{0, 0, -2}}) + placed(sheet(4), {{0, 0, 2 + crack}}))});
        space.enter({.moveset = walker("plain"), .position = {0, 0, -1}});
        space.run(25, toward(0));
        EXPECT_EQ(space.changes.size(), changes);
        EXPECT_EQ(space.fastest_turn(), 0);
    }
}

TEST(Planets, OneThatMovesAndTurnsKeepsItsCharacter) {
    Space space;
    const Body planet = *space.world.add_body({.mesh = *Mesh::sphere(5),
                                               .rotation = rotation_about(unit_x, 70),
                                               .platform = {{40, 10, 0}, 20, 25},
                                               .planet = true});
    space.enter({.moveset = walker(), .position = {0, 5, 0}});
    space.run(30);
    const Vec3 spot = to_local(*space.world.pose(planet), space.now().position);
    space.run(1500);
    EXPECT_THAT(to_local(*space.world.pose(planet), space.now().position), is_near(spot, 0.05));
    EXPECT_LT(angle_between(space.now().up, space.now().position - space.world.pose(planet)->position), 3);
    for (int hop = 0; hop < 20; ++hop) {
        space.run(40, toward(hop * 50));
        EXPECT_TRUE(space.land(100, toward(hop * 50, true)));
    }
    EXPECT_TRUE(space.changes.empty());
}

// At 60 m/s, a planet is over twice as fast as any fall.
TEST(Planets, AJumpOnAFastOneIsAsOnAStillOne) {
    for (const bool by_field : {false, true}) {
        for (const Vec3 way : {unit_x, unit_y, -unit_y}) {
            Space space;
            const Body planet = space.add_planet(*Mesh::sphere(5), {}, {.travel = way * 6000, .period = 200});
            if (by_field) {
                ASSERT_TRUE(space.world.add_field({.shape = FieldShape::point, .carrier = planet}));
            }
            space.enter({.moveset = by_field ? *preset("odyssey") : walker(), .position = {0, 5, 0}});
            ASSERT_TRUE(space.land(30));
            space.run(30);
            const auto place = [&] { return to_local(*space.world.pose(planet), space.now().position); };
            const Vec3 start = place();
            space.run(24, {.jump = true});
            EXPECT_NEAR(length(place() - start), 3.2, 0.2);
            EXPECT_NEAR(dot(space.now().velocity, way), 60, 6);
            space.run(1, {.crouch = true});
            EXPECT_TRUE(space.land(40));
            EXPECT_THAT(place(), is_near(start, 0.2));
        }
    }
}

}  // namespace
}  // namespace gambol::hazards
