// The game's movement, with none of its collision faults.
#include <gambol/level.hpp>

#include "sm64/wandering.hpp"
#include "support/real_levels.hpp"

namespace gambol {
namespace {

/// In units a tick: five times what passes through the game's own walls.
constexpr double backward_speed = 1000;
/// The share of a walk's ticks that may stay put although there is a way ahead.
constexpr double most_snags = 0.001;

void soak(const Ground& ground) {
    const Tally usual = wander(sm64(), ground, 250);
    EXPECT_GT(usual.walks, 1000);
    EXPECT_LE(usual.snags, most_snags * usual.walks);
    EXPECT_GT(wander(sm64(), ground, 80, backward_speed).longest_move, 0.8 * backward_speed * cm);
}

TEST(Sm64Soak, ATownOfBlocks) {
    soak(town());
    EXPECT_GT(wander(sm64(), town(), 50).climbs, 0);
}

class Sm64RealSoak : public testing::TestWithParam<const char*> {};

TEST_P(Sm64RealSoak, PassesThroughNoFaceAndDoesNotStick) {
    REQUIRE_REAL_LEVELS();
    soak(Ground(hazards::faces_of(*load_mesh(real_levels() / GetParam()))));
}

INSTANTIATE_TEST_SUITE_P(, Sm64RealSoak,
                         testing::Values("nav_test.obj", "dungeon.obj", "undulating.obj", "zdm2.glb"),
                         [](const auto& level) {
                             return std::filesystem::path(level.param).stem().string();
                         });

/// The top of a flight of stairs that starts here, if this way leads up one with room for the body.
std::optional<Vec3> top_of_stairs(const hazards::Oracle& oracle, Vec3 feet, Vec3 way) {
    constexpr double stride = 0.05, highest_step = 0.3, lowest_step = 0.1, room = 0.52;
    constexpr int strides = 60, fewest_steps = 3;
    int steps = 0;
    for (int made = 0; made < strides; ++made) {
        const Vec3 high = feet + way * stride + unit_y * highest_step, low = high - unit_y * 2 * highest_step;
        const std::optional<double> share = oracle.crossing(high, low);
        if (!share) return {};
        const Vec3 next = lerp(high, low, *share);
        const double rise = next.y - feet.y;
        const bool tread = std::abs(rise) < stride / 4;
        if ((!tread && rise < lowest_step) || oracle.touches(next + unit_y, next + unit_y * 1.5, room))
            return {};
        steps += tread ? 0 : 1;
        feet = next;
    }
    return steps >= fewest_steps ? std::optional(feet) : std::nullopt;
}

TEST(Sm64RealStairs, AreWalkedUpAtAnyPaceAndAngle) {
    REQUIRE_REAL_LEVELS();
    constexpr hazards::Build build{"sm64", 1.6, 0.5, 0.32, 45};
    const Moveset moveset = sm64();
    for (const char* file : {"nav_test.obj", "dungeon.obj", "zdm2.glb"}) {
        const Ground ground(hazards::faces_of(*load_mesh(real_levels() / file)));
        hazards::Random random(1);
        int flights = 0;
        for (int tries = 0; tries < 20'000 && flights < 100; ++tries) {
            const Vec3 foot = find_start(ground.faces, ground.stage.fixed, build, random);
            const double facing = random.between(0, 360), stick = random.between(0.5, 1);
            const Vec3 way = direction(facing);
            const std::optional<Vec3> top = top_of_stairs(ground.stage.fixed, foot, way);
            if (!top) continue;
            ++flights;
            Player player({.position = foot / cm, .facing = facing}, ground.stage.bodies, moveset);
            player.land();
            const auto left = [&] { return dot(*top - player.now().position, way); };
            for (int tick = 0; tick < 60 && left() > 0; ++tick)
                player.run(1, {.move = {way.x * stick, way.z * stick}});
            EXPECT_LE(left(), 0) << fmt::format("{}, from {} at {}: {}", file, foot, facing,
                                                fmt::join(player.states, " "));
        }
        EXPECT_GE(flights, 20) << file;
    }
}

}  // namespace
}  // namespace gambol
