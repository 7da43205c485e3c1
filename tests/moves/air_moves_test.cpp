// The double jump, the dash and the glide.
#include "any_preset.hpp"

namespace gambol {
namespace {

using testing::Contains;
using testing::Not;

class AirMoves : public AnyPreset {};
INSTANTIATE_TEST_SUITE_P(Presets, AirMoves, every_setup(), testing::PrintToStringParamName());

Input dashing(const Moveset& moveset, Input input = forward) {
    input.hold(*moveset.button("dash"));
    return input;
}

TEST_P(AirMoves, ADoubleJumpRisesItsHeightAsOftenAsItsCountAllows) {
    MoveRig rig =
        rig_of({.moveset = moves({"double_jump"}, {{"double_jump.count", 2}}), .position = {0, 50, 0}});
    for (int jump = 0; jump < 2; ++jump) {
        const double start = rig.run(ticks(0.2)).position.y;
        rig.peak = start;
        rig.run(1, jumping);
        rig.run(ticks(0.6));
        EXPECT_NEAR(rig.peak, start + 1.8, 0.01);
    }
    rig.run(1, jumping);
    rig.land();
    EXPECT_EQ(rig.count(events::jumped), 2);

    rig.run(ticks(1));
    rig.run(ticks(0.2), jumping);
    rig.run(1);
    EXPECT_EQ(rig.run(1, jumping).state, "air_jump");
    rig.run(1);
    rig.run(1, jumping);
    EXPECT_EQ(rig.count(events::jumped), 5);
}

TEST(DoubleJump, LosesNoPressNearTheGroundAndLeavesTheBufferedOnesToTheJump) {
    const Moveset moveset = with(modern(), *find_module("double_jump"));
    const int fall = MoveRig({.moveset = moveset, .position = {0, 5, 0}}).land();
    for (int early = 0; early < 12; ++early) {
        MoveRig rig({.moveset = moveset, .position = {0, 5, 0}});
        rig.run(fall - early);
        rig.run(8, jumping);
        EXPECT_EQ(rig.count(events::jumped), 1) << early;
        // The buffer is 5 ticks, the press's own included.
        EXPECT_EQ(rig.now().state, early <= 4 ? "jump" : "air_jump") << early;
    }
}

TEST(DoubleJump, LeavesACoyotePressToTheJump) {
    MoveRig rig({.moveset = with(modern(), *find_module("double_jump"))}, {block({-5, -1, -5}, {5, 0, 2})});
    rig.run_until(in_state("fall"), forward);
    rig.run(2, forward);
    EXPECT_EQ(rig.run(1, forward_jumping).state, "jump");
    rig.run(1, forward);
    EXPECT_EQ(rig.run(1, forward_jumping).state, "air_jump");
}

TEST(DoubleJump, LosesNoPressNearAWallAndLeavesTheBufferedOnesToTheWallJump) {
    const CharacterSettings flier{.moveset = with(*preset("odyssey"), *find_module("double_jump")),
                                  .position = {0, 50, 0},
                                  .velocity = {0, 0, 8}};
    const std::vector wall{block({-9, 0, 5}, {9, 99, 6})};
    const int flight = MoveRig(flier, wall).run_until(in_state("wall_slide"), forward);
    for (int early = 0; early < 12; ++early) {
        MoveRig rig(flier, wall);
        rig.run(flight - early, forward);
        rig.run(6, forward_jumping);
        EXPECT_EQ(rig.count(events::jumped), 1) << early;
        EXPECT_TRUE(early > 4 || rig.now().state == "wall_jump") << early;
    }
}

TEST_P(AirMoves, ADashGoesItsDistanceOnTheGroundAndLevelInTheAir) {
    const Moveset moveset = moves({"dash"});
    for (const double height : {0.0, 30.0}) {
        MoveRig rig = rig_of({.moveset = moveset, .position = {0, height, 0}});
        EXPECT_THAT(rig.run(ticks(0.2), dashing(moveset)).position, Near(Vec3{0, height, 4}, 1e-4));
        EXPECT_NE(rig.now().state, "dash");
        EXPECT_LT(length(rig.now().velocity), 15);
        EXPECT_EQ(rig.count(events::dashed), 1);
    }
}

TEST_P(AirMoves, ADashWaitsForItsCooldownAndForACharge) {
    const Moveset moveset = moves({"dash"}, {{"dash.charges", 2}});
    MoveRig rig = rig_of({.moveset = moveset, .position = {0, 100, 0}});
    const auto dash_and_wait = [&](double seconds) {
        rig.run(1, dashing(moveset));
        rig.run(ticks(seconds));
        return rig.count(events::dashed);
    };
    EXPECT_EQ(dash_and_wait(0.25), 1);
    EXPECT_EQ(dash_and_wait(0.3), 1);
    EXPECT_EQ(dash_and_wait(0.6), 2);
    EXPECT_EQ(dash_and_wait(0.6), 2);
    rig.land();
    EXPECT_EQ(dash_and_wait(0.6), 3);
}

TEST_P(AirMoves, AGlideSinksSlowlyWhileHeldAndAHeldJumpIsNone) {
    MoveRig rig = rig_of({.moveset = moves({"glide"}), .position = {0, 100, 0}});
    rig.run(ticks(1));
    const Report gliding = rig.run(ticks(2), forward_jumping);
    EXPECT_EQ(gliding.state, "glide");
    EXPECT_NEAR(gliding.velocity.y, -2, 1e-9);
    EXPECT_GT(gliding.velocity.z, 5);
    EXPECT_LT(rig.run(ticks(0.5)).velocity.y, -10);

    MoveRig jumper = rig_of({.moveset = moves({"glide"})});
    jumper.run(ticks(2), jumping);
    EXPECT_THAT(jumper.states, Not(Contains("glide")));
}

TEST_P(AirMoves, OnePressJumpsAgainAndThenGlides) {
    MoveRig rig = rig_of({.moveset = moves({"glide", "double_jump"}), .position = {0, 100, 0}});
    rig.run(1);
    EXPECT_EQ(rig.run(ticks(1), jumping).state, "glide");
    EXPECT_THAT(rig.states, Contains("air_jump"));
}

}  // namespace
}  // namespace gambol
