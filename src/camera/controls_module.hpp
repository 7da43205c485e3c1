// The module whose properties Controls reads.
#pragma once

#include "gambol/module.hpp"

namespace gambol {

const Module& controls_module();

}  // namespace gambol
