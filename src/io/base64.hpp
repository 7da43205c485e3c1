// Base64, by way of tinygltf.
#pragma once

#include <string>
#include <string_view>

namespace gambol {

void append_base64(std::string& text, std::string_view bytes);
/// It passes over spaces and line breaks, and stops at any other letter that is not of base64.
std::string from_base64(std::string_view text);

}  // namespace gambol
