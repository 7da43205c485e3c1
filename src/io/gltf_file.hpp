// From a glTF or GLB file to tinygltf's model of its geometry.
#pragma once

#include <tiny_gltf.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "gambol/result.hpp"
#include "io/file.hpp"
#include "io/mesh_file.hpp"
#include "io/sources.hpp"

namespace gambol {

inline constexpr const char* draco_extension = "KHR_draco_mesh_compression";
inline constexpr const char* instancing_extension = "EXT_mesh_gpu_instancing";
/// The two members of any `extras`: our settings less their prefix, and the rest as JSON text.
inline constexpr const char *our_properties = "ours", *host_properties = "others";

/// Of nodes, accessors or any other list, and of the placed meshes of a scene.
inline constexpr std::size_t longest_gltf_list = 1'000'000;

/// Geometry, animations, names and custom properties, and nothing else. Its values have the right types,
/// but its indices and offsets are unchecked.
struct GltfModel : tinygltf::Model {
    struct Block {
        Bytes owner;
        std::string_view bytes;
    };
    std::vector<Block> blocks;  ///< In place of `buffers`, which would be copies.
};

/// Errors start with the file's name.
Result<GltfModel> open_gltf(const SourceFile& file);

/// Refuses an index past the end of the list that `kind` names.
Status check_index(int index, std::size_t count, std::string_view kind);

/// Puts "nodes[3] 'Ramp'" before an error.
template <class Item>
Error within(std::string_view kind, const std::vector<Item>& items, std::size_t index, const Error& error) {
    const std::string& name = items[index].name;
    const std::string quoted = name.empty() ? "" : ' ' + in_quotes(name);
    return error_in(std::string(kind) + '[' + std::to_string(index) + ']' + quoted, error.message);
}

/// A member of an object, or a null value.
const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key);
const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, const std::string& key);

}  // namespace gambol
