// What the world does for modules, seen through small ones written as a user would write them.
#include <functional>

#include "game.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;

struct Tally {
    std::int64_t count = 40;
};

/// What a test's module points at in its moveset.
struct Links {
    StateLink first, second, absent;
    Shared<Tally> tally;
};

/// What a test's module does. By default its state starts only when forced, and then does nothing.
struct Script {
    StateSettings state{.priority = 50};
    std::string family{};
    std::function<Answer(const Actor&)> can_start = [](const Actor&) { return Answer::no; };
    std::function<void(Actor&, const Links&)> run = [](Actor&, const Links&) {};
    std::function<void(Actor&)> before = [](Actor&) {};
};

/// Gives `plain` two scripted modules, whose states are "first" and "second", and notes their hooks.
class Modules : public testing::Test {
protected:
    static inline std::array<Script, 2> scripts;
    static inline std::vector<std::string> calls;
    Script& first = scripts[0];
    Script& second = scripts[1];

    template <int Slot>
    struct Scripted : Links {
        static constexpr const char* name = Slot == 0 ? "first" : "second";
        Button button;

        static Answer can_start(const Actor& actor) { return scripts[Slot].can_start(actor); }
        static void enter(Actor& /*actor*/) { calls.push_back(std::string("enter ") + name); }
        static void leave(Actor& /*actor*/) { calls.push_back(std::string("leave ") + name); }
        static void before(Actor& actor) { scripts[Slot].before(actor); }
        void run(Actor& actor) const {
            calls.push_back(std::string("run ") + name);
            scripts[Slot].run(actor, *this);
        }

        static void declare(Declaration<Scripted>& module) {
            module.button(&Scripted::button, "button", "action", "Starts it.");
            module.link(&Scripted::first, "first");
            module.link(&Scripted::second, "second");
            module.link(&Scripted::absent, "absent");
            module.template share<Tally>(&Scripted::tally, "tally");
            module.family(scripts[Slot].family);
            module.template before<&before>();
            scripts[Slot].state.name = name;
            module.template state<&Scripted::run>(scripts[Slot].state)
                .template can_start<&can_start>()
                .template enter<&enter>()
                .template leave<&leave>();
        }
    };

    void SetUp() override {
        scripts = {};
        calls.clear();
    }

    static Game start(Vec3 position = {}, Vec3 up = unit_y) {
        Moveset moveset = plain();
        EXPECT_EQ(refusal(moveset.add(make_module<Scripted<0>>("first", "Follows a script."))), "accepted");
        EXPECT_EQ(refusal(moveset.add(make_module<Scripted<1>>("second", "Follows a script."))), "accepted");
        return Game({.moveset = moveset, .position = position, .up = up});
    }

    static void run_first(Game& game, int ticks = 1, const Input& input = {}) {
        ASSERT_ACCEPTED(game.world.force_state(game.hero, "first"));
        game.run(ticks, input);
        ASSERT_THAT(calls, testing::Contains("run first"));
    }

    static Answer yes(const Actor& /*actor*/) { return Answer::yes; }
};

TEST_F(Modules, HandOverRunsTheNextStateOnTheNextTick) {
    first.run = [](Actor& actor, const Links& links) { EXPECT_TRUE(actor.hand_over(links.second)); };
    second.run = [](Actor& actor, const Links& links) {
        EXPECT_TRUE(actor.in_state(links.second));
        if (actor.state_ticks() == 1) actor.finish();
    };
    Game game = start();
    run_first(game);
    EXPECT_THAT(std::exchange(calls, {}),
                ElementsAre("enter first", "run first", "leave first", "enter second"));
    game.run(5);
    EXPECT_THAT(calls, ElementsAre("run second", "run second", "leave second"));
    EXPECT_EQ(game.report().state, "idle");
}

TEST_F(Modules, HandOverNowRunsItInThisTickWithTheSamePresses) {
    first.run = [](Actor& actor, const Links& links) {
        actor.consume(crouch_button);
        actor.hand_over_now(links.second);
    };
    second.run = [](Actor& actor, const Links&) {
        EXPECT_TRUE(actor.pressed(action_button));
        EXPECT_TRUE(actor.held(crouch_button) && !actor.pressed(crouch_button));
    };
    Game game = start();
    run_first(game, 1, {.crouch = true, .action = true});
    EXPECT_THAT(calls, ElementsAre("enter first", "run first", "leave first", "enter second", "run second"));
    EXPECT_EQ(game.report().state_ticks, 1);
}

TEST_F(Modules, FinishNowLosesNoTickOfMovement) {
    first.run = [](Actor& actor, const Links&) { actor.finish_now(); };
    Game game = start();
    run_first(game, 1, east);
    EXPECT_NEAR(game.feet().x, 0.1, 1e-9);
}

TEST_F(Modules, ARingOfHandOversIsCutShort) {
    first.run = [](Actor& actor, const Links& links) { actor.hand_over_now(links.second); };
    second.run = [](Actor& actor, const Links& links) { actor.hand_over_now(links.first); };
    Game game = start();
    run_first(game);
    EXPECT_THAT(calls.size(), testing::AllOf(testing::Gt(3U * 8), testing::Le(3U * 32)));
}

TEST_F(Modules, AnExitToAMissingOrSwitchedOffStateIsSkipped) {
    first.run = [](Actor& actor, const Links& links) {
        EXPECT_FALSE(actor.in_state(links.absent));
        EXPECT_FALSE(actor.hand_over(links.absent) || actor.hand_over_now(links.absent) ||
                     actor.hand_over(links.second));
    };
    second.before = [](Actor&) { ADD_FAILURE() << "a module that is off modifies nothing"; };
    Game game = start();
    ASSERT_ACCEPTED(game.world.enable_module(game.hero, "second", false));
    run_first(game);
    EXPECT_THAT(calls, ElementsAre("enter first", "run first"));
}

TEST_F(Modules, TheHighestPriorityWinsAndALowerOneCannotInterrupt) {
    first.can_start = second.can_start = yes;
    second.state.priority = 60;
    Game game = start();
    game.run(2, {.jump = true});
    EXPECT_THAT(calls, ElementsAre("enter second", "run second", "run second"));
    run_first(game);
    EXPECT_EQ(game.report().state, "first");
}

TEST_F(Modules, AStateInterruptsOneOfItsOwnPriority) {
    second.can_start = yes;
    Game game = start();
    run_first(game, 2);
    EXPECT_EQ(game.report().state, "second");
}

TEST_F(Modules, LandingEndsAnAirborneState) {
    first.state.traits = airborne | attacking;
    first.run = [](Actor& actor, const Links&) { actor.continue_flight(); };
    Game game = start(unit_y);
    run_first(game, 18);  // A fall of 1 m takes 19 ticks.
    EXPECT_EQ(game.report().traits, airborne | attacking);
    game.run(1);
    EXPECT_EQ(game.report().state, "idle");
}

TEST_F(Modules, OnlyNotYetKeepsAPressAndOnlyForTheBuffersTime) {
    struct Case {
        Answer meanwhile;
        int wait;
        double buffer;
        bool starts;
    };
    for (const Case& test : {Case{Answer::not_yet, 5, 0.1, true}, Case{Answer::not_yet, 6, 0.1, false},
                             Case{Answer::no, 1, 0.1, false}, Case{Answer::not_yet, 1, 0, false}}) {
        Answer answer = test.meanwhile;
        first.state.trigger = "button";
        first.can_start = [&](const Actor&) { return answer; };
        first.before = [&](Actor& actor) { actor.leniency.press_buffer = test.buffer; };
        first.run = [](Actor& actor, const Links&) { actor.finish(); };
        Game game = start();
        game.run(1, {.action = true});
        game.run(test.wait - 1);
        answer = Answer::yes;
        game.run(10);
        EXPECT_EQ(std::ranges::count(std::exchange(calls, {}), "enter first"), test.starts ? 1 : 0)
            << test.wait;
    }
}

TEST_F(Modules, ShareMemoryThatIsEachCharactersOwnAndIsSaved) {
    std::vector<std::int64_t> seen;
    first.run = [](Actor& actor, const Links& links) {
        ++actor.memory(links.tally).count;
        actor.hand_over_now(links.second);
    };
    second.run = [&](Actor& actor, const Links& links) { seen.push_back(actor.memory(links.tally).count); };
    Game game = start();
    run_first(game);
    const Snapshot snapshot = saved(game.world);
    run_first(game);
    ASSERT_ACCEPTED(game.world.restore(snapshot));
    game.run(1);
    Game other = start();
    run_first(other);
    EXPECT_THAT(seen, ElementsAre(41, 42, 41, 41));
}

TEST_F(Modules, AreDisturbedByTheHostAndOtherFamiliesOnly) {
    for (const bool related : {true, false}) {
        std::vector<bool> seen;
        first.family = "ours";
        second.family = related ? "ours" : "theirs";
        first.run = [&](Actor& actor, const Links&) { seen.push_back(actor.disturbed()); };
        Game game = start();
        run_first(game, 2);
        ASSERT_ACCEPTED(game.world.force_state(game.hero, "second"));
        game.run(1);
        run_first(game);
        ASSERT_ACCEPTED(game.world.launch(game.hero, unit_y));
        run_first(game);
        EXPECT_THAT(seen, ElementsAre(true, false, !related, true));
    }
}

TEST_F(Modules, AreToldOfADisturbanceWhenAskedToStart) {
    std::vector<bool> seen;
    first.family = "ours";
    first.can_start = [&](const Actor& actor) {
        seen.push_back(actor.disturbed());
        return Answer::no;
    };
    start().run(3);
    EXPECT_THAT(seen, ElementsAre(true, true, true));
}

TEST_F(Modules, ReadTheTimeTheIntentAndTheRoles) {
    first.run = [](Actor& actor, const Links&) {
        EXPECT_EQ(actor.dt(), 1.0 / 60);
        EXPECT_EQ(actor.ticks_in(0.11), 7);
        EXPECT_EQ(actor.intent().move, unit_z * 0.5);
        EXPECT_NEAR(actor.intent().on_screen().x, 0.5, 1e-9);  // Looking along +X, +Z is to the right.
        EXPECT_THAT(actor.intent().view(), is_near({std::sqrt(0.75), 0.5, 0}));
        EXPECT_EQ(actor.run_speed(), 6);
        EXPECT_EQ(actor.gravity(), 20);
        EXPECT_EQ(actor.motor().radius, 0.3);
    };
    Game game = start();
    run_first(game, 1, {.move = {0, 0.5}, .view_heading = 90, .view_pitch = 30});
}

TEST_F(Modules, CanLimitAFlightAndScaleItsGravity) {
    first.state.traits = airborne;
    first.run = [](Actor& actor, const Links&) {
        if (actor.state_ticks() == 0) {
            actor.launch(unit_y * 5);
            actor.begin_flight({.gravity = 6});
        }
        if (actor.state_ticks() < 10) actor.gravity_scale = 0;
        actor.continue_flight();
    };
    Game game = start();
    run_first(game, 20);
    EXPECT_NEAR(game.report().velocity.y, 4, 1e-9);
}

TEST_F(Modules, ProbeTheirSurroundings) {
    first.run = [](Actor& actor, const Links&) {
        EXPECT_FALSE(actor.nearby_wall());
        actor.leniency.wall_reach = 0.25;
        EXPECT_THAT(actor.nearby_wall().value().normal, is_near(-unit_x, 1e-6));
        EXPECT_THAT(actor.cast({unit_y, {5, 1, 0}}).value().point, is_near({0.5, 1, 0}));
        EXPECT_TRUE(actor.fits(unit_x * 0.15));
        EXPECT_FALSE(actor.place(unit_x * 0.3));
        EXPECT_TRUE(actor.resize(0.9) && actor.place(unit_z * 3));
        EXPECT_FALSE(actor.resize(1.6));
    };
    Game game = start({10, 0, 0});
    game.add_block({10.5, 0, -1}, {11, 4, 1});
    game.add_block({9, 1, 2}, {11, 2, 4});
    run_first(game);
    EXPECT_THAT(game.feet(), is_near({10, 0, 3}));
    EXPECT_EQ(game.report().height, 0.9);
}

TEST_F(Modules, WorkInTheLocalFrameWhateverIsUp) {
    first.run = [](Actor& actor, const Links&) {
        EXPECT_THAT(actor.cast({unit_y, unit_y * -5}).value().normal, is_near(unit_y));
        const Moved moved = actor.fly(unit_y * -5);
        EXPECT_TRUE(moved.landed);
        EXPECT_THAT(moved.travel, is_near(unit_y * -2, 1e-5));
        EXPECT_THAT(actor.ground().normal, is_near(unit_y, 1e-6));
        actor.emit("thud", 3, unit_y);
    };
    Game game = start({0, 9, 0}, unit_x);
    game.add_block({-3, 0, -9}, {-2, 20, 9});
    run_first(game);
    ASSERT_EQ(game.logged("thud").size(), 1U);
    EXPECT_THAT(game.logged("thud")[0].position, is_near({-2, 9, 0}, 1e-5));
    EXPECT_THAT(game.logged("thud")[0].direction, is_near(unit_x));
}

TEST_F(Modules, CanLeanTheBodyAndLeaveTheFrameToGravity) {
    first.run = [](Actor& actor, const Links&) {
        actor.set_body_up(unit_x);
        EXPECT_THAT(actor.body_up(), is_near(unit_x));
        EXPECT_TRUE(actor.fly(unit_x * -5).landed);
        EXPECT_THAT(actor.ground().normal, is_near(unit_x, 1e-6));
        EXPECT_TRUE(actor.walk(unit_y).grounded);
    };
    Game game = start({0, 9, 0});
    game.add_block({-3, 0, -9}, {-2, 20, 9});
    run_first(game);
    EXPECT_THAT(game.feet(), is_near({-2, 10, 0}, 1e-5));
    EXPECT_THAT(game.report().up, is_near(unit_x));
    EXPECT_EQ(game.report().frame, Quat{});
}

TEST_F(Modules, CanTurnTheFrameWithTheVelocity) {
    first.run = [](Actor& actor, const Links&) {
        actor.set_velocity(unit_z * 3);
        actor.turn_frame(-unit_z);
        EXPECT_THAT(actor.velocity(), is_near(unit_z * 3));
    };
    Game game = start({0, 9, 0});
    run_first(game);
    EXPECT_THAT(game.report().up, is_near(-unit_z));
    EXPECT_THAT(game.report().velocity, is_near(unit_y * 3));
}

TEST_F(Modules, ThatWriteNonsenseLeaveTheCharacterFinite) {
    first.run = [](Actor& actor, const Links&) {
        actor.set_velocity({not_a_number, infinity, 0});
        actor.set_facing(not_a_number);
        actor.set_body_up({infinity, 0, 0});
        actor.move_in_air();
        actor.move_on_ground();
        actor.resize(not_a_number);
    };
    Game game = start();
    run_first(game);
    EXPECT_TRUE(is_finite(game.feet()) && is_finite(game.report().velocity) &&
                is_finite(game.report().facing));
    EXPECT_EQ(game.report().height, 1.6);
}

TEST_F(Modules, AloneTurnABodyThatFacesByStates) {
    first.run = [](Actor& actor, const Links&) { actor.set_facing(-45); };
    Game game = start();
    Moveset moveset = with(plain(), "motor.facing", "states");
    ASSERT_ACCEPTED(moveset.add(make_module<Scripted<0>>("first", "Follows a script.")));
    ASSERT_ACCEPTED(game.world.set_moveset(game.hero, moveset));
    run_first(game, 3, east);
    EXPECT_EQ(game.report().facing, 315);
}

TEST(Facing, ByMovementTurnsTowardTheStickAtTheMotorsRate) {
    Game game({.moveset = with(plain(), "motor.turn_rate", "600")});
    game.run(3, east);
    EXPECT_NEAR(game.report().facing, 30, 1e-9);
    game.run(3);
    EXPECT_NEAR(game.report().facing, 30, 1e-9);
    game.run(20, east);
    EXPECT_EQ(game.report().facing, 90);
}

TEST(Facing, ByViewFollowsTheCameraWhileTheBodyStrafes) {
    Game game({.moveset = with(plain(), "motor.facing", "view")});
    game.run(10, {.move = {1, 0}, .view_heading = -30});
    EXPECT_EQ(game.report().facing, 330);
    EXPECT_THAT(game.feet(), is_near(unit_x));
}

/// Flies straight ahead for 20 ticks, on the ground or off it, and then holds the first wall that it meets.
struct Leap {
    StateLink hanging;

    void run(Actor& actor) const {
        actor.set_velocity({6, 0, 0});
        if (actor.grounded()) {
            actor.move_on_ground();
        } else {
            actor.move_in_air();
        }
        if (const std::optional<Touch> wall = actor.last_wall()) {
            actor.hold_on(*wall);
            actor.hand_over(hanging);
        } else if (actor.state_ticks() == 19) {
            actor.finish();
        }
    }
    static void hang(Actor& /*actor*/) {}

    static void declare(Declaration<Leap>& module) {
        module.link(&Leap::hanging, "hang");
        module.state<&Leap::run>({.name = "leap", .priority = 90, .traits = ground_or_air});
        module.state<&hang>({.name = "hang", .priority = 90});
    }
};

Game leaping_game() {
    Moveset moveset = plain();
    EXPECT_EQ(refusal(moveset.add(make_module<Leap>("leap", "Leaps."))), "accepted");
    Game game({.moveset = moveset, .position = {0, 2, 0}});
    game.add_block({-1, 0, -1}, {0.3, 2, 1});
    EXPECT_EQ(refusal(game.world.force_state(game.hero, "leap")), "accepted");
    return game;
}

TEST(States, ThatSpanGroundAndAirGoOnPastAnEdge) {
    Game game = leaping_game();
    game.run(2);
    EXPECT_EQ(game.report().traits & airborne, 0);
    game.run(17);
    EXPECT_EQ(game.report().state, "leap");
    EXPECT_EQ(game.report().traits & airborne, airborne);
}

TEST(States, CanHoldOnToAMovingWall) {
    Game game = leaping_game();
    BodySettings wall = block({1.5, 0, -1}, {2, 5, 1});
    wall.platform = {.travel = {0, 6, 0}, .period = 4};
    const Body lift = *game.world.add_body(wall);
    game.run(15);
    ASSERT_EQ(game.report().state, "hang");
    EXPECT_EQ(game.report().ground.body, lift);
    const double height = game.feet().y;
    game.run(30);
    EXPECT_NEAR(game.feet().y - height, 1.5, 0.001);
}

}  // namespace
}  // namespace gambol
