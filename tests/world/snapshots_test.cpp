// Snapshots, the hash and prediction.
#include "game.hpp"

namespace gambol {
namespace {

Snapshot saved_hero(const Game& game) {
    Snapshot snapshot;
    EXPECT_TRUE(game.world.save(game.hero, snapshot));
    return snapshot;
}

FOR_EACH_PRESET(Rollback);

TEST_P(Rollback, ReplaysBitForBitInTheSameWorldAndInANewOne) {
    Fair first(moveset(), 30);
    std::vector<Snapshot> history{saved(first.world)};
    std::vector<std::vector<Event>> events(1);
    while (history.size() <= 300) {
        first.run(1);
        history.push_back(saved(first.world));
        events.push_back(events_of(first.world));
    }
    for (std::size_t start = 0; start <= 260; start += 13) {
        Fair fresh(moveset(), 30);
        for (Fair* fair : {&first, &fresh}) {
            ASSERT_ACCEPTED(fair->world.restore(history[start]));
            ASSERT_EQ(fair->world.tick(), start);
            for (std::size_t tick = start + 1; tick <= start + 40; ++tick) {
                fair->run(1);
                ASSERT_TRUE(saved(fair->world) == history[tick]) << "from " << start << ", tick " << tick;
                ASSERT_TRUE(events_of(fair->world) == events[tick]) << "from " << start << ", tick " << tick;
            }
        }
    }
}

TEST_P(Rollback, OnEveryTickChangesNothing) {
    Fair straight(moveset(), 30), rolled(moveset(), 30);
    for (int tick = 0; tick < 300; ++tick) {
        const Snapshot snapshot = saved(rolled.world);
        rolled.run(3);
        ASSERT_ACCEPTED(rolled.world.restore(snapshot));
        rolled.run(1);
        straight.run(1);
        ASSERT_EQ(rolled.world.hash(), straight.world.hash()) << tick;
    }
}

TEST_P(Rollback, OfOneCharacterCanGoToAnotherWithTheSameModules) {
    Game game({.moveset = moveset()});
    game.run(10, {.move = {1, 0}, .jump = true});
    const Character twin = *game.world.add_character({.moveset = moveset(), .position = {0, 0, 9}});
    ASSERT_ACCEPTED(game.world.restore(twin, saved_hero(game)));
    EXPECT_EQ(game.world.pose(twin)->position, game.feet());
    for (int tick = 0; tick < 90; ++tick) {
        game.world.step();
        ASSERT_EQ(game.world.motion(twin)->position, game.feet());
    }
}

TEST(Snapshots, OfAPlainCharacterTakeAtMost256Bytes) {
    Game game;
    for (int tick = 0; tick < 60; ++tick) {
        game.run(1, {.move = {1, 0}, .jump = tick > 5, .crouch = tick > 30});
        ASSERT_LE(saved_hero(game).size(), 256U);
    }
}

TEST(Snapshots, HoldWhatTheHostHasAskedFor) {
    const std::array<Status (*)(Game&), 10> requests{
        [](Game& game) {
            return game.world.knock_back(game.hero, {-1, 3, 0}, 0.3);
        },
        [](Game& game) { return game.world.force_state(game.hero, "hop"); },
        [](Game& game) { return game.world.lock_input(game.hero, true); },
        [](Game& game) {
            return game.world.walk_to(game.hero, Vec3{0, 0, 9});
        },
        [](Game& game) { return game.world.add_root_motion(game.hero, unit_z, 5); },
        [](Game& game) { return game.world.enable_module(game.hero, "hop", false); },
        [](Game& game) { return game.world.scale_property(game.hero, "drive.speed", 2); },
        [](Game& game) {
            return game.world.set_up(game.hero, {1, 9, 0});
        },
        [](Game& game) { return game.world.set_layers(game.hero, 0, 0); },
        [](Game& game) {
            return game.world.move_body(game.floor, {{1, -0.5, 0}});
        }};
    const auto outcome = [](Game& game, const Snapshot& snapshot) {
        EXPECT_TRUE(game.world.restore(snapshot));
        game.run(10, east);
        game.run(30, {.move = {1, 0}, .jump = true});
        return game.feet() + unit_y * static_cast<double>(std::exchange(game.log, {}).size());
    };
    for (const auto request : requests) {
        Game game, fresh;
        const Snapshot before = saved(game.world);
        const Vec3 usual = outcome(fresh, before);
        ASSERT_ACCEPTED(request(game));
        const Snapshot after = saved(game.world);
        const Vec3 changed = outcome(game, after);
        EXPECT_NE(changed, usual);
        EXPECT_EQ(outcome(fresh, after), changed);
        EXPECT_EQ(outcome(game, before), usual);
    }
}

TEST(Snapshots, PutBackABodyThatFirstMovedLater) {
    Game game;
    const Snapshot snapshot = saved(game.world);
    ASSERT_ACCEPTED(game.world.teleport_body(game.floor, {{0, -9, 0}}));
    game.run(10);
    ASSERT_ACCEPTED(game.world.restore(snapshot));
    EXPECT_EQ(saved(game.world), snapshot);
    EXPECT_EQ(game.world.cast({unit_y, -unit_y})->value().distance, 1);
}

TEST(Snapshots, FollowAShiftOfTheOrigin) {
    Game game;
    ASSERT_ACCEPTED(game.world.move_body(game.floor, {{0, 0.5, 0}}));
    game.run(10, east);
    const Snapshot whole = saved(game.world), alone = saved_hero(game);
    ASSERT_ACCEPTED(game.world.shift_origin({100, 50, 0}));
    game.run(10, east);
    ASSERT_ACCEPTED(game.world.restore(whole));
    EXPECT_THAT(game.feet(), is_near({-99, -49, 0}, 1e-6));
    game.run(10, east);
    ASSERT_ACCEPTED(game.world.restore(game.hero, alone));
    game.run(1);
    EXPECT_THAT(game.feet(), is_near({-99, -49, 0}, 1e-6));
}

TEST(Snapshots, MayBeRestoredUnderOtherTuning) {
    Game game, faster({.moveset = with(plain(), "drive.speed", "12")});
    game.run(10, east);
    ASSERT_ACCEPTED(faster.world.restore(saved(game.world)));
    faster.run(10, east);
    EXPECT_NEAR(faster.feet().x, 3, 1e-9);
    ASSERT_ACCEPTED(faster.world.restore(faster.hero, saved_hero(game)));
    EXPECT_EQ(faster.feet(), game.feet());
}

/// Every shorter length, one longer, and every flip of one bit.
std::vector<Snapshot> damaged_copies(const Snapshot& snapshot) {
    std::vector<Snapshot> copies{snapshot};
    copies[0].emplace_back();
    for (std::size_t i = 0; i < snapshot.size(); ++i) {
        copies.emplace_back(snapshot).resize(i);
        for (unsigned bit = 0; bit < 8; ++bit) copies.emplace_back(snapshot)[i] ^= std::byte{1} << bit;
    }
    return copies;
}

TEST(Snapshots, ThatAreDamagedAreRefusedAndChangeNothing) {
    Game game;
    ASSERT_ACCEPTED(game.world.move_body(game.floor, {{1, -0.5, 0}}));
    const Snapshot whole = saved(game.world), alone = saved_hero(game);
    game.run(10, east);
    const Snapshot before = saved(game.world);
    for (const Snapshot& bad : damaged_copies(whole)) ASSERT_FALSE(game.world.restore(bad));
    for (const Snapshot& bad : damaged_copies(alone)) ASSERT_FALSE(game.world.restore(game.hero, bad));
    EXPECT_REFUSED(game.world.restore(alone), "not a world's");
    EXPECT_REFUSED(game.world.restore(game.hero, whole), "not a character's");
    EXPECT_EQ(saved(game.world), before);
}

TEST(Snapshots, OfOtherWorldsAreRefusedAndChangeNothing) {
    Moveset earthbound = plain();
    ASSERT_ACCEPTED(earthbound.remove("hop"));
    Game game, other_modules({.moveset = earthbound}), other_rate({.moveset = plain()}, {.rate = 30}),
        crowded, moving;
    ASSERT_ACCEPTED(crowded.world.add_character({.moveset = plain()}));
    ASSERT_ACCEPTED(moving.world.add_body({.mesh = *Mesh::box({1, 1, 1}), .platform = {.spin = 9}}));
    game.run(10, east);
    const Snapshot before = saved(game.world);
    EXPECT_REFUSED(game.world.restore(saved(other_modules.world)), "modules");
    EXPECT_REFUSED(game.world.restore(game.hero, saved_hero(other_modules)), "modules");
    EXPECT_REFUSED(game.world.restore(saved(other_rate.world)), "30 ticks");
    EXPECT_REFUSED(game.world.restore(saved(crowded.world)), "2 characters");
    EXPECT_REFUSED(game.world.restore(saved(moving.world)), "body");
    EXPECT_EQ(saved(game.world), before);
}

TEST(Snapshots, NeverMoveABodyThatTookARemovedOnesPlace) {
    Game game;
    const Body lift =
        *game.world.add_body({.mesh = *Mesh::box({1, 1, 1}), .position = {9, 0, 0}, .platform = {unit_y}});
    const Snapshot snapshot = saved(game.world);
    ASSERT_ACCEPTED(game.world.remove_body(lift));
    const Body house = game.add_block({20, 0, 20}, {30, 4, 30});
    EXPECT_REFUSED(game.world.restore(snapshot), "body");
    EXPECT_EQ(game.world.pose(house)->position, (Vec3{25, 2, 25}));
}

TEST(Hash, TellsApartWorldsThatDifferByOneBitOrOneInput) {
    Game game, same, nudged({.moveset = plain(), .position = {5e-324, 0, 0}});
    EXPECT_EQ(game.world.hash(), same.world.hash());
    EXPECT_NE(game.world.hash(), nudged.world.hash());
    ASSERT_ACCEPTED(same.world.set_input(same.hero, {.action = true}));
    EXPECT_NE(game.world.hash(), same.world.hash());
    const std::uint64_t before = game.world.hash();
    game.run(1);
    EXPECT_NE(game.world.hash(), before);
}

FOR_EACH_PRESET(Prediction);

TEST_P(Prediction, IsWhatThenHappens) {
    Fair fair(moveset(), 1);
    const Character hero = fair.characters[0];
    Dice dice(1);
    for (int round = 0; round < 40; ++round) {
        ASSERT_ACCEPTED(fair.world.teleport(hero, horizontal(dice.within(9)) + unit_y * 3));
        fair.run(30);
        fair.play();
        const std::array inputs{fair.input_for(1), fair.input_for(2), fair.input_for(3)};
        std::array<Motion, 50> path;
        ASSERT_ACCEPTED(fair.world.predict(hero, path, std::span(inputs).first(round % 4)));
        for (int tick = 0; tick < std::ssize(path); ++tick) {
            ASSERT_TRUE(tick >= round % 4 || fair.world.set_input(hero, inputs[tick]));
            fair.world.step();
            const Motion motion = *fair.world.motion(hero);
            ASSERT_EQ(motion.position, path[tick].position) << "round " << round << ", tick " << tick;
            ASSERT_EQ(motion.velocity, path[tick].velocity);
            ASSERT_EQ(motion.grounded, path[tick].grounded);
        }
    }
}

TEST_P(Prediction, LeavesTheWorldAsItWas) {
    Fair curious(moveset(), 20), control(moveset(), 20);
    std::array<Motion, 15> path;
    for (std::size_t frame = 0; frame < 200; ++frame) {
        for (Fair* fair : {&curious, &control}) {
            fair->play();
            ASSERT_ACCEPTED(fair->world.advance(0.021));
        }
        const Character hero = curious.characters[frame % 20];
        ASSERT_ACCEPTED(curious.world.predict(hero, path, std::array{Input{.jump = true}}));
        ASSERT_EQ(curious.world.hash(), control.world.hash()) << frame;
        ASSERT_TRUE(events_of(curious.world) == events_of(control.world));
        ASSERT_EQ(*curious.world.pose(hero), *control.world.pose(hero));
        ASSERT_EQ(*curious.world.pose(curious.cart), *control.world.pose(control.cart));
    }
}

TEST(Snapshots, PutBackABodysLayers) {
    Game game;
    const Body door = game.add_block({3, 0, -2}, {3.2, 3, 2});
    const Snapshot shut = saved(game.world);
    ASSERT_ACCEPTED(game.world.set_layers(door, 0));
    const Snapshot open = saved(game.world);
    for (const auto& [snapshot, reach] : {std::pair(shut, 2.7), std::pair(open, 6.0)}) {
        ASSERT_ACCEPTED(game.world.restore(snapshot));
        game.run(60, east);
        EXPECT_NEAR(game.feet().x, reach, 0.001);
    }
}

}  // namespace
}  // namespace gambol
