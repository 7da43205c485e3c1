// The ways in which a unit may be written.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/property.hpp"

namespace gambol {

/// A number that was written with `spelling`, in the property's unit. Nothing if that spells no such unit.
std::optional<double> convert(double number, std::string_view spelling, const Property& property);

/// The usual spellings of a property's unit, its symbol first.
std::vector<std::string> spellings_of(const Property& property);

}  // namespace gambol
