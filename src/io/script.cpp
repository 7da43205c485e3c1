#include "gambol/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "io/csv.hpp"
#include "io/file.hpp"
#include "io/script_header.hpp"
#include "properties/text.hpp"

namespace gambol {
namespace {

using Kind = ScriptColumn::Kind;

// Holds the trace of over two million ticks.
constexpr std::size_t largest_script = 512 * megabyte;

Error refusal(std::string_view cell, std::string_view cause, std::string_view accepted) {
    const std::string shown = cell.empty() ? "an empty cell" : in_quotes(cell);
    return {fmt::format("{} {}; expected {}", shown, cause, accepted)};
}

/// 2,000 is two thousand where decimals take a point, and 2.000 is where semicolons split the cells.
bool may_group_thousands(std::string_view cell, char separator) {
    constexpr std::size_t mark_and_group = 4;
    return cell.size() > mark_and_group &&
           cell[cell.size() - mark_and_group] == (separator == ';' ? '.' : ',');
}

Status read_tick(std::string_view cell, char separator, std::uint64_t& tick) {
    constexpr std::string_view accepted = "a whole number from 1 to 1e15, with no mark between its digits";
    const std::optional<double> number = number_in(cell);
    if (!number) return refusal(cell, "is not a number", accepted);
    if (may_group_thousands(cell, separator)) return refusal(cell, "may be thousands or decimals", accepted);
    if (*number != std::floor(*number)) return refusal(cell, "is not whole", accepted);
    if (*number < 1 || *number > highest_tick) return refusal(cell, "is out of range", accepted);
    tick = static_cast<std::uint64_t>(*number);
    return {};
}

/// An empty cell leaves the default.
Status read_number(std::string_view cell, std::string_view accepted, double& value) {
    const std::optional<double> number = cell.empty() ? value : number_in(cell);
    if (!number) return refusal(cell, "is not a finite number", accepted);
    value = *number;
    return {};
}

Status read_axis(std::string_view cell, double& axis) { return read_number(cell, "one from -1 to 1", axis); }

Status read_angle(std::string_view cell, double& angle) { return read_number(cell, "degrees", angle); }

Status read_flag(std::string_view cell, bool& held) {
    const std::optional<double> number = cell.empty() ? 0 : number_in(cell);
    const std::string word = number ? std::string() : lower_case(cell);
    held = number == 1 || word == "true";
    if (held || number == 0 || word == "false") return {};
    return refusal(cell, "is neither held nor up", "1, 0, true or false");
}

Status read_button(std::string_view cell, Button button, Input& input) {
    bool held = false;
    if (Status status = read_flag(cell, held); !held) return status;
    if (button == jump_button) {
        input.jump = true;
    } else if (button == crouch_button) {
        input.crouch = true;
    } else if (button == action_button) {
        input.action = true;
    } else {
        input.hold(button);
    }
    return {};
}

Status read_cell(std::string_view cell, const ScriptColumn& column, char separator, Script::Row& row) {
    switch (column.kind) {
        case Kind::tick:
            return read_tick(cell, separator, row.tick);
        case Kind::move_x:
            return read_axis(cell, row.input.move.x);
        case Kind::move_z:
            return read_axis(cell, row.input.move.y);
        case Kind::look_x:
            return read_axis(cell, row.input.look.x);
        case Kind::look_y:
            return read_axis(cell, row.input.look.y);
        case Kind::turn_x:
            return read_angle(cell, row.input.turn.x);
        case Kind::turn_y:
            return read_angle(cell, row.input.turn.y);
        case Kind::recentre:
            return read_flag(cell, row.input.recentre);
        case Kind::view_heading:
            return read_angle(cell, row.input.view_heading);
        case Kind::view_pitch:
            return read_angle(cell, row.input.view_pitch);
        case Kind::button:
            return read_button(cell, column.button, row.input);
        case Kind::ignored:
        case Kind::unnamed:
            break;
    }
    return {};
}

/// Empty cells need no column, since spreadsheets pad their rows.
Status check_every_cell_has_a_column(const CsvCells& cells, const ScriptHeader& header) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const bool named = index < header.columns.size() && header.columns[index].kind != Kind::unnamed;
        if (named || cells[index].empty()) continue;
        return Error{fmt::format(
            "column {}: {} has no name above it in the header; expected one cell for each column{}",
            index + 1, in_quotes(cells[index]),
            header.separator == ',' ? ", and decimals with a point" : "")};
    }
    return {};
}

Result<Script::Row> read_row(const CsvCells& cells, const ScriptHeader& header) {
    if (const Status status = check_every_cell_has_a_column(cells, header); !status) return status.error();
    Script::Row row;
    const auto read = [&](std::size_t index) {
        const ScriptColumn& column = header.columns[index];
        const Status status = read_cell(cells[index], column, header.separator, row);
        return status ? status : Error{fmt::format("column {}: {}", column.name, status.error().message)};
    };
    // A header may be padded far past its rows. Of the cells that a row lacks, only the tick matters.
    const std::size_t count = std::min(cells.size(), header.columns.size());
    for (std::size_t index = 0; index < count; ++index) {
        if (const Status status = read(index); !status) return status.error();
    }
    if (header.tick_column >= count) return read(header.tick_column).error();
    return row;
}

bool has_any(const ScriptHeader& header, std::initializer_list<Kind> kinds) {
    return std::ranges::find_first_of(header.columns, kinds, {}, &ScriptColumn::kind) != header.columns.end();
}

/// An error is about the line where `lines` then stand.
Result<Script> read_lines(CsvLines& lines, const Moveset& moveset) {
    Result<ScriptHeader> header = read_header(lines, moveset);
    if (!header) return header.error();
    Script script{.rows = {},
                  .has_turn = has_any(*header, {Kind::turn_x, Kind::turn_y, Kind::recentre}),
                  .has_view = has_any(*header, {Kind::view_heading, Kind::view_pitch})};
    CsvCells cells;
    while (lines.next()) {
        if (const Status status = cells.split(lines.text(), header->separator); !status)
            return status.error();
        const Result<Script::Row> row = read_row(cells, *header);
        if (!row) return row.error();
        if (!script.rows.empty() && row->tick <= script.rows.back().tick) {
            return Error{
                fmt::format("column tick: {} comes after {}; expected ticks that rise from row to row",
                            row->tick, script.rows.back().tick)};
        }
        script.rows.push_back(*row);
    }
    return script;
}

Result<Script> parse(const Result<std::string>& text, std::string_view name, const Moveset& moveset) {
    if (!text) return text.error();
    CsvLines lines(*text);
    Result<Script> script = read_lines(lines, moveset);
    if (script) return script;
    return Error{
        fmt::format("{}:{}: {}", name, std::max<std::size_t>(lines.number(), 1), script.error().message)};
}

}  // namespace

Input Script::at(std::uint64_t tick) const {
    // A stick that never rests gives a row for every tick.
    if (tick - 1 < rows.size() && rows[tick - 1].tick == tick) return rows[tick - 1].input;
    const auto next = std::ranges::upper_bound(rows, tick, {}, &Row::tick);
    return next == rows.begin() ? Input{} : std::prev(next)->input;
}

Result<Script> load_script(const std::filesystem::path& path, const Moveset& moveset) {
    return parse(read_text(path, largest_script), path.string(), moveset);
}

Result<Script> read_script(std::istream& stream, std::string_view name, const Moveset& moveset) {
    return parse(read_text(stream, name, largest_script), name, moveset);
}

}  // namespace gambol
