// Base64. tinygltf has its own, which takes longer than all the rest of loading a mesh.
#pragma once

#include <string>
#include <string_view>

namespace gambol {

void append_base64(std::string& text, std::string_view bytes);
/// It passes over spaces and line breaks, and stops at any other letter that is not of base64.
std::string from_base64(std::string_view text);

}  // namespace gambol
