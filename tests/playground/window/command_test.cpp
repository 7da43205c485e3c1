// `gambol play`, as a user runs it.
#include <stb_image.h>

#include <set>

#include "gambol/recording.hpp"
#include "screen.hpp"
#include "tool/shell.hpp"

namespace {

using testing::HasSubstr;

class Command : public Tool {
protected:
    Command() {
        unsetenv("DISPLAY");
        unsetenv("WAYLAND_DISPLAY");
        unsetenv("SDL_VIDEODRIVER");
        setenv("XDG_DATA_HOME", files.folder().c_str(), 1);
    }

    /// Red, green and blue, row by row.
    std::vector<unsigned char> picture(const std::string& name, int width, int height) const {
        std::array<int, 3> shape{};
        unsigned char* const bytes =
            stbi_load((files.folder() / name).c_str(), shape.data(), &shape[1], &shape[2], 3);
        EXPECT_EQ(shape, (std::array{width, height, 3}));
        std::vector<unsigned char> colours(bytes, bytes + std::ptrdiff_t{shape[0]} * shape[1] * 3);
        stbi_image_free(bytes);
        return colours;
    }

    Process open_window(const std::string& options) const {
        return Process("cd " + files.folder().string() +
                       " && exec '" GAMBOL_TOOL_PATH "' play --size=480x320 " + options + " 2>said");
    }

    static bool shows(const std::string& title) {
        return eventually(
            [&] { return Process("xdotool search --name '" + title + "' >/dev/null 2>&1").wait() == 0; });
    }

    bool has_recovery_file() const {
        std::error_code unknown;
        return std::ranges::any_of(
            std::filesystem::directory_iterator(files.folder() / "gambol/unsaved", unknown),
            [](const auto& entry) { return entry.path().extension() == ".toml"; });
    }
};

TEST_F(Command, APresetOpensItsOwnCourseUnlessALevelIsNamed) {
    output("gambol play --preset=galaxy --size=320x200 --screenshot=a.png --record=a.gambol");
    EXPECT_EQ(gambol::load_recording(files.folder() / "a.gambol")->level.preset, "galaxy");
    output("gambol play --preset=galaxy --level=course --size=320x200 --screenshot=b.png --record=b.gambol");
    EXPECT_EQ(gambol::load_recording(files.folder() / "b.gambol")->level.preset, "modern");
}

TEST_F(Command, AnExplorationIsLaidOverTheLevel) {
    const auto blue_pixels = [&](const std::string& more) {
        shell("gambol play --preset=plain --level=floor.obj --size=320x200 --explore=0 --screenshot=a.png " +
              more);
        const std::vector<unsigned char> colours = picture("a.png", 320, 200);
        int count = 0;
        for (std::size_t red = 0; red < colours.size(); red += 3)
            count += colours[red + 2] > colours[red + 1] + 80 ? 1 : 0;
        return count;
    };
    EXPECT_GT(blue_pixels("--show=coverage"), blue_pixels("--show=none") + 100);
}

TEST_F(Command, WhatIsNotVisibleIsNotDrawnAndWaterIs) {
    const auto shot = [&](const std::string& more) {
        files.write(
            "a.toml",
            "format = 1\nspawn = [0, 0, 0]\n[[body]]\nbox = [40, 1, 40]\nposition = [0, -0.5, 0]\n" + more);
        output("gambol play --level=a.toml --size=320x200 --show=none --screenshot=a.png");
        return picture("a.png", 320, 200);
    };
    const std::string place = "box = [4, 4, 4]\nposition = [0, 2, 6]\n";
    const std::vector<unsigned char> bare = shot("");
    EXPECT_TRUE(shot("[[body]]\nvisible = false\n" + place) == bare);
    EXPECT_FALSE(shot("[[body]]\ncollision = false\n" + place) == bare);
    EXPECT_FALSE(shot("[[water]]\n" + place) == bare);
}

TEST_F(Command, AScreenshotNeedsNoDisplayAndShowsTheGivenTick) {
    output("gambol run --input=moves.csv --record=a.gambol");
    const std::string shoot = "gambol play --size=320x200 --show=none ";
    output(shoot + "--input=a.gambol --tick=20 --screenshot=a.png");
    output(shoot + "--input=moves.csv --tick=20 --screenshot=b.png");
    output(shoot + "--screenshot=c.png");
    const std::vector<unsigned char> colours = picture("a.png", 320, 200);
    EXPECT_GT(std::set(colours.begin(), colours.end()).size(), 100U);
    EXPECT_TRUE(colours == picture("b.png", 320, 200));
    EXPECT_FALSE(colours == picture("c.png", 320, 200));
}

TEST_F(Command, GhostsShowOnlyOnceTheyPartFromThePlayer) {
    files.write("aside.csv", "tick,move_x\n1,1\n40,1\n");
    const auto shot = [&](const std::string& options) {
        output("gambol play --size=320x200 --show=none --screenshot=a.png " + options);
        return picture("a.png", 320, 200);
    };
    EXPECT_TRUE(shot("--ghosts=plain,sm64") == shot(""));
    EXPECT_FALSE(shot("--input=aside.csv --ghosts=plain,sm64") == shot("--input=aside.csv"));
}

TEST_F(Command, BadInputIsRefusedBeforeAnyWindow) {
    expect_refusal("gambol play --ghosts=plain,moderm", {"--ghosts", "moderm", "modern"});
    expect_refusal("gambol play --ghosts=plain,", {"--ghosts", "empty"});
    output("gambol run --input=moves.csv --record=a.gambol");
    expect_refusal("gambol play --preset=moderm", {"--preset", "modern"});
    expect_refusal("gambol play --level=none.obj", {"--level", "none.obj"});
    expect_refusal("gambol play --try=jump.height=tall", {"--try", "jump.height"});
    expect_refusal("gambol play --size=big", {"--size", "1280x720"});
    expect_refusal("gambol play --size=99999x400", {"--size", "4096"});
    expect_refusal("gambol play --show=timelin", {"--show", "timeline"});
    expect_refusal("gambol play --input=a.gambol --tick=91", {"--tick", "0 to 90"});
    expect_refusal("gambol play --record=no/a.gambol", {"--record", "no/a.gambol"});
    expect_refusal("gambol play --screenshot=floor.obj", {"--screenshot", "would be lost"});
    expect_refusal("gambol play", {"no display", "--screenshot"});
}

TEST_F(Command, WithoutThePlaygroundTheToolSaysWhatToInstall) {
    expect_refusal("cp '" GAMBOL_TOOL_PATH "' alone && ./alone play", {"not built", "libsdl2-dev"});
}

TEST_F(Command, WithNoDisplayTheTourIsPlayedAndPictured) {
    const Outcome outcome =
        shell("'" GAMBOL_SOURCE_DIR "/scripts/play-or-tour.sh' '" GAMBOL_TOOL_PATH "' tour.png");
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.err, HasSubstr("no display"));
    EXPECT_THAT(outcome.out, HasSubstr("tour.png"));
    picture("tour.png", 1280, 720);
}

TEST_F(Command, MeasuringReportsEachKindOfFrame) {
    EXPECT_THAT(output("gambol play --measure=2"),
                testing::ContainsRegex(
                    "playing count=120 .*\nframes=scrubbing count=600 .*\nframes=tuning count=600 "));
}

TEST_F(Command, ASignalKeepsTheTuningAndTheRecording) {
    const Screen screen;
    Process play = open_window("--level=floor.obj --input=moves.csv --try=jump.height=3 --record=a.gambol");
    ASSERT_TRUE(shows("modern\\* on floor.obj"));
    EXPECT_EQ(play.end(SIGINT), 0);
    EXPECT_THAT(files.read("said"), HasSubstr("the unsaved tuning is in"));
    EXPECT_TRUE(has_recovery_file());
    EXPECT_EQ(gambol::load_recording(files.folder() / "a.gambol")->ticks, 90U);
}

TEST_F(Command, TuningIsOfferedAfterACrash) {
    const Screen screen;
    Process first = open_window("--level=floor.obj --try=jump.height=3");
    ASSERT_TRUE(eventually([&] { return has_recovery_file(); }));
    first.end(SIGKILL);

    Process second = open_window("--level=floor.obj --preset=plain");
    ASSERT_TRUE(shows("plain on floor.obj"));
    EXPECT_EQ(Process("xdotool mousemove 500 420 key Return").wait(), 0);
    EXPECT_TRUE(shows("modern\\* on floor.obj"));
}

}  // namespace
