#include "render/legend.hpp"

#include <array>

namespace gambol::playground {

std::span<const Swatch> legend() {
    // In the order of the constants in shaders/surface.glsl.
    static constexpr std::array<Swatch, swatch_count> swatches{{{"floor", colour_of(0x85cd55)},
                                                                {"not slippery", colour_of(0xc9955e)},
                                                                {"slippery", colour_of(0xa5e3f7)},
                                                                {"very slippery", colour_of(0x5fb9f0)},
                                                                {"too steep", colour_of(0x9a86e6)},
                                                                {"wall", colour_of(0xf2c59c)},
                                                                {"ceiling", colour_of(0xd9aeb0)},
                                                                {"moving", colour_of(0xffc41f)},
                                                                {"one-way", colour_of(0xff86ac)},
                                                                {"see-through", colour_of(0x8fe8ea)},
                                                                {"conveyor", colour_of(0x5d6684)},
                                                                {"bouncy", colour_of(0xff5b4d)},
                                                                {"water", colour_of(0x08a8ea)},
                                                                {"lava", colour_of(0xff5a0f)}}};
    return swatches;
}

}  // namespace gambol::playground
