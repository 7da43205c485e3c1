// The rules and each of the 31 types, with the `sm64` preset and the game's own figures.
#include "interactions/yard.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
namespace trait = object_traits;

constexpr double close = 1e-3;
constexpr Vec3 ahead{0, 0, 30};
const Quat about_turn = rotation_about(unit_y, 180);
/// With the usual view, a pole is climbed by the first of these.
constexpr Input stick_up{.move = {0, -1}}, stick_down{.move = {0, 1}};

Start falling(double height, double speed = 0) {
    return {.at = {0, height, 0}, .velocity = {0, -10, speed}, .state = "fall"};
}
Start rising(double height) { return {.at = {0, height, 0}, .velocity = {0, 15, 0}, .state = "fall"}; }

/// Presses action, and puts the object there for the tick on which the blow is first seen.
Object punch(Yard& yard, const char* type, const ObjectSettings& settings = {}, Vec3 offset = {0, 0, 70}) {
    yard.run(1, action);
    yard.run(3);
    const Object object = yard.add(type, yard.feet() + offset, settings);
    yard.run();
    return object;
}

/// A gust takes the cap, and the character is left standing at the origin.
void lose_cap(Yard& yard) {
    const Object wind = yard.add("strong_wind");
    yard.until("idle");
    ASSERT_ACCEPTED(yard.world.remove_object(wind));
    ASSERT_ACCEPTED(yard.world.teleport(yard.hero, {}, 0));
    yard.until("idle");
    ASSERT_TRUE(yard.vitals().bare_headed);
}

// ---- Touching

TEST(Touch, IsStrictAcrossAndInclusiveUpward) {
    const std::pair<Vec3, int> cases[] = {{{136.9, 0, 0}, 1}, {{137, 0, 0}, 0}, {{0, 160, 0}, 1},
                                          {{0, 160.1, 0}, 0}, {{0, -64, 0}, 1}, {{0, -64.1, 0}, 0}};
    for (const auto& [at, coins] : cases) {
        Yard yard;
        yard.add("coin", at);
        yard.run();
        EXPECT_EQ(yard.vitals().coins, coins) << testing::PrintToString(at);
    }
}

TEST(Touch, ACrouchIs100HighAndTheDownOffsetLowersTheBase) {
    Yard yard;
    yard.run(20, crouch);
    yard.add("coin", {0, 101, 0});
    yard.add("coin", {0, 125, 0}, {.down = 0.25, .value = 2});
    yard.run(3, crouch);
    EXPECT_EQ(yard.vitals().coins, 2);
}

TEST(Touch, AGrazeDoesNotHurt) {
    for (const auto& [at, hits] :
         {std::pair<Vec3, int>{{0, 0, 41.9}, 1}, {{0, 0, 42}, 0}, {{0, -45, 0}, 0}}) {
        Yard yard;
        yard.add("bounce_top", at);
        yard.run();
        EXPECT_EQ(yard.count(events::was_hit), hits) << testing::PrintToString(at);
    }
}

TEST(Order, OneOfATypeATickAndAMarkedOneUsesTheTurn) {
    Yard yard;
    const Object first = yard.add("coin");
    yard.add("coin", {}, {.value = 5});
    yard.run(3);
    EXPECT_EQ(yard.vitals().coins, 1);
    ASSERT_ACCEPTED(yard.world.remove_object(first));
    yard.run();
    EXPECT_EQ(yard.vitals().coins, 6);
}

TEST(Order, GoesByTypeAndStopsAtAChangeOfState) {
    Yard yard;
    const Object cap = yard.add("cap"), ball = yard.add("damage", ahead), coin = yard.add("coin");
    yard.run();
    EXPECT_TRUE(yard.marked(coin) && yard.marked(ball));
    EXPECT_FALSE(yard.marked(cap));
}

TEST(Order, NothingIsMetWhileIntangible) {
    Yard yard;
    yard.add("cap");
    yard.run();
    yard.add("coin");
    EXPECT_EQ(yard.until_event(events::collected), 37);
}

TEST(PushOut, NeedsAFloorAndFollowsTheFacingFromTheAxis) {
    Yard centred({.facing = 90});
    centred.add("barrier");
    centred.run();
    EXPECT_THAT(centred.feet(), is_near({142, 0, 0}, close));

    Yard brink({.at = {19'950, 0, 0}});
    brink.add("barrier", {19'940, 0, 0});
    brink.run();
    EXPECT_NEAR(brink.feet().x, 19'950, close);
}

// ---- Attacks

TEST(Attack, APunchLandsOnAGrazeWithin60DegreesAndRecoils) {
    Yard yard;
    punch(yard, "bounce_top", {}, direction(60) * 70);
    EXPECT_THAT(yard.details(events::attacked), ElementsAre("punch"));
    EXPECT_EQ(yard.state(), "run_punch");
    EXPECT_NEAR(yard.speed(), -48 + 8, close) << "the move has taken 8 off in the same tick";

    Yard wide;
    punch(wide, "bounce_top", {}, direction(61) * 70);
    EXPECT_EQ(wide.count(events::attacked), 0);
}

TEST(Attack, TheFirstPunchIsSeenOnTicks5To8) {
    for (int tick = 2; tick <= 10; ++tick) {
        Yard yard;
        yard.run(1, action);
        yard.run(tick - 2);
        yard.add("breakable_block", yard.feet() + ahead);
        yard.run();
        EXPECT_EQ(yard.count(events::attacked), tick >= 5 && tick <= 8 ? 1 : 0) << tick;
    }
}

TEST(Attack, ASweepReaches90DegreesAndIsToldAsAKick) {
    Yard yard;
    yard.run(20, crouch);
    yard.add("bounce_top", {80, 0, 0});
    yard.run(6, {.crouch = true, .action = true});
    EXPECT_THAT(yard.details(events::attacked), ElementsAre("kick"));
}

TEST(Attack, AJumpKickRecoilsAt16) {
    Yard yard;
    yard.run(3, jump);
    yard.run(2, action);
    yard.add("bounce_top", yard.feet() + Vec3{0, 0, 70});
    yard.run();
    EXPECT_THAT(yard.details(events::attacked), ElementsAre("kick"));
    EXPECT_NEAR(yard.speed(), -16, 0.5);
}

TEST(Attack, ABlowRecoilsFromAWall) {
    Yard yard;
    yard.add_box({1000, 400, 20}, {0, 200, 60});
    EXPECT_EQ(yard.until("run_punch", action), 5);
    EXPECT_NEAR(yard.speed(), -48 + 8, close);
}

TEST(Attack, ADiveIsFastFrom26AndASlideKickAlways) {
    const std::tuple<const char*, double, const char*> cases[] = {
        {"dive", 26, "fast"}, {"dive", 25, "from_above"}, {"slide_kick", 5, "fast"}};
    for (const auto& [state, speed, kind] : cases) {
        Yard yard({.at = {0, 40, 0}, .velocity = {0, -5, speed}, .state = state});
        yard.add("bounce_top");
        yard.run();
        EXPECT_THAT(yard.details(events::attacked), ElementsAre(kind)) << state << speed;
    }
}

TEST(Attack, APoundAndTheMetalCapDoNotBounce) {
    Yard pound(falling(400));
    pound.add("bounce_top");
    pound.run(1, crouch);
    EXPECT_GT(pound.until("pound_impact"), 0);
    EXPECT_THAT(pound.details(events::attacked), ElementsAre("pound"));

    for (const char* type : {"bounce_top", "bounce_top_bottom", "koopa", "bully"}) {
        Start start = falling(30);
        start.powers = powers::metal_cap;
        Yard metal(start);
        metal.add(type);
        metal.run();
        EXPECT_THAT(metal.details(events::attacked), ElementsAre("fast")) << type;
        EXPECT_LT(metal.rise(), 0);
    }
}

// ---- Health

TEST(Health, TwoWedgesGoOverEightTicks) {
    Yard yard;
    yard.add("damage", ahead);
    yard.run();
    EXPECT_EQ(yard.vitals().health, 2112);
    yard.run(7);
    EXPECT_EQ(yard.vitals().health, 1664);
    yard.run(20);
    EXPECT_EQ(yard.vitals().wedges(), 6);
}

TEST(Health, ABareHeadTakesHalfAsMuchAgainUntilTheCapIsBack) {
    Yard yard;
    lose_cap(yard);
    yard.add("damage", ahead, {.value = 3});
    yard.until("idle");
    EXPECT_EQ(yard.vitals().health, 896);
    yard.add("cap", yard.feet());
    yard.run(19);
    EXPECT_TRUE(yard.vitals().bare_headed);
    yard.run();
    EXPECT_FALSE(yard.vitals().bare_headed);
}

TEST(Health, ABlueCoinFills1024In18Ticks) {
    Yard yard;
    yard.set_health(1024);
    yard.add("coin", {}, {.value = 5});
    yard.run(17);
    EXPECT_EQ(yard.vitals().health, 2112);
    yard.run();
    EXPECT_EQ(yard.vitals().health, 2176);
    yard.run(2);
    EXPECT_EQ(yard.vitals().health, 2176);
}

TEST(Health, GasAndWaterDrainIt) {
    const auto change = [](const Start& start, bool gas) {
        Yard yard(start);
        if (gas) yard.add("poison_gas");
        if (!gas) yard.flood(2000);
        yard.run(30);
        yard.set_health(1000);
        yard.run(10);
        return yard.vitals().health - 1000;
    };
    EXPECT_EQ(change({}, true), -40);
    EXPECT_EQ(change({.powers = powers::metal_cap}, true), 0);
    EXPECT_EQ(change({.at = {0, 1000, 0}, .state = "swim_idle"}, false), -10);
    EXPECT_EQ(change({.at = {0, 1900, 0}, .state = "swim_idle"}, false), 260);
    EXPECT_EQ(
        change({.at = {0, 1900, 0}, .state = "swim_idle", .tuning = {{"health.cold_water", "true"}}}, false),
        -30);
}

TEST(Health, LavaTakesThreeWedgesOrMoreFromABareHead) {
    const auto loss = [](bool bare, Powers held) {
        Yard yard({.powers = held});
        if (bare) lose_cap(yard);
        EXPECT_TRUE(yard.world.add_body(
            {.mesh = *Mesh::box({4, 1, 4}), .position = {0, 0, 9}, .label = {.surface = Surface::lava}}));
        EXPECT_TRUE(yard.world.teleport(yard.hero, {0, 1, 9}));
        EXPECT_GT(yard.until("lava_boost"), 0);
        yard.run(25);
        return full_health - yard.vitals().health;
    };
    EXPECT_EQ(loss(false, 0), 12 * 64);
    EXPECT_EQ(loss(true, 0), 18 * 64);
    EXPECT_EQ(loss(false, powers::metal_cap), 0);
}

TEST(Invulnerability, Lasts30TicksAfterAKnockBackAndFlickers) {
    Yard yard;
    yard.add("damage", ahead);
    yard.until("idle");
    int ticks = 0, hidden = 0;
    for (; yard.vitals().invulnerable && ticks < 100; ++ticks) {
        hidden += yard.vitals().visible ? 0 : 1;
        yard.run();
    }
    EXPECT_EQ(ticks, 30);
    EXPECT_EQ(hidden, 14) << "every other one of the 28 from 30 to 3";
}

TEST(Invulnerability, HoldsInsideAnEnemyButNotOnAGraze) {
    const std::tuple<const char*, double, bool> cases[] = {
        {"damage", 0, true}, {"clam", 0, true}, {"bounce_top", 0, true}, {"bounce_top", 60, false}};
    for (const auto& [type, away, holds] : cases) {
        Yard yard;
        yard.add("damage", ahead);
        yard.until("idle");
        yard.add(type, yard.feet() + unit_x * away);
        yard.run(100);
        EXPECT_EQ(yard.vitals().invulnerable, holds) << type;
        EXPECT_EQ(yard.count(events::was_hit), 1) << type;
    }
}

// ---- Knock-back

TEST(KnockBack, ItsStrengthAndSideGoByTheObject) {
    for (const auto& [value, ticks] : {std::pair{1, 25}, {2, 31}, {3, 31}, {4, 81}}) {
        for (const double side : {1.0, -1.0}) {
            Yard yard;
            yard.add("damage", Vec3{30, 0, 30} * side, {.value = value});
            yard.run();
            EXPECT_NEAR(yard.facing(), 45, 0.01);
            EXPECT_NEAR(yard.speed(), -side * 16, close);
            yard.run();
            EXPECT_NEAR(yard.speed(), -side * 16 * 0.9, close);
            EXPECT_EQ(2 + yard.until("idle"), ticks) << value;
        }
    }
}

TEST(KnockBack, ABigOneIsCutTo32AndTheMetalCapKeepsIt) {
    Yard yard({.powers = powers::metal_cap});
    yard.add("damage", ahead, {.traits = trait::big_knock_back});
    yard.run();
    EXPECT_NEAR(yard.speed(), -32, close);
    yard.until("idle");
    EXPECT_EQ(yard.vitals().health, full_health);
    EXPECT_FALSE(yard.vitals().invulnerable);
}

TEST(KnockBack, InTheAirItKeepsTheFallAndEndsOnTheGround) {
    Yard yard(falling(300));
    yard.add("damage", {0, 300, 30}, {.value = 4});
    yard.run();
    EXPECT_EQ(yard.state(), "bonk");
    EXPECT_THAT(yard.feet(), is_near({0, 290, -16}, close));
    yard.until("knockdown");
    EXPECT_EQ(yard.until("idle"), 81);
}

TEST(KnockBack, InWaterItLasts51Ticks) {
    Yard yard({.at = {0, 1000, 0}, .state = "swim_idle"});
    yard.flood(4000);
    yard.add("damage", {0, 950, 30});
    yard.run();
    EXPECT_EQ(yard.state(), "swim_knock");
    EXPECT_NEAR(yard.speed(), -27, close);
    EXPECT_NEAR(yard.rise(), 19, close);
    EXPECT_EQ(1 + yard.until_not("swim_knock"), 51);
    EXPECT_TRUE(yard.vitals().invulnerable);
}

TEST(KnockBack, AFatalOneIsHardAndEndsInDeath) {
    Yard yard;
    yard.set_health(511);
    yard.add("damage", ahead, {.value = 1});
    EXPECT_EQ(yard.until("dead"), 81);
    EXPECT_EQ(yard.vitals().health, 255);
    EXPECT_EQ(yard.count(events::died), 1);
}

// ---- Caps

TEST(Cap, EachHasItsTimeAndMusic) {
    const std::tuple<Powers, int, const char*> cases[] = {{powers::wing_cap, 1800, "power_up"},
                                                          {powers::metal_cap, 600, "metal"},
                                                          {powers::vanish_cap, 600, "power_up"}};
    for (const auto& [power, ticks, music] : cases) {
        Yard yard;
        yard.add("cap", {}, {.power = power});
        EXPECT_EQ(yard.until_not("putting_on_cap"), 37);
        EXPECT_EQ(yard.count(events::sound), 2);
        yard.run(ticks - 37 - 61);
        EXPECT_EQ(yard.until_event(events::music), 1);
        yard.run(59);
        EXPECT_EQ(yard.vitals().powers, power);
        yard.run();
        EXPECT_EQ(yard.vitals().powers, 0);
        EXPECT_THAT(yard.details(events::music), ElementsAre(music, "fade", "stop"));
    }
}

TEST(Cap, PowersStackOnTheLongerTimerAndAFlightGoesOn) {
    Yard yard(falling(100));
    yard.add("cap", {0, 50, 0}, {.power = powers::wing_cap, .automatic = true});
    yard.add("cap", {0, 50, 0}, {.power = powers::metal_cap});
    yard.run(2);
    EXPECT_EQ(yard.state(), "fall");
    EXPECT_EQ(yard.vitals().powers, powers::wing_cap | powers::metal_cap);
    EXPECT_NEAR(yard.vitals().cap_seconds * 30, 1798, close);
    EXPECT_FALSE(yard.vitals().bare_headed);
}

TEST(Cap, FlickersAsItRunsOut) {
    Yard yard;
    yard.add("cap", {}, {.power = powers::vanish_cap});
    yard.run(500);
    std::vector<int> hidden;
    for (int timer = 99; timer > 0; --timer) {
        yard.run();
        if (!yard.vitals().cap_visible) hidden.push_back(timer);
    }
    EXPECT_EQ(hidden, (std::vector{62, 58, 54, 50, 46, 42, 39, 36, 33, 30, 27,
                                   24, 21, 18, 16, 14, 12, 10, 8,  6,  4,  2}));
}

TEST(Cap, ADialogPausesTheTimerOnlyWhileItLasts) {
    Yard yard;
    yard.add("text", {0, 0, 110}, {.traits = trait::speaker, .automatic = true});
    yard.run(1, action);
    yard.until("idle");
    yard.add("cap", {}, {.power = powers::metal_cap});
    yard.run(40);
    EXPECT_NEAR(yard.vitals().cap_seconds * 30, 560, close);
    yard.run(50, action);
    EXPECT_NEAR(yard.vitals().cap_seconds * 30, 560, close);
}

TEST(Cap, NoneIsTakenWhileBlownAndVanishIsNeverHarmed) {
    Yard blown;
    blown.add("strong_wind");
    blown.add("cap");
    blown.run(5);
    EXPECT_EQ(blown.count(events::collected), 0);

    Yard vanished({.powers = powers::vanish_cap});
    for (const char* type : {"damage", "flame", "bullet", "shock", "bully", "spiny"}) vanished.add(type);
    vanished.run(5);
    EXPECT_EQ(vanished.state(), "idle");
}

// ---- The types, in their order

TEST(Coin, TheHundredthEarnsOneStarThatDoesNotEndTheLevel) {
    Yard yard;
    ASSERT_ACCEPTED(yard.world.set_progress(yard.hero, {.coins = 97}));
    for (const int value : {2, 5, 1}) yard.add("coin", {}, {.value = value, .automatic = true});
    EXPECT_EQ(yard.until_event(events::star_earned), 2);
    EXPECT_NEAR(yard.last(events::star_earned).value, 2.5, 1e-9);
    EXPECT_GT(yard.until("star_dance", jump), 0);
    EXPECT_EQ(yard.vitals().coins, 105);
    EXPECT_EQ(yard.vitals().stars, 1);
    EXPECT_EQ(yard.count(events::star_earned), 1);
    EXPECT_EQ(yard.count(events::level_ended), 0);
}

TEST(WaterRing, HealsTwoWedges) {
    Yard yard;
    yard.set_health(1000);
    yard.add("water_ring");
    yard.run(20);
    EXPECT_EQ(yard.vitals().health, 1512);
    EXPECT_EQ(yard.vitals().coins, 0);
}

TEST(Star, EndsTheLevelAndTheCapAfterAFall) {
    Yard yard(falling(300, 20));
    yard.add("cap", {0, 300, 0}, {.power = powers::wing_cap});
    yard.run();
    yard.add("star", yard.feet(), {.value = 4});
    yard.run();
    EXPECT_EQ(yard.state(), "star_drop");
    EXPECT_EQ(yard.vitals().powers, 0);
    EXPECT_EQ(yard.last(events::level_ended).value, 4);
    EXPECT_GT(yard.until("star_dance"), 0);
    EXPECT_GT(yard.until("idle"), 0);
}

TEST(Cage, WarpsOnceFromTheGroundOrTheAir) {
    for (const auto& [start, state] : {std::pair{Start{}, "cage_jump"}, {falling(200), "cage_spin"}}) {
        Yard yard(start);
        yard.add("haunted_cage", ahead, {.automatic = true});
        yard.run();
        EXPECT_EQ(yard.state(), state);
        yard.run(300);
        EXPECT_EQ(yard.count(events::warp), 1);
        EXPECT_EQ(yard.state(), "idle");
    }
}

TEST(Warp, APipeSendsOnThe2ndTickAndTheOtherEndDoesNotSendBack) {
    Yard yard;
    yard.add("warp", {}, {.automatic = true, .target = Vec3{20, 0, 0}});
    yard.add("warp", {2000, 0, 0}, {.automatic = true, .target = Vec3{}});
    EXPECT_EQ(yard.until_event(events::warp), 2);
    yard.run(200);
    EXPECT_THAT(yard.feet(), is_near({2000, 0, 0}, close));
    EXPECT_EQ(yard.count(events::warp), 1);
}

TEST(Warp, ATeleporterNeedsRestAndSendsOnThe21st) {
    Yard passing;
    passing.add("warp", {0, 0, 300}, {.traits = trait::teleporter});
    passing.run(60, forward);
    EXPECT_EQ(passing.count(events::caught), 0);

    Yard yard;
    const Object pad = yard.add("warp", {}, {.traits = trait::teleporter});
    EXPECT_EQ(yard.until_event(events::warp), 21);
    EXPECT_EQ(yard.until("idle"), 11);
    EXPECT_FALSE(yard.marked(pad));
}

TEST(WarpDoor, TellsOnceThatItIsLockedAndOpensWithItsKey) {
    Yard yard;
    yard.add_box({1000, 400, 20}, {0, 200, 300});
    yard.add("warp_door", {0, 0, 300}, {.value = 2, .automatic = true});
    yard.run(400, forward);
    EXPECT_EQ(yard.count(events::dialog), 1);
    yard.add("key", yard.feet(), {.value = 2});
    EXPECT_GT(yard.until_event(events::warp, forward), 0);
    EXPECT_EQ(yard.count(events::unlocked), 1);
    EXPECT_EQ(yard.vitals().stars, 0);
}

TEST(Door, CountsTheStarsMissingAndIsPulledOrPushed) {
    Yard locked;
    ASSERT_ACCEPTED(locked.world.set_progress(locked.hero, {.stars = 3}));
    locked.add("door", {0, 0, 300}, {.value = 70, .traits = trait::opens_anyway});
    locked.until_event(events::dialog, forward);
    EXPECT_EQ(locked.last(events::dialog).value, 67);
    ASSERT_ACCEPTED(locked.world.close_dialog(locked.hero));
    EXPECT_EQ(locked.until_event(events::opened), 2);

    for (const auto& [rotation, way] : {std::pair{Quat{}, "pull"}, {about_turn, "push"}}) {
        Yard yard;
        yard.add("door", {0, 0, 300}, {.rotation = rotation});
        yard.run(90, forward);
        EXPECT_THAT(yard.details(events::opened), ElementsAre(way));
        EXPECT_GT(yard.feet().z, 420);
    }
}

TEST(Cannon, AimsWithinItsLimitsAndFiresAt100) {
    Yard yard;
    yard.add("cannon_base", ahead);
    yard.run();
    EXPECT_THAT(yard.feet(), is_near({0, 350, 30}, close));
    EXPECT_FALSE(yard.vitals().visible);
    yard.run(10, {.move = {-1, 0}});
    EXPECT_NEAR(yard.facing(), 6400 * 360.0 / 65536, 0.01);
    yard.run(40, {.move = {-1, 0}});
    yard.run(40, stick_down);
    yard.run(1, jump);
    EXPECT_EQ(yard.state(), "cannon_shot");
    const Vec3 barrel{cosine(80), sine(80), 0};
    EXPECT_THAT(yard.feet(), is_near(Vec3{0, 350, 30} + barrel * 120, 0.2));
    EXPECT_THAT(yard.world.motion(yard.hero)->velocity / speed_unit, is_near(barrel * 100, 0.2));
    EXPECT_TRUE(yard.vitals().visible);
}

TEST(Barrier, PushesOutWithAPadOf5) {
    Yard yard;
    const Object barrier = yard.add("barrier", {30, 0, 40});
    yard.run();
    EXPECT_THAT(yard.feet(), is_near({30 - 142 * 0.6, 0, 40 - 142 * 0.8}, close));
    EXPECT_FALSE(yard.marked(barrier));
}

TEST(Tornado, FollowsTheWorkedExample) {
    Yard yard({.at = {300, 0, 0}});
    yard.add("tornado", {}, {.automatic = true});
    yard.run();
    EXPECT_THAT(yard.feet(), is_near({282.86, 1, -34.89}, 0.01));
    yard.run(9);
    EXPECT_THAT(yard.feet(), is_near({-123.86, 55, -130.09}, 0.01));
    yard.run(20);
    EXPECT_THAT(yard.feet(), is_near({-47.71, 465, 43.24}, 0.01));
    EXPECT_EQ(30 + yard.until("twirl"), 49);
    EXPECT_NEAR(yard.feet().y, 48 * 49 / 2.0 + 49, close) << "the twirl moves at 49 in the same tick";
    EXPECT_THAT(yard.details(events::sound), ElementsAre("cry"));
}

TEST(Tornado, KeepsTheFallAndTakesNobodyOverAVoid) {
    Yard yard({.at = {19'990, 500, 300}, .velocity = {0, -10, 0}, .state = "fall"});
    yard.add("tornado", {19'990, 0, 0});
    yard.run();
    EXPECT_THAT(yard.feet(), is_near({19'990, 491, 300}, close));
}

TEST(Whirlpool, DrawsInAndDrowns) {
    Yard yard({.at = {200, 300, 0}, .state = "swim_idle"});
    yard.flood(2000);
    yard.add("whirlpool", {}, {.automatic = true});
    yard.run();
    const double distance = 200 - 12 + 200.0 / 32, turn = 3168 * 360.0 / 65536;
    EXPECT_THAT(yard.feet(), is_near({distance * cosine(turn), 300, -distance * sine(turn)}, 0.4));
    EXPECT_NEAR(yard.rise(), -640 / (distance + 16), close);
    yard.add("tornado", {}, {.automatic = true});
    int at_bottom = 0;
    for (int tick = 0; tick < 200 && yard.state() == "whirlpool"; ++tick) {
        yard.run();
        at_bottom += yard.feet().y < close ? 1 : 0;
    }
    EXPECT_EQ(yard.state(), "dead");
    EXPECT_EQ(at_bottom, 17);
}

TEST(Whirlpool, AWallDoesNotPutOffTheEnd) {
    Yard yard({.at = {200, 0, 0}});
    yard.add_box({200, 1000, 200}, {0, 500, 0});
    yard.add("whirlpool");
    // From 200, the curve takes 22 ticks to pass 28, and one more to the core. Then come the 17.
    EXPECT_EQ(yard.until("dead"), 40);
}

TEST(StrongWind, BlowsTheCapOffOnTick20AndDoesNoDamage) {
    Yard yard;
    yard.add("strong_wind", {}, {.rotation = rotation_about(unit_y, 90)});
    yard.run();
    EXPECT_THAT(yard.feet(), is_near({30, 12, 0}, close));
    EXPECT_NEAR(yard.facing(), 270, 0.01);
    EXPECT_EQ(1 + yard.until_event(events::cap_lost), 20);
    EXPECT_NEAR(yard.last(events::cap_lost).value, 50 * speed_unit, close);
    yard.until("knockdown");
    EXPECT_EQ(yard.until("idle"), 81);
    EXPECT_EQ(yard.vitals().health, full_health);
}

TEST(Flame, BurnsTenATickUntilItsClockRunsOut) {
    Yard yard;
    yard.add("flame");
    yard.run();
    EXPECT_THAT(yard.feet(), is_near({0, 31.5, 8}, close));
    // The jump lasts 17 ticks, which count 51, and then 54 on the ground bring the clock to 159.
    EXPECT_EQ(1 + yard.until("burning_run"), 17);
    EXPECT_EQ(yard.until_not("burning_run"), 55);
    EXPECT_EQ(yard.vitals().health, full_health - 710);
    EXPECT_FALSE(yard.vitals().invulnerable);

    Yard wet;
    wet.flood(60);
    wet.add("flame");
    wet.run(5);
    EXPECT_THAT(wet.details(events::sound), ElementsAre("hiss"));
    EXPECT_EQ(wet.vitals().health, full_health);
}

TEST(Bullet, HurtsOnAGrazeAndIsStoppedByMetal) {
    Yard yard;
    yard.add("bullet", {0, 0, 120});
    yard.run();
    EXPECT_EQ(yard.state(), "knockdown");

    Yard metal({.powers = powers::metal_cap});
    metal.add("bullet");
    metal.run();
    EXPECT_EQ(metal.count(events::attacked), 1);
    EXPECT_EQ(metal.state(), "idle");
}

TEST(Clam, HurtsOrSwallowsWhateverTheCap) {
    Yard yard;
    yard.add("clam");
    yard.run(10);
    EXPECT_EQ(yard.vitals().wedges(), 6);

    Yard eaten({.powers = powers::metal_cap | powers::vanish_cap});
    eaten.add("big_fish", {}, {.traits = trait::swallows});
    EXPECT_EQ(eaten.until("dead"), 1);
}

TEST(Bully, TradesMomentumAndDoesNoDamage) {
    Yard yard;
    const Object bully = yard.add("bully", {0, 0, 60});
    ASSERT_ACCEPTED(yard.world.move_object(bully, {{0, 0, 0.6}, {}}, {0, 0, -5 * speed_unit}));
    yard.run();
    EXPECT_NEAR(yard.speed(), -5 * 3 * 73 / 53.0, close);
    EXPECT_NEAR(yard.last(events::shoved).value, 0, close);
    EXPECT_EQ(1 + yard.until("idle"), 25);
    EXPECT_EQ(yard.vitals().health, full_health);
}

TEST(Bully, LeavesAtASpeedThatGoesByItsRadius) {
    Yard yard;
    punch(yard, "bully");
    EXPECT_NEAR(yard.last(events::shoved).value, 3392.0 / 73 * speed_unit, close);
    EXPECT_THAT(yard.last(events::shoved).direction, is_near(unit_z));
}

TEST(Shock, StunsFor32TicksAndDropsStraightDown) {
    Yard yard(falling(100, 20));
    yard.add("shock", {0, 120, 0});
    EXPECT_EQ(yard.until("idle"), 32);
    EXPECT_THAT(yard.feet(), is_near({}, close));
    EXPECT_EQ(yard.vitals().wedges(), 7);
    EXPECT_TRUE(yard.vitals().invulnerable);
}

TEST(Shock, InWaterTheBodyDrifts) {
    Yard yard({.at = {0, 1000, 0}, .velocity = {0, 0, 10}, .state = "swim_glide"});
    yard.flood(4000);
    yard.add("shock", {0, 1020, 0});
    EXPECT_EQ(yard.until_not("shocked"), 32);
    EXPECT_NEAR(yard.feet().z, 45, close);
}

TEST(SnowmanAndDamage, CannotBeAttacked) {
    for (const char* type : {"snowman_projectile", "damage"}) {
        Yard stomping(falling(40)), punching;
        stomping.add(type);
        stomping.run();
        punch(punching, type, {}, ahead);
        for (const Yard* yard : {&stomping, &punching}) {
            EXPECT_EQ(yard->count(events::attacked), 0) << type;
            EXPECT_EQ(yard->last(events::hurt).value, 2) << type;
        }
    }
}

TEST(BounceTopAndKoopa, BounceFromAboveAndHurtFromBelow) {
    const std::pair<const char*, double> cases[] = {
        {"bounce_top_second_slot", 50}, {"bounce_top_bottom", 80}, {"bounce_top", 50}, {"koopa", 40}};
    for (const auto& [type, height] : cases) {
        Yard yard({.at = {0, 20, 0}, .velocity = {0, -10, 0}, .state = "jump"});
        yard.add(type);
        yard.run();
        EXPECT_THAT(yard.details(events::attacked), ElementsAre("from_above")) << type;
        EXPECT_EQ(yard.state(), "jump");
        EXPECT_NEAR(yard.feet().y, height + 30, close) << type;
        EXPECT_NEAR(yard.rise(), 26, close) << "a released button does not cut it";

        Yard below(rising(100));
        below.add(type, {0, 200, 0});
        below.run();
        EXPECT_EQ(below.count(events::was_hit), height == 80 ? 0 : 1) << type;
    }
}

TEST(BounceTop, TheTwirlTraitThrowsUpAt80) {
    Yard yard(falling(20));
    yard.add("bounce_top", {}, {.traits = trait::twirl});
    yard.run();
    EXPECT_EQ(yard.state(), "twirl");
    EXPECT_NEAR(yard.feet().y, 50 + 80, close);
}

TEST(BounceTopBottomAndBlock, AreAttackedFromBelowWhichEndsTheRise) {
    for (const char* type : {"bounce_top_bottom", "breakable_block"}) {
        Yard yard(rising(100));
        yard.add(type, {0, 200, 0});
        yard.run();
        EXPECT_THAT(yard.details(events::attacked), ElementsAre("from_below")) << type;
        EXPECT_NEAR(yard.feet().y, 100, close);
    }
}

TEST(Pole, AGrabIsSlowUpTo10AndElseSpins) {
    struct Case {
        double speed;
        const char* spin_per_speed;
        int ticks;
        double turn;
    };
    for (const Case& each :
         {Case{10, "256", 13, 0}, {-20, "256", 13, 0}, {32, "256", 28, 336.6}, {32, "0", 23, 111.6}}) {
        Start start = falling(200, each.speed);
        start.tuning = {{"pole.spin_per_speed", each.spin_per_speed}};
        Yard yard(start);
        const Object pole = yard.add("pole", ahead);
        EXPECT_EQ(yard.until("pole_hold"), each.ticks);
        EXPECT_NEAR(yard.facing(), each.turn, 0.05);
        EXPECT_THAT(yard.feet(), is_near({0, 200, 30}, close));
        EXPECT_FALSE(yard.marked(pole));
    }
}

TEST(Pole, IsCaughtOnlyFromItsStates) {
    const auto catches = [](const char* state) {
        Yard yard({.at = {0, 200, 0}, .velocity = {0, 5, 5}, .state = state});
        yard.add("pole");
        yard.run();
        return yard.state() == "pole_grab";
    };
    for (const char* state : {"jump", "double_jump", "triple_jump", "wing_jump", "backflip", "side_flip",
                              "long_jump", "steep_jump", "wall_kick", "water_jump", "dive", "fall",
                              "pole_jump", "butt_slide_fall", "cannon_shot", "fly"})
        EXPECT_TRUE(catches(state)) << state;
    for (const char* state : {"twirl", "ground_pound", "jump_kick", "slide_kick", "rollout", "bonk"})
        EXPECT_FALSE(catches(state)) << state;
    Yard walker;
    walker.add("pole");
    EXPECT_EQ(walker.until("pole_grab"), -1);
}

TEST(Pole, IsClimbedToTheTopAndJumpedFrom) {
    Yard yard(falling(200));
    yard.add("pole");
    yard.until("pole_hold");
    yard.run(10, stick_up);
    EXPECT_NEAR(yard.feet().y, 280, close);
    yard.run(40, stick_up);
    EXPECT_NEAR(yard.feet().y, 400, close);
    yard.run();
    EXPECT_EQ(yard.until("pole_top", stick_up), 18);
    EXPECT_NEAR(yard.feet().y, 574, close);
    yard.run(1, jump);
    EXPECT_EQ(yard.state(), "pole_jump");
}

TEST(Pole, IsSlidDownToTheFloor) {
    Yard yard(falling(200));
    yard.add("pole");
    yard.until("pole_hold");
    yard.run(10, stick_down);
    EXPECT_NEAR(yard.feet().y, 200 - 25, close) << "the halves of 1 to 10, rounded down";
    EXPECT_GT(yard.until_not("pole_hold", stick_down), 0);
    EXPECT_NEAR(yard.feet().y, 0, close);
    EXPECT_EQ(yard.state(), "idle");
}

TEST(Pole, TheOneJustLeftIsRefusedAndTheNextIsNot) {
    Yard yard(falling(200));
    yard.add("pole");
    yard.add("pole", {0, 0, -400}, {.height = 10});
    yard.until("pole_hold");
    yard.run(1, jump);
    EXPECT_EQ(yard.state(), "wall_kick");
    EXPECT_NEAR(yard.facing(), 180, 0.01);
    yard.until("pole_grab", jump);
    EXPECT_NEAR(yard.feet().z, -400, close);
    yard.until("pole_hold");
    yard.run(1, crouch);
    EXPECT_EQ(yard.state(), "rebound");
}

TEST(Pole, BelowItsEndTheBodyDropsOrPullsUp) {
    for (const bool pulls_up : {false, true}) {
        Start start = rising(200);
        if (pulls_up) start.tuning = {{"pole.pulls_up", "true"}};
        Yard yard(start);
        yard.add("pole", {0, 300, 0});
        yard.run(40);
        EXPECT_NEAR(yard.feet().y, pulls_up ? 300 : 0, close);
    }
}

TEST(Owl, CarriesWhileJumpIsHeldAndThenWaits30Ticks) {
    Yard yard(falling(3000));
    const Object owl = yard.add("owl", {0, 3100, 0}, {.height = 40, .down = 39, .automatic = true});
    yard.run(1, jump);
    ASSERT_ACCEPTED(yard.world.move_object(owl, {{1, 32, 0}, {}}));
    yard.run(1, jump);
    EXPECT_THAT(yard.feet(), is_near({100, 3107.5, 0}, close));
    yard.run();
    EXPECT_EQ(yard.state(), "fall");
    EXPECT_EQ(yard.until("riding_owl", jump), 31);
}

TEST(BreakableBlock, IsBrokenByBlowsAndPoundsAndNeverHarms) {
    Yard punched;
    punch(punched, "breakable_block");
    EXPECT_THAT(punched.details(events::attacked), ElementsAre("punch"));
    EXPECT_LT(punched.speed(), -30);

    Yard pounded(falling(500));
    const Body solid = pounded.add_box({200, 160, 200}, {0, 80, 0});
    pounded.add("breakable_block", {}, {.automatic = true, .body = solid});
    pounded.run(100, crouch);
    EXPECT_THAT(pounded.details(events::attacked), ElementsAre("pound"));
    EXPECT_NEAR(pounded.feet().y, 0, close);

    for (const char* state : {"fall", "slide_kick", "dive"}) {
        Yard yard({.at = {0, 100, 0}, .velocity = {0, -10, 30}, .state = state});
        const Object block = yard.add("breakable_block");
        yard.run(3);
        EXPECT_FALSE(yard.marked(block)) << state;
    }
}

TEST(Shell, IsRiddenByWalkingIntoItAndLeftByCrouching) {
    Yard idle;
    idle.add("shell", ahead);
    idle.run();
    EXPECT_NEAR(idle.feet().z, 30 - 89, close);

    Yard yard;
    const Object shell = yard.add("shell", {0, 0, 200}, {.automatic = true});
    yard.until("riding_shell", forward);
    yard.run(80, forward);
    EXPECT_NEAR(yard.speed(), 64, close);
    EXPECT_THAT(yard.world.report(shell)->pose.position / unit, is_near(yard.feet(), close));
    yard.add("bounce_top", yard.feet());
    yard.run(1, forward);
    EXPECT_THAT(yard.details(events::attacked), ElementsAre("fast"));
    yard.run(1, {.move = {0, 1}, .crouch = true});
    yard.run(10, forward);
    EXPECT_NE(yard.state(), "riding_shell");
    EXPECT_THAT(yard.details(events::music), ElementsAre("power_up", "stop"));
}

TEST(Shell, ABlowEndsTheRideAndItsMusic) {
    Yard yard(falling(30));
    yard.add("shell");
    yard.add("damage", {0, 0, 600});
    EXPECT_EQ(yard.until("riding_shell"), 1);
    yard.until_event(events::hurt);
    EXPECT_FALSE(yard.vitals().held);
    EXPECT_THAT(yard.details(events::music), ElementsAre("power_up", "stop"));
}

TEST(Spiny, OnlyAPunchAttacksIt) {
    Yard punched;
    punch(punched, "spiny");
    EXPECT_THAT(punched.details(events::attacked), ElementsAre("punch"));

    Yard stomped(falling(30)), metal({.powers = powers::metal_cap}), kicked;
    kicked.run(3, jump);
    kicked.run(2, action);
    for (Yard* yard : {&stomped, &metal, &kicked}) {
        yard->add("spiny", yard->feet() + Vec3{0, -20, 30});
        yard->run();
        EXPECT_THAT(yard->details(events::attacked), IsEmpty());
        EXPECT_EQ(yard->count(events::was_hit), 1);
    }
}

TEST(Grabbable, IsPickedUpByAPunchCarriedAndThrown) {
    Yard yard;
    const Object bomb = yard.add("grabbable", {0, 0, 90}, {.automatic = true});
    yard.run();
    EXPECT_NEAR(yard.feet().z, 90 - 97, close);
    EXPECT_EQ(yard.until_event(events::picked_up, action), 4);
    EXPECT_NEAR(yard.feet().z, -7 + 10 + 7 + 5, close) << "a punch that is offered it is not pushed out";
    yard.run(60, forward);
    EXPECT_EQ(yard.vitals().held, bomb);
    EXPECT_GT(yard.feet().z, 300);
    EXPECT_LT(length(yard.world.report(bomb)->pose.position / unit - yard.feet()), 120);
    yard.run(60);
    const Vec3 stood = yard.feet();
    yard.run(90, action);
    EXPECT_THAT(yard.feet(), is_near(stood, close));
    EXPECT_FALSE(yard.marked(bomb));
    EXPECT_NEAR(yard.last(events::released).value, std::hypot(25, 20) * speed_unit, close);
    EXPECT_FALSE(yard.vitals().held);
    EXPECT_GT(yard.world.report(bomb)->pose.position.z / unit, yard.feet().z + 200);
    EXPECT_NEAR(yard.world.report(bomb)->pose.position.y, 0, 0.02);
}

TEST(Grabbable, ItsTraitsDecide) {
    Yard kicked;
    kicked.run(20, crouch);
    kicked.add("grabbable", {0, 0, 90}, {.traits = trait::kickable});
    kicked.run(6, {.crouch = true, .action = true});
    EXPECT_THAT(kicked.details(events::attacked), ElementsAre("kick"));

    const std::tuple<ObjectTraits, Quat, int> cases[] = {{trait::ungrabbable, {}, 0},
                                                         {trait::boss, {}, 1},
                                                         {trait::boss, about_turn, 0},
                                                         {trait::grabber, {}, 1}};
    for (const auto& [traits, rotation, taken] : cases) {
        Yard yard;
        yard.add("grabbable", {0, 0, 90}, {.rotation = rotation, .traits = traits});
        yard.run(10, action);
        EXPECT_EQ(yard.count(events::picked_up), taken) << traits;
    }
}

TEST(Grabbable, AGrabberHoldsUntilTheHostThrows) {
    Yard yard;
    yard.add("grabbable", {0, 0, 90}, {.rotation = about_turn, .traits = trait::grabber});
    yard.run(100, jump);
    EXPECT_EQ(yard.state(), "grabbed");
    EXPECT_NEAR(yard.facing(), 180, 0.01);
    ASSERT_ACCEPTED(yard.world.launch(yard.hero, {0, 10, -10}));
    EXPECT_GT(yard.until("idle"), 0);
    EXPECT_LT(yard.feet().z, -200);
}

TEST(Text, ASignIsReadSquarelyFrom105AfterElevenTicks) {
    for (const Input& press : {action, jump}) {
        Yard yard({.at = {44, 0, 0}, .facing = 330});
        const Object sign =
            yard.add("text", {0, 0, 160}, {.rotation = about_turn, .value = 7, .traits = trait::sign});
        yard.run(1, press);
        EXPECT_THAT(yard.feet(), is_near({40, 0, 5}, close));
        EXPECT_EQ(1 + yard.until_event(events::dialog), 11);
        EXPECT_THAT(yard.feet(), is_near({0, 0, 55}, close));
        EXPECT_NEAR(angle_difference(yard.facing(), 0), 0, close);
        EXPECT_EQ(yard.last(events::dialog).value, 7);
        EXPECT_EQ(yard.until_not("reading"), -1);
        ASSERT_ACCEPTED(yard.world.close_dialog(yard.hero));
        EXPECT_EQ(yard.until("idle"), 1);
        EXPECT_EQ(yard.count(events::jumped) + yard.count(events::struck), 0);
        EXPECT_FALSE(yard.marked(sign));
    }
}

TEST(Text, ASignIsReadFromItsFrontAtRestOrAtAWall) {
    const auto reads = [](Quat rotation, double facing, int walk, bool wall) {
        Yard yard({.facing = facing});
        if (wall) yard.add_box({1000, 400, 20}, {0, 200, 100});
        yard.add("text", {0, 0, 160}, {.rotation = rotation, .traits = trait::sign});
        yard.run(walk, forward);
        yard.run(1, {.move = {0, walk > 0 ? 1.0 : 0.0}, .action = true});
        return yard.state() == "reading";
    };
    EXPECT_TRUE(reads(about_turn, 90, 0, false));
    EXPECT_FALSE(reads(about_turn, 91, 0, false));
    EXPECT_FALSE(reads({}, 180, 0, false));
    EXPECT_FALSE(reads(about_turn, 0, 8, false));
    EXPECT_TRUE(reads(about_turn, 0, 8, true));
}

TEST(Text, ASpeakerAndPlainTextPushOut) {
    Yard yard;
    const Object toad = yard.add("text", ahead, {.radius = 0.8, .traits = trait::speaker});
    yard.run();
    EXPECT_NEAR(yard.feet().z, 30 - 107, close);
    yard.run(1, action);
    EXPECT_TRUE(yard.vitals().in_dialog && yard.marked(toad));

    Yard plain;
    plain.add("text", ahead);
    plain.run();
    EXPECT_NEAR(plain.feet().z, 30 - 189, close);
    EXPECT_EQ(plain.until_event(events::dialog, action), -1);
}

}  // namespace
}  // namespace gambol
