#include "properties/units.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "properties/text.hpp"

namespace gambol {
namespace {

/// A ratio, since dividing by 100 turns "30 cm" into the very bits of 0.3 and multiplying by 0.01 does not.
struct Spelling {
    Unit unit;
    std::string_view text;
    double times = 1, over = 1;
};

constexpr double pi = std::numbers::pi;

// Each unit's symbol comes first.
constexpr auto spellings = std::to_array<Spelling>({
    {Unit::none, "%", 1, 100},
    {Unit::length, "m"},
    {Unit::length, "cm", 1, 100},
    {Unit::length, "mm", 1, 1000},
    {Unit::length, "km", 1000},
    {Unit::length, "ft", 3048, 10'000},
    {Unit::length, "in", 254, 10'000},
    {Unit::time, "s"},
    {Unit::time, "ms", 1, 1000},
    {Unit::time, "min", 60},
    {Unit::speed, "m/s"},
    {Unit::speed, "cm/s", 1, 100},
    {Unit::speed, "km/h", 1000, 3600},
    {Unit::speed, "ft/s", 3048, 10'000},
    {Unit::speed, "mph", 44'704, 100'000},
    {Unit::acceleration, "m/s^2"},
    {Unit::acceleration, "cm/s^2", 1, 100},
    {Unit::acceleration, "ft/s^2", 3048, 10'000},
    {Unit::angle, "deg"},
    {Unit::angle, "rad", 180, pi},
    {Unit::turn_rate, "deg/s"},
    {Unit::turn_rate, "rad/s", 180, pi},
    {Unit::turn_rate, "rpm", 6},
});

// Applied in this order. The escapes are UTF-8 for a no-break space, a raised 2 and the degree sign.
constexpr auto synonyms = std::to_array<std::array<std::string_view, 2>>({
    {" ", ""},
    {"\xC2\xA0", ""},
    {"\xC2\xB2", "^2"},
    {"\xC2\xB0", "deg"},
    {"degrees", "deg"},
    {"degree", "deg"},
    {"radians", "rad"},
    {"radian", "rad"},
    {"seconds", "s"},
    {"second", "s"},
    {"sec", "s"},
    {"metres", "m"},
    {"meters", "m"},
    {"metre", "m"},
    {"meter", "m"},
    {"/s/s", "/s^2"},
    {"/s2", "/s^2"},
});

// Longer than any way of writing a unit, and short enough for replacing in place.
constexpr std::size_t longest_spelling = 64;

std::string usual_spelling(std::string_view written) {
    std::string text = lower_case(written);
    for (const auto& [synonym, usual] : synonyms) {
        for (auto at = text.find(synonym); at != std::string::npos; at = text.find(synonym, at)) {
            text.replace(at, synonym.size(), usual);
        }
    }
    return text;
}

}  // namespace

std::string_view symbol(Unit unit) {
    // NOLINTNEXTLINE(*-qualified-auto): an array's iterator is no pointer in Emscripten or MSVC.
    const auto found = std::ranges::find(spellings, unit, &Spelling::unit);
    return unit == Unit::none || found == spellings.end() ? std::string_view() : found->text;
}

std::string_view symbol(const Property& property) {
    return property.game_unit.symbol.empty() ? symbol(property.unit) : property.game_unit.symbol;
}

std::optional<double> convert(double number, std::string_view spelling, const Property& property) {
    if (spelling.empty()) return number;
    if (spelling.size() > longest_spelling) return std::nullopt;
    const std::string usual = usual_spelling(spelling);
    if (usual == property.game_unit.symbol) return number;
    for (const Spelling& known : spellings) {
        if (known.unit == property.unit && known.text == usual)
            return number * known.times / known.over / property.game_unit.size;
    }
    return std::nullopt;
}

std::vector<std::string> spellings_of(const Property& property) {
    std::vector<std::string> texts;
    if (!property.game_unit.symbol.empty()) texts.push_back(property.game_unit.symbol);
    for (const Spelling& known : spellings) {
        if (known.unit == property.unit) texts.emplace_back(known.text);
    }
    return texts;
}

}  // namespace gambol
