#include "render/legend.hpp"

#include <array>

namespace gambol::playground {

std::span<const Swatch> legend() {
    // In the order of the constants in shaders/surface.glsl.
    static constexpr std::array<Swatch, swatch_count> swatches{{{"floor", colour_of(0x86c95c)},
                                                                {"not slippery", colour_of(0xc08a55)},
                                                                {"slippery", colour_of(0xa5e3f7)},
                                                                {"very slippery", colour_of(0x62b4f5)},
                                                                {"too steep", colour_of(0xa08ce0)},
                                                                {"wall", colour_of(0xf0cfa4)},
                                                                {"ceiling", colour_of(0xc9a9a6)},
                                                                {"moving", colour_of(0xffbe30)},
                                                                {"one-way", colour_of(0xff86ac)},
                                                                {"see-through", colour_of(0x8fe8ea)}}};
    return swatches;
}

}  // namespace gambol::playground
