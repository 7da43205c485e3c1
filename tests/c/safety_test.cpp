// Mistakes are errors, and never crashes.
#include <atomic>
#include <cstdlib>
#include <new>
#include <thread>
#include <utility>

#include "yard.hpp"

#ifdef GAMBOL_SANITIZE
#include <sanitizer/lsan_interface.h>
#endif

namespace {

/// How many more allocations of this thread succeed before one fails. Less than 0 for all.
thread_local int allocations_left = -1;

}  // namespace

void* operator new(std::size_t size) {
    const int left = std::exchange(allocations_left, std::max(allocations_left - 1, -1));
    if (left == 0) throw std::bad_alloc();
    return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return std::malloc(size); }
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

namespace gambol {
namespace {

using testing::Each;

TEST(Safety, RefusesAnotherVersionsHeader) {
    ok(gambol_check_version(GAMBOL_VERSION_MAJOR, GAMBOL_VERSION_MINOR));
    fails(gambol_check_version(GAMBOL_VERSION_MAJOR, GAMBOL_VERSION_MINOR + 1), GAMBOL_UNSUPPORTED,
          gambol_version());
}

TEST(Safety, AHandleStaysStaleWhenItsPlaceIsUsedAgain) {
    const auto old = got<gambol_world>(gambol_create_world, nullptr);
    ok(gambol_destroy_world(old));
    const Yard yard;
    fails(gambol_step(old), GAMBOL_STALE, "gambol_step: the handle names no world: it was destroyed");
    fails(gambol_destroy_world(old), GAMBOL_STALE, "destroyed");
    ok(gambol_destroy_world(0));

    const gambol_character gone = yard.add_character();
    ok(gambol_remove_character(yard.world, gone));
    const gambol_character hero = yard.add_character();
    fails(gambol_lock_input(yard.world, gone, true), GAMBOL_STALE, "the character is not in this world");
    ok(gambol_lock_input(yard.world, hero, true));
}

TEST(Safety, EveryKindInAWorldGoesStale) {
    const Yard yard;
    const auto zone = got<gambol_zone_settings>(gambol_default_zone_settings, yard.world);
    const auto field = got<gambol_field_settings>(gambol_default_field_settings, yard.world);
    auto object = got<gambol_object_settings>(gambol_default_object_settings);
    auto volume = got<gambol_camera_volume_settings>(gambol_default_camera_volume_settings);
    object.type = "coin";
    volume.size = {1, 1, 1};
    for (const auto& [remove, handle] :
         {std::pair{&gambol_remove_body, yard.add_floor()},
          {gambol_remove_zone, got<gambol_zone>(gambol_add_zone, yard.world, &zone)},
          {gambol_remove_field, got<gambol_field>(gambol_add_field, yard.world, &field)},
          {gambol_remove_object, got<gambol_object>(gambol_add_object, yard.world, &object)},
          {gambol_remove_camera, got<gambol_camera>(gambol_add_camera, yard.world, yard.add_character())},
          {gambol_remove_camera_volume,
           got<gambol_camera_volume>(gambol_add_camera_volume, yard.world, &volume)}}) {
        ok(remove(yard.world, handle));
        fails(remove(yard.world, handle), GAMBOL_STALE, "is not in this world");
    }
}

TEST(Safety, AHandleOfAnotherKindChangesNothing) {
    const Yard yard;
    const gambol_body floor = yard.add_floor();
    const gambol_character hero = yard.add_character();
    fails(gambol_remove_character(yard.world, floor), GAMBOL_STALE,
          "names no character: it is the handle of another kind of thing, a body");
    fails(gambol_destroy_mesh(yard.moveset), GAMBOL_STALE, "a moveset");
    fails(gambol_step(12345), GAMBOL_STALE, "never gave it");
    EXPECT_EQ(yard.report(hero).ground.body, floor);
}

TEST(Safety, NamesWhatIsMissingOrOutOfRange) {
    const Yard yard;
    const gambol_character hero = yard.add_character();
    gambol_body_settings settings = yard.usual_body();
    gambol_body body = 0;
    fails(gambol_add_body(yard.world, nullptr, &body), GAMBOL_INVALID, "`settings` is null");
    fails(gambol_add_body(yard.world, &settings, nullptr), GAMBOL_INVALID, "`body` is null");
    settings.mount_count = 2;
    fails(gambol_add_body(yard.world, &settings, &body), GAMBOL_INVALID,
          "`mounts` is null, but its count is 2");
    settings.label.surface = 256;
    fails(gambol_add_body(yard.world, &settings, &body), GAMBOL_INVALID, "256 is no gambol_surface");
    fails(gambol_grant(yard.world, hero, 1U << 16), GAMBOL_INVALID, "0x10000");
    const gambol_vec3 nowhere{0, not_a_number, 0};
    fails(gambol_teleport(yard.world, hero, &nowhere, nullptr), GAMBOL_INVALID, "finite");

    gambol_world world = 0;
    gambol_world_settings bad = usual_world();
    bad.rate = -1;
    fails(gambol_create_world(&bad, &world), GAMBOL_INVALID, "rate");
    bad.conventions.forward = GAMBOL_AXIS_MINUS_Y;
    fails(gambol_create_world(&bad, &world), GAMBOL_INVALID, "two different axes");
    EXPECT_EQ(world, 0);
}

TEST(Safety, AListNeverOverruns) {
    const auto count = got<std::uint32_t>(gambol_list_presets, nullptr, 0U);
    std::vector<const char*> names(count, nullptr);
    std::uint32_t needed = 0;
    fails(gambol_list_presets(names.data(), count - 1, &needed), GAMBOL_TOO_SMALL,
          "at least " + std::to_string(count));
    EXPECT_EQ(needed, count);
    EXPECT_THAT(names, Each(nullptr));

    const Yard yard;
    std::array<char, 9> text{};
    fails(gambol_moveset_get_text(yard.moveset, "motor.facing", text.data(), 8, &needed), GAMBOL_TOO_SMALL,
          "9");
    ok(gambol_moveset_get_text(yard.moveset, "motor.facing", text.data(), 9, &needed));
    EXPECT_STREQ(text.data(), "movement");
}

TEST(Safety, ABatchStopsAtItsFirstBadItem) {
    const Yard yard;
    const std::array characters{yard.add_character(), gambol_character{0}, yard.add_character()};
    const std::array<gambol_vec3, 3> places{{{1, 0, 0}, {2, 0, 0}, {3, 0, 0}}};
    fails(gambol_teleport_all(yard.world, characters.data(), places.data(), nullptr, 3), GAMBOL_STALE,
          "item 1: ");
    EXPECT_EQ(yard.position(characters[0]).x, 1);
    EXPECT_EQ(yard.position(characters[2]).x, 0);
    fails(gambol_get_motions(yard.world, characters.data(), nullptr, 3), GAMBOL_INVALID, "`motions` is null");
    ok(gambol_get_motions(yard.world, nullptr, nullptr, 0));
}

TEST(Safety, ATickHookMaySteerButNotRunOrDestroyItsWorld) {
    const Yard yard;
    yard.add_floor();
    gambol_character hero = yard.add_character();
    const gambol_tick_hook steer = [](void* context, gambol_world world) {
        const gambol_vec2 stick{1, 0};
        ok(gambol_set_sticks(world, static_cast<gambol_character*>(context), &stick, nullptr, 1));
    };
    const gambol_tick_hook meddle = [](void* /*context*/, gambol_world world) {
        fails(gambol_step(world), GAMBOL_BUSY, "tick hook");
        fails(gambol_advance(world, 1, nullptr, nullptr), GAMBOL_BUSY, "tick hook");
        fails(gambol_restore(world, nullptr, 0), GAMBOL_BUSY, "tick hook");
        fails(gambol_destroy_world(world), GAMBOL_BUSY, "in use");
        std::thread([&] {
            fails(gambol_set_ordinary_gravity(world, false), GAMBOL_BUSY, "another thread");
        }).join();
        // A mesh needs only the conventions, so a loading thread never gets in the way.
        std::thread([&] {
            ok(gambol_destroy_mesh(got<gambol_mesh>(gambol_create_sphere, world, 0.1)));
        }).join();
    };
    const gambol_tick_hooks hooks{&hero, steer, meddle};
    EXPECT_EQ(got<std::uint32_t>(gambol_advance, yard.world, 0.1, &hooks), 6);
    EXPECT_NEAR(yard.position(hero).x, 0.6, 1e-6);
}

TEST(Safety, EachThreadHasItsOwnWorldsAndItsOwnError) {
    fails(gambol_step(0), GAMBOL_STALE, "it is 0");
    std::vector<std::uint64_t> hashes(4);
    std::vector<std::jthread> threads;
    for (std::uint64_t& hash : hashes) {
        threads.emplace_back([&hash] {
            for (int round = 0; round < 20; ++round) {
                const Yard yard;
                yard.add_floor();
                yard.steer(yard.add_character(), {1, 0}, GAMBOL_JUMP);
                yard.run(20);
                fails(gambol_cut_camera(yard.world, 0), GAMBOL_STALE, "camera");
                hash = yard.hash();
            }
        });
    }
    threads.clear();
    EXPECT_THAT(hashes, Each(hashes[0]));
    EXPECT_THAT(gambol_last_error(), testing::StartsWith("gambol_step"));
}

TEST(Safety, ThreadsThatShareAWorldAreRefusedAndNeverRace) {
    const auto world = got<gambol_world>(gambol_create_world, nullptr);
    std::atomic<std::uint64_t> steps = 0;
    const auto hammer = [&] {
        for (int call = 0; call < 20'000; ++call) steps += gambol_step(world) == GAMBOL_OK ? 1 : 0;
    };
    std::thread other(hammer);
    hammer();
    other.join();
    EXPECT_EQ(got<std::uint64_t>(gambol_get_tick, world), steps);
    ok(gambol_destroy_world(world));
}

/// Stops at the first failure, and destroys what it made.
gambol_result build_and_play(int allocations) {
    gambol_world world = 0;
    gambol_body_settings floor{};
    gambol_character_settings settings{};
    std::uint64_t handle = 0;
    const gambol_vec3 size{9, 1, 9};
    ok(gambol_default_body_settings(0, &floor));
    ok(gambol_default_character_settings(0, &settings));
    ok(gambol_create_moveset("plain", &settings.moveset));
    settings.position = {0, 1, 0};

    allocations_left = allocations;
    gambol_result result = gambol_create_world(nullptr, &world);
    if (result == GAMBOL_OK) result = gambol_create_box(world, &size, &floor.mesh);
    if (result == GAMBOL_OK) result = gambol_add_body(world, &floor, &handle);
    if (result == GAMBOL_OK) result = gambol_add_character(world, &settings, &handle);
    if (result == GAMBOL_OK) result = gambol_step(world);
    allocations_left = -1;

    if (result != GAMBOL_OK && floor.mesh != 0)
        fails(gambol_step(world), GAMBOL_NO_MEMORY, "only be destroyed");
    ok(gambol_destroy_world(world));
    ok(gambol_destroy_mesh(floor.mesh));
    ok(gambol_destroy_moveset(settings.moveset));
    return result;
}

TEST(Safety, RunningOutOfMemoryIsAnError) {
#ifdef GAMBOL_SANITIZE
    const __lsan::ScopedDisabler leaks;  // The core has no exceptions, so it frees nothing as one passes.
#endif
    ok(build_and_play(-1));
    int allocations = 0;
    while (const gambol_result result = build_and_play(allocations++)) ASSERT_EQ(result, GAMBOL_NO_MEMORY);
    EXPECT_GT(allocations, 20);
}

}  // namespace
}  // namespace gambol
