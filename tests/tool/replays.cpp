// `run` with the camera, and with recordings.
#include <cmath>

#include "tool/shell.hpp"

namespace {

using testing::HasSubstr;

void expect_same_character(const std::vector<Row>& without, const std::vector<Row>& with) {
    ASSERT_EQ(without.size(), with.size());
    for (std::size_t row = 0; row < without.size(); ++row) {
        for (const auto& [column, cell] : without[row].cells)
            ASSERT_EQ(with[row].cells.at(column), cell) << column;
    }
}

TEST_F(Tool, TheCameraAddsColumnsAndChangesNoOthers) {
    const std::vector<Row> rows = trace("plain --input=moves.csv --camera");
    expect_same_character(trace("plain --input=moves.csv"), rows);
    EXPECT_THAT(
        output("plain --ticks=0 --camera --trace=-"),
        testing::EndsWith(
            ",look_x,look_y,camera_x,camera_y,camera_z,camera_forward_x,camera_forward_y,"
            "camera_forward_z,camera_up_x,camera_up_y,camera_up_z,camera_field_of_view,camera_fade\n"));
    EXPECT_THAT(output("plain --camera"), HasSubstr("\ncamera    "));
}

TEST_F(Tool, UnitsApplyToTheCamerasPosition) {
    files.write("small.toml",
                "format = 1\nextends = 'plain'\nlength_unit = 0.5\n[camera]\ndistance = 5\npitch = "
                "30\npivot_height = 0.5\n"
                "high_distance_share = 1\nlow_distance_share = 1\nfield_of_view = 40\n");
    const Row row = trace("plain --preset=small.toml --camera --units=native --ticks=60").back();
    // An arm of 8 m at 30 degrees, from 0.8 m up.
    EXPECT_NEAR(row["camera_y"], (0.8 + 4) / 0.5, 0.02);
    EXPECT_NEAR(row["camera_z"], -4 * std::sqrt(3) / 0.5, 0.02);
    EXPECT_NEAR(row["camera_forward_y"], -0.5, 1e-3);
    EXPECT_NEAR(row["camera_field_of_view"], 40, 1e-3);
}

TEST_F(Tool, ATurnIsMadeOnEachTickThatItsRowHolds) {
    files.write("turn.csv", "tick,turn_x\n1,3\n31,0\n");
    // 90 degrees to the right of +Z is -X.
    EXPECT_NEAR(trace("plain --input=turn.csv --camera --ticks=40").back()["camera_forward_z"], 0, 1e-3);
    const std::vector<Row> rows = trace("plain --input=turn.csv --camera --ticks=60 --set=motor.facing=view");
    EXPECT_NEAR(rows.back()["view_heading"], 270, 0.1);
    EXPECT_NEAR(rows.back()["facing"], 270, 0.1);

    files.write("view.csv", "tick,turn_x,view_heading\n1,3,45\n60,0,45\n");
    const std::string own_view = "plain --input=view.csv --set=motor.facing=view";
    expect_same_character(trace(own_view), trace(own_view + " --camera"));
    EXPECT_NEAR(trace(own_view).back()["facing"], 45, 1e-3);
}

TEST_F(Tool, ATraceAndARecordingReplayToTheSameTraceCameraIncluded) {
    files.write("look.csv", "tick,move_z,look_x,turn_y,recentre\n1,1,0.7,0.1,0\n40,1,0,0,1\n90,0,0,0,0\n");
    for (const std::string facing : {"movement", "view"}) {
        const std::string run =
            "plain --camera --trace=- --velocity=1,5,0 --state=fall --surface=slippery --set=motor.facing=" +
            facing;
        const std::string first = output(run + " --input=look.csv --record=bug.gambol");
        files.write("first.csv", first);
        EXPECT_EQ(output(run + " --input=first.csv"), first);
        expect_same_character(rows_of(first), trace("gambol run --input=bug.gambol --camera"));
    }
}

TEST_F(Tool, ARecordingNeedsNoOtherFileAndRefusesWhatContradictsIt) {
    const std::string summary = output("plain --input=moves.csv --record=bug.gambol");
    EXPECT_EQ(output("rm floor.obj moves.csv; gambol run --input=bug.gambol"), summary);
    EXPECT_EQ(trace("gambol run --input=bug.gambol --ticks=7").size(), 7U);
    for (const std::string option :
         {"--preset=modern", "--level=course", "--at=0,0,0", "--facing=0", "--velocity=0,0,0", "--state=idle",
          "--surface=default", "--rate=60", "--trace=bug.gambol", "--record=./bug.gambol"}) {
        expect_refusal("gambol run --input=bug.gambol " + option,
                       {option.substr(0, option.find('=')) + ": ", "bug.gambol"});
    }
    expect_refusal("gambol run --record=out.csv", {"--record", ".gambol"});
    expect_refusal("gambol run --record=gone/bug.gambol", {"--record", "cannot write gone/bug.gambol"});
    expect_refusal("gambol run --input=gone.gambol", {"--input", "gone.gambol"});
}

TEST_F(Tool, ARetunedRecordingWarnsOnceOfWhereItDeparts) {
    output("plain --input=moves.csv --ticks=200 --record=bug.gambol");
    const Outcome outcome = shell("gambol run --input=bug.gambol --set=drive.speed=3 --trace=-");
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(split(outcome.err, '\n'),
                testing::ElementsAre(
                    HasSubstr("warning: the replay departs from the recording between ticks 1 and 60")));
    EXPECT_NEAR(rows_of(outcome.out).at(59)["z"], 3, 1e-6);
}

}  // namespace
