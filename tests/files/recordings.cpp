// Recordings.
#include <gmock/gmock.h>

#include "files/movesets.hpp"
#include "gambol/gambol.hpp"
#include "gambol/recording.hpp"
#include "support/matchers.hpp"
#include "support/real_levels.hpp"
#include "support/scratch.hpp"

namespace gambol {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;

const std::string floor_obj = "v -50 0 -50\nv -50 0 50\nv 50 0 50\nv 50 0 -50\nf 1 2 3 4\n";
const fs::path sample = GAMBOL_SOURCE_DIR "/tests/files/format_1.gambol";

/// One triangle, whose corners are in a file beside it.
std::string gltf_with(const std::string& uri) {
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": ")" +
           uri + "\"}]}";
}

std::string corners() {
    const auto bytes = std::bit_cast<std::array<char, 36>>(std::array<float, 9>{0, 0, 0, 0, 0, 4, 4, 0, 0});
    return {bytes.begin(), bytes.end()};
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

Input any_input(Dice& dice) {
    const std::array odd{0.0, -0.0, 1.0, 5e-324, dice.between(-1, 1) / 3, dice.between(-1, 1) / 7};
    const auto number = [&] { return odd[dice.below(odd.size())]; };
    const auto flag = [&] { return dice.below(3) == 0; };
    return {{number(), number()},
            {number(), number()},
            flag(),
            flag(),
            flag(),
            static_cast<std::uint16_t>(dice.below(65'536)),
            number() * 180,
            number() * 80,
            {number(), number()},
            flag()};
}

struct Played {
    std::vector<std::uint64_t> hashes;
    Motion end;
    std::string warning;
};

Played play(const Recording& recording) {
    Played played;
    Replay replay = *start_replay(recording);
    while (replay.world.tick() < recording.ticks) {
        EXPECT_EQ(refusal(prepare_tick(recording, replay)), "accepted");
        replay.world.step();
        played.hashes.push_back(replay.world.hash());
        if (played.warning.empty()) played.warning = departure(recording, replay).value_or("");
    }
    played.end = *replay.world.motion(replay.character);
    return played;
}

class Recordings : public testing::Test {
protected:
    /// Three seconds along +Z.
    static Recording on(const fs::path& level) {
        Recording recording;
        recording.level = *load_level(level);
        recording.moveset = *preset("plain");
        recording.ticks = 180;
        recording.script.rows.push_back({1, {.move = {0, 1}}});
        return recording;
    }
    Recording on_floor() const { return on(files.write("floor.obj", floor_obj)); }
    Result<Recording> load(const std::string& text) const {
        return load_recording(elsewhere.write("bug.gambol", text));
    }

    Scratch files, elsewhere;
};

TEST_F(Recordings, AnyPlayReplaysBitForBit) {
    Dice dice(11);
    for (int trial = 0; trial < 8; ++trial) {
        Recording made = on("course");
        made.moveset = edited(*preset("modern"), dice);
        made.rate = dice.between(20, 200);
        made.start = {*find_spawn(made.level, made.moveset), dice.between(-180, 180) / 7};
        made.velocity = dice.within(3) / 7;
        made.surface = static_cast<Surface>(trial % 5);
        for (std::uint64_t tick = 2; tick < 200; tick += 1 + dice.below(3))
            made.script.rows.push_back({tick, any_input(dice)});
        made.changes = {{20, edited(made.moveset, dice)},
                        {20, {}, Recording::Place{dice.within(2) / 3 + unit_y, -0.0}},
                        {90, edited(*preset("plain"), dice), made.start}};

        const Recording loaded = *load(*recording_text(made));
        EXPECT_EQ(contents(loaded.moveset), contents(made.moveset));
        EXPECT_EQ(contents(loaded.changes.at(2).moveset.value_or(Moveset())),
                  contents(made.changes[2].moveset.value_or(Moveset())));
        for (const auto& [tick, input] : made.script.rows) {
            EXPECT_EQ(loaded.script.at(tick), input);
            EXPECT_EQ(std::signbit(loaded.script.at(tick).move.x), std::signbit(input.move.x));
        }
        EXPECT_EQ(play(loaded).hashes, play(made).hashes);
        EXPECT_EQ(play(loaded).warning, "");
        EXPECT_EQ(*recording_text(loaded), *recording_text(made));
    }
}

TEST_F(Recordings, ChangesComeJustBeforeTheirTick) {
    Recording recording = on_floor();
    Moveset slow = recording.moveset;
    ASSERT_ACCEPTED(slow.set("drive.speed", 3));
    recording.changes = {{61, {}, Recording::Place{{5, 0, 0}}}, {121, slow}};
    EXPECT_THAT(play(*load(*recording_text(recording))).end.position, is_near({5, 0, 6 + 3}, 1e-6));
}

TEST_F(Recordings, NoDefaultIsLeftUnsaid) {
    Recording recording = on_floor();
    recording.changes = {{5, *preset("modern")}};
    const std::string text = *recording_text(recording);
    for (const std::string name : {"plain", "modern"}) {
        const Moveset moveset = *preset(name);
        for (const Module& module : moveset.modules()) {
            const std::size_t start = text.find("moveset." + module->name + "]");
            const std::string table = text.substr(start, text.find("\n[", start) - start);
            for (const auto& field : module->fields)
                EXPECT_THAT(table, HasSubstr('\n' + field.property.name + " = "));
        }
    }
}

TEST_F(Recordings, AReplayThatDepartsSaysWhen) {
    Recording loaded = *load(*recording_text(on_floor()));
    EXPECT_EQ(loaded.version, version());
    loaded.script.rows.push_back({91, {}});
    // It stands for the last half of that second, at 6 m/s.
    EXPECT_THAT(play(loaded).warning, HasSubstr("between ticks 61 and 120, and is then 3 m and 6 m/s"));
}

TEST_F(Recordings, HoldEveryFileOfTheLevelExactly) {
    const std::vector<std::string> comments{"# caf\xC3\xA9\n", "# caf\xE9\n", "# '''\"\"\"\\\r\n",
                                            "# \x7F\x1B'",     "\n\n",        "o " + std::string(99, '.')};
    files.write("parts/ramp.gltf", gltf_with("../data/ramp%20one.bin"));
    files.write("data/ramp one.bin", corners());
    for (const std::string& comment : comments) {
        files.write("floor.obj", floor_obj + comment);
        const Recording made = on(
            files.write("level.toml",
                        "\xEF\xBB\xBF"
                        "format = 1\n[[body]]\nmesh = 'floor.obj'\n[[body]]\nmesh = 'parts\\ramp.gltf'\n"));
        const std::string text = *recording_text(made);
        EXPECT_EQ(text.find("v -50 0 -50\n") == std::string::npos, comment == "# caf\xE9\n");
        const Level level = load(text)->level;
        ASSERT_EQ(level.sources.size(), 4U);
        EXPECT_EQ(level.sources[3].name, "data/ramp one.bin");
        for (std::size_t index = 0; index < 4; ++index) {
            EXPECT_EQ(*level.sources[index].bytes, *made.level.sources[index].bytes);
            EXPECT_EQ(level.sources[index].path, "");
        }
    }
}

TEST_F(Recordings, HoldNoAbsolutePath) {
    const std::string folder = files.folder().string();
    files.write("a/part.obj", floor_obj);
    files.write("b/part.obj", "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
    files.write("c/ramp.gltf", gltf_with(files.write("ramp.bin", corners()).string()));
    const std::string level = "format = 1\n[[body]]\nmesh = '" + folder +
                              "/a/part.obj'\n[[body]]\nmesh = \"" + folder +
                              "/b/part.obj\"\n[[body]]\nmesh = '" + folder + "/c/ramp.gltf'\n";
    const std::string text = *recording_text(on(files.write("level.toml", level)));
    EXPECT_THAT(text, Not(HasSubstr(files.folder().filename().string())));
    const Level loaded = load(text)->level;
    EXPECT_EQ(loaded.bodies.at(0).mesh.triangle_count(), 2U);
    EXPECT_EQ(loaded.bodies.at(1).mesh.triangle_count(), 1U);
    EXPECT_EQ(loaded.bodies.at(2).mesh.bounds().high.x, 4);
    EXPECT_REFUSED(recording_text(on(files.write("level.toml", replaced(level, "/b/", "/\\u0062/")))),
                   "relative path");
}

TEST_F(Recordings, ReadNoOtherFile) {
    const fs::path mesh = files.write("floor.obj", floor_obj);
    const std::string text =
        *recording_text(on(files.write("level.toml", "format = 1\n[[body]]\nmesh = 'floor.obj'\n")));
    elsewhere.write("beside.obj", floor_obj);
    for (const std::string& name : {mesh.string(), "beside.obj"s}) {
        EXPECT_REFUSED(load(replaced(text, "'floor.obj'", "'" + name + "'")), "does not hold this file");
    }
    const std::string gltf = "\n[[file]]\nname = 'a.gltf'\ntext = '''" +
                             gltf_with(files.write("a.bin", corners()).string()) + "'''\n";
    EXPECT_REFUSED(load(replaced(text, "'floor.obj'", "'a.gltf'") + gltf), "a.bin is missing");
    EXPECT_REFUSED(load(replaced(text, "[moveset]\n", "[moveset]\nextends = 'plain'\n")), "extends nothing");
}

TEST_F(Recordings, DamageIsRefusedWithItsLine) {
    files.write("ramp.bin", corners());
    Recording recording = on(files.write("ramp.gltf", gltf_with("ramp.bin")));
    recording.script.rows.push_back({77, {.jump = true}});
    const std::string text = *recording_text(recording);
    const std::vector<std::array<std::string, 3>> cases{
        {"format = 1", "format = 2", "reads only format = 1"},
        {"ticks = 180", "ticks = -1", "ticks must be a whole number"},
        {"ticks = 180", "tics = 180", "did you mean ticks"},
        {"step_height = ", "step_hight = ", "step_height"},
        {"77,,0", "77,,nan", "column 3: 'nan' is not a finite number"},
        {"77,,0", "1,,0", "tick 1 comes after 1"},
        {"77,,0,,,,,,,1", "77,,0,,,,,,,2", "0 or 1"},
        {"77,,0", "77,,,,,,,,,,0", "expected at most 14"},
        {"tick,move_x", "tick,move_y", "expected the header"},
        {"base64 = '''\nAAAA", "base64 = '''\nAA!A", "damaged"}};
    for (const auto& [good, bad, cause] : cases) {
        const auto line =
            1 + std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(text.find(good)), '\n');
        EXPECT_THAT(refusal(load(replaced(text, good, bad))),
                    testing::AllOf(HasSubstr("bug.gambol:" + std::to_string(line) + ": "), HasSubstr(cause)));
    }
    for (std::size_t size = 0; size + 1 < text.size(); size += 37)
        EXPECT_FALSE(load(text.substr(0, size))) << size;
}

TEST_F(Recordings, WhatCouldNotBeReadBackIsNotWritten) {
    Recording recording = on_floor();
    recording.changes = {{9, {}, recording.start}, {8, {}, recording.start}};
    EXPECT_REFUSED(recording_text(recording), "tick 8 comes after tick 9");
    recording.changes = {{9, Moveset()}};
    EXPECT_REFUSED(recording_text(recording), "the change before tick 9");
    recording.script.rows.push_back({900, {.turn = {infinity, 0}}});
    EXPECT_REFUSED(recording_text(recording), "tick 900 has inf");
    recording.level = *load_level(files.folder() / "floor.obj", {.keep_sources = false});
    EXPECT_REFUSED(recording_text(recording), "no sources");
}

TEST_F(Recordings, ARealLevelComesBackWhole) {
    REQUIRE_REAL_LEVELS();
    Recording made = on(real_levels() / "zdm2.glb");
    made.start.position = *find_spawn(made.level, made.moveset);
    const Recording loaded = *load(*recording_text(made));
    EXPECT_TRUE(*loaded.level.sources.at(0).bytes == *made.level.sources.at(0).bytes);
    EXPECT_EQ(play(loaded).hashes, play(made).hashes);
}

// Never write the sample again: it stands for the files that users have stored.
TEST_F(Recordings, AStoredFileOfFormat1StillReplays) {
    const Recording stored = *load_recording(sample);
    EXPECT_EQ(stored.level.bodies.size(), 2U);
    EXPECT_EQ(stored.level.camera_volumes.size(), 1U);
    EXPECT_EQ(stored.checks.size(), 3U);
    EXPECT_EQ(stored.script.at(31),
              (Input{{0, 1}, {0.25, -0.5}, true, false, true, 8, 90, -10, {1.5, -2}, true}));
    const Played played = play(stored);
    EXPECT_EQ(played.warning, "");
    // From the teleport, a second at 6 m/s and then one at 3.
    EXPECT_THAT(played.end.position, is_near({-5, 0, 9}, 1e-6));
}

}  // namespace
}  // namespace gambol
