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

ON_EACH_REAL_LEVEL(Sm64RealSoak);

/// The top of a flight of stairs that starts here, if this way leads up one with room for the body.
std::optional<Vec3> top_of_stairs(const hazards::Oracle& oracle, const MotorSettings& body, Vec3 feet,
                                  Vec3 way) {
    constexpr double stride = 0.05, lowest_step = 0.1, margin = 0.01, steepest_tread = 0.5;
    constexpr std::size_t strides = 30, strides_beyond = 14, strides_in_a_tread = 3, fewest_steps = 2;
    const Vec3 step = unit_y * (body.step_height - margin), head = unit_y * body.height;
    std::vector<Vec3> path(strides_in_a_tread, feet);
    std::size_t steps = 0;
    while (path.size() < strides + strides_beyond) {
        const Vec3 ahead = path.back() + way * stride;
        const Vec3 next =
            lerp(ahead + head, ahead - step, oracle.crossing(ahead + head, ahead - step).value_or(0));
        const double rise = next.y - ahead.y;
        if (next.y > path[path.size() - strides_in_a_tread].y + step.y) return {};
        // The dungeon's stairs are strewn with rubble, on which the game's rules slip.
        if (std::abs(rise) > steepest_tread * stride && rise < lowest_step) return {};
        steps += rise >= lowest_step && path.size() < strides ? 1 : 0;
        path.push_back(next);
    }
    const auto is_cramped = [&](Vec3 place) { return oracle.overlap({build_of(body), place + step}) > 0; };
    if (steps < fewest_steps || std::ranges::any_of(path, is_cramped)) return {};
    return path[strides];
}

/// Walks up each flight that a random search finds, at any pace and angle.
void climb_stairs(const char* file, const Moveset& moveset) {
    constexpr int wanted_flights = 40;
    const MotorSettings body = moveset.body();
    const Ground ground(hazards::faces_of(*load_mesh(real_levels() / file)));
    const hazards::Oracle& oracle = ground.stage.fixed;
    hazards::Faces treads = ground.faces;
    std::erase_if(treads, [](const Triangle& face) { return hazards::normal_of(face).y < cosine(1); });
    hazards::Random random(1);
    int flights = 0;
    for (int tries = 0; tries < 100'000 && flights < wanted_flights; ++tries) {
        const Vec3 above = find_start(treads, oracle, build_of(body), random);
        const Vec3 foot = above - unit_y * oracle.crossing(above, above - unit_y).value_or(0);
        const double facing = random.between(0, 360), stick = random.between(0.5, 1);
        const Vec3 way = direction(facing);
        const std::optional<Vec3> top = top_of_stairs(oracle, body, foot, way);
        if (!top) continue;
        ++flights;
        Player player({.position = above / cm, .facing = facing}, ground.stage.bodies, moveset);
        const auto left = [&] { return dot(*top - player.now().position, way); };
        for (int tick = 0; tick < 90 && left() > 0; ++tick)
            player.run(1, {.move = {way.x * stick, way.z * stick}});
        EXPECT_LE(left(), 0) << fmt::format("from {} at {}, by {}: {}", above, facing, stick,
                                            fmt::join(player.states, " "));
    }
    EXPECT_EQ(flights, wanted_flights);
}

TEST(Sm64RealStairs, TheDungeonsAreWalkedUp) {
    REQUIRE_REAL_LEVELS();
    climb_stairs("dungeon.obj", sm64());
}

// Its steps are 40 high, which the game's own size cannot walk up.
TEST(Sm64RealStairs, TheArenasAreWalkedUpByALargerBody) {
    REQUIRE_REAL_LEVELS();
    climb_stairs("zdm2.glb", sm64({{"motor.scale", 1.3}}));
}

}  // namespace
}  // namespace gambol
