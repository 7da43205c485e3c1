// Other presets beside the player, under the same input.
#include <random>

#include "bench.hpp"
#include "model/scene.hpp"

namespace gambol::playground {
namespace {

using testing::HasSubstr;

/// Of `plain`: its run in m/s, and its hop of 8 m/s under 20 m/s^2, which ticks may miss by half a tick's
/// rise.
constexpr double plain_speed = 6, plain_hop = 1.6, hop_tolerance = 0.07;
/// In metres: what the motor's floats may be out by.
constexpr double rounding = 1e-3;

class Haunted : public Bench {
protected:
    void add(const std::vector<fs::path>& presets) const {
        for (const fs::path& preset : presets) {
            const Status status = bench->add_ghost(preset);
            ASSERT_TRUE(status) << status.error().message;
        }
    }
    fs::path plain_at(int rate) {
        const std::string number = std::to_string(rate);
        return files.write(number + ".toml", "format = 1\nextends = \"plain\"\nrate = " + number + "\n");
    }
    const Ghost& ghost(std::size_t index = 0) const { return bench->ghosts().all()[index]; }
    Vec3 place(std::size_t index = 0) const { return ghost(index).appearance().pose.position; }
    Picture picture() { return scene.compose(transport(), {}, frame_seconds, 1, bench->ghosts().all()); }

    /// In play, figures are drawn up to a tick late.
    void pause() const {
        transport().pause();
        run(1);
    }

    double peak(std::size_t index = 0) const {
        double highest = 0;
        for (Ticks tick = 0; tick <= ghost(index).session().end(); ++tick)
            highest = std::max(highest, ghost(index).session().sample(tick).position.y);
        return highest;
    }

    /// Frames of uneven length, with every kind of thing that a user does to time.
    void play_about(unsigned seed) const {
        std::mt19937 dice(seed);
        const auto roll = [&](unsigned sides) { return static_cast<int>(dice() % sides); };
        for (int frame = 0; frame < 600; ++frame) {
            if (roll(20) == 0) bench->controls.set_stick({roll(3) - 1.0, roll(3) - 1.0});
            if (roll(6) == 0) bench->controls.set_button({static_cast<std::uint8_t>(roll(3))}, roll(2) == 0);
            if (roll(70) == 0) transport().seek(session().end() - dice() % (session().end() / 4 + 1));
            if (roll(70) == 0) transport().step(roll(9) - 4);
            if (roll(150) == 0) transport().respawn();
            if (roll(100) == 0) bench->gather_ghosts();
            if (roll(8) == 0) transport().play();
            bench->update(roll(40) / 1000.0);
        }
        transport().seek(session().end());
        run(1);
    }

    Scene scene;
};

TEST_F(Haunted, EachRunsAndJumpsByItsOwnPreset) {
    add({"plain", files.write("low.toml", modern_with("[jump]\nheight = 1\n")), "modern"});
    bench->controls.set_stick({0, 1});
    run(120);
    pause();
    EXPECT_NEAR(place(0).z, 2 * plain_speed, rounding);
    EXPECT_EQ(ghost(2).session().report().position, position());
    transport().play();
    jump();
    EXPECT_NEAR(peak(0), plain_hop, hop_tolerance);
    EXPECT_NEAR(peak(1), 1, 0.02);
    EXPECT_NEAR(peak(2), 2.4, 0.02);
}

TEST_F(Haunted, AnyRateKeepsTimeWithThePlayerOnEveryFrame) {
    for (const int rate : {30, 60}) {
        start(plain_at(rate), path("floor.toml"));
        add({plain_at(25), plain_at(120), plain_at(144), "sm64"});
        bench->controls.set_stick({0, 1});
        for (int frame = 0; frame < 200; ++frame) {
            bench->update(0.007);
            for (std::size_t index = 0; index < 3; ++index)
                ASSERT_NEAR(place(index).z, session().appearance().pose.position.z, rounding) << frame;
        }
        transport().seek(session().ticks_in(1));
        run(1);
        EXPECT_NEAR(place(0).z, plain_speed, rounding);
        EXPECT_EQ(ghost(3).session().tick(), 30U);
    }
}

TEST_F(Haunted, ASlowerGhostLosesNoTap) {
    for (const int wait : {10, 11}) {
        start("modern", path("floor.toml"));
        add({"sm64"});
        run(wait);
        bench->controls.set_button(jump_button, true);
        run(1);
        bench->controls.set_button(jump_button, false);
        run(30);
        EXPECT_GT(peak(), 0.3) << wait;
    }
}

TEST_F(Haunted, ButtonsGoByTheirNames) {
    const std::string dash = "[dash]\nbutton = \"zoom\"\n";
    start(files.write("two.toml", modern_with("[double_jump]\nbutton = \"again\"\n" + dash)),
          path("floor.toml"));
    add({files.write("one.toml", modern_with("[dash]\nbutton = \"again\"\n"))});
    const Button zoom = *session().moveset().button("zoom"), again = *session().moveset().button("again");
    ASSERT_EQ(*ghost().session().moveset().button("again"), zoom);
    bench->controls.set_button(zoom, true);
    run(5);
    EXPECT_EQ(ghost().session().report().state, "idle");
    bench->controls.set_button(again, true);
    run(2);
    EXPECT_EQ(ghost().session().report().state, "dash");
}

TEST_F(Haunted, ThePlayersRunIsTheSameWithoutThem) {
    const auto outcome = [&](const std::vector<fs::path>& presets) {
        start("odyssey", "coins");
        add(presets);
        play_about(1);
        return std::pair{session().world().hash(), *recording_text(session().recording())};
    };
    EXPECT_TRUE(outcome({"modern", "odyssey", "plain", "sm64"}) == outcome({}));
}

TEST_F(Haunted, AGhostLeavesTheCoinForThePlayer) {
    start("plain", files.write("coin.toml", slab(0) + "[[object]]\ntype = \"coin\"\nposition = [0, 0, 8]\n"));
    add({"modern"});
    bench->controls.set_stick({0, 1});
    run(70);
    EXPECT_EQ(ghost().session().vitals()->coins, 1);
    EXPECT_TRUE(session().world().report(session().replay().objects[0]));
}

TEST_F(Haunted, AfterAnyScrubbingTheyAreWhereAFreshGhostGetsTo) {
    const std::vector<fs::path> presets{"odyssey", "sm64", plain_at(144)};
    for (unsigned seed = 0; seed < 4; ++seed) {
        start(seed % 2 == 0 ? "modern" : "sm64", "course");
        add(presets);
        play_about(seed);
        for (const fs::path& preset : presets) {
            const std::uint64_t hash = ghost().session().world().hash();
            bench->toggle_ghost(preset);
            bench->toggle_ghost(preset);
            run(6);
            EXPECT_EQ(ghost(2).session().world().hash(), hash) << preset << seed;
        }
    }
}

TEST_F(Haunted, TheyPauseStepAndScrub) {
    add({"plain"});
    bench->controls.set_stick({0, 1});
    run(120);
    for (const auto& [ticks, metres] : {std::pair{0, 12.0}, {-90, 3.0}, {1, 3.1}, {60, 9.1}, {30, 12.1}}) {
        transport().step(ticks);
        run(3);
        EXPECT_NEAR(place().z, metres, rounding);
    }
    transport().seek(30);
    run(1);
    bench->controls.set_stick({});
    transport().play();
    run(60);
    EXPECT_NEAR(place().z, 3, rounding);
}

TEST_F(Haunted, TheyGatherRespawnAndChangeLevel) {
    add({"plain"});
    bench->controls.set_stick({0, 1});
    run(120);
    bench->controls.set_stick({});
    run(60);
    bench->gather_ghosts();
    run(1);
    pause();
    EXPECT_GT(position().z, 15);
    EXPECT_NEAR(place().z, position().z, rounding);
    transport().step(-1);
    run(1);
    EXPECT_NEAR(place().z, 12, rounding);

    transport().respawn();
    run(2);
    EXPECT_NEAR(length(place()), 0, rounding);
    bench->open_level(files.write("high.toml", slab(7)));
    run(200);
    EXPECT_NEAR(length(place() - Vec3{0, 7, 0}), 0, rounding);
}

TEST_F(Haunted, OneThatJoinsCatchesUpOverSomeFramesAndStartsAtThePlayer) {
    bench->controls.set_stick({0, 1});
    run(1200);
    const double start = position().z;
    add({"plain"});
    run(1);
    EXPECT_TRUE(bench->ghosts().are_behind());
    EXPECT_EQ(picture().figures.size(), 1U);
    run(59);
    pause();
    EXPECT_NEAR(place().z, start + plain_speed, rounding);
}

TEST_F(Haunted, OneThatFallsOffComesBackToThePlayer) {
    start(files.write("slow.toml", "format = 1\nextends = \"plain\"\n[drive]\nspeed = 1\n"),
          files.write("small.toml", slab(0, 12)));
    add({"plain"});
    bench->controls.set_stick({0, 1});
    run(70);
    bench->controls.set_stick({});
    run(30);
    EXPECT_LT(place().y, -2);
    run(80);
    EXPECT_NEAR(length(place() - position()), 0, rounding);
}

TEST_F(Haunted, OnlyThoseThatStandApartAreDrawnEachInItsColour) {
    add({"plain", plain_at(120), "modern", "odyssey"});
    run(1);
    EXPECT_EQ(picture().figures.size(), 1U);
    bench->controls.set_stick({1, 0});
    run(90);
    const std::span<const DrawnFigure> figures = picture().figures;
    ASSERT_EQ(figures.size(), 3U);
    EXPECT_TRUE(figures[1].ghost && figures[2].ghost);
    EXPECT_NE(figures[1].tint.red, figures[2].tint.red);
}

TEST_F(Haunted, OneBetweenTheCameraAndThePlayerIsSeenThrough) {
    add({"plain"});
    bench->controls.set_stick({0, 1});
    run(45);
    ASSERT_LT(place().z, position().z - 0.5);
    EXPECT_GT(picture().figures[1].fade, 0.5);
}

TEST_F(Haunted, BadNamesAndANinthAreRefused) {
    bench->toggle_ghost("moderm");
    EXPECT_THAT(problem(Workbench::Topic::ghosts), testing::AllOf(HasSubstr("moderm"), HasSubstr("modern")));
    for (int rate = 31; rate <= 38; ++rate) add({plain_at(rate)});
    EXPECT_THAT(bench->add_ghost(plain_at(31)).error().message, HasSubstr("already a ghost"));
    EXPECT_THAT(bench->add_ghost("plain").error().message, HasSubstr("at most 8"));

    const std::uint32_t colour = ghost(2).colour();
    bench->toggle_ghost(plain_at(33));
    bench->ask_for_ghost();
    answer("Add", plain_at(50));
    EXPECT_EQ(ghost(7).colour(), colour);
    EXPECT_EQ(problem(Workbench::Topic::ghosts), "");
}

}  // namespace
}  // namespace gambol::playground
