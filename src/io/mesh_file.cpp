#include "io/mesh_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "gambol/wording.hpp"

namespace gambol {
namespace {

std::string extension_of(const std::filesystem::path& path) { return lower_case(path.extension().string()); }

}  // namespace

bool is_mesh_file(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    return extension == ".obj" || extension == ".gltf" || extension == ".glb";
}

Error too_many_triangles() {
    return {fmt::format("there are too many triangles; the limit is {}", most_triangles_in_a_file)};
}

Result<MeshData> load_mesh(const std::filesystem::path& path, Splitting splitting) {
    if (!is_mesh_file(path)) return error_in(path.string(), "a mesh must be an .obj, .gltf or .glb file");
    Result<MeshData> mesh = extension_of(path) == ".obj" ? read_obj(path, splitting) : read_gltf(path);
    if (mesh && mesh->indices.empty()) {
        return error_in(path.string(), "there are no triangles; export faces, and not only points or lines");
    }
    return mesh;
}

Result<Surface> surface_named(std::string_view name) {
    const std::vector<std::string> names{"default", "not_slippery", "slippery", "very_slippery"};
    constexpr std::array surfaces{Surface::normal, Surface::not_slippery, Surface::slippery,
                                  Surface::very_slippery};
    const auto found = std::ranges::find(names, lower_case(name));
    if (found == names.end()) return Error{unknown_name("surface", name, names)};
    return surfaces[static_cast<std::size_t>(found - names.begin())];
}

}  // namespace gambol
