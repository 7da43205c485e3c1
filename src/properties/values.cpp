#include "properties/values.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "gambol/wording.hpp"
#include "properties/text.hpp"
#include "properties/units.hpp"

namespace gambol {
namespace {

std::string with_symbol(double number, const Property& property) {
    return symbol(property).empty() ? fmt::format("{}", number)
                                    : fmt::format("{} {}", number, symbol(property));
}

std::string accepted_values(const Property& property) {
    if (property.kind == PropertyKind::flag) return "true or false";
    if (property.kind == PropertyKind::choice) return list_of(property.choices);
    return fmt::format("a number from {} to {}", property.lowest, with_symbol(property.highest, property));
}

Error refusal(const Property& property, std::string_view place, std::string_view cause) {
    return {fmt::format("{}: {}; expected {}", place, cause, accepted_values(property))};
}

Error wrong_unit(const Property& property, std::string_view place, std::string_view text) {
    Error error = refusal(property, place, in_quotes(text) + " is not a number in a unit that fits");
    error.message += fmt::format(", bare or in {}", list_of(spellings_of(property)));
    return error;
}

Result<double> read_number(const Property& property, std::string_view place, std::string_view text) {
    // fast_float takes no plus sign.
    const std::string_view digits = text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    const char* const end = digits.data() + digits.size();
    double number = 0;
    const auto [rest, failure] = fast_float::from_chars(digits.data(), end, number);
    if (failure != std::errc()) return refusal(property, place, in_quotes(text) + " is not a number");

    const std::string_view spelling = trimmed({rest, end});
    if (spelling.starts_with(',')) {
        return refusal(property, place, in_quotes(text) + " has a comma, and decimals take a point");
    }
    const std::optional<double> value = convert(number, spelling, property);
    if (!value) return wrong_unit(property, place, text);
    return checked_value(property, place, *value);
}

Result<double> read_flag(const Property& property, std::string_view place, std::string_view text) {
    const std::string word = lower_case(text);
    if (word == "true" || word == "on" || word == "yes" || word == "1") return 1.0;
    if (word == "false" || word == "off" || word == "no" || word == "0") return 0.0;
    return refusal(property, place, in_quotes(text) + " is neither on nor off");
}

Result<double> read_choice(const Property& property, std::string_view place, std::string_view text) {
    const auto found = std::ranges::find(property.choices, lower_case(text));
    if (found == property.choices.end())
        return refusal(property, place, in_quotes(text) + " is not a choice");
    return static_cast<double>(found - property.choices.begin());
}

}  // namespace

Result<double> checked_value(const Property& property, std::string_view place, double value) {
    if (!std::isfinite(value))
        return refusal(property, place, fmt::format("{} is not a finite number", value));
    const bool whole_if_counted = property.kind == PropertyKind::number || value == std::floor(value);
    if (value < property.lowest || value > property.highest || !whole_if_counted) {
        return refusal(property, place, with_symbol(value, property) + " is out of range");
    }
    return value + 0.0;  // Turns -0 into 0.
}

Result<double> read_value(const Property& property, std::string_view place, std::string_view text) {
    if (property.kind == PropertyKind::flag) return read_flag(property, place, trimmed(text));
    if (property.kind == PropertyKind::choice) return read_choice(property, place, trimmed(text));
    return read_number(property, place, trimmed(text));
}

std::string write_value(const Property& property, double value) {
    if (property.kind == PropertyKind::flag) return value != 0 ? "true" : "false";
    if (property.kind == PropertyKind::choice) return property.choices[static_cast<std::size_t>(value)];
    return fmt::format("{}", value);
}

}  // namespace gambol
