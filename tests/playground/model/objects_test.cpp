// Gravity rules in the tuning, a pinned rate, and what is drawn of objects.
#include "bench.hpp"
#include "model/reasons.hpp"
#include "model/scene.hpp"

namespace gambol::playground {
namespace {

using testing::HasSubstr;

class Rules : public Bench {
protected:
    Rules() { start("sm64", path("floor.toml")); }

    const Tuning& tuning() const { return bench->tuning(); }
    void order(const std::string& names) const {
        const Module module = *find_module("gravity_rules");
        bench->edit(*tuning().with_value(module, *list_of_parts(module), names));
    }
    double drafted(const std::string& property) const {
        return *tuning().draft().get("gravity_rules." + property);
    }
};

TEST_F(Rules, AMovedRuleIsOneChangeAndARemovedOneComesBackWithThePresetsValues) {
    const std::string original = *tuning().draft().get_text("gravity_rules.order");
    order("default, ...");
    EXPECT_EQ(tuning().unsaved(), 1U);
    order("default");
    EXPECT_EQ(tuning().unsaved(), 1U);
    order(original);
    EXPECT_EQ(drafted("lava.pull"), 3.2);
    EXPECT_EQ(tuning().unsaved(), 0U);
}

TEST_F(Rules, ANewRuleFiresIsSavedAndOutlivesItsModulesRemoval) {
    order("parachute, ...");
    set("gravity_rules.parachute.pull", 1);
    EXPECT_EQ(tuning().unsaved(), 2U);
    const Module module = Reading(tuning().draft()).own(*find_module("gravity_rules"));
    EXPECT_EQ(tuning().original(module, {.name = "parachute.pull"}), "0");

    bench->exchange({module}, nullptr);
    bench->exchange({}, declared(module));
    EXPECT_EQ(drafted("parachute.pull"), 1);
    EXPECT_EQ(tuning().unsaved(), 2U);

    bench->controls.set_button(jump_button, true);
    run(30);
    EXPECT_THAT(in_words(session().explanation()), HasSubstr("\"parachute\" fired"));

    bench->save_preset();
    answer("Save", path("mine.toml"));
    EXPECT_EQ(tuning().unsaved(), 0U);
    EXPECT_EQ(*load_preset(path("mine.toml"))->get("gravity_rules.parachute.pull"), 1);
}

TEST_F(Bench, APinnedPresetTakesItsOwnRateAndMovesOnEveryFrame) {
    bench->open_preset("sm64");
    bench->controls.set_stick({0, 1});
    run(120);
    EXPECT_TRUE(bench->problems.empty());
    EXPECT_NEAR(static_cast<double>(session().tick()), 60, 1);
    for (int frame = 0; frame < 6; ++frame) {
        const Vec3 before = session().appearance().pose.position;
        run(1);
        // It runs at about 32 cm a tick.
        EXPECT_NEAR(length(session().appearance().pose.position - before), 0.16, 0.02);
    }
}

class Objects : public Bench {
protected:
    void start_among(const std::string& objects, const char* preset = "modern") {
        start(preset, files.write("objects.toml", slab(0, 30) + objects));
    }
    static std::string object(const std::string& type, const std::string& position,
                              const std::string& more = "") {
        return "[[object]]\ntype = \"" + type + "\"\nposition = [" + position + "]\n" + more;
    }
    Picture picture() { return scene.compose(transport(), {}, frame_seconds, 1); }

    Scene scene;
};

TEST_F(Objects, ACoinIsDrawnUntilItIsTakenAndAgainAfterASeek) {
    start_among(object("coin", "0, 0, 5"));
    ASSERT_FALSE(picture().props.empty());
    EXPECT_LT(length(picture().props[0].centre - Vec3{0, 0, 5}), 0.5);
    bench->controls.set_stick({0, 1});
    run(60);
    EXPECT_EQ(session().vitals()->coins, 1);
    EXPECT_TRUE(picture().props.empty());
    transport().seek(1);
    run(1);
    EXPECT_FALSE(picture().props.empty());
}

TEST_F(Objects, ThousandsDrawNoMoreThanTheNearestFewHundred) {
    std::string coins;
    for (int coin = 0; coin < 3000; ++coin)
        coins += object("coin", std::to_string(coin % 50 - 25) + ", 0, " + std::to_string(62 - coin / 50));
    start_among(coins);
    const std::span<const Part> props = picture().props;
    EXPECT_LT(props.size(), 1000U);
    EXPECT_TRUE(std::ranges::any_of(props, [](const Part& part) { return length(part.centre) < 3.5; }));
}

TEST_F(Objects, ABrokenBlocksBodyVanishesAndComesBackWithASeek) {
    start_among(object("breakable_block", "0, 0, 1.7", "solid = true\n"), "sm64");
    run(10);
    EXPECT_FALSE(picture().bodies[1].gone);
    bench->controls.set_button(action_button, true);
    run(40);
    EXPECT_TRUE(picture().bodies[1].gone);
    EXPECT_FALSE(picture().bodies[0].gone);
    transport().seek(2);
    run(1);
    EXPECT_FALSE(picture().bodies[1].gone);
}

TEST_F(Objects, AFallEndsAtTheCheckpointAndReplaysBitForBit) {
    start_among(object("checkpoint", "0, 0, 4") + object("star", "0, 0, 8", "traits = [\"no_exit\"]\n"));
    bench->controls.set_stick({0, 1});
    for (int frame = 0; frame < 900 && !session().sample(session().tick()).teleported; ++frame) run(1);
    EXPECT_LT(length(position() - Vec3{0, 0, 4}), 0.2);
    EXPECT_TRUE(session().tidings().star_won);

    ASSERT_TRUE(bench->write_recording(path("fall.gambol")));
    const Recording recording = *load_recording(path("fall.gambol"));
    Replay replay = *start_replay(recording);
    while (replay.world.tick() < recording.ticks) {
        ASSERT_TRUE(prepare_tick(recording, replay));
        replay.world.step();
    }
    EXPECT_EQ(replay.world.hash(), session().world().hash());

    transport().seek(1);
    run(1);
    EXPECT_FALSE(session().tidings().checkpoint);
    EXPECT_FALSE(session().tidings().star_won);
}

}  // namespace
}  // namespace gambol::playground
