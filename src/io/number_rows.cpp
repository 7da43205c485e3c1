#include "io/number_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "io/csv.hpp"
#include "io/file.hpp"
#include "io/words.hpp"

namespace gambol {
namespace {

Status check_tick(double tick, double last) {
    if (tick > last && tick <= highest_tick && tick == std::floor(tick)) return {};
    return Error{fmt::format("tick {} comes after {}; expected whole ticks that rise from 1", tick, last)};
}

/// Overwrites the numbers of the cells that are not empty.
Status read_row(const CsvCells& cells, std::vector<double>& numbers) {
    if (cells.size() > numbers.size()) {
        return Error{fmt::format("the row has {} cells; expected at most {}", cells.size(), numbers.size())};
    }
    const double last_tick = numbers[0];
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::string_view cell = cells[index];
        if (cell.empty()) continue;
        const std::optional<double> number = decimal_in(cell);
        if (!number)
            return Error{fmt::format("column {}: {} is not a finite number", index + 1, in_quotes(cell))};
        numbers[index] = *number;
    }
    return check_tick(numbers[0], last_tick);
}

Status read_lines(CsvLines& lines, std::string_view header, const RowVisitor& visit) {
    if (!lines.next() || trimmed(lines.text()) != header)
        return Error{fmt::format("expected the header {}", header)};
    std::vector<double> numbers(static_cast<std::size_t>(std::ranges::count(header, ',')) + 1);
    CsvCells cells;
    while (lines.next()) {
        Status status = cells.split(lines.text(), ',');
        if (status) status = read_row(cells, numbers);
        if (status) status = visit(static_cast<std::uint64_t>(numbers[0]), std::span(numbers).subspan(1));
        if (!status) return status;
    }
    return {};
}

}  // namespace

Status RowWriter::add(std::uint64_t tick, std::span<const double> numbers) {
    if (Status status = check_tick(static_cast<double>(tick), static_cast<double>(tick_)); !status)
        return status;
    tick_ = tick;
    above_.resize(numbers.size());
    text_ += fmt::format_int(tick).c_str();
    std::size_t cells = 0;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const double number = numbers[index];
        if (!std::isfinite(number))
            return Error{fmt::format("tick {} has {}; expected finite numbers", tick, number)};
        if (std::bit_cast<std::uint64_t>(number) == std::bit_cast<std::uint64_t>(above_[index])) continue;
        text_.append(index + 1 - cells, ',');
        append_number(text_, number);
        cells = index + 1;
        above_[index] = number;
    }
    text_ += '\n';
    return {};
}

Status read_rows(const toml::node& rows, std::string_view header, const RowVisitor& visit) {
    if (!rows.is_string())
        return error_at(rows, fmt::format("expected rows in quotes, below the header {}", header));
    CsvLines lines(rows.as_string()->get());
    Status status = read_lines(lines, header, visit);
    // The string's first line is the one below its key.
    return status ? status : error_in(place_of(rows, lines.number()), status.error().message);
}

}  // namespace gambol
