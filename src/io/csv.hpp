// The lines, cells and numbers of CSV text, as spreadsheets and people write them.
#pragma once

#include <csv.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/result.hpp"

namespace gambol {

// Below 2^53, so that a double holds every tick exactly.
inline constexpr double highest_tick = 1e15;

/// Walks over lines that end in LF, CRLF or CR, and passes over comments and rows that hold nothing.
class CsvLines {
public:
    explicit CsvLines(std::string_view text) : rest_(text) {}

    /// Moves to the next line. False at the end of the text.
    bool next();
    std::string_view text() const { return line_; }
    /// Counts from 1.
    std::size_t number() const { return number_; }

private:
    std::string_view rest_, line_;
    std::size_t number_ = 0;
};

/// Splits lines into cells, without their quotes and padding.
class CsvCells {
public:
    CsvCells();
    CsvCells(const CsvCells&) = delete;
    CsvCells& operator=(const CsvCells&) = delete;
    ~CsvCells();

    /// Refuses a line that is too long, or has a quote out of place.
    Status split(std::string_view line, char separator);

    std::size_t size() const { return ends_.size(); }
    /// Empty past the last cell. Valid until the next split().
    std::string_view operator[](std::size_t index) const;

private:
    csv_parser parser_{};
    std::string letters_;
    std::vector<std::size_t> ends_;
};

/// The finite number that fills a cell, with a decimal point or a decimal comma. Never -0.
std::optional<double> number_in(std::string_view cell);

}  // namespace gambol
