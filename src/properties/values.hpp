// Checking, reading and writing the value of a number, a flag or a choice. Errors start with `place`.
#pragma once

#include <string>
#include <string_view>

#include "gambol/property.hpp"
#include "gambol/result.hpp"

namespace gambol {

/// The value, if the property can take it.
Result<double> checked_value(const Property& property, std::string_view place, double value);

/// From "20", "72 km/h", "true" or the name of a choice.
Result<double> read_value(const Property& property, std::string_view place, std::string_view text);

/// Text that read_value() turns back into the same bits.
std::string write_value(const Property& property, double value);

}  // namespace gambol
