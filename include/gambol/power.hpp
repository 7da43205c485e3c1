// Powers and conditions that a character may hold. Modules and gravity rules read them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "gambol/result.hpp"

namespace gambol {

/// A bit each, in the order of `power_names`.
using Powers = std::uint16_t;

namespace powers {
inline constexpr Powers wing_cap = 1, metal_cap = 2, vanish_cap = 4;
/// As if a water's surface were far overhead.
inline constexpr Powers underwater = 8;
}  // namespace powers

inline constexpr auto power_names =
    std::to_array<std::string_view>({"wing_cap", "metal_cap", "vanish_cap", "underwater"});

/// From names with commas, spaces or plus signs between them, in any letter case.
Result<Powers> powers_named(std::string_view names);
/// Their names, joined by plus signs.
std::string names_of(Powers powers);

}  // namespace gambol
