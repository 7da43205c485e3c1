// Small jobs on text that ignore the host's locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gambol {

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
/// The names in "a, b" or "a b", in lower case.
std::vector<std::string> names_in(std::string_view text);
/// For a message: in single quotes, on one line, and cut short if it is long.
std::string in_quotes(std::string_view text);
/// A lower-case letter, and then lower-case letters, digits and underscores.
bool is_snake_case(std::string_view name);

}  // namespace gambol
