// Being knocked down where the ground is no plain floor.
#include <gambol/level.hpp>

#include "sm64/sm64.hpp"
#include "support/real_levels.hpp"

namespace gambol {
namespace {

/// Here the slide climbs a slope, is turned off it by an overhang, and comes down where it began.
TEST(Sm64Rubble, AKnockDownThatLeadsBackToItselfEnds) {
    REQUIRE_REAL_LEVELS();
    const Level level = *load_level(real_levels() / "zdm2.glb");
    Player player({"bonk", {-1157, 847, -957}, {}, -103.8}, {level.bodies.begin(), level.bodies.end()});
    player.run(150);
    EXPECT_THAT(player.states, testing::Contains("knockdown"));
    EXPECT_THAT(player.states, testing::Contains("land"));
}

}  // namespace
}  // namespace gambol
