// Solving backwards. Each answer is checked by a closed form, or by playing it in another world.
#include "figures.hpp"
#include "gambol/world.hpp"
#include "support/dice.hpp"

namespace gambol {
namespace {

/// The height and the time of a jump on the spot.
Stretch jump_with(const Moveset& moveset) {
    World world;
    EXPECT_TRUE(world.add_body({.mesh = *Mesh::box({20, 1, 20}), .position = {0, -0.5, 0}}));
    const Character hero = *world.add_character({.moveset = moveset});
    world.set_input(hero, {.jump = true});
    double height = 0;
    while (world.tick() < 1000 && (height == 0 || !world.motion(hero)->grounded)) {
        world.step();
        height = std::max(height, world.motion(hero)->position.y);
    }
    return {height, static_cast<double>(world.tick()) / world.rate()};
}

class Solving : public testing::TestWithParam<const char*> {};

TEST_P(Solving, GivesAHeightAndATimeWithTwoProperties) {
    Moveset moveset = tuned(GetParam());
    const Result<Solution> solution = solve(moveset, {.height = 3, .time = 1.3});
    ASSERT_ACCEPTED(solution);
    EXPECT_EQ(solution->changes.size(), 2U);
    for (const Solution::Change& change : solution->changes) {
        EXPECT_EQ(*moveset.get(change.property), change.from);
        ASSERT_ACCEPTED(moveset.set(change.property, change.to));
    }
    const auto [height, time] = jump_with(moveset);
    // Sonic's speeds come in 256ths of a pixel.
    EXPECT_NEAR(height, 3, moveset.holds(*find_module("sonic_jump")) ? 0.005 : 0.0011);
    EXPECT_NEAR(time, 1.3, 1e-9);
}

INSTANTIATE_TEST_SUITE_P(Presets, Solving, testing::Values("modern", "odyssey", "sm64", "sonic1"),
                         [](const auto& each) { return each.param; });

TEST(Solve, FindsTheParabolaOfPlain) {
    Dice dice(8);
    for (int round = 0; round < 8; ++round) {
        const double height = dice.between(0.3, 12), time = dice.between(0.4, 3);
        const Result<Solution> solution = solve(tuned("plain"), {.height = height, .time = time});
        ASSERT_ACCEPTED(solution);
        const double launch = *solution->moveset.get("hop.speed"),
                     gravity = *solution->moveset.get("free_fall.gravity");
        EXPECT_NEAR(launch * launch / (2 * gravity), height, 0.001 + gravity / (8 * 60 * 60));
        EXPECT_NEAR(2 * launch / gravity, time, 1.5 / 60);
    }
}

TEST(Solve, ChangesOnlyWhatIsNamedAndKeepsNumbersRound) {
    const Result<Solution> lighter =
        solve(tuned("plain"), {.height = 3.2, .properties = {"free_fall.gravity"}});
    ASSERT_ACCEPTED(lighter);
    EXPECT_EQ(*lighter->moveset.get("free_fall.gravity"), 10);
    EXPECT_EQ(*lighter->moveset.get("hop.speed"), 8);
}

TEST(Solve, TakesADistanceAndARiseTime) {
    const Result<Solution> solution =
        solve(tuned("plain"), {.move = "running_jump", .height = 2, .distance = 9, .rise_time = 0.5});
    ASSERT_ACCEPTED(solution);
    EXPECT_NEAR(*solution->moveset.get("free_fall.gravity"), 16, 0.6);
    EXPECT_NEAR(*solution->moveset.get("drive.speed"), 9, 0.4);
}

TEST(Solve, SaysWhyItCannot) {
    const Moveset plain = tuned("plain");
    EXPECT_REFUSED(solve(plain, {}), "nothing to solve for");
    EXPECT_REFUSED(solve(plain, {.height = not_a_number}), "the height is nan; expected a number above 0");
    EXPECT_REFUSED(solve(plain, {.time = -1}), "the time is -1");
    EXPECT_REFUSED(solve(plain, {.move = "glide", .height = 2}), "unknown move 'glide'");
    EXPECT_REFUSED(solve(plain, {.height = 2, .properties = {"hop.sped"}}), "did you mean");
    EXPECT_REFUSED(solve(plain, {.height = 2, .properties = {"hop.button"}}), "hop.button cannot be scaled");
    EXPECT_REFUSED(solve(plain, {.height = 2, .properties = {"drive.speed"}}),
                   "the nearest gives a height of 1.6 m");
    EXPECT_REFUSED(solve(plain, {.height = 2, .time = 2, .properties = {"hop.speed"}}),
                   "found no tuning that gives standing_jump a height of 2 m and a time of 2 s");
    EXPECT_REFUSED(solve(tuned("plain", {{"free_fall.gravity", 0}}), {.height = 2}), "never ends");
}

}  // namespace
}  // namespace gambol
