#include "io/gltf_scene.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/mesh_file.hpp"
#include "math/box.hpp"

namespace gambol {
namespace {

/// Those of the default scene, or else of the first, or else every node that has no parent.
Result<std::vector<int>> roots_of(const GltfModel& model) {
    if (model.defaultScene >= 0 || !model.scenes.empty()) {
        const int scene = std::max(model.defaultScene, 0);
        if (Status status = check_index(scene, model.scenes.size(), "scenes"); !status) return status.error();
        return model.scenes[scene].nodes;
    }
    std::vector<int> nodes(model.nodes.size());
    for (std::size_t at = 0; at < nodes.size(); ++at) nodes[at] = static_cast<int>(at);
    for (const tinygltf::Node& node : model.nodes) {
        for (const int child : node.children) {
            if (child < std::ssize(nodes)) nodes[child] = -1;
        }
    }
    std::erase(nodes, -1);
    return nodes;
}

Status append_piece(const MeshData& piece, const Transform& transform, Label label, MeshData& result) {
    const auto first = static_cast<std::uint32_t>(result.positions.size() / 3);
    for (std::size_t index = 0; index < piece.positions.size() / 3; ++index) {
        const Vec3 point = transform.point(vertex(piece, index));
        for (const double value : {point.x, point.y, point.z}) {
            if (!is_coordinate(value)) {
                return Error{fmt::format("it puts a vertex at {:g}; coordinates must be within {:g} of 0",
                                         value, largest_coordinate)};
            }
            result.positions.push_back(static_cast<float>(value));
        }
    }
    if (label != Label{}) {
        result.labels.resize(result.indices.size() / 3);
        result.labels.insert(result.labels.end(), piece.indices.size() / 3, label);
    }
    const std::size_t second = transform.mirrors() ? 2 : 1;
    for (std::size_t at = 0; at < piece.indices.size(); at += 3) {
        for (const std::size_t corner : {at, at + second, at + 3 - second}) {
            result.indices.push_back(first + piece.indices[corner]);
        }
    }
    return {};
}

Result<MeshData> whole_mesh(const GltfModel& model) {
    GltfScene scene(model);
    if (Status status = scene.lay_out(1); !status) return status.error();
    MeshData mesh;
    mesh.indices.reserve(3 * scene.triangle_count());
    for (const SceneNode& node : scene.nodes()) {
        if (Status status = scene.append(node, {}, mesh); !status) return status.error();
    }
    return mesh;
}

}  // namespace

Status GltfScene::lay_out(double scale) {
    const Result<std::vector<int>> roots = roots_of(model_);
    if (!roots) return roots.error();
    root_ = {unit_x * scale, unit_y * scale, unit_z * scale};
    visit_next(*roots, {});
    while (!waiting_.empty()) {
        const auto [index, parent] = waiting_.back();
        waiting_.pop_back();
        if (Status status = check_index(index, model_.nodes.size(), "nodes"); !status) return status;
        if (Status status = visit(index, parent); !status)
            return within("nodes", model_.nodes, index, status.error());
    }
    PrimitiveReader primitives(model_);
    for (std::size_t index = 0; index < meshes_.size(); ++index) {
        const Status status = read_mesh(model_.meshes[index], meshes_[index], primitives);
        if (!status) return within("meshes", model_.meshes, index, status.error());
    }
    return {};
}

/// Stacks them last first, so that they are visited in file order.
void GltfScene::visit_next(const std::vector<int>& nodes, LevelIndex parent) {
    for (std::size_t at = nodes.size(); at > 0; --at) waiting_.emplace_back(nodes[at - 1], parent);
}

Status GltfScene::visit(int index, LevelIndex parent) {
    if (reached_[index])
        return Error{"it is reached twice, by a loop or from two parents; nodes must form a tree"};
    reached_[index] = true;
    const tinygltf::Node& source = model_.nodes[index];
    const Result<Transform> own = transform_of(source);
    if (!own) return own.error();
    const toml::table settings = settings_in(source.extras);
    LevelKeys keys(settings, setting_prefix, 1);
    SceneNode node{.index = index, .parent = parent};
    node.transform = space_of(node) * *own;
    node.label = read_label(keys).over(parent ? nodes_[*parent].label : Label{});
    if (!keys.status()) return keys.status();

    if (source.mesh >= 0) {
        if (Status status = check_index(source.mesh, meshes_.size(), "meshes"); !status) return status;
        Result<std::vector<Transform>> instances = instances_of(model_, source);
        if (!instances) return instances.error();
        copies_ += instances->size();
        if (copies_ > longest_gltf_list)
            return Error{fmt::format("the scene places too many meshes; the limit is {}", longest_gltf_list)};
        meshes_[source.mesh].copies += instances->size();
        node.instances = *std::move(instances);
    }
    visit_next(source.children, nodes_.size());
    nodes_.push_back(std::move(node));
    return {};
}

Status GltfScene::read_mesh(const tinygltf::Mesh& source, SharedMesh& mesh, PrimitiveReader& primitives) {
    if (mesh.copies == 0) return {};
    const Result<StatedLabel> label = label_in(source.extras, "mesh");
    if (!label) return label.error();
    mesh.label = *label;
    for (const tinygltf::Primitive& primitive : source.primitives) {
        Result<MeshData> piece =
            primitives.read(primitive, (most_triangles_in_a_file - triangles_) / mesh.copies);
        if (!piece) return piece.error();
        if (piece->indices.empty()) continue;
        const Result<StatedLabel> material = material_label(primitive.material);
        if (!material) return material.error();
        triangles_ += piece->indices.size() / 3 * mesh.copies;
        for (std::size_t index = 0; index < piece->positions.size() / 3; ++index) {
            const Vec3 point = vertex(*piece, index);
            mesh.bounds = merged(mesh.bounds.value_or(Box{point, point}), {point, point});
        }
        mesh.pieces.push_back({*std::move(piece), *material});
    }
    return {};
}

Result<StatedLabel> GltfScene::material_label(int index) const {
    if (index < 0) return StatedLabel{};
    if (Status status = check_index(index, model_.materials.size(), "materials"); !status)
        return status.error();
    const Result<StatedLabel> label = label_in(model_.materials[index].extras, "material");
    return label ? label : within("materials", model_.materials, index, label.error());
}

std::optional<Box> GltfScene::bounds_of(const SceneNode& node) const {
    return node.instances.empty() ? std::nullopt : meshes_[model_.nodes[node.index].mesh].bounds;
}

Status GltfScene::append(const SceneNode& node, const Transform& into, MeshData& result) const {
    for (const Transform& instance : node.instances) {
        const SharedMesh& mesh = meshes_[model_.nodes[node.index].mesh];
        for (const Piece& piece : mesh.pieces) {
            const Status status = append_piece(piece.triangles, into * node.transform * instance,
                                               piece.material.over(mesh.label.over(node.label)), result);
            if (!status) return within("nodes", model_.nodes, node.index, status.error());
        }
    }
    if (!result.labels.empty()) result.labels.resize(result.indices.size() / 3);
    return {};
}

Result<MeshData> read_gltf(const SourceFile& file) {
    const Result<GltfModel> model = open_gltf(file);
    if (!model) return model.error();
    Result<MeshData> mesh = whole_mesh(*model);
    if (!mesh) return error_in(file.path().string(), mesh.error().message);
    return mesh;
}

}  // namespace gambol
