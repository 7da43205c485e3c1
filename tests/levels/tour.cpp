#include <gmock/gmock.h>

#include <set>
#include <string>
#include <vector>

#include "gambol/level.hpp"
#include "gambol/script.hpp"

namespace gambol {
namespace {

struct Lap {
    std::vector<std::uint32_t> stations;  ///< The tags of the ground, in the order first stood on.
    std::set<std::string> states;
    std::vector<Rig> rigs;  ///< Each time that the camera's changes.
    Report end;
};

Lap run_tour(const Moveset& moveset) {
    const Level course = *load_level("course");
    const Script tour = *load_script(GAMBOL_SOURCE_DIR "/levels/tour.csv", moveset);
    World world;
    EXPECT_TRUE(add_level(world, course));
    const Character hero =
        *world.add_character({.moveset = moveset, .position = *find_spawn(course, moveset)});

    const Camera camera = *world.add_camera(hero);

    Lap lap;
    std::set<std::uint32_t> seen{0};
    for (std::uint64_t tick = 1; tick <= tour.rows.back().tick; ++tick) {
        world.set_input(hero, tour.at(tick));
        world.step();
        lap.end = *world.report(hero);
        lap.states.emplace(lap.end.state);
        const Rig rig = world.view(camera)->rig;
        if (lap.rigs.empty() || lap.rigs.back() != rig) lap.rigs.push_back(rig);
        const std::uint32_t tag = lap.end.grounded ? lap.end.ground.label.tag : 0;
        if (seen.insert(tag).second) lap.stations.push_back(tag);
    }
    return lap;
}

void expect_whole(const Lap& lap) {
    EXPECT_THAT(lap.stations, testing::ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
    EXPECT_THAT(lap.states, testing::IsSupersetOf({"run", "jump", "crouch", "slide"}));
    EXPECT_THAT(lap.rigs,
                testing::ElementsAre(Rig::follow, Rig::side_on, Rig::follow, Rig::fixed, Rig::follow));
    EXPECT_TRUE(lap.end.grounded);
    EXPECT_LT(length(lap.end.position), 6);
}

TEST(Tour, VisitsEveryStationInOrderAndComesHome) { expect_whole(run_tour(*preset("modern"))); }

TEST(Tour, HasRoomForRetuning) {
    for (const char* property : {"run.speed", "run.acceleration", "jump.height", "vector_air.gravity"}) {
        for (const double factor : {0.93, 1.07}) {
            SCOPED_TRACE(testing::Message() << property << " times " << factor);
            Moveset moveset = *preset("modern");
            ASSERT_TRUE(moveset.set(property, *moveset.get(property) * factor));
            expect_whole(run_tour(moveset));
        }
    }
}

}  // namespace
}  // namespace gambol
