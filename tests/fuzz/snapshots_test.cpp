// Snapshots that someone has changed, and has given a right checksum.
#include "fuzz/rig/play.hpp"
#include "fuzz/rig/scenes.hpp"
#include "support/matchers.hpp"

namespace gambol::fuzz {
namespace {

template <class Value>
std::string bytes_of(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

Snapshot saved(const World& world) {
    Snapshot snapshot;
    world.save(snapshot);
    return snapshot;
}

/// Finds a figure by its value, which must be an unusual one, and so needs to know no layout.
template <class Value>
Snapshot forged(const Snapshot& snapshot, const Value& old, const Value& fresh, bool of_a_character = false) {
    std::string content = unsealed(snapshot);
    return sealed(content.replace(content.find(bytes_of(old)), sizeof old, bytes_of(fresh)), of_a_character);
}

struct ForgedSnapshots : testing::Test {
    template <class Value>
    void expect_refused(const Value& old, const Value& fresh, const std::string& words) {
        const Snapshot before = saved(world);
        ASSERT_ACCEPTED(world.restore(forged(before, old, old)));
        EXPECT_REFUSED(world.restore(forged(before, old, fresh)), words);
        EXPECT_EQ(saved(world), before);
    }

    World world;
    Body floor = *world.add_body({.mesh = *Mesh::box({90, 1, 90}), .position = {0, -0.5, 0}});
    Character hero =
        *world.add_character({.moveset = *preset("sm64"), .position = {1.25, 9, 0}, .facing = 77});
};

TEST_F(ForgedSnapshots, MayNotPutACharacterNowhere) {
    for (const double place : {not_a_number, -infinity, 1e300})
        expect_refused(1.25, place, "character 0 figures");
    expect_refused(77.0, 1e12, "character 0 figures");
    expect_refused(Quat{}, Quat{0, 0, 0, 0}, "character 0 figures");

    Snapshot alone;
    ASSERT_ACCEPTED(world.save(hero, alone));
    EXPECT_REFUSED(world.restore(hero, forged(alone, 1.25, not_a_number, true)), "character 0 figures");
}

TEST_F(ForgedSnapshots, MayNotSpoilHealthOrWhatTheHostAskedFor) {
    ASSERT_ACCEPTED(world.set_progress(hero, {.health = 1234}));
    expect_refused(1234.0, 1e12, "character 0 figures");
    ASSERT_ACCEPTED(world.scale_property(hero, "motor.radius", 0.77));
    expect_refused(0.77, not_a_number, "character 0 figures");
    ASSERT_ACCEPTED(world.walk_to(hero, Vec3{0, 0, 5.5}));
    expect_refused(5.5, infinity, "character 0 figures");
}

TEST_F(ForgedSnapshots, MayNotSpoilABodyAFieldOrACamera) {
    ASSERT_ACCEPTED(world.move_body(floor, {{3.25, 0, 0}}));
    expect_refused(3.25, not_a_number, "body 0 figures");
    ASSERT_ACCEPTED(world.move_field(*world.add_field({}), {}, 4.25));
    expect_refused(4.25, 0.0, "field 0 figures");
    ASSERT_ACCEPTED(world.add_camera(Subject{.height = 2.25}));
    expect_refused(2.25, 0.0, "camera 0 figures");
}

TEST_F(ForgedSnapshots, LeaveNotEvenTheSignOfAZeroBehind) {
    ASSERT_ACCEPTED(world.teleport_body(floor, {{3.25, 0, 0}}));
    const Snapshot good = saved(world);
    ASSERT_ACCEPTED(world.teleport_body(floor, {}));
    ASSERT_ACCEPTED(world.restore(forged(good, Vec3{3.25, 0, 0}, Vec3{3.25, -0.0, 0})));
    ASSERT_ACCEPTED(world.restore(good));
    EXPECT_EQ(saved(world), good);
}

TEST_F(ForgedSnapshots, MayNotHoldACameraTwice) {
    ASSERT_ACCEPTED(world.add_camera(hero));
    const std::size_t size = unsealed(saved(world)).size();
    ASSERT_ACCEPTED(world.add_camera(Subject{}));
    std::string content = unsealed(saved(world));
    content.replace(size, sizeof(Camera), bytes_of(Camera{0, 1}));
    EXPECT_REFUSED(world.restore(sealed(content, false)), "camera 0 figures");
}

TEST_F(ForgedSnapshots, MayHoldOnlyObjectsThatCouldBeAdded) {
    world.step();
    const Object key =
        *world.add_object({.type = "key", .position = {20, 0, 0}, .radius = 0.625, .value = 29});
    expect_refused(0.625, -1.0, "object 0 figures");
    expect_refused(29, 200, "object 0 figures");
    // Its place in the list would take a terabyte.
    expect_refused(std::array<double, 2>{std::bit_cast<double>(key), 20},
                   {std::bit_cast<double>(Object{4'000'000'000, key.generation}), 20},
                   "object 4000000000 figures");
}

TEST_F(ForgedSnapshots, MayNotSpoilTheMemoryOfAModule) {
    ASSERT_ACCEPTED(world.teleport(hero, {}));
    ASSERT_ACCEPTED(world.set_input(hero, {.move = {0, 1}}));
    for (int tick = 0; tick < 9; ++tick) world.step();
    const double phase = world.animation(hero)->stride_phase;
    expect_refused(phase, not_a_number, "character 0 figures");

    // This one is within the limits, and asks for more footsteps than memory could hold.
    ASSERT_ACCEPTED(world.restore(forged(saved(world), phase, 1e14)));
    world.step();
    EXPECT_LT(world.events().size(), 5U);
}

TEST(SnapshotsOfAnotherLevel, MayNameAFaceThatAPlanetLacks) {
    const auto on_planet = [](const Mesh& mesh) {
        World world;
        EXPECT_TRUE(world.add_body({.mesh = mesh, .position = {0, -5, 0}, .planet = true}));
        EXPECT_TRUE(world.add_character({.moveset = *preset("galaxy"), .position = {0, 0.1, 0}}));
        return world;
    };
    World fine = on_planet(*Mesh::sphere(5)), coarse = on_planet(*Mesh::box({10, 10, 10}));
    const Character hero{0, 1};
    ASSERT_ACCEPTED(fine.set_input(hero, {.move = {0.3, 0.2}}));
    for (int tick = 0; tick < 30; ++tick) fine.step();
    ASSERT_GE(fine.report(hero)->ground.face, 12U);
    ASSERT_ACCEPTED(coarse.restore(saved(fine)));
    for (int tick = 0; tick < 30; ++tick) coarse.step();
    EXPECT_THAT(coarse.report(hero)->up, is_near(unit_y, 0.2));
    EXPECT_NEAR(coarse.report(hero)->position.y, 0, 0.01);
}

TEST(SnapshotsOfAnotherLevel, MayTakeWaterForAPath) {
    const Moveset moveset = *preset("sonic3");
    World track, pool;
    ASSERT_ACCEPTED(track.add_zone({.kind = ZoneKind::path, .points = {{-9, 0, 0}, {9, 0, 0}}}));
    ASSERT_ACCEPTED(pool.add_zone({.kind = ZoneKind::water, .position = {0, 50, 0}}));
    ASSERT_ACCEPTED(pool.add_zone({.kind = ZoneKind::path, .points = {{-9, 0, 50}, {9, 0, 50}}}));
    const Character hero = *track.add_character({.moveset = moveset});
    ASSERT_ACCEPTED(pool.add_character({.moveset = moveset}));
    track.step();
    ASSERT_ACCEPTED(pool.restore(saved(track)));
    for (World* world : {&track, &pool}) world->step();
    EXPECT_THAT(pool.motion(hero)->position, is_near(track.motion(hero)->position));
}

TEST(HonestSnapshots, AreTakenOnEveryTickOfEveryScene) {
    constexpr std::uint64_t ticks_wandered = 600;
    Snapshot snapshot;
    for (std::size_t index = 0; index < Scene::count(); ++index) {
        Scene scene(index);
        const std::uint64_t toured = scene.tour.rows.empty() ? 0 : scene.tour.rows.back().tick;
        Dice dice(2);
        for (std::uint64_t tick = 1; tick <= toured + ticks_wandered; ++tick) {
            if (tick <= toured || tick % 8 == 0) {
                ASSERT_ACCEPTED(scene.world.set_input(
                    scene.hero, tick <= toured ? scene.tour.at(tick) : any_input(dice)));
            }
            scene.world.step();
            scene.world.save(snapshot);
            ASSERT_ACCEPTED(scene.world.restore(snapshot)) << "scene " << index << ", tick " << tick;
        }
    }
}

}  // namespace
}  // namespace gambol::fuzz
