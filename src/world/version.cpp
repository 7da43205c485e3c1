#include "gambol/gambol.hpp"

namespace gambol {

const char* version() { return GAMBOL_VERSION; }

}  // namespace gambol
