// Playing, scrubbing, trials and recordings.
#include <random>

#include "bench.hpp"
#include "model/reasons.hpp"
#include "model/scene.hpp"

namespace gambol::playground {
namespace {

using testing::HasSubstr;

constexpr double modern_jump = 2.4, jump_tolerance = 0.02;

TEST_F(Bench, AnEditActsAtOnce) {
    EXPECT_NEAR(jump(), modern_jump, jump_tolerance);
    set("jump.height", 1);
    EXPECT_NEAR(jump(), 1, jump_tolerance);
}

TEST_F(Bench, PauseStepAndSlowMotionCountTicks) {
    run(60);
    transport().pause();
    run(10);
    EXPECT_EQ(session().tick(), 60U);
    transport().step(-5);
    run(1);
    EXPECT_EQ(session().tick(), 55U);
    transport().step(7);
    run(3);
    EXPECT_EQ(session().tick(), 62U);
    EXPECT_EQ(session().end(), 62U);

    bench->speed = 0.25;
    transport().toggle();
    run(40);
    EXPECT_EQ(session().tick(), 72U);
}

TEST_F(Bench, ResumingCutsTheFutureAndKeepsTheTuning) {
    run(20);
    jump();
    set("jump.height", 1);
    run(20);
    transport().seek(10);
    run(5);
    EXPECT_EQ(session().end(), 120U);
    EXPECT_EQ(in_force("jump.height"), modern_jump);

    transport().toggle();
    run(40);
    EXPECT_EQ(session().end(), 50U);
    EXPECT_EQ(peak_since(0), session().sample(0).position.y);
    EXPECT_NEAR(jump(), 1, jump_tolerance);
}

TEST_F(Bench, AChangeWhilePausedRedrawsThePathAndLeavesTheRecording) {
    run(10);
    jump();
    transport().seek(35);
    run(1);
    EXPECT_FALSE(transport().trial());
    const std::uint64_t hash = session().world().hash();

    set("jump.height", 4);
    run(1);
    ASSERT_TRUE(transport().trial());
    const Trial& trial = *transport().trial();
    const auto height = [](const Sample& sample) { return sample.position.y; };
    EXPECT_NEAR(height(std::ranges::max(trial.samples, {}, height)), 4, jump_tolerance);
    EXPECT_NEAR(trial.ghost.pose.position.y, trial.samples.at(35 - trial.first).position.y, 1e-9);
    EXPECT_NEAR(peak_since(0), modern_jump, jump_tolerance);
    EXPECT_EQ(session().world().hash(), hash);

    Scene scene;
    const Picture picture = scene.compose(transport(), {}, 1, 1);
    ASSERT_EQ(picture.figures.size(), 2U);
    EXPECT_GT(picture.figures[1].pose.position.y, picture.figures[0].pose.position.y + 0.5);

    set("jump.height", modern_jump);
    run(1);
    EXPECT_FALSE(transport().trial());
}

TEST_F(Bench, ThePredictedArcEndsWhereTheJumpLands) {
    bench->controls.set_key(MoveKey::forward, true);
    bench->controls.set_button(jump_button, true);
    run(15);
    Scene scene;
    const Picture picture = scene.compose(transport(), {.arc = true}, 0, 1);
    ASSERT_FALSE(picture.lines.empty());
    const Vec3 mark = picture.lines.back().to;
    while (!session().report().grounded) run(1);
    EXPECT_GT(length(position()), 3);
    EXPECT_LT(length(mark - position()), 0.3);
}

TEST_F(Bench, AnyTickSaysWhyItsStateRan) {
    run(45);
    jump();
    transport().seek(46);
    run(1);
    EXPECT_THAT(in_words(session().explanation()), HasSubstr("jump won"));
    EXPECT_THAT(in_words(session().explanation()),
                HasSubstr("priority of 40 is enough to interrupt idle at 10"));
    transport().seek(30);
    run(1);
    EXPECT_THAT(in_words(session().explanation()), HasSubstr("idle goes on"));
}

TEST_F(Bench, AFallEndsOnTheLastFooting) {
    start("modern", files.write("ledge.toml", slab(0, 20)));
    bench->controls.set_key(MoveKey::forward, true);
    run(80);
    bench->controls.set_key(MoveKey::forward, false);
    ASSERT_LT(position().y, 0);
    run(200);
    EXPECT_TRUE(session().report().grounded);
    EXPECT_THAT(position().z, testing::AllOf(testing::Gt(5), testing::Lt(9)));

    transport().respawn();
    run(2);
    EXPECT_NEAR(length(position()), 0, 1e-6);
}

/// Does one thing that a user might.
void meddle(Workbench& bench, std::mt19937& dice) {
    const auto roll = [&] { return static_cast<double>(dice() % 2001) / 1000 - 1; };
    Moveset draft = bench.tuning().draft();
    const auto choice = dice() % 100;
    if (choice < 10) bench.controls.set_stick({roll(), roll()});
    if (choice < 30) bench.controls.move_mouse({roll() * 30, roll() * 10});
    if (choice >= 30 && choice < 45)
        bench.controls.set_button({static_cast<std::uint8_t>(dice() % 2)}, roll() > 0);
    if (choice == 50 && draft.set("run.speed", 9 + 5 * roll())) bench.edit(draft);
    if (choice == 51 && draft.set("motor.height", 1.5 + roll() / 2)) bench.edit(draft);
    if (choice == 52 && draft.set("camera.distance", 6 + 3 * roll())) bench.edit(draft);
    if (choice == 53 && (draft.remove("crouch") || draft.add(*find_module("crouch")))) bench.edit(draft);
    if (choice == 54 && roll() > 0.5) bench.transport().respawn();
    if (choice == 55) bench.transport().step(static_cast<int>(roll() * 40));
    if (choice > 90) bench.transport().play();
}

TEST_F(Bench, WhateverIsDoneEveryTickIsTheSameWhenSoughtOrReplayedFromItsFile) {
    start("modern", "course");
    std::mt19937 dice(7);
    std::map<Ticks, std::uint64_t> hashes;
    for (int frame = 0; frame < 2000; ++frame) {
        meddle(*bench, dice);
        const bool plays = transport().mode() == Mode::playing;
        const Ticks before = session().tick(), end = session().end();
        bench->update(static_cast<double>(dice() % 50) / 1000);
        // A scrub that is still pending comes first, and cuts nothing.
        if (session().end() != end || (plays && session().tick() == session().end()))
            hashes.erase(hashes.upper_bound(std::min(before, end)), hashes.end());
        hashes[session().tick()] = session().world().hash();
    }
    ASSERT_EQ(bench->problems.size(), 0U);
    ASSERT_GT(session().recording().changes.size(), 25U);
    ASSERT_GT(hashes.size(), 500U);

    ASSERT_TRUE(bench->write_recording(path("play.gambol")));
    const Recording recording = *load_recording(path("play.gambol"));
    Replay replay = *start_replay(recording);
    for (const auto& [tick, hash] : hashes) {
        while (replay.world.tick() < tick && prepare_tick(recording, replay)) replay.world.step();
        ASSERT_EQ(replay.world.hash(), hash) << "replayed to " << tick;
        transport().seek(tick);
        run(1);
        ASSERT_EQ(session().world().hash(), hash) << "sought " << tick;
    }
}

TEST_F(Bench, ADroppedRecordingReplaysToItsEndAndStops) {
    bench->controls.set_stick({0.3, 1});
    jump();
    const Vec3 end = position();
    ASSERT_TRUE(bench->write_recording(path("play.gambol")));

    start("plain", "course");
    bench->open(path("play.gambol"));
    run(40);
    EXPECT_EQ(transport().mode(), Mode::watching);
    EXPECT_EQ(session().tick(), 40U);
    run(100);
    EXPECT_EQ(transport().mode(), Mode::paused);
    EXPECT_EQ(session().end(), 80U);
    EXPECT_EQ(position(), end);
    EXPECT_THAT(bench->problems, testing::IsEmpty());
}

TEST_F(Bench, ARecordingThatIsTooLongIsRefused) {
    bench->open(files.write("long.csv", "tick,move_z\n1,1\n5000000,0\n"));
    EXPECT_THAT(problem(Workbench::Topic::opening), HasSubstr("at most 1000000"));
}

TEST_F(Bench, AFullRecordingIsSavedAndPlayGoesOn) {
    bench->open(files.write("long.csv", "tick,move_z\n1,1\n60,0\n999900,0\n"));
    transport().seek(session().end());
    run(1);
    const Vec3 place = position();
    fs::create_directory(path("own"));
    transport().play();
    run(100);
    EXPECT_LT(session().end(), 100U);
    EXPECT_NEAR(length(position() - place), 0, 1e-6);
    EXPECT_EQ(load_recording(path("own/play.earlier.gambol"))->ticks + session().end(), 1'000'000U);
}

TEST_F(Bench, PlayThatIsRecordedOutlivesAChangeOfLevel) {
    start("modern", path("floor.toml"), path("bug.gambol"));
    run(30);
    bench->open_level("course");
    run(20);
    ASSERT_TRUE(bench->close());
    EXPECT_EQ(load_recording(path("bug.earlier.gambol"))->ticks, 30U);
    EXPECT_EQ(load_recording(path("bug.gambol"))->ticks, 20U);
}

TEST_F(Bench, EachSingleStepTakesTheLatestEdit) {
    for (const double speed : {4, 5, 6}) {
        set("run.speed", speed);
        transport().step(1);
        run(1);
        EXPECT_EQ(in_force("run.speed"), speed);
    }
}

}  // namespace
}  // namespace gambol::playground
