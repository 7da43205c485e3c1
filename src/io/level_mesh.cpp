// A mesh file as part of a level, and the doubts that its shape raises.
#include <fmt/format.h>

#include <algorithm>

#include "io/level_file.hpp"
#include "io/mesh_file.hpp"

namespace gambol {
namespace {

/// A few planes or boxes can be any size and face any way.
constexpr std::size_t fewest_to_judge = 30;
/// In metres. A real mountain is this high, but is not built from faces this wide.
constexpr double towering_height = 150, vast_face = 25;
/// In metres. Nothing can walk on the first; the second holds a body only if it is a plain platform.
constexpr double tiny_size = 0.5, small_size = 3, tiny_face = 0.1;
/// An open level's faces add up to a vector along its up. On its side, this share of them point along Z.
constexpr double sideways_share = 0.3;
constexpr std::size_t fewest_to_judge_up = 100;

struct Measures {
    Vec3 size;
    std::size_t triangles = 0;
    double face_size = 0;  ///< Nine in ten triangles have an edge this short or shorter.
    Vec3 facing;           ///< The mean of their normals, by area.
};

Measures measure(const Mesh& mesh) {
    std::vector<double> edges(mesh.triangle_count());
    Vec3 normals;
    double area = 0;
    for (std::uint32_t face = 0; face < edges.size(); ++face) {
        const auto [a, b, c] = mesh.triangle(face);
        edges[face] = std::min({length_squared(b - a), length_squared(c - b), length_squared(a - c)});
        normals += cross(b - a, c - a);
        area += length(cross(b - a, c - a));
    }
    const auto ninth_decile = edges.begin() + std::ssize(edges) * 9 / 10;
    std::ranges::nth_element(edges, ninth_decile);
    return {mesh.bounds().high - mesh.bounds().low, edges.size(), std::sqrt(*ninth_decile), normals / area};
}

std::string doubt_about(const Measures& mesh, MeshUse use) {
    const std::string size =
        fmt::format("it measures {:.4g} by {:.4g} by {:.4g} m", mesh.size.x, mesh.size.y, mesh.size.z);
    if (mesh.triangles >= fewest_to_judge && mesh.size.y > towering_height && mesh.face_size > vast_face) {
        return size +
               ", so it may be in centimetres or millimetres; export it in metres, or give it a scale in a "
               "level file";
    }
    if (use == MeshUse::part) return {};
    const double longest = std::max({mesh.size.x, mesh.size.y, mesh.size.z});
    if (longest < tiny_size || (longest < small_size && mesh.face_size < tiny_face)) {
        return size + ", which is tiny for a level; export it in metres, or give it a scale in a level file";
    }
    const bool flat_in_z = 2 * mesh.size.z < std::min(mesh.size.x, mesh.size.y);
    if (mesh.triangles >= fewest_to_judge_up && flat_in_z && std::abs(mesh.facing.z) > sideways_share) {
        return "its faces mostly point along Z, so it may lie on its side; export it with Y up, or give it "
               "rotation = [-90, 0, 0] in a level file";
    }
    return {};
}

Result<Level> level_of_obj(const SourceFile& file, double scale) {
    Result<MeshData> data = read_mesh(file, Splitting::ears);
    if (!data) return data.error();
    for (float& coordinate : data->positions) coordinate = static_cast<float>(coordinate * scale);
    const Result<Mesh> mesh = Mesh::from_triangles(data->positions, data->indices, data->labels);
    if (!mesh) return error_in(file.path().string(), mesh.error().message);
    Level level;
    level.bodies.push_back({{.mesh = *mesh}});
    return level;
}

}  // namespace

Result<Level> level_of_mesh(const SourceFile& file, double scale, MeshUse use) {
    if (is_tiled_file(file.path())) return level_of_tiled_map(file, scale);
    const std::string name = file.path().string();
    Result<Level> level = is_gltf_file(file.path()) ? level_of_gltf(file, scale) : level_of_obj(file, scale);
    if (!level) return level;
    const auto has_faces = [](const LevelBody& body) { return body.mesh.triangle_count() > 0; };
    const bool only_faces = level->fields.empty() && level->zones.empty() && level->camera_volumes.empty();
    if (only_faces && std::ranges::none_of(level->bodies, has_faces))
        return error_in(name,
                        "none of its triangles has any area; check the scale that it was exported with");

    // A planet may be any size and lie any way.
    const LevelBody& still = level->bodies.front();
    if (has_faces(still) && use != MeshUse::planet && !has_own_gravity(*level)) {
        const bool alone = level->bodies.size() == 1;
        std::string doubt = doubt_about(measure(still.mesh), alone ? use : MeshUse::part);
        if (!doubt.empty()) level->doubts.push_back(std::move(doubt));
    }
    for (std::string& doubt : level->doubts) doubt = error_in(name, doubt).message;
    return level;
}

}  // namespace gambol
