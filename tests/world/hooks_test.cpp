// The hooks that advance() calls round each tick.
#include "world/game.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;

TEST(TickHooks, RunRoundEachTickAndNeverWithoutOne) {
    Game game;
    std::vector<std::string> calls;
    const auto note = [&](const std::string& name) {
        return [&, name] { calls.push_back(name + std::to_string(game.world.tick())); };
    };
    const TickHooks hooks{note("before "), note("after ")};
    EXPECT_EQ(*game.world.advance(0.01, hooks), 0);
    EXPECT_EQ(*game.world.advance(0.03, hooks), 2);
    EXPECT_THAT(calls, ElementsAre("before 0", "after 1", "before 1", "after 2"));
}

TEST(TickHooks, MakeAnyFramesTheSameAsSteps) {
    Fair stepped(*preset("modern"), 6);
    Fair framed(*preset("modern"), 6);
    Dice dice(1);
    for (int frame = 0; frame < 150; ++frame) {
        stepped.run(*framed.world.advance(dice.between(0, 0.06), {.before = [&] { framed.play(); }}));
        ASSERT_EQ(framed.world.hash(), stepped.world.hash());
    }
}

TEST(TickHooks, MayAddAndRemoveCharacters) {
    const ParallelFor in_turn = [](std::size_t count, const std::function<void(std::size_t)>& task) {
        for (std::size_t index = 0; index < count; ++index) task(index);
    };
    Game game({.moveset = plain()}, {.parallel_for = in_turn});
    std::vector<Character> added;
    const auto add = [&] {
        for (int count = 0; count < 100; ++count) {
            const Vec3 place{0, 0, static_cast<double>(added.size()) * 0.7 - 190};
            added.push_back(*game.world.add_character(
                {.moveset = plain(), .position = place, .collides_with = all_layers}));
            EXPECT_TRUE(game.world.set_input(added.back(), {.jump = true}));
        }
    };
    const auto remove = [&] { EXPECT_TRUE(game.world.remove_character(added[added.size() - 50])); };
    EXPECT_EQ(*game.world.advance(4.0 / 60, {add, remove}), 4);
    EXPECT_EQ(std::ranges::count(game.world.events(), events::jumped, &Event::name), 400);
    EXPECT_EQ(std::ranges::count_if(added, [&](Character each) { return bool(game.world.pose(each)); }), 396);
}

TEST(TickHooks, CannotReenterTheLoopOrLoseItsEvents) {
    Game game;
    const Character other = *game.world.add_character({.moveset = plain()});
    const Snapshot start = saved(game.world);
    ASSERT_ACCEPTED(game.world.set_input(game.hero, {.jump = true}));
    const auto meddle = [&] {
        EXPECT_REFUSED(game.world.advance(1), "from a tick hook");
        EXPECT_REFUSED(game.world.restore(start), "from a tick hook");
        game.world.step();
        EXPECT_TRUE(game.world.step_alone(other));
    };
    EXPECT_EQ(*game.world.advance(0.05, {meddle, meddle}), 3);
    EXPECT_EQ(game.world.tick(), 3);
    EXPECT_EQ(game.world.events().size(), 1);
    ASSERT_ACCEPTED(game.world.restore(start));
}

}  // namespace
}  // namespace gambol
