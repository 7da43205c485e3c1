// The modules' pages, from the command line.
#include "shell.hpp"

namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Tool, PrintsAModulesPageAndSavesThemAll) {
    EXPECT_EQ(output("gambol describe --pages=new/pages"), "");
    EXPECT_EQ(output("diff -r new/pages '" GAMBOL_SOURCE_DIR "/docs/modules'"), "");
    EXPECT_EQ(output("gambol describe --module=dash"), files.read("new/pages/dash.md"));
}

TEST_F(Tool, ListsYourPresetOnAPage) {
    files.write("mine.toml", "format = 1\nextends = \"modern\"\n[dash]\ndistance = 7\n");
    EXPECT_THAT(output("gambol describe --module=dash --preset=mine.toml"),
                HasSubstr("| `mine.toml` | `distance` = 7 m |"));
    EXPECT_THAT(output("gambol describe --module=run --set=run.speed=3"),
                AllOf(HasSubstr("| `modern` | `speed` = 3 m/s |"), testing::Not(HasSubstr("| None |"))));
}

TEST_F(Tool, RefusesPagesThatItCannotGive) {
    expect_refusal("gambol describe --module=dahs", {"--module", "dash"});
    expect_refusal("gambol describe --module=dash --pages=pages", {"--module", "--pages"});
    expect_refusal("gambol describe --pages=floor.obj", {"--pages", "floor.obj"});
    expect_refusal("gambol describe --pages=", {"--pages"});
    expect_refusal("mkdir -p taken/dash.md && gambol describe --pages=taken", {"--pages", "dash.md"});
    files.write("README.md", "my game");
    expect_refusal("gambol describe --pages=.", {"README.md", "would be lost"});
    EXPECT_EQ(files.read("README.md"), "my game");
}

}  // namespace
