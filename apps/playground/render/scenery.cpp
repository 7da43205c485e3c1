#include "render/scenery.hpp"

#include <algorithm>
#include <unordered_map>

namespace gambol::playground {
namespace {

constexpr GLuint first_instance_attribute = sizeof(Vertex) / sizeof(Float4);

/// The grid is in a body's own axes. On still floors it starts at the world's origin, so that it runs on from
/// one to the next.
Float4 grid_of(const BodySettings& body, const Piece& piece) {
    // In metres. The pattern in shaders/surface.glsl repeats after this.
    constexpr double repeat = 64;
    const bool moving = body.platform.moves(),
               centred = moving || body.planet || body.bounce > 0 || body.conveyor != Vec3{};
    const Vec3 at = centred ? piece.centre : piece.centre + rotate(inverse(body.rotation), body.position);
    return floats({std::remainder(at.x, repeat), std::remainder(at.y, repeat), std::remainder(at.z, repeat)},
                  label_code(body.label, moving, body.layers == 0));
}

Float4 belt_of(const BodySettings& body) {
    return floats(normalized(body.conveyor), body.bounce > 0 ? -1 : length(body.conveyor));
}

}  // namespace

Scenery::Scenery(std::span<const LevelBody> bodies)
    : array_(make_vertex_array()), vertex_buffer_(make_buffer()), instance_buffer_(make_buffer()) {
    std::vector<Vertex> vertices;
    std::unordered_map<const MeshTree*, std::pair<std::size_t, std::size_t>> pieces_of;
    for (std::uint32_t index = 0; index < bodies.size(); ++index) {
        const LevelBody& body = bodies[index];
        if (!body.visible || body.mesh.triangle_count() == 0) continue;
        const auto [entry, is_new] = pieces_of.try_emplace(body.mesh.tree());
        auto& [first, end] = entry->second;
        if (is_new) {
            first = pieces_.size();
            for (const Piece& piece : add_facets(vertices, body.mesh)) pieces_.push_back(piece);
            end = pieces_.size();
        }
        for (auto piece = static_cast<std::uint32_t>(first); piece < end; ++piece)
            placements_.push_back({piece,
                                   index,
                                   {body.position, body.rotation},
                                   grid_of(body, pieces_[piece]),
                                   belt_of(body),
                                   body.label.see_through || pieces_[piece].see_through});
    }
    std::ranges::stable_sort(placements_, {}, &Placement::piece);
    upload(vertex_buffer_, std::span(vertices), GL_STATIC_DRAW);
    feed_attributes(0, sizeof(Vertex), 0);
}

double Scenery::place(std::span<const DrawnBody> bodies, Vec3 camera) {
    double reach = 0;
    for (Placement& placement : placements_) {
        const auto [body, up, gone] =
            placement.body < bodies.size() ? bodies[placement.body] : DrawnBody{placement.home};
        placement.gone = gone;
        placement.up = floats(up, placement.body);
        const Piece& piece = pieces_[placement.piece];
        placement.pose = {to_world(body, piece.centre) - camera, body.rotation};
        reach = std::max(reach, length(placement.pose.position) + piece.radius);
    }
    return reach;
}

void Scenery::gather(const Lens& lens, Faces faces) {
    instances_.clear();
    batches_.clear();
    for (const Placement& placement : placements_) {
        const auto& [position, turn] = placement.pose;
        if (faces != Faces::all && placement.see_through != (faces == Faces::see_through)) continue;
        if (placement.gone || !lens.sees(position, pieces_[placement.piece].radius)) continue;
        if (batches_.empty() || batches_.back().piece != placement.piece)
            batches_.push_back({placement.piece, instances_.size()});
        ++batches_.back().count;
        instances_.push_back({floats(position), floats({turn.x, turn.y, turn.z}, turn.w), placement.grid,
                              placement.up, placement.belt});
    }
}

void Scenery::draw(const Lens& lens, Faces faces) {
    gather(lens, faces);
    if (batches_.empty()) return;
    glBindVertexArray(array_);
    upload(instance_buffer_, std::span(instances_), GL_STREAM_DRAW);
    for (const Batch& batch : batches_) {
        feed_attributes(first_instance_attribute, sizeof(Instance), 1, batch.first);
        glDrawArraysInstanced(GL_TRIANGLES, pieces_[batch.piece].first, pieces_[batch.piece].count,
                              batch.count);
    }
}

}  // namespace gambol::playground
