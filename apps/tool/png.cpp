#include "png.hpp"

#include <new>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb/stb_image_write.h>

namespace gambol::tool {

std::string png_of(int width, int height, std::span<const std::uint8_t> pixels) {
    constexpr int channels = 3;
    std::string file;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes),
                                                static_cast<std::size_t>(count));
    };
    if (stbi_write_png_to_func(append, &file, width, height, channels, pixels.data(), 0) == 0)
        throw std::bad_alloc();
    return file;
}

}  // namespace gambol::tool
