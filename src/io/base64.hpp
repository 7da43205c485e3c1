// tinygltf's base64, which its header defines but does not declare.
#pragma once

#include <string>

namespace tinygltf {

std::string base64_encode(const unsigned char* bytes, unsigned int size);
/// It stops at the first letter that is not of base64.
std::string base64_decode(const std::string& text);

}  // namespace tinygltf
