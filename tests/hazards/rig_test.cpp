// The judge is shown paths that are known to be wrong, so that its silence elsewhere means something.
#include "hazards/rig/fixture.hpp"

namespace gambol::hazards {
namespace {

constexpr double dt = 1.0 / 60;

/// The first fault on a path through these places, with the velocities that they imply.
std::string verdict(const Faces& faces, const Control& control, const std::vector<Vec3>& places,
                    const std::function<void(Sample&, std::size_t tick)>& alter = {}) {
    const Stage stage(wide_floor() + faces, {});
    Path path;
    for (const Vec3 place : places) {
        const Vec3 move = path.empty() ? Vec3{} : place - path.back().position;
        path.push_back({.control = control,
                        .position = place,
                        .velocity = move / dt,
                        .move = move,
                        .up = unit_y,
                        .height = test_character.height,
                        .grounded = true});
        if (alter) alter(path.back(), path.size() - 1);
        if (path.size() == 1) continue;
        if (const auto fault = judge(path, {.stage = &stage, .dt = dt})) return fault->kind;
    }
    return {};
}

void in_air(Sample& sample, std::size_t /*tick*/) { sample.grounded = false; }

TEST(Oracle, MeasuresOverlap) {
    const Oracle oracle(wide_floor() + block({-1, 0, 1}, {1, 4, 2}) + block({4, 1.55, -1}, {6, 2, 1}));
    EXPECT_NEAR(oracle.overlap({test_character, {0, 0, 0}}), 0, 1e-12);
    EXPECT_NEAR(oracle.overlap({test_character, {0, -0.07, 0}}), 0.07, 1e-12);
    EXPECT_NEAR(oracle.overlap({test_character, {0, 0, 0.8}}), 0.1, 1e-12);
    EXPECT_NEAR(oracle.overlap({test_character, {1.12, 0, 0.84}}), 0.1, 1e-12);
    EXPECT_NEAR(oracle.overlap({test_character, {5, 0, 0}}), 0.05, 1e-12);
    EXPECT_NEAR(Oracle(incline(60, 9)).overlap({test_character, {0, -0.1, 0}}), 0.05, 1e-12);
}

TEST(Oracle, FindsAWayAheadOnlyWhereThereIsOne) {
    const Oracle oracle(sheet(10) + walls({{-5, 0.3}, {5, 0.3}}));
    EXPECT_FALSE(oracle.way_ahead({test_character}, direction(0)));
    EXPECT_TRUE(oracle.way_ahead({test_character}, direction(20)));
    EXPECT_FALSE(oracle.way_ahead({test_character, {0, 0, -5}}, direction(180)));
}

TEST(Judge, SeesFacesPassedThrough) {
    const std::vector<Vec3> leap{{0, 0, -2}, {0, 0, 2}};
    EXPECT_EQ(verdict(walls({{-20, 0}, {20, 0}}, 0, 20), drive(240), leap), "passed through a face");
    EXPECT_EQ(verdict(walls({{-0.1, 0}, {0.1, 0}}), drive(240), leap), "");
    EXPECT_EQ(verdict(walls({{-2, 0}, {2, 0}}, 0, 0.2), drive(3), {{0, 0, -0.025}, {0, 0, 0.025}}),
              "the feet passed through a face");
}

TEST(Judge, SeesMotionThatNothingExplains) {
    EXPECT_EQ(verdict({}, drive(6), {{}, {0, 0, 0.1}}), "");
    EXPECT_EQ(verdict({}, drive(6), {{}, {0, 0, 0.11}}), "pushed sideways");
    EXPECT_EQ(verdict({}, drive(6), {{0, 2, 0}, {0, 2, 0.1}}), "grounded on nothing");
    EXPECT_EQ(verdict({}, drive(6), {{0, 2, 0}, {0, 2.01, 0.05}}, in_air), "lifted in the air");
    EXPECT_EQ(verdict({}, {}, std::vector(20, Vec3{0, 2, 0}), in_air), "hangs in the air");
    EXPECT_EQ(verdict({}, drive(6), {{}, {}}, [](Sample& sample, std::size_t) { sample.velocity.z = 6; }),
              "the horizontal velocity is not the one achieved");
}

TEST(Judge, SeesUnsteadiness) {
    const Vec3 aside{0.001, 0, 0};
    EXPECT_EQ(verdict({}, {}, {{}, {}, aside / 100}), "stirred at rest");
    EXPECT_EQ(verdict({}, drive(6), {{}, aside, {}, aside, {}, aside, {}}), "jitters back and forth");
    EXPECT_EQ(verdict({}, drive(6), std::vector(8, Vec3{}),
                      [](Sample& sample, std::size_t tick) { sample.grounded = tick % 2 == 0; }),
              "grounded flickers");
}

}  // namespace
}  // namespace gambol::hazards
