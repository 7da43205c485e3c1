// Lays out a glTF's scene. It counts before it copies, so that a small file which places a large mesh very
// often is refused at once.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "io/gltf_label.hpp"
#include "io/gltf_primitive.hpp"
#include "io/gltf_transform.hpp"

namespace gambol {

/// A node with what it inherits.
struct SceneNode {
    int index = 0;        ///< In the model.
    LevelIndex parent{};  ///< In the scene, where it comes earlier.
    Transform transform{};
    Label label{};
    std::vector<Transform> instances{};  ///< Each copy of its mesh, in its own space.
};

class GltfScene {
public:
    explicit GltfScene(const GltfModel& model)
        : model_(model), reached_(model.nodes.size()), meshes_(model.meshes.size()) {}

    /// Call it once, before the rest.
    Status lay_out(double scale);

    /// Depth first, in file order.
    const std::vector<SceneNode>& nodes() const { return nodes_; }
    std::size_t triangle_count() const { return triangles_; }
    /// Of its placed meshes and their triangles.
    std::size_t unpacked_bytes() const { return copies_ * sizeof(Transform) + triangles_ * sizeof(Triangle); }
    /// From the space of its parent to the world.
    const Transform& space_of(const SceneNode& node) const {
        return node.parent ? nodes_[*node.parent].transform : root_;
    }
    /// Of its mesh, in the mesh's own space. None if it has no triangles.
    std::optional<Box> bounds_of(const SceneNode& node) const;
    /// Adds its triangles. `into` takes them from the world to the space of the result.
    Status append(const SceneNode& node, const Transform& into, MeshData& result) const;

private:
    struct Piece {
        MeshData triangles;
        StatedLabel material;
    };
    struct SharedMesh {
        std::size_t copies = 0;
        StatedLabel label;
        std::vector<Piece> pieces;
        std::optional<Box> bounds;
    };

    void visit_next(const std::vector<int>& nodes, LevelIndex parent);
    Status visit(int index, LevelIndex parent);
    Status read_mesh(const tinygltf::Mesh& source, SharedMesh& mesh, PrimitiveReader& primitives);
    Result<StatedLabel> material_label(int index) const;

    const GltfModel& model_;
    Transform root_;
    std::vector<bool> reached_;
    std::vector<std::pair<int, LevelIndex>> waiting_;
    std::vector<SceneNode> nodes_;
    std::vector<SharedMesh> meshes_;
    std::size_t copies_ = 0, triangles_ = 0;
};

}  // namespace gambol
