// The shader programs, and what they all share.
#pragma once

#include "gambol/result.hpp"
#include "render/legend.hpp"
#include "render/lens.hpp"

namespace gambol::playground {

enum TextureUnit : int { sun_unit, drop_unit, noise_unit, depth_unit, occlusion_unit, picture_unit };

/// The uniform block of shaders/scene.glsl, which describes it.
struct SceneBlock {
    Matrix to_clip{}, to_sun{}, to_drop{};
    std::array<Float4, 3> sky_axes{};
    Float4 sun{}, planet{}, screen{}, sizes{};
    std::array<Float4, swatch_count> swatches{};
};

struct Programs {
    Object depth, surface, glass, figure, sky, line, occlusion, finish;

    /// `fine` selects the costlier shading.
    static Result<Programs> build(bool fine);
};

}  // namespace gambol::playground
