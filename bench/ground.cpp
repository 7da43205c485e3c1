#include "ground.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <filesystem>

namespace gambol::bench {
namespace {

void add_vertex(MeshData& mesh, Vec3 vertex) {
    for (const double part : {vertex.x, vertex.y, vertex.z})
        mesh.positions.push_back(static_cast<float>(part));
}

/// A million triangles of rolling hills.
MeshData terrain() {
    constexpr std::uint32_t cells = 708, side = cells + 1;
    MeshData mesh;
    for (std::uint32_t i = 0; i < side; ++i) {
        for (std::uint32_t j = 0; j < side; ++j) {
            const double x = i / 2.0 - 177;
            const double z = j / 2.0 - 177;
            const double y = 4 * std::sin(.05 * x) * std::cos(.043 * z) +
                             std::sin(.31 * x) * std::sin(.27 * z) +
                             .15 * std::sin(1.3 * x) * std::cos(1.7 * z);
            add_vertex(mesh, {x, y, z});
            if (i == cells || j == cells) continue;
            const std::uint32_t here = i * side + j;
            const std::uint32_t across = here + side + 1;
            mesh.indices.insert(mesh.indices.end(), {here, here + 1, across, here, across, here + side});
        }
    }
    return mesh;
}

Result<MeshData> flatten(const Level& level) {
    std::size_t triangles = 0;
    for (const BodySettings& body : level.bodies) triangles += body.mesh.triangle_count();
    if (triangles > most_triangles_in_a_mesh) {
        return Error{"--level: its bodies have " + std::to_string(triangles) +
                     " triangles in all; the benchmark takes at most " +
                     std::to_string(most_triangles_in_a_mesh)};
    }
    MeshData mesh;
    for (const BodySettings& body : level.bodies) {
        if (body.layers == 0) continue;
        for (std::uint32_t face = 0; face < body.mesh.triangle_count(); ++face) {
            for (const Vec3 corner : body.mesh.triangle(face)) {
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.indices.size()));
                add_vertex(mesh, to_world({body.position, body.rotation}, corner));
            }
        }
    }
    return mesh;
}

bool is_mesh_file(const std::filesystem::path& path) {
    std::string extension = path.extension().string();
    for (char& letter : extension)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension == ".obj" || extension == ".gltf" || extension == ".glb";
}

}  // namespace

Result<std::optional<Level>> load_whole_level(const std::string& level) {
    if (level == "terrain" || is_mesh_file(level)) return std::optional<Level>();
    Result<Level> loaded = load_level(level, {.keep_sources = false});
    if (!loaded) return loaded.error();
    return std::optional(std::move(*loaded));
}

Result<MeshData> load_ground(const std::string& level, Splitting splitting) {
    if (level == "terrain") return terrain();
    const Result<std::optional<Level>> whole = load_whole_level(level);
    if (!whole) return whole.error();
    return *whole ? flatten(**whole) : load_mesh(level, splitting);
}

Triangle triangle_of(const MeshData& mesh, std::size_t face) {
    const auto corner = [&](std::size_t number) {
        const std::size_t first = std::size_t{mesh.indices[3 * face + number]} * 3;
        return Vec3{mesh.positions[first], mesh.positions[first + 1], mesh.positions[first + 2]};
    };
    return {corner(0), corner(1), corner(2)};
}

double lowest_height(const MeshData& mesh) {
    double lowest = largest_coordinate;
    for (std::size_t face = 0; face < triangle_count(mesh); ++face) {
        for (const Vec3 corner : triangle_of(mesh, face)) lowest = std::min(lowest, corner.y);
    }
    return lowest;
}

}  // namespace gambol::bench
