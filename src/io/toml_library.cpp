// toml++'s implementation, compiled once.
#define TOML_IMPLEMENTATION
#include <toml++/toml.h>
