// The modules that let a character of any moveset meet objects.
#pragma once

#include "character/vital_state.hpp"
#include "gambol/module.hpp"

namespace gambol {

const Module& health_module();
/// It needs `health`, and those below need it.
const Module& interactions_module();

Module cannon_module();
Module carry_module();
Module harm_module();
Module pole_module();
Module rides_module();
Module scenes_module();
Module whirls_module();

/// As a game reads them.
Vitals vitals_of(const VitalState& state, Powers powers, Traits traits);

}  // namespace gambol
