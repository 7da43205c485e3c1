// What a game does with objects: volumes, saved progress, and its own calls and types.
#include "gambol/level.hpp"
#include "interactions/meetings.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;

// ---- Volumes and progress

TEST(Volumes, ATriggerReportsEnteringAndLeaving) {
    Yard yard;
    const Object gate = yard.add("trigger", {0, 100, 500}, {.box = Vec3{4, 2, 2}, .value = 9});
    const Object far = yard.add("trigger", {0, 0, 1000}, {.radius = 50});
    yard.run(60, forward);
    EXPECT_EQ(yard.count(events::entered), 2);
    EXPECT_EQ(yard.last(events::entered).value, 9);
    EXPECT_NEAR(yard.last(events::entered).position.z, 4 - 0.37 + 0.16, 0.16);
    EXPECT_EQ(yard.last(events::left).object, gate);
    ASSERT_ACCEPTED(yard.world.remove_object(far));
    yard.run();
    EXPECT_EQ(yard.last(events::left).object, far);
}

TEST(Volumes, DeathLeadsBackToTheCheckpointWithTheCoins) {
    for (const char* name : {"sm64", "modern"}) {
        Yard yard({.preset = name});
        yard.add("coin");
        yard.add("checkpoint", {0, 0, 500}, {.rotation = rotation_about(unit_y, 90)});
        yard.add("kill", {0, 0, 1000}, {.box = Vec3{10, 10, 1}});
        yard.until_event(events::died, forward);
        EXPECT_TRUE(yard.vitals().dead);
        EXPECT_NEAR(yard.until_event(events::respawned) / yard.world.rate(), 1.5, 0.04);
        yard.run(5);
        EXPECT_THAT(yard.feet(), is_near({0, 0, 500}, 0.01));
        EXPECT_NEAR(yard.facing(), 90, 0.01);
        EXPECT_EQ(yard.vitals().health, full_health);
        EXPECT_EQ(yard.vitals().coins, 1);
        EXPECT_EQ(yard.count(events::checkpoint) + yard.count(events::died), 2);
    }
}

TEST(Volumes, AHostRespawnsAtACheckpointThatHasMoved) {
    Yard yard({.tuning = {{"health.respawns", "false"}}});
    const Object flag = yard.add("checkpoint");
    ASSERT_ACCEPTED(yard.world.heal(yard.hero, -8));
    yard.run(200);
    EXPECT_EQ(yard.state(), "dead");
    ASSERT_ACCEPTED(yard.world.move_object(flag, {{30, 0, 0}, {}}));
    ASSERT_ACCEPTED(yard.world.respawn(yard.hero));
    EXPECT_GT(yard.until("idle"), 0);
    EXPECT_THAT(yard.feet(), is_near({3000, 0, 0}, 0.01));
}

TEST(Progress, OutlivesAnEditOfTheLevel) {
    Yard before;
    before.add("coin", {}, {.automatic = true});
    before.add("coin", {}, {.name = "cut", .automatic = true});
    before.add("key", {}, {.name = "cellar", .value = 3, .automatic = true});
    before.add("checkpoint", {}, {.name = "gate"});
    before.add("coin", {900, 0, 0}, {.automatic = true});
    before.run(100);
    ASSERT_ACCEPTED(before.world.enable_module(before.hero, "sm64_dive", false));
    ASSERT_ACCEPTED(before.world.heal(before.hero, -3));
    before.run(20);
    const Progress saved = *before.world.progress(before.hero);

    Yard after;
    const Object kept = after.add("coin", {900, 0, 0}, {.automatic = true});
    after.add("checkpoint", {0, 0, 2000}, {.name = "gate"});
    after.add("key", {500, 0, 0}, {.name = "cellar", .value = 3});
    after.add("coin", {}, {.automatic = true});
    EXPECT_THAT(*after.world.set_progress(after.hero, saved), ElementsAre("cut"));
    std::vector<Object> left;
    after.world.list_objects(left);
    EXPECT_THAT(left, ElementsAre(kept, testing::_));
    const Progress again = *after.world.progress(after.hero);
    EXPECT_EQ(again.coins, 2);
    EXPECT_EQ(again.health, saved.health);
    EXPECT_LT(again.health, full_health);
    EXPECT_THAT(again.keys, ElementsAre(3));
    EXPECT_FALSE(again.modules.at("sm64_dive"));
    ASSERT_ACCEPTED(after.world.respawn(after.hero));
    EXPECT_THAT(after.feet(), is_near({0, 0, 2000}, 0.01));
    EXPECT_REFUSED(after.world.set_progress(after.hero, {.keys = {32}}), "a key");
}

// ---- The host's calls

TEST(OwnType, IsMetAtItsPlaceInTheOrder) {
    for (const auto& [order, coins] : {std::pair{0.9, 1}, {1.1, 0}}) {
        Yard yard;
        ASSERT_ACCEPTED(yard.world.add_object_type({.name = "thief", .order = order, .meet = meet_thief}));
        yard.add("thief");
        yard.add("coin");
        yard.run();
        EXPECT_EQ(yard.vitals().coins, coins);
        EXPECT_THAT(yard.details(events::collected), testing::Contains("thief"));
    }
}

TEST(Objects, BadOnesAreRefusedByName) {
    World world;
    EXPECT_REFUSED(world.add_object({.type = "coyn"}), "coin");
    EXPECT_REFUSED(world.add_object({.type = "coin", .radius = 0}), "radius");
    EXPECT_REFUSED(world.add_object({.type = "coin", .height = not_a_number}), "height");
    EXPECT_REFUSED(world.add_object({.type = "spiny", .hurt_radius = -1}), "hurt_radius");
    EXPECT_REFUSED(world.add_object({.type = "coin", .box = Vec3{1, 1, 1}}), "no box");
    EXPECT_REFUSED(world.add_object({.type = "key", .value = 32}), "value");
    EXPECT_REFUSED(world.add_object({.type = "cap", .power = powers::underwater}), "underwater");
    EXPECT_REFUSED(world.add_object_type({.name = "star", .meet = meet_thief}), "already");
    EXPECT_REFUSED(world.add_object_type({.name = "idler"}), "meet");
    EXPECT_REFUSED(world.remove_object({}), "not in this world");
}

TEST(Objects, OneInUseCanBeRemoved) {
    const std::pair<const char*, const char*> uses[] = {{"pole", "pole_hold"},  {"shell", "riding_shell"},
                                                        {"owl", "riding_owl"},  {"cannon", "in_cannon"},
                                                        {"tornado", "tornado"}, {"whirlpool", "whirlpool"}};
    for (const char* name : {"sm64", "odyssey"}) {
        for (const auto& [type, state] : uses) {
            Yard yard({.at = {0, 130, 0}, .velocity = {0, -1, 0}, .preset = name});
            const Object object = yard.add(type, {0, 100, 0});
            ASSERT_GT(yard.until(state, std::string_view(type) == "owl" ? jump : Input{}), 0) << name << type;
            ASSERT_ACCEPTED(yard.world.remove_object(object));
            EXPECT_GT(yard.until("idle"), 0) << name << type;
            EXPECT_FALSE(yard.vitals().held);
            EXPECT_TRUE(yard.vitals().visible);
        }
        Yard yard({.preset = name});
        const Object crate = yard.add("grabbable", {0, 0, 80});
        ASSERT_GT(yard.until("lifting", action), 0);
        ASSERT_ACCEPTED(yard.world.remove_object(crate));
        yard.run();
        EXPECT_FALSE(yard.vitals().held);
    }
}

TEST(Objects, OneThatIsHeldCannotBeTakenByAnother) {
    Yard yard({.preset = "modern"});
    const Character rival =
        *yard.world.add_character({.moveset = *preset("modern"), .position = {0, 0, 1.3}, .facing = 180});
    const Object crate = yard.add("grabbable", {0, 0, 80});
    yard.run(5, action);
    ASSERT_ACCEPTED(yard.world.clear_mark(crate));
    ASSERT_ACCEPTED(yard.world.set_input(rival, action));
    yard.run(5);
    EXPECT_EQ(yard.count(events::picked_up), 1);
}

}  // namespace
}  // namespace gambol
