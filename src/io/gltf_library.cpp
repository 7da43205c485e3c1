// tinygltf's implementation, compiled once.
#include <fstream>  // It needs this even without file access.

#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
