#include "render/lines.hpp"

#include "render/legend.hpp"

namespace gambol::playground {

Lines::Lines() : array_(make_vertex_array()), buffer_(make_buffer()) {
    feed_attributes(0, sizeof(Instance), 1);
}

void Lines::draw(std::span<const Line> lines, Vec3 camera, GLuint program) {
    if (lines.empty()) return;
    instances_.clear();
    for (const Line& line : lines)
        instances_.push_back({floats(line.from - camera, line.width), floats(line.to - camera, line.hidden),
                              floats(line.colour)});
    glUseProgram(program);
    glBindVertexArray(array_);
    upload(buffer_, std::span(instances_), GL_STREAM_DRAW);
    for (const GLenum test : {GL_GREATER, GL_LEQUAL}) {
        glDepthFunc(test);
        glUniform1f(glGetUniformLocation(program, "hidden"), test == GL_GREATER ? 1 : 0);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances_.size()));
    }
}

}  // namespace gambol::playground
