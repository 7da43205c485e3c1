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
inline constexpr Powers speed_shoes = 16, super = 32;
/// Each takes one blow. A character wears one at a time.
inline constexpr Powers shield = 64, fire_shield = 128, lightning_shield = 256, bubble_shield = 512;

inline constexpr Powers caps = wing_cap | metal_cap | vanish_cap;
inline constexpr Powers shields = shield | fire_shield | lightning_shield | bubble_shield;
}  // namespace powers

inline constexpr auto power_names =
    std::to_array<std::string_view>({"wing_cap", "metal_cap", "vanish_cap", "underwater", "speed_shoes",
                                     "super", "shield", "fire_shield", "lightning_shield", "bubble_shield"});

/// From names with commas, spaces or plus signs between them, in any letter case.
Result<Powers> powers_named(std::string_view names);
/// Their names, joined by plus signs.
std::string names_of(Powers powers);

}  // namespace gambol
