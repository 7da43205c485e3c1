// Reading levels: OBJ, glTF, GLB and level files. Part of gambol::io.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/world.hpp"

namespace gambol {

/// The triangles of a mesh file in file order, with node transforms applied and those of no area kept.
struct MeshData {
    std::vector<float> positions;
    std::vector<std::uint32_t> indices;
    std::vector<Label> labels;  ///< None, or one for each triangle.
};

/// How a polygon becomes triangles. Only ears are right for concave ones.
enum class Splitting : std::uint8_t { ears, fans };

Result<MeshData> load_mesh(const std::filesystem::path& path, Splitting splitting = Splitting::ears);

struct Level {
    std::vector<BodySettings> bodies;
    std::optional<Vec3> spawn;
    std::vector<std::string>
        doubts;  ///< What looks wrong but does not stop it from running, such as its scale.
};

std::span<const std::string_view> built_in_levels();
/// A built-in level's name, or the path of a mesh or a level file.
Result<Level> load_level(const std::filesystem::path& name_or_path);

/// Adds all the bodies, or none.
Result<std::vector<Body>> add_level(World& world, const Level& level);
/// The level's spawn, or else a place near its middle where this moveset's body can stand.
Result<Vec3> find_spawn(const Level& level, const Moveset& moveset);

}  // namespace gambol
