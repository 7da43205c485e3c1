// The table, the CSV and the picture.
#include <pugixml.hpp>
#include <sstream>

#include "figures.hpp"

namespace gambol {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::vector<NamedMeasurement> plain_called(const std::string& name) {
    return {{name, *measure(tuned("plain"), {.obstacles = false})}};
}

/// The width and the height of a polyline that starts on the ground.
Vec2 size_of(pugi::xml_node line) {
    std::istringstream points(line.attribute("points").value());
    std::optional<double> start;
    Vec2 point, size;
    for (char comma = 0; points >> point.x >> comma >> point.y;) {
        start = start.value_or(point.x);
        size = {point.x - *start, std::max(size.y, -point.y)};
    }
    return size;
}

TEST(Formats, PutTwoPresetsSideBySide) {
    std::vector<NamedMeasurement> both = plain_called("first");
    both.push_back({"second", *measure(with_abilities(), {.obstacles = false})});
    const std::string table = measurement_table(both);
    EXPECT_THAT(table, ContainsRegex("first +\\| +second\n"));
    EXPECT_THAT(table, ContainsRegex("\nrunning_jump +1.60 +4.80 +0.80 [^|]*\\| +2.40 "));
    EXPECT_THAT(table, ContainsRegex("\nrunning_dash +\\| +0.00 +4.00 +0.20 "));

    const std::string csv = measurement_csv(both);
    EXPECT_THAT(csv, HasSubstr("\nrunning_jump,1.6000,4.8000,0.8000,0.4000,1.6000,,,,1,hop,first\n"));
    EXPECT_THAT(csv, ContainsRegex("\nstop,[^\n]*,10.6500,1,,second\n"));
}

TEST(Formats, DrawEveryArcToOneScale) {
    std::vector<NamedMeasurement> both = plain_called("slow");
    both.push_back({"fast", *measure(tuned("plain", {{"drive.speed", 12}}), {.obstacles = false})});
    pugi::xml_document picture;
    ASSERT_TRUE(picture.load_string(measurement_svg(both).c_str()));
    const pugi::xpath_node_set arcs = picture.select_nodes("//g[text='running_jump']/polyline");
    ASSERT_EQ(arcs.size(), 2U);
    const Vec2 slow = size_of(arcs[0].node()), fast = size_of(arcs[1].node());
    EXPECT_NEAR(slow.x / slow.y, 4.8 / 1.6, 0.01);
    EXPECT_NEAR(fast.x / slow.y, 9.6 / 1.6, 0.02);
    EXPECT_NEAR(size_of(picture.select_node("//g[text='standing_jump']/polyline").node()).y, slow.y, 0.11);
}

TEST(Formats, KeepNamesAsText) {
    const std::string name = "<script>&\"é\", {}</script>";
    pugi::xml_document picture;
    ASSERT_TRUE(picture.load_string(measurement_svg(plain_called(name + "\x01\xff")).c_str()));
    EXPECT_EQ(picture.select_node("//text").node().text().get(), name + "??");
    EXPECT_FALSE(picture.select_node("//script"));

    EXPECT_THAT(measurement_csv(plain_called(name)), HasSubstr(",\"<script>&\"\"é\"\", {}</script>\"\n"));
    EXPECT_THAT(measurement_csv(plain_called("=1+1\nx")), HasSubstr(",'=1+1?x\n"));
    EXPECT_THAT(measurement_table(plain_called("a\x1b[2J")), HasSubstr("a?[2J"));
}

TEST(Formats, CopeWithNothingToShow) {
    const std::vector<NamedMeasurement> weightless{
        {"", *measure(tuned("plain", {{"free_fall.gravity", 0}}))}};
    EXPECT_THAT(measurement_table(weightless), HasSubstr("endless"));
    for (const std::string& picture : {measurement_svg(weightless), measurement_svg({})}) {
        EXPECT_TRUE(pugi::xml_document().load_string(picture.c_str()));
        EXPECT_THAT(picture, Not(HasSubstr("polyline")));
    }
}

}  // namespace
}  // namespace gambol
