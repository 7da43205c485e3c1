// Types 23 to 31, in their order: what is held, ridden, broken or read.
#include "interactions/meetings.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
namespace trait = object_traits;

TEST(Pole, AGrabIsSlowUpTo10AndElseSpins) {
    struct Case {
        double speed;
        const char* spin_per_speed;
        int ticks;
        double turn;
    };
    for (const Case& each :
         {Case{10, "256", 13, 0}, {-20, "256", 13, 0}, {32, "256", 28, 336.6}, {32, "0", 23, 111.6}}) {
        Start start = falling(200, each.speed);
        start.tuning = {{"pole.spin_per_speed", each.spin_per_speed}};
        Yard yard(start);
        const Object pole = yard.add("pole", ahead);
        EXPECT_EQ(yard.until("pole_hold"), each.ticks);
        EXPECT_NEAR(yard.facing(), each.turn, 0.05);
        EXPECT_THAT(yard.feet(), is_near({0, 200, 30}, close));
        EXPECT_FALSE(yard.marked(pole));
    }
}

TEST(Pole, IsCaughtOnlyFromItsStates) {
    const auto catches = [](const char* state) {
        Yard yard({.at = {0, 200, 0}, .velocity = {0, 5, 5}, .state = state});
        yard.add("pole");
        yard.run();
        return yard.state() == "pole_grab";
    };
    for (const char* state : {"jump", "double_jump", "triple_jump", "wing_jump", "backflip", "side_flip",
                              "long_jump", "steep_jump", "wall_kick", "water_jump", "dive", "fall",
                              "pole_jump", "butt_slide_fall", "cannon_shot", "fly"})
        EXPECT_TRUE(catches(state)) << state;
    for (const char* state : {"twirl", "ground_pound", "jump_kick", "slide_kick", "rollout", "bonk"})
        EXPECT_FALSE(catches(state)) << state;
    Yard walker;
    walker.add("pole");
    EXPECT_EQ(walker.until("pole_grab"), -1);
}

TEST(Pole, IsClimbedToTheTopAndJumpedFrom) {
    Yard yard(falling(200));
    yard.add("pole");
    yard.until("pole_hold");
    yard.run(10, stick_up);
    EXPECT_NEAR(yard.feet().y, 280, close);
    yard.run(40, stick_up);
    EXPECT_NEAR(yard.feet().y, 400, close);
    yard.run();
    EXPECT_EQ(yard.until("pole_top", stick_up), 18);
    EXPECT_NEAR(yard.feet().y, 574, close);
    yard.run(1, jump);
    EXPECT_EQ(yard.state(), "pole_jump");
}

TEST(Pole, IsSlidDownToTheFloor) {
    Yard yard(falling(200));
    yard.add("pole");
    yard.until("pole_hold");
    yard.run(10, stick_down);
    EXPECT_NEAR(yard.feet().y, 200 - 25, close) << "the halves of 1 to 10, rounded down";
    EXPECT_GT(yard.until_not("pole_hold", stick_down), 0);
    EXPECT_NEAR(yard.feet().y, 0, close);
    EXPECT_EQ(yard.state(), "idle");
}

TEST(Pole, TheOneJustLeftIsRefusedAndTheNextIsNot) {
    Yard yard(falling(200));
    yard.add("pole");
    yard.add("pole", {0, 0, -400}, {.height = 10});
    yard.until("pole_hold");
    yard.run(1, jump);
    EXPECT_EQ(yard.state(), "wall_kick");
    EXPECT_NEAR(yard.facing(), 180, 0.01);
    yard.until("pole_grab", jump);
    EXPECT_NEAR(yard.feet().z, -400, close);
    yard.until("pole_hold");
    yard.run(1, crouch);
    EXPECT_EQ(yard.state(), "rebound");
}

TEST(Pole, BelowItsEndTheBodyDropsOrPullsUp) {
    for (const bool pulls_up : {false, true}) {
        Start start = rising(200);
        if (pulls_up) start.tuning = {{"pole.pulls_up", "true"}};
        Yard yard(start);
        yard.add("pole", {0, 300, 0});
        yard.run(40);
        EXPECT_NEAR(yard.feet().y, pulls_up ? 300 : 0, close);
    }
}

TEST(Owl, CarriesWhileJumpIsHeldAndThenWaits30Ticks) {
    Yard yard(falling(3000));
    const Object owl = yard.add("owl", {0, 3100, 0}, {.height = 40, .down = 39, .automatic = true});
    yard.run(1, jump);
    ASSERT_ACCEPTED(yard.world.move_object(owl, {{1, 32, 0}, {}}));
    yard.run(1, jump);
    EXPECT_THAT(yard.feet(), is_near({100, 3107.5, 0}, close));
    yard.run();
    EXPECT_EQ(yard.state(), "fall");
    EXPECT_EQ(yard.until("riding_owl", jump), 31);
}

TEST(BreakableBlock, IsBrokenByBlowsAndPoundsAndNeverHarms) {
    Yard punched;
    punch(punched, "breakable_block");
    EXPECT_THAT(punched.details(events::attacked), ElementsAre("punch"));
    EXPECT_LT(punched.speed(), -30);

    Yard pounded(falling(500));
    const Body solid = pounded.add_box({200, 160, 200}, {0, 80, 0});
    pounded.add("breakable_block", {}, {.automatic = true, .body = solid});
    pounded.run(100, crouch);
    EXPECT_THAT(pounded.details(events::attacked), ElementsAre("pound"));
    EXPECT_NEAR(pounded.feet().y, 0, close);

    for (const char* state : {"fall", "slide_kick", "dive"}) {
        Yard yard({.at = {0, 100, 0}, .velocity = {0, -10, 30}, .state = state});
        const Object block = yard.add("breakable_block");
        yard.run(3);
        EXPECT_FALSE(yard.marked(block)) << state;
    }
}

TEST(Shell, IsRiddenByWalkingIntoItAndLeftByCrouching) {
    Yard idle;
    idle.add("shell", ahead);
    idle.run();
    EXPECT_NEAR(idle.feet().z, 30 - 89, close);

    Yard yard;
    const Object shell = yard.add("shell", {0, 0, 200}, {.automatic = true});
    yard.until("riding_shell", forward);
    yard.run(80, forward);
    EXPECT_NEAR(yard.speed(), 64, close);
    EXPECT_THAT(yard.world.report(shell)->pose.position / unit, is_near(yard.feet(), close));
    yard.add("bounce_top", yard.feet());
    yard.run(1, forward);
    EXPECT_THAT(yard.details(events::attacked), ElementsAre("fast"));
    yard.run(1, {.move = {0, 1}, .crouch = true});
    yard.run(10, forward);
    EXPECT_NE(yard.state(), "riding_shell");
    EXPECT_THAT(yard.details(events::music), ElementsAre("power_up", "stop"));
}

TEST(Shell, ABlowEndsTheRideAndItsMusic) {
    Yard yard(falling(30));
    yard.add("shell");
    yard.add("damage", {0, 0, 600});
    EXPECT_EQ(yard.until("riding_shell"), 1);
    yard.until_event(events::hurt);
    EXPECT_FALSE(yard.vitals().held);
    EXPECT_THAT(yard.details(events::music), ElementsAre("power_up", "stop"));
}

TEST(Spiny, OnlyAPunchAttacksIt) {
    Yard punched;
    punch(punched, "spiny");
    EXPECT_THAT(punched.details(events::attacked), ElementsAre("punch"));

    Yard stomped(falling(30)), metal({.powers = powers::metal_cap}), kicked;
    kicked.run(3, jump);
    kicked.run(2, action);
    for (Yard* yard : {&stomped, &metal, &kicked}) {
        yard->add("spiny", yard->feet() + Vec3{0, -20, 30});
        yard->run();
        EXPECT_THAT(yard->details(events::attacked), IsEmpty());
        EXPECT_EQ(yard->count(events::was_hit), 1);
    }
}

TEST(Grabbable, IsPickedUpByAPunchCarriedAndThrown) {
    Yard yard;
    const Object bomb = yard.add("grabbable", {0, 0, 90}, {.automatic = true});
    yard.run();
    EXPECT_NEAR(yard.feet().z, 90 - 97, close);
    EXPECT_EQ(yard.until_event(events::picked_up, action), 4);
    EXPECT_NEAR(yard.feet().z, -7 + 10 + 7 + 5, close) << "a punch that is offered it is not pushed out";
    yard.run(60, forward);
    EXPECT_EQ(yard.vitals().held, bomb);
    EXPECT_GT(yard.feet().z, 300);
    EXPECT_LT(length(yard.world.report(bomb)->pose.position / unit - yard.feet()), 120);
    yard.run(60);
    const Vec3 stood = yard.feet();
    yard.run(90, action);
    EXPECT_THAT(yard.feet(), is_near(stood, close));
    EXPECT_FALSE(yard.marked(bomb));
    EXPECT_NEAR(yard.last(events::released).value, std::hypot(25, 20) * speed_unit, close);
    EXPECT_FALSE(yard.vitals().held);
    EXPECT_GT(yard.world.report(bomb)->pose.position.z / unit, yard.feet().z + 200);
    EXPECT_NEAR(yard.world.report(bomb)->pose.position.y, 0, 0.02);
}

TEST(Grabbable, ItsTraitsDecide) {
    Yard kicked;
    kicked.run(20, crouch);
    kicked.add("grabbable", {0, 0, 90}, {.traits = trait::kickable});
    kicked.run(6, {.crouch = true, .action = true});
    EXPECT_THAT(kicked.details(events::attacked), ElementsAre("kick"));

    const std::tuple<ObjectTraits, Quat, int> cases[] = {{trait::ungrabbable, {}, 0},
                                                         {trait::boss, {}, 1},
                                                         {trait::boss, about_turn, 0},
                                                         {trait::grabber, {}, 1}};
    for (const auto& [traits, rotation, taken] : cases) {
        Yard yard;
        yard.add("grabbable", {0, 0, 90}, {.rotation = rotation, .traits = traits});
        yard.run(10, action);
        EXPECT_EQ(yard.count(events::picked_up), taken) << traits;
    }
}

TEST(Grabbable, AGrabberHoldsUntilTheHostThrows) {
    Yard yard;
    yard.add("grabbable", {0, 0, 90}, {.rotation = about_turn, .traits = trait::grabber});
    yard.run(100, jump);
    EXPECT_EQ(yard.state(), "grabbed");
    EXPECT_NEAR(yard.facing(), 180, 0.01);
    ASSERT_ACCEPTED(yard.world.launch(yard.hero, {0, 10, -10}));
    EXPECT_GT(yard.until("idle"), 0);
    EXPECT_LT(yard.feet().z, -200);
}

TEST(Text, ASignIsReadSquarelyFrom105AfterElevenTicks) {
    for (const Input& press : {action, jump}) {
        Yard yard({.at = {44, 0, 0}, .facing = 330});
        const Object sign =
            yard.add("text", {0, 0, 160}, {.rotation = about_turn, .value = 7, .traits = trait::sign});
        yard.run(1, press);
        EXPECT_THAT(yard.feet(), is_near({40, 0, 5}, close));
        EXPECT_EQ(1 + yard.until_event(events::dialog), 11);
        EXPECT_THAT(yard.feet(), is_near({0, 0, 55}, close));
        EXPECT_NEAR(angle_difference(yard.facing(), 0), 0, close);
        EXPECT_EQ(yard.last(events::dialog).value, 7);
        EXPECT_EQ(yard.until_not("reading"), -1);
        ASSERT_ACCEPTED(yard.world.close_dialog(yard.hero));
        EXPECT_EQ(yard.until("idle"), 1);
        EXPECT_EQ(yard.count(events::jumped) + yard.count(events::struck), 0);
        EXPECT_FALSE(yard.marked(sign));
    }
}

TEST(Text, ASignIsReadFromItsFrontAtRestOrAtAWall) {
    const auto reads = [](Quat rotation, double facing, int walk, bool wall) {
        Yard yard({.facing = facing});
        if (wall) yard.add_box({1000, 400, 20}, {0, 200, 100});
        yard.add("text", {0, 0, 160}, {.rotation = rotation, .traits = trait::sign});
        yard.run(walk, forward);
        yard.run(1, {.move = {0, walk > 0 ? 1.0 : 0.0}, .action = true});
        return yard.state() == "reading";
    };
    EXPECT_TRUE(reads(about_turn, 90, 0, false));
    EXPECT_FALSE(reads(about_turn, 91, 0, false));
    EXPECT_FALSE(reads({}, 180, 0, false));
    EXPECT_FALSE(reads(about_turn, 0, 8, false));
    EXPECT_TRUE(reads(about_turn, 0, 8, true));
}

TEST(Text, ASpeakerAndPlainTextPushOut) {
    Yard yard;
    const Object toad = yard.add("text", ahead, {.radius = 0.8, .traits = trait::speaker});
    yard.run();
    EXPECT_NEAR(yard.feet().z, 30 - 107, close);
    yard.run(1, action);
    EXPECT_TRUE(yard.vitals().in_dialog && yard.marked(toad));

    Yard plain;
    plain.add("text", ahead);
    plain.run();
    EXPECT_NEAR(plain.feet().z, 30 - 189, close);
    EXPECT_EQ(plain.until_event(events::dialog, action), -1);
}

}  // namespace
}  // namespace gambol
