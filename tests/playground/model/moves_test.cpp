// The cap, the list of moves, and the courses that go with presets.
#include "model/moves.hpp"

#include "bench.hpp"
#include "model/poses.hpp"

namespace gambol::playground {
namespace {

class Odyssey : public Bench {
protected:
    Odyssey() { start("odyssey", path("floor.toml")); }

    void hold(Button button, int frames) const {
        bench->controls.set_button(button, true);
        run(frames);
        bench->controls.set_button(button, false);
    }
    Cap cap() const { return session().appearance().cap.value_or(Cap{}); }
    bool has_bounced() const { return std::ranges::count(session().states(), "cap_bounce") > 0; }
};

TEST_F(Bench, AFirstPersonCameraTakesAScriptsViewAtEveryTickThatIsSought) {
    start("arena", path("floor.toml"));
    bench->open(files.write("look.csv", "tick,view_heading,view_pitch\n1,90,0\n40,180,30\n80,180,30\n"));
    transport().seek(70);
    run(1);
    EXPECT_LT(length(session().appearance().view.forward - Vec3{0, 0.5, -std::sqrt(0.75)}), 1e-3);
    transport().seek(1);
    run(1);
    EXPECT_LT(length(session().appearance().view.forward - unit_x), 1e-3);
}

TEST_F(Odyssey, TheCapFliesOutHoversWhileHeldAndComesBack) {
    hold(action_button, 120);
    EXPECT_EQ(cap().phase, Cap::Phase::hovering);
    EXPECT_LT(length(cap().position - Vec3{0, 0.6 * 2.03, 7}), 1e-3);
    run(30);
    EXPECT_EQ(cap().phase, Cap::Phase::worn);
    EXPECT_FALSE(has_bounced());
    transport().seek(100);
    run(1);
    EXPECT_NEAR(cap().position.z, 7, 1e-3);
}

TEST_F(Odyssey, AWallStopsTheCap) {
    start("odyssey", files.write("wall.toml", slab(0) + "[[body]]\nbox = [9, 9, 2]\nposition = [0, 0, 5]\n"));
    hold(action_button, 40);
    EXPECT_NEAR(cap().position.z, 3.7, 0.05);
}

TEST_F(Odyssey, RoundAPlanetTheCapKeepsNearTheGround) {
    start("galaxy", files.write("globe.toml", globe(6)));
    run(5);
    hold(action_button, 40);
    // In a straight line it would be 10 m from the centre.
    EXPECT_LT(length(cap().position), 7.8);
    EXPECT_GT(cap().position.z, 5);
}

TEST_F(Odyssey, ARunIntoTheCapVaultsOffIt) {
    hold(action_button, 5);
    bench->controls.set_stick({0, 1});
    run(130);
    EXPECT_NEAR(peak_since(0), 6.29, 0.02);
}

TEST_F(Odyssey, ADiveOntoTheCapBouncesAndReplaysBitForBit) {
    bench->controls.set_stick({0, 1});
    run(50);
    hold(jump_button, 20);
    hold(action_button, 20);
    hold(crouch_button, 3);
    hold(action_button, 60);
    ASSERT_TRUE(has_bounced());

    ASSERT_TRUE(bench->write_recording(path("cap.gambol")));
    const Recording recording = *load_recording(path("cap.gambol"));
    Replay replay = *start_replay(recording);
    while (replay.world.tick() < recording.ticks) {
        ASSERT_TRUE(prepare_tick(recording, replay));
        replay.world.step();
        ASSERT_EQ(replay.world.motion(replay.character)->position,
                  session().sample(replay.world.tick()).position);
    }
    EXPECT_EQ(replay.world.hash(), session().world().hash());
}

TEST(Moves, EveryStepOfEveryModuleIsAWordOrAButtonAndFollowsARebinding) {
    for (const Module& module : built_in_modules()) {
        Moveset moveset;
        ASSERT_TRUE(moveset.add(module));
        for (const Move& move : moves_of(moveset))
            for (const Move::Step& step : move.steps) EXPECT_NE(step.word.empty(), !step.button) << move.name;
    }
    Moveset moveset = *preset("odyssey");
    ASSERT_TRUE(moveset.set("backflip.button", "flip"));
    const std::vector<Move> moves = moves_of(moveset);
    EXPECT_EQ(std::ranges::find(moves, "backflip", &Move::name)->steps.back().button,
              *moveset.button("flip"));
}

TEST(Poses, ComeFromEachStatesDemonstration) {
    const std::vector<Poses> all = *poses_of(*preset("odyssey"));
    const auto lowest_head = [&](const std::string& state) {
        double lowest = 10;
        for (const Figure& figure : std::ranges::find(all, state, &Poses::state)->figures) {
            std::vector<Part> parts;
            figure.add_body(parts, 2, 0.7);
            lowest = std::min(lowest, std::ranges::find(parts, Part::Kind::head, &Part::kind)->centre.y);
        }
        return lowest;
    };
    EXPECT_GT(lowest_head("first_jump"), 1.3);
    EXPECT_LT(lowest_head("backflip"), 0.8);
    EXPECT_TRUE(std::ranges::find(all, "skid", &Poses::state)->grounded);
}

TEST_F(Bench, APresetAndItsCourseOfferEachOther) {
    bench->open_preset("galaxy", [&] { bench->offer_course(); });
    answer("Open it");
    EXPECT_EQ(bench->level(), "galaxy");
    bench->offer_preset();
    EXPECT_FALSE(bench->dialog);

    bench->open_level("arena");
    bench->offer_preset();
    answer("Keep mine");
    EXPECT_EQ(bench->tuning().preset(), "galaxy");
    set("camera.distance", 5);
    bench->offer_preset();
    answer("Use it");
    answer("Discard");
    EXPECT_EQ(bench->tuning().preset(), "arena");
}

}  // namespace
}  // namespace gambol::playground
