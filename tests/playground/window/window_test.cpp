// The real window, with keys and a mouse from the X server and a virtual pad. The test runs its frames, each
// worth one tick, so that nothing depends on how fast the machine is.
#include "playground/desk.hpp"
#include "screen.hpp"
#include "tool/shell.hpp"
#include "window/app.hpp"

namespace gambol::playground {
namespace {

using testing::HasSubstr;

class Play : public testing::Test, protected Desk {
protected:
    void SetUp() override {
        ASSERT_TRUE(screen_.is_up()) << "these tests need Xvfb and xdotool";
        auto opened = Window::open({.width = 1000, .height = 640, .scale = 1});
        ASSERT_TRUE(opened) << opened.error().message;
        window = *std::move(opened);
        app.emplace(*window, *bench, ShownParts{});
        act("mousemove 400 300");
        ASSERT_TRUE(until([] { return SDL_GetKeyboardFocus() != nullptr; }));
    }
    void TearDown() override {
        if (app) app->draw();
    }

    void run(int frames) {
        for (int frame = 0; frame < frames; ++frame) app->update(frame_seconds);
    }

    bool until(const std::function<bool()>& holds) {
        return eventually([&] {
            run(1);
            return holds();
        });
    }

    /// Has xdotool do something, and runs frames until the window has dealt with it. The server has sent
    /// the events by the time that it answers a later client.
    void act(const std::string& words) {
        ASSERT_EQ(Process("xdotool " + words + " && xdotool getmouselocation >/dev/null").wait(), 0);
        do {
            run(1);
        } while (SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL) == SDL_TRUE);
        run(3);
    }

    std::string title() const { return SDL_GetWindowTitle(window->handle()); }
    double speed() const { return session().sample(session().tick()).speed; }
    double view_heading() const { return heading(session().appearance().view.forward); }
    std::string input_for(const std::string& action) const {
        const std::vector<Hint> hints = app->hints();
        const auto hint = std::ranges::find(hints, action, &Hint::action);
        return hint == hints.end() ? "" : hint->inputs.front();
    }

    static void drop(const fs::path& file) {
        SDL_Event event{.drop = {SDL_DROPFILE, 0, SDL_strdup(file.c_str()), 0}};
        SDL_PushEvent(&event);
    }

private:
    Screen screen_;

protected:
    std::unique_ptr<Window> window;
    std::optional<App> app;
};

TEST_F(Play, KeysRunJumpAndCrouch) {
    EXPECT_EQ(input_for("jump"), "Space");
    act("keydown w");
    run(60);
    EXPECT_NEAR(speed(), 10.65, 1e-3);
    EXPECT_GT(position().z, 8);
    EXPECT_NEAR(position().x, 0, 1e-6);

    act("keyup w keydown space");
    run(70);
    EXPECT_NEAR(peak_since(0), 2.4, 0.02);

    act("keyup space keydown c");
    EXPECT_EQ(session().report().state, "crouch");
    act("keyup c key r");
    EXPECT_NEAR(length(position()), 0, 1e-6);
}

TEST_F(Play, ATapBetweenFramesJumpsOnceAndOneWhilePausedNever) {
    act("key p");
    act("key space");
    act("key p");
    run(30);
    EXPECT_LT(peak_since(0), 0.01);

    act("key --delay 0 space");
    run(120);
    int jumps = 0;
    for (Ticks tick = 1; tick <= session().end(); ++tick)
        jumps += session().sample(tick - 1).grounded && !session().sample(tick).grounded ? 1 : 0;
    EXPECT_EQ(jumps, 1);
}

TEST_F(Play, TheMouseLooksOnlyWhileItIsCaptured) {
    act("mousemove_relative 100 0");
    EXPECT_NEAR(angle_difference(0, view_heading()), 0, 1e-6);
    act("click 1");
    act("mousemove_relative 100 0");
    ASSERT_TRUE(until([&] { return angle_difference(0, view_heading()) < -3; }));  // To the right.

    act("key Escape");
    run(60);
    const double heading = view_heading();
    act("mousemove_relative 100 0");
    EXPECT_NEAR(view_heading(), heading, 0.01);
}

TEST_F(Play, AHeldKeyWalksRightRoundAPlanet) {
    constexpr double radius = 6;
    bench->open_preset("galaxy");
    drop(files.write("globe.toml", globe(radius)));
    run(5);
    act("keydown w");
    ASSERT_TRUE(until([&] { return position().y < 0.1 - radius; }));
    EXPECT_GT(dot(session().report().up, -unit_y), 0.95);
    app->draw();
    ASSERT_TRUE(until([&] { return position().y > radius - 0.1; }));
    // Once round at 10.65 m/s, and some 20 ticks that gathering speed loses.
    EXPECT_NEAR(static_cast<double>(session().tick()), 2 * 3.1416 * radius / 10.65 * 60 + 20, 25);
    for (Ticks tick = 1; tick <= session().end(); ++tick) {
        ASSERT_NEAR(length(session().sample(tick).position), radius, 0.05) << tick;
        ASSERT_FALSE(session().sample(tick).teleported);
    }
}

TEST_F(Play, InTheFirstPersonTheMouseSteersAndNoFigureShows) {
    bench->open_preset("arena");
    act("click 1");
    act("mousemove_relative 200 0");
    ASSERT_TRUE(until([&] { return angle_difference(0, view_heading()) < -10; }));
    act("keydown w");
    run(40);
    EXPECT_NEAR(angle_difference(heading(session().report().velocity), view_heading()), 0, 1);
    EXPECT_NEAR(speed(), 8, 0.01);
    EXPECT_EQ(session().appearance().view.fade, 1);
    EXPECT_EQ(input_for("camera behind"), "");
}

TEST_F(Play, TheCardListsThePresetsMoves) {
    EXPECT_EQ(input_for("ground pound"), "");
    EXPECT_EQ(input_for("read, talk"), "E");
    bench->open_preset("plain");
    EXPECT_EQ(input_for("action"), "");
    bench->open_preset("odyssey");
    EXPECT_EQ(input_for("ground pound"), "Shift");
    EXPECT_EQ(input_for("throw the cap"), "E");
}

TEST_F(Play, TheMenuTicksAGhostOnAndAKeyBringsItBack) {
    act("mousemove 505 15 click 1");
    act("mousemove 500 48 click 1");
    ASSERT_EQ(bench->ghosts().all().size(), 1U);
    act("key Escape keydown w");
    const auto gap = [&] {
        return length(bench->ghosts().all()[0].session().report().position - position());
    };
    ASSERT_TRUE(until([&] { return gap() > 2; }));
    act("keyup w");
    run(60);
    act("key b");
    EXPECT_LT(gap(), 0.01);
}

TEST_F(Play, LosingTheFocusLetsGo) {
    act("keydown w");
    run(20);
    ASSERT_GT(speed(), 5);
    SDL_Event event{};
    event.type = SDL_WINDOWEVENT;
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&event);
    run(30);
    EXPECT_EQ(speed(), 0);
}

TEST_F(Play, APadIsPluggedInPlayedAndPulledOut) {
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* const pad = SDL_JoystickOpen(index);
    ASSERT_NE(pad, nullptr) << SDL_GetError();
    const auto tilt = [&](SDL_GameControllerAxis axis, Sint16 value, int frames) {
        SDL_JoystickSetVirtualAxis(pad, axis, value);
        run(frames);
    };
    ASSERT_TRUE(until([&] { return input_for("jump") == "A"; }));

    tilt(SDL_CONTROLLER_AXIS_LEFTX, 2000, 20);
    EXPECT_EQ(speed(), 0) << "within the dead zone";
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 0, 1);
    tilt(SDL_CONTROLLER_AXIS_LEFTY, -20000, 40);
    EXPECT_THAT(session().report().velocity.z, testing::AllOf(testing::Gt(2), testing::Lt(8)));

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    run(70);
    EXPECT_NEAR(peak_since(0), 2.4, 0.02);
    tilt(SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX, 15);
    EXPECT_LT(angle_difference(0, view_heading()), -10);
    tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX, 5);
    EXPECT_EQ(session().report().state, "crouch");

    SDL_JoystickDetachVirtual(index);
    run(40);
    EXPECT_EQ(session().report().state, "idle");
    EXPECT_EQ(speed(), 0);
    EXPECT_EQ(input_for("jump"), "Space");
}

TEST_F(Play, DroppedFilesOpenAndReload) {
    drop(files.write("high.toml", slab(5)));
    drop(files.write("mine.toml", modern_with("[run]\nspeed = 3\n[jump]\nbutton = \"leap\"\n")));
    act("keydown w");
    run(30);
    EXPECT_EQ(title(), "mine.toml on high.toml - gambol");
    EXPECT_NEAR(position().y, 5, 1e-4);
    EXPECT_NEAR(speed(), 3, 1e-3);
    ASSERT_EQ(input_for("leap"), "F");
    act("key f");
    EXPECT_GT(position().y, 5.1);

    files.write("mine.toml", modern_with("[run]\nspeed = 4.5\n"));
    run(120);
    EXPECT_NEAR(speed(), 4.5, 1e-3);
}

TEST_F(Play, TheInspectorTakesTypedUnitsAndSavesWhileTheCharacterStandsStill) {
    act("key ctrl+f");
    act("type run.speed");
    act("key Return");
    act("type 'fast'");
    act("key Return");
    EXPECT_EQ(bench->tuning().unsaved(), 0U);
    act("type '450 cm/s'");
    act("key Return");
    EXPECT_EQ(in_force("run.speed"), 4.5);
    EXPECT_EQ(length(horizontal(position())), 0);
    EXPECT_LT(peak_since(0), 0.01);
    EXPECT_THAT(title(), HasSubstr("modern*"));

    act("keydown w");
    run(30);
    EXPECT_NEAR(speed(), 4.5, 1e-3);
    act("keyup w key ctrl+q");
    act("key Return");
    act("type " + path("mine.toml").string());
    EXPECT_FALSE(bench->done());
    act("key Return");
    EXPECT_TRUE(bench->done());
    EXPECT_EQ(*load_preset(path("mine.toml"))->get("run.speed"), 4.5);
}

TEST_F(Play, TheMouseScrubsAndDragsAPropertyIntoANewPath) {
    act("key Tab keydown space");
    run(100);
    act("keyup space mousemove 130 560 click 1");
    EXPECT_EQ(transport().mode(), Mode::paused);
    EXPECT_LT(session().tick(), session().end() - 30);

    act("key ctrl+f");
    act("type jump.height");
    act("mousemove 880 144 mousedown 1");
    act("mousemove_relative 60 0");
    act("mouseup 1");
    EXPECT_GT(*bench->tuning().draft().get("jump.height"), 2.7);
    ASSERT_TRUE(transport().trial());
    EXPECT_GT(transport().trial()->ghost.pose.position.y, position().y);

    act("mousemove 976 144 click 1");
    EXPECT_EQ(bench->tuning().unsaved(), 0U);
}

TEST_F(Play, TheMouseAddsAModuleThatClashes) {
    // The first that is left in the menu is then a rival.
    Moveset full = bench->tuning().draft();
    for (const Module& module : built_in_modules()) {
        Moveset more = full;
        if (!more.add(module) || !more.check()) break;
        full = more;
    }
    bench->edit(full);
    act("key F2");
    act("mousemove 940 84 click 1");
    act("mousemove 700 104 click 1");
    ASSERT_TRUE(bench->tuning().clash());
    act("keydown w");
    run(30);
    EXPECT_NEAR(speed(), 10.65, 1e-3);
}

TEST_F(Play, TheMouseMovesAGravityRuleAndTheKeysTypeItsStates) {
    bench->open_preset("sm64");
    act("key ctrl+f");
    act("type gravity_rules.twirl.states");
    act("key Return");
    act("type twirl,jump");
    act("key Return");
    EXPECT_EQ(*bench->tuning().draft().get_text("gravity_rules.twirl.states"), "twirl, jump");
    act("mousemove 918 139 click 1");
    EXPECT_THAT(*bench->tuning().draft().get_text("gravity_rules.order"), testing::StartsWith("twirl, fly,"));
}

TEST_F(Play, EscapeClosesAMenu) {
    act("key F2");
    act("mousemove 940 84 click 1");
    act("key Escape");
    act("mousemove 700 104 click 1");  // Where the menu had a module.
    EXPECT_EQ(bench->tuning().unsaved(), 0U);
}

TEST_F(Play, TheSavedRecordingReplaysBitForBitInTheTool) {
    bench->open_level("course");
    act("click 1");
    act("keydown w keydown space mousemove_relative 40 10");
    run(40);
    set("run.speed", 6);
    act("keyup space keydown d mousemove_relative -- -90 0");
    run(60);
    act("key comma comma comma");
    act("key p");
    act("keyup w keyup d");  // A key that is held cannot be typed.
    act("key ctrl+r");
    act("type " + path("bug").string());
    const Ticks end = session().end();
    act("key Return");

    ASSERT_EQ(Process("cd " + files.folder().string() +
                      " && '" GAMBOL_TOOL_PATH "' run --input=bug.gambol --trace=out.csv 2>errors")
                  .wait(),
              0);
    EXPECT_EQ(files.read("errors"), "");
    const std::vector<Row> rows = rows_of(files.read("out.csv"));
    ASSERT_EQ(rows.size(), end);
    for (Ticks tick = 1; tick <= end; ++tick) {
        const Row& row = rows[tick - 1];
        ASSERT_EQ((Vec3{row["x"], row["y"], row["z"]}), session().sample(tick).position) << tick;
    }
    EXPECT_GT(length(session().sample(end).position - session().sample(0).position), 5);
}

}  // namespace
}  // namespace gambol::playground
