// What touching each built-in type of object does.
#pragma once

#include "interactions/encounter.hpp"

namespace gambol::interactions {

/// How far beyond touching, in units, the types push a character out. Below 0 it stays in touch.
inline constexpr double wide_pad = 5, close_pad = 2, grabbing_pad = -5, talking_pad = -10;

// pickups.cpp
void meet_coin(Encounter& met);
void meet_water_ring(Encounter& met);
void meet_star(Encounter& met);
void meet_cap(Encounter& met);

// passages.cpp
void meet_cage(Encounter& met);
void meet_warp(Encounter& met);
void meet_warp_door(Encounter& met);
void meet_door(Encounter& met);
void meet_text(Encounter& met);
void meet_trigger(Encounter& met);
void meet_checkpoint(Encounter& met);

// enemies.cpp
void meet_wind(Encounter& met);
void meet_flame(Encounter& met);
void meet_bullet(Encounter& met);
void meet_clam(Encounter& met);
void meet_bully(Encounter& met);
void meet_shock(Encounter& met);
void meet_bounce_top(Encounter& met);
void meet_bounce_top_bottom(Encounter& met);
void meet_spiny(Encounter& met);
void meet_block(Encounter& met);

// track.cpp
void meet_spring(Encounter& met);
void meet_power_up(Encounter& met);
void meet_path_switcher(Encounter& met);
/// What an enemy does to a ball that has hit it.
void rebound(Encounter& met);

// handholds.cpp
void meet_pole(Encounter& met);
void meet_owl(Encounter& met);
void meet_shell(Encounter& met);
void meet_grabbable(Encounter& met);

}  // namespace gambol::interactions
