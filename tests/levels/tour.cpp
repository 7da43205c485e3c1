#include <gmock/gmock.h>

#include <algorithm>
#include <array>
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
    std::set<Surface> surfaces;
    std::vector<std::string> meetings;  ///< As `describe` words them.
    Vitals vitals;                      ///< At the end, if it has any.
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

/// An event about an object, as in "attacked walker from_above". An object with no name goes by its type.
std::string describe(const Event& event, const Played& played) {
    const std::vector<Object>& placed = played.handles.objects;
    const auto index = static_cast<std::size_t>(std::ranges::find(placed, event.object) - placed.begin());
    std::string words = std::string(event.name) + " ";
    if (index == placed.size()) return words + "new " + std::string(event.detail);
    const LevelObject& object = played.level.objects[index];
    words += object.name.empty() ? object.type : object.name;
    return event.name == events::attacked ? words + " " + std::string(event.detail) : words;
}

/// `nudge` moves the start from the spawn.
Lap run_tour(std::string_view level, const std::string& script, const Moveset& moveset, Vec3 nudge = {}) {
    Played played(*load_level(level), moveset.scale().rate);
    World& world = played.world;
    const Script tour = *load_script(GAMBOL_SOURCE_DIR "/levels/" + script, moveset);
    const Character hero = *world.add_character({.moveset = moveset,
                                                 .position = *find_spawn(played.level, moveset) + nudge,
                                                 .facing = played.level.facing});
    const Camera camera = *world.add_camera(hero);

    Lap lap;
    std::set<std::uint32_t> seen{0};
    for (std::uint64_t tick = 1; tick <= tour.rows.back().tick; ++tick) {
        world.set_input(hero, tour.at(tick));
        world.step();
        const Report& now = lap.ticks.emplace_back(*world.report(hero));
        note_change(lap.states, std::string(now.state));
        note_change(lap.rigs, world.view(camera)->rig);
        for (const Event& event : world.events()) {
            if (event.object) lap.meetings.push_back(describe(event, played));
        }
        if (!now.grounded) continue;
        lap.surfaces.insert(now.ground.label.surface);
        note_change(lap.planets, name_of(now.planet, played));
        if (seen.insert(now.ground.label.tag).second) lap.stations.push_back(now.ground.label.tag);
    }
    if (const Result<Vitals> vitals = world.vitals(hero)) lap.vitals = *vitals;
    return lap;
}

/// Tours are run from a few starts, so that they are known to have room for small changes.
constexpr auto nudges = std::to_array<Vec3>({{}, {0.05, 0, 0.05}, {-0.05, 0, -0.05}});

/// Runs a preset's own course.
template <class Check>
void for_each_start(const std::string& name, Vec3 goal, const Check& check) {
    EXPECT_EQ(built_in_level_for(name), name);
    for (const Vec3 nudge : nudges) {
        SCOPED_TRACE(testing::Message() << "nudged by " << nudge.x);
        const Lap lap = run_tour(name, name + "_tour.csv", *preset(name), nudge);
        check(lap);
        EXPECT_TRUE(lap.ticks.back().grounded || lap.ticks.back().state == "star_dance");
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

TEST(Tour, OfSm64UsesItsMovesInOrderAndEndsAtTheStar) {
    for_each_start("sm64", {104, -4.8, -20}, [](const Lap& lap) {
        EXPECT_THAT(lap.stations,
                    ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20));
        EXPECT_THAT(lap.surfaces, testing::IsSupersetOf({Surface::unlabelled, Surface::not_slippery,
                                                         Surface::slippery, Surface::very_slippery}));
        expect_in_order(
            lap.states,
            {"punch",       "walk",        "run_punch",    "crouch",          "belly_slip",  "crawl",
             "steep_jump",  "ledge_hang",  "ledge_climb",  "ledge_lower",     "ledge_climb", "double_jump",
             "triple_jump", "brake",       "crouch_slide", "long_jump",       "backflip",    "turn_around",
             "side_flip",   "wall_hit",    "wall_kick",    "wall_kick",       "pole_grab",   "pole_climb",
             "pole_top",    "pole_jump",   "butt_slide",   "butt_slide_fall", "dive",        "belly_slide",
             "rollout",     "slide_kick",  "kick_skid",    "jump_kick",       "fall",        "ground_pound",
             "twirl",       "twirl_land",  "lava_boost",   "blown",           "bonk",        "knockdown",
             "wing_jump",   "fly",         "in_cannon",    "cannon_shot",     "fly",         "plunge",
             "swim_punch",  "swim_stroke", "swim_kick",    "swim_glide",      "water_jump",  "metal_fall",
             "metal_walk",  "metal_jump",  "star_dance"});
        expect_in_order(lap.meetings, {"attacked breakable_block punch", "attacked breakable_block kick",
                                       "attacked guard fast", "attacked breakable_block pound",
                                       "attacked spinner from_above", "level_ended star"});
        EXPECT_EQ(lap.vitals.stars, 1);
    });
}

TEST(Tour, OfCoinsEarnsTheStarAndTakesIt) {
    for (const Vec3 nudge : nudges) {
        SCOPED_TRACE(testing::Message() << "nudged by " << nudge.x);
        const Lap lap = run_tour("coins", "coins_tour.csv", *preset("sm64"), nudge);
        expect_in_order(lap.meetings,
                        {"dialog sign", "attacked walker from_above", "attacked crate punch", "collected cap",
                         "attacked koopa fast", "attacked pacer fast", "caught tornado", "checkpoint sky",
                         "collected cap", "caught cannon", "star_earned coin", "collected new star_or_key"});
        expect_in_order(lap.states, {"reading", "pole_climb", "pole_jump", "tornado", "twirl", "dead",
                                     "cannon_shot", "fly", "star_drop", "star_dance", "idle"});
        EXPECT_THAT(lap.stations, ElementsAre(1, 2));
        EXPECT_LT(length(lap.ticks.back().position - Vec3{0, 0.5, 32}), 2);  // On the mound.
        EXPECT_GE(lap.vitals.coins, 100);
        EXPECT_EQ(lap.vitals.stars, 1);
    }
}

TEST(Tour, OfLoopsGoesRoundTheLoopAndThroughTheTube) {
    for (const char* name : {"sonic2", "sonic3", "sonic-knuckles"}) {
        SCOPED_TRACE(name);
        const Lap lap = run_tour("loops", "loops_tour.csv", *preset(name));
        EXPECT_THAT(lap.stations, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8));
        expect_in_order(lap.states, {"spindash", "roll", "fall", "jump", "roll", "fall", "star_dance"});
        expect_in_order(lap.meetings, {"attacked walker fast", "checkpoint after_loop", "bounced lift",
                                       "collected fire", "bounced booster", "collected goal"});
        EXPECT_THAT(lap.states, testing::Not(testing::Contains("hurt")));
        EXPECT_GE(lap.vitals.coins, 15);
    }
}

TEST(Tour, OfSpeedwayLoopsCorkscrewsAndRunsAlongAWall) {
    const Lap lap = run_tour("speedway", "speedway_tour.csv", *preset("momentum"));
    EXPECT_THAT(lap.stations, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9));
    expect_in_order(lap.meetings,
                    {"attacked walker fast", "bounced booster", "bounced wall_booster", "collected goal"});
    EXPECT_GT(
        std::ranges::count_if(lap.ticks, [](const Report& now) { return now.grounded && now.up.y < -0.9; }),
        20);
}

TEST(Tour, CoinsHasSomeToSpareAndNoStarOfItsOwn) {
    const Level level = *load_level("coins");
    int coins = 0;
    for (const LevelObject& object : level.objects) {
        EXPECT_NE((*find_object_type(object.type))->name, "star_or_key");
        if (object.type == "coin") coins += object.value.value_or(1);
    }
    EXPECT_EQ(coins, 121);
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
