// What becomes of a character that the world or the host leaves short of room.
#include "world/game.hpp"

namespace gambol {
namespace {

TEST(Crushing, ALiftThatCrushesItsRiderLetsGoOfItOnTheWayDown) {
    Game game({.moveset = plain(), .position = {0, 0.5, 0}});
    game.add_block({-5, 3.9, -5}, {5, 4.1, 5});
    BodySettings lift = block({-1.5, -2.5, -1.5}, {1.5, 0.5, 1.5});
    lift.platform = {.travel = {0, 2.6, 0}, .period = 4};
    ASSERT_TRUE(game.world.add_body(lift));
    game.run(240);
    EXPECT_EQ(game.logged(events::crushed).size(), 1U);
    EXPECT_FALSE(game.report().crushed);
    EXPECT_NEAR(game.feet().y, 0.5, 0.001);
    game.run(10, east);
    EXPECT_NEAR(game.feet().x, 1, 0.001);
}

TEST(Crushing, ABlockThatClosesOnAWallDoesNotCarryTheBodyOffInsideIt) {
    Game game;
    game.add_block({2.9, 0, -5}, {3.1, 4, 5});
    BodySettings ram = block({-2.5, 0, -2}, {-1.5, 3, 2});
    ram.platform = {.travel = {4.4, 0, 0}, .period = 4};
    ASSERT_TRUE(game.world.add_body(ram));
    game.run(240);
    EXPECT_EQ(game.logged(events::crushed).size(), 1U);
    EXPECT_FALSE(game.report().crushed);
    EXPECT_NEAR(game.feet().x, 2.6, 0.03);
}

TEST(Room, ABodyThatLeansOnAWallFallsWhenItsFloorGoes) {
    Game game;
    game.add_block({1, -9, -2}, {2, 3, 2});
    game.run(30, east);
    ASSERT_ACCEPTED(game.world.remove_body(game.floor));
    game.run(1, east);
    EXPECT_FALSE(game.report().grounded);
}

TEST(Room, ATallerBodyWaitsForHeadroom) {
    Game game;
    game.add_block({-2, 2, -2}, {2, 2.2, 2});
    ASSERT_ACCEPTED(game.world.scale_property(game.hero, "motor.height", 1.5));
    game.run(5);
    EXPECT_EQ(game.feet(), Vec3{});
    EXPECT_DOUBLE_EQ(game.report().height, 1.6);
    game.run(30, east);
    EXPECT_DOUBLE_EQ(game.report().height, 2.4);
}

TEST(Room, AWiderBodyIsNotPushedThroughTheWallsOfACorridor) {
    Game game;
    game.add_block({-0.6, 0, -9}, {-0.5, 3, 9});
    game.add_block({0.5, 0, -9}, {0.6, 3, 9});
    game.run(1);
    ASSERT_ACCEPTED(game.world.scale_property(game.hero, "motor.radius", 2));
    game.run(5);
    EXPECT_EQ(game.feet(), Vec3{});
    EXPECT_EQ(game.logged(events::stuck).size(), 1U);
    ASSERT_ACCEPTED(game.world.scale_property(game.hero, "motor.radius", 1));
    game.run(1);
    EXPECT_FALSE(game.report().stuck);
}

TEST(Room, ABodyPutUnderALowRoofDucksThere) {
    Game game;
    game.add_block({-2, 1.2, -2}, {2, 1.4, 2});
    game.run(5);
    EXPECT_EQ(game.feet(), Vec3{});
    EXPECT_DOUBLE_EQ(game.report().height, 0.9);
    game.run(30, east);
    EXPECT_DOUBLE_EQ(game.report().height, 1.6);
}

}  // namespace
}  // namespace gambol
