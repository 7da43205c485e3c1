// From a pad, keys and a mouse to the ticks of a world.
#include <cmath>

#include "world/game.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;

constexpr double dt = 1.0 / 60;
const double diagonal = std::sqrt(0.5);

/// With the default view, forward is -Z and right is +X.
Vec3 next_move(Controls& controls, const View& view = {}) {
    const Vec2 move = controls.next(view, {}, dt).move;
    return {move.x, 0, move.y};
}

View looking(double facing, std::uint32_t cuts = 0) {
    View view;
    view.forward = direction(facing);
    view.cuts = cuts;
    return view;
}

void tap(Controls& controls, Button button) {
    controls.set_button(button, true);
    controls.set_button(button, false);
}

std::vector<int> jumps_held(Controls& controls, std::size_t ticks) {
    std::vector<int> held(ticks);
    for (int& down : held) down = controls.next({}, {}, dt).jump ? 1 : 0;
    return held;
}

TEST(Controls, ShapeTheStickByTheModuleAndPassTheLookOnRaw) {
    Controls controls;
    controls.set_stick({0.14, 0});
    controls.set_look({0.05, -0.5});
    EXPECT_EQ(next_move(controls), Vec3{});
    controls.set_stick({0.55, 0});
    EXPECT_THAT(next_move(controls), is_near({0.5, 0, 0}));
    controls.retune(with(plain(), "controls.curve", "3"));
    EXPECT_THAT(next_move(controls), is_near({0.125, 0, 0}));
    EXPECT_EQ(controls.next({}, {}, dt).look, (Vec2{0.05, -0.5}));
}

TEST(Controls, KeysMakeAFullStickAndTheLaterOfTwoWins) {
    Controls controls;
    controls.set_stick({-1, 0});
    controls.set_key(MoveKey::forward, true);
    EXPECT_THAT(next_move(controls), is_near(-unit_z));
    controls.set_key(MoveKey::right, true);
    EXPECT_THAT(next_move(controls), is_near({diagonal, 0, -diagonal}));
    controls.set_key(MoveKey::back, true);
    controls.set_key(MoveKey::forward, true);  // The keyboard repeats it.
    EXPECT_THAT(next_move(controls), is_near({diagonal, 0, diagonal}));
    controls.set_key(MoveKey::left, true);
    controls.set_key(MoveKey::back, false);
    EXPECT_THAT(next_move(controls), is_near({-diagonal, 0, -diagonal}));
}

TEST(Controls, ATapOfAKeyMovesForOneTickAtAnyFrameRate) {
    for (const int frames_a_tick : {1, 2, 7}) {
        Game game;
        Controls controls;
        controls.set_key(MoveKey::right, true);
        controls.set_key(MoveKey::right, false);
        for (int frame = 0; frame < 30; ++frame) {
            ASSERT_ACCEPTED(game.world.set_input(game.hero, controls.next({}, {}, dt / frames_a_tick)));
            ASSERT_ACCEPTED(game.world.advance(dt / frames_a_tick));
        }
        EXPECT_THAT(game.feet(), is_near({6 * dt, 0, 0}, 1e-6));
    }
}

TEST(Controls, NoticeACutAndASecondKeyEndsIt) {
    Controls controls;
    controls.set_key(MoveKey::forward, true);
    EXPECT_THAT(next_move(controls, looking(90, 7)), is_near(unit_x));
    EXPECT_THAT(next_move(controls, looking(93, 7)), is_near(direction(93)));
    for (int tick = 0; tick < 9; ++tick)
        EXPECT_THAT(next_move(controls, looking(110, 8)), is_near(direction(93)));
    controls.set_key(MoveKey::right, true);
    EXPECT_THAT(next_move(controls, looking(110, 8)), is_near(direction(65)));
}

TEST(Controls, AHeldKeyFollowsAFlickOfTheMouse) {
    Controls controls;
    controls.set_key(MoveKey::forward, true);
    double facing = 0;
    for (int tick = 0; tick < 6; ++tick) {
        if (tick < 3) controls.move_mouse({500, 0});
        const Input input = controls.next(looking(facing), {}, dt);
        EXPECT_THAT((Vec3{input.move.x, 0, input.move.y}), is_near(direction(facing)));
        facing -= input.turn.x;
    }
    EXPECT_NEAR(facing, -180, 1e-9);
}

TEST(Controls, TheMouseIsScaledInvertedAndHandedOutOnce) {
    const Moveset moveset = with(plain(), "controls.mouse_sensitivity", "0.5 deg");
    const auto turn_with = [](const Moveset& settings) {
        Controls controls(settings);
        controls.move_mouse({3, 1});
        controls.move_mouse({not_a_number, 1});
        controls.move_mouse({1, 5});
        const Vec2 turn = controls.next({}, {}, 0).turn;
        EXPECT_EQ(controls.next({}, {}, dt).turn, Vec2{});
        return turn;
    };
    EXPECT_EQ(turn_with(moveset), (Vec2{2, 3}));
    EXPECT_EQ(turn_with(with(moveset, "controls.invert_mouse_x", "true")), (Vec2{-2, 3}));
    EXPECT_EQ(turn_with(with(moveset, "controls.invert_mouse_y", "true")), (Vec2{2, -3}));
}

TEST(Controls, GiveTheViewAndTheStickInTheReferenceFrame) {
    Dice dice(1);
    for (const double pitch : {-90, -35, 0, 60, 90}) {
        const Quat frame = dice.rotation();
        View view;
        view.forward = rotate(frame, direction(70) * cosine(pitch) + unit_y * sine(pitch));
        view.up = rotate(frame, unit_y * cosine(pitch) - direction(70) * sine(pitch));
        Controls controls;
        controls.set_stick({0, 1});
        const Input input = controls.next(view, frame, dt);
        EXPECT_NEAR(input.view_heading, 70, 1e-9);
        EXPECT_NEAR(input.view_pitch, pitch, 1e-9);
        EXPECT_THAT((Vec3{input.move.x, 0, input.move.y}), is_near(direction(70)));
    }
}

TEST(Controls, EachButtonHasItsOwnField) {
    Controls controls;
    for (std::uint8_t index = 0; index < most_buttons; ++index) {
        tap(controls, {index});
        const Input input = controls.next({}, {}, dt);
        EXPECT_EQ(input.held(), 1U << index);
        EXPECT_EQ(std::tuple(input.jump, input.crouch, input.action),
                  std::tuple(index == 0, index == 1, index == 2));
    }
    controls.recentre();
    EXPECT_TRUE(controls.next({}, {}, dt).recentre);
    EXPECT_FALSE(controls.next({}, {}, dt).recentre);
}

TEST(Controls, EveryEdgeGetsATick) {
    Controls controls;
    tap(controls, jump_button);
    tap(controls, jump_button);
    EXPECT_THAT(jumps_held(controls, 5), ElementsAre(1, 0, 1, 0, 0));
    controls.set_button(jump_button, true);
    EXPECT_THAT(jumps_held(controls, 2), ElementsAre(1, 1));
    controls.set_button(jump_button, false);
    controls.set_button(jump_button, true);
    EXPECT_THAT(jumps_held(controls, 3), ElementsAre(0, 1, 1));
}

TEST(Controls, AFullQueueStillEndsAsTheButtonIs) {
    for (const bool ends_down : {false, true}) {
        Controls controls;
        for (int count = 0; count < 1000; ++count) tap(controls, jump_button);
        controls.set_button(jump_button, ends_down);
        const std::vector<int> held = jumps_held(controls, std::size_t{2} * Controls::most_waiting_presses);
        EXPECT_EQ(std::ranges::count(held, 1), Controls::most_waiting_presses + (ends_down ? 1 : 0));
        EXPECT_THAT(jumps_held(controls, 4), testing::Each(ends_down ? 1 : 0));
    }
}

TEST(Controls, ReleaseLetsGoOfEverything) {
    Controls controls;
    controls.set_button(crouch_button, true);
    controls.set_key(MoveKey::left, true);
    controls.next({}, {}, dt);
    tap(controls, jump_button);
    controls.set_stick({1, 0});
    controls.set_look({1, 0});
    controls.move_mouse({9, 9});
    controls.recentre();
    controls.release();
    for (int tick = 0; tick < 3; ++tick) EXPECT_EQ(controls.next({}, {}, dt), Input{});
}

TEST(Controls, BadInputMakesNoBadInput) {
    for (const double bad : {not_a_number, infinity, -infinity}) {
        Controls controls({}, bad);
        controls.set_stick({bad, 0});
        controls.set_look({0, bad});
        controls.move_mouse({bad, bad});
        controls.set_button({200}, true);
        controls.set_key(static_cast<MoveKey>(9), true);
        View view;
        view.forward.x = bad;
        EXPECT_EQ(controls.next(view, {bad, 0, 0, 1}, bad), Input{});
        tap(controls, jump_button);
        EXPECT_THAT(jumps_held(controls, 2), ElementsAre(1, 0));
    }
}

struct PressCounter {
    static void count(Actor& actor) {
        if (actor.pressed(action_button)) actor.emit("pressed");
    }
    static void declare(Declaration<PressCounter>& module) { module.before<&count>(); }
};

/// A game's loop, which asks for input once a frame or once a tick.
struct Session {
    Session(const Moveset& moveset, double rate, bool in_hook)
        : game({.moveset = moveset}, {.rate = rate}), controls(moveset, rate), each_tick(in_hook) {}

    void frame(double seconds) {
        const auto feed = [&](double time) {
            EXPECT_TRUE(game.world.set_input(game.hero, controls.next({}, {}, time)));
        };
        if (!each_tick) feed(seconds);
        EXPECT_TRUE(game.world.advance(seconds, {.before = [&] {
                                           if (each_tick) feed(1 / game.world.rate());
                                       }}));
        game.log.insert(game.log.end(), game.world.events().begin(), game.world.events().end());
    }

    Game game;
    Controls controls;
    bool each_tick;
};

TEST(Controls, NoPressIsLostOrDoubledAtAnyFrameRate) {
    Moveset moveset = plain();
    ASSERT_ACCEPTED(moveset.add(make_module<PressCounter>("press_counter", "Reports presses.")));
    Dice dice(2);
    for (int round = 0; round < 300; ++round) {
        const double rate = std::array{30, 50, 60, 144}[dice.below(4)];
        const double frame = 1.0 / std::array{9, 30, 59, 60, 61, 144, 240, 1000}[dice.below(8)];
        const double jitter = round % 3 == 0 ? 0 : 1;
        Session session(moveset, rate, round % 2 == 0);
        std::size_t presses = 0;
        bool down = false;
        for (int burst = 0; burst < 8; ++burst) {
            // A burst fits the queue, and is followed by time enough to empty it.
            for (std::uint32_t edges = dice.below(14); edges > 0; --edges) {
                down = !down;
                presses += down ? 1 : 0;
                session.controls.set_button(action_button, down);
                while (dice.below(3) == 0) session.frame(frame * dice.between(1 - jitter, 1 + jitter));
            }
            for (double time = 0; time < 14 * (2 * frame + 1 / rate); time += frame) session.frame(frame);
            ASSERT_EQ(session.game.logged("pressed").size(), presses) << round;
        }
    }
}

FOR_EACH_PRESET(Tapping);

TEST_P(Tapping, JumpsOnceForEachTap) {
    Dice dice(3);
    for (int round = 0; round < 8; ++round) {
        Session session(moveset(), moveset().scale().rate, round % 2 == 0);
        const double frame = 1.0 / std::array{20, 60, 144, 1000}[round / 2];
        for (std::size_t taps = 1; taps <= 4; ++taps) {
            tap(session.controls, jump_button);
            for (double time = dice.between(0, 0.1); time < 1.5; time += frame) session.frame(frame);
            ASSERT_EQ(session.game.logged(events::jumped).size(), taps) << round;
        }
    }
}

}  // namespace
}  // namespace gambol
