// Small jobs on text that ignore the host's locale.
#pragma once

#include <string>
#include <string_view>

namespace gambol {

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
/// For a message: in single quotes, on one line, and cut short if it is long.
std::string in_quotes(std::string_view text);
/// A lower-case letter, and then lower-case letters, digits and underscores.
bool is_snake_case(std::string_view name);

}  // namespace gambol
