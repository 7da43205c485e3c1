// What the level does that no trace shows: ceilings, steps, cliffs, lava, long falls, walls and water.
#include "sm64/sm64.hpp"
#include "support/dice.hpp"

namespace gambol {
namespace {

using testing::Contains;
using testing::Each;
using testing::Not;

TEST(Sm64Ceiling, CancelsTheSubStepThatWouldMeetIt) {
    Player player({}, {level_floor(), block({-9, 2.1, -9}, {9, 3, 9})});
    player.run(2, jumping);
    EXPECT_NEAR(player.feet().y, 42, fine);  // Another 38 / 4 would pass the 50 of room.
    EXPECT_NEAR(player.velocity().y, -4, fine);
}

TEST(Sm64Ceiling, APoundRisesOnlyWhereItsHeadFits) {
    Player player({"fall", {0, 100, 0}}, {level_floor(), block({-9, 2.85, -9}, {9, 4, 9})});
    player.run(15, crouching);
    EXPECT_NEAR(player.feet().y, 100 + 20 + 4, fine);
}

TEST(Sm64Steps, OneOf30IsClimbedAndOneOf40IsAWall) {
    for (const double stick : {0.3, 1.0}) {
        Player low({}, {level_floor(), cliff(200, 30)});
        low.run(120, {.move = {0, stick}});
        EXPECT_NEAR(low.feet().y, 30, fine);
        EXPECT_THAT(low.states, Each("walk"));

        Player high({}, {level_floor(), cliff(200, 40)});
        high.run(120, {.move = {0, stick}});
        EXPECT_NEAR(high.feet().y, 0, fine);
        EXPECT_LT(high.feet().z, 200 - 24);
        EXPECT_LE(high.velocity().z, 6 + fine);
    }
}

TEST(Sm64Steps, AWalkFollowsADropOfUpTo100) {
    for (const double drop : {95, 105}) {
        Player player({{}, {0, drop, 300}, {}, 180}, {level_floor(), cliff(0, drop)});
        player.run(40, backward);
        EXPECT_NEAR(player.feet().y, 0, fine);
        EXPECT_EQ(std::ranges::count(player.states, "fall"), drop > 100 ? 1 : 0);
    }
}

TEST(Sm64Cliff, PushesTheBodyOff) {
    for (const double facing : {30, 150}) {
        Player player({"idle", {}, {}, facing}, {slope(75)});
        player.run(1);
        EXPECT_EQ(player.now().facing, facing < 90 ? 0 : 180);
        EXPECT_NEAR(player.velocity().z, -16 + 0.35, fine);
        EXPECT_EQ(player.now().state, "fall");
    }
    EXPECT_EQ(Player({"idle"}, {slope(70)}).run(1).state, "belly_slip");
}

/// Up toward +Z, with steps like those of the game's castle.
std::vector<BodySettings> stairs() {
    std::vector<BodySettings> bodies{level_floor()};
    for (int step = 0; step < 200; ++step)
        bodies.push_back(block({-5, 0, 0.5 * step}, {5, 0.25 * (step + 1), 0.5 * (step + 1)}));
    return bodies;
}

/// As in the game, it takes a press just short of a step, so this tries many rhythms.
double fastest_backward_long_jump(const Moveset& moveset, const std::vector<BodySettings>& bodies) {
    Player player({"long_jump", {0, 1, -60}, {0, -10, 16}, 180}, bodies, moveset);
    Snapshot start;
    player.world.save(start);
    Dice dice(1);
    double fastest = 0;
    for (int attempt = 0; attempt < 40; ++attempt) {
        require(player.world.restore(start));
        for (int tick = 0; tick < 200 && player.feet().z < 9000; ++tick) {
            player.run(1,
                       {.move = {0, 1}, .jump = player.now().grounded && dice.below(3) > 0, .crouch = true});
            if (player.now().state != "long_jump" && player.now().state != "land") break;
            fastest = std::max(fastest, player.velocity().z);
        }
    }
    return fastest;
}

TEST(Sm64LongJump, GainsSpeedBackwardUpStairsUnlessThatIsSwitchedOff) {
    EXPECT_GT(fastest_backward_long_jump(sm64(), stairs()), 200);
    EXPECT_LT(fastest_backward_long_jump(sm64(), {level_floor()}), 30);
    EXPECT_LT(fastest_backward_long_jump(sm64({{"sm64_long_jump.backward_gain", 0}}), stairs()), 30);
}

TEST(Sm64Lava, AFloorThrowsTheBodyUpAgainAndAgain) {
    for (const Powers cap : {Powers{0}, powers::metal_cap}) {
        Player player({.powers = cap}, {of(Surface::lava, level_floor())});
        EXPECT_EQ(player.run(1).state, "lava_boost");
        EXPECT_THAT(player.feet(), Near(Vec3{0, 84, 0}, fine));
        player.run_until([](const Report& now) { return now.position.y < fine * cm; });
        EXPECT_NEAR(player.velocity().y, 84, fine);
        EXPECT_EQ(player.harm(), cap == 0 ? 6 : 0);
    }
}

TEST(Sm64Lava, LandingOnItFromAfarBurnsButDoesNoMore) {
    Player player({"fall", {0, 4000, 0}}, {of(Surface::lava, level_floor())});
    player.until("lava_boost");
    EXPECT_EQ(player.harm(), 3);
}

TEST(Sm64Lava, AWallThrowsItBack) {
    Player player({"fall", {0, 500, 45}, direction(20) * 10, 20},
                  {level_floor(), of(Surface::lava, cliff(100, 3000))});
    EXPECT_EQ(player.run(1).state, "lava_boost");
    EXPECT_EQ(player.now().facing, 180);
    EXPECT_THAT(player.velocity(), Near(Vec3{0, 84, -24}, fine));
    player.until("land_stop");
    EXPECT_EQ(player.harm(), 3);
}

Player fallen(double drop, const BodySettings& floor = level_floor()) {
    Player player({"fall", {0, drop, 0}}, {floor});
    player.land();
    return player;
}

TEST(Sm64Fall, HurtsByItsDrop) {
    for (const auto& [drop, harm] : {std::pair(1145, 0), {1155, 2}, {2995, 2}, {3005, 4}}) {
        const Player player = fallen(drop);
        EXPECT_EQ(player.harm(), harm) << drop;
        EXPECT_EQ(player.now().state, harm == 4 ? "knockdown" : "land");
    }
    EXPECT_EQ(fallen(3005).until("idle", jumping), 81);
    EXPECT_EQ(fallen(2000, slope(45)).harm(), 0);
}

TEST(Sm64Fall, SquashesFor29Ticks) {
    for (const int wait : {28, 29}) {
        Player player = fallen(2000);
        player.run(wait);
        player.run(1, jumping);
        EXPECT_NEAR(player.feet().y, wait < 29 ? 21 : 42, fine);
    }
}

TEST(Sm64Fall, ALatePoundCancelsTheHarm) {
    Player player({"fall", {0, 4000, 0}});
    player.run_until([](const Report& now) { return now.position.y < 5; });
    player.land(crouching);
    EXPECT_EQ(player.harm(), 0);
}

TEST(Sm64Wall, APunchRecoilsWithin55OfIt) {
    Player near({}, {level_floor(), cliff(79, 500)});  // The first four ticks step 25 forward.
    EXPECT_EQ(near.until("run_punch", acting), 5);
    EXPECT_NEAR(near.velocity().z, -40, fine);

    Player far({}, {level_floor(), cliff(85, 500)});
    far.until("idle", acting);
    EXPECT_THAT(far.states, Not(Contains("run_punch")));
}

TEST(Sm64Wall, ABodyThatRestsAgainstItTouchesIt) {
    for (const double gap : {0, 5}) {
        Player player({{}, {0, 0, -100}}, {level_floor(), cliff(50, 3000)});
        player.run(30, forward);
        player.run(30);
        if (gap > 0) require(player.world.teleport(player.hero, Vec3{0, 0, -gap} * cm));
        player.run(10, jumping);
        EXPECT_EQ(player.run(16, crouching).state, gap == 0 ? "bonk" : "ground_pound");
    }
}

constexpr double surface = 1000;

Player in_pool(const Start& start, const BodySettings& bottom = level_floor()) {
    Player player(start, {bottom});
    static_cast<void>(
        *player.world.add_zone({.position = {0, surface * cm - 100, 0}, .size = {400, 200, 400}}));
    return player;
}

TEST(Sm64Water, APlungeStarts100DownAtHalfTheFall) {
    Player player = in_pool({"fall", {0, surface - 90, 0}, {0, -40, 20.35}});
    EXPECT_EQ(player.run(1).state, "fall");
    EXPECT_EQ(player.run(1).state, "plunge");
    EXPECT_THAT(player.velocity(), Near(Vec3{0, -44.0 / 2 + 2, 20.0 / 4 - 1}, fine));
    EXPECT_NEAR(player.feet().y, surface - 100 - 20, fine);
    EXPECT_EQ(player.count(events::splashed), 1);
}

TEST(Sm64Water, TheFeetFloat80DownButSinkFromTheDeep) {
    Player shallow = in_pool({"swim_idle", {0, surface - 470, 0}});
    shallow.run(8);
    EXPECT_NEAR(shallow.feet().y, surface - 460, fine);
    EXPECT_EQ(shallow.run(400).state, "swim_idle");
    EXPECT_NEAR(shallow.feet().y, surface - 80, fine);

    Player deep = in_pool({"swim_idle", {0, surface - 490, 0}});
    deep.run(5);
    EXPECT_NEAR(deep.feet().y, surface - 500, fine);
}

TEST(Sm64Water, JumpWithTheStickDownLeapsOut) {
    Player player = in_pool({"swim_idle", {0, surface - 80, 0}});
    EXPECT_EQ(player.run(1, forward_jumping).state, "water_jump");  // +Z is down on the screen.
    EXPECT_THAT(player.feet(), Near(Vec3{0, surface - 80 + 42, 15}, fine));
    EXPECT_EQ(in_pool({"swim_idle", {0, surface - 80, 0}}).run(1, jumping).state, "swim_stroke");
    EXPECT_EQ(in_pool({"swim_idle", {0, surface - 85, 0}}).run(1, forward_jumping).state, "swim_stroke");
}

TEST(Sm64Water, ASwimmerWalksOutUpABeach) {
    BodySettings beach = slope(10);
    beach.position.y += surface * cm;
    Player player = in_pool({"swim_idle", {0, surface - 80, -900}}, beach);
    player.run_until([](const Report& now) { return now.grounded; }, jumping);
    EXPECT_NEAR(player.feet().y, surface - 80, 5);
    EXPECT_EQ(player.run(60, forward).state, "walk");
    EXPECT_GT(player.feet().y, surface);
}

TEST(Sm64Water, MetalLandsOnlyOnceTheFloorStopsIt) {
    Player player = in_pool({"metal_fall", {0, 36, 0}, {0, -18, 0}, 0, powers::metal_cap});
    EXPECT_EQ(player.until("metal_land"), 3);
    EXPECT_EQ(player.count(events::landed), 1);
}

}  // namespace
}  // namespace gambol
