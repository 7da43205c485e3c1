// The triangles of a glTF's primitives, in their mesh's own space.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gambol/level.hpp"
#include "io/gltf_file.hpp"

namespace gambol {

class PrimitiveReader {
public:
    explicit PrimitiveReader(const GltfModel& model) : model_(model) {}

    /// Holds only the vertices that its triangles use. Points and lines give no triangles.
    /// Refuses more than `most_triangles` before it reads them.
    Result<MeshData> read(const tinygltf::Primitive& primitive, std::size_t most_triangles);

private:
    Result<MeshData> read_plain(const tinygltf::Primitive& primitive, int position,
                                std::size_t most_triangles);

    const GltfModel& model_;
    /// For each vertex of an accessor, its number in the primitive that used it last. Many small primitives
    /// may share one large accessor, so it is never cleared.
    std::vector<std::uint32_t> numbers_;
};

/// Decodes a primitive that has the Draco extension.
Result<MeshData> read_draco(const GltfModel& model, const tinygltf::Value& extension, int position,
                            std::size_t most_triangles);

}  // namespace gambol
