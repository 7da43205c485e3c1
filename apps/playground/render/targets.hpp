// What is drawn into: the picture's own framebuffer, and the depth maps of shadows.
#pragma once

#include "render/gl.hpp"

namespace gambol::playground {

/// A square of depths, for a sampler2DShadow.
class ShadowMap {
public:
    explicit ShadowMap(int unit) : unit_(unit) {}

    /// Binds and clears it, at this many texels a side.
    void begin(int size);
    /// Makes it readable on its texture unit.
    void offer() const { bind_texture(unit_, depths_); }

private:
    int unit_, size_ = 0;
    Object depths_, framebuffer_;
};

class Canvas {
public:
    /// Binds it and clears its depth.
    void begin(int width, int height, bool multisampled);
    /// Copies it to a framebuffer, which is left bound.
    void deliver(GLuint framebuffer) const;

private:
    void copy(GLuint from, GLuint to) const;

    int width_ = 0, height_ = 0;
    bool multisampled_ = false;
    Object colour_, depth_, framebuffer_;
    /// Samples can only be resolved into the same format, which the host's framebuffer may not have.
    Object resolved_colour_, resolved_;
};

}  // namespace gambol::playground
