// Checking triangles and reading a mesh.
#include <fmt/core.h>

#include "collision/mesh_tree.hpp"
#include "math/float_mode.hpp"

namespace gambol {
namespace {

Status check_positions(std::span<const float> positions) {
    if (positions.size() % 3 != 0) {
        return Error{
            fmt::format("mesh: {} position numbers; expected three for each vertex", positions.size())};
    }
    for (std::size_t i = 0; i < positions.size(); ++i) {
        if (std::abs(positions[i]) <= largest_coordinate) continue;
        return Error{fmt::format("mesh: vertex {} has {} = {}; expected a finite number within {:g} m of 0",
                                 i / 3, "xyz"[i % 3], positions[i], largest_coordinate)};
    }
    return {};
}

Status check_indices(std::span<const std::uint32_t> indices, std::size_t vertex_count) {
    if (indices.size() % 3 != 0) {
        return Error{fmt::format("mesh: {} indices; expected three for each triangle", indices.size())};
    }
    if (indices.size() / 3 > most_triangles_in_a_mesh) {
        return Error{fmt::format("mesh: {} triangles; expected at most {}, so split it into several meshes",
                                 indices.size() / 3, most_triangles_in_a_mesh)};
    }
    for (std::size_t i = 0; i < indices.size(); ++i) {
        if (indices[i] < vertex_count) continue;
        return Error{fmt::format(
            "mesh: triangle {} uses vertex {}; expected an index below {}, the number of vertices", i / 3,
            indices[i], vertex_count)};
    }
    return {};
}

Status check_labels(std::span<const Label> labels, std::size_t triangle_count) {
    if (!labels.empty() && labels.size() != triangle_count) {
        return Error{fmt::format("mesh: {} labels; expected none, or one for each of the {} triangles",
                                 labels.size(), triangle_count)};
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (labels[i].surface <= Surface::lava) continue;
        return Error{
            fmt::format("mesh: triangle {} has surface {}; expected one of Surface's values, 0 to {}", i,
                        static_cast<int>(labels[i].surface), static_cast<int>(Surface::lava))};
    }
    return {};
}

}  // namespace

Result<Mesh> Mesh::from_triangles(std::span<const float> positions, std::span<const std::uint32_t> indices,
                                  std::span<const Label> labels) {
    if (const Status status = check_positions(positions); !status) return status.error();
    if (const Status status = check_indices(indices, positions.size() / 3); !status) return status.error();
    if (const Status status = check_labels(labels, indices.size() / 3); !status) return status.error();
    const StandardFloatMode mode;
    Mesh mesh;
    mesh.tree_ = std::make_shared<const MeshTree>(positions, indices, labels);
    return mesh.triangle_count() > 0 ? mesh : Mesh{};
}

std::size_t Mesh::triangle_count() const { return tree_ ? tree_->small.count + tree_->large.count : 0; }

Box Mesh::bounds() const { return tree_ ? tree_->bounds : Box{}; }

Triangle Mesh::triangle(std::uint32_t face) const {
    return face < triangle_count() ? tree_->triangle(face) : Triangle{};
}

Label Mesh::label(std::uint32_t face) const { return face < triangle_count() ? tree_->label(face) : Label{}; }

}  // namespace gambol
