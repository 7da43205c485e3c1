// What a game reads to animate a character and give it sounds.
#include <cmath>
#include <numbers>

#include "world/game.hpp"

namespace gambol {
namespace {

constexpr Input north{.move = {0, 1}};

Moveset modern() { return *preset("modern"); }

Moveset animated(Moveset moveset) {
    EXPECT_TRUE(moveset.add(*find_module("animation")));
    return moveset;
}

AnimationState shown(const Game& game) { return *game.world.animation(game.hero); }

TEST(Animation, WithoutTheModuleTheRestStillWorks) {
    Game game;
    game.run(30, {.move = {0.5, 0}});
    const AnimationState state = shown(game);
    EXPECT_EQ(state.state, "run");
    EXPECT_EQ(state.animation, Animation::run);
    EXPECT_NEAR(state.seconds, 0.5, 1e-12);
    EXPECT_TRUE(state.grounded);
    EXPECT_NEAR(state.ground_speed, 3, 1e-9);
    EXPECT_NEAR(state.run_share, 0.5, 1e-9);
    EXPECT_EQ(state.height, 1.6);
    EXPECT_EQ(state.ground_distance, 0);
    EXPECT_EQ(std::tuple(state.turn_rate, state.lean, state.stride_phase, state.stride_length),
              std::tuple(0, Vec2{}, 0, 0));
    EXPECT_TRUE(game.log.empty());
    EXPECT_REFUSED(game.world.animation({}), "not in this world");
}

TEST(Animation, StepsAlternateAtTheStridesLengthAtEveryRate) {
    const double stride = 0.6 * 1.6 + 0.3 * 6;
    for (const int rate : {1, 30, 60, 240}) {
        Game game({.moveset = animated(plain())}, {.rate = static_cast<double>(rate)});
        game.run(10 * rate, east);
        EXPECT_NEAR(shown(game).stride_length, stride, 1e-6);
        EXPECT_NEAR(shown(game).stride_phase, std::fmod(60 / stride, 1), 1e-4);
        EXPECT_EQ(shown(game).progress, shown(game).stride_phase);
        const std::vector<Event> steps = game.logged(events::step);
        ASSERT_EQ(steps.size(), 43);
        for (std::size_t count = 1; count <= steps.size(); ++count) {
            const double late = steps[count - 1].position.x - static_cast<double>(count) * stride / 2;
            EXPECT_EQ(steps[count - 1].value, count % 2);
            EXPECT_NEAR(late, 3.0 / rate, 3.001 / rate);
        }
        game.run(1, {.move = {1, 0}, .crouch = true});
        EXPECT_NEAR(shown(game).stride_length, 0.6 * 0.9 + 0.3 * 6, 1e-6);
    }
}

TEST(Animation, OnASlopeTheStrideIsAlongIt) {
    Game game({.moveset = animated(plain()), .position = {0, 51, 0}});
    ASSERT_ACCEPTED(game.world.add_body({*Mesh::box({99, 1, 9}), {0, 50, 0}, rotation_about(unit_z, 30)}));
    game.run(60);
    game.run(10, east);
    const double speed = 6 / std::cos(std::numbers::pi / 6);
    EXPECT_NEAR(shown(game).ground_speed, 6, 1e-5);
    EXPECT_NEAR(shown(game).stride_length, 0.6 * 1.6 + 0.3 * speed, 1e-4);
    EXPECT_NEAR(shown(game).stride_phase * shown(game).stride_length, speed / 6, 1e-3);
}

TEST(Animation, TakesNoStepsAtAWallInTheAirOrInASlide) {
    Game pushing({.moveset = modern()});
    pushing.add_block({1, 0, -9}, {2, 9, 9});
    Game flying({.moveset = modern(), .position = {0, 100, 0}});
    Game sliding({.moveset = modern(), .position = {0, 101, 0}});
    ASSERT_ACCEPTED(
        sliding.world.add_body({*Mesh::box({200, 1, 200}), {0, 99, 0}, rotation_about(unit_x, 65)}));
    for (Game* game : {&pushing, &flying, &sliding}) {
        game->run(30, east);
        const double phase = shown(*game).stride_phase;
        game->run(40, east);
        EXPECT_NEAR(shown(*game).stride_phase, phase, 1e-4);
        EXPECT_TRUE(game->logged(events::step).empty());
    }
    EXPECT_EQ(shown(pushing).animation, Animation::run);
    EXPECT_NEAR(shown(pushing).lean.y, 0, 0.2);
    EXPECT_EQ(shown(sliding).animation, Animation::slide);
}

TEST(Animation, APlatformsMotionCountsForNothing) {
    Game game({.moveset = modern(), .position = {3, 5, 0}});
    BodySettings deck = block({-20, 4, -20}, {20, 5, 20});
    deck.platform = {.travel = {6, 0, 0}, .period = 1, .spin = 90};
    ASSERT_ACCEPTED(game.world.add_body(deck));
    game.run(40);
    EXPECT_GT(length(game.report().velocity), 1);
    EXPECT_GT(std::abs(angle_difference(game.report().facing, 0)), 50);
    for (int tick = 0; tick < 10; ++tick) {
        const AnimationState state = shown(game);
        EXPECT_EQ(std::tuple(state.turn_rate, state.lean, state.stride_phase), std::tuple(0, Vec2{}, 0));
        EXPECT_EQ(state.ground_speed > 1, !state.grounded);
        game.run(1, {.jump = tick > 4});
    }
}

TEST(Animation, TurnRateAndLeanOnACircleWhoeverTurnsTheBody) {
    for (const Moveset& moveset : {modern(), animated(plain())}) {
        for (const int rate : {30, 60, 240}) {
            Game game({.moveset = with(moveset, "animation.smoothing", "0.02")},
                      {.rate = static_cast<double>(rate)});
            for (int tick = 0; tick < 7 * rate; ++tick) {
                const Vec3 stick = direction(60.0 * tick / rate);
                game.run(1, {.move = {stick.x, stick.z}});
                if (tick <= rate) continue;
                ASSERT_NEAR(shown(game).turn_rate, 60, 0.05);
            }
            const double inward = shown(game).ground_speed * 60 * std::numbers::pi / 180;
            EXPECT_NEAR(shown(game).lean.x, -inward * 0.5, 0.02);
            EXPECT_NEAR(shown(game).lean.y, 0, 0.2);
        }
    }
}

TEST(Animation, LeanRisesAlikeAtEveryRateAndIsLimited) {
    for (const int rate : {30, 60, 240}) {
        Game game({.moveset = with(modern(), "run.acceleration", "20")}, {.rate = static_cast<double>(rate)});
        game.run(rate / 10, north);
        EXPECT_NEAR(shown(game).lean.y, 10 * (1 - std::exp(-1)), 0.05);
        game.run(2 * rate, north);
        game.run(rate / 6);
        EXPECT_NEAR(shown(game).lean.y, -20, 1e-9);
        game.run(2 * rate);
        EXPECT_EQ(shown(game).lean, Vec2{});
    }
}

TEST(Animation, ATeleportIsNoTurnAndSwitchingTheModuleOffEndsIt) {
    Game game({.moveset = modern()});
    ASSERT_ACCEPTED(game.world.teleport(game.hero, {9, 0, 9}, 120));
    game.run(1);
    EXPECT_EQ(shown(game).turn_rate, 0);
    game.run(5, north);
    EXPECT_LT(shown(game).turn_rate, -100);
    ASSERT_ACCEPTED(game.world.enable_module(game.hero, "animation", false));
    game.run(60, north);
    EXPECT_EQ(shown(game).turn_rate, 0);
    EXPECT_TRUE(game.log.empty());
}

TEST(Animation, NeverChangesTheMotionAndRollsBack) {
    Moveset bare = modern();
    ASSERT_ACCEPTED(bare.remove("animation"));
    Fair with_it(modern(), 12);
    Fair without_it(bare, 12);
    with_it.run(200);
    const Snapshot middle = saved(with_it.world);
    const auto second_half = [&] {
        with_it.run(200);
        const AnimationState state = *with_it.world.animation(with_it.characters[0]);
        return std::tuple(with_it.world.hash(), state.stride_phase, state.lean, state.turn_rate);
    };
    const auto first = second_half();
    ASSERT_ACCEPTED(with_it.world.restore(middle));
    EXPECT_EQ(second_half(), first);
    without_it.run(400);
    for (const Character character : with_it.characters)
        EXPECT_EQ(with_it.world.motion(character)->position, without_it.world.motion(character)->position);
}

/// Walks by the motor's own call, with no velocity.
struct March {
    struct Memory {
        double metres = 0;
    };
    static void run(Actor& actor, Memory& memory) { memory.metres += actor.walk(unit_x * 0.1).travel.x; }
    static double progress(const AnimationState& state, const Memory& memory) {
        return memory.metres / 10 + state.vertical_speed;
    }
    static void declare(Declaration<March>& module) {
        module.state<&run>({.name = "march", .priority = 50, .animation = Animation::run})
            .progress<&progress>();
        module.state<&run>({.name = "tumble", .priority = 50, .animation = Animation::roll});
        module.state<&run>({.name = "skate", .priority = 50, .animation = Animation::slide});
    }
};

TEST(Animation, AUsersStatesGoByTheirLookOrTheirOwnProgress) {
    Moveset moveset = animated(plain());
    ASSERT_ACCEPTED(moveset.add(make_module<March>("march", "Goes east.")));
    struct Case {
        std::string_view state;
        double early, late;
        std::size_t steps;
    };
    for (const Case& each : {Case{"march", 0.15, 1, 9}, {"tumble", 0.5, 1, 0}, {"skate", 0.25, 0.25, 0}}) {
        Game game({.moveset = moveset, .state = each.state});
        game.run(15);
        EXPECT_NEAR(shown(game).progress, each.early, 1e-9);
        game.run(120);
        EXPECT_NEAR(shown(game).progress, each.late, 1e-9);
        EXPECT_EQ(game.logged(events::step).size(), each.steps);
    }
}

TEST(Animation, AHopsProgressIsItsShareOfTheRiseAndAFallsItsSpeed) {
    Game game({.moveset = plain()});
    game.run(6, {.jump = true});
    EXPECT_NEAR(shown(game).progress, 0.25, 1e-9);
    EXPECT_NEAR(shown(game).vertical_speed, 6, 1e-9);
    game.run(30);
    EXPECT_NEAR(shown(game).progress, 4 / std::sqrt(2 * 20 * 3.2), 1e-9);
}

TEST(GroundDistance, RespectsLayersOneWayFacesAndUp) {
    Game game({.moveset = plain(), .position = {0, 10, 0}, .collides_with = level_layer});
    const auto add = [&](double top, Layers layers, Label label) {
        BodySettings body = block({-2, top - 0.1, -2}, {2, top, 2});
        body.layers = layers;
        body.label = label;
        EXPECT_TRUE(game.world.add_body(body));
    };
    add(8, 4, {.tag = 1});
    add(10.2, level_layer, {.one_way = true, .tag = 2});
    EXPECT_NEAR(shown(game).ground_distance.value_or(-1), 10, 1e-5);
    add(6, level_layer, {.one_way = true, .tag = 3});
    EXPECT_NEAR(shown(game).ground_distance.value_or(-1), 4, 1e-5);
    EXPECT_EQ(shown(game).surface.tag, 3);
    game.run(60);
    EXPECT_EQ(shown(game).ground_distance, 0);
    EXPECT_EQ(shown(game).surface.tag, 3);

    Game sideways({.moveset = plain(), .position = {0, 10, 0}, .up = unit_x});
    EXPECT_EQ(shown(sideways).ground_distance, std::nullopt);
    sideways.add_block({-9, 0, -9}, {-7, 20, 9});
    EXPECT_NEAR(shown(sideways).ground_distance.value_or(-1), 7, 1e-5);
}

TEST(GroundDistance, IsHowFarTheFeetThenFall) {
    // Across the edge of a block, and then a ramp.
    for (int place = -20; place < 200; place += place < 40 ? 1 : 20) {
        Game game({.moveset = plain(), .position = {place * 0.01 + 0.003, 6, 0}});
        game.add_block({-5, 0, -5}, {0, 4, 5});
        ASSERT_ACCEPTED(
            game.world.add_body({*Mesh::box({3, 0.2, 3}), {2.2, 0.6, 0}, rotation_about(unit_z, 35)}));
        const double distance = shown(game).ground_distance.value_or(-1);
        game.run(90);
        EXPECT_NEAR(distance, 6 - game.feet().y, 1e-3) << place;
        EXPECT_EQ(shown(game).ground_distance, 0);
    }
}

FOR_EACH_PRESET(Sounds);

TEST_P(Sounds, AJumpReportsItsLaunchAndItsImpactOnce) {
    Game game({.moveset = moveset()});
    game.run(1, {.jump = true});
    const double launch = shown(game).vertical_speed;
    game.run(1, {.jump = true});
    const double first_pull = launch - shown(game).vertical_speed;
    double last_progress = 0;
    // That family's jumps keep their state, with the clip at its end, right down to the ground.
    const bool keeps_state = moveset().holds(*find_module("sm64_jump"));
    for (; shown(game).animation == Animation::rise; game.run(1, {.jump = true})) {
        if (keeps_state && last_progress == 1) break;
        EXPECT_GT(shown(game).progress, last_progress);
        last_progress = shown(game).progress;
    }
    if (shown(game).animation != Animation::roll) {  // A ball spins, and has no clip to get through.
        EXPECT_GT(last_progress, 0.9);
    }
    double fall = 0;
    for (; !shown(game).grounded; game.run(1, {.jump = true})) fall = -shown(game).vertical_speed;
    game.run(30, {.jump = true});
    ASSERT_EQ(game.log.size(), 2);
    EXPECT_EQ(game.log[0].name, events::jumped);
    EXPECT_NEAR(game.log[0].value, launch, first_pull + 1e-9);
    EXPECT_EQ(game.log[1].name, events::landed);
    // The last tick adds its gravity, which is under 70 m/s^2 in every preset.
    EXPECT_NEAR(game.log[1].value, fall + 0.6, 0.6 + 1e-9);
    EXPECT_THAT(game.log[1].direction, is_near(unit_y));
}

TEST_P(Sounds, AWallReportsTheSpeedIntoItOnce) {
    // Sonic takes over two seconds to reach his speed. Side on, all of it is into the wall.
    const bool is_slow = moveset().holds(*find_module("sonic_run"));
    const double wall = is_slow ? 22 : 10, share = moveset().holds(*find_module("plane")) ? 1 : 0.6;
    Game game({.moveset = moveset()});
    game.add_block({wall, 0, -99}, {wall + 1, 9, 99});
    game.run(is_slow ? 130 : 60, {.move = {0.6, 0.8}});
    const double speed = shown(game).ground_speed;
    game.run(180, {.move = {0.6, 0.8}});
    const std::vector<Event> hits = game.logged(events::hit_wall);
    ASSERT_EQ(hits.size(), 1);
    // That walk's speed never settles: it saws by a centimetre a tick.
    const double saw = moveset().holds(*find_module("sm64_walk")) ? 0.36 : 0;
    EXPECT_NEAR(hits[0].value, share * speed, 0.6 * saw + 1e-4);
    EXPECT_THAT(hits[0].direction, is_near(-unit_x, 1e-6));
}

}  // namespace
}  // namespace gambol
