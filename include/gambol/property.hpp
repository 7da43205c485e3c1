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

enum class PropertyKind : std::uint8_t {
    number,
    flag,
    choice,
    button,
    states,  ///< A list of states' names.
    parts,   ///< The names of a module's like parts, in order. Each has properties, named "part.property".
};

/// Whether its value is a name or a list of names, and so has no range.
inline bool is_named(PropertyKind kind) { return kind >= PropertyKind::button; }

/// The unit in which a game that is copied counts a quantity.
struct GameUnit {
    std::string symbol{};
    double size = 1;  ///< In the SI unit.
};

struct Property {
    std::string name{};
    Unit unit = Unit::none;
    double initial = 0;  ///< The default. A flag's is 0 or 1, and a choice's is its index.
    double lowest = 0, highest = 0;
    std::string meaning{};  ///< A sentence on what the player feels.
    PropertyKind kind = PropertyKind::number;
    std::vector<std::string> choices{};  ///< A choice's names; for a button, the one it starts bound to.
    GameUnit game_unit{};  ///< With a symbol, the value is kept in this. Its module applies `motor.scale`.
};

/// That of the unit in which the property is kept.
std::string_view symbol(const Property& property);

}  // namespace gambol
