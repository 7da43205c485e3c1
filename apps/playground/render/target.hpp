// A framebuffer that later passes read.
#pragma once

#include "render/gl.hpp"

namespace gambol::playground {

class Target {
public:
    enum class Kind : std::uint8_t {
        shadow,       ///< Depth, for a sampler2DShadow.
        depth,        ///< Depth, to be read as numbers.
        picture,      ///< Colour, with a depth buffer.
        multisampled  ///< Likewise. It can only be read by resolving it.
    };

    /// What is drawn can be read on texture `unit`, after offer().
    Target(Kind kind, int unit) : kind_(kind), unit_(unit) {}

    /// Binds it at this size, and clears its depth.
    void begin(int width, int height);
    void offer() const { bind_texture(unit_, texture_); }
    /// Averages the samples into another target, and leaves that one bound.
    void resolve_into(Target& other) const;

private:
    void allocate();
    GlObject attach_texture(GLenum attachment, GLint format, GLenum channels) const;
    GlObject attach_buffer(GLenum attachment, GLenum format) const;

    Kind kind_;
    int unit_, width_ = 0, height_ = 0;
    GlObject framebuffer_, texture_, colour_buffer_, depth_buffer_;
};

}  // namespace gambol::playground
