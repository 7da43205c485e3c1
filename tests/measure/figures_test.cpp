// Heights, distances and times, against closed forms and the games' own rules.
#include "figures.hpp"

#include "support/dice.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr double tick = 1.0 / 60;
constexpr Stretch missing{-1, -1};

Measurement without_obstacles(const Moveset& moveset) { return *measure(moveset, {.obstacles = false}); }

RunFigures run_of(const Moveset& moveset) {
    return measure(moveset, {.moves = {"jump"}, .obstacles = false})->run;
}

TEST(Figures, OfPlainFollowAParabolaUnderAnyTuning) {
    Dice dice(5);
    for (int round = 0; round < 12; ++round) {
        const double launch = dice.between(3, 20), gravity = dice.between(4, 60), speed = dice.between(1, 30);
        const MoveFigures jump = row(
            tuned("plain", {{"hop.speed", launch}, {"free_fall.gravity", gravity}, {"drive.speed", speed}}),
            "running_jump");
        EXPECT_EQ(jump.state, "hop");
        // The nearest tick is at most half of one from the top.
        EXPECT_NEAR(jump.height, launch * launch / (2 * gravity), gravity * tick * tick / 8 + 1e-6);
        EXPECT_NEAR(jump.time, 2 * launch / gravity, tick);
        EXPECT_NEAR(jump.rise_time, launch / gravity, tick);
        EXPECT_NEAR(jump.distance, speed * jump.time, 1e-4);
    }
}

TEST(Figures, OfModernFollowItsProperties) {
    const Measurement modern = without_obstacles(tuned("modern", {{"jump.height", 3}}));
    const MoveFigures standing = row(modern, "standing_jump"), running = row(modern, "running_jump");
    const double speed = 10.65;
    EXPECT_NEAR(standing.height, 3, 0.002);
    EXPECT_NEAR(running.height, 3, 0.002);
    EXPECT_NEAR(running.distance, speed * running.time, 1e-4);
    EXPECT_NEAR(running.distance - standing.distance, speed * speed / (2 * 22.8), speed * tick);

    EXPECT_NEAR(modern.run.speed, speed, 1e-6);
    EXPECT_NEAR(modern.run.run_up.value_or(missing).time, speed / 45, tick);
    EXPECT_NEAR(modern.run.stop.value_or(missing).time, speed / 64, 1.01 * tick);
    EXPECT_NEAR(modern.run.stop.value_or(missing).distance, speed * speed / (2 * 64), speed * tick);
}

TEST(Figures, OfOdysseyAreThoseOfItsRules) {
    struct Expected {
        const char* move;
        double height, ticks;
    };
    const Measurement odyssey = without_obstacles(tuned("odyssey"));
    for (const auto& [move, height, ticks] : {Expected{"standing_jump", 3.27, 40},
                                              {"running_jump", 3.96, 43},
                                              {"running_second_jump", 4.39, 45},
                                              {"running_third_jump", 6.97, 68},
                                              {"standing_backflip", 6.29, 63},
                                              {"running_side_flip", 6.29, 63},
                                              {"running_long_jump", 1.83, 49},
                                              {"standing_spin_jump", 6.21, 100},
                                              {"wall_jump", 3.39, 48},
                                              {"standing_ground_pound_jump", 6.51, 53},
                                              {"standing_dive", 2.31, 27},
                                              {"standing_cap_bounce", 6.29, 63},
                                              {"standing_stomp", 1.33, 22},
                                              {"standing_pound_stomp", 4.96, 46}}) {
        EXPECT_NEAR(row(odyssey, move).height, height, 0.006) << move;
        EXPECT_NEAR(row(odyssey, move).time, ticks * tick, 1e-9) << move;
    }
    EXPECT_NEAR(row(odyssey, "standing_dive").peak, 3.27 + 2.31, 0.012);
    EXPECT_NEAR(odyssey.run.run_up.value_or(missing).time, 40 * tick, 1e-9);
    // It turns 8.5 degrees a tick.
    EXPECT_NEAR(odyssey.run.turn.value_or(missing).distance, 10.65 * tick / sine(8.5 / 2), 0.02);
    EXPECT_THAT(odyssey.unreached, IsEmpty());
}

/// The sum of a speed that loses `pull` on each tick, while it is upward.
double climb(double launch, double pull) {
    const double ticks = std::ceil(launch / pull);
    return ticks * launch - pull * ticks * (ticks - 1) / 2;
}

TEST(Figures, OfSm64AreThoseOfItsRules) {
    const Measurement sm64 = without_obstacles(tuned("sm64"));
    for (const auto& [move, launch, pull] : {std::tuple{"standing_jump", 42, 4},
                                             {"standing_double_jump", 52, 4},
                                             {"running_triple_jump", 69, 4},
                                             {"standing_backflip", 62, 4},
                                             {"running_side_flip", 62, 4},
                                             {"running_long_jump", 30, 2},
                                             {"wall_kick", 62, 4}}) {
        EXPECT_NEAR(row(sm64, move).height, climb(launch, pull) / 100, 0.001) << move;
    }
    // A quarter of the run's speed is added, and that wavers about 32.
    EXPECT_NEAR(row(sm64, "running_jump").height, climb(42 + 32.0 / 4, 4) / 100, 0.04);
    EXPECT_NEAR(sm64.run.turn.value_or(missing).distance, sm64.run.speed / 30 / sine(11.25 / 2), 0.05);
    EXPECT_THAT(sm64.unreached, IsEmpty());
    // The run that follows a state is no part of it.
    EXPECT_EQ(std::ranges::count(sm64.moves, "pound_impact", &MoveFigures::state), 0);
}

TEST(Figures, OfSonicAreThoseOfItsRules) {
    const Moveset sonic = tuned("sonic3");
    const double pixel = sonic.scale().length_unit;
    const Measurement figures = without_obstacles(sonic);
    EXPECT_NEAR(row(figures, "standing_jump").height, climb(6.5, 0.21875) * pixel, 0.001);
    EXPECT_NEAR(row(figures, "running_jump").height, climb(6.5, 0.21875) * pixel, 0.001);
    EXPECT_NEAR(figures.run.speed, 6 * pixel / tick, 1e-4);
    EXPECT_NEAR(figures.run.run_up.value_or(missing).time, 6 / 0.046875 * tick, 1e-9);
    EXPECT_NEAR(figures.run.stop.value_or(missing).distance, (climb(6, 0.046875) - 6) * pixel, 0.001);
}

TEST(Figures, AreSensibleForEveryPreset) {
    for (const std::string_view name : built_in_presets()) {
        SCOPED_TRACE(name);
        const Measurement figures = without_obstacles(tuned(name));
        ASSERT_GE(figures.moves.size(), 2U);
        EXPECT_EQ(figures.moves[0].name, "standing_jump");
        EXPECT_GT(figures.moves[0].height, 1);
        EXPECT_GT(figures.moves[1].distance, figures.moves[0].distance);
        EXPECT_TRUE(figures.run.run_up && figures.run.stop);
        EXPECT_EQ(figures.run.turn.has_value(), !name.starts_with("sonic"));
        for (const MoveFigures& move : figures.moves) EXPECT_TRUE(move.ends && move.time > 0) << move.name;
    }
}

TEST(Figures, AreTheSameWithSurfaceGravityOrOnAnyPlane) {
    EXPECT_NEAR(row(tuned("galaxy"), "running_jump").distance, row(tuned("odyssey"), "running_jump").distance,
                1e-6);

    const MoveFigures free = row(tuned("modern"), "running_jump", true);
    for (const double right : {90, 0, -135}) {
        Moveset side_on = tuned("modern");
        ASSERT_ACCEPTED(side_on.add(*find_module("plane")));
        ASSERT_ACCEPTED(side_on.set("plane.right", right));
        EXPECT_FALSE(run_of(side_on).turn) << right;
        const MoveFigures jump = row(side_on, "running_jump", true);
        EXPECT_NEAR(jump.distance, free.distance, 0.001) << right;
        EXPECT_NEAR(jump.gap.value_or(0), free.gap.value_or(1), 0.02) << right;
    }
}

TEST(Figures, OutliveATuningThatSpoilsTheDemonstration) {
    // Each of these jumps lasts twice as long as the demonstration allows for.
    const MoveFigures third = row(tuned("sm64", {{"gravity_rules.default.pull", 2}}), "running_triple_jump");
    EXPECT_NEAR(third.height, climb(69, 2) / 100, 0.001);
}

TEST(Figures, KeepOneAbilityApartFromAnother) {
    const Moveset moveset = with_abilities();
    const Measurement figures = without_obstacles(moveset);
    const MoveFigures second = row(figures, "standing_air_jump");
    const double height = *moveset.get("double_jump.height");
    EXPECT_NEAR(second.height, height, 0.002);
    EXPECT_NEAR(second.peak, 2.4 + height, 0.004);
    // A button that stayed down would start a glide.
    EXPECT_NEAR(second.time, 2 * std::sqrt(2 * height / 20), tick);
    EXPECT_GT(row(figures, "running_glide").distance, 1.5 * row(figures, "running_jump").distance);
    EXPECT_NEAR(row(figures, "running_dash").distance, *moveset.get("dash.distance"), 1e-4);
    EXPECT_NEAR(row(figures, "standing_dash").time, *moveset.get("dash.duration"), 1e-9);
}

TEST(Figures, SayWhatNeverEnds) {
    const MoveFigures jump = row(tuned("plain", {{"free_fall.gravity", 0}}), "standing_jump", true);
    EXPECT_FALSE(jump.ends || jump.gap || jump.ledge);
    EXPECT_NEAR(jump.height, 8 * longest_move, 0.01);
    EXPECT_FALSE(run_of(tuned("modern", {{"run.braking", 0}})).stop);

    const Measurement rooted = without_obstacles(tuned("plain", {{"drive.speed", 0}}));
    EXPECT_THAT(rooted.moves, ElementsAre(testing::Field(&MoveFigures::name, "standing_jump")));
    EXPECT_FALSE(rooted.run.run_up || rooted.run.turn);
}

TEST(Figures, RefuseWhatCannotBeMeasured) {
    EXPECT_REFUSED(measure(Moveset()), "movement");
    EXPECT_REFUSED(measure(tuned("sm64"), {.moves = {"backflop"}}),
                   "unknown move 'backflop'; did you mean backflip");
}

/// Climbs at a steady speed while it has fuel.
struct Jetpack {
    double speed, fuel;
    Button button;

    void fly(Actor& actor) const {
        if (!actor.held(button) || actor.state_ticks() >= actor.ticks_in(fuel)) return actor.finish_now();
        actor.steer();
        actor.set_velocity(horizontal(actor.velocity()) + unit_y * speed);
        actor.move_in_air();
    }
    static void ignite(Actor& actor) {
        actor.launch(horizontal(actor.velocity()));
        actor.begin_flight();
    }
    static Answer can_start(const Actor& /*actor*/) { return Answer::yes; }

    static void declare(Declaration<Jetpack>& module) {
        module.property(&Jetpack::speed, {"speed", Unit::speed, 6, 0, 100, "The climb."});
        module.property(&Jetpack::fuel, {"fuel", Unit::time, 2, 0, 600, "How long it burns."});
        module.button(&Jetpack::button, "button", "jet", "Fires it.");
        module
            .state<&Jetpack::fly>(
                {.name = "jetpack",
                 .priority = 50,
                 .traits = airborne,
                 .trigger = "button",
                 .demonstration = {{.seconds = 0.5, .buttons = {"button"}}, {.seconds = 1}}})
            .can_start<&can_start>()
            .enter<&ignite>();
    }
};

/// Over within a tick, and with no demonstration.
struct Blink {
    Button button;

    static void run(Actor& actor) {
        actor.set_velocity(direction(actor.facing()) * (3 / actor.dt()));
        actor.move_on_ground();
        actor.set_velocity({});
        actor.finish();
    }

    static void declare(Declaration<Blink>& module) {
        module.button(&Blink::button, "button", "blink", "Blinks.");
        module.state<&run>({.name = "blink", .priority = 50, .trigger = "button"})
            .can_start<&Jetpack::can_start>();
    }
};

TEST(Figures, CoverModulesOfYourOwn) {
    Moveset moveset = tuned("modern");
    ASSERT_ACCEPTED(moveset.add(make_module<Jetpack>("jetpack", "Climbs.")));
    ASSERT_ACCEPTED(moveset.add(make_module<Blink>("blink", "Skips ahead.")));

    // It burns for longer than its demonstration, and then coasts.
    const MoveFigures flight = row(moveset, "running_jetpack", true);
    EXPECT_NEAR(flight.height, 6 * 2 + 6.0 * 6 / (2 * 20), 6 * tick);
    EXPECT_NEAR(flight.ledge.value_or(0), flight.height + 0.15, 0.15);
    EXPECT_NEAR(flight.gap.value_or(0), flight.distance + 2, 2);
    EXPECT_NEAR(row(moveset, "standing_blink").distance, 3, 1e-4);
    EXPECT_NEAR(row(moveset, "running_blink").time, tick, 1e-9);

    const Result<Solution> solution = solve(moveset, {.move = "jetpack", .height = 20, .time = 4});
    ASSERT_ACCEPTED(solution);
    EXPECT_NEAR(row(solution->moveset, "standing_jetpack").height, 20, 0.001);
    EXPECT_NEAR(row(solution->moveset, "standing_jetpack").time, 4, 1e-9);
}

}  // namespace
}  // namespace gambol
