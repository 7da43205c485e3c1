// toml++'s implementation, compiled once.
#include <version>

// It would otherwise make a string stream for each number, which takes a tenth of a level's load.
#ifdef __cpp_lib_to_chars
#define TOML_FLOAT_CHARCONV 1
#endif

#define TOML_IMPLEMENTATION
#include <toml++/toml.h>
