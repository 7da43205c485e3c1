// Objects in snapshots, on threads, and under random play.
#include <set>

#include "interactions/yard.hpp"
#include "support/dice.hpp"
#include "support/threads.hpp"
#include "world/allocations.hpp"

namespace gambol {
namespace {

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
    EXPECT_TRUE(play({}) == play(on_threads(2)));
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

}  // namespace
}  // namespace gambol
