// From a glTF or GLB file to tinygltf's model of its geometry.
#pragma once

#include <tiny_gltf.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "gambol/result.hpp"
#include "io/sources.hpp"

namespace gambol {

inline constexpr const char* draco_extension = "KHR_draco_mesh_compression";
inline constexpr const char* instancing_extension = "EXT_mesh_gpu_instancing";
inline constexpr std::string_view label_prefix = "gambol_";

/// Of nodes, accessors or any other list, and of the placed meshes of a scene.
inline constexpr std::size_t longest_gltf_list = 1'000'000;

/// The model holds geometry, names and labels, and nothing else. Its values have the right types, but its
/// indices and offsets are unchecked. Errors leave the file's name to the caller.
Result<tinygltf::Model> parse_gltf(std::string_view bytes, const SourceFile& file);

/// Refuses an index past the end of the list that `kind` names.
Status check_index(int index, std::size_t count, std::string_view kind);

/// A member of an object, or a null value.
const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key);
const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, const std::string& key);

}  // namespace gambol
