// Changes that keep a file's syntax, and so reach the code behind the parser. Blind ones seldom do.
#pragma once

#include <string>
#include <string_view>

#include "support/dice.hpp"

namespace gambol::fuzz {

/// Makes a number awkward, or changes a word, a value or a line.
void mutate_text(std::string& text, std::string_view other, Dice& dice);
/// Overwrites one aligned double, float, integer or byte, from `first` on.
void mutate_figures(std::string& bytes, std::string_view other, Dice& dice, std::size_t first = 0);

}  // namespace gambol::fuzz
