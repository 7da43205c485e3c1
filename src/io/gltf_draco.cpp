// Primitives that are compressed with Draco.
#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

#include <array>
#include <exception>

#include "io/gltf_accessor.hpp"
#include "io/gltf_primitive.hpp"
#include "io/mesh_file.hpp"

namespace gambol {
namespace {

Error damaged() { return {"its Draco data is damaged, or older than bitstream 2.2; export it again"}; }

int index_in(const tinygltf::Value& value) { return value.IsInt() ? value.GetNumberAsInt() : -1; }

/// Draco allocates for the counts in its header unchecked, so they are first held against the glTF's own.
bool header_fits(draco::DecoderBuffer buffer, std::size_t corners) {
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok()) return false;
    if (header.version_major != 2 || header.version_minor != 2) return false;
    draco::GeometryMetadata metadata;
    const bool has_metadata = (header.flags & METADATA_FLAG_MASK) != 0;
    if (has_metadata && !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)) return false;
    std::uint8_t traversal = 0;
    if (header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING && !buffer.Decode(&traversal)) return false;

    // The numbers of faces and of vertices, in an order that depends on the method.
    std::uint32_t first = 0, second = 0;
    return draco::DecodeVarint(&first, &buffer) && draco::DecodeVarint(&second, &buffer) &&
           first <= corners && second <= corners;
}

std::unique_ptr<draco::Mesh> decode(std::string_view bytes, std::size_t corners) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    try {
        if (!header_fits(buffer, corners)) return nullptr;
        auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        return decoded.ok() ? std::move(decoded).value() : nullptr;
    } catch (const std::exception&) {  // A damaged size, further in, that cannot be allocated.
        return nullptr;
    }
}

/// Points that differ only in their normals or colours become one vertex.
Result<MeshData> triangles_of(const draco::Mesh& source, const draco::PointAttribute& points) {
    MeshData mesh;
    for (draco::AttributeValueIndex at(0); at.value() < points.size(); ++at) {
        std::array<float, 3> point{};
        if (!points.ConvertValue<float, 3>(at, point.data())) return damaged();
        mesh.positions.insert(mesh.positions.end(), point.begin(), point.end());
    }
    const std::size_t mapped = points.is_mapping_identity() ? points.size() : points.indices_map_size();
    for (draco::FaceIndex face(0); face < source.num_faces(); ++face) {
        for (const draco::PointIndex& point : source.face(face)) {
            if (point.value() >= mapped || points.mapped_index(point).value() >= points.size())
                return damaged();
            mesh.indices.push_back(points.mapped_index(point).value());
        }
    }
    return mesh;
}

}  // namespace

Result<MeshData> read_draco(const GltfModel& model, const tinygltf::Value& extension, int position,
                            std::size_t most_triangles) {
    const auto bytes = bytes_of(model, index_in(member(extension, "bufferView")));
    if (!bytes) return bytes.error();
    const int list = extension.Has("indices") ? index_in(member(extension, "indices")) : position;
    for (const int accessor : {position, list}) {
        if (Status status = check_index(accessor, model.accessors.size(), "accessors"); !status)
            return status.error();
    }
    const std::size_t corners = std::max(model.accessors[list].count, model.accessors[position].count);
    if (corners / 3 > most_triangles) return too_many_triangles();

    const std::unique_ptr<draco::Mesh> source = decode(*bytes, corners);
    if (!source) return damaged();
    if (source->num_faces() > most_triangles) return too_many_triangles();
    const int unique_id = index_in(member(member(extension, "attributes"), "POSITION"));
    const int attribute = source->GetAttributeIdByUniqueId(static_cast<std::uint32_t>(unique_id));
    if (attribute < 0 || source->attribute(attribute)->num_components() != 3) return damaged();
    source->attribute(attribute)->set_normalized(model.accessors[position].normalized);
    return triangles_of(*source, *source->attribute(attribute));
}

}  // namespace gambol
