// Touching, attacks, health, knock-back and caps, with the game's own figures.
#include "interactions/meetings.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;
namespace trait = object_traits;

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

}  // namespace
}  // namespace gambol
