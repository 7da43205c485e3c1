// Saving, reloading, and never losing tuning.
#include "bench.hpp"

namespace gambol::playground {
namespace {

using testing::HasSubstr;
using testing::Not;
using Topic = Workbench::Topic;

TEST_F(Bench, ThePlaygroundsOwnModulesAreNotUnsavedTuning) {
    start(files.write("bare.toml", "format = 1\n[run]\n[vector_air]\n"), path("floor.toml"));
    EXPECT_TRUE(bench->tuning().draft().get("camera.distance"));
    bench->quit();
    EXPECT_TRUE(bench->done());
}

TEST_F(Bench, AClashIsExplainedWhileTheLastGoodMovesetPlays) {
    bench->edit(with_edits(bench->tuning().draft(), {.added = {*find_module("drive")}}));
    set("jump.height", 1);
    ASSERT_TRUE(bench->tuning().clash());
    EXPECT_THAT(bench->tuning().clash()->message, HasSubstr("drive and run both fill"));
    EXPECT_NEAR(jump(), 2.4, 0.02);

    bench->save_preset();
    answer("Save", path("mine.toml"));
    EXPECT_THAT(bench->dialog->error, HasSubstr("clash"));
    answer("Cancel");

    const Moveset draft = bench->tuning().draft();
    bench->edit(with_edits(draft, {.removed = rivals(draft, *find_module("drive"))}));
    EXPECT_NEAR(jump(), 1, 0.02);
    EXPECT_EQ(in_force("drive.speed"), 6);
}

TEST_F(Bench, AModuleThatIsSwappedOutComesBackWithItsTuning) {
    const Module run = *find_module("run"), drive = *find_module("drive");
    set("run.speed", 4);
    bench->exchange({run}, drive);
    EXPECT_FALSE(bench->tuning().good().get("run.speed"));
    bench->exchange({drive}, run);
    EXPECT_EQ(*bench->tuning().good().get("run.speed"), 4);
    EXPECT_EQ(bench->tuning().unsaved(), 1U);
}

TEST_F(Bench, SavingWritesJustTheDifferencesAndAsksBeforeReplacing) {
    files.write("mine.toml", "precious");
    set("jump.height", 3);
    bench->save_preset();
    answer("Save", path("mine"));
    EXPECT_EQ(files.read("mine.toml"), "precious");
    answer("Replace");
    EXPECT_THAT(files.read("mine.toml"),
                testing::AllOf(HasSubstr("extends = \"modern\""), Not(HasSubstr("[run]"))));
    EXPECT_EQ(bench->tuning().unsaved(), 0U);

    set("run.speed", 5);
    bench->save_preset();
    EXPECT_FALSE(bench->dialog);
    EXPECT_EQ(edits_between(*load_preset(path("mine.toml")), bench->tuning().draft()).count(), 0U);
    EXPECT_EQ(*load_preset(path("mine.toml"))->get("jump.height"), 3);
}

TEST_F(Bench, APresetsCommentsAreNotLostUnasked) {
    start(files.write("mine.toml", modern_with("# Heavy on purpose.\n")), path("floor.toml"));
    set("jump.height", 3);
    bench->save_preset();
    EXPECT_THAT(files.read("mine.toml"), HasSubstr("Heavy"));
    answer("Save over it");
    EXPECT_EQ(*load_preset(path("mine.toml"))->get("jump.height"), 3);
}

TEST_F(Bench, WhateverWouldLoseTuningAsksFirst) {
    run(5);
    ASSERT_TRUE(bench->write_recording(path("play.gambol")));
    files.write("other.toml", modern_with(""));
    set("jump.height", 3);
    for (const Workbench::Step& act : std::initializer_list<Workbench::Step>{
             [&] { bench->quit(); }, [&] { bench->open_preset("plain"); },
             [&] { bench->open(path("other.toml")); }, [&] { bench->open(path("play.gambol")); }}) {
        act();
        answer("Cancel");
        act();
        answer("Save");
        answer("Save", path("no/such/folder.toml"));
        answer("Cancel");
        EXPECT_FALSE(bench->done());
        EXPECT_EQ(*bench->tuning().draft().get("jump.height"), 3);
    }
    bench->open_level("course");
    EXPECT_EQ(in_force("jump.height"), 3);

    bench->quit();
    answer("Save");
    answer("Save", path("mine.toml"));
    EXPECT_TRUE(bench->done());
    EXPECT_EQ(*load_preset(path("mine.toml"))->get("jump.height"), 3);
}

TEST_F(Bench, TuningOutlivesACrashEvenWithAClash) {
    set("jump.height", 3);
    bench->edit(with_edits(bench->tuning().draft(), {.added = {*find_module("drive")}}));
    wait_for_files();
    start("plain", path("floor.toml"));  // The old workbench ends with no call of close().
    bench->offer_recovery();
    answer("Later");
    bench->offer_recovery();
    answer("Restore");
    EXPECT_EQ(bench->tuning().preset(), "modern");
    EXPECT_EQ(*bench->tuning().draft().get("jump.height"), 3);
    EXPECT_TRUE(bench->tuning().clash());
    EXPECT_EQ(bench->tuning().unsaved(), 2U);

    bench->quit();
    answer("Discard");
    EXPECT_EQ(*bench->close(), "");
    start("modern", path("floor.toml"));
    bench->offer_recovery();
    EXPECT_FALSE(bench->dialog);
}

TEST_F(Bench, ACopyIsOfferedThoughAnotherProgramHasItsProcessNumber) {
    fs::create_directories(path("own/unsaved"));
    files.write("own/unsaved/1-1.toml", modern_with("[jump]\nheight = 3\n"));
    bench->offer_recovery();
    answer("Restore");
    EXPECT_EQ(*bench->tuning().good().get("jump.height"), 3);
}

TEST_F(Bench, APresetReloadsDuringAClash) {
    start(files.write("mine.toml", modern_with("")), path("floor.toml"));
    bench->exchange({}, *find_module("drive"));
    files.write("mine.toml", modern_with("[run]\nspeed = 5\n"));
    wait_for_files();
    EXPECT_TRUE(bench->tuning().clash());
    EXPECT_EQ(in_force("run.speed"), 5);
}

TEST_F(Bench, APresetsParentReloadsUnderUnsavedTuning) {
    files.write("parent.toml", modern_with("[run]\nspeed = 5\n"));
    start(files.write("child.toml", "format = 1\nextends = \"parent.toml\"\n"), path("floor.toml"));
    set("jump.height", 3);
    fs::rename(files.write("parent.tmp", modern_with("[run]\nspeed = 7.5\n[jump]\nheight = 1\n")),
               path("parent.toml"));
    wait_for_files();
    EXPECT_EQ(in_force("run.speed"), 7.5);
    EXPECT_EQ(in_force("jump.height"), 3);
    EXPECT_EQ(bench->tuning().unsaved(), 1U);
}

TEST_F(Bench, ABrokenPresetShowsItsErrorAndIsNotSavedOver) {
    start(files.write("mine.toml", modern_with("[run]\nspeed = 5\n")), path("floor.toml"));
    files.write("mine.toml", modern_with("[run]\nspeed = "));
    wait_for_files();
    EXPECT_THAT(problem(Topic::preset), HasSubstr("mine.toml:4"));
    EXPECT_EQ(session().tick(), 30U);
    EXPECT_EQ(in_force("run.speed"), 5);
    bench->save_preset();
    answer("Cancel");

    files.write("mine.toml", modern_with("[run]\nspeed = 6.5\n"));
    wait_for_files();
    EXPECT_EQ(problem(Topic::preset), "");
    EXPECT_EQ(in_force("run.speed"), 6.5);
}

TEST_F(Bench, APresetOfAnotherRateTakesOverInPlace) {
    bench->controls.set_key(MoveKey::forward, true);
    run(30);
    const Vec3 place = position();
    bench->open(files.write("slow.toml", modern_with("rate = 30\n")));
    EXPECT_EQ(position(), place);
    run(60);
    EXPECT_EQ(session().tick(), 30U);
}

TEST_F(Bench, AMeshThatALevelNamesReloadsAndTheCharacterKeepsItsPlace) {
    const auto floor_at = [](const std::string& y) {
        return "v -50 " + y + " -50\nv -50 " + y + " 50\nv 50 " + y + " 50\nv 50 " + y + " -50\nf 1 2 3 4\n";
    };
    files.write("floor.obj", floor_at("0"));
    bench->open(files.write("level.toml", "format = 1\nspawn = [0, 0, 0]\n[[body]]\nmesh = \"floor.obj\"\n"));
    bench->controls.set_key(MoveKey::forward, true);
    run(40);
    bench->controls.release();
    run(30);
    const double distance = position().z;
    ASSERT_GT(distance, 3);

    fs::remove(path("floor.obj"));
    wait_for_files();
    EXPECT_THAT(problem(Topic::level), HasSubstr("floor.obj"));
    EXPECT_TRUE(session().report().grounded);

    files.write("floor.obj", floor_at("-2"));
    run(90);
    EXPECT_EQ(problem(Topic::level), "");
    EXPECT_NEAR(position().y, -2, 1e-4);
    EXPECT_NEAR(position().z, distance, 1e-6);
}

TEST_F(Bench, ABrokenDropGivesTheErrorOfItsKindAndOpensOnceMended) {
    bench->open(files.write("notes.txt", "hello"));
    EXPECT_THAT(problem(Topic::opening), HasSubstr("notes.txt"));
    bench->open(files.write("a.toml", modern_with("[jump]\nheigth = 1\n")));
    EXPECT_THAT(problem(Topic::opening), HasSubstr("did you mean"));
    bench->open(files.write("b.toml", "format = 1\n[[body]]\nbox = [1, 2]\n"));
    EXPECT_THAT(problem(Topic::opening), HasSubstr("b.toml:3"));

    files.write("b.toml", slab(7));
    wait_for_files();
    EXPECT_EQ(problem(Topic::opening), "");
    EXPECT_NEAR(position().y, 7, 1e-4);
}

TEST(Watcher, WaitsUntilAFileHasStoppedGrowing) {
    const Scratch files;
    Watcher watcher;
    watcher.watch(std::array{files.write("a", "1")});
    EXPECT_FALSE(watcher.poll());
    for (const char* text : {"12", "123"}) {
        files.write("a", text);
        EXPECT_FALSE(watcher.poll());
    }
    EXPECT_TRUE(watcher.poll());
    EXPECT_FALSE(watcher.poll());
}

}  // namespace
}  // namespace gambol::playground
