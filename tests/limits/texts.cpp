// The limits of presets, scripts and recordings, and of TOML itself.
#include <sys/stat.h>

#include "capped.hpp"
#include "gambol/preset_file.hpp"
#include "gambol/recording.hpp"

namespace gambol {
namespace {

class TextLimits : public Capped {
protected:
    Result<Script> script(const std::string& text) const {
        return load_script(files.write("moves.csv", text), *preset("plain"));
    }

    Result<Recording> recording(const std::string& text) const {
        return load_recording(files.write("run.gambol", text));
    }

    Recording on_a_box(std::string_view preset_name) const {
        Recording made;
        made.level = *level("[[body]]\nbox = [9, 1, 9]\n");
        made.moveset = *preset(preset_name);
        made.rate = made.moveset.scale().rate;
        made.ticks = 1;
        return made;
    }
};

std::string padded(std::string text, std::size_t size) {
    text += '#';
    text.resize(size, ' ');
    return text;
}

TEST_F(TextLimits, AFileOverItsSizeIsRefusedUnread) {
    EXPECT_REFUSED(load_preset(hollow("a.toml", megabyte + 1)), "limit is 1 MB");
    EXPECT_REFUSED(load_level(hollow("a.toml", 16 * megabyte + 1)), "limit is 16 MB");
    EXPECT_REFUSED(load_level(hollow("a.tmx", 128 * megabyte + 1)), "limit is 128 MB");
    EXPECT_REFUSED(load_script(hollow("a.csv", 512 * megabyte + 1), {}), "limit is 512 MB");
    EXPECT_REFUSED(load_recording(hollow("a.gambol", 1024 * megabyte + 1)), "limit is 1024 MB");
    for (const char* name : {"a.obj", "a.gltf", "a.glb"})
        EXPECT_REFUSED(load_level(hollow(name, 1024 * megabyte + 1)), "limit is 1024 MB");
}

TEST_F(TextLimits, AFileOfExactlyItsSizeIsRead) {
    ASSERT_ACCEPTED(load_preset(files.write("a.toml", padded("format = 1\nextends = 'plain'\n", megabyte))));
    ASSERT_ACCEPTED(load("a.toml", padded("format = 1\n", 16 * megabyte)));
}

TEST_F(TextLimits, AStreamWithNoEndIsRefused) { EXPECT_REFUSED(load_preset("/dev/zero"), "limit is 1 MB"); }

TEST_F(TextLimits, AFileCannotNameAPipeAndWaitForEver) {
    ASSERT_EQ(mkfifo((files.folder() / "pipe.obj").c_str(), S_IRWXU), 0);
    EXPECT_REFUSED(level("[[body]]\nmesh = 'pipe.obj'"), "a pipe or a device");
    EXPECT_REFUSED(load_preset(files.write("a.toml", "format = 1\nextends = 'pipe.obj'")),
                   "a pipe or a device");
}

TEST_F(TextLimits, AChainOfPresets) {
    files.write("1.toml", "format = 1\nextends = 'plain'");
    for (int link = 2; link <= 257; ++link)
        files.write(fmt::format("{}.toml", link), fmt::format("format = 1\nextends = '{}.toml'", link - 1));
    ASSERT_ACCEPTED(load_preset(files.folder() / "256.toml"));
    EXPECT_REFUSED(load_preset(files.folder() / "257.toml"), "limit is 256");
}

TEST_F(TextLimits, NestingInToml) {
    EXPECT_REFUSED(level(repeated(63, "a.") + "a = 1"), "unknown key 'a'");
    EXPECT_REFUSED(level(repeated(64, "a.") + "a = 1"), ":2: a key can have at most 64");
    EXPECT_REFUSED(level("a = " + repeated(32, "[") + repeated(32, "]")), "unknown key 'a'");
    EXPECT_REFUSED(level("a = " + repeated(33, "[") + repeated(33, "]")), "depth of 32");
    EXPECT_REFUSED(level("a = " + repeated(megabyte, "{a=")), "depth of 32");
}

TEST_F(TextLimits, TablesThatTomlSearchesOneByOne) {
    EXPECT_REFUSED(level(repeated(50'000, "a#.b = 1.5\n")), "unknown key 'a1'");
    for (const char* pattern : {"a#.b = 1\n", "[[a#]]\n", "[a#.b]\n", "[[body]]\n[[body.keyframes]]\n"})
        EXPECT_REFUSED(level(repeated(50'001, pattern)), "limit is 50000");
    // These add nothing to its lists.
    for (const char* pattern :
         {"[[a]]\n[[b]]\n", "[[a.b]]\n", "[[a]]\n[a.b]\n[a.b.c]\n[a.b.d]\n", "a# = [[1.5]]\n"})
        EXPECT_REFUSED(level(repeated(50'001, pattern)), "unknown key 'a");
}

TEST_F(TextLimits, ALongStringKeepsItsTextAndTheLinesAfterIt) {
    const std::string name = repeated(40, "line #\n") + "end";
    const std::string body = "body = [{surface = 'lava', name = '''\n" + name + "''', box = [1, 1, 1]}]\n";
    const Result<Level> loaded = level(body);
    ASSERT_ACCEPTED(loaded);
    EXPECT_EQ(loaded->nodes.at(0).name, name);
    EXPECT_EQ(loaded->bodies.at(0).label.surface, Surface::lava);
    EXPECT_REFUSED(level(body + "slip = 1"), "level.toml:44: unknown key");
}

TEST_F(TextLimits, TheRowsTitlesAndTicksOfAScript) {
    ASSERT_ACCEPTED(script("tick\n1" + repeated(65'535, ",")));
    EXPECT_REFUSED(script("tick\n1" + repeated(65'536, ",")), "limit is 65536");
    ASSERT_ACCEPTED(script(repeated(32, "A title\n") + "tick\n1"));
    EXPECT_REFUSED(script(repeated(33, "A title\n") + "tick\n1"), "no column named tick");
    EXPECT_EQ(script("tick\n1000000000000000")->rows.size(), 1U);
    EXPECT_REFUSED(script("tick\n1000000000000001"), "from 1 to 1e15");
}

TEST_F(TextLimits, AWideHeaderCostsItsRowsNothing) {
    EXPECT_EQ(script("tick" + repeated(60'000, ",") + "\n" + repeated(500'000, "#\n"))->rows.size(),
              500'000U);
    EXPECT_REFUSED(script("jump,move_x,tick\n1"), "column tick: an empty cell");
}

TEST_F(TextLimits, TheTicksOfARecording) {
    Recording made = on_a_box("plain");
    std::string text = *recording_text(made);
    const std::string ticks = "\nticks = 1";
    const std::size_t end = text.find(ticks) + ticks.size();
    EXPECT_EQ(recording(std::string(text).insert(end, "00000000"))->ticks, 100'000'000U);
    EXPECT_REFUSED(recording(text.insert(end, "00000001")), "0 to 100000000");
    made.ticks = most_ticks + 1;
    EXPECT_REFUSED(recording_text(made), "limit is 100000000");
}

TEST_F(TextLimits, TheChangesOfARecording) {
    const std::string change = "[[change]]\ntick = 1\n[change.moveset]\n";
    Recording made = on_a_box("plain");
    const std::string text = *recording_text(made);
    EXPECT_EQ(recording(text + repeated(50'000, change))->changes.size(), 50'000U);
    EXPECT_REFUSED(recording(text + repeated(50'001, change)), "limit is 50000");
    EXPECT_REFUSED(recording(text + "a = [" + std::string(64 * megabyte, '0')), "limit is 64 MB");

    // Each change would hold a copy of the list.
    made = on_a_box("sm64");
    ASSERT_ACCEPTED(made.moveset.set("gravity_rules.light.states", repeated(400'000, "dive,")));
    EXPECT_REFUSED(recording(*recording_text(made) + repeated(200, change)), "fewer with long lists");
}

}  // namespace
}  // namespace gambol
