// What a level remembers of its files, and its keys for the camera.
#include "levels/files.hpp"

namespace gambol {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using Sources = WithFiles;
using CameraKeys = WithFiles;

constexpr std::string_view triangle = "v 0 0 0\nv 0 0 2\nv 2 0 2\nf 1 2 3\n";

TEST_F(Sources, ALevelKeepsEachFileOnce) {
    const auto mesh = write("parts/a.obj", triangle);
    const auto path =
        write("level.toml",
              "format = 1\n[[body]]\nmesh = 'parts/a.obj'\n[[body]]\nmesh = './parts/a.obj'\nscale = 2\n");
    const Level level = *load_level(path);
    ASSERT_THAT(level.sources,
                ElementsAre(testing::Field(&Source::path, path), testing::Field(&Source::path, mesh)));
    EXPECT_EQ(level.sources[1].name, "parts/a.obj");
    EXPECT_EQ(*level.sources[1].bytes, triangle);
    EXPECT_TRUE(load_level(path, {.keep_sources = false})->sources.empty());
}

TEST_F(Sources, ABuiltInLevelKeepsItsTextAndHasNoFile) {
    std::vector<std::filesystem::path> files;
    const Level level = *load_level("course", {.files = &files});
    EXPECT_TRUE(files.empty());
    EXPECT_EQ(load_level(write("copy.toml", *level.sources.at(0).bytes))->bodies.size(), level.bodies.size());
}

TEST_F(Sources, ALoadThatFailsListsWhatItTried) {
    const auto mesh =
        write("parts/a.gltf", R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "gone.bin"}]})");
    const auto path = write("level.toml", "format = 1\n[[body]]\nmesh = 'parts/a.gltf'\n");
    std::vector<std::filesystem::path> files;
    EXPECT_THAT(refusal(load_level(path, {.files = &files})), HasSubstr("gone.bin is missing"));
    EXPECT_THAT(files, ElementsAre(path, mesh, mesh.parent_path() / "gone.bin"));
}

TEST_F(CameraKeys, AreAllRead) {
    const Level level = *load_level(write("level.toml", R"(format = 1
        [[body]]
        box = [1, 1, 1]
        see_through = true
        [[camera_volume]]
        box = [10, 4, 6]
        position = [1, 2, 3]
        rotation = [0, 90, 0]
        priority = -2
        blend = 0
        eye = [7, 8, 9]
        Rig = "side_on"
        distance = 4
        near_plane = "20 cm"
        [[camera_volume]]
        box = [1, 1, 1])"));
    EXPECT_TRUE(level.bodies.at(0).label.see_through);
    const CameraVolumeSettings &full = level.camera_volumes.at(0), &bare = level.camera_volumes.at(1);
    expect_near(full.size, {10, 4, 6});
    expect_near(full.position, {1, 2, 3});
    expect_near(rotate(full.rotation, unit_z), unit_x);
    expect_near(full.eye.value_or(Vec3{}), {7, 8, 9});
    EXPECT_EQ(full.priority, -2);
    EXPECT_EQ(full.blend, 0);
    EXPECT_THAT(full.changes,
                ElementsAre(testing::FieldsAre("rig", "side_on"), testing::FieldsAre("distance", "4"),
                            testing::FieldsAre("near_plane", "20 cm")));
    EXPECT_EQ(bare.blend, 1);
    EXPECT_FALSE(bare.eye.has_value());
}

TEST_F(CameraKeys, AreRefusedByLine) {
    const std::vector<std::array<std::string, 3>> cases{
        {"rig = 'fixed'", ":2: ", "needs its whole size"},
        {"\nbox = [1, -1, 1]", ":4: ", "side is -1"},
        {"box = [1, 1, 1]\ndistanse = 4", ":4: ", "did you mean distance"},
        {"box = [1, 1, 1]\ndistance = 4\nrig = 'orbit'", ":5: ", "side_on"},
        {"box = [1, 1, 1]\ndistance = 0", ":4: ", "out of range"},
        {"box = [1, 1, 1]\ndistance = [4]", ":4: ", "one value"},
        {"box = [1, 1, 1]\npriority = 0.5", ":4: ", "whole number"},
        {"box = [1, 1, 1]\nblend = -1", ":4: ", "blend must be"}};
    for (const auto& [keys, line, cause] : cases) {
        EXPECT_THAT(refusal(load_level(write("level.toml", "format = 1\n[[camera_volume]]\n" + keys))),
                    AllOf(HasSubstr("level.toml" + line), HasSubstr(cause)));
    }
}

TEST_F(CameraKeys, VolumesAreAddedAllOrNone) {
    Level level = *load_level(write("level.toml",
                                    "format = 1\n[[body]]\nbox = [9, 1, 9]\nposition = [0, -0.5, 0]\n"
                                    "[[camera_volume]]\nbox = [9, 9, 9]\nblend = 0\nrig = 'side_on'\n"));
    const auto rig_in = [](World& world) {
        const Camera camera = *world.add_camera(*world.add_character({.moveset = *preset("plain")}));
        world.step();
        return world.view(camera)->rig;
    };
    World whole, refused;
    ASSERT_TRUE(add_level(whole, level));
    EXPECT_EQ(rig_in(whole), Rig::side_on);

    level.camera_volumes.push_back({.size = {1, 1, 1}, .changes = {{"rig", "orbit"}}});
    EXPECT_THAT(refusal(add_level(refused, level)), HasSubstr("camera volume 2 of the level"));
    EXPECT_EQ(rig_in(refused), Rig::follow);
    EXPECT_FALSE(refused.cast({.from = unit_y, .to = -unit_y})->has_value());
}

}  // namespace
}  // namespace gambol
