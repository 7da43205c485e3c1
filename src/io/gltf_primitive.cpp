#include "io/gltf_primitive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "io/gltf_accessor.hpp"
#include "io/mesh_file.hpp"

namespace gambol {
namespace {

/// Where in a primitive's list of vertices a triangle has one of its corners.
std::size_t place_in_list(int mode, std::size_t triangle, std::size_t corner) {
    if (mode == TINYGLTF_MODE_TRIANGLES) return 3 * triangle + corner;
    if (corner == 0) return mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : triangle;
    const bool reversed = mode == TINYGLTF_MODE_TRIANGLE_STRIP && triangle % 2 == 1;
    return triangle + (reversed ? 3 - corner : corner);
}

/// Three vertices for each triangle.
Result<std::vector<std::uint32_t>> corners_of(const GltfModel& model, const tinygltf::Primitive& primitive,
                                              std::size_t vertices, std::size_t most_triangles) {
    std::optional<Accessor> indices;
    if (primitive.indices >= 0) {
        const Result<Accessor> opened = Accessor::open(model, primitive.indices, 1);
        if (!opened) return opened.error();
        indices = *opened;
    }
    const std::size_t listed = indices ? indices->size() : vertices;
    const bool apart = primitive.mode == TINYGLTF_MODE_TRIANGLES;
    if (apart && listed % 3 != 0)
        return Error{fmt::format("it lists {} corners, but each triangle needs 3", listed)};
    const std::size_t triangles = apart ? listed / 3 : std::max<std::size_t>(listed, 2) - 2;
    if (triangles > most_triangles) return too_many_triangles();

    std::vector<std::uint32_t> corners(3 * triangles);
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const std::size_t place = place_in_list(primitive.mode, at / 3, at % 3);
        const double index = indices ? indices->at(place) : static_cast<double>(place);
        if (index < 0 || index >= static_cast<double>(vertices) || index != std::floor(index)) {
            return Error{fmt::format("it names vertex {}, but has {}, counted from 0", index, vertices)};
        }
        corners[at] = static_cast<std::uint32_t>(index);
    }
    return corners;
}

}  // namespace

Result<MeshData> PrimitiveReader::read(const tinygltf::Primitive& primitive, std::size_t most_triangles) {
    if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
        return Error{fmt::format("mode {} is not one of 0 to 6", primitive.mode)};
    }
    const auto position = primitive.attributes.find("POSITION");
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || position == primitive.attributes.end()) return MeshData{};
    const tinygltf::Value& draco = member(primitive.extensions, draco_extension);
    return draco.IsObject() ? read_draco(model_, draco, position->second, most_triangles)
                            : read_plain(primitive, position->second, most_triangles);
}

Result<MeshData> PrimitiveReader::read_plain(const tinygltf::Primitive& primitive, int position,
                                             std::size_t most_triangles) {
    const Result<Accessor> points = Accessor::open(model_, position, 3);
    if (!points) return points.error();
    Result<std::vector<std::uint32_t>> corners =
        corners_of(model_, primitive, points->size(), most_triangles);
    if (!corners) return corners.error();

    MeshData mesh;
    mesh.indices = *std::move(corners);
    numbers_.resize(std::max(numbers_.size(), points->size()));
    std::vector<std::uint32_t> used;
    for (std::uint32_t& index : mesh.indices) {
        std::uint32_t& number = numbers_[index];
        if (number >= used.size() || used[number] != index) {
            number = static_cast<std::uint32_t>(used.size());
            used.push_back(index);
            for (std::size_t axis = 0; axis < 3; ++axis) {
                mesh.positions.push_back(static_cast<float>(points->at(index, axis)));
            }
        }
        index = number;
    }
    return mesh;
}

}  // namespace gambol
