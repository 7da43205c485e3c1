// Cameras as part of a world: other subjects, tick rates, frames between ticks, snapshots and handles.
#include "camera/film.hpp"

namespace gambol::hazards {
namespace {

Faces wall_behind_and_slope() {
    return wide_floor() + block({-30, 0, -6}, {30, 9, -5}) + placed(incline(30, 20), {{30, 0, 10}, {}});
}

Snapshot saved(const World& world) {
    Snapshot snapshot;
    world.save(snapshot);
    return snapshot;
}

/// A car that weaves, takes a bump and climbs.
Subject car_at(double seconds) {
    const auto position = [](double time) {
        return Vec3{12 * sine(50 * time), 1.5 * time + 0.5 * sine(200 * time), 9 * time};
    };
    const Vec3 velocity = (position(seconds + 1e-4) - position(seconds - 1e-4)) / 2e-4;
    return {.position = position(seconds), .velocity = velocity, .ahead = velocity};
}

/// A view for every thirtieth of a second.
std::vector<View> film_car(int rate) {
    World world({.rate = static_cast<double>(rate)});
    const Camera camera = *world.add_camera(car_at(0));
    std::vector<View> views;
    for (int tick = 1; tick <= 12 * rate; ++tick) {
        const int second = (tick - 1) / rate;
        EXPECT_TRUE(world.follow(camera, car_at(1.0 * tick / rate)));
        EXPECT_TRUE(world.set_input(
            camera, {.look = second == 3 ? Vec2{0.7, -0.8} : Vec2{}, .recentre = second == 7}));
        world.step();
        if (tick % (rate / 30) == 0) views.push_back(*world.view(camera));
    }
    return views;
}

TEST(Cameras, TheSamePathGivesTheSameViewAtAnyRate) {
    const std::vector<View> usual = film_car(60);
    EXPECT_TRUE(usual == film_car(60));
    for (const auto& [first, second] : {std::pair{30, 60}, {60, 120}, {30, 120}}) {
        const std::vector<View> one = film_car(first), other = film_car(second);
        for (std::size_t index = 0; index < one.size(); ++index) {
            ASSERT_LT(length(one[index].position - other[index].position), 0.1 * tall)
                << first << ' ' << index;
            ASSERT_LT(turn_between(one[index], other[index]), 2) << first << ' ' << index;
        }
    }
}

TEST(Cameras, SoDoesTheSameCharacter) {
    const auto film_at = [](double rate) {
        auto film = std::make_unique<Film>(wall_behind_and_slope(),
                                           CharacterSettings{.moveset = tuned("plain")}, rate);
        film->roll(2, {.move = {1, 0}});
        film->roll(1, {.move = {0, 1}, .look = {-1, 0.5}});
        film->roll(3, {.move = {-0.6, 0.8}});
        film->roll(2);
        return film;
    };
    const auto slow = film_at(30), fast = film_at(120);
    for (std::size_t tick = 0; tick < slow->frames.size(); ++tick) {
        const View &one = slow->frames[tick].view, &other = fast->frames[4 * tick].view;
        ASSERT_LT(length(one.position - other.position), 0.1 * tall) << tick;
        ASSERT_LT(turn_between(one, other), 2) << tick;
    }
}

TEST(Cameras, FramesBetweenTicksAreEvenForACharacterAndForTheHostsSubject) {
    for (const double frames_a_second : {47.0, 144.0}) {
        Film film(wide_floor(), {.moveset = tuned("plain")});
        const Camera other = *film.world.add_camera(Subject{});
        ASSERT_ACCEPTED(film.world.set_input(film.hero, ahead));
        std::array<Vec3, 2> last{};
        for (int frame = 1; frame < 8 * frames_a_second; ++frame) {
            ASSERT_ACCEPTED(film.world.follow(
                other, {.position = {0, 0, 6 * frame / frames_a_second}, .velocity = {0, 0, 6}}));
            ASSERT_ACCEPTED(film.world.advance(1 / frames_a_second));
            const std::array now{film.world.view(film.camera)->position, film.world.view(other)->position};
            for (std::size_t index = 0; index < 2 && frame > 5 * frames_a_second; ++index)
                ASSERT_THAT(now[index] - last[index], is_near({0, 0, 6 / frames_a_second}, 1e-5)) << index;
            last = now;
        }
    }
}

TEST(Cameras, AHostsSubjectHasItsOwnSizeSettingsAndWalls) {
    World world;
    const Camera camera =
        *world.add_camera({.ahead = unit_x, .height = 4}, tuned("plain", {{"camera.distance", "3"}}));
    EXPECT_THAT(world.view(camera)->position, is_near({-12 * cosine(20), 3 + 12 * sine(20), 0}));
    *world.add_body({.mesh = *Mesh::box({2, 50, 50}), .position = {-6, 0, 0}});
    *world.add_body({.mesh = *Mesh::box({3, 4, 3}), .position = {0, 2, 0}, .layers = 4});
    ASSERT_ACCEPTED(world.follow(camera, {.height = 4, .layers = level_layer}));
    world.step();
    EXPECT_NEAR(world.view(camera)->position.x, -4.75, 0.01);

    const std::uint32_t cuts = world.view(camera)->cuts;
    ASSERT_ACCEPTED(world.set_moveset(camera, tuned("plain", {{"camera.pitch", "0"}})));
    ASSERT_ACCEPTED(world.follow(camera, {.position = {500, 0, 0}}));
    world.step();
    EXPECT_THAT(world.view(camera)->position, is_near({500 - arm, 1.2, 0}));
    EXPECT_EQ(world.view(camera)->cuts, cuts + 1);
}

TEST(Cameras, OneMovesBetweenSubjectsAndOutlivesItsCharacter) {
    Film film(wide_floor());
    const Character other = *film.world.add_character({.moveset = tuned("modern"), .position = {3, 0, 0}});
    film.tick();
    ASSERT_ACCEPTED(film.world.set_input(film.hero, {.look = {1, 0}}));
    ASSERT_ACCEPTED(film.world.follow(film.camera, other));
    film.roll(3, {.look = {1, 0}});
    EXPECT_THAT(film.now().view.position, is_near(film.frames[0].view.position + Vec3{3, 0, 0}, 1e-6));
    EXPECT_LT(film.steps([](const Frame& frame) { return frame.view.position.x; }).second, 0.5);

    ASSERT_ACCEPTED(film.world.remove_character(other));
    const Character successor =
        *film.world.add_character({.moveset = tuned("modern"), .position = {50, 0, 0}});
    film.roll(1);
    EXPECT_THAT(film.now().view.pivot, is_near({3, 1.2, 0}));
    ASSERT_ACCEPTED(film.world.add_camera(successor));
    EXPECT_REFUSED(film.world.follow(film.camera, successor), "has a camera already");
}

TEST(Cameras, NewTuningActsOnTheNextTick) {
    Film film(wide_floor());
    film.checks_turning = false;
    ASSERT_ACCEPTED(film.world.set_moveset(film.hero, tuned("modern", {{"camera.pitch", "40"}})));
    film.tick();
    EXPECT_NEAR(film.now().pitch(), 40, 1e-9);
    const Snapshot before = saved(film.world);
    ASSERT_ACCEPTED(film.world.scale_property(film.hero, "camera.distance", 0.5));
    film.tick();
    EXPECT_NEAR(film.now().distance(), arm / 2, 1e-9);
    ASSERT_ACCEPTED(film.world.restore(before));
    film.tick();
    EXPECT_NEAR(film.now().distance(), arm, 1e-9);

    Moveset bare = tuned("modern");
    ASSERT_ACCEPTED(bare.remove("camera"));
    ASSERT_ACCEPTED(film.world.set_moveset(film.hero, bare));
    film.tick();
    EXPECT_NEAR(film.now().pitch(), 20, 1e-9);
}

/// Walls, a volume, a cutscene and a teleport, all by the clock so that a replay repeats them.
void play_busy_tick(Film& film) {
    const std::uint64_t tick = film.world.tick();
    Random random(tick / 25);
    const Vec3 move = random.within({1, 1, 1}), look = random.within({1, 1, 1});
    if (tick % 300 == 100) film.world.direct(film.camera, Shot{.position = {0, 20, 0}}, 0.5);
    if (tick % 300 == 140) film.world.direct(film.camera, {}, 0.5);
    if (tick % 300 == 250) film.world.teleport(film.hero, film.frames[0].report.position, 10);
    film.checks_sight = film.checks_turning = false;
    film.tick({.move = {move.x, move.y},
               .look = look.z > 0 ? Vec2{look.x, look.y} : Vec2{},
               .jump = move.z > 0,
               .recentre = look.z < -0.8});
}

void add_busy_volume(World& world) {
    *world.add_camera_volume(
        {.size = {6, 9, 30}, .position = {4, 0, 0}, .changes = {{"rig", "fixed"}}, .eye = {{0, 9, 0}}});
}

TEST(Cameras, EverySnapshotReplaysToTheSameBits) {
    for (const bool whole_world : {true, false}) {
        Film film(wall_behind_and_slope());
        add_busy_volume(film.world);
        for (int round = 0; round < 40; ++round) {
            Snapshot snapshot = saved(film.world), own;
            ASSERT_ACCEPTED(film.world.save(film.hero, own));
            const View start = film.now().view;
            for (int tick = 0; tick < 23; ++tick) play_busy_tick(film);
            const std::pair first{film.now().view, film.world.hash()};

            ASSERT_ACCEPTED(whole_world ? film.world.restore(snapshot) : film.world.restore(film.hero, own));
            ASSERT_EQ(*film.world.view(film.camera), start) << round;
            ASSERT_ACCEPTED(film.world.restore(snapshot));
            for (int tick = 0; tick < 23; ++tick) play_busy_tick(film);
            ASSERT_EQ(std::pair(film.now().view, film.world.hash()), first) << round;
        }
    }
}

TEST(Cameras, TheyNeverChangeTheCharacterAndAServerNeedsNone) {
    Film client(wall_behind_and_slope()), server(wall_behind_and_slope());
    ASSERT_ACCEPTED(server.world.remove_camera(server.camera));
    for (int tick = 0; tick < 300; ++tick) {
        const Input input{.move = {sine(tick), cosine(3 * tick)}, .look = {1, 0}, .jump = tick % 50 < 9};
        client.tick(input);
        ASSERT_ACCEPTED(server.world.set_input(server.hero, input));
        server.world.step();
    }
    const std::uint64_t hash = server.world.hash();
    ASSERT_ACCEPTED(server.world.restore(saved(client.world)));
    EXPECT_EQ(server.world.hash(), hash);
    ASSERT_ACCEPTED(client.world.restore(saved(server.world)));
    EXPECT_EQ(*client.world.view(client.camera), client.now().view);
}

TEST(Cameras, ASnapshotHoldsWhatTheCameraFollowed) {
    Film film(wide_floor());
    const Snapshot on_foot = saved(film.world);
    ASSERT_ACCEPTED(film.world.follow(film.camera, car_at(9)));
    film.world.step();
    ASSERT_ACCEPTED(film.world.restore(on_foot));
    film.roll(1, {.look = {0.5, 0}});
    EXPECT_THAT(film.now().view.pivot, is_near({0, 1.2, 0}));
    EXPECT_NE(film.now().yaw(), 0);
}

TEST(Cameras, TheyFollowAShiftOfTheOrigin) {
    Film still(wall_behind_and_slope()), shifted(wall_behind_and_slope());
    const Vec3 offset{1024, -64, 256};
    for (Film* film : {&still, &shifted}) {
        add_busy_volume(film->world);
        film->roll(0.5, {.move = {0.5, 0}});
    }
    const Snapshot before = saved(shifted.world);
    ASSERT_ACCEPTED(shifted.world.shift_origin(offset));
    for (int pass = 0; pass < 2; ++pass) {
        EXPECT_THAT(shifted.world.view(shifted.camera)->position + offset,
                    is_near(still.frames[30].view.position));
        for (int tick = 0; tick < 60; ++tick) shifted.world.step();
        if (pass == 0) still.roll(1, {.move = {0.5, 0}});
        EXPECT_THAT(shifted.world.view(shifted.camera)->position + offset,
                    is_near(still.now().view.position, 1e-4));
        ASSERT_ACCEPTED(shifted.world.restore(before));
    }
}

TEST(Cameras, BadCallsAreRefusedAndChangeNothing) {
    Film film(wide_floor());
    World& world = film.world;
    const std::uint64_t hash = world.hash();
    EXPECT_REFUSED(world.add_camera(film.hero), "has a camera already");
    EXPECT_REFUSED(world.add_camera(Character{}), "not in this world");
    EXPECT_REFUSED(world.add_camera(Subject{.height = 0}), "height");
    EXPECT_REFUSED(world.follow(film.camera, Subject{.up = {}}), "up");
    EXPECT_REFUSED(world.follow(film.camera, Subject{.position = {not_a_number, 0, 0}}), "position");
    EXPECT_REFUSED(world.set_input(film.camera, {}), "follows a character");
    EXPECT_REFUSED(world.set_input(film.hero, {.turn = {infinity, 0}}), "turn");
    EXPECT_REFUSED(world.shake(film.camera, 2), "strength");
    EXPECT_REFUSED(world.view(Camera{}), "not in this world");
    EXPECT_EQ(world.hash(), hash);

    ASSERT_ACCEPTED(world.remove_camera(film.camera));
    ASSERT_ACCEPTED(world.add_camera(film.hero));
    EXPECT_REFUSED(world.cut(film.camera), "not in this world");
}

TEST(Cameras, AnySettingsGiveAFiniteView) {
    Random random(11);
    const Module module = *find_module("camera");
    for (int round = 0; round < 300; ++round) {
        Moveset moveset = tuned("modern");
        for (const auto& [property, offset] : module->fields) {
            const double middle = property.kind == PropertyKind::choice
                                      ? static_cast<double>(random.below(property.choices.size()))
                                      : property.initial;
            const double value = random.chance(0.6)   ? middle
                                 : random.chance(0.5) ? property.lowest
                                                      : property.highest;
            ASSERT_ACCEPTED(moveset.set("camera." + property.name, value));
        }
        World world;
        *world.add_body({.mesh = mesh_of(wall_behind_and_slope())});
        const Character hero = *world.add_character({.moveset = moveset});
        const Camera camera = *world.add_camera(hero);
        for (int tick = 0; tick < 120; ++tick) {
            const Vec3 push = random.within({1, 1, 1});
            world.set_input(hero, {.move = {sine(tick), -1},
                                   .look = {push.x, push.y},
                                   .jump = tick > 40,
                                   .recentre = tick > 90});
            if (tick == 60) world.set_up(hero, -unit_y);
            world.step();
            const View view = *world.view(camera);
            ASSERT_TRUE(is_finite(view.position + view.forward + view.up) && is_finite(view.fade)) << round;
        }
    }
}

}  // namespace
}  // namespace gambol::hazards
