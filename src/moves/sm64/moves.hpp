// The moves of Super Mario 64.
#pragma once

#include "gambol/module.hpp"

namespace gambol::sm64 {

/// Every other module here needs this one.
const Module& basics_module();

Module backflip_module();
Module blown_module();
Module bonk_module();
Module cannon_shot_module();
Module crawl_module();
Module crouch_module();
Module crouch_slide_module();
Module cutscenes_module();
Module dive_module();
Module double_jump_module();
Module fall_damage_module();
Module ground_pound_module();
Module heading_air_module();
Module jump_module();
Module jump_kick_module();
Module land_module();
Module lava_module();
Module ledge_module();
Module long_jump_module();
Module metal_water_module();
Module pole_jump_module();
Module punch_module();
Module rollout_module();
Module side_flip_module();
Module slide_module();
Module slide_kick_module();
Module steep_jump_module();
Module swim_module();
Module triple_jump_module();
Module turn_around_module();
Module twirl_module();
Module walk_module();
Module wall_kick_module();
Module wings_module();

}  // namespace gambol::sm64
