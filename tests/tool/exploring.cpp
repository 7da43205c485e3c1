// `explore`, and `run` on what it saves.
#include <cmath>

#include "support/real_levels.hpp"
#include "tool/shell.hpp"

namespace {

using testing::HasSubstr;

const std::string on_the_floor = "gambol explore --preset=plain --level=floor.obj --at=0,0,0 ";

TEST_F(Tool, ExploreFindsARouteUpARealLevel) {
    REQUIRE_REAL_LEVELS();
    const std::string where = "--preset=odyssey --level=" + (real_levels() / "dungeon.obj").string();
    EXPECT_THAT(shell("gambol explore " + where + " --to=8,10,-20.5 --ticks=20000000 --script=route.csv").out,
                HasSubstr("Route: it arrives"));
    const Row end = trace("gambol run " + where + " --input=route.csv").back();
    EXPECT_LT(std::hypot(end["x"] - 8, end["y"] - 10, end["z"] + 20.5), 1);
}

TEST_F(Tool, ExploreExitsOneWithNoRouteAndKeepsTheOldScript) {
    files.write("route.csv", "old");
    const Outcome outcome = shell(on_the_floor + "--to=0,9,0 --seconds=0.1 --script=route.csv");
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.out, HasSubstr("none found, which does not show that there is none"));
    EXPECT_EQ(files.read("route.csv"), "old");
}

TEST_F(Tool, ExploreHeadsForANameAndReplacesOnlyItsOwnFindings) {
    files.write("level.toml", R"(format = 1
        spawn = [0, 0, 0]
        body = [{box = [8, 1, 8], position = [0, -0.5, 0]}]
        object = [{type = "coin", name = "Prize", position = [3, 1, 3]}])");
    const std::string command = "gambol explore --preset=plain --level=level.toml --ticks=1000 --findings=. ";
    files.write("exit_90.csv", "the user's own");
    shell(command);
    EXPECT_THAT(files.read("exit_1.csv"), HasSubstr("falls out"));
    files.write("exit_91.csv", files.read("exit_1.csv"));
    EXPECT_THAT(shell(command + "--to=Prize").out, HasSubstr("Route: it arrives"));
    EXPECT_EQ(shell("test ! -e exit_91.csv -a -e exit_90.csv -a -e route_1.csv").code, 0);
    expect_refusal(command + "--to=Price", {"--to", "Prize"});
}

TEST_F(Tool, ExploreWritesWhatItHasWhenInterrupted) {
    // The first line of progress shows that the search is under way.
    const Outcome outcome =
        shell("'" GAMBOL_TOOL_PATH
              "' explore --preset=plain --level=floor.obj --ticks=99999999999 --map=map.png "
              "--findings=found 2>log & until grep -q cells log; do sleep 0.2; done; kill -INT $!; wait $!");
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.out, HasSubstr("when it was interrupted"));
    EXPECT_THAT(files.read("map.png"), testing::StartsWith("\x89PNG"));
    EXPECT_LT(trace("gambol run --preset=plain --level=floor.obj --input=found/exit_1.csv").back()["y"], -12);
}

TEST_F(Tool, ExploreRefusesBadOptionsBeforeItSearches) {
    expect_refusal(on_the_floor + "--to=1,2", {"--to"});
    expect_refusal(on_the_floor + "--script=a.csv", {"--script", "--to"});
    expect_refusal(on_the_floor + "--to=1,0,1 --script=floor.obj", {"--script", "would be lost"});
    expect_refusal(on_the_floor + "--map=missing/map.png", {"--map", "missing"});
    expect_refusal(on_the_floor + "--map=map.jpg", {"--map", ".png"});
    expect_refusal(on_the_floor + "--memory=1", {"--memory", "8"});
    expect_refusal(on_the_floor + "--findings=floor.obj", {"--findings"});
}

}  // namespace
