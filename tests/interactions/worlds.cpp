// Objects with every preset and any up; and in snapshots, threads, saved games and files.
#include <set>
#include <thread>

#include "gambol/level.hpp"
#include "gambol/trace.hpp"
#include "interactions/yard.hpp"
#include "support/dice.hpp"
#include "support/scratch.hpp"
#include "world/allocations.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;
namespace trait = object_traits;

// ---- Other movesets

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

void meet_thief(Meeting& meeting) {
    meeting.add_coins(-1000);
    meeting.collect();
}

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

// ---- Snapshots and threads

TEST(Rollback, ReplaysPickUpsHitsAddsAndRemoves) {
    for (const char* name : {"sm64", "odyssey"}) {
        Yard yard({.preset = name});
        ASSERT_ACCEPTED(yard.world.set_progress(yard.hero, {.coins = 98}));
        yard.add("coin", {0, 0, 300}, {.automatic = true});
        yard.add("cap", {0, 0, 500}, {.power = powers::wing_cap, .automatic = true});
        const Object wall = yard.add("barrier", {0, 0, 900});
        yard.add("damage", {0, 0, 1200}, {.automatic = true});
        yard.run(2);
        const Object early = yard.add("coin", {0, 0, 5000});
        Snapshot snapshot;
        yard.world.save(snapshot);
        const auto play = [&] {
            yard.log.clear();
            std::vector<std::uint64_t> hashes;
            for (int tick = 0; tick < 300; ++tick) {
                if (tick == 5) yard.add("coin", {0, 0, 700}, {.automatic = true});
                if (tick == 9) {
                    EXPECT_TRUE(yard.world.remove_object(wall) && yard.world.remove_object(early));
                }
                yard.run(1, forward);
                hashes.push_back(yard.world.hash());
            }
            return std::pair(hashes, yard.log);
        };
        const auto first = play();
        EXPECT_EQ(yard.count(events::star_earned), 1) << name;
        EXPECT_GE(yard.count(events::hurt), 1) << name;
        ASSERT_ACCEPTED(yard.world.restore(snapshot));
        EXPECT_EQ(yard.vitals().coins, 98);
        EXPECT_TRUE(play() == first) << name;
    }
}

void backward_on_two_threads(std::size_t count, const std::function<void(std::size_t)>& task) {
    const auto run = [&](std::size_t parity) {
        for (std::size_t index = count; index-- > 0;) {
            if (index % 2 == parity) task(index);
        }
    };
    std::thread other(run, 1);
    run(0);
    other.join();
}

TEST(Threads, TwoCharactersGetOneCoinBetweenThem) {
    constexpr int pairs = 150;
    const auto play = [](const ParallelFor& parallel_for) {
        World world({.parallel_for = parallel_for});
        EXPECT_TRUE(world.add_body({.mesh = *Mesh::box({2000, 1, 100}), .position = {0, -0.5, 0}}));
        const Moveset moveset = *preset("modern");
        for (int index = 0; index < 2 * pairs; ++index) {
            const double x = 5.0 * (index % pairs);
            const Character runner = *world.add_character({.moveset = moveset, .position = {x, 0, 0}});
            EXPECT_TRUE(world.set_input(runner, forward));
            if (index < pairs) {
                EXPECT_TRUE(world.add_object({.type = "coin", .position = {x, 0, 2.0 + index % 3}}));
            }
        }
        std::vector<Event> log;
        for (int tick = 0; tick < 60; ++tick) {
            world.step();
            log.insert(log.end(), world.events().begin(), world.events().end());
        }
        EXPECT_EQ(std::ranges::count(log, events::collected, &Event::name), 150);
        for (Event& event : log) event.detail = {};  // It points into this world.
        return std::pair(world.hash(), log);
    };
    EXPECT_TRUE(play({}) == play(backward_on_two_threads));
}

TEST(Snapshot, UntouchedObjectsCostItNothing) {
    Yard bare, full;
    for (int row = 0; row < 250; ++row) {
        for (int column = 0; column < 400; ++column) full.add("coin", {500.0 + 300 * row, 0, 300.0 * column});
    }
    Snapshot small, large;
    bare.run(10, forward);
    full.run(10, forward);
    bare.world.save(small);
    full.world.save(large);
    EXPECT_EQ(large.size(), small.size());
}

TEST(Allocation, NoneInASteadyTickAmongObjects) {
    Yard yard({.preset = "odyssey"});
    for (int place = 1; place < 60; ++place)
        yard.add(std::array{"coin", "trigger", "bounce_top", "checkpoint"}[place % 4], {0, 0, 150.0 * place},
                 {.automatic = true});
    yard.run(60, forward);
    const std::size_t before = allocations_so_far();
    for (int tick = 0; tick < 600; ++tick) yard.world.step();
    EXPECT_EQ(allocations_so_far(), before);
    EXPECT_GT(yard.vitals().coins, 2);
}

// ---- Random play

void scatter(Yard& yard, Dice& dice) {
    for (const ObjectType& type : built_in_object_types()) {
        for (int copy = 0; copy < 3; ++copy) {
            const Vec3 at{dice.between(-2500, 2500), copy == 0 ? dice.between(0, 200) : 0,
                          dice.between(-2500, 2500)};
            const ObjectTraits traits = copy == 0 ? 0 : dice.below(1U << object_trait_names.size());
            const auto power = static_cast<Powers>(type.name == "cap" ? 1U << copy : 0);
            yard.add(type.name.c_str(), at,
                     {.rotation = rotation_about(unit_y, dice.between(0, 360)),
                      .traits = traits,
                      .power = power,
                      .automatic = true});
        }
    }
    for (int box = 0; box < 10; ++box)
        yard.add_box({300, 300, 300}, horizontal(dice.within(2500)) + unit_y * 150);
    ASSERT_ACCEPTED(yard.world.add_zone({.position = {15, 0, 15}, .size = {20, 8, 20}}));
}

class Soak : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Presets, Soak,
                         testing::Values("sm64", "modern", "odyssey", "galaxy", "arena", "momentum",
                                         "sonic3"));

/// For 20 seconds. The dice are a copy, so that the play can be repeated.
void play_at_random(Yard& yard, Dice dice, std::set<std::string_view>& seen) {
    const int second = static_cast<int>(yard.world.rate());
    Input input;
    for (int tick = 0; tick < 20 * second; ++tick) {
        if (dice.below(8) == 0)
            input = {.move = {dice.between(-1, 1), dice.between(-1, 1)},
                     .jump = dice.below(3) == 0,
                     .crouch = dice.below(8) == 0,
                     .action = dice.below(4) == 0};
        ASSERT_TRUE(yard.world.set_input(yard.hero, input));
        yard.world.step();
        const Report now = *yard.world.report(yard.hero);
        seen.insert(now.state);
        ASSERT_TRUE(length(now.position) < 1000 && length(now.velocity) < 200 && std::isfinite(now.facing))
            << now.state;
        ASSERT_GT(now.position.y, -0.01) << now.state << " on tick " << tick;
        const bool helpless = (now.traits & (intangible | invulnerable)) != 0;
        ASSERT_FALSE(helpless && now.state_ticks > 15 * second) << now.state;
        ASSERT_TRUE(yard.vitals().health >= 255 && yard.vitals().health <= full_health);
    }
}

/// The character is set down at each object in turn. --gtest_random_seed gives other levels.
TEST_P(Soak, StaysFiniteIsNeverHeldForGoodAndRollsBack) {
    Dice dice(static_cast<std::uint32_t>(GTEST_FLAG_GET(random_seed)));
    Yard yard({.preset = GetParam()});
    scatter(yard, dice);
    std::vector<Object> objects;
    yard.world.list_objects(objects);
    std::set<std::string_view> seen;
    Snapshot snapshot;
    for (const Object object : objects) {
        const Result<ObjectReport> target = yard.world.report(object);
        if (!target) continue;
        SCOPED_TRACE(target->type);
        const Vec3 aside = horizontal(dice.within(1));
        const Vec3 place = target->pose.position + aside + unit_y * (0.05 + dice.below(2));
        ASSERT_ACCEPTED(yard.world.teleport(yard.hero, place));
        yard.world.save(snapshot);
        ASSERT_NO_FATAL_FAILURE(play_at_random(yard, dice, seen));
        const std::uint64_t hash = yard.world.hash();
        ASSERT_ACCEPTED(yard.world.restore(snapshot));
        play_at_random(yard, dice, seen);
        ASSERT_EQ(yard.world.hash(), hash);
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({"tornado", "in_cannon", "dead"}));
    EXPECT_GE(seen.size(), 15U);
}

// ---- Files

TEST(LevelFile, ItsObjectsPlayByThemselves) {
    const Scratch files;
    const Result<Level> level = load_level(files.write("level.toml", R"(format = 1
        [[object]]
        type = "coin"
        position = [0, 0, 3]
        value = 2
        [[object]]
        name = "guard"
        type = "bounce_top"
        position = [10, 0, 0]
        travel = [0, 0, 4]
        scale = 2
        traits = ["big_knock_back"]
        [[object]]
        type = "breakable_block"
        position = [-10, 0, 0]
        solid = true
        [[object]]
        type = "key"
        position = [0, 0, -20]
        facing = 90)"));
    ASSERT_ACCEPTED(level);
    Yard yard;
    const std::vector<Object> objects = add_level(yard.world, *level)->objects;
    yard.run(30, forward);
    EXPECT_EQ(yard.vitals().coins, 2);
    EXPECT_FALSE(yard.world.report(objects[0]));
    const ObjectReport guard = *yard.world.report(objects[1]);
    EXPECT_THAT(guard.pose.position, is_near({10, 0, 4}, 1e-6));
    EXPECT_EQ(guard.name, "guard");
    EXPECT_DOUBLE_EQ(guard.facts.shape.hurt_radius, 0.84);
    EXPECT_EQ(guard.facts.traits, trait::big_knock_back);
    EXPECT_EQ(yard.world.report(objects[3])->facts.traits, trait::key);

    ASSERT_ACCEPTED(yard.world.teleport(yard.hero, {-10, 2, 0}));
    yard.until("idle");
    EXPECT_NEAR(yard.feet().y, 160, 0.01);
    Snapshot whole;
    yard.world.save(whole);
    yard.run(5, jump);
    yard.run(100, crouch);
    EXPECT_NEAR(yard.feet().y, 0, 0.01);
    ASSERT_ACCEPTED(yard.world.restore(whole));
    yard.run(30);
    EXPECT_NEAR(yard.feet().y, 160, 0.01) << "a rollback mends the block";
}

TEST(LevelFile, BadObjectsAreRefusedByName) {
    const Scratch files;
    const std::pair<const char*, const char*> cases[] = {{"type = 'goomba'", "goomba"},
                                                         {"value = 1", "needs a type"},
                                                         {"type = 'coin'\nradius = -1", "radius"},
                                                         {"type = 'coin'\nheight = 0", "height"},
                                                         {"type = 'coin'\nradius = 2e6", "radius"},
                                                         {"type = 'coin'\npower = 'wing_cap'", "only a cap"},
                                                         {"type = 'cap'\npower = 'wing'", "wing_cap"},
                                                         {"type = 'text'\ntraits = ['sing']", "sign"},
                                                         {"type = 'kill'\nbox = [1, 0, 1]", "box"},
                                                         {"type = 'coin'\ncolour = 1", "colour"}};
    for (const auto& [keys, words] : cases) {
        const Result<Level> level =
            load_level(files.write("bad.toml", std::string("format = 1\n[[object]]\n") + keys));
        EXPECT_REFUSED(level, words);
        EXPECT_REFUSED(level, "bad.toml");
    }
}

TEST(Gltf, CustomPropertiesMakeObjects) {
    const Scratch files;
    const std::vector<ObjectType> own{{.name = "thief", .meet = meet_thief}};
    const auto load = [&](const std::string& extras) {
        const std::array<float, 9> corners{0, 0, 0, 0, 0, 9, 9, 0, 0};
        files.write("floor.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
        return load_level(
            files.write("level.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
            "buffers": [{"uri": "floor.bin", "byteLength": 36}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "nodes": [{"mesh": 0}, {"name": "Thing", "translation": [1, 2, 3], "scale": [2, 1, 1], "extras": {)" +
                                          extras + "}}]}"),
            {.object_types = own});
    };
    const auto object_of = [&](const std::string& extras) {
        World world;
        const Result<Level> level = load(extras);
        EXPECT_EQ(refusal(level), "accepted");
        if (!level) return ObjectFacts{};
        const ObjectReport report = *world.report(add_level(world, *level)->objects.at(0));
        EXPECT_EQ(report.name, "Thing");
        EXPECT_THAT(report.pose.position, is_near({1, 2, 3}, 1e-6));
        return report.facts;
    };
    const ObjectFacts cap = object_of(R"("gambol_object": "cap", "gambol_power": "metal_cap")");
    EXPECT_EQ(cap.power, powers::metal_cap);
    EXPECT_DOUBLE_EQ(cap.shape.radius, 0.8);
    EXPECT_THAT(object_of(R"("gambol_object": "kill")").box, is_near({4, 2, 2}, 1e-6));
    EXPECT_EQ(object_of(R"("gambol_object": "text", "gambol_traits": "sign")").traits, trait::sign);
    EXPECT_EQ(object_of(R"("gambol_object": "thief", "gambol_value": 4)").value, 4);
    EXPECT_REFUSED(load(R"("gambol_object": "goomba")"), "goomba");
    EXPECT_REFUSED(load(R"("gambol_object": "coin", "gambol_radius": 0)"), "gambol_radius");
    EXPECT_REFUSED(load(R"("gambol_object": "coin", "gambol_radius": 0)"), "Thing");
}

TEST(Trace, HasHealthCoinsAndPowers) {
    Yard yard({.powers = powers::vanish_cap});
    yard.set_health(1000);
    yard.add("coin", {}, {.value = 5});
    yard.add("cap", {}, {.power = powers::wing_cap});
    yard.run();
    const TraceFormat format(*preset("sm64"));
    std::string row;
    ASSERT_ACCEPTED(format.append_row(row, yard.world, yard.hero, {}));
    EXPECT_THAT(format.header(), testing::EndsWith(",health,coins,powers\n"));
    EXPECT_THAT(row, testing::EndsWith(",1064,5,wing_cap+vanish_cap\n"));
    EXPECT_THAT(TraceFormat(*preset("plain")).header(), testing::Not(testing::HasSubstr("health")));
}

}  // namespace
}  // namespace gambol
