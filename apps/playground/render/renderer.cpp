// The passes of a frame, in order.
#include "render/renderer.hpp"

#include <algorithm>

#include "render/figures.hpp"
#include "render/lines.hpp"
#include "render/noise.hpp"
#include "render/programs.hpp"
#include "render/scenery.hpp"
#include "render/target.hpp"

namespace gambol::playground {
namespace {

/// The sun's shadows: texels a side, and metres from the middle to a side.
struct SunDetail {
    int texels;
    double reach;
};
constexpr SunDetail fast_sun{1536, 52}, fine_sun{4096, 72};
// In metres, along the sun's rays.
constexpr double sun_depth = 400;
// It is behind the shoulder of one who looks along +Z.
constexpr Vec3 toward_sun{0.62, 0.66, -0.36};

constexpr float shadow_opacity = 0.3F;

constexpr int drop_texels = 64;
// In heights of the figure: how far below it its shadow can fall.
constexpr double drop_depth = 60;

// In metres. The tint by height in shaders/surface.glsl repeats after this.
constexpr double tint_period = 20;
// In seconds. The shaders' clock starts again after this, so that floats hold it well.
constexpr double clock_period = 64;
// A picture of more rows than this has its corners shaded at a lower resolution.
constexpr int most_occlusion_rows = 1200;

// A 24-bit depth buffer tells apart a part in 4,000 at the far end of a slice with this ratio of far to near.
constexpr double slice_ratio = 4000;
// Slices overlap by this factor, so that no crack shows between them.
constexpr double slice_overlap = 1.002;

bool runs_in_software() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
                               [&](const char* mark) { return name.find(mark) != std::string_view::npos; });
}

/// Covers the ground ahead of the camera. It moves by whole texels, so that the shadows' edges keep still.
Lens sun_lens(const View& view, Vec3 sun, SunDetail detail) {
    Lens lens = beam(view.forward * (0.6 * detail.reach) + sun * (0.7 * sun_depth), -sun, detail.reach,
                     sun_depth, detail.texels);
    for (const Vec3 axis : {lens.right, lens.up})
        lens.origin -=
            axis * std::remainder(dot(view.position + lens.origin, axis), 2 * detail.reach / detail.texels);
    return lens;
}

/// Looks straight down from a figure's knees, so that its shadow also lies on a slope that it stands on.
Lens drop_lens(const DrawnFigure& figure, Vec3 camera) {
    const Vec3 up = rotate(figure.pose.rotation, unit_y);
    return beam(figure.pose.position - camera + up * (0.3 * figure.height), -up,
                std::max(1.9 * figure.radius, 0.3 * figure.height), drop_depth * figure.height, drop_texels);
}

/// Each zone of water, as a body whose belt is its current.
std::vector<LevelBody> waters_of(const Level& level) {
    std::vector<LevelBody> waters;
    for (const ZoneSettings& zone : level.zones) {
        if (zone.kind != ZoneKind::water) continue;
        const Result<Mesh> mesh =
            zone.shape == ZoneShape::box ? Mesh::box(zone.size) : Mesh::sphere(zone.radius);
        waters.push_back({{.mesh = mesh ? *mesh : Mesh(),
                           .position = zone.position,
                           .rotation = zone.rotation,
                           .conveyor = zone.current}});
    }
    return waters;
}

void set_starting_state() {
    for (const GLenum feature :
         {GL_BLEND, GL_CULL_FACE, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_FRAMEBUFFER_SRGB})
        glDisable(feature);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glBlendEquation(GL_FUNC_ADD);
    // The picture stays opaque.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

}  // namespace

struct Renderer::Content {
    bool fine = false;
    Programs programs;
    SceneBlock block;
    GlObject block_buffer = make_buffer(GL_UNIFORM_BUFFER);
    Target sun_map{Target::Kind::shadow, sun_unit}, drop_map{Target::Kind::shadow, drop_unit};
    Target depths{Target::Kind::depth, depth_unit}, occlusion{Target::Kind::picture, occlusion_unit};
    Target samples{Target::Kind::multisampled, picture_unit}, canvas{Target::Kind::picture, picture_unit};
    GlObject noise = make_noise(noise_unit), no_vertices = make_vertex_array();
    Scenery scenery, waters;
    Figures figures;
    Lines lines;

    void look_through(const Lens& lens) {
        block.to_clip = lens.matrix();
        upload(block_buffer, std::span(&block, 1), GL_STREAM_DRAW, GL_UNIFORM_BUFFER);
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, block_buffer);
    }

    /// Runs a program over the whole target.
    void cover(GLuint program) const {
        glUseProgram(program);
        glBindVertexArray(no_vertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    void describe(const Picture& picture, Vec3 sun, double reach) {
        // In metres. The haze thins for a level that reaches further, so that all of it shows.
        constexpr double least_haze_distance = 420;
        block.sun = floats(sun, cosine(picture.slope_limit));
        const Vec3 up = picture.figures.empty() ? unit_y : rotate(picture.figures[0].pose.rotation, unit_y);
        block.figure_up = floats(up, std::fmod(picture.seconds, clock_period));
        block.setting = {picture.sky == Sky::space ? 1.0F : 0.0F, picture.sky == Sky::plain ? 1.0F : 0.0F,
                         picture.submerged ? 1.0F : 0.0F};
        block.screen = floats({static_cast<double>(picture.width), static_cast<double>(picture.height),
                               std::remainder(picture.view.position.y, tint_period)},
                              1 / std::max(least_haze_distance, reach / 2));
        std::ranges::transform(legend(), block.swatches.begin(),
                               [](const Swatch& swatch) { return floats(swatch.colour); });
    }

    /// Into a map that has begun. Returns the matrix that it was drawn with.
    Matrix draw_depths(const Target& map, const Lens& lens, Scenery::Faces faces) {
        look_through(lens);
        glUseProgram(programs.depth);
        scenery.draw(lens, faces);
        map.offer();
        return block.to_clip;
    }

    void draw_shadows(const Picture& picture, Vec3 sun, SunDetail detail) {
        sun_map.begin(detail.texels, detail.texels);
        block.to_sun = draw_depths(sun_map, sun_lens(picture.view, sun, detail), Scenery::Faces::solid);
        const auto caster = std::ranges::find(picture.figures, false, &DrawnFigure::ghost);
        const bool casts = caster != picture.figures.end();
        drop_map.begin(drop_texels, drop_texels);
        block.to_drop = draw_depths(
            drop_map, drop_lens(casts ? *caster : DrawnFigure{}, picture.view.position), Scenery::Faces::all);
        block.sizes =
            floats({2 * detail.reach / detail.texels, 1.0 / detail.texels, casts ? 1.0 : 0.0}, drop_depth);
    }

    void draw_occlusion(const Picture& picture, double reach) {
        const int shrink = 1 + picture.height / most_occlusion_rows;
        const int width = std::max(picture.width / shrink, 1), height = picture.height / shrink;
        Lens lens = camera_lens(picture.view, picture.width, picture.height, reach);
        lens.pixels = height;
        depths.begin(width, height);
        draw_depths(depths, lens, Scenery::Faces::solid);
        occlusion.begin(width, height);
        cover(programs.occlusion);
        occlusion.offer();
    }

    /// It is set back a little, so that a pool's walls hide the sides that lie on them.
    void draw_water(const Picture& picture, const Lens& lens) {
        glUseProgram(programs.water);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1, 8);
        waters.draw(lens, Scenery::Faces::all);
        glDisable(GL_POLYGON_OFFSET_FILL);
        if (picture.figures.empty() || picture.figures[0].fade > 0) return;
        // The figure goes over it again, faintly, so that a swimmer stands out.
        DrawnFigure swimmer = picture.figures[0];
        swimmer.fade = 0.5;
        glUseProgram(programs.figure);
        figures.draw(swimmer, picture.view.position);
        glDepthMask(GL_FALSE);
    }

    void draw_slice(const Picture& picture, const Lens& lens, bool furthest) {
        look_through(lens);
        depth_first([&](bool depth_only) {
            glUseProgram(depth_only ? programs.depth : programs.surface);
            scenery.draw(lens, Scenery::Faces::solid);
        });
        if (furthest) cover(programs.sky);
        glEnable(GL_BLEND);
        glUseProgram(programs.figure);
        figures.draw(picture.props, picture.view.position);
        figures.draw(picture.shadows, picture.view.position, shadow_opacity);
        for (const bool ghosts : {false, true})
            for (const DrawnFigure& figure : picture.figures)
                if (figure.ghost == ghosts) figures.draw(figure, picture.view.position);
        glDepthMask(GL_FALSE);
        if (!picture.waters.empty()) draw_water(picture, lens);
        glUseProgram(programs.glass);
        scenery.draw(lens, Scenery::Faces::see_through);
        lines.draw(picture.lines, picture.view.position, programs.line);
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }

    /// From far to near, in as many slices of depth as keep it precise. Most levels need one.
    void draw_view(const Picture& picture, double reach) {
        const Lens whole = camera_lens(picture.view, picture.width, picture.height, reach);
        const int slices =
            std::max(1, static_cast<int>(std::ceil(std::log(reach / whole.nearest) / std::log(slice_ratio))));
        for (int slice = slices - 1; slice >= 0; --slice) {
            Lens lens = whole;
            lens.nearest *= std::pow(slice_ratio, slice);
            lens.furthest = lens.nearest * slice_ratio * slice_overlap;
            glDepthRange(static_cast<double>(slice) / slices, (slice + 1.0) / slices);
            draw_slice(picture, lens, slice == slices - 1);
        }
        glDepthRange(0, 1);
    }
};

Result<Renderer> Renderer::create(bool for_screenshots) {
    if (epoxy_gl_version() < 33) return Error{"the playground needs OpenGL 3.3, and this driver's is older"};
    auto content = std::make_unique<Content>();
    content->fine = for_screenshots || !runs_in_software();
    Result<Programs> programs = Programs::build(content->fine);
    if (!programs) return programs.error();
    content->programs = *std::move(programs);
    return Renderer(std::move(content));
}

Renderer::Renderer(std::unique_ptr<Content> content) : content_(std::move(content)) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::set_level(const Level& level) {
    content_->scenery = Scenery(level.bodies);
    content_->waters = Scenery(waters_of(level));
}

void Renderer::draw(const Picture& picture) {
    if (picture.width <= 0 || picture.height <= 0) return;
    Content& content = *content_;
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    const bool fine = content.fine;

    const double reach =
        std::max({content.scenery.place(picture.bodies, picture.view.position),
                  content.waters.place(picture.waters, picture.view.position),
                  2 * (length(picture.view.pivot - picture.view.position) + picture.view.near_plane)});
    const Vec3 sun = normalized(toward_sun);
    set_starting_state();
    content.describe(picture, sun, reach);
    content.draw_shadows(picture, sun, fine ? fine_sun : fast_sun);
    bind_texture(noise_unit, content.noise);
    if (fine) content.draw_occlusion(picture, reach);
    (fine ? content.samples : content.canvas).begin(picture.width, picture.height);
    content.draw_view(picture, reach);
    if (fine) content.samples.resolve_into(content.canvas);

    glDisable(GL_DEPTH_TEST);
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(framebuffer));
    content.canvas.offer();
    content.cover(content.programs.finish);
    glActiveTexture(GL_TEXTURE0);
}

}  // namespace gambol::playground
