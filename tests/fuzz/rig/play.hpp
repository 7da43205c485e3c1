// Using a world as a game would, and checking all that it gives back.
#pragma once

#include "gambol/level.hpp"
#include "support/dice.hpp"

namespace gambol::fuzz {

Input any_input(Dice& dice);

/// Each of these throws if a figure is not finite.
void look_at(const World& world, Character character);
void look_at(const World& world, Camera camera);
void look_at_objects_and_events(const World& world);

/// Runs some frames of random input, looking after each.
void play(World& world, Character character, Camera camera, int frames, Dice& dice);

/// Throws unless the world takes back its own snapshot, and is then the same.
void save_and_restore(World& world);

/// Plays a character of this moveset in the level. False if a world refuses either.
bool try_out(const Level& level, const Moveset& moveset, Vec3 feet);

}  // namespace gambol::fuzz
