// Owners of OpenGL's objects, and the floats that it takes.
#pragma once

#include <epoxy/gl.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "gambol/math.hpp"

namespace gambol::playground {

using Float4 = std::array<float, 4>;

inline Float4 floats(Vec3 a, double w = 0) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z), static_cast<float>(w)};
}

/// Owns one object's name.
class GlObject {
public:
    using Release = void (*)(GLuint);

    GlObject() = default;
    GlObject(GLuint name, Release release) : name_(name), release_(release) {}
    GlObject(GlObject&& other) noexcept { *this = std::move(other); }
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(release_, other.release_);
        return *this;
    }
    ~GlObject() {
        if (name_ != 0) release_(name_);
    }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
    Release release_ = nullptr;
};

// Each of these leaves its new object bound.
GlObject make_buffer(GLenum target = GL_ARRAY_BUFFER);
GlObject make_vertex_array();
GlObject make_framebuffer();
GlObject make_renderbuffer(GLenum format, int width, int height, int samples);
/// Filtered linearly, and clamped at its edges. It is left bound to `unit`.
GlObject make_texture(int unit);

void bind_texture(int unit, GLuint texture);

template <class Item>
void upload(GLuint buffer, std::span<Item> items, GLenum usage, GLenum target = GL_ARRAY_BUFFER) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

/// Calls `draw(true)` for the depth alone and then `draw(false)`, so that only the nearest faces are shaded.
template <class Draw>
void depth_first(Draw draw) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw(true);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);
    draw(false);
    glDepthMask(GL_TRUE);
}

/// An offset into a bound buffer, in the guise of the pointer that OpenGL asks for.
const void* buffer_offset(std::size_t bytes);

/// Reads the bound buffer, from item `first` on, into the attributes from `location` on. An item is so many
/// Float4s, and belongs to a vertex or, with a `divisor` of 1, to an instance.
void feed_attributes(GLuint location, std::size_t item_size, GLuint divisor, std::size_t first = 0);

}  // namespace gambol::playground
