// Replays the traces that were recorded from the game.
#include <fstream>
#include <gambol/level.hpp>
#include <gambol/script.hpp>
#include <map>
#include <sstream>

#include "sm64/sm64.hpp"

namespace gambol {
namespace {

namespace fs = std::filesystem;

/// In units, plus a share of the path so far; and in degrees.
constexpr double base_tolerance = 0.5, path_tolerance = 0.001, facing_tolerance = 0.5;

using Fields = std::map<std::string, std::string>;

struct Case {
    Fields start{{"velocity", "0,0,0"}, {"surface", "default"}};
    std::vector<Fields> rows;
};

std::vector<std::string> cells_of(const std::string& line) {
    std::vector<std::string> cells;
    std::istringstream stream(line);
    for (std::string cell; std::getline(stream, cell, ',');) cells.push_back(cell);
    return cells;
}

Vec3 vector_of(const std::string& text) {
    const std::vector<std::string> cells = cells_of(text);
    return {std::stod(cells.at(0)), std::stod(cells.at(1)), std::stod(cells.at(2))};
}

Case read_case(const fs::path& path) {
    Case read;
    std::ifstream file(path);
    std::string line;
    while (std::getline(file, line) && line.starts_with('#'))
        read.start[line.substr(2, line.find(':') - 2)] = line.substr(line.find(':') + 2);
    const std::vector<std::string> columns = cells_of(line);
    while (std::getline(file, line)) {
        const std::vector<std::string> cells = cells_of(line);
        Fields& row = read.rows.emplace_back();
        for (std::size_t at = 0; at < columns.size(); ++at) row[columns[at]] = cells.at(at);
    }
    return read;
}

fs::path folder() { return fs::path(GAMBOL_SOURCE_DIR) / "tests/sm64/reference"; }

std::vector<std::string> case_names() {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder())) {
        if (entry.path().extension() == ".csv") names.push_back(entry.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

Player player_for(Fields start) {
    const Level level = *load_level(folder() / "levels" / start["level"]);
    return Player({start["state"], vector_of(start["at"]), vector_of(start["velocity"]),
                   std::stod(start["facing"]), *powers_named(start["grant"])},
                  {of(*surface_named(start["surface"]), level.bodies.at(0))});
}

class Sm64Reference : public testing::TestWithParam<std::string> {};

// The cases at a wall are allowed more, but do not need it.
TEST_P(Sm64Reference, MatchesOnEveryTick) {
    const fs::path path = folder() / (GetParam() + ".csv");
    const Case expected = read_case(path);
    const Script script = *load_script(path, sm64());
    Player player = player_for(expected.start);
    ASSERT_FALSE(expected.rows.empty());

    std::optional<Vec3> last;
    double travelled = 0;
    for (const Fields& row : expected.rows) {
        SCOPED_TRACE("tick " + row.at("tick"));
        const Report now = player.run(1, script.at(std::stoull(row.at("tick"))));
        const Vec3 feet = vector_of(row.at("x") + "," + row.at("y") + "," + row.at("z"));
        travelled += length(feet - last.value_or(feet));
        last = feet;
        ASSERT_EQ(now.state, row.at("state"));
        ASSERT_EQ(now.grounded, row.at("grounded") == "1");
        ASSERT_LE(length(player.feet() - feet), base_tolerance + path_tolerance * travelled);
        ASSERT_NEAR(std::remainder(now.facing - std::stod(row.at("facing")), 360), 0, facing_tolerance);
    }
}

INSTANTIATE_TEST_SUITE_P(, Sm64Reference, testing::ValuesIn(case_names()),
                         [](const auto& test) { return test.param; });

TEST(Sm64References, AreAllThere) { EXPECT_EQ(case_names().size(), 47); }

}  // namespace
}  // namespace gambol
