// Pieces that error messages share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gambol {

/// "a, b or c".
std::string list_of(const std::vector<std::string>& names);

/// "unknown <kind> 'x'; did you mean ...?" with the nearest valid names, or all of them if none is near.
std::string unknown_name(std::string_view kind, std::string_view name, const std::vector<std::string>& valid);

}  // namespace gambol
