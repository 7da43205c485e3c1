// The limits of a world's own calls.
#include "capped.hpp"
#include "gambol/outline.hpp"

namespace gambol {
namespace {

using WorldLimits = Capped;

std::vector<Vec3> zigzag(std::size_t count) {
    std::vector<Vec3> points(count);
    for (std::size_t at = 0; at < count; ++at)
        points[at] = {static_cast<double>(at), 0, static_cast<double>(at % 2)};
    return points;
}

TEST_F(WorldLimits, ThePointsOfWiresAndPaths) {
    World world;
    ASSERT_ACCEPTED(world.add_field({.shape = FieldShape::wire, .points = zigzag(1000)}));
    EXPECT_REFUSED(world.add_field({.shape = FieldShape::wire, .points = zigzag(1001)}), "2 to 1000");
    ZoneSettings path{.kind = ZoneKind::path};
    path.points = zigzag(100'000);
    ASSERT_ACCEPTED(world.add_zone(path));
    path.points = zigzag(100'001);
    EXPECT_REFUSED(world.add_zone(path), "2 to 100000");
}

TEST_F(WorldLimits, TooManyTrianglesOrPointsAreRefusedBeforeAnyWork) {
    // 7,072 squared is just over 50 million cells.
    constexpr std::size_t columns = 7073;
    EXPECT_REFUSED(Mesh::from_heights({std::vector<float>(columns * columns), columns}), "at most 50000000");
    const Outline outline{.points = std::vector<Vec2>(10'000'001)};
    EXPECT_REFUSED(extrude({&outline, 1}), "at most 10000000");
}

TEST_F(WorldLimits, TheFarthestAndFastestCharacterStillTicks) {
    World world;
    ASSERT_ACCEPTED(world.add_body({.mesh = *Mesh::box({1e6, 1, 1e6})}));
    const Moveset moveset = *preset("modern");
    const Result<Character> fast =
        world.add_character({.moveset = moveset, .position = {0, 1, 0}, .velocity = {1e6, 0, 0}});
    ASSERT_ACCEPTED(fast);
    ASSERT_ACCEPTED(world.add_character({.moveset = moveset, .position = {1e9, -1e9, 1e9}}));
    EXPECT_REFUSED(world.add_character({.moveset = moveset, .position = {1e9 + 1, 0, 0}}), "1e+09");
    EXPECT_REFUSED(world.add_character({.moveset = moveset, .velocity = {1e6 + 1, 0, 0}}), "1e+06");
    for (int tick = 0; tick < 600; ++tick) world.step();
    EXPECT_GT(world.motion(*fast)->position.x, 1);
    EXPECT_NEAR(world.motion(*fast)->position.y, 0.5, 0.05);
}

}  // namespace
}  // namespace gambol
