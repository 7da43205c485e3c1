// A tunable value, declared once. Preset files, --set, describe and every binding read this declaration.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gambol {

/// What a number measures. Values are kept in SI units and degrees; text may name another unit.
enum class Unit : std::uint8_t { none, length, time, speed, acceleration, angle, turn_rate };

/// "m", "s", "m/s", "m/s^2", "deg", "deg/s", or nothing.
std::string_view symbol(Unit unit);

enum class PropertyKind : std::uint8_t { number, flag, choice, button };

struct Property {
    std::string name{};
    Unit unit = Unit::none;
    double initial = 0;  ///< The default. A flag's is 0 or 1, and a choice's is its index.
    double lowest = 0, highest = 0;
    std::string meaning{};  ///< A sentence on what the player feels.
    PropertyKind kind = PropertyKind::number;
    std::vector<std::string> choices{};  ///< A choice's names; for a button, the one it starts bound to.
};

}  // namespace gambol
