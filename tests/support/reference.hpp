// Traces that were recorded from a game: an input script, with what the game does on each tick.
#pragma once

#include <fstream>
#include <gambol/script.hpp>
#include <map>
#include <sstream>

#include "moves/rig.hpp"

namespace gambol::reference {

namespace fs = std::filesystem;

/// In units, plus a share of the path so far; and in degrees.
inline constexpr double base_tolerance = 0.5, path_tolerance = 0.001, facing_tolerance = 0.5;

using Fields = std::map<std::string, std::string>;

struct Case {
    Fields start{{"velocity", "0,0,0"}, {"surface", "default"}};
    std::vector<Fields> rows{};
    fs::path path{};
};

inline std::vector<std::string> cells_of(const std::string& line) {
    std::vector<std::string> cells;
    std::istringstream stream(line);
    for (std::string cell; std::getline(stream, cell, ',');) cells.push_back(cell);
    return cells;
}

inline Vec3 vector_of(const std::string& text) {
    const std::vector<std::string> cells = cells_of(text);
    return {std::stod(cells.at(0)), std::stod(cells.at(1)), std::stod(cells.at(2))};
}

inline Case read_case(const fs::path& path) {
    Case read{.path = path};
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

inline std::vector<std::string> case_names(const fs::path& folder) {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ".csv") names.push_back(entry.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

/// `unit` is the game's, in metres, and `slack` is in that.
inline void expect_match(const Case& expected, MoveRig& rig, const Moveset& moveset, double unit,
                         double slack = 0) {
    const Script script = *load_script(expected.path, moveset);
    ASSERT_FALSE(expected.rows.empty());
    std::optional<Vec3> last;
    double travelled = 0;
    for (const Fields& row : expected.rows) {
        SCOPED_TRACE("tick " + row.at("tick"));
        const Report now = rig.run(1, script.at(std::stoull(row.at("tick"))));
        const Vec3 feet = vector_of(row.at("x") + "," + row.at("y") + "," + row.at("z"));
        travelled += length(feet - last.value_or(feet));
        last = feet;
        ASSERT_EQ(now.state, row.at("state"));
        ASSERT_EQ(now.grounded, row.at("grounded") == "1");
        ASSERT_LE(length(now.position / unit - feet), base_tolerance + slack + path_tolerance * travelled);
        ASSERT_NEAR(std::remainder(now.facing - std::stod(row.at("facing")), 360), 0, facing_tolerance);
    }
}

}  // namespace gambol::reference
