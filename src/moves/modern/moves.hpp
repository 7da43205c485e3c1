// The moves of a modern platformer.
#pragma once

#include "gambol/module.hpp"

namespace gambol {

Module forgiveness_module();
Module jump_module();
Module run_module();
Module slide_module();
Module vector_air_module();

}  // namespace gambol
