// What the readers of mesh files share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

#include "gambol/level.hpp"
#include "io/file.hpp"
#include "io/sources.hpp"

namespace gambol {

inline constexpr std::size_t largest_mesh_file = 1024 * megabyte;
/// Starts the names of the custom properties that are ours.
inline constexpr std::string_view setting_prefix = "gambol_";

bool is_tiled_file(const std::filesystem::path& path);
bool is_gltf_file(const std::filesystem::path& path);
bool is_mesh_file(const std::filesystem::path& path);

/// As load_mesh().
Result<MeshData> read_mesh(const SourceFile& file, Splitting splitting);
Result<MeshData> read_obj(const SourceFile& file, Splitting splitting);
/// Reads both glTF and GLB.
Result<MeshData> read_gltf(const SourceFile& file);

Error no_triangles();
Error too_many_triangles();

/// As surface_named() takes it.
std::string_view name_of(Surface surface);

/// False for a NaN too.
inline bool is_coordinate(double value) { return std::abs(value) <= largest_coordinate; }

inline Vec3 vertex(const MeshData& mesh, std::size_t index) {
    return {mesh.positions[3 * index], mesh.positions[3 * index + 1], mesh.positions[3 * index + 2]};
}

}  // namespace gambol
