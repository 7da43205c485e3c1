#include "render/target.hpp"

namespace gambol::playground {

void Target::begin(int width, int height) {
    if (width != width_ || height != height_) {
        width_ = width;
        height_ = height;
        allocate();
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, width, height);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void Target::resolve_into(Target& other) const {
    other.begin(width_, height_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glBlitFramebuffer(0, 0, width_, height_, 0, 0, width_, height_, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void Target::allocate() {
    framebuffer_ = make_framebuffer();
    if (kind_ == Kind::shadow || kind_ == Kind::depth) {
        const bool shadow = kind_ == Kind::shadow;
        texture_ = attach_texture(GL_DEPTH_ATTACHMENT, shadow ? GL_DEPTH_COMPONENT16 : GL_DEPTH_COMPONENT24,
                                  GL_DEPTH_COMPONENT);
        if (shadow) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        return;
    }
    depth_buffer_ = attach_buffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    if (kind_ == Kind::multisampled)
        colour_buffer_ = attach_buffer(GL_COLOR_ATTACHMENT0, GL_RGBA8);
    else
        texture_ = attach_texture(GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA);
}

GlObject Target::attach_texture(GLenum attachment, GLint format, GLenum channels) const {
    GlObject texture = make_texture(unit_);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width_, height_, 0, channels, GL_UNSIGNED_BYTE, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

GlObject Target::attach_buffer(GLenum attachment, GLenum format) const {
    // Every OpenGL 3.3 has four samples.
    GlObject buffer = make_renderbuffer(format, width_, height_, kind_ == Kind::multisampled ? 4 : 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

}  // namespace gambol::playground
