// What each command and option does. `plain` runs at 6 m/s, hops at 8 m/s and falls at 20 m/s^2.
#include "gambol/gambol.hpp"
#include "support/real_levels.hpp"
#include "tool/shell.hpp"

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// In metres. The motor's kernels work in floats.
constexpr double near = 1e-4;

TEST_F(Tool, RunsOnARealLevel) {
    REQUIRE_REAL_LEVELS();
    const std::string level = std::filesystem::absolute(real_levels() / "zdm2.glb").string();
    const Outcome outcome = shell("gambol run --preset=modern --level='" + level +
                                  "' --at=9,-3.616,-0.5 --input=moves.csv --trace=out.csv");
    ASSERT_EQ(outcome.code, 0) << outcome.err;
    const std::vector<Row> rows = rows_of(files.read("out.csv"));
    ASSERT_EQ(rows.size(), 90U);
    EXPECT_NEAR(rows[0]["y"], -3.616, 0.2);
    EXPECT_EQ(rows[9]["grounded"], 1);
    EXPECT_EQ(rows[11]["grounded"], 0);
    EXPECT_GT(rows.back()["z"], 0);
}

TEST_F(Tool, ATraceHasARowForEachTick) {
    const std::string text = output("plain --input=moves.csv --trace=-");
    EXPECT_THAT(text, StartsWith("tick,move_x,move_z,jump,crouch,action,state,grounded,x,y,z,vx,vy,vz,facing,"
                                 "up_x,up_y,up_z,events"));
    EXPECT_THAT(text, Not(HasSubstr(",-0,")));
    const std::vector<Row> rows = rows_of(text);
    ASSERT_EQ(rows.size(), 90U);
    EXPECT_EQ(rows[0]["tick"], 1);
    EXPECT_NEAR(rows[9]["z"], 1, near);
    EXPECT_EQ(rows[9]["up_y"], 1);
    EXPECT_EQ(rows[10]["jump"], 1);
    EXPECT_EQ(rows[10].cells.at("events"), "jumped");
    EXPECT_NEAR(rows[33]["y"], 1.6, near);
    EXPECT_EQ(rows[33]["grounded"], 0);
}

TEST_F(Tool, EachPieceOfABareMeshIsAPlanet) {
    files.write("slabs.obj",
                "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n"
                "v -9 6 -9\nv -9 6 9\nv 9 6 9\nv 9 6 -9\nf 8 7 6 5\n");
    files.write("up.csv", "tick,jump\n5,1\n120,0\n");
    const std::string run = "gambol run --preset=galaxy --level=slabs.obj --at=0,0,0 --trace=- ";
    const std::string text = output(run + "--input=up.csv");
    const std::vector<Row> rows = rows_of(text);
    ASSERT_EQ(rows.size(), 120U);
    EXPECT_EQ(rows.front().cells.at("planet"), "body_1");
    EXPECT_EQ(rows.back().cells.at("planet"), "body_1_piece_2");
    EXPECT_NEAR(rows.back()["y"], 6, near);
    EXPECT_NEAR(rows.back()["up_y"], -1, near);
    files.write("trace.csv", text);
    EXPECT_EQ(output(run + "--input=trace.csv"), text);
}

TEST_F(Tool, ATraceReplaysToTheSameBytes) {
    files.write(
        "odd.csv",
        "tick,move_x,move_z,look_x,leap\n2,3,-4,0.1,0\n9,0.3333333333333333,-0,0,1\n70,1e-9,0.7,-1,0\n");
    const std::string run = "gambol run --preset=plain --set=hop.button=leap --trace=- ";
    const std::string first = output(run + "--input=odd.csv | tee first.csv");
    EXPECT_THAT(first, HasSubstr("jumped"));
    EXPECT_EQ(output(run + "--input=- <first.csv"), first);
}

TEST_F(Tool, ALongStickIsScaledToOne) {
    for (const std::string stick : {"3,4", "3e300,4e300"}) {
        const Row row = trace("printf 'tick,move_x,move_z\\n1," + stick + "' | plain --input=-").at(0);
        EXPECT_NEAR(row["vx"], 3.6, near) << stick;
        EXPECT_NEAR(row["vz"], 4.8, near) << stick;
    }
}

TEST_F(Tool, TicksAndRateSetTheLength) {
    EXPECT_EQ(trace("plain").size(), 600U);
    EXPECT_EQ(trace("plain --ticks=0").size(), 0U);
    EXPECT_EQ(trace("plain --input=moves.csv --ticks=100").size(), 100U);
    EXPECT_EQ(trace("printf 'tick\\n4000000000' | plain --input=- --ticks=3").size(), 3U);
    EXPECT_EQ(trace("plain --rate=25").size(), 250U);
    EXPECT_NEAR(trace("plain --rate=30 --input=moves.csv").at(9)["z"], 2, near);
}

TEST_F(Tool, TheStartTakesNegativeNumbersInBothSpellings) {
    const std::string spaced =
        output("plain --at -1,5,-.5 --velocity -6,0,0 --facing -90 --ticks 30 --trace -");
    EXPECT_EQ(output("plain --at=-1,5,-.5 --velocity=-6,0,0 --facing=-90 --grant= --ticks=30 --trace=-"),
              spaced);
    const Row last = rows_of(spaced).at(29);
    EXPECT_NEAR(last["x"], -4, near);
    EXPECT_NEAR(last["y"], 2.5, near);
    EXPECT_EQ(last["z"], -0.5);
    EXPECT_EQ(last["facing"], 270);
}

TEST_F(Tool, StartsInAStateWithNoEntryEffects) {
    const Row row = trace("plain --at=0,5,0 --velocity=0,2,0 --state=hop --ticks=1").at(0);
    EXPECT_EQ(row.cells.at("state"), "hop");
    EXPECT_EQ(row.cells.at("events"), "");
    EXPECT_NEAR(row["vy"], 2 - 20.0 / 60, near);
}

TEST_F(Tool, StartsAtTheSpawnOrNearTheMiddle) {
    files.write("level.toml", "format = 1\nspawn = [3, 1, 4]\n[[body]]\nbox = [20, 2, 20]\n");
    EXPECT_EQ(trace("gambol run --level=level.toml --ticks=1").at(0)["z"], 4);
    EXPECT_EQ(trace("gambol run --level=floor.obj --ticks=30").at(29)["grounded"], 1);
    EXPECT_EQ(output("gambol run --input=moves.csv"),
              output("gambol run --input=moves.csv --preset=modern --level=course"));
}

TEST_F(Tool, NativeUnitsAreThePresetsLengthAndTick) {
    files.write("game.toml",
                "format = 1\nextends = \"plain\"\nrate = 30\npinned_rate = true\nlength_unit = \"1 cm\"\n");
    const std::string run = "plain --preset=game.toml --ticks=15 ";
    const Row native = trace(run + "--units=native --at=100,500,0 --velocity=10,0,0 --rate=30").at(14);
    EXPECT_NEAR(native["x"], 250, 100 * near);
    EXPECT_NEAR(native["y"], 250, 100 * near);
    EXPECT_NEAR(native["vx"], 10, near);
    EXPECT_NEAR(trace(run + "--units=si --at=1,5,0 --velocity=3,0,0").at(14)["x"], 2.5, near);
    expect_refusal(run + "--rate=60", {"--rate", "pinned", "30"});
}

TEST_F(Tool, SurfaceLabelsOnlyUnlabelledFaces) {
    const auto run_on = [&](const std::string& label, const std::string& option) {
        files.write("level.toml", "format = 1\n[[body]]\nmesh = \"floor.obj\"\n" + label);
        return output("gambol run --level=level.toml --at=0,0,0 --input=moves.csv --trace=- " + option);
    };
    const std::string usual = run_on("", ""), slippery = run_on("surface = 'slippery'", "");
    EXPECT_NE(slippery, usual);
    EXPECT_EQ(run_on("", "--surface=default"), usual);
    EXPECT_EQ(run_on("", "--surface=slippery"), slippery);
    EXPECT_EQ(run_on("", "--surface=very_slippery"), run_on("surface = 'very_slippery'", ""));
    EXPECT_EQ(run_on("surface = 'slippery'", "--surface=very_slippery"), slippery);
    EXPECT_EQ(run_on("surface = 'default'", "--surface=slippery"), usual);
}

TEST_F(Tool, SetOverridesPropertiesInOrder) {
    const std::vector<Row> rows = trace(
        "plain --input=moves.csv --set=drive.speed=1 --set 'drive.speed=10.8 km/h' --set='hop.speed=\"4 "
        "m/s\"'");
    EXPECT_NEAR(rows.at(0)["vz"], 3, near);
    EXPECT_NEAR(rows.at(21)["y"], 0.4, near);
}

TEST_F(Tool, SetCanMendAPreset) {
    files.write("wide.toml", "format = 1\nextends = \"plain\"\n[motor]\nradius = 1\n");
    expect_refusal("plain --preset=wide.toml", {"wide.toml:3", "motor.radius", "motor.height"});
    EXPECT_EQ(trace("plain --preset=wide.toml --set=motor.height=3 --ticks=1").size(), 1U);
}

TEST_F(Tool, TheSummarySaysWhatHappened) {
    const std::string text = output("plain --input=moves.csv");
    EXPECT_THAT(text,
                AllOf(HasSubstr("90 (1.5 s)"), HasSubstr("0,0,8.9 in state"), HasSubstr("at most 1.6 m"),
                      HasSubstr("jumped 1, landed 1"), testing::ContainsRegex("hash +[0-9a-f]{16}\n")));
}

TEST_F(Tool, ADoubtGoesToStandardErrorAndTheLevelStillRuns) {
    files.write("tiny.obj", "v 0 0 0\nv 0 0 .01\nv .01 0 0\nf 1 2 3\n");
    const Outcome outcome = shell("plain --level=tiny.obj --ticks=2 --trace=-");
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.err, HasSubstr("tiny.obj"));
    EXPECT_EQ(rows_of(outcome.out).size(), 2U);
}

TEST_F(Tool, DescribesEveryModuleStateAndProperty) {
    for (const std::string_view name : gambol::built_in_presets()) {
        const std::string text = output("gambol describe --preset=" + std::string(name));
        const gambol::Moveset moveset = *gambol::preset(name);
        for (const gambol::Module& module : moveset.modules()) {
            EXPECT_THAT(text, HasSubstr(module->summary));
            for (const auto& state : module->states)
                EXPECT_THAT(text, HasSubstr("state " + state.settings.name));
            for (const auto& field : module->fields) EXPECT_THAT(text, HasSubstr(field.property.meaning));
        }
    }
    EXPECT_THAT(output("gambol describe --preset=plain --set=motor.height=150cm --set=hop.button=leap"),
                AllOf(HasSubstr("motor.height = 1.5 m  (default 1.6, range 0.1 to 20 m)"),
                      HasSubstr("role: air movement"), HasSubstr("buttons: jump, crouch, action, leap"),
                      HasSubstr("airborne, on a press of leap")));
}

TEST_F(Tool, BenchPassesItsOptionsOn) {
    const std::string bench = "gambol bench --preset=plain --level=floor.obj --characters=4 --ticks=20 ";
    const std::string line = output(bench + "--mode=crowd --threads=2 --peer=none --tails=0");
    EXPECT_THAT(line, AllOf(HasSubstr("mode=crowd"), HasSubstr("triangles=2"), Not(HasSubstr("p99"))));
    EXPECT_THAT(output(bench + "--tails=1"), HasSubstr("p99"));
    EXPECT_THAT(output(bench + "--tails 1"), HasSubstr("p99"));
    EXPECT_THAT(output(bench + "--tails --mode=solo"), HasSubstr("p99"));
    expect_refusal(bench + "--mode=crow", {"mode", "crowd"});
    expect_refusal(bench + "--threads=two", {"--threads", "whole number"});
    expect_refusal(bench + "--instruction-set=abacus", {"abacus"});
    expect_refusal(bench + "--peer=jlot", {"jolt"});
}

TEST_F(Tool, HasHelpAndAVersion) {
    EXPECT_EQ(output("gambol --version"), std::string("gambol ") + gambol::version() + "\n");
    EXPECT_THAT(output("gambol --help"), AllOf(HasSubstr("run"), HasSubstr("describe"), HasSubstr("bench")));
    EXPECT_THAT(output("gambol run --help"), AllOf(HasSubstr("--velocity"), HasSubstr("plain")));
}

}  // namespace
