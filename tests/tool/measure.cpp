// `gambol measure`, as a user types it. The figures themselves are tested in tests/measure.
#include <algorithm>

#include "shell.hpp"

namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Tool, MeasuresAPresetAsItIsSet) {
    const std::vector<Row> rows =
        rows_of(output("gambol measure --preset=plain --set=hop.speed=10 --format=csv"));
    ASSERT_EQ(rows.size(), 5U);
    EXPECT_EQ(rows[0].cells.at("move"), "standing_jump");
    EXPECT_EQ(rows[1].cells.at("move"), "running_jump");
    EXPECT_NEAR(rows[1]["height"], 2.5, 0.001);
    EXPECT_NEAR(rows[1]["distance"], 6, 0.11);
    EXPECT_NEAR(rows[1]["time"], 1, 0.02);
}

TEST_F(Tool, MeasuresTwoPresetsIntoAFile) {
    const std::string both = "gambol measure --preset=plain --versus=sm64 --move=standing_backflip";
    EXPECT_THAT(output(both), ContainsRegex("\nstanding_backflip +\\| +5.12 [^\n]*\n\n"));
    EXPECT_EQ(output(both + " --output=arcs.svg"), "");
    EXPECT_THAT(files.read("arcs.svg"), HasSubstr("<polyline"));
}

TEST_F(Tool, SolvesForOptionsOrAPresetThatRunTakes) {
    const std::string solve = "gambol measure --preset=plain --height=2.5 --time=1.5";
    files.write("jump.csv", "tick,jump\n1,1\n120,0\n");
    EXPECT_THAT(output(solve), StartsWith("standing_jump: height 2."));
    for (const std::string& command :
         {"plain $(" + solve + " --format=set)", solve + " --output=mine.toml && plain --preset=mine.toml"}) {
        const std::vector<Row> rows = trace(command + " --input=jump.csv");
        EXPECT_NEAR(std::ranges::max(rows, {}, [](const Row& row) { return row["y"]; })["y"], 2.5, 0.0011);
        EXPECT_EQ(std::ranges::count_if(rows, [](const Row& row) { return row["grounded"] == 0; }), 89);
    }
}

TEST_F(Tool, RefusesBadMeasurements) {
    files.write("kept.toml", "kept");
    const std::string measure = "gambol measure --preset=plain --output=kept.toml ";
    expect_refusal(measure + "--format=cvs", {"--format", "csv"});
    expect_refusal(measure + "--versus=sm65", {"--versus", "sm64"});
    expect_refusal(measure + "--move=jmp", {"--move", "jump"});
    expect_refusal(measure + "--height=0", {"--height", "from 0.001"});
    expect_refusal(measure + "--vary=hop.speed", {"--vary", "--height"});
    expect_refusal(measure + "--height=2 --vary=hop.sped", {"--vary", "speed"});
    expect_refusal(measure + "--height=2 --versus=modern", {"--versus"});
    expect_refusal(measure + "--height=2 --format=svg", {"--format", "toml"});
    expect_refusal(measure + "--height=2 --time=3 --vary=hop.speed", {"found no tuning", "the nearest"});
    expect_refusal(measure + "--output=no/such.csv", {"--output", "no/such.csv"});
    EXPECT_EQ(files.read("kept.toml"), "kept");
    expect_refusal("gambol measure --output=arcs.png", {"--output", "svg"});
    files.write("own.toml", "format = 1\nextends = 'plain'");
    expect_refusal("gambol measure --preset=own.toml --height=2 --output=own.toml",
                   {"--output", "would be lost"});
}

}  // namespace
