// Landing between faces that are no floors.
#include "moves/rig.hpp"
#include "support/dice.hpp"

namespace gambol {
namespace {

/// A sheet across Z, whose top edge is the X axis.
BodySettings sheet() {
    const std::vector<float> corners{-20, 0, 0, 20, 0, 0, 0, -20, 0};
    return {.mesh = *Mesh::from_triangles(corners, std::vector<std::uint32_t>{0, 1, 2})};
}

TEST(Perch, PushingAtAnOverhangDoesNotMakeGroundOfAnEdge) {
    const Moveset moveset = plain({{"motor.slope_limit", 80}});
    Dice dice(1);
    std::ptrdiff_t bumps = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const double heading = dice.between(-180, 180);
        const Quat tilt = rotation_about(unit_y, heading) * rotation_about(unit_x, dice.between(30, 60));
        const BodySettings roof{.mesh = *Mesh::box({20, 1, 20}),
                                .position = unit_y * dice.between(1.9, 2.4) + rotate(tilt, {0, 0.5, 0}),
                                .rotation = tilt};
        MoveRig rig({.moveset = moveset, .position = {0, 0, dice.between(-0.2, 0)}}, {sheet(), roof});
        const Input push{.move = stick_at(heading + dice.between(-45, 45))};
        for (int tick = 0; tick < 30 && !rig.now().grounded; ++tick) rig.run(1, push);
        bumps += rig.count(events::hit_wall) + rig.count(events::hit_ceiling);
        if (!rig.now().grounded) continue;
        // Whatever has caught the body holds it by itself.
        const double height = rig.now().position.y;
        EXPECT_NEAR(rig.run(30).position.y, height, 0.001) << trial;
    }
    EXPECT_GT(bumps, 100);
}

}  // namespace
}  // namespace gambol
