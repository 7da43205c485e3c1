// What is kept from frame to frame, or thrown away to save memory, must never show.
#include "bench.hpp"
#include "model/pacing.hpp"
#include "model/scene.hpp"

namespace gambol::playground {
namespace {

TEST_F(Bench, SnapshotsStayWithinTheirMemoryAndAnyTickIsStillReached) {
    start("modern", "course");
    for (Fidgeter user; session().end() < 2000; run(1)) user.play(*bench);
    Session roomy = *Session::start(session().recording());
    const std::size_t memory = roomy.snapshot_bytes() / 7;
    Session tight = *Session::start(session().recording(), memory);
    EXPECT_LE(tight.snapshot_bytes(), memory);
    for (const Ticks tick : {1999, 0, 1, 239, 240, 241, 1000}) {
        ASSERT_TRUE(roomy.seek(tick) && tight.seek(tick));
        EXPECT_EQ(tight.world().hash(), roomy.world().hash()) << tick;
    }

    Moveset smaller = session().tuning();
    ASSERT_TRUE(smaller.set("motor.scale", 0.5));
    EXPECT_EQ(tight.try_tuning(smaller, 930, 1070)->samples.back().position,
              roomy.try_tuning(smaller, 930, 1070)->samples.back().position);

    // Playing on cuts the later snapshots off, and makes new ones.
    for (Session* each : {&roomy, &tight}) {
        while (each->tick() < 1600) ASSERT_TRUE(each->play_tick(Input{.move = {0.1, 0}}));
        ASSERT_TRUE(each->seek(1500));
    }
    EXPECT_EQ(tight.world().hash(), roomy.world().hash());
    EXPECT_LE(tight.snapshot_bytes(), memory);
}

TEST_F(Bench, TheArcIsTheSameWhateverWasDrawnBeforeIt) {
    Scene kept;
    const auto compare = [&] {
        Scene fresh;
        const std::span<const Line> wanted = fresh.compose(transport(), {.arc = true}, 0, 1).lines;
        const std::span<const Line> drawn = kept.compose(transport(), {.arc = true}, 0, 1).lines;
        EXPECT_TRUE(std::ranges::equal(drawn, wanted, {}, &Line::to, &Line::to)) << session().tick();
        return drawn.size();
    };
    Fidgeter user;
    std::size_t lines = 0;
    for (int frame = 0; frame < 900; ++frame) {
        frame % 100 == 99 ? user.scrub(*bench) : user.play(*bench);
        run(1);
        lines += compare();
    }
    EXPECT_GT(lines, 9000U);
}

TEST_F(Bench, AnotherTakeThatBreaksAnotherBlockOnTheSameTickShowsThatOneGone) {
    const std::string block = "[[object]]\ntype = 'breakable_block'\nsolid = true\nposition = ";
    start("sm64", files.write("blocks.toml", slab(0) + block + "[0, 0, 1.7]\n" + block + "[20, 0, 1.7]\n"));
    Scene scene;
    Session& played = transport().session();
    for (const double x : {0, 20}) {
        ASSERT_TRUE(played.seek(0));
        played.teleport(Recording::Place{{x, 0, 0}});
        while (played.tick() < 30) ASSERT_TRUE(played.play_tick(Input{.action = played.tick() > 5}));
        const Picture picture = scene.compose(transport(), {}, 0, 1);
        EXPECT_EQ(picture.bodies[1].gone, x == 0);
        EXPECT_EQ(picture.bodies[2].gone, x == 20);
    }
}

}  // namespace
}  // namespace gambol::playground
