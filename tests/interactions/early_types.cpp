// Types 1 to 22, in their order: pick-ups, passages, whirls and enemies.
#include "gambol/level.hpp"
#include "interactions/meetings.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;
namespace trait = object_traits;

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

}  // namespace
}  // namespace gambol
