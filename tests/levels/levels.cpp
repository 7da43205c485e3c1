#include <set>
#include <sstream>

#include "levels/files.hpp"
#include "support/real_levels.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::array<const char*, 4> real_names{"nav_test.obj", "dungeon.obj", "undulating.obj", "zdm2.glb"};
const std::string square = "v 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\nf 1 2 3 4\n";

class LevelFile : public WithFiles {
protected:
    Result<Level> load(const std::string& text) { return load_level(write("level.toml", text)); }
    Result<Level> load_body(const std::string& keys) { return load("format = 1\n[[body]]\n" + keys); }

    /// As a level of its own, with every vertex changed.
    template <class Change>
    Level changed(const MeshData& mesh, Change change) {
        std::ostringstream text;
        for (std::size_t at = 0; at < mesh.positions.size(); at += 3) {
            const Vec3 point =
                change(Vec3{mesh.positions[at], mesh.positions[at + 1], mesh.positions[at + 2]});
            text << "v " << point.x << ' ' << point.y << ' ' << point.z << '\n';
        }
        for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
            text << (at % 3 == 0 ? "\nf " : " ") << mesh.indices[at] + 1;
        }
        return *load_level(write("changed.obj", text.str()));
    }
};

TEST_F(LevelFile, ReadsEveryKey) {
    const Level level = *load(R"(format = 1
        spawn = [1, 2.5, 3]
        [[body]]
        box = [4, 0.5, 6]
        position = [0, -0.25, 0]
        rotation = [90, 90, 0]
        surface = "very_slippery"
        one_way = true
        tag = 4000000000
        layers = [0, 31]
        travel = [10, 0, 0]
        period = 3
        spin = -90
        [[body]]
        sphere = 2
        [[body]]
        heights = [[0, 1, 0], [], [2, 0, 0.5]]
        spacing = 4)");
    EXPECT_EQ(level.spawn, (Vec3{1, 2.5, 3}));
    ASSERT_EQ(level.bodies.size(), 3);
    const BodySettings& box = level.bodies[0];
    expect_near(box.mesh.bounds().high, {2, 0.25, 3});
    expect_near(box.position, {0, -0.25, 0});
    expect_near(rotate(box.rotation, unit_y), unit_x);  // Tipped toward +Z, and then turned to face +X.
    EXPECT_EQ(box.label, (Label{Surface::very_slippery, true, false, 4'000'000'000}));
    EXPECT_EQ(box.layers, 0x8000'0001);
    EXPECT_EQ(box.platform.travel, (Vec3{10, 0, 0}));
    EXPECT_EQ(box.platform.period, 3);
    EXPECT_EQ(box.platform.spin, -90);
    expect_near(level.bodies[1].mesh.bounds().high, {2, 2, 2}, 0.01);
    EXPECT_EQ(level.bodies[1].label, Label{});
    expect_near(level.bodies[2].mesh.bounds().high, {8, 2, 4});
}

TEST_F(LevelFile, ReadsTheSameHoweverItIsSaved) {
    write("parts/floor.obj", square);
    const Level level = *load(
        "\xEF\xBB\xBF\r\nFormat\t=\t1.0\r\n\r\n[[Body]]\r\n\tMESH = 'parts\\floor.obj'\r\n"
        "Surface = \"Slippery\"\r\nScale = 3\r\nTag = 2.0");
    ASSERT_EQ(level.bodies.size(), 1);
    expect_near(level.bodies[0].mesh.bounds().high, {6, 0, 6});
    EXPECT_EQ(level.bodies[0].label, (Label{Surface::slippery, false, false, 2}));
}

TEST_F(LevelFile, SharesEqualMeshes) {
    write("floor.obj", square);
    const Level level = *load(R"(format = 1
        body = [{mesh = "floor.obj"}, {mesh = "./floor.obj"}, {mesh = "floor.obj", scale = 2},
                {box = [1, 2, 3]}, {box = [1.0, 2, 3]}, {box = [3, 2, 1]}, {sphere = 1}, {sphere = 1}])");
    std::set<const MeshTree*> stores;
    for (const BodySettings& body : level.bodies) stores.insert(body.mesh.tree());
    EXPECT_EQ(stores.size(), 5);
}

TEST_F(LevelFile, RefusesBadKeysByLine) {
    write("flat.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3");
    const std::vector<std::array<std::string, 2>> cases{
        {"", ":2: a body needs exactly one of"},
        {"sphere = 1\nbox = [1, 1, 1]", ":2: a body needs exactly one of"},
        {"sphere = 1\nPostion = [0, 0, 0]", ":4: unknown body key 'postion'"},
        {"sphere = nan", ":3: sphere must be a number"},
        {"sphere = \"1\"", ":3: sphere must be a number"},
        {"box = [4, 0,5, 4]", ":3: box must be three numbers"},
        {"box = [4, -1, 4]", ":3: "},
        {"sphere = 1\nperiod = 0", ":4: period must be a number from 0.001 to"},
        {"sphere = 1\nsurface = slippery", "in quotes, as in 'slippery'"},
        {"sphere = 1\nsurface = \"ice\"", ":4: unknown surface 'ice'"},
        {"sphere = 1\none_way = \"yes\"", ":4: one_way must be true or false"},
        {"sphere = 1\nlayers = 2", ":4: layers must be a list"},
        {"sphere = 1\ntag = -1", ":4: tag must be a whole number"},
        {"sphere = 1\nscale = 2", ":4: scale goes only with mesh"},
        {"sphere = 1\nSphere = 2", ":4: 'Sphere' is also written"},
        {"sphere = 1\nspawn = [0, 0, 0]", ":4: spawn belongs to the level"},
        {"sphere = 1\n[[object]]", ":4: an object needs a type"},
        {"heights = [[0, 0],\n[0]]", ":4: heights must be rows of one length"},
        {"mesh = \"parts\\wall.obj\"", "single quotes"},
        {"mesh = \"parts\\new.obj\"", "single quotes"},
        {"mesh = \"absent.obj\"", "absent.obj: cannot open"},
        {"mesh = \"level.toml\"", "a mesh must be an .obj"},
        {"mesh = \"flat.obj\"", "has any area"}};
    for (const auto& [keys, wanted] : cases) EXPECT_THAT(refusal(load_body(keys)), HasSubstr(wanted)) << keys;
}

TEST_F(LevelFile, RefusesBadDocuments) {
    EXPECT_THAT(refusal(load("")), HasSubstr("format = 1"));
    EXPECT_THAT(refusal(load("format = 2")), HasSubstr("level.toml:1: this version"));
    EXPECT_THAT(refusal(load("format = 1\n[body]")), HasSubstr(":2: start each body with [[body]]"));
    EXPECT_THAT(refusal(load(std::string("\xFF\xFE"
                                         "f\0o\0",
                                         6))),
                HasSubstr("UTF-8"));
    EXPECT_THAT(refusal(load("a = " + std::string(100'000, '['))), HasSubstr("nested"));
    std::string key = "a";
    for (int part = 0; part < 100'000; ++part) key += ".','";
    EXPECT_THAT(refusal(load(key + " = 1")), HasSubstr("dotted parts"));
    EXPECT_THAT(refusal(load_level("corse")), HasSubstr("course"));
    EXPECT_THAT(refusal(load_level(write("level.fbx", "Kaydara"))), HasSubstr(".glb"));
}

TEST_F(LevelFile, TakesTheShortestPeriodThatItStates) {
    EXPECT_TRUE(load_body("sphere = 1\ntravel = [1, 0, 0]\nperiod = 0.001"));
}

TEST_F(LevelFile, NamesTheFormatsForABinaryFileOfAnother) {
    for (const char* name : {"level.fbx", "level.blend", "level"}) {
        EXPECT_THAT(refusal(load_level(write(name, std::string("Kaydara\0\1", 9)))),
                    testing::AllOf(HasSubstr(name), HasSubstr(".obj, .gltf, .glb or .toml"),
                                   testing::Not(HasSubstr("UTF"))));
    }
}

TEST(AddLevel, AddsAllBodiesOrNone) {
    const Mesh box = *Mesh::box({2, 2, 2});
    Level level;
    level.bodies = {{{.mesh = box}}, {{.mesh = box, .position = {0, 1e30, 0}}}};
    World world;
    EXPECT_THAT(refusal(add_level(world, level)), HasSubstr("body 2"));
    EXPECT_FALSE(world.cast({{0, 5, 0}, {0, -5, 0}})->has_value());
}

// ---- Doubts

using Doubts = LevelFile;

TEST_F(Doubts, SpareOrdinaryScenes) {
    const MeshData floor = *load_mesh(write("floor.obj", square));
    for (const double scale : {0.5, 2.0, 2000.0}) {
        EXPECT_THAT(changed(floor, [&](Vec3 point) { return point * scale; }).doubts, IsEmpty());
    }
    EXPECT_THAT(load_level("course")->doubts, IsEmpty());
}

TEST_F(Doubts, IncludeALevelWithNoBodies) {
    for (const char* text : {"format = 1", "format = 1\nbody = []"}) {
        EXPECT_THAT(load(text)->doubts, ElementsAre(HasSubstr("level.toml: there are no bodies")));
    }
}

TEST_F(Doubts, TellRealLevelsFromMisScaledOnes) {
    REQUIRE_REAL_LEVELS();
    for (const char* name : real_names) {
        SCOPED_TRACE(name);
        EXPECT_THAT(load_level(real_levels() / name)->doubts, IsEmpty());
        const MeshData mesh = *load_mesh(real_levels() / name);
        EXPECT_THAT(changed(mesh, [](Vec3 point) { return point * 100; }).doubts,
                    ElementsAre(HasSubstr("centimetres")));
        EXPECT_THAT(changed(mesh, [](Vec3 point) { return point / 100; }).doubts,
                    ElementsAre(HasSubstr("tiny")));
    }
    EXPECT_THAT(load_level(real_levels() / "formats/cornell_box.obj")->doubts,
                ElementsAre(HasSubstr("centimetres")));
    const MeshData hills = *load_mesh(real_levels() / "undulating.obj");
    EXPECT_THAT(changed(hills,
                        [](Vec3 point) {
                            return Vec3{point.x, -point.z, point.y};
                        })
                    .doubts,
                ElementsAre(HasSubstr("on its side")));
}

// ---- Spawns

class Spawn : public LevelFile {
protected:
    Vec3 among(const std::string& bodies, const Moveset& moveset = {}) {
        return *find_spawn(*load("format = 1\nbody = [" + bodies + "]"), moveset);
    }
};

const std::string floor_body = "{box = [20, 1, 20], position = [0, -0.5, 0]},";

TEST_F(Spawn, IsTheLevelsOwnOrElseItsMiddle) {
    EXPECT_EQ(*find_spawn(*load("format = 1\nspawn = [1, 2, 3]"), {}), (Vec3{1, 2, 3}));
    expect_near(among("{box = [4000, 2, 4000], position = [7, 2, 9]}"), {7, 3, 9}, 1e-3);
    expect_near(among("{sphere = 5}"), {0, 5, 0}, 0.01);
}

TEST_F(Spawn, PrefersAFloorToARoofOrABlock) {
    expect_near(among(floor_body + "{box = [24, 1, 24], position = [0, 4, 0]}"), {0, 0, 0}, 1e-3);
    const Vec3 beside = among(floor_body + "{box = [6, 4, 6], position = [0, 1.5, 0]}");
    EXPECT_NEAR(beside.y, 0, 1e-3);
    EXPECT_GT(std::max(std::abs(beside.x), std::abs(beside.z)), 3.3);
}

TEST_F(Spawn, LeavesRoomForTheBody) {
    const std::string low_room = floor_body + "{box = [20, 1, 20], position = [0, 2.5, 0]}";
    Moveset tall;
    ASSERT_TRUE(tall.set("motor.height", 2.5));
    EXPECT_NEAR(among(low_room).y, 0, 1e-3);
    EXPECT_NEAR(among(low_room, tall).y, 3, 1e-3);
}

TEST_F(Spawn, FindsSmallPlatformsFarApart) {
    const Vec3 feet =
        among("{box = [2, 2, 2], position = [-900, 0, -900]}, {box = [2, 2, 2], position = [900, 0, 900]}");
    EXPECT_NEAR(feet.y, 1, 1e-3);
    EXPECT_NEAR(std::abs(feet.x), 900, 1);
}

TEST_F(Spawn, IsOnTopOfAHeapTooDeepToSearchInFull) {
    Level heap;
    heap.bodies.assign(20'000, {{.mesh = *Mesh::box({8, 2, 8})}});
    expect_near(*find_spawn(heap, {}), {0, 1, 0}, 1e-3);
}

TEST_F(Spawn, IsAboveALevelWithNoFloor) {
    expect_near(among("{heights = [[0, 9], [0, 9]], spacing = 2}"), {1, 9, 1}, 0.1);
    EXPECT_EQ(among(""), Vec3{});
}

TEST(RealSpawns, HoldACharacterStill) {
    REQUIRE_REAL_LEVELS();
    for (const char* name : real_names) {
        SCOPED_TRACE(name);
        const Level level = *load_level(real_levels() / name);
        const Moveset moveset = *preset("plain");
        const Vec3 feet = *find_spawn(level, moveset);
        World world;
        ASSERT_TRUE(add_level(world, level));
        const Character hero = *world.add_character({.moveset = moveset, .position = feet});
        for (int tick = 0; tick < 60; ++tick) world.step();
        EXPECT_TRUE(world.motion(hero)->grounded);
        expect_near(world.motion(hero)->position, feet, 0.005);
        const auto [low, high] = level.bodies[0].mesh.bounds();
        EXPECT_LT(feet.y, (low.y + high.y) / 2)
            << "Their floors are in the lower half, and their roofs above.";
        EXPECT_LT(length(horizontal(feet - lerp(low, high, 0.5))), length(horizontal(high - low)) / 4);
    }
}

}  // namespace
}  // namespace gambol
