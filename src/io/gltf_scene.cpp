// Lays out a glTF's scene as one mesh. It counts before it copies, so that a small file which places a large
// mesh very often is refused at once.
#include <fmt/format.h>

#include <algorithm>

#include "io/gltf_label.hpp"
#include "io/gltf_primitive.hpp"
#include "io/gltf_transform.hpp"
#include "io/mesh_file.hpp"

namespace gambol {
namespace {

/// A node with what it inherits, or one placed copy of its mesh.
struct Placed {
    int node;
    Transform transform;
    Label label;
};

struct Piece {
    MeshData triangles;
    StatedLabel material;
};

struct SharedMesh {
    std::size_t copies = 0;
    StatedLabel label;
    std::vector<Piece> pieces;
};

/// Puts "nodes[3] 'Ramp'" before an error.
template <class Item>
Error within(std::string_view kind, const std::vector<Item>& items, std::size_t index, const Error& error) {
    const std::string& name = items[index].name;
    const std::string quoted = name.empty() ? "" : fmt::format(" {}", in_quotes(name));
    return error_in(fmt::format("{}[{}]{}", kind, index, quoted), error.message);
}

class SceneReader {
public:
    explicit SceneReader(const tinygltf::Model& model)
        : model_(model), primitives_(model), reached_(model.nodes.size()), meshes_(model.meshes.size()) {}

    Result<MeshData> read() {
        if (Status status = walk_nodes(); !status) return status.error();
        for (std::size_t index = 0; index < meshes_.size(); ++index) {
            const Status status = read_mesh(model_.meshes[index], meshes_[index]);
            if (!status) return within("meshes", model_.meshes, index, status.error());
        }
        result_.indices.reserve(3 * triangles_);
        for (const Placed& copy : copies_) {
            const SharedMesh& mesh = meshes_[model_.nodes[copy.node].mesh];
            for (const Piece& piece : mesh.pieces) {
                const Status status =
                    append(piece.triangles, copy.transform, piece.material.over(mesh.label.over(copy.label)));
                if (!status) return within("nodes", model_.nodes, copy.node, status.error());
            }
        }
        if (!result_.labels.empty()) result_.labels.resize(triangles_);
        return std::move(result_);
    }

private:
    /// Those of the default scene, or else of the first, or else every node that has no parent.
    Result<std::vector<int>> roots() const {
        if (model_.defaultScene >= 0 || !model_.scenes.empty()) {
            const int scene = std::max(model_.defaultScene, 0);
            if (Status status = check_index(scene, model_.scenes.size(), "scenes"); !status)
                return status.error();
            return model_.scenes[scene].nodes;
        }
        std::vector<int> nodes(model_.nodes.size());
        for (std::size_t at = 0; at < nodes.size(); ++at) nodes[at] = static_cast<int>(at);
        for (const tinygltf::Node& node : model_.nodes) {
            for (const int child : node.children) {
                if (child < std::ssize(nodes)) nodes[child] = -1;
            }
        }
        std::erase(nodes, -1);
        return nodes;
    }

    /// Stacks them last first, so that they are visited in file order.
    void visit_next(const std::vector<int>& nodes, const Transform& transform, const Label& label) {
        for (std::size_t at = nodes.size(); at > 0; --at)
            waiting_.push_back({nodes[at - 1], transform, label});
    }

    Status walk_nodes() {
        const Result<std::vector<int>> nodes = roots();
        if (!nodes) return nodes.error();
        visit_next(*nodes, {}, {});
        while (!waiting_.empty()) {
            const Placed next = waiting_.back();
            waiting_.pop_back();
            if (Status status = check_index(next.node, model_.nodes.size(), "nodes"); !status) return status;
            if (Status status = visit(next); !status)
                return within("nodes", model_.nodes, next.node, status.error());
        }
        return {};
    }

    Status visit(const Placed& inherited) {
        if (reached_[inherited.node]) {
            return Error{"it is reached twice, by a loop or from two parents; nodes must form a tree"};
        }
        reached_[inherited.node] = true;
        const tinygltf::Node& node = model_.nodes[inherited.node];
        const Result<Transform> own = transform_of(node);
        if (!own) return own.error();
        const Result<StatedLabel> stated = read_label(node.extras, result_.doubts);
        if (!stated) return stated.error();

        const Transform transform = inherited.transform * *own;
        const Label label = stated->over(inherited.label);
        visit_next(node.children, transform, label);
        if (node.mesh < 0) return {};
        if (Status status = check_index(node.mesh, meshes_.size(), "meshes"); !status) return status;
        const Result<std::vector<Transform>> instances = instances_of(model_, node);
        if (!instances) return instances.error();
        if (copies_.size() + instances->size() > longest_gltf_list) {
            return Error{fmt::format("the scene places too many meshes; the limit is {}", longest_gltf_list)};
        }
        for (const Transform& instance : *instances)
            copies_.push_back({inherited.node, transform * instance, label});
        meshes_[node.mesh].copies += instances->size();
        return {};
    }

    Status read_mesh(const tinygltf::Mesh& source, SharedMesh& mesh) {
        if (mesh.copies == 0) return {};
        const Result<StatedLabel> label = read_label(source.extras, result_.doubts);
        if (!label) return label.error();
        mesh.label = *label;
        for (const tinygltf::Primitive& primitive : source.primitives) {
            Result<MeshData> piece =
                primitives_.read(primitive, (most_triangles_in_a_file - triangles_) / mesh.copies);
            if (!piece) return piece.error();
            if (piece->indices.empty()) continue;
            const Result<StatedLabel> material = material_label(primitive.material);
            if (!material) return material.error();
            triangles_ += piece->indices.size() / 3 * mesh.copies;
            mesh.pieces.push_back({*std::move(piece), *material});
        }
        return {};
    }

    Result<StatedLabel> material_label(int index) {
        if (index < 0) return StatedLabel{};
        if (Status status = check_index(index, model_.materials.size(), "materials"); !status)
            return status.error();
        const Result<StatedLabel> label = read_label(model_.materials[index].extras, result_.doubts);
        return label ? label : within("materials", model_.materials, index, label.error());
    }

    Status append(const MeshData& piece, const Transform& transform, Label label) {
        const auto first = static_cast<std::uint32_t>(result_.positions.size() / 3);
        for (std::size_t index = 0; index < piece.positions.size() / 3; ++index) {
            const Vec3 point = transform.point(vertex(piece, index));
            for (const double value : {point.x, point.y, point.z}) {
                if (!is_coordinate(value)) {
                    return Error{fmt::format("it puts a vertex at {:g}; coordinates must be within {:g} of 0",
                                             value, largest_coordinate)};
                }
                result_.positions.push_back(static_cast<float>(value));
            }
        }
        if (label != Label{}) {
            result_.labels.resize(result_.indices.size() / 3);
            result_.labels.insert(result_.labels.end(), piece.indices.size() / 3, label);
        }
        const std::size_t second = transform.mirrors() ? 2 : 1;
        for (std::size_t at = 0; at < piece.indices.size(); at += 3) {
            for (const std::size_t corner : {at, at + second, at + 3 - second}) {
                result_.indices.push_back(first + piece.indices[corner]);
            }
        }
        return {};
    }

    const tinygltf::Model& model_;
    PrimitiveReader primitives_;
    std::vector<bool> reached_;
    std::vector<Placed> waiting_, copies_;
    std::vector<SharedMesh> meshes_;
    std::size_t triangles_ = 0;
    MeshData result_;
};

}  // namespace

Result<MeshData> read_gltf(const SourceFile& file) {
    const std::filesystem::path& path = file.path();
    const Result<std::string> bytes = file.read(largest_mesh_file);
    if (!bytes) return bytes.error();
    const Result<tinygltf::Model> model = parse_gltf(*bytes, file);
    if (!model) return error_in(path.string(), model.error().message);
    Result<MeshData> mesh = SceneReader(*model).read();
    if (!mesh) return error_in(path.string(), mesh.error().message);
    for (std::string& doubt : mesh->doubts) doubt = error_in(path.string(), doubt).message;
    return mesh;
}

}  // namespace gambol
