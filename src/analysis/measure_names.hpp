// What the table, the CSV and the picture share.
#pragma once

#include "gambol/measure.hpp"

namespace gambol::measuring {

/// Valid UTF-8 on one line: every other byte, and every control character, becomes a question mark.
std::string printable(std::string_view text);
/// Of printable text, in characters.
std::size_t width_of(std::string_view text);

/// The moves that any of them has, each once.
std::vector<std::string> move_names(std::span<const NamedMeasurement> measurements);
/// Null if it has no such move.
const MoveFigures* find_move(const Measurement& measurement, std::string_view name);

}  // namespace gambol::measuring
