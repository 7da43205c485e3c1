// Gravity as part of a world: turned levels, the stick and the camera in play, snapshots, and loose bodies.
#include <set>

#include "gravity/space.hpp"

namespace gambol::hazards {
namespace {

/// The path in the level's own space. Either a field or the floor's surface gives the up.
std::vector<Report> play_turned(const Moveset& moveset, const std::vector<Input>& inputs,
                                const StateSettings& scene, const Pose& pose, bool by_field) {
    const double slope = scene.demonstration_slope;
    Space space{World({.rate = moveset.scale().rate})};
    *space.world.add_body(
        {.mesh = mesh_of(incline(slope, 60)), .position = pose.position, .rotation = pose.rotation});
    if (scene.demonstration_wall > 0) {
        const Faces wall = block({-20, 0, 3}, {20, scene.demonstration_wall, 20});
        *space.world.add_body({.mesh = mesh_of(wall), .position = pose.position, .rotation = pose.rotation});
    }
    if (by_field) *space.world.add_field({.shape = FieldShape::parallel, .rotation = pose.rotation});
    // The reference frame starts as the smallest turn from +Y, so a level's further turn about up turns the
    // inputs.
    const Quat frame = rotation_between(unit_y, rotate(pose.rotation, unit_y), unit_z);
    const double yaw = heading(rotate(inverse(frame) * pose.rotation, unit_z));
    space.enter({.moveset = moveset,
                 .position = to_world(pose, unit_y * (slope > 0 ? 2 : 0)),
                 .facing = yaw,
                 .up = rotate(frame, unit_y)});
    for (Input input : inputs) {
        const Vec3 move = rotate(rotation_about(unit_y, yaw), {input.move.x, 0, input.move.y});
        input.move = {move.x, move.z};
        input.view_heading += yaw;
        space.run(1, input);
    }
    for (Report& report : space.path) report.position = to_local(pose, report.position);
    return space.path;
}

std::set<std::string_view> states_of(const std::vector<Report>& path) {
    std::set<std::string_view> states;
    for (const Report& report : path) states.insert(report.state);
    return states;
}

void expect_the_same_turned(const Moveset& moveset, const std::vector<Input>& inputs,
                            const StateSettings& scene, Random& random) {
    const bool by_field = !moveset.get("surface_gravity.reach") || scene.demonstration_slope > 0 ||
                          scene.demonstration_wall > 0;
    const std::vector<Report> level = play_turned(moveset, inputs, scene, {}, by_field);
    for (int turn = 0; turn < 3; ++turn) {
        Quat rotation = rotation_about(turn == 0 ? unit_z : normalized(random.within({1, 1, 1})),
                                       turn == 0 ? 180 : random.between(0, 360));
        // A copy of a game rounds headings as that game does, so it can be tilted but not turned about up.
        if (moveset.scale().pinned || moveset.get("sonic_basics.grain"))
            rotation = rotation_between(unit_y, rotate(rotation, unit_y), unit_z);
        const std::vector<Report> turned =
            play_turned(moveset, inputs, scene, {random.within({50, 50, 50}), rotation}, by_field);
        ASSERT_EQ(states_of(turned), states_of(level));
        for (std::size_t tick = 0; tick < level.size(); ++tick) {
            ASSERT_THAT(turned[tick].position, is_near(level[tick].position, 0.01)) << "tick " << tick;
        }
    }
}

TEST(TurnedLevels, EveryMoveOfEveryPresetTurnsWithTheLevel) {
    Random random(3);
    for (const std::string_view name : built_in_presets()) {
        const Moveset moveset = *preset(name);
        for (const Module& module : moveset.modules()) {
            for (const auto& state : module->states) {
                SCOPED_TRACE(fmt::format("{}: {}", name, state.settings.name));
                const std::vector<Input> inputs =
                    *moveset.demonstration(state.settings.name, moveset.scale().rate);
                expect_the_same_turned(moveset, inputs, state.settings, random);
            }
        }
    }
}

TEST(TurnedLevels, SoDoTenSecondsOfPlay) {
    for (const std::string_view name : built_in_presets()) {
        SCOPED_TRACE(name);
        Random random(8);
        std::vector<Input> inputs;
        // Each heading is then undone, so that the play stays on the floor.
        while (inputs.size() < 600) {
            const double course = random.between(0, 360);
            for (const double way : {course, course + 170}) {
                Input input = toward(way, random.chance(0.5));
                input.crouch = random.chance(0.2);
                input.action = random.chance(0.2);
                inputs.insert(inputs.end(), 30, input);
            }
        }
        expect_the_same_turned(*preset(name), inputs, {}, random);
    }
}

/// A player with a pad, on a sphere of 5 m.
struct Player : Space {
    explicit Player(const Moveset& moveset, Vec3 feet = {0, 5, 0}) : controls(moveset) {
        add_planet(*Mesh::sphere(5));
        enter({.moveset = moveset, .position = feet});
        camera = *world.add_camera(hero);
    }
    View view() const { return *world.view(camera); }
    /// One tick. Gives the stick in the world.
    Vec3 push(Vec2 stick) {
        controls.set_stick(stick);
        const Quat frame = now().frame;
        const Input input = controls.next(view(), frame, 1.0 / 60);
        run(1, input);
        return rotate(frame, {input.move.x, 0, input.move.y});
    }

    Controls controls;
    Camera camera;
};

TEST(InPlay, OnTopTheStickIsTheUsualOne) {
    Player player(walker());
    const View view = player.view();
    EXPECT_THAT(player.push({1, 0}), is_near(view.right(), 0.01));
    player.push({});
    EXPECT_THAT(player.push({0, 1}), is_near(normalized(horizontal(view.forward)), 0.01));
}

TEST(InPlay, AnyHeldStickGoesRightRoundUnderAnyCamera) {
    for (const char* up : {"view", "follow", "fixed"}) {
        for (int angle = 0; angle < 360; angle += 30) {
            SCOPED_TRACE(fmt::format("camera.up {}, stick at {}", up, angle));
            Player player(walker("galaxy", {{"camera.up", up}, {"camera.auto_yaw_rate", "0"}}));
            double round = 0;
            for (int tick = 0; tick < 600; ++tick) {
                const View before = player.view();
                const Report from = player.now();
                const Vec3 stick = player.push({sine(angle), cosine(angle)});
                ASSERT_NEAR(length(stick), 1, 1e-9);
                ASSERT_NEAR(dot(stick, from.up), 0, 1e-9);
                ASSERT_LE(angle_between(before.right(), player.view().right()), 4);
                ASSERT_LE(angle_between(before.forward, player.view().forward), 4.5);
                if (tick > 90) {
                    ASSERT_GT(dot(player.now().velocity, from.velocity), 0.9 * 10.65 * 10.65) << tick;
                }
                round = std::max(round, angle_between(player.now().position, unit_y));
            }
            EXPECT_GT(round, 120);
        }
    }
}

TEST(InPlay, UpsideDownRightIsStillRight) {
    Player player(walker("galaxy", {{"camera.up", "fixed"}, {"camera.pitch", "-20"}}));
    ASSERT_ACCEPTED(player.world.teleport(player.hero, {0, -5, 0}));
    for (int tick = 0; tick < 30; ++tick) player.push({});
    const View view = player.view();
    ASSERT_LT(dot(view.up, player.now().up), -0.9);
    for (int tick = 0; tick < 30; ++tick) player.push({1, 0});
    EXPECT_GT(dot(player.now().position - Vec3{0, -5, 0}, view.right()), 0.5);
}

TEST(InPlay, ACutLeavesAHeldStickAlone) {
    Player player(walker());
    for (int tick = 0; tick < 100; ++tick) player.push({0.6, 0.8});
    const double before = player.now().facing;
    ASSERT_ACCEPTED(player.world.direct(player.camera, Shot{.position = {30, 0, 0}, .forward = -unit_x}, 0));
    for (int tick = 0; tick < 30; ++tick) player.push({0.6, 0.8});
    EXPECT_NEAR(angle_difference(before, player.now().facing), 0, 1);
}

TEST(InPlay, TheCameraCopesWithAJumpToAnotherPlanet) {
    for (const std::string up : {"follow", "view"}) {
        Player player(walker("galaxy", {{"camera.up", up}}));
        player.add_planet(*Mesh::sphere(5), {0, 16, 0});
        player.controls.set_button(jump_button, true);
        for (int tick = 0; tick < 180; ++tick) {
            const View before = player.view();
            player.push({});
            const View view = player.view();
            ASSERT_LE(
                std::max(angle_between(before.forward, view.forward), angle_between(before.up, view.up)),
                4.5);
            ASSERT_LT(std::abs(dot(view.right(), view.reference_up)), sine(0.1));
            ASSERT_GT(std::min(length(view.position), length(view.position - unit_y * 16)), 5.24);
        }
        ASSERT_LT(player.now().up.y, -0.9);
        if (up == "follow") {
            EXPECT_LT(angle_between(player.view().reference_up, player.now().up), 1);
        }
        EXPECT_LT(dot(player.view().forward, player.now().up), -0.5) << "it looks down on the new ground";
    }
}

TEST(Snapshots, HoldPlanetsLocksAndFieldsThatTheHostChanged) {
    Space space;
    space.add_planet(*Mesh::box({10, 10, 10}));
    const Body moon = space.add_planet(*Mesh::sphere(4), {0, 14, 0}, {{6, 0, 0}, 5});
    *space.world.add_field({.carrier = moon, .range = 3, .offset = 4, .priority = 1});
    const Field trap = *space.world.add_field(
        {.shape = FieldShape::parallel, .range = 9, .priority = 2, .inverse = true, .active = false});
    space.enter({.moveset = walker(), .position = {0, 5, 0}});
    const auto play = [&] {
        for (int tick = 0; tick < 17; ++tick) {
            const std::uint64_t now = space.world.tick();
            if (now % 100 == 70) space.world.move_field(trap, {space.now().position}, 0.5);
            if (now % 50 == 20) space.world.enable_field(trap, now % 100 == 70);
            space.run(1, toward(static_cast<double>(now - now % 40) * 77 / 40, now % 50 < 30));
        }
        return std::pair(space.world.hash(), std::exchange(space.changes, {}));
    };
    std::size_t changes = 0;
    for (int round = 0; round < 80; ++round) {
        Snapshot snapshot;
        space.world.save(snapshot);
        const Report start = space.now();
        const auto first = play();
        ASSERT_ACCEPTED(space.world.restore(snapshot));
        space.path = {start};
        std::array<Motion, 9> foreseen;
        ASSERT_ACCEPTED(space.world.predict(space.hero, foreseen));
        ASSERT_TRUE(play() == first) << round;
        changes += first.second.size();
    }
    EXPECT_GT(changes, 10U);
}

TEST(Snapshots, FieldsFollowAShiftOfTheOrigin) {
    World world;
    const Field field = *world.add_field({.range = 3});
    ASSERT_ACCEPTED(world.move_field(field, {{10, 0, 0}}));
    Snapshot snapshot;
    world.save(snapshot);
    ASSERT_ACCEPTED(world.shift_origin({100, 0, 0}));
    EXPECT_THAT(world.gravity_at({-92, 0, 0})->direction, is_near(unit_x));
    ASSERT_ACCEPTED(world.restore(snapshot));
    EXPECT_THAT(world.gravity_at({-92, 0, 0})->direction, is_near(unit_x));
}

TEST(Loose, AQueryFindsTheNearestPlanet) {
    Random random(9);
    World world;
    EXPECT_EQ(world.gravity_at({})->direction, -unit_y);
    std::vector<std::pair<Vec3, Body>> planets;
    const Mesh cube = *Mesh::box({4, 4, 4});
    for (int index = 0; index < 200; ++index) {
        const Vec3 centre = random.within({200, 200, 200});
        planets.emplace_back(centre, *world.add_body({.mesh = cube, .position = centre, .planet = true}));
    }
    for (int sample = 0; sample < 300; ++sample) {
        const Vec3 point = random.within({1, 1, 1}) * (sample % 10 == 0 ? 1e6 : 250);
        const auto way_to = [&](Vec3 centre) {
            const Vec3 own = point - centre;
            return Vec3{std::clamp(own.x, -2.0, 2.0), std::clamp(own.y, -2.0, 2.0),
                        std::clamp(own.z, -2.0, 2.0)} -
                   own;
        };
        const auto& [centre, body] = *std::ranges::min_element(
            planets, {}, [&](const auto& planet) { return length(way_to(planet.first)); });
        ASSERT_EQ(world.gravity_at(point)->planet.body(), body);
        ASSERT_THAT(world.gravity_at(point)->direction, is_near(normalized(way_to(centre)), 1e-6));
    }
    EXPECT_EQ(world.gravity_at({}, {.surfaces = false})->direction, -unit_y);
}

TEST(Loose, ABodyFallsBouncesSticksAndRides) {
    Random random(10);
    for (int ball = 0; ball < 40; ++ball) {
        World world;
        const Body planet = *world.add_body({.mesh = ball % 2 == 0 ? *Mesh::sphere(5) : *Mesh::box({8, 8, 8}),
                                             .platform = {{20, 0, 0}, 30, 20},
                                             .planet = true});
        LooseBody body{.position = normalized(random.within({1, 1, 1})) * 15,
                       .velocity = random.within({5, 5, 5})};
        int hits = 0;
        for (int tick = 0; tick < 900 && body.resting_on == Body{}; ++tick) {
            world.step();
            hits += *world.move_loose(body, 1.0 / 60) ? 1 : 0;
        }
        ASSERT_EQ(body.resting_on, planet) << ball;
        EXPECT_EQ(body.planet.body(), planet);
        EXPECT_GT(hits, 1);
        const Vec3 spot = to_local(*world.pose(planet), body.position);
        EXPECT_NEAR(ball % 2 == 0 ? length(spot) - 1
                                  : std::max({std::abs(spot.x), std::abs(spot.y), std::abs(spot.z)}),
                    4.25, ball % 2 == 0 ? 0.01 : 0.11);
        for (int tick = 0; tick < 200; ++tick) world.step();
        ASSERT_ACCEPTED(world.move_loose(body, 1));
        EXPECT_THAT(to_local(*world.pose(planet), body.position), is_near(spot));

        ASSERT_ACCEPTED(world.remove_body(planet));
        const double height = body.position.y;
        ASSERT_ACCEPTED(world.move_loose(body, 1));
        EXPECT_NEAR(body.position.y, height - 10, 0.2);
    }
}

TEST(Loose, ABodyNeverTunnelsAndABadOneIsRefused) {
    World world;
    *world.add_body({.mesh = mesh_of(sheet(100))});
    LooseBody bullet{.position = {0, 50, 0}, .velocity = {0, -5000, 0}, .terminal_speed = 5000, .bounce = 0};
    EXPECT_TRUE(*world.move_loose(bullet, 0.1));
    EXPECT_NEAR(bullet.position.y, 0.25, 0.01);
    EXPECT_REFUSED(world.move_loose(bullet, -1), "time");
    bullet.bounce = 2;
    EXPECT_REFUSED(world.move_loose(bullet, 1), "bounce");
}

}  // namespace
}  // namespace gambol::hazards
