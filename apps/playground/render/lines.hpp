// Draws lines of any width, which core OpenGL does not: each is an instance of one quad.
#pragma once

#include <vector>

#include "render/gl.hpp"
#include "render/renderer.hpp"

namespace gambol::playground {

class Lines {
public:
    Lines();

    /// With blending on and depth writes off.
    void draw(std::span<const Line> lines, Vec3 camera, GLuint program);

private:
    struct Instance {
        Float4 from;  ///< Then the width.
        Float4 to;    ///< Then the share that shows where it is hidden.
        Float4 colour;
    };

    GlObject array_, buffer_;
    std::vector<Instance> instances_;
};

}  // namespace gambol::playground
