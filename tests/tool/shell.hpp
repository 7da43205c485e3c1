// Running the real tool in a scratch folder, and reading the traces that it prints.
#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "support/scratch.hpp"

struct Outcome {
    int code = 0;
    std::string out, err;
};

/// A row of a trace, by column.
struct Row {
    std::map<std::string, std::string> cells;
    double operator[](const std::string& column) const { return std::stod(cells.at(column)); }
};

inline std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

inline std::vector<Row> rows_of(const std::string& trace) {
    const std::vector<std::string> lines = split(trace, '\n');
    std::vector<Row> rows;
    for (std::size_t line = 1; line < lines.size(); ++line) {
        const std::vector<std::string> names = split(lines[0], ','), cells = split(lines[line] + ',', ',');
        EXPECT_EQ(cells.size(), names.size()) << lines[line];
        Row& row = rows.emplace_back();
        for (std::size_t column = 0; column < cells.size(); ++column)
            row.cells[names.at(column)] = cells[column];
    }
    return rows;
}

class Tool : public testing::Test {
protected:
    Tool() {
        files.write("floor.obj", "v -50 0 -50\nv -50 0 50\nv 50 0 50\nv 50 0 -50\nf 1 2 3 4\n");
        files.write("moves.csv", "tick,move_z,jump\n1,1,0\n11,1,1\n12,1,0\n90,0,0\n");
    }

    /// Runs a shell command line, in which `gambol` is the tool and `plain` is a run of that preset on a
    /// floor.
    Outcome shell(const std::string& command) const {
        const std::string line =
            "gambol() { '" GAMBOL_TOOL_PATH
            "' \"$@\"; }; "
            "plain() { gambol run --preset=plain --level=floor.obj --at=0,0,0 \"$@\"; }; cd '" +
            files.folder().string() + "' && (" + command + ") </dev/null >'" +
            (streams_.folder() / "out").string() + "' 2>'" + (streams_.folder() / "err").string() + "'";
        // NOLINTNEXTLINE(bugprone-command-processor): the tests type what a user would.
        const int status = std::system(line.c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, streams_.read("out"), streams_.read("err")};
    }

    /// What a command prints that must succeed in silence.
    std::string output(const std::string& command) const {
        const Outcome outcome = shell(command);
        EXPECT_EQ(outcome.code, 0) << command;
        EXPECT_EQ(outcome.err, "") << command;
        return outcome.out;
    }

    std::vector<Row> trace(const std::string& command) const {
        return rows_of(output(command + " --trace=-"));
    }

    void expect_refusal(const std::string& command, const std::vector<std::string>& phrases) const {
        SCOPED_TRACE(command);
        const Outcome outcome = shell(command);
        EXPECT_EQ(outcome.code, 2);
        EXPECT_EQ(outcome.out, "");
        EXPECT_EQ(split(outcome.err, '\n').size(), 1U) << outcome.err;
        for (const std::string& phrase : phrases) EXPECT_THAT(outcome.err, testing::HasSubstr(phrase));
    }

    Scratch files;

private:
    Scratch streams_;
};
