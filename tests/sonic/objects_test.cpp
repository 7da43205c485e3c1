// Springs, rings, enemies and the other objects of a track.
#include "sonic/sonic.hpp"

namespace gambol {
namespace {

ObjectSettings tilted(double degrees, int strength = 10) {
    return {.rotation = rotation_about(unit_z, -degrees), .value = strength};
}

TEST(SonicSprings, AnUprightOneKeepsTheRunAndIsNoJump) {
    Hedgehog hedgehog(game("sonic3"), {.velocity = {4, 0, 0}, .state = "run"});
    hedgehog.add("spring", {29, 0, 0});
    hedgehog.run(1);
    const double run = hedgehog.velocity().x;
    EXPECT_EQ(hedgehog.run(2).state, "fall");
    EXPECT_THAT(hedgehog.velocity(), Near(Vec3{run, 10 - 2 * 0.21875, 0}, exact));
    hedgehog.land();
    EXPECT_NEAR(hedgehog.peak / px, 10 * 10 / (2 * 0.21875) + 5, 0.1);
    EXPECT_EQ(hedgehog.count(events::bounced), 1);
}

TEST(SonicSprings, ADiagonalOneSetsBothInFull) {
    for (const double speed : {0, -16, 16}) {
        Hedgehog hedgehog(game("sonic3"), {.velocity = {speed, 0, 0}, .state = "run"});
        hedgehog.add("spring", {}, tilted(-45));
        hedgehog.run(1);
        EXPECT_THAT(hedgehog.velocity(), Near(Vec3{-10, 10 - 0.21875, 0}, exact));
    }
}

TEST(SonicSprings, ASidewaysOneTurnsItAndLocksTheStick) {
    for (const char* name : {"sonic1", "sonic2"}) {
        Hedgehog hedgehog(game(name), {.facing = 270});
        hedgehog.add("spring", {}, tilted(-90, 16));
        hedgehog.run(15, rightward);
        EXPECT_NEAR(hedgehog.velocity().x, -16, exact);
        EXPECT_EQ(hedgehog.now().facing, std::string(name) == "sonic1" ? 90 : 270);
        hedgehog.run(1, rightward);
        EXPECT_NEAR(hedgehog.velocity().x, -15.5, exact);
    }
}

TEST(SonicSprings, ThrowAnyMoveset) {
    for (const char* name : {"modern", "odyssey", "sm64", "momentum"}) {
        const Moveset moveset = game(name);
        Hedgehog hedgehog(moveset, {}, {level_floor()}, moveset.scale().rate);
        hedgehog.add("spring", {}, tilted(45));
        hedgehog.run(3);
        EXPECT_GT(hedgehog.velocity().x, 8) << name;
        EXPECT_GT(hedgehog.velocity().y, 7) << name;
    }
}

Hedgehog with_rings(int rings, const Start& start = {}) {
    Hedgehog hedgehog(game("sonic2"), start);
    hedgehog.add("ring", {}, {.value = rings});
    hedgehog.run(1);
    return hedgehog;
}

int rings_about(const Hedgehog& hedgehog) {
    std::vector<Object> objects;
    hedgehog.world.list_objects(objects);
    return static_cast<int>(std::ranges::count_if(
        objects, [&](Object object) { return hedgehog.world.report(object)->type == "ring"; }));
}

TEST(SonicDamage, ThrowsItBackAndThenShieldsIt) {
    for (const bool wet : {false, true}) {
        Hedgehog hedgehog = with_rings(5, {.powers = wet ? powers::underwater : Powers{}});
        hedgehog.add("spikes", {10, 0, 0});
        EXPECT_EQ(hedgehog.run(1, rightward).state, "hurt");
        EXPECT_THAT(hedgehog.velocity(),
                    Near(wet ? Vec3{-1, 2 - 0.0625, 0} : Vec3{-2, 4 - 0.1875, 0}, exact));
        hedgehog.land(rightward);
        EXPECT_THAT(hedgehog.velocity(), Near(Vec3{}, exact));
        EXPECT_EQ(hedgehog.now().facing, 90);
        EXPECT_EQ(hedgehog.run_until([&](const Report&) { return !hedgehog.vitals().invulnerable; }), 120);
    }
}

TEST(SonicRings, ScatterOnABlowAndCanBeHadAgainUntilTheyFade) {
    Hedgehog hedgehog = with_rings(50);
    const Object spikes = hedgehog.add("spikes", {10, 0, 0});
    hedgehog.run(1);
    require(hedgehog.world.remove_object(spikes));
    EXPECT_EQ(rings_about(hedgehog), 32);
    hedgehog.run(62);
    EXPECT_EQ(hedgehog.vitals().coins, 0);

    Snapshot snapshot;
    hedgehog.world.save(snapshot);
    hedgehog.run(190, rightward);
    const std::uint64_t hash = hedgehog.world.hash();
    EXPECT_GT(hedgehog.vitals().coins, 0);
    EXPECT_EQ(hedgehog.vitals().coins + rings_about(hedgehog), 32);
    require(hedgehog.world.restore(snapshot));
    hedgehog.run(190, rightward);
    EXPECT_EQ(hedgehog.world.hash(), hash);
    hedgehog.run(4);
    EXPECT_EQ(rings_about(hedgehog), 0);
}

TEST(SonicRings, AShieldGoesFirstAndWithNeitherItDies) {
    Hedgehog hedgehog = with_rings(3);
    hedgehog.add("power_up", {}, {.power = powers::bubble_shield});
    hedgehog.run(1);
    const auto take_blow = [&] {
        hedgehog.add("spikes", hedgehog.feet() + unit_x * 10);
        hedgehog.until("hurt");
        hedgehog.land();
    };
    take_blow();
    EXPECT_EQ(hedgehog.vitals().coins, 3);
    EXPECT_EQ(hedgehog.vitals().powers, 0);
    take_blow();
    EXPECT_FALSE(hedgehog.vitals().dead);

    Hedgehog bare(game("sonic2"));
    bare.add("spikes", {10, 0, 0});
    bare.until_event(events::died);
}

TEST(SonicEnemies, ABallDestroysOneAndRebounds) {
    const auto rise_gained = [](Vec3 from, double rise, ObjectTraits traits = 0) {
        Hedgehog hedgehog(game("sonic2"), {from - unit_y * (rise + 0.21875), {0, rise + 0.21875, 0}, "jump"});
        hedgehog.run(1, jumping);
        hedgehog.add("enemy", {0, 200, 0}, {.traits = traits});
        hedgehog.run(1, jumping);
        EXPECT_EQ(hedgehog.count(events::attacked), 1);
        return hedgehog.velocity().y + 0.21875;
    };
    EXPECT_NEAR(rise_gained({0, 220, 0}, -5), 5, exact);
    EXPECT_NEAR(rise_gained({0, 190, 0}, -5), -4, exact);
    EXPECT_NEAR(rise_gained({0, 190, 0}, 5), 4, exact);
    EXPECT_NEAR(rise_gained({0, 180, 0}, 5, object_traits::boss), -5, exact);
}

TEST(SonicEnemies, AReboundCanStillBeCutAndARollOffAnEdgeStillAttacks) {
    Hedgehog jumper(game("sonic2"), {{0, 230, 0}, {0, -7, 0}, "jump"});
    jumper.add("enemy", {0, 200, 0});
    jumper.run(3);
    EXPECT_LT(jumper.velocity().y, 4);
    EXPECT_GT(jumper.velocity().y, 3.5);

    Hedgehog roller(game("sonic2"), {.velocity = {6, 0, 0}, .state = "roll"}, {box_of({-50, -50}, {20, 0})});
    roller.add("enemy", {90, -10, 0});
    roller.until_event(events::attacked);
    EXPECT_EQ(roller.now().state, "fall");
    EXPECT_EQ(roller.now().animation, Animation::roll);
}

TEST(SonicEnemies, OnFootItIsHurtUnlessSuper) {
    for (const Powers granted : {Powers{}, powers::super}) {
        Hedgehog hedgehog = with_rings(1, {.powers = granted});
        hedgehog.add("enemy", {60, 0, 0});
        hedgehog.run(50, rightward);
        EXPECT_EQ(hedgehog.count(events::attacked), granted != 0 ? 1 : 0);
        EXPECT_EQ(hedgehog.count(events::hurt), granted != 0 ? 0 : 1);
    }
}

TEST(SonicObjects, SpeedShoesLastTwelveHundredTicks) {
    Hedgehog hedgehog(game("sonic1"));
    hedgehog.add("power_up", {}, {.power = powers::speed_shoes});
    EXPECT_EQ(hedgehog.run_until([](const Report& now) { return now.powers == 0; }, rightward), 1200);
    EXPECT_NEAR(hedgehog.velocity().x, 12, exact);
    EXPECT_FALSE(hedgehog.world.add_object({.type = "power_up", .power = powers::wing_cap}));
}

TEST(SonicObjects, ARollZoneRollsItRightThrough) {
    Hedgehog hedgehog(game("sonic2"), {.velocity = {1, 0, 0}, .state = "run"});
    hedgehog.add("roll_zone", {220, 0, 0}, {.box = Vec3{400 * px, 4, 4}});
    hedgehog.until("roll");
    hedgehog.run(1, jumping);
    hedgehog.until("idle");
    EXPECT_GT(hedgehog.feet().x, 420);
    EXPECT_EQ(hedgehog.count(events::jumped), 0);
}

}  // namespace
}  // namespace gambol
