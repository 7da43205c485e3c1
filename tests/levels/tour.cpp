#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "gambol/script.hpp"
#include "levels/played.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;

struct Lap {
    std::vector<std::uint32_t> stations;  ///< The tags of the ground, in the order first stood on.
    /// Each time that they change: the state, the name of the planet stood on, and the camera's rig.
    std::vector<std::string> states, planets;
    std::vector<Rig> rigs;
    std::vector<Report> ticks;
};

template <class Value>
void note_change(std::vector<Value>& values, const Value& value) {
    if (values.empty() || values.back() != value) values.push_back(value);
}

std::string name_of(Planet planet, const Played& played) {
    for (const LevelNode& node : played.level.nodes) {
        const bool is_it = node.field ? played.handles.fields[*node.field] == planet.field()
                                      : node.body && played.handles.bodies[*node.body] == planet.body();
        if (is_it) return node.name;
    }
    return "";
}

/// `nudge` moves the start from the spawn.
Lap run_tour(std::string_view level, const std::string& script, const Moveset& moveset, Vec3 nudge = {}) {
    Played played(*load_level(level));
    World& world = played.world;
    const Script tour = *load_script(GAMBOL_SOURCE_DIR "/levels/" + script, moveset);
    const Character hero =
        *world.add_character({.moveset = moveset, .position = *find_spawn(played.level, moveset) + nudge});
    const Camera camera = *world.add_camera(hero);

    Lap lap;
    std::set<std::uint32_t> seen{0};
    for (std::uint64_t tick = 1; tick <= tour.rows.back().tick; ++tick) {
        world.set_input(hero, tour.at(tick));
        world.step();
        const Report& now = lap.ticks.emplace_back(*world.report(hero));
        note_change(lap.states, std::string(now.state));
        note_change(lap.rigs, world.view(camera)->rig);
        if (!now.grounded) continue;
        note_change(lap.planets, name_of(now.planet, played));
        if (seen.insert(now.ground.label.tag).second) lap.stations.push_back(now.ground.label.tag);
    }
    return lap;
}

/// Runs a preset's own course from a few starts, so that the tour is known to have room for small changes.
template <class Check>
void for_each_start(const std::string& name, Vec3 goal, const Check& check) {
    EXPECT_EQ(built_in_level_for(name), name);
    for (const Vec3 nudge : {Vec3{}, Vec3{0.05, 0, 0.05}, Vec3{-0.05, 0, -0.05}}) {
        SCOPED_TRACE(testing::Message() << "nudged by " << nudge.x);
        const Lap lap = run_tour(name, name + "_tour.csv", *preset(name), nudge);
        check(lap);
        EXPECT_TRUE(lap.ticks.back().grounded);
        EXPECT_LT(length(lap.ticks.back().position - goal), 1);
    }
}

/// Others may come between them.
void expect_in_order(const std::vector<std::string>& states, std::initializer_list<std::string_view> wanted) {
    auto next = states.begin();
    for (const std::string_view state : wanted) {
        next = std::find(next, states.end(), state);
        ASSERT_NE(next++, states.end()) << state << " is missing from " << testing::PrintToString(states);
    }
}

void expect_whole(const Lap& lap) {
    EXPECT_THAT(lap.stations, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
    EXPECT_THAT(lap.states, testing::IsSupersetOf({"run", "jump", "crouch", "slide"}));
    EXPECT_THAT(lap.rigs, ElementsAre(Rig::follow, Rig::side_on, Rig::follow, Rig::fixed, Rig::follow));
    EXPECT_TRUE(lap.ticks.back().grounded);
    EXPECT_LT(length(lap.ticks.back().position), 6);
}

TEST(Tour, VisitsEveryStationInOrderAndComesHome) {
    expect_whole(run_tour("course", "tour.csv", *preset("modern")));
}

TEST(Tour, HasRoomForRetuning) {
    for (const char* property : {"run.speed", "run.acceleration", "jump.height", "vector_air.gravity"}) {
        for (const double factor : {0.93, 1.07}) {
            SCOPED_TRACE(testing::Message() << property << " times " << factor);
            Moveset moveset = *preset("modern");
            ASSERT_TRUE(moveset.set(property, *moveset.get(property) * factor));
            expect_whole(run_tour("course", "tour.csv", moveset));
        }
    }
}

TEST(Tour, OfOdysseyUsesItsMovesInOrder) {
    for_each_start("odyssey", {13, 0, -8}, [](const Lap& lap) {
        EXPECT_THAT(lap.stations, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12));
        expect_in_order(
            lap.states,
            {"ledge_hang", "ledge_climb", "first_jump",   "second_jump", "third_jump", "crouch_slide",
             "long_jump",  "cap_throw",   "ground_pound", "dive",        "cap_bounce", "launch",
             "dive",       "wall_slide",  "wall_jump",    "wall_jump",   "roll",       "bonk",
             "swim",       "ladder",      "backflip",     "skid",        "side_flip",  "ground_pound_jump",
             "spin_jump",  "launch"});
    });
}

TEST(Tour, OfArenaUsesWhatALevelHolds) {
    for_each_start("arena", {0, 0, -19}, [](const Lap& lap) {
        EXPECT_THAT(lap.stations, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11));
        expect_in_order(lap.states, {"jump", "jump", "pad_bounce", "launch", "swim", "ladder", "crouch"});
        EXPECT_THAT(lap.rigs, ElementsAre(Rig::first_person));
    });
}

TEST(Tour, OfGalaxyStandsOnEveryPlanetAndInsideTheHollowOne) {
    const Level level = *load_level("galaxy");
    const Vec3 hollow = (*find_node(level, "hollow"))->pose.position;
    for_each_start("galaxy", {-32, 22, 35}, [&](const Lap& lap) {
        EXPECT_THAT(lap.stations, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8));
        EXPECT_THAT(lap.planets,
                    ElementsAre("home", "cube", "ring", "rock", "moon", "hollow", "ball", "garden"));
        expect_in_order(lap.states,
                        {"first_jump", "launch", "first_jump", "launch", "launch", "launch", "launch"});
        const auto stands_inside = [&](const Report& now) {
            return now.grounded && length(now.position + now.up * 12 - hollow) < 1;  // The hollow's radius.
        };
        EXPECT_GT(std::ranges::count_if(lap.ticks, stands_inside), 60);
    });
}

TEST(Tour, TheMoonsPadsWorkAllRoundItsOrbit) {
    const Level level = *load_level("galaxy");
    for (int seconds = 0; seconds < 60; seconds += 5) {
        Played played(level);
        played.run(seconds);
        const Character hero =
            *played.world.add_character({.moveset = *preset("galaxy"), .position = {36, 4, 78}});
        const auto planet_after = [&](double time) {
            played.run(time);
            const Report report = *played.world.report(hero);
            return report.grounded ? name_of(report.planet, played) : "none";
        };
        EXPECT_EQ(planet_after(7), "moon") << seconds;
        played.world.set_input(hero, {.move = {0, 1}});
        played.run(2);
        played.world.set_input(hero, {});
        EXPECT_EQ(planet_after(4), "hollow") << seconds;
    }
}

}  // namespace
}  // namespace gambol
