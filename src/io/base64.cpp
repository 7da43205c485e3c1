#include "io/base64.hpp"

// tinygltf defines these, and its header does not declare them.
namespace tinygltf {
std::string base64_encode(const unsigned char* bytes, unsigned int size);
std::string base64_decode(const std::string& text);
}  // namespace tinygltf

namespace gambol {

void append_base64(std::string& text, std::string_view bytes) {
    text += tinygltf::base64_encode(reinterpret_cast<const unsigned char*>(bytes.data()),
                                    static_cast<unsigned>(bytes.size()));
}

std::string from_base64(std::string_view text) {
    std::string letters(text);
    std::erase_if(letters, [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    });
    return tinygltf::base64_decode(letters);
}

}  // namespace gambol
