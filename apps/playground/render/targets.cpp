#include "render/targets.hpp"

namespace gambol::playground {

void ShadowMap::begin(int size) {
    if (size != size_) {
        size_ = size;
        depths_ = make_texture(unit_);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                     nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        framebuffer_ = make_framebuffer();
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_, 0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size, size);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void Canvas::begin(int width, int height, bool multisampled) {
    if (width != width_ || height != height_ || multisampled != multisampled_) {
        width_ = width;
        height_ = height;
        multisampled_ = multisampled;
        // Every OpenGL 3.3 has four.
        const int samples = multisampled ? 4 : 0;
        colour_ = make_renderbuffer(GL_RGBA8, width, height, samples);
        depth_ = make_renderbuffer(GL_DEPTH_COMPONENT24, width, height, samples);
        framebuffer_ = make_framebuffer();
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour_);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_);
        resolved_colour_ = make_renderbuffer(GL_RGBA8, width, height, 0);
        resolved_ = make_framebuffer();
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, resolved_colour_);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, width, height);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void Canvas::copy(GLuint from, GLuint to) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, width_, height_, 0, 0, width_, height_, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void Canvas::deliver(GLuint framebuffer) const {
    if (multisampled_) copy(framebuffer_, resolved_);
    copy(multisampled_ ? resolved_ : framebuffer_, framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

}  // namespace gambol::playground
