// Succeeds if the installed gambol::io links and reads a level.
#include <gambol/level.hpp>

int main() { return gambol::load_level(gambol::built_in_levels().front())->bodies.empty() ? 1 : 0; }
