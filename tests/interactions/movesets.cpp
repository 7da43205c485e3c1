// Objects with every preset and any up.
#include "interactions/yard.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;

enum class Ground : std::uint8_t { level, wall, planet };

/// Each test runs in a place of its own, 300 m from the yard's floor, with +Y of `site` as its up.
class Anywhere : public testing::TestWithParam<std::pair<const char*, Ground>> {
protected:
    Anywhere() {
        const bool round = GetParam().second == Ground::planet;
        const Mesh mesh = round ? *Mesh::sphere(40) : *Mesh::box({80, 80, 80});
        EXPECT_TRUE(yard.world.add_body({.mesh = mesh,
                                         .position = to_world(site, {0, -40, 0}),
                                         .rotation = site.rotation,
                                         .planet = round}));
        if (!round) {
            EXPECT_TRUE(yard.world.set_up(yard.hero, rotate(site.rotation, unit_y)));
        }
        drop_from({0, 0.5, 0});
        yard.run(120);
        site.position = yard.world.motion(yard.hero)->position;
        yard.log.clear();
    }

    void drop_from(Vec3 place) { ASSERT_ACCEPTED(yard.world.teleport(yard.hero, to_world(site, place))); }
    Object add(const char* type, Vec3 place, const ObjectSettings& settings = {}) {
        return yard.add(type, to_world(site, place) / unit, settings);
    }
    Vec3 feet() const { return to_local(site, yard.feet() * unit); }

    Yard yard{{.preset = GetParam().first}};
    Pose site{{0, 300, 0}, rotation_about(unit_z, GetParam().second == Ground::level ? 0 : 100)};
};

INSTANTIATE_TEST_SUITE_P(Presets, Anywhere,
                         testing::Values(std::pair{"modern", Ground::level},
                                         std::pair{"modern", Ground::wall},
                                         std::pair{"odyssey", Ground::level},
                                         std::pair{"odyssey", Ground::wall},
                                         std::pair{"galaxy", Ground::planet}));

TEST_P(Anywhere, CoinsAreTouchedAlongTheCharactersUp) {
    add("coin", {0, 1.2, 0});
    add("coin", {1.2, 0, 0}, {.value = 2});
    add("coin", {0, -0.9, 0}, {.value = 5});
    yard.run();
    EXPECT_EQ(yard.vitals().coins, 3);
}

TEST_P(Anywhere, NoCoinIsMissedAt100MetresASecond) {
    drop_from({0, 5, -10});
    yard.run();
    for (int coin = 0; coin < 40; ++coin) add("coin", {0, 4, -8 + 0.3 * coin}, {.radius = 0.05, .height = 3});
    ASSERT_ACCEPTED(yard.world.launch(yard.hero, rotate(site.rotation, {0, 0, 100})));
    yard.run(12);
    EXPECT_EQ(yard.vitals().coins, 40);
}

TEST_P(Anywhere, AStompBouncesAndTheEnemyThatLivesOnDoesNotBiteBack) {
    for (const double height : {1.0, 3.0, 3.05, 3.1, 3.15, 9.0}) {
        yard.log.clear();
        drop_from({0, height, 0});
        yard.run();
        const Object enemy = add("bounce_top", {}, {.hurt_height = 0.5});
        yard.until_event(events::attacked);
        ASSERT_ACCEPTED(yard.world.clear_mark(enemy));
        yard.run(8);
        EXPECT_THAT(yard.details(events::attacked), ElementsAre("from_above")) << height;
        EXPECT_EQ(yard.count(events::hurt), 0) << height;
        EXPECT_GT(feet().y, 1);
        ASSERT_ACCEPTED(yard.world.remove_object(enemy));
    }
}

TEST_P(Anywhere, DamageTakesItsWedgesAndThrowsBack) {
    add("damage", {0, 0, 0.5}, {.automatic = true});
    yard.run(16);
    EXPECT_EQ(yard.vitals().health, 1664);
    EXPECT_EQ(yard.state(), "knocked_back");
    yard.run(200);
    EXPECT_LT(feet().z, -1);
    EXPECT_EQ(yard.state(), "idle");
    EXPECT_EQ(yard.count(events::hurt), 1);
    EXPECT_FALSE(yard.vitals().invulnerable);
}

TEST_P(Anywhere, APoleIsCaughtClimbedAndLeft) {
    add("pole", {0, 0, 0.5});
    yard.until("pole_hold", jump);
    const double caught = feet().y;
    yard.run(30, {.move = {0, -1}});
    EXPECT_THAT(feet(), is_near({0, caught + 15 * 0.08, 0.5}, 0.06));
    yard.run(30, jump);
    EXPECT_GT(length(horizontal(feet()) - Vec3{0, 0, 0.5}), 1.2);
    EXPECT_GT(yard.until("idle"), 0);
}

TEST_P(Anywhere, ATornadoLiftsAsFastAndThrowsOut) {
    drop_from({3, 0, 0});
    yard.run(30);
    add("tornado", {}, {.automatic = true});
    yard.run();
    EXPECT_NEAR(yard.until_not("tornado") / yard.world.rate(), 49 / 30.0, 0.05);
    yard.run(10);
    EXPECT_GT(feet().y, 13);
    EXPECT_GT(length(horizontal(feet())), 1);
    yard.run(300);  // It comes down clear, with no stick.
    EXPECT_EQ(yard.count(events::caught), 1);
}

TEST_P(Anywhere, AJumpBesideABlockIsNotFromBelow) {
    add("breakable_block", {0, 0.001, 1.6});
    yard.run(20, jump);
    EXPECT_EQ(yard.count(events::attacked), 0);
}

TEST_P(Anywhere, ActionPicksUpAndThrows) {
    const Object crate =
        add("grabbable", rotate(inverse(site.rotation) * yard.world.pose(yard.hero)->rotation, unit_z) * 0.8);
    yard.run(40, action);
    EXPECT_EQ(yard.vitals().held, crate);
    yard.run(5);
    yard.run(1, action);
    EXPECT_EQ(yard.last(events::released).object, crate);
    EXPECT_FALSE(yard.world.report(crate)->held);
}

TEST(Sweep, APlatformsOwnSpeedTouchesNothingThatRidesIt) {
    Yard yard({.preset = "modern"});
    const Body train = *yard.world.add_body({.mesh = *Mesh::box({10, 1, 10}),
                                             .position = {0, 5, 0},
                                             .platform = {.travel = {0, 0, 300}, .period = 10}});
    yard.hero = *yard.world.add_character({.moveset = *preset("modern"), .position = {0, 5.5, 0}});
    yard.add("coin", {0, 50, -180}, {.carrier = train});
    yard.add("coin", {0, 50, 120}, {.carrier = train, .value = 2});
    yard.run(60);
    EXPECT_NEAR(yard.feet().z, 6000, 0.1);
    EXPECT_EQ(yard.vitals().coins, 2);
}

}  // namespace
}  // namespace gambol
