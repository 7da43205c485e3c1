#include "io/csv.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/words.hpp"
#include "properties/text.hpp"

namespace gambol {
namespace {

// A trace's row is under 1 kB, and a spreadsheet can pad one with 16,384 separators.
constexpr std::size_t longest_row = 65'536;

constexpr unsigned char strict_quotes = CSV_STRICT | CSV_STRICT_FINI;
constexpr std::string_view typeset_minus = "\xE2\x88\x92";

/// A spreadsheet saves an empty row as separators, and puts quotes round a comment that has one in it.
bool holds_data(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t\"");
    return line.find_first_not_of(" \t\",;|") != std::string_view::npos && line[first] != '#';
}

}  // namespace

bool CsvLines::next() {
    while (!rest_.empty()) {
        const auto end =
            std::ranges::find_if(rest_, [](char letter) { return letter == '\n' || letter == '\r'; });
        line_ = {rest_.begin(), end};
        rest_ = {end, rest_.end()};
        if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
        ++number_;
        if (holds_data(line_)) return true;
    }
    return false;
}

CsvCells::CsvCells() { csv_init(&parser_, strict_quotes); }

CsvCells::~CsvCells() { csv_free(&parser_); }

Status CsvCells::split(std::string_view line, char separator) {
    if (line.size() > longest_row) {
        return Error{fmt::format("the row has {} bytes; the limit is {}", line.size(), longest_row)};
    }
    const auto add_cell = [](void* letters, std::size_t size, void* self) {
        CsvCells& cells = *static_cast<CsvCells*>(self);
        cells.letters_ += trimmed({static_cast<const char*>(letters), size});
        cells.ends_.push_back(cells.letters_.size());
    };
    letters_.clear();
    ends_.clear();
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    if (csv_parse(&parser_, line.data(), line.size(), add_cell, nullptr, this) == line.size() &&
        csv_fini(&parser_, add_cell, nullptr, this) == 0) {
        return {};
    }
    // libcsv stays in the middle of the cell that it refused.
    csv_free(&parser_);
    csv_init(&parser_, strict_quotes);
    return Error{
        "a quote is out of place or left open; expected quotes only round a whole cell, on one line"};
}

std::string_view CsvCells::operator[](std::size_t index) const {
    if (index >= size()) return {};
    const std::size_t start = index == 0 ? 0 : ends_[index - 1];
    return std::string_view(letters_).substr(start, ends_[index] - start);
}

std::optional<double> number_in(std::string_view cell) {
    if (cell == "0" || cell == "1") return cell == "1" ? 1 : 0;
    // fast_float takes neither a plus sign nor the typeset minus that some locales write.
    const bool negated = cell.starts_with(typeset_minus);
    if (negated || cell.starts_with('+')) {
        cell.remove_prefix(negated ? typeset_minus.size() : 1);
        if (cell.starts_with('-')) return std::nullopt;
    }
    const std::optional<double> number =
        decimal_in(cell, cell.find(',') == std::string_view::npos ? '.' : ',');
    return number ? std::optional((negated ? -*number : *number) + 0.0) : number;
}

}  // namespace gambol
