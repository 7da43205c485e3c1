// The widest gap and the highest ledge, against a player who runs from far away and tries every timing.
#include "figures.hpp"
#include "gambol/world.hpp"

namespace gambol {
namespace {

/// In metres: how much less must pass, and how much more must fail.
constexpr double margin = 0.03;

class RunningJump : public testing::TestWithParam<const char*> {
protected:
    /// The floor ends at x = 0, and the other one begins `gap` further on and `height` higher.
    void build(double gap, double height) {
        world_ = World({.rate = moveset.scale().rate});
        const Mesh block = *Mesh::box({60, 20, 20});
        ASSERT_ACCEPTED(world_.add_body({.mesh = block, .position = {-30, -10, 0}}));
        ASSERT_ACCEPTED(world_.add_body({.mesh = block, .position = {gap + 30, height - 10, 0}}));
        hero_ = *world_.add_character({.moveset = moveset, .position = {-50, 0, 0}, .facing = 90});
        goal_ = {gap, height, 0};
    }

    /// Jumps from some place between these two, at some point of the stride.
    bool can_arrive(double first, double last, int strides) {
        for (int stride = 0; stride < strides; ++stride) {
            // Whole ticks are added too, for a speed that wavers from one to the next.
            const double phase = speed_ / world_.rate() * (stride % 11 + 1.0 * stride / strides);
            world_.teleport(hero_, {first - 20 - phase, 0, 0}, 90);
            Snapshot running;
            for (Motion now = step(false); now.position.x < last && now.position.y > -1; now = step(false)) {
                if (now.position.x < first) continue;
                world_.save(running);
                if (jump_arrives()) return true;
                world_.restore(running);
            }
        }
        return false;
    }

    const Moveset moveset = tuned(GetParam());
    const MoveFigures figures = row(moveset, "running_jump", true);

private:
    Motion step(bool jump) {
        world_.set_input(hero_, {.move = {1, 0}, .jump = jump});
        world_.step();
        return *world_.motion(hero_);
    }

    bool jump_arrives() {
        for (int tick = 0; tick < 3 * world_.rate(); ++tick) {
            const Motion now = step(true);
            if (now.grounded && now.position.x >= goal_.x && now.position.y > goal_.y - 0.001) return true;
            const bool back_down = now.grounded && goal_.y > 0 && now.position.y < 0.001;
            if (now.position.y < -4 || (tick > 2 && back_down)) break;
        }
        return false;
    }

    const double speed_ = measure(moveset, {.moves = {"jump"}, .obstacles = false})->run.speed;
    World world_;
    Character hero_;
    Vec3 goal_;
};

TEST_P(RunningJump, CrossesItsGapAndNoMore) {
    const int strides = GetParam() == std::string_view("sm64") ? 132 : 12;
    build(figures.gap.value_or(0) - margin, 0);
    EXPECT_TRUE(can_arrive(-0.3, 2.2, strides));
    build(figures.gap.value_or(0) + margin, 0);
    EXPECT_FALSE(can_arrive(-0.3, 2.2, strides));
}

TEST_P(RunningJump, MountsItsLedgeAndNoMore) {
    build(0, figures.ledge.value_or(0) - margin);
    EXPECT_TRUE(can_arrive(-figures.distance, -1, 2));
    build(0, figures.ledge.value_or(0) + margin);
    EXPECT_FALSE(can_arrive(-figures.distance, -1, 2));
}

INSTANTIATE_TEST_SUITE_P(Obstacles, RunningJump,
                         testing::Values("plain", "modern", "odyssey", "sm64", "sonic3"),
                         [](const auto& each) { return each.param; });

TEST(Obstacles, GrowWithCoyoteTimeAndALedgeGrab) {
    const auto gap_with = [](double coyote_time) {
        return row(tuned("modern", {{"forgiveness.coyote_time", coyote_time}}), "running_jump", true)
            .gap.value_or(0);
    };
    // A tenth of a second at 10.65 m/s, less a little for the height that is lost.
    EXPECT_NEAR(gap_with(0.1) - gap_with(0), 0.9, 0.17);

    Moveset odyssey = tuned("odyssey");
    EXPECT_GT(row(odyssey, "running_jump", true).ledge, 3.96 + 1.52);
    ASSERT_ACCEPTED(odyssey.remove("ledge_grab"));
    EXPECT_NEAR(row(odyssey, "running_jump", true).ledge.value_or(0), 3.96 + 0.16, 0.16);
}

TEST(Obstacles, LieBehindAMoveThatGoesBackwards) {
    const MoveFigures flip = row(tuned("sm64"), "standing_backflip", true);
    EXPECT_NEAR(flip.gap.value_or(0), flip.distance, 0.2);
    EXPECT_NEAR(flip.ledge.value_or(0), flip.height, 0.2);
}

TEST(Obstacles, AreNotForAMoveThatGoesNowhere) {
    const MoveFigures pound = row(tuned("odyssey"), "standing_ground_pound", true);
    EXPECT_FALSE(pound.gap || pound.ledge);
}

TEST(Obstacles, AreGrabbedFromAMoveThatBeginsWithCrouch) {
    EXPECT_GT(row(tuned("odyssey"), "running_long_jump", true).ledge, 1.83 + 1.52);
}

}  // namespace
}  // namespace gambol
