// Draws figures: each part is an instance of one ball.
#pragma once

#include <vector>

#include "render/gl.hpp"
#include "render/renderer.hpp"

namespace gambol::playground {

class Figures {
public:
    Figures();

    /// With the figure's program in use, and blending on.
    void draw(const DrawnFigure& figure, Vec3 camera);
    /// Likewise, for parts that are in the world.
    void draw(std::span<const Part> props, Vec3 camera, float opacity = 1);

private:
    struct Instance {
        Float4 centre;
        std::array<Float4, 3> axes;  ///< The first two end with its glow and its shine.
        Float4 reach;                ///< Then its taper.
        Float4 colour;
        Float4 tint;  ///< Then its share in the colour.
    };

    void draw_parts(std::span<const Part> parts, const Pose& from_camera, float opacity, Colour tint);

    GlObject array_, vertex_buffer_, index_buffer_, instance_buffer_;
    GLsizei index_count_ = 0;
    std::vector<Part> parts_;
    std::vector<Instance> instances_;
};

}  // namespace gambol::playground
