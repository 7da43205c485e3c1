#include "render/programs.hpp"

#include <string>

namespace gambol::playground {
namespace {

namespace glsl {
#include "shaders.inc"
}

template <class Read>
Error error_from(Read read_log, GLuint name) {
    std::array<char, 2048> log{};
    read_log(name, log.size(), nullptr, log.data());
    return {std::string("OpenGL refused one of the playground's shaders: ") + log.data()};
}

/// A file holds both stages of its program, and tells them apart by VERTEX.
Result<GlObject> build_program(const std::string& source) {
    GlObject program(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); });
    GLint good = 0;
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const GlObject shader(glCreateShader(stage), [](GLuint name) { glDeleteShader(name); });
        const char* role =
            stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define PASSED out\n" : "#define PASSED in\n";
        const std::array texts{"#version 330 core\n", role, glsl::scene, source.c_str()};
        glShaderSource(shader, texts.size(), texts.data(), nullptr);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &good);
        if (good == 0) return error_from(glGetShaderInfoLog, shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &good);
    if (good == 0) return error_from(glGetProgramInfoLog, program);

    glUseProgram(program);
    for (const auto& [name, unit] : {std::pair{"sun_map", sun_unit},
                                     {"drop_map", drop_unit},
                                     {"noise_map", noise_unit},
                                     {"depths", depth_unit},
                                     {"occlusion", occlusion_unit},
                                     {"picture", picture_unit}})
        glUniform1i(glGetUniformLocation(program, name), unit);
    return program;
}

}  // namespace

Result<Programs> Programs::build(bool fine) {
    const std::string quality = fine ? "#define FINE\n" : "", lit = quality + glsl::light;
    const std::string surface = lit + glsl::placement + glsl::surface;
    Programs programs;
    for (const auto& [program, source] :
         {std::pair{&programs.depth, std::string(glsl::placement) + glsl::depth},
          {&programs.surface, surface},
          {&programs.glass, "#define GLASS\n" + surface},
          {&programs.water, lit + glsl::placement + glsl::water},
          {&programs.figure, lit + glsl::figure},
          {&programs.sky, lit + glsl::cover + glsl::sky},
          {&programs.occlusion, quality + glsl::cover + glsl::occlusion},
          {&programs.finish, quality + glsl::cover + glsl::finish},
          {&programs.line, glsl::line}}) {
        Result<GlObject> built = build_program(source);
        if (!built) return built.error();
        *program = *std::move(built);
    }
    return programs;
}

}  // namespace gambol::playground
