#include "io/script_header.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "character/columns.hpp"
#include "gambol/wording.hpp"
#include "io/words.hpp"
#include "properties/text.hpp"

namespace gambol {
namespace {

using Kind = ScriptColumn::Kind;

// Lines above the header, besides comments and empty rows.
constexpr int most_title_rows = 32;

constexpr std::string_view separators = ",;\t|";
constexpr std::string_view wanted_header =
    "expected a header such as tick,move_x,move_z,jump, split by commas, semicolons or tabs";

/// What a line would be, were it split by the separator that suits it best.
struct Reading {
    bool has_tick = false;
    std::size_t cells = 0;
    char separator = ',';
    bool starts_with_number = false;
};

Reading best_reading(std::string_view line) {
    Reading best;
    CsvCells cells;
    for (const char separator : separators) {
        if (!cells.split(line, separator)) continue;
        Reading reading{false, cells.size(), separator, number_in(cells[0]).has_value()};
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (key_of(cells[index]) == "tick") reading.has_tick = true;
        }
        if (std::pair(reading.has_tick, reading.cells) > std::pair(best.has_tick, best.cells)) best = reading;
    }
    return best;
}

/// Stops at the first line with a `tick` cell. Failing that, it stops at the line above the numbers that was
/// most likely meant as the header, so that the error can say what is wrong with it.
Status find_header(CsvLines& lines) {
    if (!lines.next()) return Error{fmt::format("it is empty; {}", wanted_header)};
    if (best_reading(lines.text()).starts_with_number) {
        return Error{fmt::format("this row has no header above it; {}", wanted_header)};
    }
    CsvLines ahead = lines;
    for (int titles = 0; titles <= most_title_rows; ++titles) {
        const Reading reading = best_reading(ahead.text());
        if (reading.starts_with_number) break;
        if (reading.has_tick || lower_case(lines.text()).find("tick") == std::string::npos) lines = ahead;
        if (reading.has_tick || !ahead.next()) break;
    }
    return {};
}

Result<ScriptColumn> column_of(std::string_view cell, const Moveset& moveset) {
    const std::string name = key_of(cell);
    if (name.empty()) return ScriptColumn{};
    if (const auto* const fixed = std::ranges::find(input_columns, name); fixed != input_columns.end()) {
        // The first kinds are in the order of these columns.
        return ScriptColumn{name, static_cast<Kind>(fixed - input_columns.begin())};
    }
    if (const Result<Button> button = moveset.button(name)) return ScriptColumn{name, Kind::button, *button};
    if (std::ranges::count(outcome_columns, name) > 0) return ScriptColumn{name, Kind::ignored};

    std::vector<std::string> valid(input_columns.begin(), input_columns.end());
    valid.insert(valid.end(), moveset.buttons().begin(), moveset.buttons().end());
    return Error{unknown_name("column", cell, valid)};
}

}  // namespace

Result<ScriptHeader> read_header(CsvLines& lines, const Moveset& moveset) {
    if (const Status status = find_header(lines); !status) return status.error();
    const Reading reading = best_reading(lines.text());
    CsvCells cells;
    if (const Status status = cells.split(lines.text(), reading.separator); !status) return status.error();
    if (!reading.has_tick) {
        return Error{fmt::format("the header {} has no column named tick; {}", in_quotes(lines.text()),
                                 wanted_header)};
    }

    ScriptHeader header{reading.separator};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        Result<ScriptColumn> column = column_of(cells[index], moveset);
        if (!column) return column.error();
        if (column->kind != Kind::unnamed &&
            std::ranges::count(header.columns, column->name, &ScriptColumn::name) > 0) {
            return Error{fmt::format("column {} appears twice; expected each column once", column->name)};
        }
        if (column->kind == Kind::tick) header.tick_column = index;
        header.columns.push_back(*std::move(column));
    }
    return header;
}

}  // namespace gambol
