// A recording's tables of numbers: CSV in which an empty cell repeats the one above it, and every bit is
// kept.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/toml.hpp"

namespace gambol {

/// The first column is the tick, which rises from row to row.
class RowWriter {
public:
    explicit RowWriter(std::string_view header) : text_(std::string(header) + '\n') {}

    /// `numbers` are those after the tick.
    Status add(std::uint64_t tick, std::span<const double> numbers);
    const std::string& text() const { return text_; }

private:
    std::string text_;
    std::uint64_t tick_ = 0;
    std::vector<double> above_;
};

using RowVisitor = std::function<Status(std::uint64_t tick, std::span<const double> numbers)>;

/// Visits the rows of a string that has this header. Errors name the line.
Status read_rows(const toml::node& rows, std::string_view header, const RowVisitor& visit);

}  // namespace gambol
