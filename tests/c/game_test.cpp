// The calls of a game: batches, threads, snapshots, health, the cap, loose bodies, cameras and files.
#include <thread>

#include "support/real_levels.hpp"
#include "support/scratch.hpp"
#include "yard.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::uint32_t count_of(const auto& list) { return static_cast<std::uint32_t>(list.size()); }

TEST(Batches, SetAndReadManyAtOnce) {
    const Yard yard;
    yard.add_floor();
    const std::array characters{yard.add_character(), yard.add_character()};
    const std::array<gambol_vec3, 2> places{{{1, 0, 2}, {-3, 0, 4}}};
    const std::array<double, 2> facings{90, 180};
    const std::array<gambol_vec2, 2> sticks{{{0.5, 0}, {0, 0}}};
    const std::array<std::uint32_t, 2> buttons{0, GAMBOL_JUMP};
    ok(gambol_teleport_all(yard.world, characters.data(), places.data(), facings.data(), 2));
    ok(gambol_set_sticks(yard.world, characters.data(), sticks.data(), buttons.data(), 2));
    yard.run(24);

    std::array<gambol_motion, 2> motions{};
    std::array<gambol_pose, 2> poses{};
    ok(gambol_get_motions(yard.world, characters.data(), motions.data(), 2));
    ok(gambol_get_poses(yard.world, characters.data(), poses.data(), 2));
    EXPECT_THAT(vec(motions[0].position), is_near({2.2, 0, 2}, 1e-6));
    std::array<gambol_vec3, 2> positions{};
    std::array<bool, 2> grounded{};
    ok(gambol_get_positions(yard.world, characters.data(), positions.data(), grounded.data(), 2));
    EXPECT_THAT(vec(positions[1]), is_near({-3, 1.6, 4}, 1e-6));
    EXPECT_THAT(grounded, ElementsAre(true, false));
    EXPECT_THAT(vec(poses[1].position), is_near({-3, 1.6, 4}, 1e-6));
    EXPECT_EQ(std::tuple(motions[0].grounded, motions[1].grounded, motions[1].facing),
              std::tuple(true, false, 180));
}

TEST(Batches, CastRaysAndSpheres) {
    const Yard yard;
    const gambol_body floor = yard.add_floor();
    const std::array<gambol_vec3, 2> from{{{0, 3, 0}, {0, 3, 0}}};
    const std::array<gambol_vec3, 2> to{{{8, -3, 0}, {0, 9, 0}}};
    std::array<double, 2> distances{};
    ok(gambol_cast_rays(yard.world, from.data(), to.data(), GAMBOL_ALL_LAYERS, distances.data(), 2));
    EXPECT_THAT(distances, ElementsAre(testing::DoubleNear(5, 1e-6), infinity));

    const std::array<gambol_cast, 2> casts{
        {{from[0], {0, -3, 0}, 1, GAMBOL_LEVEL_LAYER, true, true}, {from[0], to[0], 0, 4, true, true}}};
    std::array<gambol_hit, 2> hits{};
    hits[1].found = true;
    ok(gambol_find_hits(yard.world, casts.data(), hits.data(), 2));
    EXPECT_NEAR(hits[0].distance, 2, 1e-6);
    EXPECT_EQ(std::tuple(hits[0].found, hits[0].body, hits[1].found), std::tuple(true, floor, false));
}

TEST(Loop, ThreadsGiveTheSameHash) {
    int tasks = 0;
    gambol_world_settings threaded = usual_world();
    threaded.parallel_context = &tasks;
    threaded.parallel_for = [](void* context, std::uint32_t count, gambol_task task, void* job) {
        std::vector<std::jthread> threads;
        for (std::uint32_t index = 0; index < count; ++index) threads.emplace_back(task, job, index);
        *static_cast<int*>(context) += static_cast<int>(count);
    };
    const auto play = [](const gambol_world_settings& settings) {
        const Yard yard(settings);
        yard.add_floor();
        for (int index = 0; index < 300; ++index)
            yard.steer(yard.add_character(), {index / 300.0, 0}, GAMBOL_JUMP);
        yard.run(10);
        return yard.hash();
    };
    EXPECT_EQ(play(threaded), play(usual_world()));
    EXPECT_GE(tasks, 20);
}

TEST(Loop, PredictsAndRollsBack) {
    const Yard yard;
    yard.add_floor();
    const gambol_character hero = yard.add_character();
    auto snapshot = listed<std::uint8_t>(gambol_save, yard.world);
    const auto own = listed<std::uint8_t>(gambol_save_character, yard.world, hero);
    const auto difference = [&] {
        return std::string(
            listed<char>(gambol_get_difference, yard.world, snapshot.data(), count_of(snapshot)).data());
    };
    auto input = got<gambol_input>(gambol_default_input);
    input.move = {0, 1};
    std::array<gambol_motion, 30> path{};
    ok(gambol_predict(yard.world, hero, &input, 1, path.data(), 30));
    EXPECT_THAT(vec(path.back().position), is_near({0, 0, 3}, 1e-6));
    EXPECT_EQ(difference(), "");

    const gambol_vec3 aside{1, 0, 0};
    ok(gambol_teleport(yard.world, hero, &aside, nullptr));
    EXPECT_THAT(difference(), HasSubstr("position"));
    ok(gambol_restore_character(yard.world, hero, own.data(), count_of(own)));
    EXPECT_EQ(difference(), "");
    yard.run(1);
    const std::uint64_t hash = yard.hash();
    fails(gambol_restore(yard.world, snapshot.data(), count_of(snapshot) - 1), GAMBOL_INVALID, "snapshot");
    EXPECT_EQ(yard.hash(), hash);
}

TEST(Progress, GoesFromOneWorldToAnother) {
    const auto build = [](const Yard& yard, double x) {
        auto coin = got<gambol_object_settings>(gambol_default_object_settings);
        coin.type = "coin";
        coin.name = "first";
        coin.automatic = true;
        got<gambol_object>(gambol_add_object, yard.world, &coin);
        yard.add_floor();
        return yard.add_character({x, 0, 0});
    };
    const Yard played(usual_world(), "modern");
    const gambol_character hero = build(played, 0);
    ok(gambol_heal(played.world, hero, -3));
    played.run(60);
    std::vector items = listed<gambol_progress_item>(gambol_get_progress, played.world, hero);
    const auto vitals = got<gambol_vitals>(gambol_get_vitals, played.world, hero);
    EXPECT_EQ(vitals.coins, 1);
    EXPECT_LT(vitals.health, 7 * GAMBOL_WEDGE_HEALTH);

    const Yard fresh(usual_world(), "modern");
    const gambol_character heir = build(fresh, 9);
    items.insert(items.begin(), {GAMBOL_PROGRESS_COLLECTED, 0, "second"});
    std::array<bool, 100> unknown{};
    ASSERT_LE(items.size(), unknown.size());
    ok(gambol_set_progress(fresh.world, heir, items.data(), unknown.data(), count_of(items)));
    EXPECT_EQ(std::pair(unknown[0], std::ranges::count(unknown, true)), std::pair(true, std::ptrdiff_t{1}));
    EXPECT_EQ(got<gambol_vitals>(gambol_get_vitals, fresh.world, heir).health, vitals.health);
    EXPECT_THAT(listed<gambol_object>(gambol_list_objects, fresh.world), testing::IsEmpty());
}

TEST(Loose, ABallComesToRestAndTheCapFliesItsReach) {
    const Yard yard(usual_world("unreal"), "odyssey");
    const gambol_body floor = yard.add_box({4000, 4000, 100}, {0, 0, -50});
    auto ball = got<gambol_loose_body>(gambol_default_loose_body, yard.world);
    ball.position = {100, 200, 300};
    for (int tick = 0; tick < 300; ++tick) ok(gambol_move_loose(yard.world, &ball, 1.0 / 60, nullptr));
    EXPECT_THAT(vec(ball.position), is_near({100, 200, 25}, 0.5));
    EXPECT_EQ(ball.resting_on, floor);

    const gambol_character hero = yard.add_character();
    auto cap = got<gambol_cap>(gambol_default_cap, yard.world);
    yard.steer(hero, {}, GAMBOL_ACTION);
    for (int tick = 0; tick < 45; ++tick) {
        yard.run(1);
        ok(gambol_move_cap(yard.world, hero, &cap, true));
    }
    EXPECT_EQ(cap.phase, GAMBOL_CAP_HOVERING);
    EXPECT_NEAR(cap.position.x, 700, 1);
}

TEST(Cameras, FollowASubjectOrHoldAShot) {
    const Yard yard(usual_world("unreal"));
    auto subject = got<gambol_subject>(gambol_default_subject, yard.world);
    subject.position = {1000, 2000, 0};
    const auto camera =
        got<gambol_camera>(gambol_add_subject_camera, yard.world, &subject, gambol_moveset{0});
    // The pivot is three quarters of the way up 1.6 m.
    EXPECT_THAT(vec(got<gambol_view>(gambol_get_view, yard.world, camera).pivot),
                is_near({1000, 2000, 120}, 1e-3));

    const gambol_shot shot{{10, 20, 30}, {0, 1, 0}, {0, 0, 1}, 40};
    ok(gambol_direct_camera(yard.world, camera, &shot, 0));
    yard.run(1);
    const auto view = got<gambol_view>(gambol_get_view, yard.world, camera);
    EXPECT_THAT(vec(view.position), is_near({10, 20, 30}, 1e-3));
    EXPECT_THAT(vec(view.forward), is_near(unit_y, 1e-6));
    EXPECT_NEAR(view.field_of_view, 40, 1e-6);
}

TEST(Files, ALevelIsInMetresWhateverTheWorldsConventions) {
    std::vector<std::uint8_t> bytes;
    {
        const Scratch scratch;
        scratch.write("floor.obj", "v -9 2 -9\nv -9 2 20\nv 20 2 -9\nf 1 2 3\n");
        const auto path = scratch.write("é.toml",
                                        "format = 1\nspawn = [1, 2, 3]\nfacing = 90\n[[body]]\nname = "
                                        "\"ground\"\nmesh = \"floor.obj\"\n");
        const auto level = got<gambol_level>(gambol_load_level, path.c_str());
        bytes = listed<std::uint8_t>(gambol_level_bytes, level);
        ok(gambol_destroy_level(level));
    }
    gambol_level level = 0;
    for (std::uint32_t count = 0; count < bytes.size(); ++count)
        fails(gambol_load_level_bytes(bytes.data(), count, &level), GAMBOL_INVALID, "not a packed level");
    ok(gambol_load_level_bytes(bytes.data(), count_of(bytes), &level));

    const Yard yard(usual_world("unreal"));
    gambol_body ground = 0;
    gambol_level_handles handles{};
    handles.bodies = &ground;
    fails(gambol_add_level(yard.world, level, &handles), GAMBOL_TOO_SMALL, "at least 1");
    handles.body_count = 1;
    ok(gambol_add_level(yard.world, level, &handles));
    gambol_vec3 spawn{};
    EXPECT_EQ(got<double>(gambol_level_find_spawn, yard.world, level, yard.moveset, &spawn), 270);
    EXPECT_THAT(vec(spawn), is_near({300, -100, 200}));
    EXPECT_EQ(yard.report(yard.add_character(spawn)).ground.body, ground);
    EXPECT_THAT(vec(got<gambol_level_info>(gambol_level_get_info, yard.world, level).bounds.low),
                is_near({-900, -2000, 200}));
    const auto node = got<gambol_level_node>(gambol_level_find_node, yard.world, level, "ground");
    EXPECT_EQ(std::pair(node.body, node.zone), std::pair(0, -1));
    ok(gambol_destroy_level(level));
}

TEST(Files, APresetsTextMayExtendABuiltInOne) {
    const auto moveset = got<gambol_moveset>(
        gambol_load_preset_text, "format = 1\nextends = \"plain\"\n[hop]\nspeed = 9", nullptr, 0U);
    EXPECT_EQ(got<double>(gambol_moveset_get, moveset, "hop.speed"), 9);
    EXPECT_EQ(got<double>(gambol_moveset_get, moveset, "drive.speed"), 6);
    gambol_moveset other = 0;
    fails(gambol_load_preset_text("format = 1\nextends = \"a.toml\"", nullptr, 0, &other), GAMBOL_INVALID,
          ":2: extends");
    ok(gambol_destroy_moveset(moveset));
}

TEST(Files, ACharacterLandsInTheDungeon) {
    REQUIRE_REAL_LEVELS();
    const Yard yard(usual_world("blender"));
    yard.add(got<gambol_mesh>(gambol_load_mesh, (real_levels() / "dungeon.obj").c_str()), yard.usual_body());
    // The benchmark's first start, which is 0.15 m above the floor.
    const gambol_character hero = yard.add_character({-2.240, 19.722, 10.148});
    yard.run(30);
    EXPECT_THAT(yard.position(hero), is_near({-2.240, 19.722, 9.998}, 0.002));
}

}  // namespace
}  // namespace gambol
