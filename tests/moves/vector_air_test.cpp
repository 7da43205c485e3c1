#include <random>

#include "moves/rig.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;

constexpr double exact = 1e-9;

MoveRig in_flight(Vec3 velocity, double facing = 0, const Settings& settings = {}) {
    return MoveRig({.moveset = modern(settings), .facing = facing, .velocity = velocity}, {});
}

double turn_between(double from, double to) { return std::remainder(to - from, 360); }

TEST(VectorAir, GivesTheWorkedExamples) {
    struct Example {
        Vec3 take_off;
        double facing;
        std::vector<std::pair<Vec2, int>> sticks;
        Vec3 velocity, displacement;
        double facing_after;
        Settings settings{};
    };
    const std::vector<std::pair<Vec2, int>> back_then_forward{{{0, -1}, 30}, {{0, 1}, 10}};
    // clang-format off
    const std::vector<Example> examples{
        {{0, 10, 8},  0,  {{{0, 0}, 30}},     {0, 0, 8},            {0, 2.4167, 4},             0},
        {{0, 10, 0},  0,  {{{0, 1}, 30}},     {0, 0, 10.65},        {0, 2.4167, 2.9263},        0},
        {{0, 10, 14}, 0,  {{{0, 1}, 30}},     {0, 0, 14},           {0, 2.4167, 7},             0},
        {{0, 10, 25}, 0,  {{{0, 0}, 1}},      {0, 9.6667, 18.3},    {0, 0.1611, 0.305},         0},
        {{0, 10, 8},  0,  {{{0, -1}, 10}},    {0, 6.6667, 0.4},     {0, 1.3611, 0.6367},        146},
        {{0, 10, 8},  0,  {{{0, -1}, 30}},    {0, 0, -7.58},        {0, 2.4167, -0.6867},       180},
        {{0, 10, 14}, 0,  {{{1, 0}, 70}},     {14, -13.3333, 14},   {9.2963, -2.1389, 16.3333}, 90},
        {{0, 10, 5},  0,  {{{0.3, 0.4}, 20}}, {1.37, 3.3333, 8.04}, {0.2397, 2.1667, 2.1987},   36.87},
        {{6, 0, 8},   90, {{{1, 0}, 15}},     {8.582, -5, 6.876},   {1.8836, -0.6667, 1.9026},  90},
        {{0, 0, 0},   90, {{{0, 1}, 20}},     {0, -6.6667, 4.5667}, {0, -1.1667, 0.7992},       0},
        {{0, 10, 8},  0,  back_then_forward,  {0, -3.3333, -3.78},  {0, 2.1111, -1.6017},       326},
        {{0, 10, 8},  0,  back_then_forward,  {0, -3.3333, 0.02},   {0, 2.1111, -1.2533},       326,
         {{"vector_air.symmetric_braking", 1}}},
        {{0, 0, 0},   0,  {{{0, 0}, 60}},     {0, -15, 0},          {0, -9.5, 0},               0,
         {{"vector_air.terminal_speed", 15}}},
    };
    // clang-format on
    for (const Example& example : examples) {
        SCOPED_TRACE(testing::Message() << "example " << &example - examples.data() + 1);
        MoveRig rig = in_flight(example.take_off, example.facing, example.settings);
        for (const auto& [stick, ticks] : example.sticks) rig.run(ticks, {.move = stick});
        EXPECT_THAT(rig.now().velocity, Near(example.velocity, 0.001));
        EXPECT_THAT(rig.now().position, Near(example.displacement, 0.001));
        EXPECT_NEAR(turn_between(example.facing_after, rig.now().facing), 0, 0.01);
        EXPECT_THAT(rig.states, ElementsAre("fall"));
    }
}

TEST(VectorAir, ATakeOffWithNoSpeedTakesItsAxisFromTheFacing) {
    const Input right{.move = {1, 0}};
    EXPECT_NEAR(in_flight({0, 0, 0.001}, 90).run(1, right).velocity.x, 22.8 / 60, exact);
    EXPECT_NEAR(in_flight({0, 0, 0.0011}, 90).run(1, right).velocity.x, 13.7 / 60, exact);
}

/// Throws the character along +Z, with limits of its own.
struct Catapult {
    Button button;

    static Answer can_start(const Actor& /*actor*/) { return Answer::yes; }
    static void fire(Actor& actor) {
        actor.launch({0, 5, 25});
        actor.begin_flight({.gravity = 6, .maximum_cap = 30});
        actor.finish_now();
    }
    static void declare(Declaration<Catapult>& module) {
        module.button(&Catapult::button, "button", "action", "Fires.");
        module.state<&fire>({.name = "catapult", .priority = 50, .traits = airborne, .trigger = "button"})
            .can_start<&can_start>();
    }
};

TEST(VectorAir, ALauncherSetsTheLimitsOfOneFlight) {
    for (const Moveset& moveset : {modern(), plain()}) {
        MoveRig rig({.moveset = with(moveset, make_module<Catapult>("catapult", ""))}, {});
        EXPECT_THAT(rig.run(30, {.action = true}).velocity, Near(Vec3{0, 2, 25}, exact));

        require(rig.world.launch(rig.hero, {0, 5, 25}));
        EXPECT_THAT(rig.run(30).velocity, Near(Vec3{0, -5, 25}, exact));
    }
}

TEST(VectorAir, MovingBackwardsItAcceleratesAtTheForwardRateUpToTheSameCap) {
    MoveRig rig = in_flight({0, 0, 12});
    EXPECT_NEAR(rig.run(120, {.move = {0, -1}}).velocity.z, -12, exact);
    EXPECT_NEAR(rig.run(1, forward).velocity.z, -12 + 22.8 / 60, exact);
    EXPECT_NEAR(rig.run(1, {.move = {0, -0.5}}).velocity.z, -12 + 11.4 / 60, exact);
}

TEST(VectorAir, TheTickThatCrossesZeroHasOneRate) {
    EXPECT_NEAR(in_flight({0, 0, 0.1}).run(1, {.move = {0, -1}}).velocity.z, 0.1 - 45.6 / 60, exact);
}

TEST(VectorAir, APartialStickScalesTheAccelerationAlone) {
    MoveRig rig = in_flight({0, 0, 1});
    const Input light{.move = {0.25, 0}};
    const Report first = rig.run(1, light);
    EXPECT_NEAR(first.velocity.x, 0.25 * 13.7 / 60, exact);
    EXPECT_NEAR(first.facing, 12, exact);
    EXPECT_NEAR(rig.run(200, light).velocity.x, 10.65, exact);
}

TEST(VectorAir, NoStickKeepsTheSpeedAndTheFacing) {
    const Report report = in_flight({3, 0, -4}, 33).run(200);
    EXPECT_THAT(horizontal(report.velocity), Near(Vec3{3, 0, -4}, exact));
    EXPECT_EQ(report.facing, 33);
}

TEST(VectorAir, TheMaximumCapWinsOverTheMinimum) {
    MoveRig rig = in_flight({}, 0, {{"vector_air.minimum_cap", 20}, {"vector_air.maximum_cap", 6}});
    EXPECT_NEAR(rig.run(120, forward).velocity.z, 6, exact);
}

TEST(VectorAir, AccelerationHasNoRamp) {
    MoveRig rig = in_flight({});
    for (int tick = 1; tick <= 25; ++tick) EXPECT_NEAR(rig.run(1, forward).velocity.z, tick * 0.38, exact);
}

TEST(VectorAir, TheQuickTurnStartsAtExactlyItsAngleAndFromBehindTheFacingIncreases) {
    for (double facing = 0; facing < 360; facing += 7.5) {
        const auto turn_for = [&](double offset) {
            return turn_between(facing,
                                in_flight({}, facing).run(1, {.move = stick_at(facing + offset)}).facing);
        };
        SCOPED_TRACE(facing);
        EXPECT_NEAR(turn_for(180), 25, exact);
        EXPECT_NEAR(turn_for(-179.999), -25, exact);
        EXPECT_NEAR(turn_for(135), 25, exact);
        EXPECT_NEAR(turn_for(-135), -25, exact);
        EXPECT_NEAR(turn_for(134.999), 12, exact);
        EXPECT_NEAR(turn_for(-5), -5, exact);
    }
}

TEST(VectorAir, AWallChangesTheVelocityButNotTheAxesOrTheCap) {
    MoveRig rig({.moveset = modern({{"vector_air.gravity", 0}}), .velocity = {9, 0, 12}},
                {block({1, -5, -5}, {2, 5, 9})});
    EXPECT_THAT(rig.run(20).velocity, Near(Vec3{0, 0, 12}, 0.001));
    // Across the take-off's (0.6, 0.8) is (-0.8, 0.6). The wall left 9.6 along, and 7.2 of the cap of 15
    // across.
    const Vec3 velocity = rig.run(60, {.move = {-0.8, 0.6}}).velocity;
    EXPECT_NEAR(dot(velocity, {0.6, 0, 0.8}), 9.6, 0.001);
    EXPECT_NEAR(dot(velocity, {-0.8, 0, 0.6}), 15, 0.001);
}

TEST(VectorAir, TheAxesTurnWithUp) {
    MoveRig level = in_flight({0, 10, 14});
    MoveRig turned = in_flight({0, 10, 14});
    for (MoveRig* rig : {&level, &turned}) rig->run(20, {.move = {1, 0}});
    require(turned.world.set_up(turned.hero, unit_x));
    for (MoveRig* rig : {&level, &turned}) rig->run(50, {.move = {1, 0}});
    const Vec3 expected = level.now().velocity;
    EXPECT_THAT(turned.now().velocity, Near(Vec3{expected.y, -expected.x, expected.z}, exact));
}

TEST(VectorAir, ANewLaunchTakesNewAxes) {
    MoveRig rig = in_flight({0, 0, 5});
    rig.run(10);
    require(rig.world.launch(rig.hero, {15, 0, 0}));
    EXPECT_THAT(horizontal(rig.run(10, forward).velocity), Near(Vec3{15, 0, 13.7 / 6}, exact));
}

TEST(VectorAir, AJumpAndItsFallAreOneFlight) {
    MoveRig rig({.moveset = modern()});
    rig.run(60, forward);
    for (int tick = 1; tick <= 55; ++tick) {
        const Vec3 velocity = rig.run(1, {.move = {1, 0}, .jump = true}).velocity;
        ASSERT_THAT(horizontal(velocity), Near(Vec3{std::min(tick * 13.7 / 60, 10.65), 0, 10.65}, exact))
            << tick;
    }
    EXPECT_THAT(rig.states, ElementsAre("run", "jump", "fall"));
}

TEST(VectorAir, WalkingOffAnEdgeTakesNewAxes) {
    MoveRig rig({.moveset = modern()}, {block({-5, -1, -5}, {5, 0, 5})});
    rig.run(1, jumping);
    rig.land();
    rig.run_until([](const Report& report) { return !report.grounded; }, {.move = {1, 0}});
    EXPECT_NEAR(rig.run(6, forward).velocity.z, 1.37, exact);
}

TEST(VectorAir, ALandingCanCutWhatADiagonalGained) {
    for (const bool capped : {false, true}) {
        MoveRig rig({.moveset = modern({{"vector_air.cap_on_landing", capped}}), .velocity = {0, 15, 12}});
        rig.land({.move = {1, 0}});
        EXPECT_NEAR(length(rig.now().velocity), capped ? 12 : 12 * std::numbers::sqrt2, 0.001);
    }
}

/// Vector Air again, in axis speeds and with the standard library's trigonometry.
struct Model {
    double gravity, terminal, forwards, backwards, side, lowest_cap, highest_cap, slow, quick_angle, quick;
    bool symmetric;
    double axis = 0, cap = 0, along = 0, across = 0, rise = 0, facing = 0;
    Vec3 position{};

    void take_off(Vec3 velocity) {
        along = std::hypot(velocity.x, velocity.z);
        axis = along > 0 ? std::atan2(velocity.x, velocity.z) : facing * degree;
        cap = std::fmin(std::fmax(along, lowest_cap), highest_cap);
        across = 0;
        rise = velocity.y;
    }
    Vec3 velocity() const {
        return {along * std::sin(axis) + across * std::cos(axis), rise,
                along * std::cos(axis) - across * std::sin(axis)};
    }
    void step(double stick_facing, double stick_length, double dt) {
        const double push = stick_length * std::cos(stick_facing * degree - axis);
        const double sideways = stick_length * std::sin(stick_facing * degree - axis);
        const bool brakes = push * along < 0 && std::abs(along) > 0.001 && (along > 0 || symmetric);
        along = std::clamp(along + (brakes ? backwards : forwards) * push * dt, -cap, cap);
        across = std::clamp(across + side * sideways * dt, -cap, cap);
        rise = std::fmax(rise - gravity * dt, terminal > 0 ? -terminal : -1e30);
        position += velocity() * dt;
        const double turn = stick_length > 0 ? turn_between(facing, stick_facing) : 0;
        const double most = (std::abs(turn) >= quick_angle ? quick : slow) * dt;
        facing += std::clamp(turn, -most, most);
    }
    Settings settings() const {
        return {{"vector_air.gravity", gravity},
                {"vector_air.terminal_speed", terminal},
                {"vector_air.forward_acceleration", forwards},
                {"vector_air.back_acceleration", backwards},
                {"vector_air.side_acceleration", side},
                {"vector_air.minimum_cap", lowest_cap},
                {"vector_air.maximum_cap", highest_cap},
                {"vector_air.turn_rate", slow},
                {"vector_air.quick_turn_angle", quick_angle},
                {"vector_air.quick_turn_rate", quick},
                {"vector_air.symmetric_braking", symmetric}};
    }
};

TEST(VectorAir, MatchesAModelForAnyTuningRateAndInput) {
    std::mt19937 random(1);
    const auto up_to = [&](double most) { return most * static_cast<double>(random()) / 4294967296.0; };
    const auto often_zero = [&](double most) { return random() % 4 == 0 ? 0 : up_to(most); };
    const auto launch = [&] {
        const Vec3 velocity{up_to(40) - 20, up_to(40) - 20, up_to(40) - 20};
        return random() % 4 == 0 ? unit_y * velocity.y : velocity;
    };
    for (int trial = 0; trial < 300; ++trial) {
        Model model{up_to(70), often_zero(30), up_to(60),  up_to(90),   up_to(40),     up_to(20),
                    up_to(30), up_to(900),     up_to(180), up_to(2000), trial % 2 == 0};
        model.facing = up_to(360);
        const double rate = 20 + up_to(220);
        const Vec3 first = launch();
        model.take_off(first);
        MoveRig rig({.moveset = modern(model.settings()), .facing = model.facing, .velocity = first}, {},
                    rate);
        model.highest_cap = 1e9;  // The host's launches have none.
        for (int stretch = 0; stretch < 12; ++stretch) {
            if (stretch == 6 || stretch == 9) {
                const Vec3 velocity = launch();
                model.take_off(velocity);
                require(rig.world.launch(rig.hero, velocity));
            }
            const double facing = up_to(360);
            const double tilt = often_zero(1);
            const int ticks = 1 + static_cast<int>(up_to(25));
            for (int tick = 0; tick < ticks; ++tick) model.step(facing, tilt, 1 / rate);
            const Report report =
                rig.run(ticks, {.move = {stick_at(facing).x * tilt, stick_at(facing).y * tilt}});
            ASSERT_THAT(report.velocity, Near(model.velocity(), exact)) << "trial " << trial;
            ASSERT_THAT(report.position, Near(model.position, 1e-6)) << "trial " << trial;
            ASSERT_NEAR(turn_between(model.facing, report.facing), 0, exact) << "trial " << trial;
        }
    }
}

}  // namespace
}  // namespace gambol
