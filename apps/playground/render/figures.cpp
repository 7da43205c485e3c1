#include "render/figures.hpp"

#include "render/legend.hpp"

namespace gambol::playground {
namespace {

constexpr int meridians = 14, rings_in_a_half = 5;
/// Enough of a ghost's own colours are left for its face to show.
constexpr float tint_share = 0.85F;

/// A unit ball with its equator doubled, so that the halves can be drawn apart. W says which half.
std::vector<Float4> ball_vertices() {
    std::vector<Float4> vertices;
    for (int ring = 0; ring < 2 * rings_in_a_half; ++ring) {
        const bool upper = ring >= rings_in_a_half;
        const double latitude = 90.0 * (upper ? ring - 1 : ring) / (rings_in_a_half - 1) - 90;
        for (int meridian = 0; meridian < meridians; ++meridian)
            vertices.push_back(
                floats(direction(360.0 * meridian / meridians) * cosine(latitude) + unit_y * sine(latitude),
                       upper ? 1 : -1));
    }
    return vertices;
}

std::vector<std::uint16_t> ball_indices() {
    std::vector<std::uint16_t> indices;
    for (int here = 0; here < (2 * rings_in_a_half - 1) * meridians; ++here) {
        const int next = here - here % meridians + (here + 1) % meridians;
        for (const int index : {here, next, next + meridians, here, next + meridians, here + meridians})
            indices.push_back(static_cast<std::uint16_t>(index));
    }
    return indices;
}

}  // namespace

Figures::Figures()
    : array_(make_vertex_array()),
      vertex_buffer_(make_buffer()),
      index_buffer_(make_buffer(GL_ELEMENT_ARRAY_BUFFER)),
      instance_buffer_(make_buffer()) {
    feed_attributes(1, sizeof(Instance), 1);
    const std::vector<Float4> vertices = ball_vertices();
    upload(vertex_buffer_, std::span(vertices), GL_STATIC_DRAW);
    feed_attributes(0, sizeof(Float4), 0);
    const std::vector<std::uint16_t> indices = ball_indices();
    upload(index_buffer_, std::span(indices), GL_STATIC_DRAW, GL_ELEMENT_ARRAY_BUFFER);
    index_count_ = static_cast<GLsizei>(indices.size());
}

void Figures::draw(const DrawnFigure& figure, Vec3 camera) {
    const auto opacity = static_cast<float>((1 - figure.fade) * (figure.ghost ? 0.8 : 1));
    if (opacity <= 0) return;
    parts_.clear();
    figure.figure.add_body(parts_, figure.height, figure.radius, figure.outfit);
    if (!figure.ghost) figure.figure.add_dust(parts_, figure.pose, figure.height);
    Colour tint = figure.tint;
    tint.alpha = figure.ghost ? tint_share : 0;
    draw_parts(parts_, {figure.pose.position - camera, figure.pose.rotation}, opacity, tint);
}

void Figures::draw(std::span<const Part> props, Vec3 camera, float opacity) {
    if (!props.empty()) draw_parts(props, {-camera}, opacity, {.alpha = 0});
}

void Figures::draw_parts(std::span<const Part> parts, const Pose& from_camera, float opacity, Colour tint) {
    instances_.clear();
    const auto turned = [&](Vec3 a, double last = 0) {
        return floats(rotate(from_camera.rotation, a), last);
    };
    for (const Part& part : parts) {
        Colour colour = colour_of(part.colour);
        colour.alpha = opacity;
        instances_.push_back(
            {floats(to_world(from_camera, part.centre), 0),
             {turned(part.axes[0], part.glow), turned(part.axes[1], part.shine), turned(part.axes[2])},
             turned(part.reach, part.taper),
             floats(colour),
             floats(tint)});
    }
    glBindVertexArray(array_);
    upload(instance_buffer_, std::span(instances_), GL_STREAM_DRAW);
    const auto draw_all = [&](bool /*depth_only*/) {
        glDrawElementsInstanced(GL_TRIANGLES, index_count_, GL_UNSIGNED_SHORT, nullptr,
                                static_cast<GLsizei>(instances_.size()));
    };
    glEnable(GL_CULL_FACE);
    // Of a translucent figure, only the outside may show.
    opacity < 1 ? depth_first(draw_all) : draw_all(false);
    glDisable(GL_CULL_FACE);
}

}  // namespace gambol::playground
