// Among many objects and bodies, caches and trees must change no answer.
#include <gtest/gtest.h>

#include <algorithm>

#include "gambol/gambol.hpp"
#include "support/dice.hpp"

namespace gambol {
namespace {

constexpr double side = 24, coin_radius = 1, coin_height = 0.64;

struct Meadow {
    World world;
    Dice dice{7};
    Character hero;
    std::vector<std::pair<Object, Vec3>> coins;

    explicit Meadow(int count) {
        *world.add_body({.mesh = *Mesh::box({100, 1, 100}), .position = {0, -0.5, 0}});
        for (int coin = 0; coin < count; ++coin) {
            const Vec3 place = anywhere() + unit_y * dice.between(0, 4);
            coins.emplace_back(*world.add_object({.type = "coin", .position = place, .automatic = true}),
                               place);
        }
        Moveset moveset = *preset("modern");
        EXPECT_TRUE(moveset.set("interactions.star_coins", 0));
        EXPECT_TRUE(moveset.set("interactions.sweeps", 0));
        hero = *world.add_character({.moveset = moveset});
    }

    Vec3 anywhere() { return horizontal(dice.within(side / 2)); }

    /// A tick meets what the body touches at its start, and without sweeps takes one coin of those.
    void step_and_check(int& taken) {
        const Report before = *world.report(hero);
        const double reach = coin_radius + preset("modern")->body().radius;
        const bool touches = std::ranges::any_of(coins, [&](const auto& coin) {
            const Vec3 way = coin.second - before.position;
            return length(horizontal(way)) < reach && way.y >= -coin_height && way.y <= before.height &&
                   world.report(coin.first);
        });
        world.step();
        const auto collected = std::ranges::count(world.events(), events::collected, &Event::name);
        ASSERT_EQ(collected, touches ? 1 : 0) << "on tick " << world.tick();
        taken += touches ? 1 : 0;
    }
};

TEST(ManyObjects, ACoinIsTakenJustWhenOneIsTouched) {
    for (const int count : {60, 600, 6000}) {
        Meadow meadow(count);
        Snapshot earlier;
        int taken = 0;
        for (int tick = 0; tick < 1500; ++tick) {
            if (tick % 40 == 0) {
                const Vec3 way = normalized(meadow.anywhere() - meadow.world.motion(meadow.hero)->position);
                ASSERT_TRUE(
                    meadow.world.set_input(meadow.hero, {.move = {way.x, way.z}, .jump = tick % 120 == 0}));
            }
            if (tick % 10 == 5) meadow.world.save(earlier);
            if (tick % 10 == 7) {
                ASSERT_TRUE(meadow.world.restore(earlier));
            }
            // One is brought from afar, to just where the character is.
            if (auto& [coin, place] = meadow.coins[tick / 100];
                tick % 100 == 80 && meadow.world.report(coin)) {
                place = meadow.world.motion(meadow.hero)->position;
                ASSERT_TRUE(meadow.world.move_object(coin, {place}));
            }
            ASSERT_NO_FATAL_FAILURE(meadow.step_and_check(taken)) << count << " coins";
        }
        EXPECT_GT(taken, count / 20);
    }
}

TEST(ManyObjects, OneThatWasTakenWhenItsCarrierWentComesBackWhereItWas) {
    World world;
    const Body carrier = *world.add_body({.position = {5, 6, 7}});
    const Object coin = *world.add_object({.type = "coin", .position = {1, 0, 0}, .carrier = carrier});
    Snapshot whole;
    world.save(whole);
    ASSERT_TRUE(world.remove_object(coin));
    world.step();
    ASSERT_TRUE(world.remove_body(carrier));
    ASSERT_TRUE(world.restore(whole));
    EXPECT_EQ(world.report(coin)->pose.position, (Vec3{6, 6, 7}));
}

TEST(ManyBodies, ARestoreKeepsTheMovesBeforeItsSnapshotAndUndoesTheLater) {
    World world;
    const Body early = *world.add_body({}), late = *world.add_body({});
    const Field early_field = *world.add_field({.range = 1}), late_field = *world.add_field({.range = 1});
    const Object early_coin = *world.add_object({.type = "coin"}),
                 late_coin = *world.add_object({.type = "coin"});
    const auto move = [&](Body body, Field field, Object coin, Vec3 to) {
        EXPECT_TRUE(world.teleport_body(body, {to}) && world.move_field(field, {to}) &&
                    world.move_object(coin, {to}));
    };
    const auto places = [&](Body body, Field field, Object coin) {
        return std::vector{world.pose(body)->position, world.pose(field)->position,
                           world.report(coin)->pose.position};
    };
    move(early, early_field, early_coin, unit_x);
    Snapshot snapshot;
    world.save(snapshot);
    const std::uint64_t hash = world.hash();
    move(early, early_field, early_coin, unit_y);
    move(late, late_field, late_coin, unit_z);

    ASSERT_TRUE(world.restore(snapshot));
    EXPECT_EQ(places(early, early_field, early_coin), std::vector(3, unit_x));
    EXPECT_EQ(places(late, late_field, late_coin), std::vector(3, Vec3{}));
    EXPECT_EQ(world.hash(), hash);
}

TEST(ManyBodies, ARayFindsEachPlatformAllAlongItsWay) {
    World world;
    const Mesh tile = *Mesh::box({0.5, 0.1, 0.5});
    std::vector<Body> platforms;
    for (int index = 0; index < 200; ++index) {
        const Platform shuttle{.travel = direction(index * 37.0) * (index % 13), .period = 3};
        platforms.push_back(
            *world.add_body({.mesh = tile, .position = unit_y * (0.5 * index), .platform = shuttle}));
    }
    for (int tick = 0; tick < 200; ++tick) {
        world.step();
        for (const Body platform : platforms) {
            const Vec3 centre = world.pose(platform)->position;
            const std::optional<Hit> hit = *world.cast({.from = centre + unit_y * 0.2, .to = centre});
            ASSERT_TRUE(hit && hit->body == platform) << "platform " << platform.index << " on tick " << tick;
        }
    }
}

}  // namespace
}  // namespace gambol
