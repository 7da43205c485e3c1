// What the world needs of a character's gravity between ticks.
#pragma once

#include "character/character.hpp"

namespace gambol {

/// From the first call on, it is in the character's snapshots.
GravityMemory& gravity_memory(CharacterData& character);

/// Turns a character that has just been put somewhere to the gravity there, about its feet. Gives its planet.
Planet align_with(const Gravity& gravity, CharacterData& character);

/// How far the planet that holds a character has travelled in this tick, in the world. A flight goes along
/// with it, and its velocity counts from the planet's: so no planet outruns its character.
Vec3 planet_travel(const Gravity& gravity, const CharacterData& character);

}  // namespace gambol
