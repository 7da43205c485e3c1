// Levels from glTF: one that Blender itself exported (see blender_scene.py), and small written ones.
#include "gambol/recording.hpp"
#include "levels/played.hpp"
#include "support/dice.hpp"

namespace gambol {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string exported = GAMBOL_SOURCE_DIR "/tests/levels/blender_scene.glb";

class Blender : public WithFiles {
protected:
    Character start(Vec3 feet, const Moveset& moveset = *preset("modern")) {
        return *scene.world.add_character({.moveset = moveset, .position = feet});
    }

    Played scene{*load_level(exported)};
};

TEST_F(Blender, NodesAreFoundAndKeepTheirExtras) {
    EXPECT_THAT(scene.level.doubts, testing::IsEmpty());
    EXPECT_EQ(scene.level.preset, "odyssey");
    expect_near(*find_spawn(scene.level, {}), {1, 0, -2});
    EXPECT_NEAR(scene.level.facing, 90, 1e-4);
    const LevelNode& chest = scene.node("Chest");
    EXPECT_THAT(chest.extras, ElementsAre(testing::Pair("coins", "12"), testing::Pair("loot", "\"boots\"")));
    expect_near(chest.bounds.value_or(Box{}).high, {5.5, 1, -4.5});
    EXPECT_EQ(chest.body, scene.node("Floor").body);
    EXPECT_EQ(scene.level.bodies.at(scene.body("Belt").index).conveyor, unit_x * 2);
    expect_near(scene.level.camera_volumes.at(0).size, {16, 4, 4});
    expect_near(scene.level.zones.at(scene.node("Rungs").zone.value_or(9)).size, {1, 6, 0.5});
}

TEST_F(Blender, DecorationIsPassedThroughAndAnUnseenFenceIsNot) {
    const Character walker = start({});
    ASSERT_TRUE(scene.world.set_input(walker, {.move = {0, 1}}));
    scene.run(3);
    EXPECT_NEAR(scene.world.motion(walker)->position.z, 7.9 - *preset("modern")->get("motor.radius"), 0.02);
    EXPECT_TRUE(scene.level.bodies.at(scene.body("Bush").index).visible);
    EXPECT_FALSE(scene.level.bodies.at(scene.body("Fence").index).visible);
}

TEST_F(Blender, KeyframedPlatformsCarryTheirRiders) {
    const Character on_lift = start({-10, 1, 0}), on_seat = start({-7, 1, 8});
    scene.run(2);
    expect_near(scene.world.motion(on_lift)->position, {-10, 7, 0}, 0.01);
    expect_near(scene.world.motion(on_seat)->position, {-10, 7, 5}, 0.01);
    EXPECT_EQ(scene.world.report(on_seat)->ground.label.surface, Surface::not_slippery);
    scene.run(7);
    expect_near(scene.world.motion(on_lift)->position, {-10, 4, 0}, 0.01);
    EXPECT_EQ(scene.level.zones.at(scene.node("Cannon").zone.value_or(9)).target_index,
              scene.node("Lift").body);
}

TEST_F(Blender, TheMoonsFieldHoldsACharacterUpsideDown) {
    const Character character = start({0, 14.5, -10});
    scene.run(2);
    const Report report = *scene.world.report(character);
    EXPECT_TRUE(report.grounded);
    expect_near(report.position, {0, 17, -10}, 0.2);
    expect_near(report.up, -unit_y, 0.05);
}

TEST_F(Blender, ALevelFilePlacesAllOfIt) {
    Recording recording;
    recording.level =
        *load_level(write("level.toml", "format = 1\n[[body]]\nname = 'isle'\nmesh = '" + exported +
                                            "'\nscale = 2\nposition = [100, 0, 0]\nrotation = [0, 90, 0]"));
    const auto placed = [](Vec3 point) { return Vec3{100 + 2 * point.z, 2 * point.y, -2 * point.x}; };
    Played big(recording.level);
    big.run(3);
    scene.run(3);
    expect_near(big.place("isle/Seat"), placed(scene.place("Seat")), 1e-4);
    expect_near(big.pull(placed({7.5, 20, -10})), unit_z);
    expect_near(big.pull(placed({8.5, 20, -10})), -unit_y);
    expect_near(big.level.zones.at(0).size, {12, 12, 16});
    expect_near(big.level.zones.at(0).position, placed({12, 3, 0}));
    expect_near(big.level.zones.at(2).target, {0, 0.5, 0});
    expect_near(big.level.camera_volumes.at(0).position, placed({0, 2, 15}));
    expect_near(big.level.spawn.value_or(Vec3{}), placed({1, 0, -2}));
    EXPECT_NEAR(big.level.facing, 180, 1e-4);

    recording.moveset = *preset("modern");
    recording.start.position = placed({-7, 1, 8});
    recording.ticks = 120;
    const Recording stored = *load_recording(write("ride.gambol", *recording_text(recording)));
    Replay replay = *start_replay(stored);
    while (replay.world.tick() < stored.ticks && prepare_tick(stored, replay)) replay.world.step();
    EXPECT_EQ(departure(stored, replay), std::nullopt);
    expect_near(replay.world.motion(replay.character)->position, placed({-10, 7, 5}), 0.02);
}

class WrittenGltf : public WithFiles {
protected:
    /// Mesh 0 is a triangle. Sampler 0 goes 4 m along +X in 2 s, and sampler 1 turns 90 degrees about +Y.
    Result<Level> load(const std::string& nodes, const std::string& channels = "") {
        const float half = std::sqrt(0.5F);
        const std::vector<float> data{0, 0, 0, 0, 0, 2, 2, 0, 0, 0,    2, 0,   0,
                                      0, 4, 0, 0, 0, 0, 0, 1, 0, half, 0, half};
        write("data.bin", {reinterpret_cast<const char*>(data.data()), sizeof(float) * data.size()});
        return load_level(write("level.gltf", R"({"asset": {"version": "2.0"}, "nodes": [)" + nodes + R"(],
            "animations": [{"samplers": [{"input": 1, "output": 2}, {"input": 1, "output": 3}], "channels": [)" +
                                                  channels + R"(]}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
                {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"},
                {"bufferView": 0, "byteOffset": 68, "componentType": 5126, "count": 2, "type": "VEC4"}],
            "bufferViews": [{"buffer": 0, "byteLength": 100}], "buffers": [{"uri": "data.bin", "byteLength": 100}]})"));
    }

    static std::string channel(int node, const std::string& path) {
        return R"({"sampler": )" + std::to_string(path == "rotation" ? 1 : 0) + R"(, "target": {"node": )" +
               std::to_string(node) + R"(, "path": ")" + path + R"("}})";
    }

    static std::string list(std::initializer_list<double> numbers) {
        std::string text;
        for (const double number : numbers) text += (text.empty() ? "[" : ", ") + std::to_string(number);
        return text + "]";
    }
};

TEST_F(WrittenGltf, AnimationComposesUnderAnyTurnedScaledOrMirroredParent) {
    Dice dice(4);
    for (int round = 0; round < 20; ++round) {
        const Quat turn = dice.rotation();
        const double size = dice.between(0.5, 2), across = round % 2 == 0 ? size : -size;
        Played played(
            *load(R"({"children": [1], "rotation": )" + list({turn.x, turn.y, turn.z, turn.w}) +
                      R"(, "scale": )" + list({across, size, size}) + R"(}, {"children": [2]},
                                {"children": [3], "scale": [1, 3, 2]}, {"name": "Tip", "mesh": 0, "translation": [0, 1, 1]})",
                  channel(1, "rotation") + "," + channel(2, "translation") + "," + channel(2, "rotation")));
        played.run(1);
        const Quat eighth = rotation_about(unit_y, 45);
        const Vec3 inner = rotate(eighth, Vec3{2, 0, 0} + rotate(eighth, {0, 3, 2}));
        expect_near(played.place("Tip"), rotate(turn, {inner.x * across, inner.y * size, inner.z * size}),
                    1e-3);
        EXPECT_THAT(played.level.doubts, testing::IsEmpty());
    }
}

TEST_F(WrittenGltf, AMovingPlacementTakesEverythingAlong) {
    ASSERT_TRUE(load(R"({"name": "Raft", "mesh": 0}, {"extras": {"gambol_water": true}})",
                     channel(0, "translation")));
    Played played(*load_level(
        write("level.toml", "format = 1\nbody = [{mesh = 'level.gltf', spin = 90, travel = [0, 5, 0]}]")));
    played.run(1);
    expect_near(played.place("Raft"), {0, 5, -2});
    expect_near(played.world.pose(played.handles.zones.at(0))->position, {0, 5, 0});
}

TEST_F(WrittenGltf, StillNodesShareBodies) {
    std::string nodes = R"({"name": "Door", "mesh": 0, "extras": {"gambol_separate": 1}}, {"name": "Bone"})";
    for (int node = 0; node < 1000; ++node)
        nodes +=
            R"(, {"mesh": 0, "extras": {"gambol_tag": 3}}, {"mesh": 0, "extras": {"gambol_collision": "False"}})";
    const Level level = *load(nodes, channel(1, "translation"));
    std::vector<std::size_t> counts;
    for (const LevelBody& body : level.bodies) counts.push_back(body.mesh.triangle_count());
    EXPECT_THAT(counts, ElementsAre(1000, 1, 1000));
}

TEST_F(WrittenGltf, DoubtsWhatAPlatformCannotDo) {
    EXPECT_THAT(load(R"({"name": "Lung", "mesh": 0})", channel(0, "scale"))->doubts,
                ElementsAre(HasSubstr("level.gltf: nodes[0] 'Lung': its scale is keyframed")));
    EXPECT_THAT(load(R"({"children": [1], "scale": [1, 1, 2]}, {"mesh": 0})", channel(1, "rotation"))->doubts,
                ElementsAre(HasSubstr("scaled unevenly")));
}

TEST_F(WrittenGltf, RefusesSettingsByNodeAndName) {
    const std::vector<std::array<std::string, 2>> cases{
        {R"("gambol_plante": 1)", "'gambol_plante': unknown setting 'plante'; did you mean planet"},
        {R"("gambol_planet": "maybe")", "gambol_planet must be true, false, 1 or 0"},
        {R"("gambol_range": 3)", "'gambol_range'"},
        {R"("gambol_field": 1.0)", "gambol_field must be parallel,"},
        {R"("gambol_field": "ball")", "gambol_field: unknown field shape 'ball'"},
        {R"("gambol_field": "point", "gambol_range": -2)", "gambol_range must be a number"},
        {R"("gambol_field": "point", "gambol_cut": 0.5)", "gambol_cut: a point field has no cut"},
        {R"("gambol_water": 1, "gambol_ladder": 1)", "gambol_ladder does not go with gambol_water"},
        {R"("gambol_launch_pad": 1, "gambol_target": "Nowhere")", "gambol_target: unknown name 'Nowhere'"},
        {R"("gambol_travel": [1, {}, 3])", "gambol_travel must be three numbers"},
        {R"("gambol_camera_volume": 1, "gambol_spin": 9)", "cannot move"}};
    for (const auto& [settings, wanted] : cases) {
        EXPECT_THAT(refusal(load(R"({"name": "Thing", "mesh": 0, "extras": {)" + settings + "}}")),
                    AllOf(HasSubstr("level.gltf: nodes[0] 'Thing': "), HasSubstr(wanted)));
    }
    EXPECT_THAT(refusal(load(R"({"mesh": 0})", channel(7, "rotation"))),
                HasSubstr("nodes[7] does not exist"));
}

}  // namespace
}  // namespace gambol
