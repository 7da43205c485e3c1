// What the world needs of a character's gravity between ticks.
#pragma once

#include "character/character.hpp"

namespace gambol {

/// From the first call on, it is in the character's snapshots.
GravityMemory& gravity_memory(CharacterData& character);

/// Turns a character that has just been put somewhere to the gravity there, about its feet. Gives its planet.
Planet align_with(const Gravity& gravity, CharacterData& character);

}  // namespace gambol
