#include "io/mesh_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "gambol/wording.hpp"

namespace gambol {
namespace {

constexpr std::array<std::string_view, 5> surface_names{"default", "not_slippery", "slippery",
                                                        "very_slippery", "lava"};
constexpr std::array surfaces{Surface::normal, Surface::not_slippery, Surface::slippery,
                              Surface::very_slippery, Surface::lava};

}  // namespace

bool is_tiled_file(const std::filesystem::path& path) {
    return extension_of(path) == ".tmx" || extension_of(path) == ".tmj" || extension_of(path) == ".json";
}

bool is_gltf_file(const std::filesystem::path& path) {
    return extension_of(path) == ".gltf" || extension_of(path) == ".glb";
}

bool is_mesh_file(const std::filesystem::path& path) {
    return extension_of(path) == ".obj" || is_gltf_file(path);
}

Error no_triangles() { return {"there are no triangles; export faces, and not only points or lines"}; }

Error too_many_triangles() {
    return {fmt::format("there are too many triangles; the limit is {}", most_triangles_in_a_file)};
}

Result<MeshData> load_mesh(const std::filesystem::path& path, Splitting splitting) {
    SourceStore store(LevelOptions{.keep_sources = false});
    return read_mesh({store, path}, splitting);
}

Result<MeshData> read_mesh(const SourceFile& file, Splitting splitting) {
    const std::filesystem::path& path = file.path();
    if (!is_mesh_file(path))
        return error_in(path.string(),
                        "a mesh must be an .obj, .gltf or .glb file, or in a level a Tiled map");
    Result<MeshData> mesh = extension_of(path) == ".obj" ? read_obj(file, splitting) : read_gltf(file);
    if (mesh && mesh->indices.empty()) {
        return error_in(path.string(), no_triangles().message);
    }
    return mesh;
}

Result<Surface> surface_named(std::string_view name) {
    const auto* const found = std::ranges::find(surface_names, lower_case(name));
    if (found == surface_names.end())
        return Error{unknown_name("surface", name, {surface_names.begin(), surface_names.end()})};
    return surfaces[static_cast<std::size_t>(found - surface_names.begin())];
}

std::string_view name_of(Surface surface) {
    const auto* const found = std::ranges::find(surfaces, surface);
    return surface_names[found != surfaces.end() ? static_cast<std::size_t>(found - surfaces.begin()) : 0];
}

}  // namespace gambol
