// Numbers and names, as every kind of text file writes them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gambol {

/// The finite number that fills the text, to the bit.
std::optional<double> decimal_in(std::string_view text, char decimal_mark = '.');
/// The shortest text that reads back to the same bits.
void append_number(std::string& text, double number);
/// "Move X" and "move-x" are move_x.
std::string key_of(std::string_view name);

}  // namespace gambol
