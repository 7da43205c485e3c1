// The moves of a modern platformer.
#pragma once

#include "gambol/module.hpp"

namespace gambol {

Module forgiveness_module();
Module jump_module();
Module run_module();
Module slide_module();
Module vector_air_module();

// The Odyssey moves.
Module backflip_module();
Module bonk_module();
Module cap_bounce_module();
Module cap_throw_module();
Module crouch_slide_module();
Module dive_module();
Module facing_run_module();
Module ground_pound_module();
Module ground_pound_jump_module();
Module jump_chain_module();
Module ledge_grab_module();
Module long_jump_module();
Module roll_module();
Module side_flip_module();
Module skid_module();
Module spin_jump_module();
Module stomp_module();
Module wall_jump_module();
Module wall_slide_module();

}  // namespace gambol
