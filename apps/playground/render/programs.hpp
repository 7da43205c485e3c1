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
    Float4 sun{}, figure_up{}, screen{}, sizes{}, setting{};
    std::array<Float4, swatch_count> swatches{};
};

struct Programs {
    GlObject depth, surface, glass, water, figure, sky, line, occlusion, finish;

    /// `fine` selects the costlier shading.
    static Result<Programs> build(bool fine);
};

}  // namespace gambol::playground
