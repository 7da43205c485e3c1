// Bad input gets exit 2 and one message, and no run harms a file that was there.
#include <unistd.h>

#include <filesystem>
#include <set>

#include "tool/shell.hpp"

namespace {

namespace fs = std::filesystem;
using testing::StartsWith;

std::set<fs::path> listing(const fs::path& folder) {
    return {fs::directory_iterator(folder), fs::directory_iterator()};
}

TEST_F(Tool, RefusesABadCommandLine) {
    expect_refusal("gambol", {"run, measure, explore, describe or bench"});
    expect_refusal("gambol rnu", {"'rnu'", "run"});
    expect_refusal("gambol --ticks=3 run", {"--ticks", "after"});
    expect_refusal("gambol run --tiks=3", {"'--tiks'", "--ticks"});
    expect_refusal("gambol run floor.obj", {"floor.obj", "--level"});
    expect_refusal("gambol run --ticks", {"--ticks"});
    expect_refusal("gambol describe --preset=moderm", {"--preset", "modern"});
    expect_refusal("gambol bench --at=1,2,3", {"--at", "its own starts"});
    expect_refusal("gambol bench --at 1,2,3", {"--at", "its own starts"});
}

TEST_F(Tool, DescribeOnlyChecksThePlace) {
    EXPECT_EQ(output("gambol describe --level=floor.obj --at=1,2,3"), output("gambol describe"));
    expect_refusal("gambol describe --level=coarse", {"--level", "course"});
    expect_refusal("gambol describe --at=1,2", {"--at", "x,y,z"});
}

TEST_F(Tool, RefusesEachBadOptionAndLeavesTheTraceAlone) {
    files.write("out.csv", "precious");
    files.write("bad.csv", "tick,jump\n1,0\n2,maybe\n");
    files.write("far.csv", "tick\n4000000000\n");
    files.write("bad.obj", "v 0 0 0\nf 1 2 3\n");
    files.write("loop.toml", "format = 1\nextends = \"loop.toml\"\n");
    const auto before = listing(files.folder());
    const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
        {"--preset=", {"--preset", "plain"}},
        {"--preset=lost.toml", {"lost.toml", "No such file"}},
        {"--preset=loop.toml", {"loop.toml:2", "loop.toml -> loop.toml"}},
        {"--level=coarse", {"--level", "course"}},
        {"--level=bad.obj", {"bad.obj"}},
        {"--input=", {"--input", "empty"}},
        {"--input=lost.csv", {"lost.csv", "No such file"}},
        {"--input=.", {"--input", "folder"}},
        {"--input=bad.csv", {"bad.csv:3", "jump", "maybe"}},
        {"--input=- <bad.csv", {"standard input:3"}},
        {"--input=far.csv", {"far.csv", "100000000", "--ticks"}},
        {"--ticks=-1", {"--ticks", "0 to 100000000"}},
        {"--ticks=1.5", {"--ticks", "whole"}},
        {"--ticks=1e30", {"--ticks", "out of range"}},
        {"--at= --ticks=1", {"--at", "x,y,z"}},
        {"--at=1,2", {"--at", "x,y,z"}},
        {"--at=1,nan,3", {"--at", "'nan'"}},
        {"--at=1e12,0,0", {"--at", "1000000000"}},
        {"--facing=north", {"--facing", "a number"}},
        {"--velocity=9e5,9e5,0", {"--velocity", "1000000 m/s"}},
        {"--state=fal", {"--state", "fall"}},
        {"--surface=slipery", {"--surface", "slippery"}},
        {"--rate=0", {"--rate", "1 to 1000"}},
        {"--units=furlongs", {"--units", "si or native"}},
        {"--grant=wing_cop", {"--grant", "wing_cop", "wing_cap"}},
        {"--set=drive.speed", {"--set", "module.property=value"}},
        {"--set=drvie.speed=1", {"--set", "drive"}},
        {"--set=drive.sped=1", {"--set", "speed"}},
        {"--set=motor.height=3s", {"--set", "motor.height", "cm"}},
        {"--set=motor.radius=1", {"--set", "motor.radius", "motor.height"}},
        {"--set=vector_air.gravity=1", {"--set", "lacks", "[vector_air]"}},
    };
    for (const auto& [option, phrases] : cases) expect_refusal("plain --trace=out.csv " + option, phrases);
    EXPECT_EQ(files.read("out.csv"), "precious");
    EXPECT_EQ(listing(files.folder()), before);
}

TEST_F(Tool, ATraceNeverReplacesWhatTheRunReads) {
    files.write("base.toml", "format = 1\nextends = \"plain\"\n");
    files.write("hero", "format = 1\nextends = \"base.toml\"\n");
    fs::create_symlink("moves.csv", files.folder() / "link.csv");
    const std::string before = output("cat *");
    expect_refusal("plain --input=moves.csv --trace=./moves.csv", {"--trace", "--input"});
    expect_refusal("plain --input=moves.csv --trace=link.csv", {"--trace", "--input"});
    expect_refusal("plain --input=- --trace=moves.csv <moves.csv", {"--trace", "--input"});
    expect_refusal("plain --trace=floor.obj", {"--trace", "--level"});
    expect_refusal("plain --preset=hero --trace=hero", {"--trace", "--preset"});
    expect_refusal("plain --preset=hero --trace=base.toml", {"--trace", "base.toml"});
    EXPECT_EQ(output("cat *"), before);
}

TEST_F(Tool, AWriteErrorIsAnErrorAndKeepsTheOldFile) {
    files.write("out.csv", "precious");
    const auto before = listing(files.folder());
    expect_refusal("ulimit -f 8; plain --trace=out.csv", {"out.csv", "too large"});
    expect_refusal("plain --trace=lost/out.csv", {"--trace", "lost/out.csv", "No such file"});
    expect_refusal("plain --trace=.", {"--trace", "directory"});
    expect_refusal("plain --trace=", {"--trace", "empty"});
    if (geteuid() != 0) expect_refusal("chmod a-w out.csv; plain --trace=out.csv", {"out.csv", "denied"});
    if (fs::exists("/dev/full")) {
        for (const std::string command :
             {"plain", "plain --ticks=1 --trace=-", "gambol describe", "gambol --help"}) {
            expect_refusal(command + " >/dev/full", {"standard output", "No space"});
        }
    }
    EXPECT_EQ(files.read("out.csv"), "precious");
    EXPECT_EQ(listing(files.folder()), before);
}

TEST_F(Tool, AnInterruptedRunKeepsTheOldFileAndLeavesNoOther) {
    files.write("out.csv", "precious");
    const auto before = listing(files.folder());
    const Outcome outcome =
        shell("'" GAMBOL_TOOL_PATH
              "' run --ticks=3000000 --trace=out.csv & "
              "while kill -0 $! && ! ls .gambol-*; do sleep 0.01; done; kill $!; wait $!");
    EXPECT_EQ(outcome.code, 128 + SIGTERM);
    EXPECT_EQ(files.read("out.csv"), "precious");
    EXPECT_EQ(listing(files.folder()), before);
}

TEST_F(Tool, ReplacingAFileKeepsItsLinksAndPermissions) {
    constexpr fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(files.write("sub/real.csv", "old"), private_file);
    fs::create_symlink("real.csv", files.folder() / "sub/link.csv");
    fs::create_symlink("new.csv", files.folder() / "sub/dangling.csv");
    const std::string expected = output("plain --trace=-");
    EXPECT_EQ(output("plain --trace=sub/link.csv && plain --trace=sub/dangling.csv"), "");
    EXPECT_EQ(files.read("sub/real.csv"), expected);
    EXPECT_EQ(files.read("sub/new.csv"), expected);
    EXPECT_TRUE(fs::is_symlink(files.folder() / "sub/link.csv"));
    EXPECT_EQ(fs::status(files.folder() / "sub/real.csv").permissions(), private_file);
}

TEST_F(Tool, ATraceGoesToPipesAndDescriptors) {
    const std::string expected = output("plain --trace=-");
    ASSERT_THAT(expected, StartsWith("tick,"));
    EXPECT_EQ(output("mkfifo pipe; timeout 10 cat pipe & plain --trace=pipe; wait"), expected);
    EXPECT_TRUE(fs::is_fifo(files.folder() / "pipe"));
    EXPECT_EQ(output("echo first; plain --trace=/dev/stdout"), "first\n" + expected);
    EXPECT_EQ(output("echo first >log; plain --trace=/dev/fd/3 3>>log; cat log"), "first\n" + expected);
    EXPECT_EQ(output("plain --trace=/dev/null"), "");
}

}  // namespace
