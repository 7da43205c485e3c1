#include "figure/figure.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <limits>
#include <type_traits>

#include "figure/looks.hpp"
#include "support/dice.hpp"

namespace gambol::playground {
namespace {

static_assert(std::is_trivially_copyable_v<Figure> && sizeof(Figure) < 500, "a timeline keeps one a tick");

constexpr double dt = 1.0 / 60;

std::vector<Part> body_of(const Figure& figure, double height = 1.6, double radius = 0.3) {
    std::vector<Part> parts;
    figure.add_body(parts, height, radius);
    return parts;
}

Part part_of(const Figure& figure, Part::Kind kind) {
    const std::vector<Part> parts = body_of(figure);
    return *std::ranges::find(parts, kind, &Part::kind);
}

double top_of(const std::vector<Part>& parts) {
    double top = 0;
    for (const Part& part : parts) top = std::max(top, part.centre.y + part.extent(unit_y));
    return top;
}

/// After a second of one state.
Figure holding(const AnimationState& state) {
    Figure figure;
    for (int tick = 0; tick < 60; ++tick) figure.update(state, {}, dt);
    return figure;
}

/// A real character on a floor, and its figure.
struct Walker {
    World world;
    Character hero;
    Figure figure;

    Walker(const Input& input) {
        EXPECT_TRUE(world.add_body({.mesh = *Mesh::box({200, 1, 200}), .position = {0, -0.5, 0}}));
        hero = *world.add_character({.moveset = *preset("modern")});
        world.set_input(hero, input);
        for (int tick = 0; tick < 90; ++tick) step();
    }

    void step() {
        world.step();
        figure.update(*world.animation(hero), world.events(), dt);
    }

    /// The lowest point of a foot that is flat, in the world.
    Vec3 sole(Part::Kind kind) const {
        const Part foot = part_of(figure, kind);
        return to_world(*world.pose(hero), foot.centre - unit_y * foot.extent(unit_y));
    }
};

TEST(Figure, APlantedFootDoesNotSlide) {
    // In metres.
    constexpr double touching = 1e-4;
    for (const Input& input : {Input{.move = {0, 0.1}}, Input{.move = {0.3, 0}}, Input{.move = {-0.6, 0.8}},
                               Input{.move = {0, 1}, .crouch = true}}) {
        for (const Part::Kind foot : {Part::Kind::left_foot, Part::Kind::right_foot}) {
            Walker walker(input);
            int planted = 0, lifted = 0;
            for (int tick = 0; tick < 180; ++tick) {
                const Vec3 before = walker.sole(foot);
                walker.step();
                const Vec3 after = walker.sole(foot);
                lifted += after.y > 0.03 ? 1 : 0;
                if (std::abs(before.y) > touching || std::abs(after.y) > touching) continue;
                ++planted;
                EXPECT_LT(length(after - before), 1e-3) << "on tick " << tick;
            }
            EXPECT_GT(planted, 10);
            EXPECT_GT(lifted, 10);
        }
    }
}

TEST(Figure, FillsTheMotorsHeightAndStaysWithinIt) {
    for (const auto& [height, radius] : {std::pair{1.6, 0.3}, {0.4, 0.2}, {12.0, 1.0}}) {
        for (const auto& [animation, share] : {std::pair{Animation::idle, 1.0},
                                               {Animation::run, 1.0},
                                               {Animation::crouch, 0.56},
                                               {Animation::crouch, 0.3}}) {
            const Figure figure =
                holding({.animation = animation, .grounded = true, .height = height * share});
            const double top = top_of(body_of(figure, height, radius));
            EXPECT_LE(top, height * share * 1.0001);
            EXPECT_GT(top, height * share * 0.9);
        }
    }
}

TEST(Figure, EachAnimationHasItsOwnPosture) {
    std::vector<std::vector<Part>> bodies;
    for (std::size_t index = 0; index < animation_count; ++index) {
        const auto animation = static_cast<Animation>(index);
        const double speed = animation == Animation::run ? 10 : 0;
        const double rising = animation == Animation::rise ? 8 : animation == Animation::fall ? -12 : 0;
        bodies.push_back(body_of(holding({.animation = animation,
                                          .progress = 0.4,
                                          .ground_speed = speed,
                                          .run_share = speed / 10,
                                          .vertical_speed = rising,
                                          .stride_length = 4,
                                          .height = 1.6})));
        for (std::size_t other = 0; other < index; ++other) {
            double furthest = 0;
            for (std::size_t part = 0; part < bodies[index].size(); ++part)
                furthest =
                    std::max(furthest, length(bodies[index][part].centre - bodies[other][part].centre));
            EXPECT_GT(furthest, 0.2) << "animations " << index << " and " << other;
        }
    }
}

TEST(Figure, AStateWithAClipOfItsOwnDiffersAndAnyOtherTakesItsAnimations) {
    const auto foot = [](std::string_view state) {
        const Figure figure = holding({.state = state,
                                       .animation = Animation::rise,
                                       .progress = 0.3,
                                       .vertical_speed = 8,
                                       .height = 1.6});
        return part_of(figure, Part::Kind::right_foot).centre;
    };
    EXPECT_EQ(foot("my_own_jump"), foot(""));
    for (const char* state : {"second_jump", "air_jump", "wall_jump", "stomp"})
        EXPECT_GT(length(foot(state) - foot("")), 0.2) << state;
}

TEST(Figure, AFlipTurnsItsOwnWayByTheProgressAndEndsUpright) {
    for (const auto& [animation, way] : {std::pair{Animation::flip, unit_z},
                                         {Animation::backflip, -unit_z},
                                         {Animation::side_flip, -unit_x}}) {
        Figure figure;
        std::vector<Vec3> spines;
        for (int tick = 0; tick <= 60; ++tick) {
            figure.update({.animation = animation, .progress = tick / 60.0, .height = 1.6}, {}, dt);
            spines.push_back(normalized(part_of(figure, Part::Kind::head).centre - unit_y * 0.8));
        }
        EXPECT_GT(dot(*std::ranges::find_if(spines, [](Vec3 spine) { return spine.y < 0.3; }), way), 0.8);
        EXPECT_LT(std::ranges::min(spines, {}, &Vec3::y).y, -0.9);
        EXPECT_GT(spines.back().y, 0.9);
    }
}

TEST(Figure, ComesUpToAWallHoweverWideTheMotorIs) {
    for (const Animation animation : {Animation::hang, Animation::wall_slide, Animation::ladder}) {
        for (const double radius : {0.3, 0.7}) {
            double front = 0;
            for (const Part& part : body_of(holding({.animation = animation, .height = 1.6}), 1.6, radius))
                front = std::max(front, part.centre.z + part.extent(unit_z));
            EXPECT_NEAR(front, radius + 0.05, 0.12) << static_cast<int>(animation);
        }
    }
}

TEST(Figure, AHarderLandingSquashesItFurtherAndItRecovers) {
    const AnimationState standing{.grounded = true, .height = 1.6};
    const double at_rest = top_of(body_of(holding(standing)));
    const auto lowest_top = [&](double speed) {
        Figure figure = holding(standing);
        const Event landing{.name = events::landed, .value = speed};
        double lowest = 2;
        for (int tick = 0; tick < 40; ++tick) {
            figure.update(standing, std::span(&landing, tick == 0 ? 1 : 0), dt);
            lowest = std::min(lowest, top_of(body_of(figure)));
        }
        EXPECT_NEAR(top_of(body_of(figure)), at_rest, 0.03);
        return lowest;
    };
    EXPECT_LT(lowest_top(4), at_rest - 0.05);
    EXPECT_LT(lowest_top(15), lowest_top(4) - 0.15);
}

TEST(Figure, TheEventsOfOneStateSayWhichBlowItThrows) {
    const auto foot_after = [](double blow) {
        const AnimationState state{.animation = Animation::punch, .grounded = true, .height = 1.6};
        const Event struck{.name = events::struck, .value = blow};
        Figure figure = holding(state);
        for (int tick = 0; tick < 15; ++tick) figure.update(state, std::span(&struck, tick == 0 ? 1 : 0), dt);
        return part_of(figure, Part::Kind::right_foot).centre;
    };
    EXPECT_LT(foot_after(0).y, 0.2);
    EXPECT_GT(foot_after(4).y, 0.7);
}

TEST(Figure, StaysSquashedForAsLongAsTheEventSays) {
    const AnimationState standing{.grounded = true, .height = 1.6};
    const Event squashed{.name = events::squashed, .value = 1};
    Figure figure = holding(standing);
    for (int tick = 0; tick < 50; ++tick)
        figure.update(standing, std::span(&squashed, tick == 0 ? 1 : 0), dt);
    EXPECT_LT(top_of(body_of(figure)), 0.8);
    for (int tick = 0; tick < 30; ++tick) figure.update(standing, {}, dt);
    EXPECT_GT(top_of(body_of(figure)), 1.45);
}

TEST(Figure, FliesAndSwimsHeadFirst) {
    for (const Animation animation : {Animation::fly, Animation::swim}) {
        for (const double rising : {-10.0, 10.0}) {
            const Figure figure = holding(
                {.animation = animation, .ground_speed = 10, .vertical_speed = rising, .height = 1.6});
            const Vec3 spine =
                part_of(figure, Part::Kind::head).centre - part_of(figure, Part::Kind::left_foot).centre;
            EXPECT_LT(angle_between(spine, {0, rising, 10}), 35) << rising;
        }
    }
}

TEST(Looks, EveryTypeButAVolumeHasOneThatGrowsWithTheObjectAndFollowsItsUp) {
    for (const ObjectType& type : built_in_object_types()) {
        const auto reach = [&](double scale, Vec3 up) {
            const ObjectShape shape{type.shape.radius * scale, type.shape.height * scale};
            std::vector<Part> parts;
            add_look(
                parts,
                {.type = type.name, .facts = {shape}, .pose = {{}, rotation_between(unit_y, up, unit_z)}},
                {});
            double top = 0;
            for (const Part& part : parts) top = std::max(top, dot(part.centre, up) + part.extent(up));
            return top;
        };
        EXPECT_EQ(reach(1, unit_y) > 0, !type.is_volume || type.name == "checkpoint") << type.name;
        EXPECT_NEAR(reach(2, unit_x), 2 * reach(1, unit_y), 1e-6) << type.name;
    }
}

TEST(Looks, ThoseOfASideOnLevelFillTheirCylinders) {
    constexpr double slack = 0.06;
    for (const auto& [type, shape] : {std::pair{"ring", ObjectShape{0.32, 0.64}},
                                      {"spring", {.radius = 0.64, .height = 0.96, .down = 0.32}},
                                      {"spikes", {0.64, 1.28}},
                                      {"enemy", {0.64, 1.12}},
                                      {"power_up", {0.56, 1.2}}}) {
        std::vector<Part> parts;
        add_look(parts, {.type = type, .facts = {shape}}, {});
        const auto reach = [&](Vec3 way) {
            double furthest = 0;
            for (const Part& part : parts)
                furthest = std::max(furthest, dot(part.centre, way) + part.extent(way));
            return furthest;
        };
        EXPECT_NEAR(reach(unit_y), shape.height - shape.down, slack) << type;
        EXPECT_NEAR(std::max(reach(unit_x), reach(unit_z)), shape.radius, slack) << type;
    }
}

TEST(Figure, AFrameBetweenTicksLiesBetweenThemAcrossTheEndOfAStride) {
    AnimationState state{.animation = Animation::run,
                         .grounded = true,
                         .ground_speed = 2,
                         .stride_phase = 0.98,
                         .stride_length = 1.5,
                         .height = 1.6};
    const Figure from = holding(state);
    Figure to = from;
    state.stride_phase = 0.02;
    to.update(state, {}, dt);
    const auto foot = [](const Figure& figure) { return part_of(figure, Part::Kind::right_foot).centre; };
    for (const double share : {0.0, 0.5, 1.0})
        EXPECT_LT(length(foot(interpolate(from, to, share)) - lerp(foot(from), foot(to), share)), 0.005);
}

TEST(Figure, StaysInOnePieceWhateverItIsTold) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const std::array wild{0.0, 0.4, 1.6, -3.0, 25.0, 1e-30, 1e30, -1e300, infinity, std::nan("")};
    const std::array names{events::jumped,      events::landed,     events::step,    events::hit_wall,
                           events::hit_ceiling, events::cap_thrown, events::bounced, events::pounded,
                           events::struck,      events::squashed};
    Dice dice(7);

    const auto any = [&] { return wild[dice.below(wild.size())]; };
    Figure figure;
    for (int tick = 0; tick < 2000; ++tick) {
        const Event event{.name = names[dice.below(names.size())], .position = {any(), 0, 0}, .value = any()};
        figure.update({.animation = static_cast<Animation>(dice.below(animation_count)),
                       .progress = any(),
                       .grounded = dice.below(2) == 0,
                       .ground_speed = any(),
                       .run_share = any(),
                       .vertical_speed = any(),
                       .turn_rate = any(),
                       .lean = {any(), any()},
                       .stride_phase = any(),
                       .stride_length = any(),
                       .height = any()},
                      {&event, 1}, dice.below(4) == 0 ? any() : dt);
        for (const Part& part : body_of(figure))
            ASSERT_LT(length(part.centre) + part.extent(unit_y), 4) << tick;
    }
}

}  // namespace
}  // namespace gambol::playground
