#include "render/gl.hpp"

#include <bit>

namespace gambol::playground {
namespace {

template <class Generate>
GLuint generated(Generate generate) {
    GLuint name = 0;
    generate(1, &name);
    return name;
}

}  // namespace

GlObject make_buffer(GLenum target) {
    GlObject buffer(generated(glGenBuffers), [](GLuint name) { glDeleteBuffers(1, &name); });
    glBindBuffer(target, buffer);
    return buffer;
}

GlObject make_vertex_array() {
    GlObject array(generated(glGenVertexArrays), [](GLuint name) { glDeleteVertexArrays(1, &name); });
    glBindVertexArray(array);
    return array;
}

GlObject make_framebuffer() {
    GlObject framebuffer(generated(glGenFramebuffers), [](GLuint name) { glDeleteFramebuffers(1, &name); });
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return framebuffer;
}

GlObject make_renderbuffer(GLenum format, int width, int height, int samples) {
    GlObject buffer(generated(glGenRenderbuffers), [](GLuint name) { glDeleteRenderbuffers(1, &name); });
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    return buffer;
}

GlObject make_texture(int unit) {
    GlObject texture(generated(glGenTextures), [](GLuint name) { glDeleteTextures(1, &name); });
    bind_texture(unit, texture);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    return texture;
}

void bind_texture(int unit, GLuint texture) {
    glActiveTexture(static_cast<GLenum>(GL_TEXTURE0 + unit));
    glBindTexture(GL_TEXTURE_2D, texture);
}

const void* buffer_offset(std::size_t bytes) { return std::bit_cast<const void*>(bytes); }

void feed_attributes(GLuint location, std::size_t item_size, GLuint divisor, std::size_t first) {
    for (std::size_t offset = 0; offset < item_size; offset += sizeof(Float4), ++location) {
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, divisor);
        glVertexAttribPointer(location, 4, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(item_size),
                              buffer_offset(first * item_size + offset));
    }
}

}  // namespace gambol::playground
