#pragma once

#include <gambol/gambol.hpp>

namespace bits {

/// A host's own module: a wind that follows the body's motion, and blows it about in the air.
gambol::Module gust_module();

}  // namespace bits
