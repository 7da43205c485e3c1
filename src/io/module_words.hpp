// The phrases that the plain description and the pages share. They are plain text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gambol/moveset.hpp"

namespace gambol {

std::string_view name_of(Role role);
/// As actor.hpp has them.
std::vector<std::string> trait_names(Traits traits);

/// The input that reaches a state, with the buttons that `moveset` binds. Empty if it has none.
std::string demonstration_text(const Moveset& moveset, const Module& module, const StateSettings& state);

/// A value, followed by the property's unit if it has one.
std::string with_unit(std::string_view value, const Property& property);
/// As Moveset::get_text() would give it, but "none" for an empty list.
std::string default_text(const Property& property);
/// A number's range, with no unit, or what else the property takes.
std::string range_text(const Property& property);

}  // namespace gambol
