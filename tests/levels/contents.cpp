// Fields, zones, names and motion in level files.
#include "levels/played.hpp"

namespace gambol {
namespace {

using testing::HasSubstr;

class Contents : public WithFiles {
protected:
    Result<Level> load(const std::string& text) {
        return load_level(write("level.toml", "format = 1\n" + text));
    }
};

TEST_F(Contents, EachFieldShapePullsItsOwnWay) {
    const std::vector<std::tuple<std::string, Vec3, Vec3>> cases{
        {"'parallel', direction = [2, 0, 0], range = 5", {0, 4, 0}, unit_x},
        {"'parallel', direction = [0, 1, 0]", {0, 400, 0}, unit_y},
        {"'parallel_box', box = [2, 2, 20], rotation = [0, 0, 90], measured_axis = 'Z'", {0, 0, 9}, unit_x},
        {"'parallel_cylinder', radius = 3, height = 8, inverse = true, base_distance = 1", {2, 7, 0}, unit_y},
        {"'Point', position = [0, 20, 0], range = 2, offset = 10, priority = 1", {11, 20, 0}, -unit_x},
        {"'point', range = 2, scale = 3", {5, 0, 0}, -unit_x},
        {"'point', active = false", unit_x, {}},
        {"'point', categories = [3], owner = 4, light = true", unit_x, {}},
        {"'segment', from = [0, 0, 0], to = [10, 0, 0]", {7, 0, 3}, -unit_z},
        {"'segment', height = 4, top_cap = false, bottom_cap = true, sector = 360", {1, 5, 0}, {}},
        {"'disk', radius = 4, outer_edge = false", {3, -2, 0}, unit_y},
        {"'disk', radius = 4, both_sides = false", {3, -2, 0}, {}},
        {"'torus', radius = 6, width = 2, inner_edge = true", {1, 0, 0}, unit_x},
        {"'cube', size = [4, 4, 4], faces = ['+x', '-y']", {5, 1, 1}, -unit_x},
        {"'cube', size = [4, 4, 4], faces = '+x, -y'", {-5, 1, 1}, {}},
        {"'cone', radius = 4, height = 4, cut = 0.5", {0.5, 5, 0}, -unit_y},
        {"'wire', points = [[0, 0, 0], [0, 0, 8], [8, 0, 8]]", {5, 0, 9}, -unit_z}};
    for (const auto& [keys, point, pull] : cases) {
        SCOPED_TRACE(keys);
        expect_near(Played(*load("ordinary_gravity = false\nfield = [{shape = " + keys + "}]")).pull(point),
                    pull);
    }
}

TEST_F(Contents, ThingsGoWithTheirCarriers) {
    Played played(*load(R"(
        body = [{name = "planet", sphere = 1, planet = true, position = [0, 0, 10], orbit = [0, 0, 0], period = 4},
                {name = "moon", rock = 0.3, carrier = "planet", position = [0, 0, 2], orbit = "planet", orbit_period = 2}]
        field = [{shape = "point", carrier = "planet", range = 3}]
        water = [{name = "tide", box = [4, 2, 4], position = [0, -9, 0], travel = [0, 3, 0], current = [1, 0, 0]}]
        launch_pad = [{sphere = 0.5, target_body = "planet", target = [0, 1, 0], flight_time = 2}])"));
    played.run(1);
    expect_near(played.place("planet"), {10, 0, 0});
    expect_near(played.place("moon"), {10, 0, -2});
    expect_near(played.pull({12, 0, 0}), -unit_x);
    expect_near(played.world.pose(played.handles.zones.at(0))->position, {0, -6, 0});
    EXPECT_EQ(played.node("tide").zone, 0);
    const LevelZone& pad = played.level.zones.at(1);
    EXPECT_EQ(pad.target_index, played.node("planet").body);
    expect_near(pad.target, unit_y);
    EXPECT_THAT(refusal(find_node(played.level, "mon")), HasSubstr("did you mean moon"));
}

TEST_F(Contents, KeyframesArePlacesInTheLevel) {
    const auto place_at = [&](const std::string& keys, double seconds) {
        Played played(*load("[[body]]\nname = 'a'\nbox = [1, 1, 1]\nrotation = [0, 90, 0]\n" + keys +
                            "\nkeyframes = [{position = [5, 0, 0]}, {time = 2, position = [5, 0, 8]}]"));
        played.run(seconds);
        return played.place("a");
    };
    expect_near(place_at("", 2.5), {5, 0, 2});
    expect_near(place_at("loop = false", 2.5), {5, 0, 8});
    expect_near(place_at("interpolation = 'step'", 1.5), {5, 0, 0});
    expect_near(place_at("interpolation = 'cubic'", 0.5), {5, 0, 8 * (3.0 / 16 - 2.0 / 64)});
}

TEST_F(Contents, AClosedCubicPathHasNoCorner) {
    Played played(*load(R"([[body]]
        name = "a"
        cone = 1
        interpolation = "cubic"
        keyframes = [{position = [4, 0, 0], rotation = [0, 0, 0]}, {position = [0, 0, 4], rotation = [0, 90, 0]},
                     {position = [-4, 0, 0], rotation = [0, 180, 0]}, {position = [0, 0, -4], rotation = [0, -90, 0]},
                     {position = [4, 0, 0], rotation = [0, 0, 0]}])"));
    for (int tick = 1; tick <= 300; ++tick) {
        const Vec3 before = played.place("a");
        played.world.step();
        EXPECT_GT(length(played.place("a") - before) * 60, 3.9);
        const double facing = heading(rotate(played.world.pose(played.body("a"))->rotation, unit_z));
        EXPECT_NEAR(angle_difference(facing, 1.5 * tick), 0, 1);
    }
}

TEST_F(Contents, BodiesCanBeDecorationOrUnseen) {
    const Played played(*load(R"(facing = 45
        body = [{cylinder = 1, height = 6, collision = false},
                {torus = 2, tube = 1, position = [9, 0, 0], visible = false, bounce = 12, conveyor = [1, 0, 0]}])"));
    EXPECT_FALSE(played.blocks({0, 9, 0}, {}));
    EXPECT_TRUE(played.blocks({11, 9, 0}, {11, 0, 0}));
    const LevelBody& ring = played.level.bodies[1];
    EXPECT_TRUE(played.level.bodies[0].visible && !ring.visible && ring.bounce == 12 &&
                ring.conveyor == unit_x);
    EXPECT_EQ(played.level.facing, 45);
}

TEST_F(Contents, AreRefusedByLineAndName) {
    const std::vector<std::array<std::string, 2>> cases{
        {"[[field]]\nrange = 1", ":2: a field needs a shape: parallel,"},
        {"[[field]]\nshape = 'tours'", ":3: unknown field shape 'tours'"},
        {"[[field]]\nshape = 'point'\nheight = 2",
         ":4: a point field has no height; remove it, or use the shape parallel_cylinder, segment or cone"},
        {"[[field]]\nshape = 'parallel_box'\nrange = 2", ":4: a parallel_box field has no range"},
        {"[[field]]\nshape = 'point'\nrnage = 2", ":4: unknown point field key 'rnage'"},
        {"[[field]]\nshape = 'point'\nrange = -1", ":4: range must be a number"},
        {"[[field]]\nshape = 'parallel'\ndirection = [0, 0, 0]", ":4: direction must be"},
        {"[[field]]\nshape = 'segment'\nfrom = [0, 0, 0]", ":4: from goes only with to"},
        {"[[field]]\nshape = 'torus'\nradius = 1\nwidth = 2", "width"},
        {"[[field]]\nshape = 'wire'\npoints = [[0, 0], [1, 1]]", ":4: points must be"},
        {"[[field]]\nshape = 'cube'\nfaces = ['top']", ":4: unknown face 'top'"},
        {"[[field]]\nshape = 'point'\ncarrier = 'moon'", ":4: nothing is named 'moon'"},
        {"[[field]]\nshape = 'point'\nordinary_gravity = false", ":4: ordinary_gravity belongs to the level"},
        {"[[ladder]]\nsphere = 1", ":3: unknown ladder key 'sphere'"},
        {"[[launch_pad]]", ":2: a launch pad needs a target"},
        {"body = [{name = 'a', sphere = 1}]\nlaunch_pad = [{target = 'a'}]", ":3: 'a' is solid"},
        {"body = [{name = 'a', sphere = 1},\n{name = 'a', sphere = 1}]",
         ":3: something else is already named"},
        {"[[body]]\nsphere = 1\ncollision = false\nplanet = true", ":5: a planet must have collision"},
        {"[[body]]\ntorus = 1\ntube = 2", ":3: torus: radius 1 and tube 2"},
        {"[[body]]\nsphere = 1\norbit_period = 2", ":4: orbit_period goes only with orbit"},
        {"[[body]]\nsphere = 1\nkeyframes = [{time = 1},\n{time = 1}]", ":5: time must be later"},
        {"[[body]]\nsphere = 1\nkeyframes = [{place = 1}]", ":4: unknown keyframe key 'place'"},
        {"[[body]]\nsphere = 1\nkeyframes = 3", ":4: keyframes must be a list"}};
    for (const auto& [text, wanted] : cases) EXPECT_THAT(refusal(load(text)), HasSubstr(wanted)) << text;
}

TEST_F(Contents, AreAddedAllOrNone) {
    Level level = *load("ordinary_gravity = false\nfield = [{shape = 'point'}]\nwater = [{}]");
    level.zones[0].carrier_index = 5;
    World world;
    EXPECT_THAT(refusal(add_level(world, level)), HasSubstr("zone 1 of the level"));
    EXPECT_EQ(world.gravity_at(unit_x, {.surfaces = false})->direction, -unit_y);
}

TEST_F(Contents, SpawnsSuitTheGravity) {
    const Moveset plain = *preset("plain");
    Moveset clinging = plain;
    ASSERT_TRUE(clinging.add(*find_module("surface_gravity")));
    const std::vector<std::tuple<std::string, Moveset, std::optional<Vec3>>> cases{
        {"body = [{box = [1, 9, 9]}]\nfield = [{shape = 'parallel', direction = [1, 0, 0]}]", plain, -unit_x},
        {"body = [{box = [9, 1, 9]}]\nfield = [{shape = 'parallel', direction = [0, 1, 0]}]", plain, -unit_y},
        {"body = [{sphere = 9}]\nfield = [{shape = 'point', inverse = true}]", plain, {}},
        {"body = [{box = [9, 1, 9]}, {sphere = 4, planet = true, position = [30, -9, 0]}]", clinging, {}},
        {"body = [{torus = 9, planet = true, rotation = [90, 0, 0]}]", clinging, {}},
        {"body = [{rock = 5}, {box = [99, 1, 99], collision = false, position = [0, 9, 0]}]", clinging, {}}};
    for (const auto& [text, moveset, up] : cases) {
        SCOPED_TRACE(text);
        Played played(*load(text));
        const Vec3 feet = *find_spawn(played.level, moveset);
        const Character character = *played.world.add_character({.moveset = moveset, .position = feet});
        played.run(1);
        const Report report = *played.world.report(character);
        EXPECT_TRUE(report.grounded);
        expect_near(report.position, feet, 0.3);
        expect_near(report.up, up.value_or(report.up));
    }
}

TEST(BuiltInLevels, LoadWithoutDoubtsAndKnowTheirPresets) {
    for (const std::string_view name : built_in_levels()) {
        const Level level = *load_level(name);
        EXPECT_THAT(level.doubts, testing::IsEmpty());
        EXPECT_TRUE(preset(level.preset)) << name;
        EXPECT_EQ(load_level(built_in_level_for(level.preset))->preset, level.preset);
    }
    EXPECT_EQ(built_in_level_for("plain"), "course");
}

}  // namespace
}  // namespace gambol
